/* The hero's definition has the keys of any creature's. */
#include "stage.h"

static const char CAST[] =
    "creatures:\n"
    "  post: {glyph: p, health: 50, ai: still}\n"
    "  hound: {glyph: d, health: 9, damage: 1}\n"
    "  runner: {glyph: r, health: 9, speed: fast}\n"
    "  plodder: {glyph: r, health: 9, speed: slow}\n"
    "  caller: {glyph: c, health: 9, spell: {every: 2, most: 1, effect: {summon: hound}}}\n"
    "  stomper: {glyph: s, health: 9, damage: 1,\n"
    "            attacks: [{kind: stomp, windup: 2, cooldown: 9, effect: {damage: 7}}]}\n";

typedef struct Trial {
    Cast cast;
    Game *game;
} Trial;

/* The hero has that creature's definition, and a post to the west. */
static Trial play_as(const char *id)
{
    Trial trial = {.cast = cast_load(CAST)};
    trial.cast.content->hero = cast_creature(&trial.cast, id);
    Layout layout = layout_room(&trial.cast, 16, 5, (Point){3, 2});
    layout_spawn(&layout, cast_creature(&trial.cast, "post"), (Point){2, 2});
    trial.game = stage_game(&trial.cast, &layout, NULL);
    layout_free(&layout);
    return trial;
}

static const View *step(const Trial *trial, Direction direction, int times)
{
    for (int i = 0; i < times; i++) {
        assert_true(play_checked(trial->game, (Command){.kind = COMMAND_MOVE, .direction = direction}));
        game_free(stage_restore(trial->cast.content, trial->game));
    }
    return game_reveal(trial->game);
}

static void finish(Trial *trial)
{
    game_free(trial->game);
    cast_free(&trial->cast);
}

TEST(speed_changes_steps_but_not_blows)
{
    Trial fast = play_as("runner");
    assert_int_equal(step(&fast, WEST, 2)->round, 2);
    assert_int_equal(step(&fast, EAST, 6)->round, 2 + 3);
    finish(&fast);
    Trial slow = play_as("plodder");
    assert_int_equal(step(&slow, WEST, 2)->round, 2);
    assert_int_equal(step(&slow, EAST, 6)->round, 2 + 12);
    finish(&slow);
}

TEST(a_spell_is_cast_for_free_and_summons_allies)
{
    Trial trial = play_as("caller");
    const View *all = step(&trial, EAST, 1);
    assert_int_equal(all->hero.body.at.x, 4);
    assert_int_equal(all->creatures.count, 2);
    assert_true(all->creatures.items[1].is_ally);
    finish(&trial);
}

TEST(an_attack_takes_the_place_of_a_blow)
{
    Trial trial = play_as("stomper");
    assert_int_equal(step(&trial, WEST, 1)->creatures.items[0].health, 50);
    assert_int_equal(step(&trial, WEST, 1)->creatures.items[0].health, 50 - 1 - 7);
    assert_int_equal(step(&trial, WEST, 1)->creatures.items[0].health, 50 - 1 - 7 - 1);
    finish(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_changes_steps_but_not_blows),
        cmocka_unit_test(a_spell_is_cast_for_free_and_summons_allies),
        cmocka_unit_test(an_attack_takes_the_place_of_a_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
