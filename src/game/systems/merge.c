/* Two hunting creatures of a kind that merges become one larger one, if they touch and there is room. */
#include "systems/systems.h"

#include "rules/limbs.h"
#include "rules/placement.h"
#include "rules/report.h"
#include "rules/spawn.h"

#define UNFIT_TO_MERGE WITH(Resized, Stunned, Dying, GreatBeast)

static Entity find_partner(const Game *game, Entity entity, Rect bounds)
{
    const Body body = body_of(game, entity);
    FOR_EACH_CELL (cell, rect_grow(bounds, 1)) {
        const Entity other = occupant_at(game, cell);
        if (other != entity &&
            (ecs_mask(game->world, other) & (WITH(Merges) | UNFIT_TO_MERGE)) == WITH(Merges) &&
            def_of(game, other) == def_of(game, entity) &&
            terrain_allows_blow(&game->floor.terrain, body_nearest_cell(&body, cell), cell)) {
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
    Mould mould = mould_for(into);
    mould.mover.opens_doors = false;
    body_vacate(game, entity);
    body_vacate(game, partner);
    Point at;
    if (!find_room(game, &mould, bounds, &at)) {
        body_occupy(game, entity);
        body_occupy(game, partner);
        return;
    }
    tell_seen(game, entity, TONE_BAD, "%s merges with another into a %s.", name_of(game, entity).text,
              into->label.name);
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
    act_in_order(game, WITH(Merges, ChasingPlayer), UNFIT_TO_MERGE, merge);
}
