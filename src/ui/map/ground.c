/* Terrain: floor, then wall, then the cell's own picture. In a set of glyphs, one glyph on a lit ground. */
#include "map/scene.h"
#include "map/subjects.h"

#include "underfoot/base/hash.h"

static const Tile *piece(const Scene *scene, const TerrainDef *terrain, Point cell, Sides sides)
{
    Subject subject = subject_of(&terrain->label);
    subject.look = scene->view->floor->look;
    subject.sides = sides;
    subject.variant = hash_int(hash_int(0, cell.x), cell.y);
    return tileset_tile(scene->tiles, &subject);
}

static void draw_tile(const Scene *scene, const Tile *tile, Point cell, Paint paint,
                      const TerrainDef *terrain)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    paint.tint = terrain->label.color;
    tile_draw(scene->frame->canvas, tile, (Point){rect.x, rect.y}, &paint);
}

static void draw_blank(const Scene *scene, Point cell, Paint paint)
{
    static const int SHADES[] = {
        [GROUND_FLOOR] = 62,  [GROUND_WALL] = 84,  [GROUND_DOOR] = 70,  [GROUND_CRACK] = 60,
        [GROUND_WATER] = 100, [GROUND_CHASM] = 14, [GROUND_STAIRS] = 60};
    const TerrainDef *terrain = terrain_at(scene->view->terrain, cell);
    const TerrainDef *source =
        terrain->ground == GROUND_FLOOR ? scene->view->terrain->content->floor : terrain;
    paint.tint = color_mix(0, source->label.color, SHADES[terrain->ground]);
    tile_draw_blank(scene->frame->canvas, camera_cell_rect(&scene->camera, cell), &paint);
}

/* A floor glyph that is a picture or fills its cell is ground for other glyphs to stand on, not a dot. */
static bool is_surface(const Tile *floor)
{
    return !floor->is_tintable ||
           (floor->ink.width == floor->picture.width && floor->ink.height == floor->picture.height);
}

/* What lies under the terrain's own picture. Returns whether that was the floor's. */
static bool draw_base(const Scene *scene, Point cell, Paint paint)
{
    const TerrainMap *map = scene->view->terrain;
    const Tile *floor = piece(scene, map->content->floor, cell, 0);
    const bool shows_floor =
        !floor->is_glyph || (is_surface(floor) && terrain_at(map, cell)->ground == GROUND_FLOOR);
    if (floor->is_glyph) {
        draw_blank(scene, cell, paint);
    }
    if (shows_floor) {
        draw_tile(scene, floor, cell, paint, map->content->floor);
    }
    return shows_floor;
}

static void draw_cell(const Scene *scene, Point cell)
{
    const TerrainMap *map = scene->view->terrain;
    const Content *content = map->content;
    const TerrainDef *terrain = terrain_at(map, cell);
    const Paint paint = scene_paint(scene, cell, 0);
    const Sides sides = terrain_sides(map, cell);
    const bool is_in_wall = terrain != content->wall && terrain_joinery(content, terrain) == JOINERY_WALL;
    const Tile *own = piece(scene, terrain, cell, sides);
    if (!own->is_opaque && draw_base(scene, cell, paint) && terrain == content->floor) {
        return;
    }
    if (is_in_wall && !piece(scene, content->wall, cell, sides)->is_glyph) {
        draw_tile(scene, piece(scene, content->wall, cell, sides), cell, paint, content->wall);
    }
    draw_tile(scene, own, cell, paint, terrain);
}

/* One glyph on another is unreadable, so whatever stands on a cell wipes the terrain's away. */
static void wipe(const Scene *scene, Point cell)
{
    const TerrainMap *map = scene->view->terrain;
    if (rect_contains(scene->cells, cell) && terrain_is_known(map, cell)) {
        const Tile *tile = piece(scene, terrain_at(map, cell), cell, terrain_sides(map, cell));
        if (tile->is_glyph && tile->is_tintable) {
            draw_base(scene, cell, scene_paint(scene, cell, 0));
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

void scene_draw_ground(const Scene *scene)
{
    const View *view = scene->view;
    FOR_EACH_CELL (cell, scene->cells) {
        if (terrain_is_known(view->terrain, cell)) {
            draw_cell(scene, cell);
        }
    }
    FOR_EACH (const ItemView, item, &view->items) {
        wipe(scene, item->at);
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        wipe_under(scene, carcass);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        wipe_under(scene, creature);
    }
    wipe_under(scene, &view->hero);
}
