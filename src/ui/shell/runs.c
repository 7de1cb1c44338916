#include "shell/runs.h"

#include "shell/contents.h"
#include "shell/replays.h"
#include "shell/unlocks.h"

#include "underfoot/gfx/artwork.h"
#include "underfoot/store/bests.h"

#include <string.h>

enum {
    /* Short enough to read out to a friend. */
    RANDOM_SEEDS = 1000000000
};

/* Within the data folder, a file's own name is enough. */
static const char *shorten(const Ui *ui, const char *problem)
{
    const size_t length = strlen(ui->setup.data);
    return strncmp(problem, ui->setup.data, length) == 0 ? problem + length + (problem[length] == '/')
                                                         : problem;
}

void runs_report(Ui *ui, Problems *problems)
{
    char text[sizeof ui->notice] = "";
    for (int i = 0; i < problems->count; i++) {
        text_append(text, sizeof text, "%s%s", i > 0 ? "\n" : "", shorten(ui, problems->items[i]));
    }
    if (problems->count > 0) {
        ui_notify(ui, INK_BAD, text);
    }
    problems_free(problems);
}

void runs_leave(Ui *ui)
{
    replays_end(ui, 0);
    Run *run = &ui->run;
    if (run->autosave != NULL) {
        backlog_add(&ui->backlog, (UnwrittenRun){run->autosave, run->owns_game ? run->game : NULL});
        run->owns_game = false;
    }
    run_free(run);
}

void runs_leave_to_title(Ui *ui, int unused)
{
    (void)unused;
    runs_leave(ui);
    screen_reset(ui, SCREEN_TITLE);
}

/* As soon as the trial is won, so that quitting while that is shown loses nothing. */
static void keep_best(Ui *ui)
{
    const Trial *trial = ui->run.trial;
    if (trial != NULL && trial_verdict(trial) == VERDICT_WON &&
        trial_list_record(&ui->trials, trial_turns(trial))) {
        Problems problems = {0};
        trial_list_store(&ui->trials, ui->setup.data, &problems);
        runs_report(ui, &problems);
    }
}

void runs_follow(Ui *ui)
{
    Run *run = &ui->run;
    if (!run->is_outcome_new) {
        return;
    }
    keep_best(ui);
    if (run_holds_outcome(run)) {
        screen_reset(ui, SCREEN_PLAY);
        return;
    }
    run->is_outcome_new = false;
    if (run->trial == NULL && hint_update(&run->hint, run_view(run), run->settings)) {
        ui_edit_settings(ui)->hints_seen |= 1U << run->hint.hint;
    }
    unlocks_follow(ui);
    screen_reset(ui, run->outcome == OUTCOME_END && run->trial == NULL ? SCREEN_ENDING : SCREEN_PLAY);
    if (run->outcome == OUTCOME_END && run->trial != NULL) {
        screen_open(ui, SCREEN_VERDICT);
    }
    if (run->outcome == OUTCOME_RELICS || run->outcome == OUTCOME_CONFIRM) {
        screen_open(ui, run->outcome == OUTCOME_RELICS ? SCREEN_RELICS : SCREEN_CONFIRM);
    }
}

void ui_catch_up(Ui *ui)
{
    run_catch_up(&ui->run);
    runs_follow(ui);
}

bool ui_choose_hero(Ui *ui, const char *id)
{
    for (int i = 0; content_hero(ui->setup.content, i) != NULL; i++) {
        if (text_same(content_hero(ui->setup.content, i)->label.id, id)) {
            ui->hero = ui->granted_hero = i;
            return true;
        }
    }
    return false;
}

bool ui_choose_rung(Ui *ui, int rung, Problems *problems)
{
    const Content *content = content_on_rung(ui->setup.content, rung, "underfoot", problems);
    ui->next_content = content != NULL ? content : ui->next_content;
    return content != NULL;
}

bool ui_switch_content(Ui *ui, const Content *content)
{
    replays_end(ui, 0);
    if (ui->run.owns_game || ui->backlog.count > 0) {
        return false;
    }
    ui->chosen_content = content;
    runs_leave_to_title(ui, 0);
    ui->next_content = content;
    ui->hero = ui->granted_hero = 0;
    ui->notice[0] = '\0';
    return true;
}

void ui_join_run(Ui *ui, Game *game)
{
    runs_leave(ui);
    artwork_forget(ui->tiles.set);
    ui_choose_hero(ui, game_view(game)->hero.def->label.id);
    run_join(&ui->run, game, ui->setup.settings);
    log_add(&ui->run.log, 0, TONE_GOOD, words_goal(ui->setup.content).text);
    ui_catch_up(ui);
}

void ui_start_run(Ui *ui, uint64_t seed)
{
    contents_use(ui, ui->chosen_content);
    const CreatureDef *hero = content_hero(ui->setup.content, ui->hero);
    if (!unlocks_has_hero(ui, ui->hero)) {
        ui_notify(ui, INK_AIM,
                  words("The %s is locked. %s", hero->label.name, deed_words(hero->deed).text).text);
        return;
    }
    hero = content_find(ui->next_content, SECTION_CREATURES, hero->label.id);
    ui_join_run(ui, game_start_as(ui->next_content, hero, seed, 1));
    /* Before the run can add to it, so that what it adds is news. */
    unlocks_standing(ui);
    ui->run.owns_game = true;
    if (ui->setup.data != NULL) {
        ui->run.autosave =
            (ui->is_gentle ? autosave_begin_gentle : autosave_begin)(ui->setup.data, ui->run.game);
    }
}

void runs_start_random(Ui *ui, int unused)
{
    (void)unused;
    ui_start_run(ui, (uint64_t)rng_below(&ui->luck, RANDOM_SEEDS));
}

/* Takes both over. */
static void play_on(Ui *ui, Game *game, Autosave *autosave)
{
    ui_join_run(ui, game);
    unlocks_standing(ui);
    ui_choose_rung(ui, autosave_terms(autosave).rung, NULL);
    ui->is_gentle = autosave_terms(autosave).is_gentle;
    ui->run.owns_game = true;
    ui->run.autosave = autosave;
    const Journal *journal = autosave_journal(autosave);
    story_assign(&ui->run.story, &journal->story);
    FOR_EACH (const PastMessage, message, &journal->messages) {
        log_add(&ui->run.log, message->turn, message->sentence.tone, message->sentence.text);
    }
    array_assign(&ui->run.scars, &journal->scars);
    ui->run.slots = slots_from_keys(autosave_pack_keys(autosave), ui_view(ui));
}

void runs_rewind(Ui *ui, int unused)
{
    (void)unused;
    Autosave *autosave = ui->run.autosave;
    ui->run.autosave = NULL;
    play_on(ui, autosave_rewind(autosave), autosave);
    log_add(&ui->run.log, ui_view(ui)->turn, TONE_GOOD, "Time runs back.");
}

/* NULL after adding problems. */
static const Content *content_of_save(Ui *ui, const char *name, Problems *problems)
{
    Mods mods = autosave_read_mods(ui->setup.data, name);
    Problems found = {0};
    const Content *content = contents_with(ui, &mods, &found);
    if (content == NULL) {
        problems_add(problems, name, 0, "this run's mods no longer load, so its save is left as it is");
        problems_copy(problems, &found);
    }
    problems_free(&found);
    mods_free(&mods);
    return content;
}

bool runs_resume(Ui *ui, const char *name)
{
    Problems problems = {0};
    const UnwrittenRun kept = backlog_take(&ui->backlog, name);
    Game *game = kept.game;
    Autosave *autosave = kept.autosave;
    const Content *content = game != NULL
                                 ? contents_with(ui, content_mods(game_view(game)->terrain->content), NULL)
                                 : content_of_save(ui, name, &problems);
    if (game == NULL && content != NULL) {
        autosave = autosave_resume(ui->setup.data, name, content, &game, &problems);
    }
    if (autosave != NULL) {
        contents_use(ui, content);
        play_on(ui, game, autosave);
        for (int i = 0; i < problems.count; i++) {
            run_say(&ui->run, shorten(ui, problems.items[i]));
        }
    }
    runs_report(ui, &problems);
    return autosave != NULL;
}

const char *runs_flushed_folder(Ui *ui)
{
    if (ui->run.autosave != NULL) {
        autosave_flush(ui->run.autosave);
    }
    return ui->setup.data;
}

void runs_list(Ui *ui)
{
    records_load_runs(&ui->records, runs_flushed_folder(ui));
    ui->trials.solved = ui->setup.data != NULL ? bests_count(ui->setup.data) : 0;
    backlog_amend(&ui->backlog, &ui->records.runs);
    ui->hotspots.count = 0;
}

bool ui_is_saving(const Ui *ui)
{
    Autosave *autosave = replays_is_on(ui) ? ui->interrupted.run.autosave : ui->run.autosave;
    return ui->backlog.count > 0 || (autosave != NULL && autosave_is_busy(autosave));
}

static void tell_of_saving(Ui *ui)
{
    const bool fails = ui->save_error.text[0] != '\0';
    const Words news =
        fails ? words("Saving has failed, and will be tried again. %s", shorten(ui, ui->save_error.text))
              : words("Saving works again.");
    if (ui->run.game != NULL) {
        log_add(&ui->run.log, ui_view(ui)->turn, fails ? TONE_DANGER : TONE_GOOD, news.text);
    }
    ui_notify(ui, fails ? INK_BAD : INK_GOOD, news.text);
}

bool ui_check_saving(Ui *ui)
{
    Run *run = replays_is_on(ui) ? &ui->interrupted.run : &ui->run;
    const WriteError of_others = backlog_update(&ui->backlog);
    run->save_error = run->autosave != NULL ? autosave_error(run->autosave) : (WriteError){""};
    const WriteError *error = run->save_error.text[0] != '\0' ? &run->save_error : &of_others;
    if (strcmp(error->text, ui->save_error.text) == 0) {
        return false;
    }
    ui->save_error = *error;
    tell_of_saving(ui);
    return true;
}

const char *runs_saving_cause(const Ui *ui)
{
    /* An error ends with the system's own words for its cause. */
    const char *cause = strrchr(ui->save_error.text, ':');
    return cause != NULL ? cause : "";
}

Words runs_saving_sign(const Ui *ui)
{
    return words("Not saved%s. Still trying%s.", runs_saving_cause(ui),
                 ui->setup.cannot_quit ? "; closing the page would lose it" : "");
}
