#include "choose.h"

typedef struct Chooser {
    Chain *chain;
    const Content *content;
    Dice *dice;
    VaultRefs used;
} Chooser;

static void add_chamber(Chooser *chooser, const VaultDef *vault, ChamberRole role)
{
    array_push(&chooser->chain->chambers, chamber_create(chooser->content, vault, role, chooser->dice));
    array_push(&chooser->used, vault);
}

static bool add_groups(Chooser *chooser, VaultGroups groups, ChamberRole role)
{
    bool is_whole = true;
    FOR_EACH (const VaultGroup, group, &groups) {
        for (int left = range_draw(group->count, &chooser->dice->layout); left > 0; left--) {
            const VaultDef *vault = draw_unused_vault(group->pick, &chooser->used, &chooser->dice->layout);
            if (vault != NULL) {
                add_chamber(chooser, vault, role);
            }
            is_whole &= vault != NULL;
        }
    }
    return is_whole;
}

bool chain_choose(Chain *chain, const Content *content, const FloorDef *floor, Dice *dice)
{
    Chooser chooser = {chain, content, dice, {0}};
    const VaultDef *arena = dice->destination.arena;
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
