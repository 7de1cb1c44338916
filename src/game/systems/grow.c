/* Vines grow a cell at a time: outward, and toward their target once they have one. */
#include "systems/systems.h"

#include "rules/limbs.h"
#include "rules/sides.h"
#include "rules/status.h"

#include "underfoot/base/hash.h"

static int own_neighbours(const Game *game, Entity plant, Point cell)
{
    int count = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        count += occupant_at(game, point_step(cell, side)) == plant;
    }
    return count;
}

/* Less is better. Cells that touch only their parent come first, so that vines look like vines. */
static int rank_shoot(const Game *game, Entity plant, Point cell)
{
    const int whim = (int)(hash_int(hash_int(game->luck.growth, cell.x), cell.y) % 8);
    const bool is_lured = ecs_has(game->world, plant, ChasingPlayer);
    const int lure = is_lured ? 4 * point_distance(cell, body_of(game, target_of(game, plant)).at) : 0;
    return 64 * own_neighbours(game, plant, cell) + lure + whim;
}

static void grow(Game *game, Entity plant)
{
    Limbs *limbs = ecs_get(game->world, plant, Limbs);
    if (has_status(game, plant, STATUS_HELPLESS) || limbs->count >= limbs->length ||
        int_max(limbs->grows_at, limbs->cut_until) > game->round) {
        return;
    }
    const Body body = body_of(game, plant);
    const Cells cells = body_cells(&body);
    Segment best = {0};
    int least = INT_MAX;
    FOR_EACH (const Point, cell, &cells) {
        for (Direction side = NORTH; side <= WEST; side++) {
            const Point to = point_step(*cell, side);
            if (limb_has_room(game, plant, to) && rank_shoot(game, plant, to) < least) {
                least = rank_shoot(game, plant, to);
                best = (Segment){to, *cell};
            }
        }
    }
    limbs->grows_at = game->round + def_of(game, plant)->limbs.every;
    if (least != INT_MAX) {
        limbs_add(game, plant, best);
    }
}

void system_grow(Game *game)
{
    act_in_order(game, WITH(Rooted, Limbs), WITHOUT(Dying), grow);
}
