#include "map/clutter.h"

enum {
    RINGS = 4,
    /* So that a label strays from its subject to spare a body, but not to spare one corner of a mark. */
    WORTH_A_RING = 5,
};

static void add_body(Clutter *clutter, const Camera *camera, const Body *body, Worth worth)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        array_push(clutter, (Sight){camera_cell_rect(camera, *cell), worth});
    }
}

void clutter_add_view(Clutter *clutter, const View *view, const Camera *camera)
{
    const Rect in_reach = rect_grow(body_bounds(&view->hero.body), 1);
    array_push(clutter, (Sight){camera_rect(camera, in_reach), WORTH_GROUND});
    add_body(clutter, camera, &view->hero.body, WORTH_WRITING);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        add_body(clutter, camera, &creature->body, WORTH_BODY);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        add_body(clutter, camera, &prop->body, WORTH_GHOST);
    }
    FOR_EACH (const ItemView, item, &view->items) {
        array_push(clutter, (Sight){camera_cell_rect(camera, item->at), WORTH_MARK});
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            const Worth worth = rect_contains(in_reach, walk.cell) ? WORTH_GHOST : WORTH_MARK;
            array_push(clutter, (Sight){camera_cell_rect(camera, walk.cell), worth});
        }
    }
}

int64_t clutter_cost(const Clutter *clutter, Rect area)
{
    int64_t cost = 0;
    FOR_EACH (const Sight, sight, clutter) {
        if (rects_meet(sight->area, area)) {
            const Rect hidden = rect_intersection(sight->area, area);
            cost += (int64_t)hidden.width * hidden.height * sight->worth;
        }
    }
    return cost;
}

static Point nearest_in(Rect area, Point to)
{
    return (Point){int_clamp(to.x, area.x, area.x + area.width),
                   int_clamp(to.y, area.y, area.y + area.height)};
}

Leader leader_between(Rect box, Rect anchor)
{
    const Point to = nearest_in(anchor, rect_center(box));
    return (Leader){nearest_in(rect_grow(box, -box.height / 3), to), to};
}

/* A square about the middle of the leader; empty where the box touches its subject. */
static Rect leader_room(Rect box, Rect anchor)
{
    const Leader leader = leader_between(box, anchor);
    const Rect middle = {(leader.from.x + leader.to.x) / 2, (leader.from.y + leader.to.y) / 2, 0, 0};
    return rect_grow(middle, point_distance(leader.from, leader.to) > box.height ? box.height * 2 / 3 : 0);
}

/* Along one axis: before the anchor, centred on it or after it. */
static int beside(int start, int length, int size, int side)
{
    return start + (length - size) / 2 + side * (length + size + 1) / 2;
}

Rect clutter_place(Clutter *clutter, Rect bounds, Rect anchor, Extent size)
{
    static const Direction BEST_FIRST[ALL_DIRECTIONS] = {NORTH,      SOUTH,      EAST,       WEST,
                                                         NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST};
    Rect best = {0};
    int64_t least = INT64_MAX;
    for (int i = 0; i < RINGS * ALL_DIRECTIONS; i++) {
        const Rect ring = rect_grow(anchor, size.height / 8 + i / ALL_DIRECTIONS * size.height);
        const Point side = point_step((Point){0}, BEST_FIRST[i % ALL_DIRECTIONS]);
        Rect box = {beside(ring.x, ring.width, size.width, side.x),
                    beside(ring.y, ring.height, size.height, side.y), size.width, size.height};
        box.x = int_max(bounds.x, int_min(box.x, bounds.x + bounds.width - box.width));
        box.y = int_max(bounds.y, int_min(box.y, bounds.y + bounds.height - box.height));
        const int64_t straying = (int64_t)size.width * size.height * i * WORTH_A_RING / ALL_DIRECTIONS;
        const int64_t cost =
            clutter_cost(clutter, box) + clutter_cost(clutter, leader_room(box, anchor)) + straying;
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    array_push(clutter, (Sight){rect_grow(best, size.height / 8), WORTH_WRITING});
    array_push(clutter, (Sight){leader_room(best, anchor), WORTH_BODY});
    return best;
}
