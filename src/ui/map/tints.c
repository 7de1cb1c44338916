#include "map/tints.h"

#include "underfoot/gfx/noise.h"

enum {
    PATCH_SCALE = 3, /* cells */
    ROCK = 0x2c2840,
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

Color tint_of_ground(const Scene *scene, Point cell)
{
    static const int SHADES[] = {
        [GROUND_FLOOR] = 66,  [GROUND_WALL] = 120, [GROUND_DOOR] = 80,  [GROUND_CRACK] = 70,
        [GROUND_WATER] = 110, [GROUND_CHASM] = 14, [GROUND_STAIRS] = 70};
    const TerrainMap *map = scene->view->terrain;
    const TerrainDef *terrain = terrain_at(map, cell);
    Color color = (is_plain_ground(terrain) ? map->content->floor : terrain)->label.color;
    if (!scene->frame->high_contrast) {
        const bool is_bare = is_plain_ground(terrain) || terrain == map->content->wall;
        color = weather(is_bare ? overgrow(scene, color, cell) : color, cell, 40);
    }
    return color_mix(0, color, SHADES[terrain->ground]);
}

Color tint_of_glyph(const Scene *scene, Point cell)
{
    const TerrainMap *map = scene->view->terrain;
    const TerrainDef *terrain = terrain_at(map, cell);
    const bool is_bare = terrain == map->content->floor || terrain == map->content->wall;
    return is_bare && !scene->frame->high_contrast
               ? weather(overgrow(scene, terrain->label.color, cell), cell, 50)
               : terrain->label.color;
}

Color tint_of_unknown(Point cell)
{
    return weather(color_mix(ROCK, 0, noise_at(0, cell, PATCH_SCALE) / 4), cell, 44);
}
