#include "map/preview.h"

#include "map/layers.h"

#include <string.h>

static const char *const ROWS[] = {
    "####T#######T####",  "#,..............#",  "#...............#",  "#..#.........#..#",
    "#...............:",  "+...............#",  "#....,......,...#",  "#..#.........#..#",
    "#\"............~~#", "#~~\"........~~~~#", "#~~~~.......\"~~~#", "#######...#######",
};

static const Point HERO_AT = {8, 9};

/* Whatever the content lacks is left out. */
static const struct {
    const char *id;
    Point at;
} CAST[] = {
    {"colossus", {6, 1}}, {"ogre", {1, 4}},           {"goblin", {4, 6}},           {"orc", {13, 5}},
    {"bat", {14, 2}},     {"amulet_of_yala", {8, 6}}, {"healing_draught", {11, 8}},
};

static TerrainMap lay_terrain(const Content *content)
{
    TerrainMap terrain = terrain_map_create(content, (int)strlen(ROWS[0]), COUNT_OF(ROWS));
    FOR_EACH_CELL (cell, terrain_bounds(&terrain)) {
        const TerrainDef *found = content_terrain_by_symbol(content, ROWS[cell.y][cell.x]);
        terrain_set(&terrain, cell, found != NULL ? found : content->floor);
    }
    return terrain;
}

static CreatureView pose(const CreatureDef *def, Point at)
{
    return (CreatureView){
        .def = def, .body = {.at = at, .size = def->size}, .mover = creature_mover(def, def->size)};
}

static void place_cast(View *view, const Content *content)
{
    for (int i = 0; i < COUNT_OF(CAST); i++) {
        const CreatureDef *creature = content_find(content, SECTION_CREATURES, CAST[i].id);
        const ItemDef *item = content_find(content, SECTION_ITEMS, CAST[i].id);
        if (creature != NULL) {
            array_push(&view->creatures, pose(creature, CAST[i].at));
        } else if (item != NULL) {
            array_push(&view->items, (ItemView){item, CAST[i].at});
        }
    }
}

void preview_draw(const Frame *frame, Rect area, const Content *content, Tileset *tiles)
{
    TerrainMap terrain = lay_terrain(content);
    SightMap *nothing_opaque = sight_map_create(terrain.width, terrain.height);
    Fov sight = {0};
    fov_compute(&sight, nothing_opaque, shape_rectangle(1, 1), HERO_AT, terrain.width);
    View view = {.floor = content_floor(content, 1),
                 .terrain = &terrain,
                 .sight = &sight,
                 .hero = pose(content->hero, HERO_AT),
                 .sight_range = 9};
    place_cast(&view, content);

    const Extent cell =
        tileset_zoom(tiles, int_min(area.width / (terrain.width + 1), area.height / (terrain.height + 1)));
    const Motion still = {0};
    scene_draw(&(Scene){.frame = frame,
                        .view = &view,
                        .motion = &still,
                        .tiles = tiles,
                        .camera = camera_on(area, cell, fine_center(terrain_bounds(&terrain))),
                        .is_unlabelled = true});

    array_free(&view.creatures);
    array_free(&view.items);
    fov_free(&sight);
    sight_map_free(nothing_opaque);
    terrain_map_free(&terrain);
}
