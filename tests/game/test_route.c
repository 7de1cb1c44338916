/* Forks and variants in a run, and across a save. */
#include "stage.h"

#include "underfoot/base/file.h"
#include "underfoot/game/snapshot.h"

static const char FLOORS[] = "variants: {grim: {glyph: o, changes: {health+: 7}}}\n"
                             "floors:\n"
                             "  top: {depth: 1, width: 40, height: 30}\n"
                             "  left: {depth: 2, first: true, width: 40, height: 30}\n"
                             "  hall: {extends: left, great_beast: {pick: ogre}, variant_chance: 100}\n"
                             "  end: {depth: 3}\n";

static int load(void **state)
{
    Problems problems = {0};
    char *assets = scratch_folder("route");
    char *folder = path_join(assets, "content");
    Bytes base = {0};
    assert_true(folder_make(folder, &problems) &&
                file_read(SOURCE_DIR "/tests/fuzz/inputs/content/small.yaml", 1, &base, &problems));
    char *floors = base.data != NULL ? strstr((char *)base.data, "\nfloors:") : NULL;
    if (floors != NULL) {
        *floors = '\0';
    }
    write_text_file(folder, "base.yaml", (const char *)base.data);
    write_text_file(folder, "floors.yaml", FLOORS);
    *state = content_load(assets, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    free(base.data);
    free(folder);
    free(assets);
    return 0;
}

static int unload(void **state)
{
    content_free(*state);
    return 0;
}

/* With the first way to the west of the hero, and the second to the east. */
static Game *stage_fork(Content *content)
{
    const Cast cast = {.content = content};
    Layout layout = layout_room(&cast, 7, 3, (Point){3, 1});
    layout.second_stair = (Point){4, 1};
    terrain_set(&layout.terrain, (Point){2, 1}, content->stairs);
    terrain_set(&layout.terrain, layout.second_stair, content->stairs);
    Game *game = stage_game(&cast, &layout, NULL);
    layout_free(&layout);
    return game;
}

TEST(each_stair_leads_where_its_sign_says_even_after_a_save)
{
    for (int way = 0; way < FORK_MAX_WAYS; way++) {
        Game *before = stage_fork(*state);
        Game *game = stage_restore(*state, before);
        const Stair stair = game_view(game)->stairs.items[way];
        assert_int_equal(game_view(game)->stairs.count, 2);
        assert_true(point_equal(game_view(game)->goal, (Point){2, 1}));
        assert_string_equal(stair.to.floor->label.id, way == 0 ? "left" : "hall");
        play_checked(game, (Command){.kind = COMMAND_MOVE, .direction = way == 0 ? WEST : EAST});
        assert_ptr_equal(game_view(game)->floor, stair.to.floor);
        assert_int_equal(game_reveal(game)->creatures.count, way);
        assert_true(way == 0 || game_reveal(game)->creatures.items[0].def == stair.to.beast);
        game_free(before);
        game_free(game);
    }
}

TEST(a_save_keeps_the_kind_of_floor_and_a_giants_variant)
{
    Game *before = game_start_on(*state, content_find(*state, SECTION_FLOORS, "hall"), 5);
    Game *game = stage_restore(*state, before);
    const CreatureDef *ogre = content_find(*state, SECTION_CREATURES, "ogre");
    const CreatureView *beast = &game_reveal(game)->creatures.items[0];
    assert_string_equal(game_view(game)->floor->label.id, "hall");
    assert_string_equal(beast->def->label.name, "grim old ogre");
    assert_ptr_equal(creature_plain(beast->def), ogre);
    assert_int_equal(beast->max_health, ogre->health + 7);
    assert_int_equal(game_hash(game), game_hash(before));
    game_free(before);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stair_leads_where_its_sign_says_even_after_a_save),
        cmocka_unit_test(a_save_keeps_the_kind_of_floor_and_a_giants_variant),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
