#include "stage.h"

static const char CALLER[] = "creatures: {caller: {glyph: C, health: 1, ai: chase,"
                             " spell: {every: 9, most: 1, effect: {summon: archer}}}}";

/* The hero kills a great beast that has called one archer. Another archer and a bomb lie behind a wall,
 * and a javelin on this side of it. */
static Game *slay_caller(const Cast *cast, bool is_arena)
{
    Layout layout = layout_room(cast, 16, 7, (Point){2, 3});
    layout_fill(&layout, (Rect){9, 1, 1, 5}, cast->content->wall);
    layout.arena = is_arena ? (Rect){1, 1, 8, 5} : (Rect){0};
    layout_spawn(&layout, cast_creature(cast, "caller"), (Point){3, 3});
    layout.spawns.items[0].is_great_beast = true;
    layout_spawn(&layout, cast_creature(cast, "archer"), (Point){13, 3});
    array_push(&layout.spawns, (Spawn){.kind.item = cast_item(cast, "bomb"), .at = {12, 2}});
    array_push(&layout.spawns, (Spawn){.kind.item = cast_item(cast, "javelin"), .at = {7, 5}});
    Game *game = stage_game(cast, &layout, NULL);
    layout_free(&layout);
    play_checked(game, (Command){.kind = COMMAND_WAIT});
    assert_int_equal(game_reveal(game)->creatures.count, 3);
    play_checked(game, (Command){.kind = COMMAND_MOVE, .direction = EAST});
    return game;
}

TEST(winning_an_arena_scatters_the_summoned_gives_its_items_and_shows_the_floor)
{
    Cast cast = cast_load(CALLER);
    for (int is_arena = 0; is_arena <= 1; is_arena++) {
        Game *game = slay_caller(&cast, is_arena);
        assert_int_equal(game_reveal(game)->creatures.count, is_arena ? 1 : 2);
        assert_int_equal(game_view(game)->pack.count, is_arena);
        assert_int_equal(game_view(game)->items.count, 1);
        assert_string_equal(game_view(game)->items.items[0].def->label.id, is_arena ? "bomb" : "javelin");
        assert_int_equal(terrain_is_known(game_view(game)->terrain, (Point){12, 4}), is_arena);
        game_free(game);
    }
    cast_free(&cast);
}

static bool sees_a_foe(Game *game)
{
    return game_view(game)->creatures.count > 0;
}

static int health_on_floor(Game *game)
{
    int health = 0;
    FOR_EACH (const CreatureView, creature, &game_reveal(game)->creatures) {
        health += creature->health;
    }
    return health;
}

TEST(nothing_is_hurt_on_a_floor_before_the_hero_has_met_anything)
{
    Cast cast = cast_load("");
    for (int kind = 0; kind < content_count(cast.content, SECTION_FLOORS); kind++) {
        for (uint64_t seed = 1; seed <= 4; seed++) {
            Game *game = game_start_on(cast.content, content_at(cast.content, SECTION_FLOORS, kind), seed);
            for (int turn = 0; turn < 20 && !sees_a_foe(game); turn++) {
                const int before = health_on_floor(game);
                play_checked(game, (Command){.kind = COMMAND_WAIT});
                assert_true(health_on_floor(game) >= before);
            }
            game_free(game);
        }
    }
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(winning_an_arena_scatters_the_summoned_gives_its_items_and_shows_the_floor),
        cmocka_unit_test(nothing_is_hurt_on_a_floor_before_the_hero_has_met_anything)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
