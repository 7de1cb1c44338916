#include "forecast/first_aim.h"

#include "forecast/targets.h"

#include "underfoot/game/forecast.h"

#include <limits.h>

/* The forecasts of one item, at one cell after another. */
typedef struct Aiming {
    Game *game;
    const View *view;
    const ItemDef *item;
    Forecast forecast;
    int mishap_loss; /* that waiting would bring, as poison does */
} Aiming;

/* In order of importance. */
typedef struct Merit {
    int hero_loss;
    int foes_loss;
    int distance; /* squared, from the nearest foe */
} Merit;

/* All that it does is to leave a prop or ground behind. */
static bool is_trap(const ItemDef *item)
{
    const Effect *effect = &item->use.effect;
    return effect->count == 1 && item->use.radius == 0 &&
           (effect_has(effect, STEP_PLACE) || effect_has(effect, STEP_RAISE));
}

static bool is_better(Merit a, Merit b)
{
    if (a.hero_loss != b.hero_loss) {
        return a.hero_loss < b.hero_loss;
    }
    return a.foes_loss != b.foes_loss ? a.foes_loss > b.foes_loss : a.distance < b.distance;
}

static Merit merit_of(const View *view, const Outlook *outlook, Point cell)
{
    Merit merit = {outlook_loss(outlook, view->hero.id), 0, INT_MAX};
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (!creature->is_ally) {
            const Point nearest = body_nearest_cell(&creature->body, cell);
            merit.foes_loss += outlook_loss(outlook, creature->id);
            merit.distance = int_min(merit.distance, point_distance_squared(nearest, cell));
        }
    }
    return merit;
}

/* The health that the hero loses to all but other creatures, whose blows are no fault of the aim. */
static int mishap_loss(const Outlook *outlook)
{
    int loss = 0;
    FOR_EACH (const Fact, fact, &outlook->facts) {
        const bool is_blow = party_exists(fact->other) && !fact->other.is_hero && !party_is_prop(fact->other);
        if (fact->kind == FACT_HURT && fact->subject.is_hero && !is_blow) {
            loss += fact->lost;
        }
    }
    return loss;
}

/* Makes the forecast. Returns whether the item can be used there. */
static bool try_cell(Aiming *aiming, Point cell)
{
    if (view_aim_refusal(aiming->view, aiming->item, cell) != REFUSAL_NONE) {
        return false;
    }
    forecast_make(&aiming->forecast, aiming->game, command_to_use(aiming->item, cell));
    return aiming->forecast.takes_turn;
}

/* Of the cell that was last tried. An aim that ends the floor does so by a fall. */
static bool is_safe(const Aiming *aiming)
{
    const TurnState state = aiming->forecast.next.state;
    return state != STATE_GAME_OVER && state != STATE_DESCENDED &&
           mishap_loss(&aiming->forecast.landed) <= aiming->mishap_loss;
}

static Rect cells_in_range(const Aiming *aiming)
{
    return rect_grow(body_bounds(&aiming->view->hero.body), aiming->item->use.range);
}

/* For a trap or a throw: the cell that spares the hero and hurts foes most, or else is nearest a foe. */
static bool find_best_place(Aiming *aiming, Point *place)
{
    const bool wants_body = effect_has(&aiming->item->use.effect, STEP_HURL);
    if (!wants_body && !is_trap(aiming->item)) {
        return false;
    }
    Merit best = {INT_MAX, 0, INT_MAX};
    FOR_EACH_CELL (cell, cells_in_range(aiming)) {
        const bool has_body = view_body_at(aiming->view, cell) != NULL;
        if (has_body != wants_body || !try_cell(aiming, cell)) {
            continue;
        }
        const Merit merit = merit_of(aiming->view, &aiming->forecast.landed, cell);
        if (merit.distance < INT_MAX && is_better(merit, best)) {
            best = merit;
            *place = cell;
        }
    }
    return best.distance < INT_MAX;
}

/* The first of the targets that is safe, among those that are creatures or among those that are not. */
static bool find_safe_target(Aiming *aiming, const Points *targets, bool wants_creature, Point *place)
{
    FOR_EACH (const Point, target, targets) {
        const bool is_creature = view_creature_at(aiming->view, *target) != NULL;
        if (is_creature == wants_creature && try_cell(aiming, *target) && is_safe(aiming)) {
            *place = *target;
            return true;
        }
    }
    return false;
}

static bool reaches_a_foe(const Aiming *aiming, const Points *targets, Point cell)
{
    const Area reached = view_aim_area(aiming->view, aiming->item, cell);
    FOR_EACH (const Point, target, targets) {
        if (area_has(&reached, *target) && view_creature_at(aiming->view, *target) != NULL) {
            return true;
        }
    }
    return false;
}

/* The nearest safe cell from which a blast still reaches a foe, such as the one just behind it. */
static bool find_safe_blast(Aiming *aiming, const Points *targets, Point *place)
{
    int least = INT_MAX;
    FOR_EACH_CELL (cell, cells_in_range(aiming)) {
        const int distance = point_distance_squared(aiming->view->hero.body.at, cell);
        if (distance >= least || !reaches_a_foe(aiming, targets, cell)) {
            continue;
        }
        if (try_cell(aiming, cell) && is_safe(aiming)) {
            least = distance;
            *place = cell;
        }
    }
    return least < INT_MAX;
}

static Point safest_target(Aiming *aiming, const Points *targets)
{
    forecast_make(&aiming->forecast, aiming->game, (Command){.kind = COMMAND_WAIT});
    aiming->mishap_loss = mishap_loss(&aiming->forecast.landed);
    Point place = targets->items[0];
    if (find_safe_target(aiming, targets, true, &place)) {
        return place;
    }
    if (aiming->item->use.radius == 0 || !find_safe_blast(aiming, targets, &place)) {
        find_safe_target(aiming, targets, false, &place);
    }
    return place;
}

Point first_aim(Game *game, const ItemDef *item)
{
    Aiming aiming = {game, game_view(game), .item = item};
    Points targets = targets_list(aiming.view, item);
    Point place = aiming.view->hero.body.at;
    if (!find_best_place(&aiming, &place) && targets.count > 0) {
        place = safest_target(&aiming, &targets);
    }
    array_free(&targets);
    forecast_free(&aiming.forecast);
    return place;
}
