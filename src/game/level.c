#include "level.h"

#include <string.h>

static Level *level_of(TerrainMap terrain)
{
    Level *level = NEW(Level, 1);
    level->terrain = terrain;
    return level_share(level);
}

Level *level_create(const Content *content, int width, int height)
{
    return level_of(terrain_map_create(content, width, height));
}

Level *level_copy(const TerrainMap *terrain)
{
    return level_of(terrain_map_copy(terrain));
}

Level *level_share(Level *level)
{
    level->holders++;
    return level;
}

void level_release(Level *level)
{
    if (--level->holders == 0) {
        terrain_map_free(&level->terrain);
        sight_map_free(level->sight);
        for (int i = 0; i < FIT_MASKS_KEPT; i++) {
            bitgrid_free(&level->fit_masks[i].fits);
        }
        free(level);
    }
}

static bool hides(const TerrainDef *terrain)
{
    return terrain->index != 0 && terrain_is_opaque(terrain);
}

bool level_set(Level **level, Point cell, const TerrainDef *terrain)
{
    if ((*level)->holders > 1) {
        Level *shared = *level;
        *level = level_copy(&shared->terrain);
        (*level)->sight = shared->sight != NULL ? sight_map_copy(shared->sight) : NULL;
        level_release(shared);
    }
    Level *own = *level;
    const bool changes_sight = hides(terrain) != hides(terrain_at(&own->terrain, cell));
    if (changes_sight && own->sight != NULL) {
        sight_map_set_opaque(own->sight, cell, hides(terrain));
    }
    terrain_set(&own->terrain, cell, terrain);
    for (int i = 0; i < FIT_MASKS_KEPT && own->fit_masks[i].shape.bits != 0; i++) {
        own->fit_masks[i].shape = (Shape){0};
    }
    return changes_sight;
}

SightMap *level_sight(Level *level)
{
    const TerrainMap *terrain = &level->terrain;
    if (level->sight == NULL) {
        level->sight = sight_map_create(terrain->width, terrain->height);
        FOR_EACH_CELL (cell, terrain_bounds(terrain)) {
            if (hides(terrain_at(terrain, cell))) {
                sight_map_set_opaque(level->sight, cell, true);
            }
        }
    }
    return level->sight;
}

static bool is_for(const FitMask *mask, Mover mover, Shape shape)
{
    const Mover own = mask->mover;
    return mask->shape.bits == shape.bits && own.gait == mover.gait && own.weight == mover.weight &&
           own.is_long == mover.is_long && own.opens_doors == mover.opens_doors && own.digs == mover.digs;
}

BitGrid level_fits(Level *level, Mover mover, Shape shape)
{
    const TerrainMap *terrain = &level->terrain;
    FitMask *masks = level->fit_masks;
    int index = 0;
    while (index < FIT_MASKS_KEPT - 1 && masks[index].shape.bits != 0 &&
           !is_for(&masks[index], mover, shape)) {
        index++;
    }
    FitMask found = masks[index];
    if (!is_for(&found, mover, shape)) {
        if (found.fits.words == NULL) {
            found.fits = bitgrid_create(terrain->width, terrain->height);
        }
        found = (FitMask){mover, shape, found.fits};
        terrain_fit_mask(terrain, mover, shape, &found.fits);
    }
    memmove(masks + 1, masks, (size_t)index * sizeof *masks);
    masks[0] = found;
    return found.fits;
}
