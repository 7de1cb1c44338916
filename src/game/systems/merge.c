/* Two hunting creatures of a kind that merges become one larger one, if they touch and there is room. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/placement.h"
#include "rules/spawn.h"
#include "rules/status.h"

static bool can_merge(const Game *game, Entity entity)
{
    return (ecs_mask(game->world, entity) & WITH(Merges, Dying, GreatBeast)) == WITH(Merges) &&
           !is_mount(game, entity) && !has_status(game, entity, STATUS_RESIZED | STATUS_HELPLESS);
}

static Entity find_partner(const Game *game, Entity entity, Rect bounds)
{
    const Body body = body_of(game, entity);
    FOR_EACH_CELL (cell, rect_grow(bounds, 1)) {
        const Entity other = occupant_at(game, cell);
        if (other != entity && can_merge(game, other) && def_of(game, other) == def_of(game, entity) &&
            terrain_allows_blow(terrain_of(game), body_nearest_cell(&body, cell), cell)) {
            return other;
        }
    }
    return NO_ENTITY;
}

static void merge(Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    const Rect bounds = shape_bounds(body.size.shape, body.at);
    const Entity partner = find_partner(game, entity, bounds);
    if (partner == NO_ENTITY) {
        return;
    }
    const CreatureDef *into = def_of(game, entity)->merges_into;
    Placement placement = placement_for(into);
    placement.mover.opens_doors = false;
    body_vacate(game, entity);
    body_vacate(game, partner);
    Point at;
    if (!find_room(game, &placement, bounds, &at)) {
        body_occupy(game, entity);
        body_occupy(game, partner);
        return;
    }
    emit(game, entity, partner, (Fact){.kind = FACT_MERGED, .thing = &into->label});
    ecs_destroy(game->world, entity);
    ecs_destroy(game->world, partner);
    const Entity merged = spawn_monster(game, into, at);
    if (ecs_has(game->world, merged, Limbs)) {
        limbs_sprout(game, merged);
    }
    join_the_fight(game, merged);
}

void system_merge(Game *game)
{
    act_where(game, WITH(Merges, ChasingPlayer), ECS_NONE, can_merge, merge);
}
