#include "bots/upkeep.h"

/* In tenths of a point of lasting health. */
static int worth_of(const ItemDef *item)
{
    const Perks *perks = &item->perks;
    return 50 * perks->damage + 12 * perks->opening + 30 * perks->knockback + 40 * perks->lunge +
           40 * perks->sweep + 50 * perks->armor + 10 * perks->health + 4 * perks->sight + 4 * perks->range +
           40 * perks->warning + 40 * perks->thorns + 90 * perks->feast + 4 * perks->steady +
           35 * perks->flight + 20 * perks->fins;
}

Command choose_relic(const View *view)
{
    const ItemDef *best = view->offer.items[0];
    for (int i = 1; i < view->offer.count; i++) {
        best = worth_of(view->offer.items[i]) > worth_of(best) ? view->offer.items[i] : best;
    }
    return (Command){.kind = COMMAND_CHOOSE, .item = best};
}

static bool is_better_gear(const View *view, const ItemDef *gear)
{
    FOR_EACH (const PackView, worn, &view->pack) {
        if (worn->is_worn && worn->def->role == gear->role) {
            const int health_lost = worn->def->perks.health - gear->perks.health;
            return worth_of(gear) > worth_of(worn->def) && view->hero.health > 2 * health_lost;
        }
    }
    return true;
}

static bool is_due(const View *view, const PackView *entry)
{
    const ItemDef *item = entry->def;
    const Effect *effect = &item->use.effect;
    if (item->role != ROLE_TOOL) {
        return !entry->is_worn && is_better_gear(view, item);
    }
    const int wounds = view->hero.max_health - view->hero.health;
    const bool heals = effect->heal > 0 && (wounds >= effect->heal || 2 * wounds > view->hero.max_health);
    return item->use.aim == AIM_SELF &&
           (heals || effect->fortify > 0 || (effect->reveal && !view->knows_goal));
}

bool upkeep(const Bot *bot, Command *command)
{
    const View *view = &bot->view;
    FOR_EACH (const PackView, entry, &view->pack) {
        if (is_due(view, entry)) {
            *command = command_use(entry->def, view->hero.body.at);
            return true;
        }
    }
    *command = (Command){.kind = COMMAND_REVERT};
    return view->hero.resized_turns > 0 && !bot->floor.trip.is_raid;
}
