/* A body that faces east or west, and had no attack to make, spends its turn coming round to its target. */
#include "systems/systems.h"

#include "rules/move.h"
#include "rules/parts.h"
#include "rules/sides.h"
#include "rules/status.h"

static void turn_about(Game *game, Entity monster)
{
    const Body body = body_of(game, monster);
    const Body prey = body_of(game, target_of(game, monster));
    /* Doubled, so that the middle of an even side is a whole number. */
    const int dx = 2 * (prey.at.x - body.at.x) + prey.size.shape.width - body.size.shape.width;
    const bool is_behind = facing_of(game, monster) == EAST ? dx < 0 : dx > 0;
    if (is_behind && !has_status(game, monster, STATUS_STANDING) && body_turn(game, monster)) {
        status_give(game, monster, &RESTING, deadline(game, 0));
    }
}

void system_turn_about(Game *game)
{
    act_in_order(game, WITH(Turns, ChasingPlayer), BUSY, turn_about);
}
