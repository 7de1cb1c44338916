/* Snapshots of crowded floors, restored with the same content and with other content. */
#include "stage.h"

#include "underfoot/game/snapshot.h"

#include <string.h>

enum {
    SIDE = 30
};

static const char SPLITTER[] =
    "creatures: {splitter: {glyph: s, health: 99, ai: still, limbs: {kind: chain, length: 8, splits: true}}}";

static const void *random_def(const Content *content, Section section, Rng *rng)
{
    return content_at(content, section, rng_below(rng, content_count(content, section)));
}

/* Any creatures, on any terrain, against a hero who carries every tool. */
static Game *stage_crowd(const Cast *cast, Rng *rng)
{
    const Content *content = cast->content;
    Layout layout = layout_room(cast, SIDE, SIDE, (Point){SIDE / 2, SIDE / 2});
    layout_scatter(&layout, rng, content->wall, 8, 3);
    layout_scatter(&layout, rng, content->water, 3, 7);
    layout_scatter(&layout, rng, content->bridge, 2, 2);
    layout_spawn(&layout, cast_creature(cast, "splitter"), (Point){SIDE / 2 - 4, SIDE / 2 + 1});
    for (int i = 0; i < 24; i++) {
        const CreatureDef *def = random_def(content, SECTION_CREATURES, rng);
        layout_spawn(&layout, def, random_cell(rng, (Rect){1, 1, SIDE - 2, SIDE - 2}));
        layout.spawns.items[layout.spawns.count - 1].band = i % 12;
    }
    ARRAY(const ItemDef *) pack = {0};
    for (int i = 0; i < content_count(content, SECTION_ITEMS); i++) {
        const ItemDef *def = content_at(content, SECTION_ITEMS, i);
        if (def->role == ROLE_TOOL || (def->role != ROLE_AMULET && rng_percent(rng, 20))) {
            array_push(&pack, def);
        }
    }
    array_push(&pack, NULL);
    Game *game = stage_game(cast, &layout, pack.items);
    layout_free(&layout);
    array_free(&pack);
    return game;
}

static Command random_command(const View *view, Rng *rng)
{
    Command command = {.kind = COMMAND_MOVE, .direction = (Direction)rng_below(rng, ALL_DIRECTIONS)};
    if (view->pack.count > 0 && view->creatures.count > 0 && rng_percent(rng, 25)) {
        command.kind = COMMAND_USE;
        command.item = view->pack.items[rng_below(rng, view->pack.count)].def;
        const Cells cells = body_cells(&view->creatures.items[rng_below(rng, view->creatures.count)].body);
        command.target = cells.items[rng_below(rng, cells.count)];
    }
    return command;
}

static void play_randomly(Game *game, Rng *rng, int commands)
{
    for (int i = 0; i < commands && game_state(game) == STATE_AWAITING_INPUT; i++) {
        play_checked(game, random_command(game_view(game), rng));
    }
}

typedef struct Witnessed {
    int wind_ups;
    int grown;
    int cut_chains;
    int fires;
} Witnessed;

static void witness(Witnessed *witnessed, const View *all)
{
    witnessed->wind_ups += all->marks.count > 0;
    witnessed->fires += terrain_may_burn(all->terrain);
    witnessed->grown += all->hero.mover.weight > 1;
    FOR_EACH (const CreatureView, creature, &all->creatures) {
        witnessed->cut_chains += creature->def->limbs.splits && creature->max_health < creature->def->health;
    }
}

TEST(a_game_restored_at_every_turn_never_drifts)
{
    Cast cast = cast_load(SPLITTER);
    Witnessed witnessed = {0};
    for (int seed = 0; seed < repeats(16); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "snapshot", 0);
        Game *unbroken = stage_crowd(&cast, &rng);
        Game *game = stage_restore(cast.content, unbroken);
        for (int turn = 0; turn < 60 && game_state(game) == STATE_AWAITING_INPUT; turn++) {
            Game *restored = stage_restore(cast.content, game);
            game_free(game);
            game = restored;
            assert_int_equal(game_hash(game), game_hash(unbroken));
            witness(&witnessed, game_reveal(game));
            const Command command = random_command(game_view(game), &rng);
            game_play(unbroken, command);
            game_play(game, command);
        }
        assert_int_equal(game_hash(game), game_hash(unbroken));
        game_free(game);
        game_free(unbroken);
    }
    assert_true(witnessed.wind_ups > 0 && witnessed.grown > 0 && witnessed.cut_chains > 0 &&
                witnessed.fires > 0);
    cast_free(&cast);
}

/* Chasers that still bodies cut off from the hero share a map which each of them extends. */
TEST(a_jammed_crowd_does_not_drift_either)
{
    Cast cast = cast_load("creatures: {chaser: {glyph: c, health: 5, damage: 1, ai: chase},"
                          " post: {glyph: p, health: 5, ai: still}}");
    for (int seed = 0; seed < repeats(600); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "jam", 0);
        Layout layout = layout_room(&cast, 11, 9, (Point){6, 3});
        layout_scatter(&layout, &rng, cast.content->wall, 4, 1);
        for (int i = 0; i < 45; i++) {
            layout_spawn(&layout, cast_creature(&cast, i % 3 == 0 ? "chaser" : "post"),
                         random_cell(&rng, (Rect){1, 1, 9, 7}));
        }
        Game *game = stage_game(&cast, &layout, NULL);
        for (int turn = 0; turn < 4; turn++) {
            Game *restored = stage_restore(cast.content, game);
            game_play(game, (Command){.kind = COMMAND_WAIT});
            game_play(restored, (Command){.kind = COMMAND_WAIT});
            assert_int_equal(game_hash(restored), game_hash(game));
            game_free(restored);
        }
        game_free(game);
        layout_free(&layout);
    }
    cast_free(&cast);
}

/* Gives many a definition all the rules of another, which is any change that a mod could make. */
static void shuffle_rules(Content *content, const Content *from, Section section, size_t size, Rng *rng)
{
    for (int i = 0; i < content_count(content, section); i++) {
        Label *label = content->sections[section].items[i];
        const Label *other =
            content_find(content, section, ((const Label *)random_def(from, section, rng))->id);
        if (label != &content->hero->label && other != &content->amulet->label && rng_percent(rng, 50)) {
            memmove(label + 1, other + 1, size - sizeof(Label));
        }
    }
}

/* The reader refuses these, so no mod could make them. */
static void drop_misshapen_phases(Content *content)
{
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        CreatureDef *def = (CreatureDef *)content->sections[SECTION_CREATURES].items[i];
        if (def->phase.becomes != NULL && !size_equal(def->size, def->phase.becomes->size)) {
            def->phase = (PhaseDef){0};
        }
    }
}

TEST(any_change_of_rules_is_mended_or_refused_but_loses_no_creature)
{
    Cast before = cast_load(SPLITTER);
    int mended = 0;
    for (int seed = 0; seed < repeats(40); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "mending", 0);
        Cast after = cast_load(SPLITTER);
        shuffle_rules(after.shipped, before.shipped, SECTION_CREATURES, sizeof(CreatureDef), &rng);
        drop_misshapen_phases(after.shipped);
        shuffle_rules(after.shipped, before.shipped, SECTION_ITEMS, sizeof(ItemDef), &rng);
        ((TerrainDef *)after.shipped->water)->ground = seed % 2 == 0 ? GROUND_WALL : GROUND_WATER;
        Game *game = stage_crowd(&before, &rng);
        play_randomly(game, &rng, 15);
        if (game_state(game) == STATE_AWAITING_INPUT) {
            Snapshot snapshot = snapshot_take(game);
            SnapshotFault fault;
            Game *restored = snapshot_restore(after.content, &snapshot, &fault);
            if (restored != NULL) {
                assert_int_equal(game_reveal(restored)->creatures.count, game_reveal(game)->creatures.count);
                play_randomly(restored, &rng, 15);
                mended++;
            } else {
                assert_int_equal(fault.mismatch, MISMATCH_CREATURE_PLACE);
            }
            game_free(restored);
            arena_free(&snapshot.arena);
        }
        game_free(game);
        cast_free(&after);
    }
    assert_true(mended >= repeats(40) / 4);
    cast_free(&before);
}

/* A wounded brute, winding up its second attack, with a wall at its back. */
static Game *stage_brute(const Cast *cast)
{
    Layout layout = layout_room(cast, 12, 12, (Point){4, 5});
    layout_spawn(&layout, cast_creature(cast, "brute"), (Point){5, 5});
    layout_fill(&layout, (Rect){7, 1, 1, 10}, cast->content->wall);
    Game *game = stage_game(cast, &layout, NULL);
    layout_free(&layout);
    play_checked(game, (Command){.kind = COMMAND_MOVE, .direction = EAST});
    return game;
}

static const char BRUTE[] = "creatures: {brute: {glyph: B, size: 2x2, health: 20, ai: chase, attacks: [\n"
                            "  {kind: throw, range: 1, effect: {damage: 1}, cooldown: 9},\n"
                            "  {kind: stomp, windup: 5, effect: {damage: 1}}]}}";

TEST(a_changed_creature_keeps_its_wounds_and_takes_its_new_body)
{
    Cast before = cast_load(BRUTE);
    Cast after = cast_load("creatures: {brute: {glyph: B, size: 3x3, health: 50, ai: still}}");
    Game *game = stage_brute(&before);
    const int wounds = 20 - game_view(game)->creatures.items[0].health;
    assert_true(wounds > 0 && game_view(game)->marks.count == 1);

    Game *restored = stage_restore(after.content, game);
    const View *view = game_reveal(restored);
    const CreatureView *brute = &view->creatures.items[0];
    assert_true(point_equal(view->hero.body.at, (Point){4, 5}));
    assert_int_equal(shape_count(brute->body.size.shape), 9);
    assert_int_equal(brute->max_health, 50);
    assert_int_equal(brute->health, 50 - wounds);
    assert_int_equal(brute->intent, INTENT_NONE);
    assert_int_equal(view->marks.count, 0);
    game_free(restored);
    game_free(game);
    cast_free(&after);
    cast_free(&before);
}

TEST(a_creature_that_no_longer_hunts_leaves_its_band)
{
    Cast before = cast_load("creatures: {scout: {glyph: s, health: 5}, idol: {glyph: i, health: 5}}");
    Cast after =
        cast_load("creatures: {scout: {glyph: s, health: 5}, idol: {glyph: i, health: 5, ai: still}}");
    Layout layout = layout_room(&before, 12, 5, (Point){1, 1});
    array_push(&layout.spawns,
               (Spawn){.kind.creature = cast_creature(&before, "idol"), .at = {9, 3}, .band = 1});
    array_push(&layout.spawns,
               (Spawn){.kind.creature = cast_creature(&before, "scout"), .at = {5, 1}, .band = 1});
    Game *game = stage_game(&before, &layout, NULL);
    Game *restored = stage_restore(after.content, game);
    play_checked(restored, (Command){.kind = COMMAND_WAIT});
    assert_int_equal(game_reveal(restored)->creatures.items[0].intent, INTENT_NONE);
    assert_int_equal(game_reveal(restored)->creatures.items[1].intent, INTENT_HUNTING);
    game_free(restored);
    game_free(game);
    layout_free(&layout);
    cast_free(&after);
    cast_free(&before);
}

TEST(a_missing_id_is_refused_by_name)
{
    Cast cast = cast_load(BRUTE);
    Game *game = stage_brute(&cast);
    Snapshot snapshot = snapshot_take(game);
    SnapshotFault fault;
    assert_null(snapshot_restore(cast.shipped, &snapshot, &fault));
    assert_true(fault.mismatch == MISMATCH_ID && fault.section == SECTION_CREATURES);
    assert_string_equal(fault.detail, "brute");
    arena_free(&snapshot.arena);
    game_free(game);
    cast_free(&cast);
}

static void assert_refused(const Content *content, const Game *game, Mismatch why)
{
    Snapshot snapshot = snapshot_take(game);
    SnapshotFault fault;
    assert_null(snapshot_restore(content, &snapshot, &fault));
    assert_int_equal(fault.mismatch, why);
    arena_free(&snapshot.arena);
}

TEST(a_run_whose_floor_or_stairs_are_gone_is_refused)
{
    Cast before = cast_load(SPLITTER);
    Cast after = cast_load(SPLITTER);
    Catalog *floors = &after.content->sections[SECTION_FLOORS];
    floors->items[0] = (Label *)content_floor(after.content, 1);
    floors->count = after.content->depths = 1;
    for (int depth = 1; depth <= 2; depth++) {
        Game *game = game_start(before.content, 1, depth);
        assert_refused(after.content, game, MISMATCH_FLOOR);
        game_free(game);
    }
    cast_free(&after);
    cast_free(&before);
}

TEST(less_health_and_then_the_old_again_heals_nothing)
{
    Cast before = cast_load(BRUTE);
    Cast frail = cast_load(BRUTE);
    ((CreatureDef *)cast_creature(&frail, "brute"))->health = 1;
    Game *game = stage_brute(&before);
    Game *there = stage_restore(frail.content, game);
    assert_int_equal(game_view(there)->creatures.items[0].health, 1);
    Game *back = stage_restore(before.content, there);
    assert_int_equal(game_hash(back), game_hash(game));
    game_free(back);
    game_free(there);
    game_free(game);
    cast_free(&frail);
    cast_free(&before);
}

TEST(a_summoned_creature_that_changes_phase_does_not_drift)
{
    Cast cast =
        cast_load("creatures:\n"
                  "  grub: {glyph: g, health: 5, phase: {becomes: moth, at_health: 5}, merges_into: ogre}\n"
                  "  moth: {glyph: m, health: 5, merges_into: ogre}\n"
                  "items: {egg: {glyph: e, uses: 2, use: {effect: {summon: grub}}}}");
    Layout layout = layout_room(&cast, 8, 8, (Point){4, 4});
    Game *game = stage_game(&cast, &layout, (const ItemDef *[]){cast_item(&cast, "egg"), NULL});
    for (int turn = 0; turn < 6; turn++) {
        play_checked(
            game, (Command){.kind = turn < 2 ? COMMAND_USE : COMMAND_WAIT, .item = cast_item(&cast, "egg")});
        Game *restored = stage_restore(cast.content, game);
        assert_int_equal(game_hash(restored), game_hash(game));
        game_free(restored);
    }
    assert_int_equal(game_view(game)->creatures.count, 2);
    assert_ptr_equal(game_view(game)->creatures.items[0].def, cast_creature(&cast, "moth"));
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

TEST(a_giant_that_is_goaded_at_the_edge_of_the_map_can_be_restored)
{
    Cast cast = cast_load("creatures: {ox: {glyph: O, size: 2x2, health: 20, traits: [climbable, sleeps],\n"
                          "  attacks: [{kind: breath, range: 4, effect: {damage: 1}}]}}\n"
                          "items: {tonic: {glyph: t, use: {effect: {haste: 9}}}}");
    Layout layout = layout_room(&cast, 9, 9, (Point){3, 1});
    layout_spawn(&layout, cast_creature(&cast, "ox"), (Point){1, 1});
    /* With haste, a save falls between the goad and the blow. */
    const ItemDef *pack[] = {cast_item(&cast, "tonic"), NULL};
    Game *game = stage_game(&cast, &layout, pack);
    assert_true(play_checked(game, (Command){.kind = COMMAND_USE, .item = pack[0]}));
    assert_true(play_checked(game, (Command){.kind = COMMAND_CLIMB, .direction = WEST}));
    assert_true(play_checked(game, (Command){.kind = COMMAND_GOAD, .direction = NORTH}));
    Game *restored = stage_restore(cast.content, game);
    assert_int_equal(game_hash(restored), game_hash(game));
    game_free(restored);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_restored_at_every_turn_never_drifts),
        cmocka_unit_test(a_jammed_crowd_does_not_drift_either),
        cmocka_unit_test(any_change_of_rules_is_mended_or_refused_but_loses_no_creature),
        cmocka_unit_test(a_changed_creature_keeps_its_wounds_and_takes_its_new_body),
        cmocka_unit_test(a_creature_that_no_longer_hunts_leaves_its_band),
        cmocka_unit_test(a_missing_id_is_refused_by_name),
        cmocka_unit_test(a_run_whose_floor_or_stairs_are_gone_is_refused),
        cmocka_unit_test(less_health_and_then_the_old_again_heals_nothing),
        cmocka_unit_test(a_summoned_creature_that_changes_phase_does_not_drift),
        cmocka_unit_test(a_giant_that_is_goaded_at_the_edge_of_the_map_can_be_restored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
