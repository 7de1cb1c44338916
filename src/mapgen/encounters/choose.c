#include "choose.h"

#include "room_draw.h"

enum {
    TRIES_WITH_THE_FIRST_ROOMS = 8
};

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

static bool add_encounters(Chooser *chooser, int failures)
{
    VaultRefs rooms = {0};
    array_push(&rooms, chooser->dice->destination.arena);
    const int redraw = int_max(0, failures + 1 - TRIES_WITH_THE_FIRST_ROOMS);
    const bool is_whole = draw_rooms(chooser->content, chooser->dice, redraw, &rooms);
    for (int i = 1; i < rooms.count; i++) {
        add_chamber(chooser, rooms.items[i], CHAMBER_ENCOUNTER);
    }
    array_free(&rooms);
    return is_whole;
}

static bool add_side_rooms(Chooser *chooser, VaultGroups groups)
{
    bool is_whole = true;
    FOR_EACH (const VaultGroup, group, &groups) {
        for (int left = range_draw(group->count, &chooser->dice->layout); left > 0; left--) {
            const VaultDef *vault = draw_unused_vault(group->pick, &chooser->used, &chooser->dice->layout);
            if (vault != NULL) {
                add_chamber(chooser, vault, CHAMBER_SIDE);
            }
            is_whole &= vault != NULL;
        }
    }
    return is_whole;
}

bool chain_choose(Chain *chain, const Content *content, Dice *dice, int failures)
{
    Chooser chooser = {chain, content, dice, {0}};
    array_push(&chain->chambers, (Chamber){.role = CHAMBER_START});
    bool is_whole = add_encounters(&chooser, failures);
    chain->arena = chain->chambers.count;
    add_chamber(&chooser, dice->destination.arena, CHAMBER_ARENA);
    is_whole &= add_side_rooms(&chooser, dice->destination.floor->vaults);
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
