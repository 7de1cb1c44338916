#include "bots/judge.h"

#include "bots/appraise.h"

enum {
    WORTH_OF_LIFE = 20000,
    WORTH_OF_VICTORY = 100000,
    WORTH_OF_HEALTH = 100,
    WORTH_OF_MAX_HEALTH = 60,
    WORTH_OF_DAMAGE = 12,
    MOST_FELLED = 60, /* health, so that no kill outweighs the hero's life */
    WORTH_OF_KILL = 50,
    WORTH_OF_WRATH = 36, /* for each turn of it that is spent */
    WORTH_OF_NERVE = 15,
    WORTH_OF_FIND = 30,
    WORTH_OF_TOOL = 130,
    WORTH_OF_TOOL_AT_LAST = 60, /* on the last floor */
    WORTH_OF_STEP = 6,
    WORTH_OF_HASTY_STEP = 20,
    STAIRS_IN_STEPS = 8,  /* so that taking them beats any line that stays */
    NEAR_BLOW = 3,        /* in steps */
    WORTH_OF_FLOOR = 500, /* what is lost by leaving it early */

    /* Below ample health, the square of the lack costs this much too. */
    AMPLE_HEALTH = 12,
    WORTH_OF_LACK = 6,

    /* Coming back to a place more often than this makes steps and blows worth more, which ends standoffs. */
    TIMID_STAYS = 2,
    MOST_BOLDNESS = 60,
};

int judge_health(const Errand *errand, const View *view, const Facts *facts)
{
    int health = int_max(0, view->hero.health);
    FOR_EACH (const Fact, fact, facts) {
        if (errand->style->ignores_marks && fact->kind == FACT_HURT && fact->subject.is_hero &&
            fact->is_marked) {
            health += fact->lost;
        }
    }
    const int lack = int_max(0, AMPLE_HEALTH - health);
    return health == 0 ? -WORTH_OF_LIFE : WORTH_OF_HEALTH * health - WORTH_OF_LACK * lack * lack;
}

/* The trouble that lies just past the last turn imagined. */
static int pressure_on_hero(const View *view)
{
    int pressure = 0;
    int worst = 0;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (is_alert(creature)) {
            const int nearness = int_max(0, 4 - body_distance(&creature->body, &view->hero.body));
            const int threat = nearness * (4 + 4 * creature->damage);
            pressure += threat + (view->is_swimming ? 10 : 0);
            worst = int_max(worst, threat);
        }
    }
    /* One foe at a time is what a fight should be. */
    return pressure - worst;
}

/* The best blow at a giant that lies just past the last turn imagined, less the more steps away it is. */
static int blow_in_prospect(const View *view)
{
    int best = 0;
    FOR_EACH (const CreatureView, giant, &view->creatures) {
        const int reach = giant->id != view->mount;
        for (ShapeWalk walk = shape_walk(giant->body.size.shape, giant->body.at);
             giant->wounds != NULL && !giant->is_ally && shape_next(&walk);) {
            const PartDef *part = view_part_at(giant, walk.cell);
            const int index = part != NULL ? (int)(part - giant->def->parts.items) : PARTS_MAX;
            const int blow =
                index < giant->def->named_parts ? giant->blow_taken_on[index] : giant->blow_taken;
            const int steps = int_max(0, point_distance(view->hero.body.at, walk.cell) - reach);
            best = int_max(best, steps <= NEAR_BLOW
                                     ? int_min(blow, giant->health) * WORTH_OF_DAMAGE * 2 / (steps + 3)
                                     : 0);
        }
    }
    return best;
}

/* One who makes for the stairs has no reason to stand up to a beast, unless it guards the amulet. */
static int wrath_spent(const Errand *errand, const View *view)
{
    int spent = 0;
    FOR_EACH (const Foe, foe, &errand->foes) {
        const CreatureView *beast = foe->wrath_turns > 0 ? view_body_with_id(view, foe->id) : NULL;
        if (beast != NULL && (beast->is_guardian || !errand->style->hurries)) {
            spent += foe->wrath_turns - beast->wrath_turns;
        }
    }
    return spent;
}

static int boldness_of(const Errand *errand)
{
    return int_clamp(errand->boldness - TIMID_STAYS, 0, MOST_BOLDNESS);
}

int judge_position(const Errand *errand, const View *view)
{
    const int boldness = boldness_of(errand);
    const int step = (errand->style->hurries ? WORTH_OF_HASTY_STEP : WORTH_OF_STEP) + boldness * boldness;
    const int nearer = errand->distance - errand_distance(errand, view->hero.body.at);
    const int kept =
        appraise_gear(view) + WORTH_OF_MAX_HEALTH * view->hero.max_health + WORTH_OF_NERVE * view->nerve;
    if (view->state == STATE_VICTORY) {
        return kept + WORTH_OF_VICTORY;
    }
    if (view->state == STATE_DESCENDED) {
        const Stair *taken = view_stair_near(view, body_bounds(&view->hero.body), 0);
        const bool is_wanted =
            errand->purpose == PURPOSE_LEAVE && (taken == NULL || point_equal(taken->at, errand->exit));
        return kept + (is_wanted ? step * (nearer + STAIRS_IN_STEPS) : -WORTH_OF_FLOOR);
    }
    return kept + step * nearer + blow_in_prospect(view) + WORTH_OF_WRATH * wrath_spent(errand, view) -
           pressure_on_hero(view);
}

static int worth_of_wound(const Errand *errand, const Fact *wound)
{
    if (wound->subject.is_hero || (errand->style->only_stabs && wound_agent(wound) != AGENT_HERO)) {
        return 0;
    }
    /* Just enough to clear what is in the way. */
    if (wound->subject.is_carcass || party_is_prop(wound->subject)) {
        return wound->lost > 0 ? 2 : 0;
    }
    const int worth =
        wound->lost * (WORTH_OF_DAMAGE + 4 * boldness_of(errand)) + (wound->is_final ? WORTH_OF_KILL : 0);
    return wound->subject.def->side == SIDE_HERO ? -worth : worth;
}

/* A fall kills with no wound, so it counts as one that took all the health last seen. */
static int worth_of_fall(const Errand *errand, const Fact *fall)
{
    FOR_EACH (const Foe, foe, &errand->foes) {
        if (foe->id == fall->subject.id) {
            const Fact wound = {
                .subject = fall->subject, .lost = int_min(foe->least_health, MOST_FELLED), .is_final = true};
            return worth_of_wound(errand, &wound);
        }
    }
    return 0;
}

/* A tool is worth keeping for a worse moment, while there can be one. */
static int worth_in_reserve(const Errand *errand, const View *view)
{
    /* For one who trades blows, the worst moment is always now. */
    if (errand->style->ignores_marks) {
        return WORTH_OF_TOOL / 4;
    }
    return content_ends_at(view->terrain->content, view->depth) ? WORTH_OF_TOOL_AT_LAST : WORTH_OF_TOOL;
}

int judge_facts(const Errand *errand, const View *view, const Facts *facts)
{
    int worth = 0;
    bool may_waste = false;
    FOR_EACH (const Fact, fact, facts) {
        if (fact->kind == FACT_HURT) {
            worth += worth_of_wound(errand, fact);
        } else if (fact->kind == FACT_FELL) {
            worth += worth_of_fall(errand, fact);
        } else if (fact->kind == FACT_USED) {
            worth -= worth_in_reserve(errand, view);
            may_waste = true;
        } else if (fact->kind == FACT_FORTIFIED) {
            may_waste = false;
        } else if (fact->kind == FACT_TOOK) {
            worth += WORTH_OF_FIND;
        } else if (fact->kind == FACT_HEALED && may_waste && view->hero.health == view->hero.max_health) {
            /* A cure that fills the hero up had more to give. */
            worth -= WORTH_OF_HEALTH * int_min(fact->amount, 4);
        }
    }
    return worth;
}
