#include "rules/actors.h"

#include "rules/status.h"

const CreatureDef *def_of(const Game *game, Entity entity)
{
    return ecs_get(game->world, entity, Creature)->def;
}

int serial_of(const Game *game, Entity entity)
{
    return ecs_get(game->world, entity, Serial)->number;
}

Body body_of(const Game *game, Entity entity)
{
    Body body = {.at = ecs_get(game->world, entity, Position)->at,
                 .size = ecs_get(game->world, entity, Footprint)->size};
    const Limbs *limbs = ecs_get(game->world, entity, Limbs);
    if (limbs != NULL) {
        body.limbs.items = limbs->segments;
        body.limbs.count = limbs->count;
    }
    return body;
}

const Perks *perks_of(const Game *game, Entity entity)
{
    static const Perks NONE = {0};
    return entity == game->hero ? &game->perks : &NONE;
}

bool is_hostile(const Game *game, Entity entity)
{
    return (ecs_mask(game->world, entity) & WITH(Monster, Ally)) == WITH(Monster);
}

bool is_friendly(const Game *game, Entity entity)
{
    return (ecs_mask(game->world, entity) & WITH(Player, Ally)) != 0;
}

Mover carcass_mover(Size size)
{
    return (Mover){.gait = GAIT_WALK, .weight = size_weight(size)};
}

Mover mover_at_size(const Game *game, Entity entity, Size size)
{
    Mover mover = creature_mover(def_of(game, entity), size);
    if (ecs_has(game->world, entity, Inert)) {
        mover = carcass_mover(size);
    } else if (perks_of(game, entity)->flight > 0) {
        mover.gait = GAIT_FLY;
    }
    mover.is_fireproof |= perks_of(game, entity)->fireproof > 0;
    if (mover.gait == GAIT_FLY && has_status(game, entity, STATUS_GROUNDED)) {
        mover.gait = GAIT_WALK;
    }
    return mover;
}

Mover mover_of(const Game *game, Entity entity)
{
    return mover_at_size(game, entity, ecs_get(game->world, entity, Footprint)->size);
}

bool has_trait(const Game *game, Entity entity, Trait trait)
{
    return creature_has(def_of(game, entity), trait);
}

bool is_mount(const Game *game, Entity entity)
{
    return game->mount != 0 && ecs_has(game->world, entity, Monster) &&
           serial_of(game, entity) == game->mount;
}

Entity mount_of(const Game *game)
{
    const Entity below =
        game->mount != 0 ? occupant_at(game, ecs_get(game->world, game->hero, Position)->at) : NO_ENTITY;
    return is_mount(game, below) ? below : NO_ENTITY;
}

bool is_prop(const Game *game, Entity entity)
{
    return ecs_has(game->world, entity, Inert) && def_of(game, entity)->is_prop;
}

bool is_chain(const Game *game, Entity entity)
{
    return ecs_has(game->world, entity, Limbs) && def_of(game, entity)->limbs.kind == LIMBS_CHAIN;
}

bool stands_on(const Game *game, Entity entity, Ground ground)
{
    const Body body = body_of(game, entity);
    for (ShapeWalk walk = shape_walk(body.size.shape, body.at); shape_next(&walk);) {
        if (ground_at(game, walk.cell)->ground == ground) {
            return true;
        }
    }
    return false;
}

bool can_smash(const Game *game, Entity entity)
{
    const int stature = size_stature(ecs_get(game->world, entity, Footprint)->size);
    const int own_stature = size_stature(def_of(game, entity)->size);
    return has_trait(game, entity, TRAIT_SMASHES) ? stature >= own_stature
                                                  : entity == game->hero && stature >= SMASHING_STATURE;
}

bool is_alive(const Game *game, Entity entity)
{
    const Health *health = ecs_get(game->world, entity, Health);
    return health != NULL && health->current > 0;
}
