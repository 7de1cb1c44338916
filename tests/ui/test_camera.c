/* How far the camera moves from one turn to the next, in a bot's runs. */
#include "rig.h"

#include "underfoot/sim/bot.h"

enum {
    TURNS = 400,
    /* In FINE parts of a cell, beyond the hero's own move. */
    SWING = FINE,
};

typedef struct Swings {
    int turns;
    int all;
    int with_no_cause; /* nothing was in sight */
} Swings;

static Point rest_now(Rig *rig)
{
    Run *run = &rig->ui->run;
    framing_rest(&run->framing, &run->motion, rig_view(rig), (Rect){0, 0, 1440, 720}, (Extent){48, 48});
    run->framing.floors = run->motion.floors;
    return run->framing.rest;
}

static void watch_run(Swings *swings, uint64_t seed)
{
    Rig *rig = rig_open("camera");
    rig->game = game_start_as(rig->content, rig->content->hero, seed, 1);
    ui_join_run(rig->ui, rig->game);
    Bot *bot = bot_create("hasty");
    while (game_state(rig->game) == STATE_AWAITING_INPUT && rig_view(rig)->turn < TURNS) {
        const Point before = rest_now(rig);
        const Point hero = rig_view(rig)->hero.body.at;
        const int depth = rig_view(rig)->depth;
        game_play(rig->game, bot_decide(bot, rig->game));
        ui_catch_up(rig->ui);
        ui_settle(rig->ui);
        const Point after = rest_now(rig);
        assert_true(point_equal(rest_now(rig), after));
        const View *view = rig_view(rig);
        const bool swung =
            view->depth == depth &&
            point_distance(before, after) > point_distance(hero, view->hero.body.at) * FINE + SWING;
        swings->turns++;
        swings->all += swung;
        swings->with_no_cause += swung && view->creatures.count == 0 && view->marks.count == 0;
    }
    bot_free(bot);
    rig_close(rig);
}

TEST(the_camera_seldom_outruns_the_hero_and_never_for_nothing)
{
    Swings swings = {0};
    watch_run(&swings, 1);
    watch_run(&swings, 2);
    watch_run(&swings, 3);
    assert_int_equal(swings.with_no_cause, 0);
    assert_in_range(swings.all, 0, swings.turns / 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_seldom_outruns_the_hero_and_never_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
