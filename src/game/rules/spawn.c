#include "rules/spawn.h"

#include "rules/abilities.h"
#include "rules/damage.h"
#include "rules/placement.h"

Entity defer_spawn(Game *game, EcsMask components)
{
    const Entity entity = ecs_defer_spawn(game->world, components);
    ecs_defer_set(game->world, entity, Serial, ++game->last_serial);
    return entity;
}

static Entity spawn(Game *game, EcsMask components)
{
    const Entity entity = ecs_spawn(game->world, components | WITH(Serial));
    ecs_set(game->world, entity, Serial, ++game->last_serial);
    return entity;
}

static Entity spawn_body(Game *game, const CreatureDef *def, Size size, int health, EcsMask more)
{
    const Entity entity = spawn(game, WITH(Creature, Position, Footprint, Health) | more);
    ecs_set(game->world, entity, Creature, def);
    ecs_set(game->world, entity, Footprint, size);
    ecs_set(game->world, entity, Health, health, health);
    return entity;
}

Entity spawn_hero(Game *game, int health)
{
    const CreatureDef *def = game->content->hero;
    return spawn_body(game, def, def->size, health, WITH(Player, Viewshed));
}

static void put_down(Game *game, Entity entity, Point at)
{
    ecs_set(game->world, entity, Position, at);
    body_occupy(game, entity);
}

Entity spawn_monster(Game *game, const CreatureDef *def, Point at)
{
    const Mould mould = mould_for(def);
    if (body_fit(game, &mould, at) != FIT_FIRM) {
        return NO_ENTITY;
    }
    const Entity monster =
        spawn_body(game, def, def->size, def->health, WITH(Monster, Viewshed) | abilities_of(def));
    ecs_set(game->world, monster, Viewshed, .range = def->sight, .dirty = true);
    if (ecs_has(game->world, monster, Post)) {
        ecs_set(game->world, monster, Post, at);
    }
    if (ecs_has(game->world, monster, Limbs)) {
        ecs_get(game->world, monster, Limbs)->length = def->limbs.length;
    }
    put_down(game, monster, at);
    return monster;
}

Entity spawn_carcass(Game *game, const CreatureDef *def, Size size, Point at)
{
    const Mould mould = {NO_ENTITY, carcass_mover(size), size};
    if (body_fit(game, &mould, at) != FIT_FIRM) {
        return NO_ENTITY;
    }
    const Entity carcass = spawn_body(game, def, size, def->carcass, WITH(Carcass));
    put_down(game, carcass, at);
    return carcass;
}

Entity spawn_item(Game *game, const ItemDef *def, EcsMask where)
{
    const Entity item =
        spawn(game, WITH(Item) | where | (def->role == ROLE_AMULET ? WITH(AmuletOfYala) : ECS_NONE));
    ecs_set(game->world, item, Item, def, def->uses);
    return item;
}

void join_the_fight(Game *game, Entity monster)
{
    alert(game, monster);
    ecs_defer_set(game->world, monster, Resting, game->round + 1);
}
