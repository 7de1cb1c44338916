/* A turn is played in order, can be skipped, and comes to rest. */
#include "rig.h"

#include "map/effects.h"
#include "motion/acting.h"
#include "motion/limbs.h"
#include "motion/timeline.h"

#include "underfoot/sim/bot.h"

#include <string.h>

enum {
    TICK_MS = 10,
};

static const char BOMB_RANGE[] = "############\n"
                                 "#..........#\n"
                                 "#@...g.....#\n"
                                 "#.....k.k..#\n"
                                 "#..........#\n"
                                 "############\n";
static const Point GOBLIN_AT = {5, 2};

static Motion *motion_of(const Rig *rig)
{
    return &rig->ui->run.motion;
}

static const View *shown(const Rig *rig)
{
    return run_shown_view(&rig->ui->run);
}

static void play(Rig *rig, Command command)
{
    game_play(rig->game, command);
    ui_catch_up(rig->ui);
}

static void use_on(Rig *rig, Point target)
{
    play(rig, (Command){COMMAND_USE, .item = rig_view(rig)->pack.items[0].def, .target = target});
}

static void pass(Rig *rig, Millis time)
{
    ui_advance(rig->ui, rig->now += time);
}

static void press(Rig *rig, Key key)
{
    ui_input(rig->ui, &(Input){.kind = INPUT_KEY, .place = key}, rig->now);
}

/* The `index`th of that kind, from 0. */
static const Cue *cue_of(const Rig *rig, FactKind kind, int index)
{
    FOR_EACH (const Cue, cue, &motion_of(rig)->cues) {
        if (cue->event.fact.kind == kind && index-- == 0) {
            return cue;
        }
    }
    fail_msg("there is no such cue");
    return NULL;
}

static void pass_until(Rig *rig, Millis time)
{
    pass(rig, time - rig->now);
}

TEST(a_bombs_victim_stands_until_it_lands_and_the_kegs_go_off_in_turn)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, BOMB_RANGE, 10, "bomb");
    use_on(rig, GOBLIN_AT);
    assert_int_equal(rig_view(rig)->creatures.count + rig_view(rig)->props.count, 0);
    const Millis lands = cue_of(rig, FACT_SHOT, 0)->end;
    const Millis blasts[] = {cue_of(rig, FACT_IMPACT, 0)->moment, cue_of(rig, FACT_IMPACT, 1)->moment,
                             cue_of(rig, FACT_IMPACT, 2)->moment};
    assert_int_equal(blasts[0], lands);

    pass_until(rig, lands - 1);
    const CreatureView *goblin = view_body_at(shown(rig), GOBLIN_AT);
    assert_non_null(goblin);
    assert_int_equal(goblin->health, goblin->max_health);
    for (int keg = 1; keg <= 2; keg++) {
        assert_true(blasts[keg] >= blasts[keg - 1] + 100);
        pass_until(rig, blasts[keg] - 1);
        assert_int_equal(shown(rig)->props.count, 3 - keg);
    }
    assert_int_equal(shown(rig)->creatures.count, 0);
    rig_close(rig);
}

static bool logs(const Rig *rig, const char *text)
{
    bool is_found = false;
    FOR_EACH (const Message, message, &rig->ui->run.log) {
        is_found |= strstr(message->words.text, text) != NULL;
    }
    return is_found;
}

TEST(the_log_keeps_pace_with_the_picture)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, BOMB_RANGE, 10, "bomb");
    use_on(rig, GOBLIN_AT);
    pass_until(rig, cue_of(rig, FACT_IMPACT, 0)->moment - 1);
    assert_false(logs(rig, "goblin"));
    pass_until(rig, cue_of(rig, FACT_DIED, 0)->moment);
    press(rig, KEY_INSERT);
    assert_true(logs(rig, "goblin"));
    rig_close(rig);
}

TEST(an_attack_with_an_id_is_posed_by_that)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, "#######\n#.....#\n#@.O..#\n#.....#\n#######\n", 50, NULL);
    const CreatureView *ogre = &rig_view(rig)->creatures.items[0];
    CreatureView bellowing = *ogre;
    bellowing.intent = INTENT_WINDING_UP;
    bellowing.attack = &ogre->def->attacks.items[creature_find_attack(ogre->def, "bellow")];
    const Pose pose = acting_of(motion_of(rig), rig_view(rig), &bellowing).pose;
    assert_string_equal(pose.attack_id, "bellow");
    assert_string_equal(pose.attack, "stomp");
    rig_close(rig);
}

TEST(a_vine_reaches_out_from_the_cells_that_it_had)
{
    Rig *rig = rig_open("playback");
    rig_extend(
        rig,
        "creatures: {extra: {glyph: y, health: 30, limbs: {kind: vines, length: 8, damage: 1, every: 3}}}");
    rig_stage(rig, "#########\n#.......#\n#@....y.#\n#.......#\n#########\n", 50, NULL);
    play(rig, (Command){.kind = COMMAND_WAIT});
    const int length = rig_view(rig)->creatures.items[0].body.limbs.count;
    for (int turn = 0; turn < 4 && rig_view(rig)->creatures.items[0].body.limbs.count == length; turn++) {
        play(rig, (Command){.kind = COMMAND_WAIT});
    }
    const CreatureView *creature = &rig_view(rig)->creatures.items[0];
    const LimbChange change = limb_change(motion_of(rig), creature);
    assert_true(change.progress < 0.01F);
    int fresh = 0;
    FOR_EACH (const Segment, segment, &creature->body.limbs) {
        if (!body_covers(&change.before, segment->at)) {
            const Spot root = limb_root(&creature->body, &change.before, segment->at);
            assert_true(spot_length(spot_sub(root, spot_in(segment->at))) >= 0.5F);
            fresh++;
        }
    }
    assert_true(fresh > 0);
    pass(rig, GLIDE_MS);
    assert_true(limb_change(motion_of(rig), creature).progress >= 1);
    rig_close(rig);
}

TEST(a_wall_stands_and_hides_what_is_behind_it_until_the_blast)
{
    Rig *rig = rig_open("playback");
    const Point wall = {6, 2};
    rig_stage(rig, "#########\n#.....#.#\n#@....#.#\n#.....#.#\n#########\n", 10, "bomb");
    use_on(rig, GOBLIN_AT);
    assert_false(terrain_is_solid(terrain_at(rig_view(rig)->terrain, wall)));
    pass_until(rig, cue_of(rig, FACT_IMPACT, 0)->moment - 1);
    assert_true(terrain_is_solid(terrain_at(shown(rig)->terrain, wall)));
    assert_false(view_sees(shown(rig), point_step(wall, EAST)));
    pass(rig, 200);
    assert_true(view_sees(shown(rig), point_step(wall, EAST)));
    rig_close(rig);
}

static void stage_thrower(Rig *rig)
{
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 2x2, health: 50, ai: chase, carcass: 5,"
                    " attacks: [{kind: throw, range: 8, effect: {damage: 3}}]}}");
    rig_stage(rig, "#########\n#@....y.#\n#.......#\n#########\n", 10, NULL);
    rig_tap(rig, '.');
    assert_int_equal(rig_view(rig)->marks.count, 1);
}

TEST(the_mark_and_the_heros_health_stay_until_the_stone_lands)
{
    Rig *rig = rig_open("playback");
    stage_thrower(rig);
    assert_int_equal(acting_of(motion_of(rig), shown(rig), shown(rig)->creatures.items).pose.clip,
                     CLIP_WINDUP);
    press(rig, '.');
    assert_int_equal(rig_view(rig)->hero.health, 7);
    pass_until(rig, cue_of(rig, FACT_IMPACT, 0)->moment - 1);
    assert_int_equal(shown(rig)->hero.health, 10);
    assert_int_equal(shown(rig)->marks.count, 1);
    const Pose pose = acting_of(motion_of(rig), shown(rig), shown(rig)->creatures.items).pose;
    assert_int_equal(pose.clip, CLIP_STRIKE);
    assert_string_equal(pose.attack, "throw");
    pass(rig, 1);
    assert_int_equal(shown(rig)->hero.health, 7);
    assert_int_equal(acting_of(motion_of(rig), shown(rig), &shown(rig)->hero).pose.clip, CLIP_FLINCH);
    rig_close(rig);
}

TEST(a_key_skips_to_the_end_and_each_event_is_shown_once)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, BOMB_RANGE, 10, "bomb");
    use_on(rig, GOBLIN_AT);
    assert_true(motion_is_behind(motion_of(rig)));
    ui_input(rig->ui, &(Input){.kind = INPUT_POINT, .at = {9, 9}}, rig->now);
    assert_true(motion_is_behind(motion_of(rig)));
    press(rig, 'm');
    assert_ptr_equal(shown(rig), rig_view(rig));

    const Events *events = game_events(rig->game);
    for (Millis watched = 0; watched <= LONGEST_TURN_MS; watched += 100) {
        Motion motion = {0};
        motion_add(&motion, &(Events){0}, rig_view(rig), false);
        motion_add(&motion, events, rig_view(rig), false);
        motion_advance(&motion, watched);
        assert_true(watched > 0 || motion.shown.count == 0);
        motion_skip(&motion);
        motion_advance(&motion, 5000);
        assert_int_equal(motion.shown.count, events->count);
        motion_free(&motion);
    }
    rig_close(rig);
}

TEST(an_exchange_of_blows_in_a_crowd_is_over_within_a_third_of_a_second)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, "#######\n#g....#\n#g@g.g#\n#g...g#\n#######\n", 30, NULL);
    rig_tap(rig, '.');
    press(rig, KEY_RIGHT);
    assert_true(cue_of(rig, FACT_STRUCK, 2)->moment > cue_of(rig, FACT_STRUCK, 1)->moment);
    pass(rig, 333);
    assert_false(motion_is_behind(motion_of(rig)));
    rig_close(rig);
}

TEST(those_who_only_walk_set_off_together_and_from_where_they_were)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, "##########\n#@......g#\n#.......g#\n##########\n", 10, NULL);
    rig_tap(rig, '.');
    press(rig, KEY_RIGHT);
    assert_false(motion_is_behind(motion_of(rig)));
    pass(rig, 40);
    const int hero = rig_view(rig)->hero.id;
    const float drawn_at = (float)rig_view(rig)->hero.body.at.x + acting_slide(motion_of(rig), hero).x;
    assert_true(drawn_at > 1 && drawn_at < 2);
    press(rig, KEY_RIGHT);
    assert_float_equal((float)rig_view(rig)->hero.body.at.x + acting_slide(motion_of(rig), hero).x, drawn_at,
                       0.001F);
    rig_close(rig);
}

TEST(a_number_stays_on_the_body_that_was_hurt)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, "####\n#.o#\n#@o#\n####\n", 30, NULL);
    press(rig, KEY_RIGHT);
    const Millis end = cue_of(rig, FACT_HURT, 0)->end;
    for (pass_until(rig, cue_of(rig, FACT_HURT, 0)->moment); rig->now < end; pass(rig, TICK_MS)) {
        const Scene scene = {.view = shown(rig), .motion = motion_of(rig)};
        const Spot place = number_place(&scene, cue_of(rig, FACT_HURT, 0));
        assert_true(point_equal((Point){(int)place.x, (int)place.y}, (Point){2, 2}));
    }
    rig_close(rig);
}

TEST(two_numbers_on_a_giant_never_meet_whichever_cells_were_hurt)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, "#####\n#@O.#\n#...#\n#####\n", 30, NULL);
    press(rig, KEY_RIGHT);
    pass_until(rig, cue_of(rig, FACT_HURT, 0)->moment);
    Cue wounds[] = {*cue_of(rig, FACT_HURT, 0), *cue_of(rig, FACT_HURT, 0)};
    Motion motion = *motion_of(rig);
    motion.cues = (Cues){.items = wounds, .count = COUNT_OF(wounds)};
    const Scene scene = {.view = shown(rig), .motion = &motion};
    const Rect core = event_core(&wounds[0].event);
    assert_int_equal(core.width * core.height, 4);
    for (int first = 0; first < 4; first++) {
        for (int second = 0; second < 4; second++) {
            wounds[0].event.fact.to = (Point){core.x + first % 2, core.y + first / 2};
            wounds[1].event.fact.to = (Point){core.x + second % 2, core.y + second / 2};
            const Spot gap = spot_sub(number_place(&scene, &wounds[0]), number_place(&scene, &wounds[1]));
            assert_true(spot_length(gap) > 0.6F);
        }
    }
    rig_close(rig);
}

TEST(a_great_beast_is_introduced_once_and_dies_before_its_relics_appear)
{
    Rig *rig = rig_open("playback");
    rig_stage(rig, "########\n#@.#####\n##.#####\n##....G#\n########\n", 10, "javelin");
    rig_tap(rig, KEY_RIGHT);
    rig_tap(rig, KEY_DOWN);
    press(rig, KEY_DOWN);
    pass(rig, 600);
    assert_true(motion_is_in_entrance(motion_of(rig)));
    press(rig, '.');
    pass(rig, 600);
    assert_false(motion_is_in_entrance(motion_of(rig)));

    use_on(rig, rig_view(rig)->creatures.items[0].body.at);
    pass_until(rig, cue_of(rig, FACT_DIED, 0)->end - 1);
    assert_false(rig_shows(rig, "Relics"));
    pass(rig, 1);
    assert_true(rig_shows(rig, "Relics"));
    rig_close(rig);
}

TEST(the_key_that_skips_a_death_takes_no_relic)
{
    static const Key KEYS[] = {KEY_ENTER, KEY_ESCAPE, ' '};
    Rig *rig = rig_open("playback");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        rig_stage(rig, "#######\n#@...G#\n#######\n", 10, "javelin");
        use_on(rig, (Point){5, 1});
        pass(rig, 1500);
        press(rig, KEYS[i]);
        assert_true(rig_shows(rig, "Relics"));
        assert_int_equal(rig_view(rig)->pack.count, 0);
    }
    rig_close(rig);
}

TEST(all_is_still_within_five_seconds_and_stays_so)
{
    Rig *rig = rig_open("playback");
    stage_thrower(rig);
    press(rig, '.');
    pass(rig, 2000);
    assert_true(ui_is_moving(rig->ui));
    for (int waited = 2000; ui_is_moving(rig->ui); waited += TICK_MS) {
        assert_true(waited < 4500);
        pass(rig, TICK_MS);
    }
    ui_draw(rig->ui, &rig->canvas);
    const uint64_t still = rig_frame_hash(rig);
    pass(rig, 777);
    ui_draw(rig->ui, &rig->canvas);
    assert_int_equal(rig_frame_hash(rig), still);
    assert_false(ui_is_moving(rig->ui));
    rig_close(rig);
}

TEST(with_reduced_motion_all_happens_at_once_and_only_numbers_are_left)
{
    Rig *rig = rig_open("playback");
    rig->settings.reduced_motion = true;
    rig_stage(rig, BOMB_RANGE, 10, "bomb");
    use_on(rig, GOBLIN_AT);
    assert_ptr_equal(shown(rig), rig_view(rig));
    assert_int_equal(motion_of(rig)->cues.count, 1);
    assert_true(cue_is_number(cue_of(rig, FACT_HURT, 0)));
    pass(rig, 1000);
    assert_false(ui_is_moving(rig->ui));
    rig_close(rig);
}

TEST(the_camera_holds_still_while_a_fight_stays_in_view)
{
    Rig *rig = rig_open("playback");
    stage_thrower(rig);
    const Point origin = rig->ui->camera.origin;
    rig_tap(rig, KEY_DOWN);
    assert_int_equal(rig_view(rig)->hero.body.at.y, 2);
    assert_true(point_equal(rig->ui->camera.origin, origin));
    rig_close(rig);
}

static void assert_in_order(const Motion *motion)
{
    const Cue *action = NULL;
    for (int i = motion->turn_first; i < motion->cues.count; i++) {
        const Cue *cue = &motion->cues.items[i];
        const FactKind kind = cue->event.fact.kind;
        assert_true(cue->start <= cue->moment && cue->moment <= cue->end);
        assert_true(cue->moment <= motion->now + LONGEST_TURN_MS);
        const bool is_action = kind == FACT_STRUCK || kind == FACT_IMPACT || kind == FACT_SHOT;
        if (action != NULL && (is_action || kind == FACT_HURT || kind == FACT_DIED)) {
            assert_true(cue->moment >= action->moment);
        }
        action = is_action ? cue : action;
    }
}

static void assert_each_body_once(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        assert_ptr_equal(view_body_with_id(view, creature->id), creature);
    }
    assert_true(view->hero.damage > 0);
}

TEST(in_a_bots_run_no_effect_comes_before_its_cause)
{
    Rig *rig = rig_open("playback");
    Bot *bot = bot_create("hasty");
    rig->game = game_start(rig->content, 5, 4);
    ui_join_run(rig->ui, rig->game);
    int frames_behind = 0;
    for (int turn = 0; turn < 150 && game_state(rig->game) == STATE_AWAITING_INPUT; turn++) {
        play(rig, bot_decide(bot, rig->game));
        assert_in_order(motion_of(rig));
        for (; motion_is_behind(motion_of(rig)); pass(rig, 70)) {
            assert_each_body_once(shown(rig));
            if (frames_behind++ % 4 == 0) {
                ui_draw(rig->ui, &rig->canvas);
            }
        }
    }
    assert_true(frames_behind > 20);
    bot_free(bot);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bombs_victim_stands_until_it_lands_and_the_kegs_go_off_in_turn),
        cmocka_unit_test(the_log_keeps_pace_with_the_picture),
        cmocka_unit_test(an_attack_with_an_id_is_posed_by_that),
        cmocka_unit_test(a_vine_reaches_out_from_the_cells_that_it_had),
        cmocka_unit_test(a_wall_stands_and_hides_what_is_behind_it_until_the_blast),
        cmocka_unit_test(the_mark_and_the_heros_health_stay_until_the_stone_lands),
        cmocka_unit_test(a_key_skips_to_the_end_and_each_event_is_shown_once),
        cmocka_unit_test(an_exchange_of_blows_in_a_crowd_is_over_within_a_third_of_a_second),
        cmocka_unit_test(those_who_only_walk_set_off_together_and_from_where_they_were),
        cmocka_unit_test(a_number_stays_on_the_body_that_was_hurt),
        cmocka_unit_test(two_numbers_on_a_giant_never_meet_whichever_cells_were_hurt),
        cmocka_unit_test(a_great_beast_is_introduced_once_and_dies_before_its_relics_appear),
        cmocka_unit_test(the_key_that_skips_a_death_takes_no_relic),
        cmocka_unit_test(all_is_still_within_five_seconds_and_stays_so),
        cmocka_unit_test(with_reduced_motion_all_happens_at_once_and_only_numbers_are_left),
        cmocka_unit_test(the_camera_holds_still_while_a_fight_stays_in_view),
        cmocka_unit_test(in_a_bots_run_no_effect_comes_before_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
