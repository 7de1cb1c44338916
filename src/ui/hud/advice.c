#include "hud/advice.h"

#include "bindings.h"
#include "shell/trials.h"

static Words trial_advice(const Ui *ui)
{
    const Challenge *challenge = trial_challenge(ui->run.trial);
    const char *say = ui->run.shows_trial_hint
                          ? challenge->hint
                          : prompt_now(&challenge->prompts, ui_view(ui), trial_turns(ui->run.trial));
    return say != NULL && run_awaits_move(&ui->run) ? words_in(INK_GOLD, trials_words(ui, say)) : (Words){0};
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
        return words_in(INK_AIM, words("You are on the stairs. Press %s, or click yourself, to go down.",
                                       binding_name(settings, ACTION_STAIRS).text));
    }
    if (hint != HINT_COUNT) {
        return words_in(INK_GOLD, hint_words(settings, hint));
    }
    const CreatureView *giant = giant_to_climb(hud->view);
    if (giant != NULL && hud->view->mount == 0) {
        return words_in(INK_AIM, words("Press %s twice to climb the %s.",
                                       binding_name(settings, ACTION_MANEUVER).text, giant->def->label.name));
    }
    return (Words){0};
}

void advice_draw(Hud *hud, Rect above, Rect below, const char *prompt)
{
    const Words advice = prompt != NULL ? words_in(INK_AIM, words("%s", prompt)) : advice_for(hud);
    if (advice.text[0] == '\0') {
        return;
    }
    const Rect high = frame_banner_box(hud->frame, above, BANNER_TOP, advice.text);
    const Rect low = frame_banner_box(hud->frame, below, BANNER_BOTTOM, advice.text);
    const bool goes_up =
        hud->ui->run.trial != NULL || clutter_cost(&hud->clutter, high) < clutter_cost(&hud->clutter, low);
    hud_cover(hud, goes_up ? high : low, SIGHT_PANEL);
    frame_banner(hud->frame, goes_up ? above : below, goes_up ? BANNER_TOP : BANNER_BOTTOM, advice.ink,
                 advice.text);
}
