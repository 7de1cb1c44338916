/* A vault's drawing as it lies on a floor: mirrored, turned, and with its picks drawn. */
#ifndef UNDERFOOT_MAPGEN_VAULT_PLACEMENT_H
#define UNDERFOOT_MAPGEN_VAULT_PLACEMENT_H

#include "builder.h"

typedef struct VaultPlacement {
    const VaultDef *vault;
    Rect area;
    bool is_transposed;
    bool flips_x;
    bool flips_y;
} VaultPlacement;

/* Mirrored, and perhaps turned, at random. Its area is at the origin. */
VaultPlacement placement_pose(const VaultDef *vault, bool may_turn, Rng *rng);

/* From the drawing to the floor, and back. Both also take cells outside the vault. */
Point placement_cell(const VaultPlacement *placement, Point drawn);
Point placement_drawn(const VaultPlacement *placement, Point cell);

/* NULL if all of the pool is used. */
const VaultDef *draw_unused_vault(VaultPool pool, const VaultRefs *used, Rng *rng);

/* Its creatures and items this time, placed as in the drawing. Free the result. */
Spawns draw_cast(const VaultDef *vault, Dice *dice);

/* Where the drawing has stairs, it sets floor and the builder's `goal`. */
void stamp_terrain(MapBuilder *builder, const VaultPlacement *placement);

/* Leaves out a creature that does not fit. */
void stamp_cast(MapBuilder *builder, const VaultPlacement *placement, const Spawns *cast);

#endif
