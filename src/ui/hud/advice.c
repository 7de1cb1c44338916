#include "hud/advice.h"

#include "frame_widgets.h"
#include "phrases.h"
#include "shell/trials.h"

static const Phrase ON_STAIRS = {"You are on the stairs. Press {stairs}, or click yourself, to go down.",
                                 "You are on the stairs. Press {stairs} to go down.",
                                 "You are on the stairs. Tap Stairs to go down."};
static const Phrase TO_CLIMB = {"Press {maneuver}", .touch = "Tap Climb"};

static Words trial_advice(const Ui *ui)
{
    const Challenge *challenge = trial_challenge(ui->run.trial);
    const Phrase hint = {.keys = challenge->hint};
    const Phrase *say = ui->run.shows_trial_hint
                            ? &hint
                            : prompt_now(&challenge->prompts, ui_view(ui), trial_turns(ui->run.trial));
    const bool is_said = say != NULL && say->keys != NULL && run_awaits_move(&ui->run);
    return is_said ? words_in(INK_GOLD, phrase_words(ui->setup.settings, *say)) : (Words){0};
}

/* Empty if there is nothing to say. */
static Words advice_for(const Hud *hud)
{
    const Settings *settings = hud->ui->setup.settings;
    const Hint hint = hud->ui->run.hint.hint;
    if (screen_top(hud->ui)->id != SCREEN_PLAY) {
        return (Words){0};
    }
    if (hud->ui->run.trial != NULL) {
        return trial_advice(hud->ui);
    }
    if (hud->view->is_on_stairs) {
        return words_in(INK_AIM, phrase_words(settings, ON_STAIRS));
    }
    if (hint != HINT_COUNT) {
        return words_in(INK_GOLD, hint_words(settings, hint));
    }
    const CreatureView *giant = giant_to_climb(hud->view);
    if (giant != NULL && hud->view->mount == 0) {
        return words_in(INK_AIM, words("%s twice to climb the %s.", phrase_words(settings, TO_CLIMB).text,
                                       giant->def->label.name));
    }
    return (Words){0};
}

Words advice_to_commit(const Hud *hud, const Prospect *proposed)
{
    static const Phrase FOR_PROPOSAL = {"Again or {confirm}: do it", "{confirm}: do it  ·  {back}: cancel",
                                        ""};
    static const Phrase FOR_POINTED = {"", .touch = "Tap again: do it"};
    const Phrase phrase = hud->ui->run.has_proposal ? FOR_PROPOSAL : FOR_POINTED;
    return proposed != NULL && proposed->forecast.takes_turn ? phrase_words(hud->ui->setup.settings, phrase)
                                                             : (Words){0};
}

void advice_draw(Hud *hud, Rect above, const Rect *below, const char *prompt)
{
    const Words advice = prompt != NULL ? words_in(INK_AIM, words("%s", prompt)) : advice_for(hud);
    if (advice.text[0] == '\0') {
        return;
    }
    const Rect high = frame_banner_box(hud->frame, above, BANNER_TOP, advice.text);
    const Rect low = below != NULL ? frame_banner_box(hud->frame, *below, BANNER_BOTTOM, advice.text) : high;
    const bool goes_up = hud->ui->run.trial != NULL || below == NULL ||
                         clutter_cost(&hud->clutter, high) < clutter_cost(&hud->clutter, low);
    hud_cover(hud, goes_up ? high : low, SIGHT_PANEL);
    frame_banner(hud->frame, goes_up ? above : *below, goes_up ? BANNER_TOP : BANNER_BOTTOM, advice.ink,
                 advice.text);
}
