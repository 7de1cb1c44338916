#include "play/vigil.h"

enum {
    CLOSE = 3
};

void vigil_start(Vigil *vigil, const View *view)
{
    vigil->creatures.count = 0;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        array_push(&vigil->creatures, creature->id);
    }
    vigil->health = view->hero.health;
    vigil->size = view->hero.body.size;
    vigil->depth = view->depth;
    vigil->items = view->items.count;
    vigil->knows_goal = view->knows_goal;
    vigil->is_alarmed = false;
    vigil->news = NULL;
}

static const Label *find_stranger(const Vigil *vigil, const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        bool is_known = false;
        for (int i = 0; i < vigil->creatures.count && !is_known; i++) {
            is_known = vigil->creatures.items[i] == creature->id;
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

static const Label *find_news(const Vigil *vigil, const View *view)
{
    const Label *stranger = find_stranger(vigil, view);
    if (stranger != NULL || view->depth != vigil->depth) {
        return stranger;
    }
    if (view->items.count > vigil->items) {
        return find_new_item(view);
    }
    return view->knows_goal != vigil->knows_goal ? &terrain_at(view->terrain, view->goal)->label : NULL;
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

bool vigil_is_alarmed(Vigil *vigil, const View *view)
{
    vigil->news = find_news(vigil, view);
    const bool is_new =
        view->depth != vigil->depth || vigil->news != NULL || !size_equal(view->hero.body.size, vigil->size);
    const bool is_dangerous = view->hero.health < vigil->health || is_marked(view, view->hero.body.at) ||
                              view_close_threat(view) != NULL;
    vigil->items = view->items.count;
    vigil->health = view->hero.health;
    vigil->is_alarmed = vigil->is_alarmed || is_new || is_dangerous;
    return vigil->is_alarmed;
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
