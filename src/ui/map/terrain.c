/* Terrain: floor, then wall, then the cell's own picture. In a set of glyphs, one glyph on a lit ground. */
#include "map/layers.h"
#include "subjects.h"

#include "underfoot/base/hash.h"
#include "underfoot/gfx/tilemap.h"

static const Tile *piece(const Scene *scene, const TerrainDef *terrain, Point cell, Sides sides)
{
    Subject subject = subject_of(&terrain->label);
    subject.look = scene->view->floor->look;
    subject.sides = sides;
    subject.variant = hash_int(hash_int(0, cell.x), cell.y);
    return tileset_tile(scene->tiles, &subject);
}

static Color blank_tint(const TerrainMap *map, Point cell)
{
    static const int SHADES[] = {
        [GROUND_FLOOR] = 62,  [GROUND_WALL] = 84,  [GROUND_DOOR] = 70,  [GROUND_CRACK] = 60,
        [GROUND_WATER] = 100, [GROUND_CHASM] = 14, [GROUND_STAIRS] = 60};
    const TerrainDef *terrain = terrain_at(map, cell);
    /* Ice and oil lie in sheets, which a glyph alone would not show. */
    const bool is_plain =
        terrain->ground == GROUND_FLOOR && !terrain->slippery && terrain->kindles_into == NULL;
    const TerrainDef *source = is_plain ? map->content->floor : terrain;
    return color_mix(0, source->label.color, SHADES[terrain->ground]);
}

/* A floor glyph that is a picture or fills its cell is ground for other glyphs to stand on, not a dot. */
static bool is_surface(const Tile *floor)
{
    return !floor->is_tintable ||
           (floor->ink.width == floor->picture.width && floor->ink.height == floor->picture.height);
}

/* What lies under the terrain's own picture. Returns whether that was the floor's. */
static bool add_base(const Scene *scene, Point cell, Stack *stack)
{
    const TerrainMap *map = scene->view->terrain;
    const Tile *floor = piece(scene, map->content->floor, cell, 0);
    const bool shows_floor =
        !floor->is_glyph || (is_surface(floor) && terrain_at(map, cell)->ground == GROUND_FLOOR);
    if (floor->is_glyph) {
        stack->layers[stack->count++] = (Layer){NULL, blank_tint(map, cell)};
    }
    if (shows_floor) {
        stack->layers[stack->count++] = (Layer){floor, map->content->floor->label.color};
    }
    return shows_floor;
}

static void fill_stack(const void *context, Point cell, Stack *stack)
{
    const Scene *scene = context;
    const TerrainMap *map = scene->view->terrain;
    if (!terrain_is_known(map, cell)) {
        return;
    }
    const Content *content = map->content;
    const TerrainDef *terrain = terrain_at(map, cell);
    const Sides sides = terrain_sides(map, cell);
    const bool is_in_wall = terrain != content->wall && terrain_joinery(terrain) == JOINERY_WALL;
    const Tile *own = piece(scene, terrain, cell, sides);
    stack->paint = scene_paint(scene, cell, 0);
    if (!own->is_opaque && add_base(scene, cell, stack) && terrain == content->floor) {
        return;
    }
    const Tile *wall = is_in_wall ? piece(scene, content->wall, cell, sides) : NULL;
    if (wall != NULL && !wall->is_glyph) {
        stack->layers[stack->count++] = (Layer){wall, content->wall->label.color};
    }
    stack->layers[stack->count++] = (Layer){own, terrain->label.color};
}

/* One glyph on another is unreadable, so whatever stands on a cell wipes the terrain's away. */
static void wipe(const Scene *scene, Point cell)
{
    const TerrainMap *map = scene->view->terrain;
    if (rect_contains(scene->cells, cell) && terrain_is_known(map, cell)) {
        const Tile *tile = piece(scene, terrain_at(map, cell), cell, terrain_sides(map, cell));
        if (tile->is_glyph && tile->is_tintable) {
            Stack base = {.paint = scene_paint(scene, cell, 0)};
            add_base(scene, cell, &base);
            stack_draw(scene->frame->canvas, camera_cell_rect(&scene->camera, cell), &base);
        }
    }
}

static void wipe_under(const Scene *scene, const CreatureView *creature)
{
    const Cells cells = body_cells(&creature->body);
    for (int i = 0; i < cells.count; i++) {
        wipe(scene, cells.items[i]);
    }
}

void scene_draw_terrain(const Scene *scene)
{
    const View *view = scene->view;
    const Color backdrop = frame_color(scene->frame, INK_VOID);
    tilemap_draw(scene->frame->canvas,
                 &(Tilemap){scene->camera.origin, scene->camera.cell, backdrop, fill_stack, scene});
    FOR_EACH (const ItemView, item, &view->items) {
        wipe(scene, item->at);
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        wipe_under(scene, carcass);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        wipe_under(scene, creature);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (!creature_has(prop->def, TRAIT_OVERHEAD)) {
            wipe_under(scene, prop);
        }
    }
    wipe_under(scene, &view->hero);
}
