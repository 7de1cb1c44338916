#include "underfoot/game/event.h"

Likeness likeness_of(const CreatureView *creature)
{
    Likeness likeness = {.view = *creature};
    for (int i = 0; i < creature->body.limbs.count; i++) {
        likeness.limbs[i] = creature->body.limbs.items[i];
    }
    for (int i = 0; i < creature->statuses.count; i++) {
        likeness.statuses[i] = creature->statuses.items[i];
    }
    for (int i = 0; creature->wounds != NULL && i < creature->def->parts.count; i++) {
        likeness.wounds[i] = creature->wounds[i];
    }
    return likeness;
}

CreatureView likeness_view(const Likeness *likeness)
{
    CreatureView creature = likeness->view;
    creature.body.limbs.items = likeness->limbs;
    creature.statuses.items = likeness->statuses;
    creature.wounds = creature.wounds != NULL ? likeness->wounds : NULL;
    return creature;
}
