#include "bots/upkeep.h"

/* In tenths of a point of health. Some perks pay by the floor, and some only once. */
static int worth_of(const View *view, const ItemDef *item)
{
    const Perks *perks = &item->perks;
    const int floors_left = content_count(view->terrain->content, SECTION_FLOORS) - view->depth + 1;
    const int each_floor = 16 * perks->damage + perks->opening + 5 * perks->knockback + 8 * perks->lunge +
                           7 * perks->sweep + 18 * perks->armor + perks->sight / 2 + perks->range / 2 +
                           12 * perks->warning + 6 * perks->thorns + 8 * perks->feast + perks->steady / 2 +
                           3 * perks->fins;
    const int point = 2 * view->hero.health < view->hero.max_health ? 15 : 10;
    return each_floor * floors_left + point * perks->health + 35 * perks->flight;
}

Command choose_relic(const View *view)
{
    const ItemDef *best = view->offer.items[0];
    for (int i = 1; i < view->offer.count; i++) {
        best = worth_of(view, view->offer.items[i]) > worth_of(view, best) ? view->offer.items[i] : best;
    }
    return (Command){.kind = COMMAND_CHOOSE, .item = best};
}

static bool is_better_gear(const View *view, const ItemDef *gear)
{
    FOR_EACH (const PackView, worn, &view->pack) {
        if (worn->is_worn && worn->def->role == gear->role) {
            const int health_lost = worn->def->perks.health - gear->perks.health;
            return worth_of(view, gear) > worth_of(view, worn->def) && view->hero.health > 2 * health_lost;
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
