/* A vault outside any generated floor, to be tested or looked at. It lies as it is drawn. `floor` gives the
 * depth of its picks and its treasure, and `seed` draws them. */
#ifndef UNDERFOOT_MAPGEN_LONE_VAULT_H
#define UNDERFOOT_MAPGEN_LONE_VAULT_H

#include "underfoot/mapgen/layout.h"

typedef struct LoneVault {
    const VaultDef *vault;
    const FloorDef *floor;
    uint64_t seed;
} LoneVault;

/* The shallowest kind of floor that may hold the vault; failing that, one with treasure for it. */
const FloorDef *lone_vault_home(const Content *content, const VaultDef *vault);

/* False if the vault holds treasure, and the floor has none to give. */
bool lone_vault_is_stocked(LoneVault lone);

/* With its top-left at `at`. It must be stocked, and lie within the layout. */
void lone_vault_stamp(LoneVault lone, Point at, Layout *layout);

/* The vault in solid rock, with the start in a passage that leads to a way in. It must be stocked. */
Layout lone_vault_layout(const Content *content, LoneVault lone);

#endif
