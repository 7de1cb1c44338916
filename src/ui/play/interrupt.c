#include "play/interrupt.h"

#include "underfoot/game/travel.h"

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
        bool is_known = creature->is_ally;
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
                              travel_threat(view, view->hero.body.at) != NULL;
    interrupt->items = view->items.count;
    interrupt->health = view->hero.health;
    interrupt->is_raised = interrupt->is_raised || is_new || is_dangerous;
    return interrupt->is_raised;
}

bool step_is_harmless(const View *view, Direction direction)
{
    const CreatureView *hero = &view->hero;
    const Point to = point_step(hero->body.at, direction);
    for (ShapeWalk walk = shape_walk(hero->body.size.shape, to); shape_next(&walk);) {
        const CreatureView *body = view_body_at(view, walk.cell);
        if ((body != NULL && body != hero && !body->is_ally) ||
            (view->knows_goal && point_equal(walk.cell, view->goal))) {
            return false;
        }
    }
    const bool sinks =
        !view->is_swimming && terrain_swamps(view->terrain, hero->mover, hero->body.size.shape, to);
    const bool enters_reach = travel_threat(view, to) != NULL && travel_threat(view, hero->body.at) == NULL;
    return !sinks && !is_marked(view, to) && !enters_reach &&
           terrain_burning(view->terrain, hero->mover, hero->body.size.shape, to) == NULL;
}
