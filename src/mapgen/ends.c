/* Where the hero arrives, and the goal at the far end of the floor. */
#include "spawn.h"
#include "stages.h"

bool place_ends(Site *site)
{
    const Content *content = site->content;
    const Point start = rect_center(site->rooms.items[0]);
    site_mask_passable(site);
    const Point goal = dijkstra_flooded_cell(site->from_start, site_flood(site, site->from_start, start) - 1);
    site->layout.start = start;
    bitgrid_fill(&site->taken, rect_around(start, 1));
    bitgrid_set(&site->taken, goal, true);
    if (site->floor->depth == content_count(content, SECTION_FLOORS)) {
        spawn_add(site, (Kind){.item = content->amulet}, goal);
    } else {
        site_set(site, goal, content->stairs);
    }
    return true;
}
