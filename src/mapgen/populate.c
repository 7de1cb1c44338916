/* Places a floor's roster: the great beast first, while there is most room, then each line in turn. */
#include "spawn_fit.h"
#include "spawn_search.h"
#include "stages.h"

enum {
    /* How many of the cells nearest to a leader each follower is drawn from. */
    PACK_SPREAD = 12,
    COMPANY_SPREAD = 50,
    TRAP_SPREAD = 100,
};

static bool place_company(MapBuilder *builder, Company company, int roam)
{
    bool is_whole = true;
    for (int left = range_draw(company.count, builder->rng); left > 0; left--) {
        is_whole &= spawn_nearby(builder, dice_pick(builder->dice, company.pick), roam, COMPANY_SPREAD);
    }
    return is_whole;
}

/* A trap goes wherever an item could lie. */
static void lay_traps(MapBuilder *builder, const Scatter *traps)
{
    for (int left = range_draw(traps->count, builder->rng); left > 0; left--) {
        builder_set(builder, find_place_nearby(builder, (Kind){0}, 0, TRAP_SPREAD), traps->terrain);
    }
}

/* A corridor one cell wide: of the nine cells round one of its own, three are open. */
static bool has_refuge(const MapBuilder *builder, int steps)
{
    FOR_EACH (const Point, cell, &builder->reachable) {
        if (builder_steps(builder, *cell) <= steps &&
            builder_count_open(builder, rect_around(*cell, 1)) == 3) {
            return true;
        }
    }
    return false;
}

/* Makes one band of the leader and all that were placed after it, if any were. */
static void band_together(MapBuilder *builder, int leader)
{
    const int end = builder->layout.spawns.count;
    for (int i = leader; end > leader + 1 && i < end; i++) {
        builder->layout.spawns.items[i].band = leader + 1;
    }
}

/* Returns false if anything that the encounter asks for is missing, but for some of a pack or the traps. */
static bool surround(MapBuilder *builder, const Encounter *encounter, Spawn leader)
{
    const int first = builder->layout.spawns.count - 1;
    builder_mask_passable(builder);
    builder_flood(builder, leader.at);
    for (int left = range_draw(encounter->pack, builder->rng) - 1; left > 0; left--) {
        spawn_nearby(builder, leader.kind, encounter->roam, PACK_SPREAD);
    }
    bool is_whole = encounter->refuge == 0 || has_refuge(builder, encounter->refuge);
    is_whole &= place_company(builder, encounter->escort, encounter->roam);
    band_together(builder, first);
    is_whole &= place_company(builder, encounter->reward, encounter->roam);
    lay_traps(builder, &encounter->traps);
    return is_whole;
}

/* Returns false if a giant found no room, or lacks what should surround it. */
static bool place_encounter(MapBuilder *builder, const Encounter *encounter, bool is_great_beast)
{
    bool is_whole = true;
    for (int left = range_draw(encounter->count, builder->rng); left > 0; left--) {
        const Kind kind = dice_pick(builder->dice, encounter->pick);
        const Spawn leader = {kind, find_lonely_place(builder, kind, encounter->roam),
                              .is_great_beast = is_great_beast};
        if (!is_somewhere(leader.at)) {
            return is_whole && !is_giant(kind);
        }
        spawn_add(builder, leader);
        is_whole &= surround(builder, encounter, leader) || !is_giant(kind);
    }
    return is_whole;
}

/* The one that the sign promised, if it did, and unless the arena has brought it. */
static bool place_great_beast(MapBuilder *builder)
{
    FOR_EACH (const Spawn, spawn, &builder->layout.spawns) {
        if (spawn->is_great_beast) {
            return true;
        }
    }
    const Pick promised = {.kind.creature = builder->dice->destination.beast, .weight = 1};
    Encounter beast = builder->floor->great_beast;
    if (promised.kind.creature != NULL) {
        beast.pick = (Picks){&promised, 1};
        beast.count = (Range){1, 1};
    }
    return place_encounter(builder, &beast, true);
}

/* Near the goal, unless the arena has brought it. */
static bool place_prize(MapBuilder *builder)
{
    const Destination *promised = &builder->dice->destination;
    const bool has_arena = rect_area(builder->layout.arena) > 0;
    if (promised->prize == NULL || (has_arena && promised->arena->prize != NULL)) {
        return true;
    }
    builder_mask_passable(builder);
    builder_flood(builder, builder->goal);
    return spawn_nearby(builder, (Kind){.item = promised->prize}, 0, PACK_SPREAD);
}

bool populate(MapBuilder *builder, bool is_lenient)
{
    const bool has_beast = place_great_beast(builder);
    if (!(place_prize(builder) && has_beast) && !is_lenient) {
        return false;
    }
    FOR_EACH (const Encounter, encounter, &builder->floor->spawns) {
        if (!place_encounter(builder, encounter, false) && !is_lenient) {
            return false;
        }
    }
    FOR_EACH (const VaultRef, vault, &builder->vaults) {
        if ((*vault)->key.count > 0) {
            place_encounter(builder, &(Encounter){.pick = (*vault)->key, .count = {1, 1}}, false);
        }
    }
    return true;
}
