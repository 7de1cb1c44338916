/* The chain is laid from the arena back to the start, since the largest room is the hardest to find a place
 * for. It grows on open ground, and the map is cut to fit it afterwards. */
#include "arrange.h"

#include "links.h"

enum {
    /* Round the chambers: a wall that can hold a torch, and the border. */
    RIM = 2,
    TRIES_AT_SIZE = 12,
    TRIES_LARGER = 12,
    TRIES_FOR_A_CHAMBER = 80,
    TRIES_FOR_A_SHORTCUT = 12,
    MOST_SETBACKS = 6,
    START_SIDE = 3,
    /* A start that is too near the first foes is drawn out by a cell after this many tries. */
    TRIES_FOR_A_START_LENGTH = 16,
    SHORTCUT_SPACING = 3,
    LONGEST_CROSSING = 5,
};

typedef struct Arranger {
    Chain *chain;
    const Content *content;
    Rng *rng;
    Point largest; /* the width and height of the map */
    bool is_lenient;
    bool spares_arena;
} Arranger;

static void shift(Rect *rect, Point by)
{
    rect->x += by.x;
    rect->y += by.y;
}

/* Where a length may start so as to lie along both spans, wholly within the second if it can. */
static int draw_along(Range anchor, Range free, int length, Rng *rng)
{
    const int low = int_max(anchor.low - length + 1, free.low);
    return rng_between(rng, low, int_max(low, int_min(anchor.high, free.high - length + 1)));
}

/* Somewhere along that side of the anchor, a link's length away. */
static void move_beside(const Arranger *arranger, Chamber *chamber, Rect anchor, Direction side)
{
    const Rect area = chamber_area(chamber);
    const Rect laid = rect_grow(arranger->chain->bounds, -RIM);
    const Point spare = {arranger->largest.x - arranger->chain->bounds.width,
                         arranger->largest.y - arranger->chain->bounds.height};
    const int gap = rng_between(arranger->rng, 1, LONGEST_LINK);
    Point at;
    if (side == EAST || side == WEST) {
        at.x = side == EAST ? anchor.x + anchor.width + gap : anchor.x - gap - area.width;
        at.y = draw_along((Range){anchor.y, anchor.y + anchor.height - 1},
                          (Range){laid.y - spare.y, laid.y + laid.height - 1 + spare.y}, area.height,
                          arranger->rng);
    } else {
        at.x = draw_along((Range){anchor.x, anchor.x + anchor.width - 1},
                          (Range){laid.x - spare.x, laid.x + laid.width - 1 + spare.x}, area.width,
                          arranger->rng);
        at.y = side == SOUTH ? anchor.y + anchor.height + gap : anchor.y - gap - area.height;
    }
    shift(&chamber->placement.area, point_sub(at, (Point){area.x, area.y}));
}

static bool has_room(const Arranger *arranger, const Chamber *chamber)
{
    const Chain *chain = arranger->chain;
    const Rect bounds = rect_union(chain->bounds, rect_grow(chamber_area(chamber), RIM));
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
    chain->bounds = rect_union(chain->bounds, rect_grow(chamber_area(chamber), RIM));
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
        move_beside(arranger, chamber, chamber_area(next), draw_side(chamber_entry(next), arranger->rng));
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
        move_beside(arranger, start, chamber_area(first), side);
        arranger->chain->start = side == EAST || side == SOUTH
                                     ? (Point){area->x + area->width - 2, area->y + area->height - 2}
                                     : (Point){area->x + 1, area->y + 1};
        if (is_start_safe(arranger) && lay_if_linked(arranger, start, way_into(arranger, 1))) {
            return true;
        }
    }
    return false;
}

static bool is_near_way_in(const Chain *chain, const Chamber *chamber)
{
    const Rect arena = chamber_area(&chain->chambers.items[chain->arena]);
    const Point way_in = rect_center(chain->links.items[0].cells);
    return point_distance(rect_center(chamber_area(chamber)), way_in) <=
           int_max(arena.width, arena.height) * 2 / 3;
}

/* Against the arena if it can be, so that nobody walks back for it, and there near the way in, or it would
 * lie beyond the goal. */
static bool lay_side_room(Arranger *arranger, int index)
{
    Chain *chain = arranger->chain;
    Chamber *chamber = &chain->chambers.items[index];
    for (int i = 0; i < 2 * TRIES_FOR_A_CHAMBER; i++) {
        const int last = chain->arena - 1;
        const int host =
            !arranger->spares_arena ? chain->arena : rng_between(arranger->rng, int_min(1, last), last);
        /* A vault may be drawn with its giant by the door. */
        const LinkRequest request = {host, index, 1, .is_hidden = i < TRIES_FOR_A_CHAMBER};
        chamber_pose(chamber, arranger->rng);
        move_beside(arranger, chamber, chamber_area(&chain->chambers.items[host]),
                    draw_side(SIDES_ALL, arranger->rng));
        if ((host != chain->arena || is_near_way_in(chain, chamber)) &&
            !chamber_threatens(chamber, arranger->content, chain->start) &&
            lay_if_linked(arranger, chamber, request)) {
            return true;
        }
    }
    return false;
}

/* The order of laying: from the arena back to the start, and then the side rooms. */
static int chamber_at_step(const Chain *chain, int step)
{
    return step <= chain->arena ? chain->arena - step : step;
}

/* Takes up all but the first so many chambers that were laid, each of which added a link but the arena. */
static void take_back(Chain *chain, int kept)
{
    chain->links.count = kept - 1;
    chain->bounds = rect_grow(chamber_area(&chain->chambers.items[chain->arena]), RIM);
    for (int step = 0; step < chain->chambers.count; step++) {
        Chamber *chamber = &chain->chambers.items[chamber_at_step(chain, step)];
        chamber->is_laid = step < kept;
        if (chamber->is_laid) {
            chain->bounds = rect_union(chain->bounds, rect_grow(chamber_area(chamber), RIM));
        }
    }
}

static bool lay_chamber(Arranger *arranger, int index)
{
    if (index == 0) {
        return lay_start(arranger);
    }
    return index < arranger->chain->arena ? lay_encounter(arranger, index) : lay_side_room(arranger, index);
}

/* Where a chamber finds no place, the one or two before it are laid anew, a few times. */
static bool lay_all(Arranger *arranger, bool may_omit)
{
    Chain *chain = arranger->chain;
    chamber_pose(&chain->chambers.items[chain->arena], arranger->rng);
    take_back(chain, 1);
    int setbacks = 0;
    for (int step = 1; step < chain->chambers.count;) {
        if (lay_chamber(arranger, chamber_at_step(chain, step)) || (may_omit && step > chain->arena)) {
            step++;
        } else if (setbacks++ < MOST_SETBACKS) {
            step = int_max(1, step - rng_between(arranger->rng, 1, 2));
            take_back(chain, step);
        } else {
            return false;
        }
    }
    return true;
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

bool chain_arrange(Chain *chain, const Content *content, const FloorDef *floor, Leeway leeway, Rng *rng)
{
    for (int i = 1 - TRIES_AT_SIZE; i <= TRIES_LARGER; i++) {
        const int growth = (int_max(0, i) * leeway.growth + TRIES_LARGER - 1) / TRIES_LARGER;
        const Point largest = {int_min(FLOOR_MAX_SIDE, floor->width + growth),
                               int_min(FLOOR_MAX_SIDE, floor->height + growth)};
        Arranger arranger = {chain, content, rng, largest, leeway.is_lenient, leeway.spares_arena};
        if (lay_all(&arranger, leeway.is_lenient && i == TRIES_LARGER)) {
            add_second_links(chain, floor->loops, false, rng);
            add_second_links(chain, floor->cracks, true, rng);
            move_to_origin(chain);
            return true;
        }
    }
    return false;
}
