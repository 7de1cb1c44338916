#include "bots/danger.h"

#include "bots/ground.h"

enum {
    COST_OF_DYING = 50 * POINT,
    COST_OF_A_FALL = (FALL_DAMAGE + 2) * POINT,
    /* Of a web, a hex or anything else that does no damage. */
    COST_OF_A_HINDRANCE = 60,
    COST_OF_SWIMMING = 25,
    /* In marks that there is still time to leave, for each foe that might step into the way out. */
    COST_OF_LINGERING = 20,
};

static bool reaches(const Bot *bot, Point cell, const Body *hero)
{
    return terrain_allows_blow(bot->view.terrain, cell, body_nearest_cell(hero, cell));
}

static bool is_ready(const Bot *bot, const Outlook *outlook, const CreatureView *foe)
{
    return (outlook->foiled & foe_bit(&bot->view, foe)) == 0 && foe->intent != INTENT_STUNNED &&
           foe->intent != INTENT_ASLEEP && foe->def->ai != AI_STILL;
}

static bool can_strike_from(const Bot *bot, const CreatureView *foe, Point at, const Body *hero)
{
    const Body core = {.at = at, .size = foe->body.size};
    const Shape shape = core.size.shape;
    return reaches(bot, body_nearest_cell(&core, hero->at), hero) &&
           terrain_bears(bot->view.terrain, foe->mover, shape, at) == FOOTING_FIRM &&
           !terrain_swamps(bot->view.terrain, foe->mover, shape, at);
}

static bool will_strike(const Bot *bot, const CreatureView *foe, const Body *hero)
{
    if (foe->damage == 0 || foe->intent == INTENT_WINDING_UP) {
        return false;
    }
    for (Direction dash = NORTH; foe->def->speed == SPEED_FAST && dash <= NORTH_WEST; dash++) {
        if (can_strike_from(bot, foe, point_step(foe->body.at, dash), hero)) {
            return true;
        }
    }
    return can_strike_from(bot, foe, foe->body.at, hero);
}

static int lashes_of(const Bot *bot, const Outlook *outlook, const CreatureView *foe, const Body *hero)
{
    const bool are_vines = foe->def->limbs.kind == LIMBS_VINES;
    if (are_vines && body_covers(&foe->body, outlook->cut)) {
        return 0;
    }
    int lashes = are_vines && reaches(bot, foe->body.at, hero);
    FOR_EACH (const Segment, segment, &foe->body.limbs) {
        lashes += reaches(bot, segment->at, hero) && !point_equal(segment->at, outlook->cut) &&
                  !point_equal(segment->parent, outlook->cut) &&
                  (are_vines || __builtin_popcount(body_joins(&foe->body, segment->at)) == 1);
    }
    return are_vines ? int_min(lashes, 1) : lashes;
}

static int cost_of_push(const Bot *bot, const CreatureView *foe, Point at, int force)
{
    const View *view = &bot->view;
    CreatureView hero = view->hero;
    hero.body.at = at;
    const int left = knockback_cells(hero.body.size, force - view->perks.steady);
    const Slide slide = slide_away(view, &hero, &foe->body, left);
    return slide.falls ? COST_OF_A_FALL : damage_to_hero(&view->perks, left - slide.steps) * POINT;
}

static int cost_of_blows(const Bot *bot, const Outlook *outlook, const CreatureView *foe)
{
    const View *view = &bot->view;
    const Body hero = hero_at(bot, outlook->at);
    int cost = 0;
    if (will_strike(bot, foe, &hero)) {
        cost = damage_to_hero(&view->perks, foe->damage) * POINT +
               cost_of_push(bot, foe, hero.at, blow_force(foe->def, foe->body.size));
        cost /= foe->def->ai == AI_WANDER ? ALL_DIRECTIONS : 1;
    }
    if (foe->def->limbs.damage > 0) {
        cost += lashes_of(bot, outlook, foe, &hero) * damage_to_hero(&view->perks, foe->def->limbs.damage) *
                POINT;
    }
    return cost;
}

static int cost_of_attack(const Bot *bot, const AttackDef *attack, const CreatureView *foe, Point at)
{
    const int damage = damage_to_hero(&bot->view.perks, attack->effect.damage) * POINT;
    return int_max(COST_OF_A_HINDRANCE, damage) +
           (foe != NULL ? cost_of_push(bot, foe, at, attack->effect.knockback) : 0);
}

/* Adds every place one step from those in the set. */
static void spread(const Bot *bot, Area *places)
{
    const Area before = *places;
    for (AreaWalk walk = area_walk(&before); area_next(&walk);) {
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            if (can_step(bot, walk.cell, direction)) {
                area_add(places, point_step(walk.cell, direction));
            }
        }
    }
}

/* Keeps only the places that are clear of the marks, unless none is. */
static bool get_clear(const Bot *bot, Area *places, const Area *marks)
{
    Area clear = {.origin = places->origin};
    bool any = false;
    for (AreaWalk walk = area_walk(places); area_next(&walk);) {
        if (!area_touches(marks, bot->view.hero.body.size.shape, walk.cell)) {
            area_add(&clear, walk.cell);
            any = true;
        }
    }
    *places = any ? clear : *places;
    return any;
}

static const CreatureView *attacker_of(const View *view, const MarkView *mark)
{
    FOR_EACH (const CreatureView, foe, &view->creatures) {
        if (foe->id == mark->attacker) {
            return foe;
        }
    }
    return NULL;
}

static bool still_lands(const Bot *bot, const Outlook *outlook, const MarkView *mark)
{
    const CreatureView *attacker = attacker_of(&bot->view, mark);
    return attacker == NULL || (outlook->foiled & foe_bit(&bot->view, attacker)) == 0;
}

/* The hero's commands, this one included, before the monsters have had that many turns. */
static int moves_within(const Bot *bot, const Outlook *outlook, int turns)
{
    return turns + outlook->is_quick + int_clamp(bot->view.hasted_turns - 1, 0, turns - 1);
}

/* Follows every place that the hero could get to, dropping those that each mark lands on. */
static int cost_of_marks(const Bot *bot, const Outlook *outlook)
{
    const View *view = &bot->view;
    int last = 0;
    FOR_EACH (const MarkView, mark, &view->marks) {
        if (still_lands(bot, outlook, mark) &&
            area_touches(&mark->cells, view->hero.body.size.shape, outlook->at)) {
            last = int_max(last, moves_within(bot, outlook, mark->turns));
        }
    }
    Area places = area_around(outlook->at);
    area_add(&places, outlook->at);
    int cost = last > 0 ? COST_OF_LINGERING * int_clamp(view->creatures.count - 1, 0, 2) : 0;
    for (int move = 1; move <= last; move++) {
        if (move > int_max(1, view->hero.held_turns)) {
            spread(bot, &places);
        }
        FOR_EACH (const MarkView, mark, &view->marks) {
            if (moves_within(bot, outlook, mark->turns) == move && still_lands(bot, outlook, mark) &&
                !get_clear(bot, &places, &mark->cells)) {
                cost += cost_of_attack(bot, mark->attack, attacker_of(view, mark), outlook->at);
            }
        }
    }
    return cost;
}

/* Roughly what an attack would mark, and how long the hero would be given to leave it. */
typedef struct Guess {
    Area marks;
    int turns;
} Guess;

static void guess_around(Guess *guess, Rect middle, int margin)
{
    FOR_EACH_CELL (cell, rect_grow(middle, margin)) {
        area_add(&guess->marks, cell);
    }
}

static Guess guess_marks(const AttackDef *attack, const Body *core, Span span)
{
    Guess guess = {area_around(span.to), 1};
    if (attack->kind == ATTACK_STOMP || attack->kind == ATTACK_SWEEP) {
        guess_around(&guess, body_bounds(core), attack->range);
        guess.turns = attack->range + 1 - span.steps;
    } else if (attack->kind == ATTACK_THROW) {
        guess_around(&guess, (Rect){span.to.x, span.to.y, 1, 1}, attack->radius);
        guess.turns = attack->radius + 1;
    } else {
        const int margin = attack->kind == ATTACK_BREATH && span.steps > 2;
        for (int step = 1; step <= attack->range; step++) {
            const Point cell = line_cell(span.from, span.to, step);
            guess_around(&guess, (Rect){cell.x, cell.y, 1, 1}, margin);
        }
        guess.turns = margin + 1;
    }
    return guess;
}

/* A wind-up allows for open floor only, so a wall at the hero's back or side may leave no way out. */
static int risk_of_cornering(const Bot *bot, const Outlook *outlook, const CreatureView *foe)
{
    const Body hero = hero_at(bot, outlook->at);
    const Body core = body_core(foe->body);
    const Span span = body_span(&core, &hero);
    FOR_EACH (const AttackDef, attack, &foe->def->attacks) {
        const bool is_in_lane = span.from.x == span.to.x || span.from.y == span.to.y;
        if (span.steps > attack->range || (attack->kind == ATTACK_CHARGE && !is_in_lane)) {
            continue;
        }
        const Guess guess = guess_marks(attack, &core, span);
        const int turns = int_max(attack->windup, guess.turns + hero.size.shape.width - 1);
        Area places = area_around(hero.at);
        area_add(&places, hero.at);
        for (int turn = 0; turn < turns + warning_of(&bot->view.perks, foe->def); turn++) {
            spread(bot, &places);
        }
        return get_clear(bot, &places, &guess.marks) ? 0 : cost_of_attack(bot, attack, foe, hero.at) / 2;
    }
    return 0;
}

static int cost_of_burning(const Bot *bot, const Outlook *outlook)
{
    const View *view = &bot->view;
    const TerrainDef *ground =
        terrain_burning(view->terrain, view->hero.mover, view->hero.body.size.shape, outlook->at);
    return ground == NULL || outlook->is_quick ? 0 : damage_to_hero(&view->perks, ground->burns) * POINT;
}

int danger_of(const Bot *bot, const Outlook *outlook)
{
    const View *view = &bot->view;
    const int marks = cost_of_marks(bot, outlook) + cost_of_burning(bot, outlook);
    int blows = 0;
    int risk = travel_swims_at(view, outlook->at) && !bot->floor.is_leaving ? COST_OF_SWIMMING : 0;
    FOR_EACH (const CreatureView, foe, &view->creatures) {
        if (!outlook->is_quick && is_ready(bot, outlook, foe)) {
            blows += cost_of_blows(bot, outlook, foe);
            const bool may_mark = foe->def->attacks.count > 0 && foe->intent != INTENT_WINDING_UP;
            risk += bot->style->dodges && may_mark ? risk_of_cornering(bot, outlook, foe) : 0;
        }
    }
    risk += marks + blows >= (view->hero.health + outlook->healed) * POINT ? COST_OF_DYING : 0;
    /* Backing away from a fight that has begun only puts its blows off, and gives up the first strike. */
    const bool stands_ground = outlook->struck != 0 && bot->floor.is_bloodied;
    return marks + risk + (stands_ground ? blows / 3 : blows);
}
