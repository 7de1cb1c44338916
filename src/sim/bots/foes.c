#include "bots/foes.h"

enum {
    PATIENCE = 25,
    PATIENCE_WITH_BEASTS = 120,
};

static Foe *foe_of(Foes *foes, int id)
{
    FOR_EACH (Foe, foe, foes) {
        if (foe->id == id) {
            return foe;
        }
    }
    array_push(foes, (Foe){.id = id, .least_health = INT32_MAX});
    return &foes->items[foes->count - 1];
}

static bool note(Foe *foe, const CreatureView *creature)
{
    const bool has_prize = creature->is_great_beast || creature->is_guardian;
    const Body core = body_core(creature->body);
    const Point weak = creature->weak_cell;
    foe->cells = creature->is_armored ? (Rect){weak.x, weak.y, 1, 1} : body_bounds(&core);
    foe->is_seen = true;
    foe->is_quarry = !creature->is_ally && (has_prize || is_alert(creature));
    const bool has_calmed = creature->wrath_turns < foe->wrath_turns;
    foe->wrath_turns = creature->wrath_turns;
    if (creature->health >= foe->least_health && !has_calmed) {
        return false;
    }
    const bool was_met = foe->least_health != INT32_MAX;
    foe->least_health = int_min(foe->least_health, creature->health);
    foe->patience = has_prize ? PATIENCE_WITH_BEASTS : PATIENCE;
    return was_met;
}

bool foes_observe(Foes *foes, const View *view)
{
    FOR_EACH (Foe, foe, foes) {
        foe->is_quarry &= !view_sees(view, rect_center(foe->cells));
        foe->is_seen = false;
    }
    bool is_worn_down = false;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        is_worn_down |= note(foe_of(foes, creature->id), creature);
    }
    return is_worn_down;
}
