#include "forecast/best_aim.h"

#include "underfoot/game/forecast.h"

#include <limits.h>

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

bool best_aim(Game *game, Command *command)
{
    const bool wants_body = effect_has(&command->item->use.effect, STEP_HURL);
    if (!wants_body && !is_trap(command->item)) {
        return false;
    }
    const View *view = game_view(game);
    Forecast forecast = {0};
    Command tried = *command;
    Merit best = {INT_MAX, 0, INT_MAX};
    FOR_EACH_CELL (cell, rect_grow(body_bounds(&view->hero.body), command->item->use.range)) {
        if (view_aim_refusal(view, command->item, cell) != REFUSAL_NONE ||
            (view_body_at(view, cell) != NULL) != wants_body) {
            continue;
        }
        tried.target = cell;
        forecast_make(&forecast, game, tried);
        const Merit merit = merit_of(view, &forecast.landed, cell);
        if (forecast.takes_turn && merit.distance < INT_MAX && is_better(merit, best)) {
            best = merit;
            *command = tried;
        }
    }
    forecast_free(&forecast);
    return best.distance < INT_MAX;
}
