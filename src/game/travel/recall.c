#include "travel/recall.h"

#include <limits.h>

enum {
    /* By then a wanderer has most likely moved on. Any other creature may wait for ever. */
    WANDERER_TURNS = 20
};

void recall_free(Recall *recall)
{
    array_free(&recall->sightings);
    array_free(&recall->homes);
    bitgrid_free(&recall->is_home);
    *recall = (Recall){0};
}

bool recall_is_of(const Recall *recall, const View *view)
{
    return recall->seed == view->seed && recall->depth == view->depth &&
           recall->is_home.width == view->terrain->width && recall->is_home.height == view->terrain->height;
}

static bool is_in_sight(const View *view, int id)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->id == id) {
            return true;
        }
    }
    return false;
}

static void note_creatures(Recall *recall, const View *view)
{
    int kept = 0;
    FOR_EACH (const SeenCell, old, &recall->sightings) {
        if (view->turn < old->until && !view_sees(view, old->cell) && !is_in_sight(view, old->creature)) {
            recall->sightings.items[kept++] = *old;
        }
    }
    recall->sightings.count = kept;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_ally) {
            continue;
        }
        const int until = creature->intent == INTENT_WANDERING ? view->turn + WANDERER_TURNS : INT_MAX;
        const Cells cells = body_cells(&creature->body);
        FOR_EACH (const Point, cell, &cells) {
            array_push(&recall->sightings, (SeenCell){creature->id, *cell, until});
        }
    }
}

Mover hero_own_mover(const View *view)
{
    Mover mover = view->hero.mover;
    mover.weight = creature_mover(view->hero.def, view->hero.def->size).weight;
    return mover;
}

static void note_home(Recall *recall, const View *view)
{
    const Body *hero = &view->hero.body;
    const Size own = view->hero.def->size;
    const bool is_first = recall->homes.count == 0 && terrain_bears(view->terrain, hero_own_mover(view),
                                                                    own.shape, hero->at) == FOOTING_FIRM;
    if ((is_first || size_equal(hero->size, own)) && !bitgrid_get(&recall->is_home, hero->at)) {
        bitgrid_set(&recall->is_home, hero->at, true);
        array_push(&recall->homes, hero->at);
    }
}

void recall_observe(Recall *recall, const View *view)
{
    if (!recall_is_of(recall, view)) {
        recall_free(recall);
        recall->seed = view->seed;
        recall->depth = view->depth;
        recall->is_home = bitgrid_create(view->terrain->width, view->terrain->height);
    }
    note_creatures(recall, view);
    note_home(recall, view);
}
