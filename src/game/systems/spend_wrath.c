/* A great beast's wrath runs down only while the hero stands beside it, and leaves it open when it ends. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/inflict.h"
#include "rules/status.h"

static bool is_wrathful(const Game *game, Entity beast)
{
    return has_status(game, beast, STATUS_WRATHFUL);
}

static void spend_wrath(Game *game, Entity beast)
{
    const int turns = status_turns(game, beast, STATUS_WRATHFUL);
    const Body body = body_of(game, beast);
    const Body hero = body_of(game, game->hero);
    if (body_distance(&body, &hero) > 1) {
        /* Gives back the turn that the timers are about to take. */
        inflict_quietly(game, beast, &WRATHFUL, turns);
    } else if (turns == 1) {
        inflict_quietly(game, beast, &STUNNED, WRATH_OPENING);
        emit(game, beast, NO_ENTITY, (Fact){.kind = FACT_CALMED});
    }
}

void system_spend_wrath(Game *game)
{
    act_where(game, WITH(GreatBeast), WITHOUT(Dying), is_wrathful, spend_wrath);
}
