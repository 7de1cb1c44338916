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

static void add_heroes(const Ui *ui, Words *news, const Standing *before)
{
    const Content *content = ui->setup.content;
    Words names = {0};
    for (int i = 0; content_hero(content, i) != NULL; i++) {
        const CreatureDef *hero = content_hero(content, i);
        if (!standing_opens_hero(before, content, hero) &&
            standing_opens_hero(&ui->standing, content, hero)) {
            text_append(names.text, sizeof names.text, "%s%s", names.text[0] != '\0' ? ", " : "",
                        words_name(&hero->label).text);
        }
    }
    if (names.text[0] != '\0' && !ui->setup.settings->all_heroes) {
        *news = words("Unlocked for your next run: %s.", names.text);
    }
}

static void add_rung(const Ui *ui, Words *news, const Standing *before)
{
    const Content *content = ui->setup.content;
    const bool is_gentle = run_terms(&ui->run).is_gentle;
    const int top = standing_top_rung(&ui->standing, content, is_gentle);
    if (top > standing_top_rung(before, content, is_gentle)) {
        text_append(news->text, sizeof news->text, "%sRung %d is open%s: %s",
                    news->text[0] != '\0' ? " " : "", top, is_gentle ? " to gentle runs" : "",
                    content_rung(content, top)->label.description);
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
    Words news = {0};
    add_heroes(ui, &news, &before);
    add_rung(ui, &news, &before);
    if (news.text[0] != '\0' && ui_view(ui)->state == STATE_AWAITING_INPUT) {
        log_add(&ui->run.log, ui_view(ui)->turn, TONE_GOOD, news.text);
        ui_notify(ui, INK_GOLD, news.text);
    } else if (news.text[0] != '\0') {
        ui->run.unlocked = news;
    }
}
