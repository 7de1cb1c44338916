#include "stage.h"

#include "underfoot/game/snapshot.h"

#include <string.h>

Cast cast_load(const char *yaml)
{
    return cast_load_on_rung(yaml, 0);
}

Cast cast_load_on_rung(const char *yaml, int rung)
{
    Problems problems = {0};
    Cast cast = {.shipped = content_load(ASSETS_DIR, &problems)};
    const YamlNode *root = yaml_parse("cast", yaml, strlen(yaml), &cast.arena, &problems);
    assert_no_problems(&problems);
    cast.content =
        content_extend(content_on_rung(cast.shipped, rung, "cast", &problems), "cast", root, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return cast;
}

void cast_free(Cast *cast)
{
    content_free(cast->content);
    content_free(cast->shipped);
    arena_free(&cast->arena);
}

const CreatureDef *cast_creature(const Cast *cast, const char *id)
{
    const CreatureDef *creature = content_find(cast->content, SECTION_CREATURES, id);
    assert_non_null(creature);
    return creature;
}

const ItemDef *cast_item(const Cast *cast, const char *id)
{
    const ItemDef *item = content_find(cast->content, SECTION_ITEMS, id);
    assert_non_null(item);
    return item;
}

void layout_fill(Layout *layout, Rect rect, const TerrainDef *terrain)
{
    FOR_EACH_CELL (cell, rect) {
        terrain_set(&layout->terrain, cell, terrain);
    }
}

Layout layout_room(const Cast *cast, int width, int height, Point start)
{
    Layout layout = {.terrain = terrain_map_create(cast->content, width, height), .start = start};
    layout_fill(&layout, terrain_bounds(&layout.terrain), cast->content->wall);
    layout_fill(&layout, rect_grow(terrain_bounds(&layout.terrain), -1), cast->content->floor);
    return layout;
}

Point random_cell(Rng *rng, Rect rect)
{
    const int x = rng_below(rng, rect.width);
    return (Point){rect.x + x, rect.y + rng_below(rng, rect.height)};
}

void layout_scatter(Layout *layout, Rng *rng, const TerrainDef *terrain, int patches, int side)
{
    const Rect inside = rect_grow(terrain_bounds(&layout->terrain), -1);
    for (int i = 0; i < patches; i++) {
        const Point corner = random_cell(rng, inside);
        const Point size = random_cell(rng, (Rect){1, 1, side, side});
        layout_fill(layout, rect_intersection(inside, (Rect){corner.x, corner.y, size.x, size.y}), terrain);
    }
    terrain_set(&layout->terrain, layout->start, layout->terrain.content->floor);
}

void layout_spawn(Layout *layout, const CreatureDef *creature, Point at)
{
    array_push(&layout->spawns, (Spawn){.kind.creature = creature, .at = at});
}

Game *stage_game(const Cast *cast, Layout *layout, const ItemDef *const *pack)
{
    Stage stage = {.layout = layout, .seed = 1, .health = HEALTH_MAX, .sight = 12, .pack.items = pack};
    while (pack != NULL && pack[stage.pack.count] != NULL) {
        stage.pack.count++;
    }
    for (;;) {
        int misfit = -1;
        Game *game = game_stage(cast->content, &stage, &misfit);
        if (game != NULL) {
            return game;
        }
        layout->spawns.items[misfit] = layout->spawns.items[--layout->spawns.count];
    }
}

bool play_checked(Game *game, Command command)
{
    const bool took_turn = game_play(game, command);
    const char *broken = game_broken_invariant(game);
    if (broken != NULL) {
        FOR_EACH (const Fact, fact, game_facts(game)) {
            print_error("fact %d, of %d\n", (int)fact->kind, fact->subject.id);
        }
        fail_msg("on turn %d, %s", game_view(game)->turn, broken);
    }
    return took_turn;
}

Game *stage_restore(const Content *content, const Game *game)
{
    Snapshot snapshot = snapshot_take(game);
    SnapshotFault fault;
    Game *restored = snapshot_restore(content, &snapshot, &fault);
    assert_string_equal(fault.detail, "");
    assert_int_equal(fault.mismatch, MISMATCH_NONE);
    arena_free(&snapshot.arena);
    return restored;
}
