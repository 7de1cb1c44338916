/* Fit masks of the floor. Each is as large as the floor and serves many monsters, so the latest are kept. */
#ifndef UNDERFOOT_GAME_RULES_FITS_H
#define UNDERFOOT_GAME_RULES_FITS_H

#include "state.h"

/* As terrain_fit_mask. Borrowed: good until the terrain changes, or FIT_MASKS_KEPT others are asked for. */
BitGrid fits_of(Game *game, Mover mover, Shape shape);

/* Call it when the terrain changes. */
void fits_forget(Game *game);

#endif
