/* Resolves WantsToUse. What comes to nothing costs neither the turn nor the item. */
#include "systems/systems.h"

#include "effects/effect.h"
#include "knowledge/item_aim.h"
#include "rules/facts.h"
#include "rules/pack.h"
#include "rules/resize.h"
#include "rules/senses.h"

static void withdraw(Game *game, Entity relic)
{
    ecs_defer_destroy(game->world, relic);
}

static bool choose(Game *game, Entity relic, const ItemDef *def)
{
    emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_CHOSE, .thing = &def->label});
    take_item(game, relic);
    act_in_order(game, WITH(Offered), ECS_NONE, withdraw);
    game->play.result = RESULT_NO_TURN;
    return true;
}

static bool put_on(Game *game, Entity item, const ItemDef *def)
{
    if (ecs_has(game->world, item, Worn)) {
        return refuse_with(game, game->hero, (Fact){.refusal = REFUSAL_WORN, .thing = &def->label});
    }
    if (!survives_wearing(game, def)) {
        return refuse(game, REFUSAL_TOO_HURT, game->hero);
    }
    emit(game, game->hero, NO_ENTITY,
         (Fact){.kind = def->role == ROLE_WEAPON ? FACT_WIELDED : FACT_WORE, .thing = &def->label});
    wear_item(game, item);
    return true;
}

static Casting casting_for(Game *game, WantsToUse want)
{
    const UseDef *use = &want.item->use;
    Casting casting = casting_on_self(game, game->hero, &use->effect);
    if (use->aim != AIM_SELF || use->radius > 0) {
        const Area area = aim_area(game_view(game), terrain_of(game), want.item, want.target);
        casting = casting_over(game, game->hero, &use->effect, &area,
                               use->aim == AIM_SELF ? casting.aim : want.target);
    }
    casting.origin = &want.item->label;
    return casting;
}

/* If so, a refusal would tell the hero that nothing is there. */
static bool reaches_the_unseen(const Game *game, const Area *area)
{
    for (AreaWalk walk = area_walk(area); area_next(&walk);) {
        if (!hero_sees_cell(game, walk.cell)) {
            return true;
        }
    }
    return false;
}

static bool use_tool(Game *game, WantsToUse want)
{
    const UseDef *use = &want.item->use;
    const Body hero = body_of(game, game->hero);
    const Casting casting = casting_for(game, want);
    const Bookmark before = facts_bookmark(game);
    emit(game, game->hero, NO_ENTITY,
         (Fact){.kind = want.item->nerve > 0 ? FACT_SKILL : FACT_USED,
                .thing = &want.item->label,
                .to = casting.aim});
    if (use->aim != AIM_SELF && want.item->nerve == 0) {
        const Point from = body_nearest_cell(&hero, want.target);
        emit(game, game->hero, NO_ENTITY,
             (Fact){.kind = FACT_SHOT, .thing = &want.item->label, .from = from, .to = want.target});
    }
    if (use->radius > 0) {
        const Fact impact = {.kind = FACT_IMPACT, .thing = &want.item->label, .to = casting.aim, .amount = 1};
        emit_over(game, game->hero, NO_ENTITY, impact, &casting.area);
    }
    if (!cast(game, &casting) && !reaches_the_unseen(game, &casting.area)) {
        facts_take_back(game, before);
        return false;
    }
    game->nerve -= want.item->nerve;
    const Entity item = find_item(game, want.item, WITH(Carried));
    if (item != NO_ENTITY && --ecs_get(game->world, item, Item)->uses == 0) {
        ecs_defer_destroy(game->world, item);
    }
    return true;
}

static bool carry_out(Game *game, WantsToUse want)
{
    if (want.item == NULL) {
        return revert_size(game, game->hero);
    }
    if (want.item->nerve > 0) {
        return use_tool(game, want);
    }
    const Entity item = find_item(game, want.item, WITH(Carried));
    if (item == NO_ENTITY) {
        return choose(game, find_item(game, want.item, WITH(Offered)), want.item);
    }
    return want.item->role == ROLE_TOOL ? use_tool(game, want) : put_on(game, item, want.item);
}

static void use_item(Game *game, Entity hero)
{
    const WantsToUse want = *ecs_get(game->world, hero, WantsToUse);
    ecs_defer_remove(game->world, hero, WantsToUse);
    if (!carry_out(game, want)) {
        emit_refusal(game);
    }
}

void system_use_item(Game *game)
{
    act_in_order(game, WITH(WantsToUse), ECS_NONE, use_item);
}
