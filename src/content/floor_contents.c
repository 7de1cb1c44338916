/* What a floor can hold, by its definition and its pools of vaults. */
#include "schemas.h"

static bool scatter_can_drop(const Scatter *list, int count)
{
    for (int i = 0; i < count; i++) {
        if (list[i].terrain != NULL && terrain_can_drop(list[i].terrain)) {
            return true;
        }
    }
    return false;
}

static bool vault_can_drop(const VaultDef *vault)
{
    const Rect bounds = vault != NULL && vault->terrains != NULL ? vault_bounds(vault) : (Rect){0};
    FOR_EACH_CELL (cell, bounds) {
        if (terrain_can_drop(vault_terrain(vault, cell))) {
            return true;
        }
    }
    return false;
}

static bool pool_has_any(VaultPool pool, VaultTest *test)
{
    bool has = false;
    FOR_EACH (const VaultRef, vault, &pool) {
        has |= test(*vault);
    }
    return has;
}

bool floor_has_vault(const FloorDef *floor, VaultTest *test)
{
    bool has = pool_has_any(floor->arena, test);
    FOR_EACH (const VaultGroup, group, &floor->vaults) {
        has |= pool_has_any(group->pick, test);
    }
    FOR_EACH (const VaultGroup, group, &floor->rooms) {
        has |= pool_has_any(group->pick, test);
    }
    return has;
}

bool floor_can_drop(const FloorDef *floor)
{
    return floor->generator == GENERATOR_CHASMS || floor_has_vault(floor, vault_can_drop) ||
           scatter_can_drop(floor->scatter.items, floor->scatter.count) ||
           scatter_can_drop(floor->furnish.items, floor->furnish.count);
}

int vault_pool_draw(VaultPool pool, Rng *rng)
{
    int total = 0;
    FOR_EACH (const VaultRef, vault, &pool) {
        total += (*vault)->label.pool.weight;
    }
    int index = 0;
    for (int ticket = rng_below(rng, total); ticket >= pool.items[index]->label.pool.weight; index++) {
        ticket -= pool.items[index]->label.pool.weight;
    }
    return index;
}

bool vault_pool_has(VaultPool pool, const VaultDef *vault)
{
    FOR_EACH (const VaultRef, member, &pool) {
        if (*member == vault) {
            return true;
        }
    }
    return false;
}
