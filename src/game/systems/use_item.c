/* Resolves WantsToUse. What comes to nothing costs neither the turn nor the item. */
#include "systems/systems.h"

#include "rules/effect.h"
#include "rules/pack.h"
#include "rules/report.h"
#include "rules/resize.h"

static void withdraw(Game *game, Entity relic)
{
    ecs_defer_destroy(game->world, relic);
}

static bool choose(Game *game, Entity relic, const ItemDef *def)
{
    tell(game, TONE_GOOD, "You take the %s.", def->label.name);
    take_item(game, relic);
    act_in_order(game, WITH(Offered), ECS_NONE, withdraw);
    game->outcome = OUTCOME_NO_TURN;
    return true;
}

static bool put_on(Game *game, Entity item, const ItemDef *def)
{
    if (ecs_has(game->world, item, Worn)) {
        return refuse(game, "The %s is already in use.", def->label.name);
    }
    if (!survives_wearing(game, def)) {
        return refuse(game, "You are too badly hurt to change now.");
    }
    tell(game, TONE_PLAIN, "You %s the %s.", def->role == ROLE_WEAPON ? "wield" : "put on", def->label.name);
    wear_item(game, item);
    return true;
}

static bool use_tool(Game *game, Entity item, WantsToUse want)
{
    const UseDef *use = &want.item->use;
    const Body hero = body_of(game, game->hero);
    const Casting casting = {.source = game->hero,
                             .effect = &use->effect,
                             .area = view_aim_area(game_view(game), want.item, want.target),
                             .aim = use->aim == AIM_SELF ? hero.at : want.target,
                             .on_self = use->aim == AIM_SELF && use->radius == 0};
    const int events_before = game->events.count;
    tell(game, TONE_PLAIN, "You use the %s.", want.item->label.name);
    if (use->aim != AIM_SELF) {
        report(game,
               (Event){.kind = EVENT_SHOT, .from = body_nearest_cell(&hero, want.target), .to = want.target});
    }
    if (use->radius > 0) {
        report(game, (Event){.kind = EVENT_IMPACT, .to = casting.aim, .area = casting.area, .amount = 1});
    }
    if (!cast(game, &casting)) {
        game->events.count = events_before;
        return false;
    }
    if (--ecs_get(game->world, item, Item)->uses == 0) {
        ecs_defer_destroy(game->world, item);
    }
    return true;
}

static bool carry_out(Game *game, WantsToUse want)
{
    if (want.item == NULL) {
        return revert_size(game, game->hero);
    }
    const Entity item = find_item(game, want.item, WITH(Carried));
    if (item == NO_ENTITY) {
        return choose(game, find_item(game, want.item, WITH(Offered)), want.item);
    }
    return want.item->role == ROLE_TOOL ? use_tool(game, item, want) : put_on(game, item, want.item);
}

static void use_item(Game *game, Entity hero)
{
    const WantsToUse want = *ecs_get(game->world, hero, WantsToUse);
    ecs_defer_remove(game->world, hero, WantsToUse);
    if (!carry_out(game, want)) {
        report_refusal(game, EVENT_REFUSED);
    }
}

void system_use_item(Game *game)
{
    act_in_order(game, WITH(WantsToUse), ECS_NONE, use_item);
}
