#include "rules/fits.h"

#include <string.h>

static bool is_for(const FitMask *mask, Mover mover, Shape shape)
{
    const Mover own = mask->mover;
    return mask->shape.bits == shape.bits && own.gait == mover.gait && own.weight == mover.weight &&
           own.is_long == mover.is_long && own.opens_doors == mover.opens_doors && own.digs == mover.digs;
}

BitGrid fits_of(Game *game, Mover mover, Shape shape)
{
    const TerrainMap *terrain = &game->floor.terrain;
    FitMask *masks = game->floor.fit_masks;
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

void fits_forget(Game *game)
{
    for (int i = 0; i < FIT_MASKS_KEPT; i++) {
        game->floor.fit_masks[i].shape = (Shape){0};
    }
}
