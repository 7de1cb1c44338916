/* Sets off the triggers that act once a turn. */
#include "systems/systems.h"

#include "rules/triggers.h"

static bool acts_each_turn(const Game *game, Entity actor)
{
    return listens_for(game, actor, WHEN_TURN);
}

static void tick(Game *game, Entity actor)
{
    triggers_fire(game, actor, WHEN_TURN);
}

void system_each_turn(Game *game)
{
    act_where(game, WITH(Creature), WITHOUT(Dying), acts_each_turn, tick);
}
