/* Stairs under any cell of the hero lead down. So does a fall, at a price. */
#include "systems/systems.h"

#include "floor.h"
#include "rules/damage.h"
#include "rules/report.h"

static bool is_on_stairs(const Game *game)
{
    const Body hero = body_of(game, game->hero);
    for (ShapeWalk walk = shape_walk(hero.size.shape, hero.at); shape_next(&walk);) {
        if (ground_at(game, walk.cell)->ground == GROUND_STAIRS) {
            return true;
        }
    }
    return false;
}

void system_descend(Game *game)
{
    const bool has_floor_below = !content_ends_at(game->content, game->depth);
    const bool falls = ecs_has(game->world, game->hero, Falling);
    if (falls) {
        ecs_remove(game->world, game->hero, Falling);
        const int damage = has_floor_below ? FALL_DAMAGE : INT_MAX;
        hurt(game, game->hero,
             (Hit){NO_ENTITY, &game->content->chasm->label, damage, body_of(game, game->hero).at,
                   "from the fall"});
    }
    if (has_floor_below && is_alive(game, game->hero) && (falls || is_on_stairs(game))) {
        floor_descend(game, game->depth + 1);
        game->outcome = OUTCOME_ARRIVAL;
    }
}
