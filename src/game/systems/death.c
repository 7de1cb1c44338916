/* Clears away the dead, once each, and leaves what they leave: a carcass, smaller creatures, relics. */
#include "systems/systems.h"

#include "knowledge/remember.h"
#include "rules/facts.h"
#include "rules/offer.h"
#include "rules/pack.h"
#include "rules/placement.h"
#include "rules/spawn.h"
#include "rules/wrath.h"

static void take_spoils(Game *game)
{
    Entities items = entities_in_order(game, WITH(Item, Position), WITHOUT(AmuletOfYala));
    FOR_EACH (const Entity, item, &items) {
        if (is_alive(game, game->hero) &&
            rect_contains(game->arena, ecs_get(game->world, *item, Position)->at)) {
            take_from_ground(game, *item);
            ecs_flush(game->world);
        }
    }
    array_free(&items);
}

/* So that no one need mop up, gather prizes, or walk back through empty rooms to see what was missed. */
static void win_arena(Game *game, int beast)
{
    Entities called = entities_in_order(game, WITH(Summoned, Monster), WITHOUT(Dying));
    FOR_EACH (const Entity, follower, &called) {
        if (ecs_get(game->world, *follower, Summoned)->by == beast && !is_mount(game, *follower)) {
            emit(game, *follower, NO_ENTITY, (Fact){.kind = FACT_FLED});
            body_vacate(game, *follower);
            ecs_destroy(game->world, *follower);
        }
    }
    array_free(&called);
    take_spoils(game);
    if (remember_whole_floor(game)) {
        emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_SURVEYED});
    }
}

static void die(Game *game, Entity entity)
{
    const CreatureDef *def = def_of(game, entity);
    const Body core = body_core(body_of(game, entity));
    const EcsMask was = ecs_mask(game->world, entity);
    const int serial = serial_of(game, entity);
    ecs_destroy(game->world, entity);

    /* A guardian's prize is the amulet. */
    if ((was & WITH(GreatBeast)) != 0 &&
        !((was & WITH(Post)) != 0 && content_ends_at(game->content, game->depth))) {
        offer_relics(game);
    }
    if ((was & WITH(GreatBeast)) != 0) {
        wrath_cool(game);
    }
    if ((was & WITH(GreatBeast)) != 0 && game->arena.width > 0) {
        win_arena(game, serial);
    }
    if ((was & WITH(Falling, Inert)) != 0) {
        return;
    }
    if (def->carcass > 0) {
        spawn_inert(game, def, core.size, core.at);
    }
    for (int i = 0; i < def->bursts.count; i++) {
        const Entity summoning = defer_spawn(game, ECS_NONE);
        ecs_defer_set(game->world, summoning, Summoning, def->bursts.into,
                      shape_bounds(core.size.shape, core.at), serial, (was & WITH(Ally)) != 0);
    }
}

void system_death(Game *game)
{
    act_in_order(game, WITH(Dying), ECS_NONE, die);
}
