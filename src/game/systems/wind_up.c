/* Monsters that see their target mark the cells of the first attack that would reach. */
#include "systems/systems.h"

#include "rules/marks.h"
#include "rules/sides.h"
#include "rules/status.h"

static void wind_up(Game *game, Entity monster)
{
    if (is_ready_to_fight(game, monster)) {
        begin_wind_up(game, monster);
    }
    /* A mount does nothing but answer its rider. */
    if (is_mount(game, monster)) {
        status_give(game, monster, &RESTING, deadline(game, 0));
    }
}

void system_wind_up(Game *game)
{
    act_in_order(game, WITH(MarkedAttacks, ChasingPlayer), BUSY, wind_up);
}
