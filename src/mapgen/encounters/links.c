#include "links.h"

/* All the wall that lies straight between two areas. It is empty if there is none, or it is too thick. */
static Link wall_between(Rect from, Rect to)
{
    const Rect shared = rect_intersection(from, to);
    const int left = int_min(from.x + from.width, to.x + to.width);
    const int top = int_min(from.y + from.height, to.y + to.height);
    if (shared.height > 0 && shared.x - left <= LONGEST_LINK) {
        return (Link){.heading = from.x < to.x ? EAST : WEST,
                      .cells = {left, shared.y, shared.x - left, shared.height}};
    }
    if (shared.width > 0 && shared.y - top <= LONGEST_LINK) {
        return (Link){.heading = from.y < to.y ? SOUTH : NORTH,
                      .cells = {shared.x, top, shared.width, shared.y - top}};
    }
    return (Link){0};
}

static bool suits_sides(const Chain *chain, const Link *link)
{
    const Chamber *to = &chain->chambers.items[link->to];
    /* The way on must leave a side for the way in. */
    return sides_include(chamber_entry(to), direction_opposite(link->heading)) &&
           (to->role == CHAMBER_SIDE ||
            chamber_entry(&chain->chambers.items[link->from]) != 1U << link->heading);
}

static bool has_doorsteps(const Chain *chain, const Link *link, bool is_hidden)
{
    const Chamber *from = &chain->chambers.items[link->from];
    const Chamber *to = &chain->chambers.items[link->to];
    const Rect whole = link_with_doorsteps(link);
    FOR_EACH_CELL (cell, whole) {
        if (rect_contains(chamber_area(from), cell) &&
            (!chamber_has_doorstep(from, cell) || (is_hidden && chamber_overlooks(to, cell)))) {
            return false;
        }
        if (rect_contains(chamber_area(to), cell) && !chamber_has_doorstep(to, cell)) {
            return false;
        }
    }
    return true;
}

static bool keeps_apart(const Chain *chain, const Link *link, int spacing)
{
    for (int i = 0; i < chain->chambers.count; i++) {
        const Chamber *other = &chain->chambers.items[i];
        if (other->is_laid && i != link->from && i != link->to &&
            rects_meet(rect_grow(link->cells, 1), chamber_area(other))) {
            return false;
        }
    }
    FOR_EACH (const Link, other, &chain->links) {
        const bool shares_room = other->from == link->to || other->to == link->to;
        if (rects_meet(rect_grow(link->cells, shares_room ? spacing : 1), other->cells)) {
            return false;
        }
    }
    return true;
}

bool chain_add_link(Chain *chain, LinkRequest request, Rng *rng)
{
    const Chamber *to = &chain->chambers.items[request.to];
    Link link = wall_between(chamber_area(&chain->chambers.items[request.from]), chamber_area(to));
    link.from = request.from;
    link.to = request.to;
    link.is_crack = request.is_crack;
    const Rect wall = link.cells;
    if (rect_area(wall) <= 0 || !suits_sides(chain, &link)) {
        return false;
    }
    const bool runs_across = link.heading == EAST || link.heading == WEST;
    const int widest =
        request.from == chain->arena || request.is_crack ? 1 : chamber_safe_width(to, WIDEST_LINK);
    const int width = rng_between(rng, 1, widest);
    const int places = (runs_across ? wall.height : wall.width) - width + 1;
    const int first = places > 0 ? rng_below(rng, places) : 0;
    for (int i = 0; i < places; i++) {
        const int offset = (first + i) % places;
        link.cells = runs_across ? (Rect){wall.x, wall.y + offset, wall.width, width}
                                 : (Rect){wall.x + offset, wall.y, width, wall.height};
        if (has_doorsteps(chain, &link, request.is_hidden) && keeps_apart(chain, &link, request.spacing)) {
            array_push(&chain->links, link);
            return true;
        }
    }
    return false;
}
