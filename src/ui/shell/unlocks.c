#include "shell/unlocks.h"

const Standing *unlocks_standing(Ui *ui)
{
    if (!ui->has_read_standing && ui->setup.data != NULL) {
        standing_load(&ui->standing, ui->setup.data);
    }
    ui->has_read_standing = true;
    return &ui->standing;
}

bool unlocks_has_hero(Ui *ui, int index)
{
    const Content *content = ui->setup.content;
    return index == 0 || index == ui->granted_hero || ui->setup.settings->all_heroes ||
           standing_opens_hero(unlocks_standing(ui), content, content_hero(content, index));
}

int unlocks_top_rung(Ui *ui)
{
    return standing_top_rung(unlocks_standing(ui), ui->setup.content, ui->is_gentle);
}

static void announce(Ui *ui, TextBuffer *all, Words news)
{
    log_add(&ui->run.log, ui_view(ui)->turn, TONE_GOOD, news.text);
    text_add(all, "%s%s", all->text != NULL ? "\n" : "", news.text);
}

static void announce_heroes(Ui *ui, TextBuffer *all, const Standing *before)
{
    const Content *content = ui->setup.content;
    for (int i = 0; content_hero(content, i) != NULL; i++) {
        const CreatureDef *hero = content_hero(content, i);
        if (!standing_opens_hero(before, content, hero) &&
            standing_opens_hero(&ui->standing, content, hero)) {
            announce(ui, all, words("You have unlocked the %s, for your next run.", hero->label.name));
        }
    }
}

static void announce_rung(Ui *ui, TextBuffer *all, const Standing *before)
{
    const Content *content = ui->setup.content;
    const bool is_gentle = run_terms(&ui->run).is_gentle;
    const int top = standing_top_rung(&ui->standing, content, is_gentle);
    if (top > standing_top_rung(before, content, is_gentle)) {
        announce(ui, all,
                 words("Rung %d is open%s: %s", top, is_gentle ? " to gentle runs" : "",
                       content_rung(content, top)->label.description));
    }
}

void unlocks_follow(Ui *ui)
{
    if (ui->run.autosave == NULL) {
        return;
    }
    const Standing before = ui->standing;
    standing_note_feats(&ui->standing, autosave_journal(ui->run.autosave)->story.feats);
    if (ui_view(ui)->state == STATE_VICTORY) {
        standing_note_win(&ui->standing, run_terms(&ui->run));
    }
    TextBuffer all = {0};
    if (!ui->setup.settings->all_heroes) {
        announce_heroes(ui, &all, &before);
    }
    announce_rung(ui, &all, &before);
    if (all.text != NULL) {
        ui_notify(ui, INK_GOLD, all.text);
    }
    free(all.text);
}
