#include "map/tints.h"

#include "underfoot/gfx/noise.h"

enum {
    PATCH_SCALE = 3, /* cells */
    ROCK = 0x322e46,
};

/* Ice and oil lie in sheets of their own colour, which a glyph alone would not show. */
static bool is_plain_ground(const TerrainDef *terrain)
{
    return terrain->ground == GROUND_FLOOR && !terrain->slippery && terrain->kindles_into == NULL &&
           terrain->burns == 0;
}

/* Darker by up to `most`, from one cell to the next. */
static Color weather(Color color, Point cell, int most)
{
    return color_mix(color, 0, (int)(noise_hash(0, cell) % (uint64_t)most));
}

/* With the floor's growth on it in patches. */
static Color overgrow(const Scene *scene, Color color, Point cell)
{
    const View *view = scene->view;
    const int growth = noise_at(view->seed - (uint64_t)view->depth, cell, PATCH_SCALE);
    return color_mix(color, view->floor->scenery.growth, int_clamp(2 * growth - FULL * 4 / 5, 20, 190));
}

/* Blood and debris lend their colour, and the rest darken. */
static Color stain(const Scene *scene, Color color, Point cell)
{
    static const struct {
        int amount;
        bool is_coloured;
    } STAINS[SCAR_KINDS] = {
        [SCAR_BLOOD] = {190, true},   [SCAR_POOL] = {170, true},  [SCAR_DEBRIS] = {90, true},
        [SCAR_SCORCH] = {100, false}, [SCAR_ASH] = {24, false},   [SCAR_CRATER] = {50, false},
        [SCAR_SKID] = {70, false},    [SCAR_PRINT] = {60, false}, [SCAR_TIMBER] = {90, true}};
    FOR_EACH (const Scar, scar, scene->scars) {
        const Rect bounds = scar_bounds(scar);
        if (rect_contains(bounds, cell)) {
            const int fading = 1 + point_distance_squared(cell, rect_center(bounds)) / 3;
            color = color_mix(color, STAINS[scar->kind].is_coloured ? scar->color : 0,
                              STAINS[scar->kind].amount / fading);
        }
    }
    return color;
}

static Color age(const Scene *scene, Color color, Point cell)
{
    const bool is_floor = terrain_at(scene->view->terrain, cell)->ground == GROUND_FLOOR;
    color = overgrow(scene, color, cell);
    return is_floor && scene->scars != NULL ? stain(scene, color, cell) : color;
}

Color tint_of_ground(const Scene *scene, Point cell)
{
    static const int SHADES[] = {
        [GROUND_FLOOR] = 82,  [GROUND_WALL] = 120, [GROUND_DOOR] = 80,  [GROUND_CRACK] = 70,
        [GROUND_WATER] = 110, [GROUND_CHASM] = 14, [GROUND_STAIRS] = 70};
    const TerrainMap *map = scene->view->terrain;
    const TerrainDef *terrain = terrain_at(map, cell);
    Color color = (is_plain_ground(terrain) ? map->content->floor : terrain)->label.color;
    if (!scene->frame->high_contrast) {
        const bool is_bare = is_plain_ground(terrain) || terrain == map->content->wall;
        color = weather(is_bare ? age(scene, color, cell) : color, cell, 40);
    }
    return color_mix(0, color, SHADES[terrain->ground]);
}

Color tint_of_glyph(const Scene *scene, Point cell)
{
    const TerrainMap *map = scene->view->terrain;
    const TerrainDef *terrain = terrain_at(map, cell);
    const bool is_bare = terrain == map->content->floor || terrain == map->content->wall;
    return is_bare && !scene->frame->high_contrast ? weather(age(scene, terrain->label.color, cell), cell, 50)
                                                   : terrain->label.color;
}

Color tint_of_unknown(Point cell)
{
    return weather(color_mix(ROCK, 0, noise_at(0, cell, PATCH_SCALE) / 4), cell, 56);
}
