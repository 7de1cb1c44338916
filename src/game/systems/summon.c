/* Summoned creatures appear wherever there is room by now, or not at all. */
#include "systems/systems.h"

#include "rules/abilities.h"
#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/placement.h"
#include "rules/spawn.h"

enum {
    /* What hangs takes up no cell, so nothing else would stop a prop that places itself. */
    MOST_OVERHEAD = 500
};

static bool is_roof_full_for(const Game *game, const CreatureDef *def)
{
    return creature_has(def, TRAIT_OVERHEAD) &&
           count_entities(game, WITH(Overhead), ECS_NONE) >= MOST_OVERHEAD;
}

static void summon(Game *game, Entity request)
{
    const Summoning summoning = *ecs_get(game->world, request, Summoning);
    ecs_destroy(game->world, request);
    Placement placement = placement_for(summoning.def);
    placement.mover.opens_doors = false;
    Point at;
    if (is_roof_full_for(game, summoning.def) || !find_room_beside(game, &placement, summoning.near, &at)) {
        return;
    }
    if (summoning.def->is_prop) {
        spawn_inert(game, summoning.def, summoning.def->size, at);
        return;
    }
    const Entity monster = spawn_monster(game, summoning.def, at);
    if (ecs_has(game->world, monster, Limbs)) {
        limbs_sprout(game, monster);
    }
    emit(game, monster, NO_ENTITY, (Fact){.kind = FACT_SUMMONED, .to = at});
    ecs_set(game->world, monster, Summoned, summoning.by);
    if (summoning.is_ally) {
        ecs_add(game->world, monster, Ally);
    }
    abilities_update(game, monster);
    join_the_fight(game, monster);
}

void system_summon(Game *game)
{
    act_in_order(game, WITH(Summoning), ECS_NONE, summon);
}
