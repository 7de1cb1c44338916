/* Terrain: the landscape, then any wall, then the cell's own picture. In a set of glyphs, one glyph on a lit
 * and tinted ground. */
#include "map/layers.h"
#include "map/plots.h"
#include "map/tints.h"
#include "subjects.h"

#include "underfoot/gfx/tilemap.h"

static Subject piece_of(const Scene *scene, const TerrainDef *terrain, Point cell, Sides sides)
{
    Subject subject = subject_of_cell(terrain, scene->view->floor, cell);
    subject.sides = sides;
    return subject;
}

static void push(Stack *stack, const Tile *tile, Color tint)
{
    stack->layers[stack->count++] = (Layer){tile, tint};
}

/* A floor glyph that is a picture or fills its cell is ground for other glyphs to stand on, not a dot. */
static bool is_surface(const Tile *floor)
{
    return !floor->is_tintable ||
           (floor->ink.width == floor->picture.width && floor->ink.height == floor->picture.height);
}

/* Starts a stack with what lies under the terrain's own picture. Returns whether that shows the floor's. */
static bool lay_base(const Plots *plots, Point cell, Stack *stack)
{
    const Scene *scene = plots->scene;
    const TerrainMap *map = scene->view->terrain;
    stack->paint = (Paint){.opacity = FULL};
    lighting_paint(&scene->lighting, cell, &stack->paint);
    const Tile *landscape = plots_tile(plots, cell);
    if (landscape != NULL) {
        push(stack, landscape, 0);
        landscape_add_inlays(plots->landscape, cell, stack);
        return true;
    }
    if (!terrain_is_known(map, cell)) {
        push(stack, NULL, tint_of_unknown(cell));
        return true;
    }
    const Subject subject = piece_of(scene, map->content->floor, cell, 0);
    const Tile *floor = tileset_tile(scene->tiles, &subject);
    const bool shows_floor =
        !floor->is_glyph || (is_surface(floor) && terrain_at(map, cell)->ground == GROUND_FLOOR);
    if (floor->is_glyph) {
        push(stack, NULL, tint_of_ground(scene, cell));
    }
    if (shows_floor) {
        push(stack, floor, map->content->floor->label.color);
    }
    return shows_floor;
}

/* NULL where the landscape shows it. */
static const Tile *piece(const Plots *plots, const TerrainDef *terrain, Point cell, Sides sides)
{
    const Subject subject = piece_of(plots->scene, terrain, cell, sides);
    return plots_replace(plots, terrain, &subject) ? NULL : tileset_tile(plots->scene->tiles, &subject);
}

static void fill_stack(const void *context, Point cell, Stack *stack)
{
    const Plots *plots = context;
    const TerrainMap *map = plots->scene->view->terrain;
    const Content *content = map->content;
    const TerrainDef *terrain = terrain_at(map, cell);
    const bool shows_floor = lay_base(plots, cell, stack);
    if (!terrain_is_known(map, cell) || (shows_floor && terrain == content->floor)) {
        return;
    }
    const Sides sides = terrain_sides(map, cell);
    const bool is_in_wall = terrain != content->wall && terrain_joinery(terrain) == JOINERY_WALL;
    const Tile *wall = is_in_wall ? piece(plots, content->wall, cell, sides) : NULL;
    if (wall != NULL && !wall->is_glyph) {
        push(stack, wall, content->wall->label.color);
    }
    const Tile *own = piece(plots, terrain, cell, sides);
    if (own != NULL) {
        push(stack, own, own->is_tintable ? tint_of_glyph(plots->scene, cell) : 0);
    }
}

/* One glyph on another is unreadable, so whatever stands on a cell wipes the terrain's away. */
static void wipe(const Plots *plots, Point cell)
{
    const Scene *scene = plots->scene;
    const TerrainMap *map = scene->view->terrain;
    if (rect_contains(scene->cells, cell) && terrain_is_known(map, cell)) {
        const Tile *tile = piece(plots, terrain_at(map, cell), cell, terrain_sides(map, cell));
        if (tile != NULL && tile->is_glyph && tile->is_tintable) {
            Stack base = {0};
            lay_base(plots, cell, &base);
            stack_draw(scene->frame->canvas, camera_cell_rect(&scene->camera, cell), &base);
        }
    }
}

static void wipe_under(const Plots *plots, const CreatureView *creature)
{
    const Cells cells = body_cells(&creature->body);
    for (int i = 0; i < cells.count; i++) {
        wipe(plots, cells.items[i]);
    }
}

static void wipe_under_things(const Plots *plots)
{
    const View *view = plots->scene->view;
    FOR_EACH (const ItemView, item, &view->items) {
        wipe(plots, item->at);
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        wipe_under(plots, carcass);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        wipe_under(plots, creature);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (!creature_has(prop->def, TRAIT_OVERHEAD)) {
            wipe_under(plots, prop);
        }
    }
    wipe_under(plots, &view->hero);
}

void scene_draw_terrain(const Scene *scene)
{
    Plots plots = plots_make(scene);
    const Color backdrop = frame_color(scene->frame, INK_VOID);
    tilemap_draw(scene->frame->canvas,
                 &(Tilemap){scene->camera.origin, scene->camera.cell, backdrop, fill_stack, &plots});
    wipe_under_things(&plots);
    plots_free(&plots);
}
