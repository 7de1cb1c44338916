#include "rules/spawn.h"

#include "rules/abilities.h"
#include "rules/anger.h"
#include "rules/placement.h"
#include "rules/status.h"

Entity defer_spawn(Game *game, EcsMask components)
{
    const Entity entity = ecs_defer_spawn(game->world, components);
    ecs_defer_set(game->world, entity, Serial, ++game->last_serial);
    return entity;
}

#define BODY WITH(Serial, Creature, Position, Footprint, Health)

static void embody(Game *game, Entity entity, const CreatureDef *def, Size size, int health)
{
    ecs_set(game->world, entity, Serial, ++game->last_serial);
    ecs_set(game->world, entity, Creature, def);
    ecs_set(game->world, entity, Footprint, .size = size);
    ecs_set(game->world, entity, Health, health, health);
}

Entity spawn_hero(Game *game, const CreatureDef *def, int health)
{
    const Entity hero = ecs_spawn(game->world, BODY | WITH(Player, Viewshed, Statuses) |
                                                   (abilities_of(def) & HERO_ABILITIES));
    embody(game, hero, def, def->size, health);
    return hero;
}

static void put_down(Game *game, Entity entity, Point at)
{
    ecs_set(game->world, entity, Position, at);
    body_occupy(game, entity);
}

static void make_monster(Game *game, Entity monster, const CreatureDef *def, Footprint footprint, Point at)
{
    embody(game, monster, def, def->size, def->health);
    *ecs_get(game->world, monster, Footprint) = footprint;
    ecs_set(game->world, monster, Viewshed, .range = def->sight, .dirty = true);
    if (ecs_has(game->world, monster, Post)) {
        ecs_set(game->world, monster, Post, at);
    }
    if (ecs_has(game->world, monster, Limbs)) {
        ecs_get(game->world, monster, Limbs)->length = def->limbs.length;
    }
    put_down(game, monster, at);
}

void spawn_pack(Game *game, const CreatureDef *def, bool is_mirrored, const Point *places, int count,
                Entity *monsters)
{
    Placement placement = placement_for(def);
    placement.size = is_mirrored ? size_mirrored(def->size) : def->size;
    ecs_spawn_many(game->world, BODY | WITH(Monster, Viewshed, Statuses) | abilities_of(def), count,
                   monsters);
    for (int i = 0; i < count; i++) {
        if (body_fit(game, &placement, places[i]) == FIT_FIRM) {
            make_monster(game, monsters[i], def, (Footprint){placement.size, is_mirrored}, places[i]);
        } else {
            ecs_destroy(game->world, monsters[i]);
            monsters[i] = NO_ENTITY;
        }
    }
}

Entity spawn_monster(Game *game, const CreatureDef *def, Point at)
{
    Entity monster = NO_ENTITY;
    spawn_pack(game, def, false, &at, 1, &monster);
    return monster;
}

EcsMask inert_components(const CreatureDef *def)
{
    return BODY | WITH(Inert) | (def->is_prop ? WITH(MarkedAttacks) : ECS_NONE) |
           (creature_has(def, TRAIT_OVERHEAD) ? WITH(Overhead) : ECS_NONE);
}

int inert_health(const CreatureDef *def)
{
    return def->is_prop ? def->health : def->carcass;
}

Entity spawn_inert(Game *game, const CreatureDef *def, Size size, Point at)
{
    const Placement placement = {NO_ENTITY, carcass_mover(size), size};
    const bool hangs = creature_has(def, TRAIT_OVERHEAD);
    if (body_fit(game, &placement, at) > (hangs ? FIT_OCCUPIED : FIT_FIRM)) {
        return NO_ENTITY;
    }
    const Entity body = ecs_spawn(game->world, inert_components(def));
    embody(game, body, def, size, inert_health(def));
    put_down(game, body, at);
    return body;
}

Entity spawn_item(Game *game, const ItemDef *def, EcsMask where)
{
    const EcsMask amulet = def->role == ROLE_AMULET ? WITH(AmuletOfYala) : ECS_NONE;
    const Entity item = ecs_spawn(game->world, WITH(Serial, Item) | where | amulet);
    ecs_set(game->world, item, Serial, ++game->last_serial);
    ecs_set(game->world, item, Item, def, def->per_floor > 0 ? def->per_floor : def->uses);
    return item;
}

void join_the_fight(Game *game, Entity monster)
{
    alert(game, monster);
    status_give(game, monster, &RESTING, game->round + 1);
}
