#include "map/clutter.h"

enum {
    RINGS = 5,
    /* So that a label strays from its subject to spare a prop, but not to spare one corner of a mark. */
    COST_OF_A_RING = 6,
    /* Of its height, by which a label keeps off its subject. */
    GAP_SHARE = 8,
    /* Cells. A label covers up to five. */
    SMALL_MARK = 11,
};

static void add_body(Clutter *clutter, const Camera *camera, const Body *body, SightKind kind)
{
    const Cells cells = body_cells(body);
    if (cells.count == rect_area(body_bounds(body))) {
        array_push(clutter, (Sight){camera_rect(camera, body_bounds(body)), kind});
        return;
    }
    FOR_EACH (const Point, cell, &cells) {
        array_push(clutter, (Sight){camera_cell_rect(camera, *cell), kind});
    }
}

/* A run of cells in a row at a time. Returns how many cells it has. */
static int add_mark(Clutter *clutter, const Camera *camera, const Area *cells, SightKind kind)
{
    int count = 0;
    for (AreaWalk walk = area_walk(cells); area_next(&walk); count++) {
        if (area_has(cells, point_step(walk.cell, WEST))) {
            clutter->items[clutter->count - 1].area.width += camera->cell.width;
        } else {
            array_push(clutter, (Sight){camera_cell_rect(camera, walk.cell), kind});
        }
    }
    return count;
}

void clutter_add_view(Clutter *clutter, const View *view, const Camera *camera)
{
    array_push(clutter,
               (Sight){camera_rect(camera, rect_grow(body_bounds(&view->hero.body), 1)), SIGHT_GROUND});
    add_body(clutter, camera, &view->hero.body, SIGHT_BODY);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        add_body(clutter, camera, &creature->body, SIGHT_BODY);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        add_body(clutter, camera, &prop->body, SIGHT_GHOST);
    }
    FOR_EACH (const ItemView, item, &view->items) {
        array_push(clutter, (Sight){camera_cell_rect(camera, item->at), SIGHT_LOOT});
    }
    FOR_EACH (const Stair, stair, &view->stairs) {
        array_push(clutter, (Sight){camera_cell_rect(camera, stair->at),
                                    view_sees(view, stair->at) ? SIGHT_BODY : SIGHT_LOOT});
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        if (add_mark(clutter, camera, &mark->cells, SIGHT_MARK) <= SMALL_MARK) {
            add_mark(clutter, camera, &mark->cells, SIGHT_SMALL_MARK);
        }
    }
}

int64_t clutter_cost(const Clutter *clutter, Rect area)
{
    static const int OF_A_PIXEL[] = {[SIGHT_GROUND] = 8, [SIGHT_MARK] = 8,       [SIGHT_GHOST] = 20,
                                     [SIGHT_LOOT] = 24,  [SIGHT_SMALL_MARK] = 8, [SIGHT_ASIDE] = 2,
                                     [SIGHT_PANEL] = 30, [SIGHT_WRITING] = 40,   [SIGHT_BODY] = 100};
    int64_t cost = 0;
    FOR_EACH (const Sight, sight, clutter) {
        cost += (int64_t)rect_area(rect_intersection(sight->area, area)) * OF_A_PIXEL[sight->kind];
    }
    return cost;
}

bool clutter_is_free(const Clutter *clutter, Rect area)
{
    FOR_EACH (const Sight, sight, clutter) {
        if (sight->kind >= SIGHT_SMALL_MARK && rects_meet(sight->area, area)) {
            return false;
        }
    }
    return true;
}

bool clutter_spares_loot(const Clutter *clutter, Rect area)
{
    return clutter_is_free(clutter, area) && !clutter_meets(clutter, area, SIGHT_LOOT);
}

bool clutter_meets(const Clutter *clutter, Rect area, SightKind kind)
{
    FOR_EACH (const Sight, sight, clutter) {
        if (sight->kind == kind && rects_meet(sight->area, area)) {
            return true;
        }
    }
    return false;
}

Point rect_nearest(Rect area, Point to)
{
    return (Point){int_clamp(to.x, area.x, area.x + area.width),
                   int_clamp(to.y, area.y, area.y + area.height)};
}

Leader leader_between(Rect box, Rect anchor)
{
    const Point to = rect_nearest(anchor, rect_center(box));
    return (Leader){rect_nearest(rect_grow(box, -box.height / 3), to), to};
}

/* A square about the middle of the leader; empty where the box touches its subject. */
static Rect leader_room(Rect box, Rect anchor)
{
    const Leader leader = leader_between(box, anchor);
    const Rect middle = {(leader.from.x + leader.to.x) / 2, (leader.from.y + leader.to.y) / 2, 0, 0};
    return rect_grow(middle, point_distance(leader.from, leader.to) > box.height ? box.height / 3 : 0);
}

/* Along one axis, by `side` from -2 to 2: before the anchor, flush with its far end, centred on it, flush
 * with its near end, or after it. */
static int beside(int start, int length, int size, int side)
{
    const int places[] = {start - size, start + length - size, start + (length - size) / 2, start,
                          start + length};
    return places[side + 2];
}

Rect place_around(Rect ring, Extent size, int index)
{
    static const Point BEST_FIRST[PLACES_AROUND] = {{0, -2}, {0, 2},  {2, 0},  {-2, 0},  {1, -2}, {-1, -2},
                                                    {1, 2},  {-1, 2}, {2, -2}, {-2, -2}, {2, 2},  {-2, 2}};
    const Point side = BEST_FIRST[index % PLACES_AROUND];
    return (Rect){beside(ring.x, ring.width, size.width, side.x),
                  beside(ring.y, ring.height, size.height, side.y), size.width, size.height};
}

bool clutter_place(Clutter *clutter, Rect bounds, Rect anchor, Rect *box)
{
    const int gap = box->height / GAP_SHARE;
    int64_t least = INT64_MAX;
    Rect place = *box;
    for (int i = 0; i < RINGS * PLACES_AROUND; i++) {
        const int64_t straying = (int64_t)rect_area(place) * i * COST_OF_A_RING / PLACES_AROUND;
        if (straying >= least) {
            break;
        }
        const Rect ring = rect_grow(anchor, gap + i / PLACES_AROUND * place.height);
        place = place_around(ring, (Extent){place.width, place.height}, i);
        place.x = int_max(bounds.x, int_min(place.x, bounds.x + bounds.width - place.width));
        place.y = int_max(bounds.y, int_min(place.y, bounds.y + bounds.height - place.height));
        if (clutter_is_free(clutter, place)) {
            const int64_t cost =
                clutter_cost(clutter, place) + clutter_cost(clutter, leader_room(place, anchor)) + straying;
            *box = cost < least ? place : *box;
            least = cost < least ? cost : least;
        }
    }
    if (least != INT64_MAX) {
        array_push(clutter, (Sight){*box, SIGHT_WRITING});
        array_push(clutter, (Sight){leader_room(*box, anchor), SIGHT_GHOST});
    }
    return least != INT64_MAX;
}
