/* Terrain: the landscape, then any wall, then the cell's own picture. In a set of glyphs, one glyph on a lit
 * and tinted ground. */
#include "map/layers.h"
#include "map/plots.h"
#include "map/things.h"
#include "map/tints.h"
#include "subjects.h"

#include "underfoot/gfx/tilemap.h"

enum {
    /* Of a cell, by which a torch stands out from a wall that shows no face. */
    BRACKET_PERCENT = 62,
};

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
        plots_add_inlays(plots, cell, stack);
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

/* The side on which a light in a wall hangs over the room. SOUTH where it stays in its cell, on the face. */
static Direction bracket_side(const Plots *plots, Point cell)
{
    static const Direction SIDES[] = {SOUTH, EAST, WEST, NORTH};
    const TerrainMap *map = plots->scene->view->terrain;
    const TerrainDef *terrain = terrain_at(map, cell);
    if (terrain->light == 0 || terrain_joinery(terrain) != JOINERY_WALL) {
        return SOUTH;
    }
    const Sides sides = terrain_sides(map, cell);
    const Tile *own = piece(plots, terrain, cell, sides);
    if (own == NULL || own->is_glyph || own->is_opaque ||
        piece(plots, map->content->wall, cell, sides) != NULL) {
        return SOUTH;
    }
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        if ((sides & 1U << SIDES[i]) == 0) {
            return SIDES[i];
        }
    }
    return SOUTH;
}

static bool is_by_mark(const View *view, Point cell)
{
    const Rect near = rect_around(cell, 1);
    FOR_EACH (const MarkView, mark, &view->marks) {
        FOR_EACH_CELL (other, near) {
            if (area_has(&mark->cells, other)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_by_small_foe(const View *view, Point cell)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (point_distance(creature->body.at, cell) <= 1 && !body_is_large(&creature->body)) {
            return true;
        }
    }
    return false;
}

/* Whether the flames there burn low on their embers, so as not to hide a body or a mark. */
static bool is_damped(const Plots *plots, Point cell)
{
    const View *view = plots->scene->view;
    const TerrainDef *terrain = terrain_at(view->terrain, cell);
    if (!terrain->ignites || plots->textures[terrain->index] == SOURCE_NONE) {
        return false;
    }
    const Tile *own = piece(plots, terrain, cell, 0);
    if (own == NULL || own->is_glyph || own->is_opaque) {
        return false;
    }
    return is_by_mark(view, cell) || is_by_small_foe(view, cell) || view_body_at(view, cell) != NULL;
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
    if (bracket_side(plots, cell) != SOUTH || is_damped(plots, cell)) {
        return;
    }
    const Tile *own = piece(plots, terrain, cell, sides);
    if (own != NULL) {
        push(stack, own, own->is_tintable ? tint_of_glyph(plots->scene, cell) : 0);
    }
}

/* Those that a stack cannot hold: torches on brackets, and damped flames. */
static void draw_small_fires(const Plots *plots)
{
    const Scene *scene = plots->scene;
    const TerrainMap *map = scene->view->terrain;
    FOR_EACH_CELL (cell, scene->cells) {
        const Direction side = bracket_side(plots, cell);
        if (side == SOUTH && !is_damped(plots, cell)) {
            continue;
        }
        const Subject subject = piece_of(scene, terrain_at(map, cell), cell, terrain_sides(map, cell));
        Paint paint = paint_plain(tint_of_glyph(scene, cell));
        lighting_paint(&scene->lighting, cell, &paint);
        if (side == SOUTH) {
            draw_tiny(scene, &subject, cell, (Point){0}, &paint);
        } else {
            const Spot way = spot_scale(spot_of(point_step((Point){0, 0}, side)), BRACKET_PERCENT / 100.0F);
            draw_subject(scene, &subject, cell, camera_way(&scene->camera, way), &paint);
        }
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
    draw_small_fires(&plots);
    plots_free(&plots);
}
