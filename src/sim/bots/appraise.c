#include "bots/appraise.h"

enum {
    /* Of one point of damage on each floor. */
    WORTH_OF_POINT = 30,
    WORTH_OF_SHARED_THEME = 80,
    /* A trigger is put at no more than this, in points a floor, since foes have only so much health. */
    MOST_POINTS = 30,
};

/* clang-format off */
/* Roughly how often each comes about on one floor. One that is not listed is taken to come once. */
static const int TIMES_A_FLOOR[WHEN_COUNT] = {
    [WHEN_DODGED] = 12, [WHEN_HIT] = 25,     [WHEN_HURT] = 2,       [WHEN_KILLED] = 8,
    [WHEN_BROKE] = 3,   [WHEN_MOVED] = 100,  [WHEN_CLIMBED] = 2,    [WHEN_TURN] = 30,
    [WHEN_PUSHED] = 5,  [WHEN_AIMED] = 25,   [WHEN_SKILL] = 4,      [WHEN_FOE_HURT] = 50,
    [WHEN_FOE_DIED] = 14, [WHEN_FOE_MAIMED] = 4, [WHEN_FOE_TOPPLED] = 2,
};

/* How often each holds, per cent. One that is not listed is taken to hold half of the time. */
static const int CHANCES[CONDITION_COUNT] = {
    [CONDITION_summoned] = 15, [CONDITION_wounded] = 10, [CONDITION_riding] = 15, [CONDITION_wet] = 3,
    [CONDITION_grown] = 4,     [CONDITION_afire] = 8,    [CONDITION_still] = 30,  [CONDITION_by_prop] = 10,
    [CONDITION_by_foe] = 12,   [CONDITION_by_ally] = 5,  [CONDITION_by_tool] = 5, [CONDITION_by_slam] = 3,
    [CONDITION_lingering] = 10,
};

/* In points of damage: for each of a step's amount, or else for the step. */
static const int STEP_POINTS[STEP_KIND_COUNT] = {
    [STEP_DAMAGE] = 1, [STEP_FORTIFY] = 12, [STEP_HEAL] = 8,  [STEP_STUN] = 2,   [STEP_TOPPLE] = 2,
    [STEP_HASTE] = 2,  [STEP_NERVE] = 1,    [STEP_HOLD] = 1,  [STEP_STATUS] = 3, [STEP_RAISE] = 5,
    [STEP_SUMMON] = 10, [STEP_TAME] = 8,    [STEP_PLACE] = 5, [STEP_GAIN] = 8,   [STEP_RESIZE] = 4,
    [STEP_GROW] = 4,
};
/* clang-format on */

static int points_of(const Effect *effect)
{
    int points = 0;
    FOR_EACH (const EffectStep, step, effect) {
        const int each = STEP_POINTS[step->kind];
        const int own = each > 0 ? each * int_clamp(abs(step->amount), 1, MOST_POINTS) : 1;
        points += own + own * (step->radius > 0) / 2;
    }
    return points;
}

static int worth_of_trigger(const ItemDef *item, const Trigger *trigger)
{
    /* In hundredths. */
    int times = 100 * int_max(1, TIMES_A_FLOOR[trigger->when]);
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const int chance = CHANCES[condition] > 0 ? CHANCES[condition] : 50;
        times = (trigger->all_of >> condition & 1U) != 0 ? times * chance / 100 : times;
        times = (trigger->none_of >> condition & 1U) != 0 ? times * (100 - chance) / 100 : times;
    }
    times = item->per_floor > 0 ? int_min(times, 100 * item->per_floor) : times;
    return WORTH_OF_POINT * int_min(times * points_of(&trigger->effect), 100 * MOST_POINTS) / 100;
}

static int worth_of_perks(const Perks *perks)
{
    return 10 * (80 * perks->damage + 12 * perks->opening + 25 * perks->knockback + 60 * perks->lunge +
                 35 * perks->sweep + 70 * perks->armor + 3 * perks->sight + 2 * perks->range +
                 60 * perks->warning + 15 * perks->thorns + 80 * perks->feast + 3 * perks->steady +
                 20 * perks->flight + 15 * perks->fins + 10 * perks->fireproof);
}

int appraise_gear(const View *view)
{
    int worth = worth_of_perks(&view->perks);
    FOR_EACH (const PackView, entry, &view->pack) {
        for (int i = 0; entry->is_worn && i < entry->def->triggers.count; i++) {
            worth += worth_of_trigger(entry->def, &entry->def->triggers.items[i]);
        }
    }
    return worth;
}

int appraise_fit(const View *view, const ItemDef *relic)
{
    int worth = 0;
    FOR_EACH (const PackView, entry, &view->pack) {
        worth += entry->is_worn && item_shared_theme(relic, entry->def) != NULL ? WORTH_OF_SHARED_THEME : 0;
    }
    return worth;
}

bool appraise_is_needed_cure(const View *view, const ItemDef *item)
{
    int lack = view->hero.max_health - view->hero.health;
    FOR_EACH (const PackView, entry, &view->pack) {
        lack -= entry->uses * effect_healing(&entry->def->use.effect);
    }
    return item != NULL && effect_healing(&item->use.effect) > 0 && lack > 0;
}
