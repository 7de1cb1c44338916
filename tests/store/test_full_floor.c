/* Any state that play can reach must save. */
#include "support/test.h"

#include "underfoot/game/inspect.h"
#include "underfoot/store/save.h"

#include <string.h>

static const char CAST[] =
    "creatures:\n"
    "  a_creature_whose_id_is_as_long_as_an_id_may_be: {glyph: g, health: 1000000, ai: still}\n"
    "items:\n"
    "  flood: {glyph: '!', uses: 99, use: {radius: 12, effect: {raise: venom, turns: 1000, stun: 999, hold: "
    "999}}}\n"
    "  hop: {glyph: '!', uses: 99, use: {aim: creature, range: 12, effect: {swap: true}}}\n";

enum {
    SIDE = 128
};

TEST(the_largest_floor_saves_with_a_creature_on_every_cell_and_thousands_raised)
{
    Problems problems = {0};
    Content *shipped = content_load(ASSETS_DIR, &problems);
    const YamlNode *root = yaml_parse("cast", CAST, strlen(CAST), &shipped->arena, &problems);
    Content *content = content_extend(shipped, "cast", root, &problems);
    assert_no_problems(&problems);
    const CreatureDef *filler =
        content_find(content, SECTION_CREATURES, yaml_find(root, "creatures")->items[0].key);
    Layout layout = {.terrain = terrain_map_create(content, SIDE, SIDE), .start = {12, 12}};
    FOR_EACH_CELL (cell, terrain_bounds(&layout.terrain)) {
        terrain_set(&layout.terrain, cell, content->floor);
        if (!point_equal(cell, layout.start)) {
            array_push(&layout.spawns, (Spawn){.kind.creature = filler, .at = cell});
        }
    }
    const ItemDef *pack[] = {content_find(content, SECTION_ITEMS, "flood"),
                             content_find(content, SECTION_ITEMS, "hop")};
    int misfit = 0;
    Game *game = game_stage(
        content, &(Stage){.layout = &layout, .health = HEALTH_MAX, .sight = 17, .pack = {pack, 2}}, &misfit);
    for (int hop = 2; hop < 10; hop++) {
        assert_true(game_play(game, (Command){.kind = COMMAND_USE, .item = pack[0]}));
        assert_true(
            game_play(game, (Command){.kind = COMMAND_USE, .item = pack[1], .target = {12 * hop, 12 * hop}}));
    }
    Snapshot snapshot = snapshot_take(game);
    assert_true(snapshot.entities.count > SIDE * SIDE + 3000);
    Progress progress = progress_of(game_view(game), &(Tallies){0});
    Bytes bytes;
    Game *loaded = NULL;
    assert_true(save_encode("full", &snapshot, &progress, &bytes, &problems));
    assert_int_equal(save_decode("full", bytes, content, &loaded, &progress, &problems), LOAD_OK);
    assert_int_equal(game_hash(loaded), game_hash(game));
    progress_free(&progress);
    free(bytes.data);
    arena_free(&snapshot.arena);
    game_free(loaded);
    game_free(game);
    layout_free(&layout);
    content_free(content);
    content_free(shipped);
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_floor_saves_with_a_creature_on_every_cell_and_thousands_raised)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
