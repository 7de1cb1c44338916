#include "rules/spawn.h"

#include "rules/abilities.h"
#include "rules/damage.h"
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
    ecs_set(game->world, entity, Footprint, size);
    ecs_set(game->world, entity, Health, health, health);
}

Entity spawn_hero(Game *game, int health)
{
    const Entity hero = ecs_spawn(game->world, BODY | WITH(Player, Viewshed, Statuses) |
                                                   (abilities_of(game->content->hero) & HERO_ABILITIES));
    embody(game, hero, game->content->hero, game->content->hero->size, health);
    return hero;
}

static void put_down(Game *game, Entity entity, Point at)
{
    ecs_set(game->world, entity, Position, at);
    body_occupy(game, entity);
}

static void make_monster(Game *game, Entity monster, const CreatureDef *def, Point at)
{
    embody(game, monster, def, def->size, def->health);
    ecs_set(game->world, monster, Viewshed, .range = def->sight, .dirty = true);
    if (ecs_has(game->world, monster, Post)) {
        ecs_set(game->world, monster, Post, at);
    }
    if (ecs_has(game->world, monster, Limbs)) {
        ecs_get(game->world, monster, Limbs)->length = def->limbs.length;
    }
    put_down(game, monster, at);
}

void spawn_pack(Game *game, const CreatureDef *def, const Point *places, int count, Entity *monsters)
{
    const Placement placement = placement_for(def);
    ecs_spawn_many(game->world, BODY | WITH(Monster, Viewshed, Statuses) | abilities_of(def), count,
                   monsters);
    for (int i = 0; i < count; i++) {
        if (body_fit(game, &placement, places[i]) == FIT_FIRM) {
            make_monster(game, monsters[i], def, places[i]);
        } else {
            ecs_destroy(game->world, monsters[i]);
            monsters[i] = NO_ENTITY;
        }
    }
}

Entity spawn_monster(Game *game, const CreatureDef *def, Point at)
{
    Entity monster = NO_ENTITY;
    spawn_pack(game, def, &at, 1, &monster);
    return monster;
}

Entity spawn_carcass(Game *game, const CreatureDef *def, Size size, Point at)
{
    const Placement placement = {NO_ENTITY, carcass_mover(size), size};
    if (body_fit(game, &placement, at) != FIT_FIRM) {
        return NO_ENTITY;
    }
    const Entity carcass = ecs_spawn(game->world, BODY | WITH(Carcass));
    embody(game, carcass, def, size, def->carcass);
    put_down(game, carcass, at);
    return carcass;
}

Entity spawn_item(Game *game, const ItemDef *def, EcsMask where)
{
    const EcsMask amulet = def->role == ROLE_AMULET ? WITH(AmuletOfYala) : ECS_NONE;
    const Entity item = ecs_spawn(game->world, WITH(Serial, Item) | where | amulet);
    ecs_set(game->world, item, Serial, ++game->last_serial);
    ecs_set(game->world, item, Item, def, def->uses);
    return item;
}

void join_the_fight(Game *game, Entity monster)
{
    alert(game, monster);
    status_give(game, monster, &RESTING, game->round + 1);
}
