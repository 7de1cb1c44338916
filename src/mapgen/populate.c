/* Places a floor's roster: the great beast first, while there is most room, then each line in turn. */
#include "places.h"
#include "spawn.h"
#include "stages.h"

enum {
    /* How many of the cells nearest to a leader each follower is drawn from. */
    PACK_SPREAD = 12,
    COMPANY_SPREAD = 50,
    TRAP_SPREAD = 100,
};

static bool place_nearby(Site *site, Kind kind, int roam, int spread)
{
    const Point at = find_place_nearby(site, kind, roam, spread);
    if (is_somewhere(at)) {
        spawn_add(site, (Spawn){.kind = kind, .at = at});
    }
    return is_somewhere(at);
}

static bool place_company(Site *site, Company company, int roam)
{
    bool is_whole = true;
    for (int left = range_draw(company.count, site->rng); left > 0; left--) {
        is_whole &= place_nearby(site, picks_draw(company.pick, site->rng), roam, COMPANY_SPREAD);
    }
    return is_whole;
}

/* A trap goes wherever an item could lie. */
static void lay_traps(Site *site, const Scatter *traps)
{
    for (int left = range_draw(traps->count, site->rng); left > 0; left--) {
        site_set(site, find_place_nearby(site, (Kind){0}, 0, TRAP_SPREAD), traps->terrain);
    }
}

/* A corridor one cell wide: of the nine cells round one of its own, three are open. */
static bool has_refuge(const Site *site, int steps)
{
    FOR_EACH (const Point, cell, &site->reachable) {
        if (site_steps(site, *cell) <= steps && site_count_open(site, rect_around(*cell, 1)) == 3) {
            return true;
        }
    }
    return false;
}

/* Makes one band of the leader and all that were placed after it, if any were. */
static void band_together(Site *site, int leader)
{
    const int end = site->layout.spawns.count;
    for (int i = leader; end > leader + 1 && i < end; i++) {
        site->layout.spawns.items[i].band = leader + 1;
    }
}

/* Returns false if anything that the encounter asks for is missing, but for some of a pack or the traps. */
static bool surround(Site *site, const Encounter *encounter, Spawn leader)
{
    const int first = site->layout.spawns.count - 1;
    site_mask_passable(site);
    site_flood(site, leader.at);
    for (int left = range_draw(encounter->pack, site->rng) - 1; left > 0; left--) {
        place_nearby(site, leader.kind, encounter->roam, PACK_SPREAD);
    }
    bool is_whole = encounter->refuge == 0 || has_refuge(site, encounter->refuge);
    is_whole &= place_company(site, encounter->escort, encounter->roam);
    band_together(site, first);
    is_whole &= place_company(site, encounter->reward, encounter->roam);
    lay_traps(site, &encounter->traps);
    return is_whole;
}

/* Returns false if a giant found no room, or lacks what should surround it. */
static bool place_encounter(Site *site, const Encounter *encounter, bool is_great_beast)
{
    bool is_whole = true;
    for (int left = range_draw(encounter->count, site->rng); left > 0; left--) {
        const Kind kind = picks_draw(encounter->pick, site->rng);
        const Spawn leader = {kind, find_lonely_place(site, kind, encounter->roam),
                              .is_great_beast = is_great_beast};
        if (!is_somewhere(leader.at)) {
            return is_whole && !is_giant(kind);
        }
        spawn_add(site, leader);
        is_whole &= surround(site, encounter, leader) || !is_giant(kind);
    }
    return is_whole;
}

bool populate(Site *site, bool is_lenient)
{
    if (!place_encounter(site, &site->floor->great_beast, true) && !is_lenient) {
        return false;
    }
    FOR_EACH (const Encounter, encounter, &site->floor->spawns) {
        if (!place_encounter(site, encounter, false) && !is_lenient) {
            return false;
        }
    }
    FOR_EACH (const VaultRef, vault, &site->vaults) {
        if ((*vault)->key.count > 0) {
            place_encounter(site, &(Encounter){.pick = (*vault)->key, .count = {1, 1}}, false);
        }
    }
    return true;
}
