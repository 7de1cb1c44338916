#include "hud/statuses.h"

#include "hud/actions.h"
#include "hud/chips.h"
#include "phrases.h"
#include "shell/state.h"
#include "view_words.h"

static void add_offers(Chips *chips, const Hud *hud)
{
    const View *view = hud->view;
    const Settings *settings = hud->ui->setup.settings;
    if (view->hero.resized_turns > 0) {
        const Words text =
            words("%s for %s%s", words_size(view->hero.body.size).text,
                  words_count(view->hero.resized_turns, "turn").text,
                  phrase_words(settings, (Phrase){"  ·  {own_size}: end it", .touch = ""}).text);
        array_push(chips, (Chip){words_in(INK_GOLD, text), {hud_act, ACTION_OWN_SIZE}, {0}});
    }
    if (view->mount != 0 && frame_device(hud->frame) != DEVICE_TOUCH) {
        const Words text = phrase_words(settings, (Phrase){.keys = "{maneuver} twice: stab, ×2 damage"});
        /* Pointing at it is pointing at the mount, which forecasts the stab. */
        array_push(
            chips,
            (Chip){words_in(INK_GOLD, text), {hud_stab, 0}, {.body = view_body_with_id(view, view->mount)}});
    }
}

static void add_states(Chips *chips, const View *view)
{
    const CreatureView *hero = &view->hero;
    FOR_EACH (const StatusTimer, timer, &hero->statuses) {
        Words status = words_status(view, timer);
        if ((timer->def->flags & STATUS_HASTED) != 0 && view->has_free_move) {
            text_append(status.text, sizeof status.text, ": this move is free");
        }
        if (status.text[0] != '\0') {
            array_push(chips, (Chip){status, .about.body = hero});
        }
    }
    if (view->is_swimming) {
        const Words text =
            words("Swimming%s", view_flounders_at(view, hero->body.at) ? ": you cannot strike" : "");
        array_push(chips, (Chip){words_in(INK_AIM, text), .about.body = hero});
    }
    const Words peril = words_peril(view, hero);
    if (peril.text[0] != '\0') {
        array_push(chips, (Chip){words_in(peril.ink, words("You are %s!", peril.text)), .about.body = hero});
    }
}

void statuses_draw(Hud *hud, Rect *area)
{
    Chips chips = {0};
    add_offers(&chips, hud);
    /* In a row of their own, so that they stay under the mouse as states come and go. */
    chips_draw(hud, &chips, area, SOUTH);
    chips.count = 0;
    add_states(&chips, hud->view);
    chips_draw(hud, &chips, area, SOUTH);
    array_free(&chips);
}
