/* The chain is laid from the arena back to the start, since the largest room is the hardest to find a place
 * for. It grows on open ground, and the map is cut to fit it afterwards. */
#include "arrange.h"

#include "links.h"

enum {
    /* Round the chambers: a wall that can hold a torch, and the border. */
    RIM = 2,
    TRIES_AT_SIZE = 60,
    /* Each of these allows a map one cell wider and higher than the one before; the last, of any size. */
    TRIES_LARGER = 30,
    TRIES_FOR_A_CHAMBER = 160,
    TRIES_FOR_A_SHORTCUT = 12,
    START_SIDE = 3,
    /* A start that is too near the first foes is drawn out by a cell after this many tries. */
    TRIES_FOR_A_START_LENGTH = 32,
    SHORTCUT_SPACING = 3,
    LONGEST_CROSSING = 6,
};

typedef struct Arranger {
    Chain *chain;
    const Content *content;
    Rng *rng;
    Point largest; /* the width and height of the map */
    bool is_lenient;
} Arranger;

static Rect rect_holding(Rect a, Rect b)
{
    const int x = int_min(a.x, b.x);
    const int y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

static void shift(Rect *rect, Point by)
{
    rect->x += by.x;
    rect->y += by.y;
}

/* Somewhere along that side of the anchor, a link's length away. */
static void move_beside(Chamber *chamber, Rect anchor, Direction side, Rng *rng)
{
    const Rect area = chamber_area(chamber);
    const int gap = rng_between(rng, 1, LONGEST_LINK);
    Point at;
    if (side == EAST || side == WEST) {
        at.x = side == EAST ? anchor.x + anchor.width + gap : anchor.x - gap - area.width;
        at.y = rng_between(rng, anchor.y - area.height + 1, anchor.y + anchor.height - 1);
    } else {
        at.x = rng_between(rng, anchor.x - area.width + 1, anchor.x + anchor.width - 1);
        at.y = side == SOUTH ? anchor.y + anchor.height + gap : anchor.y - gap - area.height;
    }
    shift(&chamber->placement.area, point_sub(at, (Point){area.x, area.y}));
}

static bool has_room(const Arranger *arranger, const Chamber *chamber)
{
    const Chain *chain = arranger->chain;
    const Rect bounds = rect_holding(chain->bounds, rect_grow(chamber_area(chamber), RIM));
    const Rect walled = rect_grow(chamber_area(chamber), 1);
    bool is_free = bounds.width <= arranger->largest.x && bounds.height <= arranger->largest.y;
    FOR_EACH (const Chamber, other, &chain->chambers) {
        is_free = is_free && !(other->is_laid && rects_meet(walled, chamber_area(other)));
    }
    FOR_EACH (const Link, link, &chain->links) {
        is_free = is_free && !rects_meet(walled, link->cells);
    }
    return is_free;
}

static bool lay_if_linked(Arranger *arranger, Chamber *chamber, LinkRequest request)
{
    Chain *chain = arranger->chain;
    if (!has_room(arranger, chamber) || !chain_add_link(chain, request, arranger->rng)) {
        return false;
    }
    chamber->is_laid = true;
    chain->bounds = rect_holding(chain->bounds, rect_grow(chamber_area(chamber), RIM));
    return true;
}

static Direction draw_side(Sides sides, Rng *rng)
{
    Direction side;
    do {
        side = (Direction)rng_below(rng, STRAIGHT_DIRECTIONS);
    } while (!sides_include(sides, side));
    return side;
}

/* The way in is far enough from the way on that nobody passes by a corner of the room. */
static LinkRequest way_into(const Arranger *arranger, int to)
{
    const Rect area = chamber_area(&arranger->chain->chambers.items[to]);
    const int crossing = int_min(LONGEST_CROSSING, int_max(area.width, area.height) / 2);
    return (LinkRequest){to - 1, to, arranger->is_lenient ? 1 : crossing, .is_hidden = !arranger->is_lenient};
}

static bool lay_encounter(Arranger *arranger, int index)
{
    Chamber *chamber = &arranger->chain->chambers.items[index];
    const Chamber *next = chamber + 1;
    for (int i = 0; i < TRIES_FOR_A_CHAMBER; i++) {
        chamber_pose(chamber, arranger->rng);
        move_beside(chamber, chamber_area(next), draw_side(chamber_entry(next), arranger->rng),
                    arranger->rng);
        if (lay_if_linked(arranger, chamber, way_into(arranger, index + 1))) {
            return true;
        }
    }
    return false;
}

static bool is_start_safe(const Arranger *arranger)
{
    FOR_EACH (const Chamber, chamber, &arranger->chain->chambers) {
        if (chamber->is_laid && chamber_threatens(chamber, arranger->content, arranger->chain->start)) {
            return false;
        }
    }
    return true;
}

/* The hero arrives at the end that is farther from the first room. */
static bool lay_start(Arranger *arranger)
{
    Chamber *start = &arranger->chain->chambers.items[0];
    const Chamber *first = start + 1;
    Rect *area = &start->placement.area;
    for (int i = 0; i < TRIES_FOR_A_CHAMBER; i++) {
        const Direction side = draw_side(chamber_entry(first), arranger->rng);
        const int length = START_SIDE + (arranger->is_lenient ? i / 4 : i / TRIES_FOR_A_START_LENGTH);
        *area = side == EAST || side == WEST ? (Rect){0, 0, length, START_SIDE}
                                             : (Rect){0, 0, START_SIDE, length};
        move_beside(start, chamber_area(first), side, arranger->rng);
        arranger->chain->start = side == EAST || side == SOUTH
                                     ? (Point){area->x + area->width - 2, area->y + area->height - 2}
                                     : (Point){area->x + 1, area->y + 1};
        if (is_start_safe(arranger) && lay_if_linked(arranger, start, way_into(arranger, 1))) {
            return true;
        }
    }
    return false;
}

/* Never against the arena, where it would lie beyond the goal. */
static bool lay_side_room(Arranger *arranger, int index)
{
    Chain *chain = arranger->chain;
    Chamber *chamber = &chain->chambers.items[index];
    for (int i = 0; i < 2 * TRIES_FOR_A_CHAMBER; i++) {
        const int host = rng_between(arranger->rng, int_min(1, chain->arena - 1), chain->arena - 1);
        /* A vault may be drawn with its giant by the door. */
        const LinkRequest request = {host, index, 1, .is_hidden = i < TRIES_FOR_A_CHAMBER};
        chamber_pose(chamber, arranger->rng);
        move_beside(chamber, chamber_area(&chain->chambers.items[host]), draw_side(SIDES_ALL, arranger->rng),
                    arranger->rng);
        if (!chamber_threatens(chamber, arranger->content, chain->start) &&
            lay_if_linked(arranger, chamber, request)) {
            return true;
        }
    }
    return false;
}

static bool lay_all(Arranger *arranger, bool may_omit)
{
    Chain *chain = arranger->chain;
    chain->links.count = 0;
    FOR_EACH (Chamber, chamber, &chain->chambers) {
        chamber->is_laid = false;
    }
    Chamber *arena = &chain->chambers.items[chain->arena];
    chamber_pose(arena, arranger->rng);
    arena->is_laid = true;
    chain->bounds = rect_grow(chamber_area(arena), RIM);
    bool is_whole = true;
    for (int i = chain->arena - 1; i > 0 && is_whole; i--) {
        is_whole = lay_encounter(arranger, i);
    }
    is_whole = is_whole && lay_start(arranger);
    for (int i = chain->arena + 1; i < chain->chambers.count && is_whole; i++) {
        is_whole = lay_side_room(arranger, i) || may_omit;
    }
    return is_whole;
}

/* Between encounters that happen to lie side by side. The start and the arena keep their one way. */
static void add_second_links(Chain *chain, int most, bool is_crack, Rng *rng)
{
    for (int tries = most * TRIES_FOR_A_SHORTCUT; tries > 0 && most > 0 && chain->arena > 2; tries--) {
        const int to = rng_between(rng, 2, chain->arena - 1);
        const int from = rng_between(rng, 1, to - 1);
        most -= chain_add_link(chain, (LinkRequest){from, to, SHORTCUT_SPACING, .is_hidden = true, is_crack},
                               rng);
    }
}

static void move_to_origin(Chain *chain)
{
    const Point by = {-chain->bounds.x, -chain->bounds.y};
    FOR_EACH (Chamber, chamber, &chain->chambers) {
        shift(&chamber->placement.area, by);
    }
    FOR_EACH (Link, link, &chain->links) {
        shift(&link->cells, by);
    }
    chain->start = point_add(chain->start, by);
    shift(&chain->bounds, by);
}

bool chain_arrange(Chain *chain, const Content *content, const FloorDef *floor, bool is_lenient, Rng *rng)
{
    for (int slack = 1 - TRIES_AT_SIZE; slack <= TRIES_LARGER; slack++) {
        const int growth = slack == TRIES_LARGER ? FLOOR_MAX_SIDE : int_max(0, slack);
        const Point largest = {int_min(FLOOR_MAX_SIDE, floor->width + growth),
                               int_min(FLOOR_MAX_SIDE, floor->height + growth)};
        Arranger arranger = {chain, content, rng, largest, is_lenient};
        if (lay_all(&arranger, is_lenient && slack == TRIES_LARGER)) {
            add_second_links(chain, floor->loops, false, rng);
            add_second_links(chain, floor->cracks, true, rng);
            move_to_origin(chain);
            return true;
        }
    }
    return false;
}
