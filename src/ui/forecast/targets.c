#include "forecast/targets.h"

/* The body's nearest cell that the item can be aimed at, if any can. */
static bool find_target(const View *view, const ItemDef *aimed, const Body *body, Point *target)
{
    const Point hero = view->hero.body.at;
    const Cells cells = body_cells(body);
    bool found = false;
    for (int i = 0; i < cells.count; i++) {
        const Point cell = cells.items[i];
        const bool is_nearer =
            !found || point_distance_squared(hero, cell) < point_distance_squared(hero, *target);
        if (is_nearer && (aimed == NULL || view_aim_refusal(view, aimed, cell) == REFUSAL_NONE)) {
            *target = cell;
            found = true;
        }
    }
    return found;
}

/* Never a friend or the mount, and only a giant with what does nothing but get on or under one. */
static bool is_worth_aiming_at(const View *view, const ItemDef *aimed, const CreatureView *creature)
{
    const Effect *effect = &aimed->use.effect;
    const bool is_for_giants =
        effect->count == 1 && (effect_has(effect, STEP_MOUNT) || effect_has(effect, STEP_DIVE));
    return !creature->is_ally && creature->id != view->mount &&
           (!is_for_giants || body_is_large(&creature->body));
}

Points targets_list(const View *view, const ItemDef *aimed)
{
    Points targets = {0};
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        Point target = {0};
        if ((aimed == NULL || is_worth_aiming_at(view, aimed, creature)) &&
            find_target(view, aimed, &creature->body, &target)) {
            array_push(&targets, target);
        }
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        Point target = {0};
        const bool is_wanted =
            aimed == NULL || (aimed->nerve == 0 && !creature_has(prop->def, TRAIT_OVERHEAD));
        if (is_wanted && view_sees(view, prop->body.at) && view_body_at(view, prop->body.at) != &view->hero &&
            find_target(view, aimed, &prop->body, &target)) {
            array_push(&targets, target);
        }
    }
    FOR_EACH (const ItemView, item, &view->items) {
        if (aimed == NULL && view_sees(view, item->at) && view_body_at(view, item->at) == NULL) {
            array_push(&targets, item->at);
        }
    }
    FOR_EACH (const Stair, stair, &view->stairs) {
        if (aimed == NULL && view_body_at(view, stair->at) == NULL) {
            array_push(&targets, stair->at);
        }
    }
    return targets;
}
