/* A great beast's wrath runs down only while the hero stands beside it, and leaves it open when it ends. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/inflict.h"
#include "rules/status.h"
#include "rules/wrath.h"

static bool is_wrathful(const Game *game, Entity beast)
{
    return has_status(game, beast, STATUS_WRATHFUL);
}

/* A limb counts, and the far side of a sealed corner does not. */
static bool is_beside_hero(const Game *game, Entity beast)
{
    const Body hero = body_of(game, game->hero);
    for (ShapeWalk walk = shape_walk(hero.size.shape, hero.at); shape_next(&walk);) {
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            const Point cell = point_step(walk.cell, direction);
            if (occupant_at(game, cell) == beast && terrain_allows_blow(terrain_of(game), walk.cell, cell)) {
                return true;
            }
        }
    }
    return false;
}

static void spend_wrath(Game *game, Entity beast)
{
    const int turns = status_turns(game, beast, STATUS_WRATHFUL);
    if (!is_beside_hero(game, beast)) {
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
