/* Summoned creatures appear wherever there is room by now, or not at all. */
#include "systems/systems.h"

#include "rules/limbs.h"
#include "rules/placement.h"
#include "rules/report.h"
#include "rules/spawn.h"

static void summon(Game *game, Entity request)
{
    const Summoning summoning = *ecs_get(game->world, request, Summoning);
    ecs_destroy(game->world, request);
    Mould mould = mould_for(summoning.def);
    mould.mover.opens_doors = false;
    Point at;
    if (!find_room_beside(game, &mould, summoning.near, &at)) {
        return;
    }
    const Entity monster = spawn_monster(game, summoning.def, at);
    if (ecs_has(game->world, monster, Limbs)) {
        limbs_sprout(game, monster);
    }
    tell_seen(game, monster, TONE_BAD, "Now %s joins the fight.", name_of(game, monster).text);
    ecs_defer_set(game->world, monster, Summoned, summoning.by);
    /* Or what a slime bursts into would merge and burst for ever. */
    ecs_defer_remove(game->world, monster, Merges);
    join_the_fight(game, monster);
}

void system_summon(Game *game)
{
    act_in_order(game, WITH(Summoning), ECS_NONE, summon);
}
