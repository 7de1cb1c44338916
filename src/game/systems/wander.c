/* Monsters that do not know of the hero drift about, leaving doors and traps as they are and
 * keeping out of harm. */
#include "systems/systems.h"

#include "rules/placement.h"
#include "rules/reach.h"
#include "rules/status.h"

#include "underfoot/base/hash.h"

static void wander(Game *game, Entity monster, int serial, Point at)
{
    const uint64_t luck = hash_int(game->luck.steps, serial);
    const bool hunts = ecs_has(game->world, monster, Hunts);
    if ((hunts && luck / ALL_DIRECTIONS % 2 == 0) || has_status(game, monster, STATUS_STANDING)) {
        return;
    }
    const Direction direction = (Direction)(luck % ALL_DIRECTIONS);
    const Point to = point_step(at, direction);
    Placement placement = placement_of(game, monster);
    placement.mover.opens_doors = false;
    const Body hero = body_of(game, game->hero);
    const Body moved = {.at = to, .size = placement.size};
    Blow blow;
    if (step_fit(game, &placement, at, direction, FOOTING_FIRM) == FIT_FIRM &&
        !would_yield(game, &placement, to) && !steps_into_fire(game, &placement, at, to)) {
        ecs_defer_set(game->world, monster, WantsToMove, .steps = {direction}, .forward = 1, .count = 1,
                      .distance = UNREACHED);
    } else if (find_blow(game, placement.mover, placement.size.shape, at, &hero, &blow) &&
               body_distance(&moved, &hero) == 0) {
        ecs_defer_set(game->world, monster, WantsToAttack, .blows = {blow}, .count = 1);
    }
}

void system_wander(Game *game)
{
    const EcsMask settled = BUSY | PINNED | WITH(ChasingPlayer, Asleep, Band);
    for (EcsQuery q = ecs_query(game->world, WITH(Wanders), settled); ecs_next(&q);) {
        const Serial *serial = ecs_column(&q, Serial);
        const Position *position = ecs_column(&q, Position);
        for (int i = 0; i < q.count; i++) {
            wander(game, q.entities[i], serial[i].number, position[i].at);
        }
    }
}
