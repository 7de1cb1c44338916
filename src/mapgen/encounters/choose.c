#include "choose.h"

typedef struct Chooser {
    Chain *chain;
    const Content *content;
    const FloorDef *floor;
    Rng *rng;
    VaultRefs used;
} Chooser;

static void add_chamber(Chooser *chooser, const VaultDef *vault, ChamberRole role)
{
    array_push(&chooser->chain->chambers,
               chamber_create(chooser->content, chooser->floor, vault, role, chooser->rng));
    array_push(&chooser->used, vault);
}

static bool add_groups(Chooser *chooser, VaultGroups groups, ChamberRole role)
{
    bool is_whole = true;
    FOR_EACH (const VaultGroup, group, &groups) {
        for (int left = range_draw(group->count, chooser->rng); left > 0; left--) {
            const VaultDef *vault = draw_unused_vault(group->pick, &chooser->used, chooser->rng);
            if (vault != NULL) {
                add_chamber(chooser, vault, role);
            }
            is_whole &= vault != NULL;
        }
    }
    return is_whole;
}

bool chain_choose(Chain *chain, const Content *content, const FloorDef *floor, Rng *rng)
{
    Chooser chooser = {chain, content, floor, rng, {0}};
    const VaultDef *arena = draw_unused_vault(floor->arena, &chooser.used, rng);
    array_push(&chooser.used, arena);
    array_push(&chain->chambers, (Chamber){.role = CHAMBER_START});
    bool is_whole = add_groups(&chooser, floor->rooms, CHAMBER_ENCOUNTER);
    chain->arena = chain->chambers.count;
    add_chamber(&chooser, arena, CHAMBER_ARENA);
    is_whole &= add_groups(&chooser, floor->vaults, CHAMBER_SIDE);
    array_free(&chooser.used);
    return is_whole;
}

void chain_free(Chain *chain)
{
    FOR_EACH (Chamber, chamber, &chain->chambers) {
        chamber_free(chamber);
    }
    array_free(&chain->chambers);
    array_free(&chain->links);
}
