#include "rules/pack.h"

#include "rules/facts.h"
#include "rules/terrain.h"

Entity find_item(const Game *game, const ItemDef *def, EcsMask where)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Item) | where, ECS_NONE); ecs_next(&q);) {
        const Item *item = ecs_column(&q, Item);
        for (int i = 0; i < q.count; i++) {
            if (item[i].def == def) {
                return q.entities[i];
            }
        }
    }
    return NO_ENTITY;
}

/* What would have to come off for this to be worn, or NO_ENTITY. */
static Entity find_rival(const Game *game, const ItemDef *def)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Worn), ECS_NONE); ecs_next(&q);) {
        const Item *item = ecs_column(&q, Item);
        for (int i = 0; i < q.count; i++) {
            if (item[i].def->role == def->role && def->role != ROLE_RELIC) {
                return q.entities[i];
            }
        }
    }
    return NO_ENTITY;
}

bool survives_wearing(const Game *game, const ItemDef *def)
{
    const Item *rival = ecs_get(game->world, find_rival(game, def), Item);
    const int lost = rival == NULL ? 0 : rival->def->perks.health - def->perks.health;
    return ecs_get(game->world, game->hero, Health)->current > lost;
}

void total_perks(Game *game)
{
    game->perks = (Perks){0};
    game->pack_whens = 0;
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Carried), ECS_NONE); ecs_next(&q);) {
        const Item *item = ecs_column(&q, Item);
        for (int i = 0; i < q.count; i++) {
            game->pack_whens |= item[i].def->triggers.whens;
            if (ecs_has(game->world, q.entities[i], Worn)) {
                perks_add(&game->perks, &item[i].def->perks);
            }
        }
    }
    for (const PerkTrigger *perk = PERK_TRIGGERS; perk != PERK_TRIGGERS + PERK_TRIGGER_COUNT; perk++) {
        game->pack_whens |= (unsigned)(perk_value(&game->perks, perk->offset) > 0) << perk->trigger.when;
    }
}

void wear_item(Game *game, Entity item)
{
    ecs_defer_remove(game->world, find_rival(game, ecs_get(game->world, item, Item)->def), Worn);
    ecs_defer_add(game->world, item, Worn);
    ecs_flush(game->world);

    const int before = game->perks.health;
    total_perks(game);
    /* Wounds are kept across the change, so that changing back and forth heals nothing. */
    Health *health = ecs_get(game->world, game->hero, Health);
    health->max += game->perks.health - before;
    health->current += game->perks.health - before;
    tread(game, game->hero);
}

void take_item(Game *game, Entity item)
{
    const Item taken = *ecs_get(game->world, item, Item);
    const Entity stack = find_item(game, taken.def, WITH(Carried));
    if (stack != NO_ENTITY) {
        ecs_get(game->world, stack, Item)->uses += taken.def->role == ROLE_TOOL ? taken.uses : 0;
        ecs_defer_destroy(game->world, item);
        ecs_flush(game->world);
        return;
    }
    /* A new serial number keeps the pack in the order in which things were found. */
    ecs_defer_set(game->world, item, Serial, ++game->last_serial);
    ecs_defer_remove(game->world, item, Position);
    ecs_defer_remove(game->world, item, Offered);
    ecs_defer_add(game->world, item, Carried);
    game->pack_whens |= taken.def->triggers.whens;
    ecs_flush(game->world);
    if (taken.def->role != ROLE_TOOL && find_rival(game, taken.def) == NO_ENTITY) {
        wear_item(game, item);
    }
}

void recharge_pack(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Carried), ECS_NONE); ecs_next(&q);) {
        Item *item = ecs_column(&q, Item);
        for (int i = 0; i < q.count; i++) {
            item[i].uses = item[i].def->per_floor > 0 ? item[i].def->per_floor : item[i].uses;
        }
    }
}

void take_from_ground(Game *game, Entity item)
{
    const Point at = ecs_get(game->world, item, Position)->at;
    const ItemDef *def = ecs_get(game->world, item, Item)->def;
    const bool is_gear = def->role == ROLE_WEAPON || def->role == ROLE_ARMOR;
    take_item(game, item);
    emit(game, game->hero, NO_ENTITY,
         (Fact){.kind = FACT_TOOK,
                .thing = &def->label,
                .to = at,
                .is_final = is_gear && ecs_has(game->world, item, Worn)});
}
