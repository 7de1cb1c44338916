/* Where the hero arrives, and the goal at the far end of the floor. */
#include "spawn.h"
#include "stages.h"

enum {
    SPOT_TRIES = 400,
    /* Of this many safe starts, the one with the longest way to a sound goal is taken. */
    STARTS_COMPARED = 8,
};

typedef struct Ends {
    Point start;
    Point goal;
    int steps; /* 0 where there is no sound goal */
} Ends;

static bool is_safe_start(const Site *site, Point start)
{
    if (!site_is_clearing(site, start) || bitgrid_any(&site->kept, rect_around(start, 1))) {
        return false;
    }
    FOR_EACH (const Spawn, spawn, &site->layout.spawns) {
        if (spawn_threatens(site, spawn->kind, spawn->at, start)) {
            return false;
        }
    }
    return true;
}

/* Not in a vault, nor in the way of one or of a crack. */
static bool can_hold_goal(const Site *site, Point goal)
{
    const Rect around = rect_around(goal, 1);
    FOR_EACH_CELL (cell, around) {
        if (bitgrid_get(&site->kept, cell) || site_at(site, cell)->ground == GROUND_CRACK) {
            return false;
        }
    }
    return site_at(site, goal)->ground == GROUND_FLOOR;
}

static Ends find_ends(Site *site, Point start, bool is_lenient)
{
    site_mask_passable(site);
    const int count = site_flood(site, start);
    const int most = count == 0 ? 0 : site_steps(site, dijkstra_flooded_cell(site->flood, count - 1));
    if (is_somewhere(site->goal)) {
        return (Ends){start, site->goal, is_lenient || site_steps(site, site->goal) == most ? most : 0};
    }
    FOR_EACH_CELL (cell, site->inside) {
        if (site_steps(site, cell) == most && can_hold_goal(site, cell)) {
            return (Ends){start, cell, most};
        }
    }
    return (Ends){0};
}

/* The goal can be reached dry-shod with every bridge gone, and is not the only such way to anywhere else. */
static bool is_sound(Site *site, Ends ends)
{
    site_mask_dry(site);
    const int count = site_flood(site, ends.start);
    if (site_steps(site, ends.goal) == UNREACHED) {
        return false;
    }
    bitgrid_set(&site->mask, ends.goal, false);
    return site_flood(site, ends.start) == count - 1;
}

bool place_ends(Site *site, bool is_lenient)
{
    const bool starts_in_first_room = site->floor->generator == GENERATOR_ROOMS && site->rooms.count > 0;
    const Rect area = starts_in_first_room ? site->rooms.items[0] : site->inside;
    Ends best = {0};
    for (int i = 0, compared = 0; i < SPOT_TRIES && compared < STARTS_COMPARED; i++) {
        const Point start = site_random_cell(site, area);
        if (is_safe_start(site, start)) {
            const Ends ends = find_ends(site, start, is_lenient);
            best = ends.steps > best.steps && is_sound(site, ends) ? ends : best;
            compared++;
        }
    }
    if (best.steps > 0) {
        settle_ends(site, best.start, best.goal);
    }
    return best.steps > 0;
}

void settle_ends(Site *site, Point start, Point goal)
{
    const Content *content = site->content;
    const bool is_last = content_ends_at(content, site->floor->depth);
    site->layout.start = start;
    terrain_set(&site->layout.terrain, goal, is_last ? content->floor : content->stairs);
    if (is_last) {
        spawn_add(site, (Spawn){.kind.item = content->amulet, .at = goal});
    }
    bitgrid_fill(&site->taken, rect_around(start, 1));
    bitgrid_set(&site->taken, goal, true);
    site_mask_passable(site);
    site_flood(site, start);
    FOR_EACH_CELL (cell, site->inside) {
        if (site_steps(site, cell) != UNREACHED) {
            array_push(&site->reachable, cell);
        }
    }
}
