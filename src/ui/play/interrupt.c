#include "play/interrupt.h"

enum {
    CLOSE = 3
};

void interrupt_start(Interrupt *interrupt, const View *view)
{
    interrupt->creatures.count = 0;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        array_push(&interrupt->creatures, creature->id);
    }
    interrupt->health = view->hero.health;
    interrupt->size = view->hero.body.size;
    interrupt->depth = view->depth;
    interrupt->items = view->items.count;
    interrupt->knows_goal = view->knows_goal;
    interrupt->is_raised = false;
    interrupt->news = NULL;
}

static const Label *find_stranger(const Interrupt *interrupt, const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        bool is_known = false;
        for (int i = 0; i < interrupt->creatures.count && !is_known; i++) {
            is_known = interrupt->creatures.items[i] == creature->id;
        }
        if (!is_known) {
            return &creature->def->label;
        }
    }
    return NULL;
}

/* The farthest in sight, which is what has just come into it. */
static const Label *find_new_item(const View *view)
{
    const Label *label = NULL;
    int farthest = -1;
    FOR_EACH (const ItemView, item, &view->items) {
        const int distance = point_distance_squared(item->at, view->hero.body.at);
        if (view_sees(view, item->at) && distance > farthest) {
            farthest = distance;
            label = &item->def->label;
        }
    }
    return label;
}

static const Label *find_news(const Interrupt *interrupt, const View *view)
{
    const Label *stranger = find_stranger(interrupt, view);
    if (stranger != NULL || view->depth != interrupt->depth) {
        return stranger;
    }
    if (view->items.count > interrupt->items) {
        return find_new_item(view);
    }
    return view->knows_goal != interrupt->knows_goal ? &terrain_at(view->terrain, view->goal)->label : NULL;
}

static bool is_marked(const View *view, Point at)
{
    FOR_EACH (const MarkView, mark, &view->marks) {
        if (area_touches(&mark->cells, view->hero.body.size.shape, at)) {
            return true;
        }
    }
    return false;
}

bool interrupt_check(Interrupt *interrupt, const View *view)
{
    interrupt->news = find_news(interrupt, view);
    const bool is_new = view->depth != interrupt->depth || interrupt->news != NULL ||
                        !size_equal(view->hero.body.size, interrupt->size);
    const bool is_dangerous = view->hero.health < interrupt->health || is_marked(view, view->hero.body.at) ||
                              view_close_threat(view) != NULL;
    interrupt->items = view->items.count;
    interrupt->health = view->hero.health;
    interrupt->is_raised = interrupt->is_raised || is_new || is_dangerous;
    return interrupt->is_raised;
}

/* What cannot leave the water, and has no limbs to reach out with, threatens only the shore. */
static bool is_stranded(const View *view, const CreatureView *creature)
{
    bool is_on_shore = false;
    FOR_EACH_CELL (cell, rect_grow(body_bounds(&view->hero.body), 1)) {
        is_on_shore |= terrain_at(view->terrain, cell)->ground == GROUND_WATER;
    }
    return creature->mover.gait == GAIT_SWIM && !creature->mover.is_long && !is_on_shore;
}

const CreatureView *view_close_threat(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        const bool is_hostile = creature->intent == INTENT_HUNTING || creature->intent == INTENT_WINDING_UP;
        if (is_hostile && body_distance(&creature->body, &view->hero.body) <= CLOSE &&
            !is_stranded(view, creature)) {
            return creature;
        }
    }
    return NULL;
}

bool step_is_harmless(const View *view, Direction direction)
{
    const CreatureView *hero = &view->hero;
    const Point to = point_step(hero->body.at, direction);
    for (ShapeWalk walk = shape_walk(hero->body.size.shape, to); shape_next(&walk);) {
        const CreatureView *body = view_body_at(view, walk.cell);
        if ((body != NULL && body != hero) || (view->knows_goal && point_equal(walk.cell, view->goal))) {
            return false;
        }
    }
    const bool sinks =
        !view->is_swimming && terrain_swamps(view->terrain, hero->mover, hero->body.size.shape, to);
    return !sinks && !is_marked(view, to) &&
           terrain_burning(view->terrain, hero->mover, hero->body.size.shape, to) == NULL;
}
