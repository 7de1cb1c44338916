/* Monsters that do not know of the hero drift about, leaving doors and traps as they are. */
#include "systems/systems.h"

#include "rules/placement.h"
#include "rules/senses.h"

#include "underfoot/base/hash.h"

static void wander(Game *game, Entity monster, int serial, Point at)
{
    /* A hash, not a stream, so that no monster's luck depends on when the others drew theirs. */
    const uint64_t luck = hash_int(hash_int(hash_int(game->seed, game->depth), game->round), serial);
    const bool hunts = ecs_has(game->world, monster, Hunts);
    if (hunts && luck / ALL_DIRECTIONS % 2 == 0) {
        return;
    }
    const Direction direction = (Direction)(luck % ALL_DIRECTIONS);
    const Point to = point_step(at, direction);
    Mould mould = mould_of(game, monster);
    mould.mover.opens_doors = false;
    const Body hero = body_of(game, game->hero);
    const Body moved = {.at = to, .size = mould.size};
    Blow blow;
    if (step_fit(game, &mould, at, direction, FOOTING_FIRM) == FIT_FIRM && !would_yield(game, &mould, to)) {
        ecs_defer_set(game->world, monster, WantsToMove, .steps = {direction}, .forward = 1, .count = 1,
                      .distance = UNREACHED);
    } else if (find_blow(game, mould.mover, mould.size.shape, at, &hero, &blow) &&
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
