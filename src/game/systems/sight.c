/* Recomputes the Viewsheds that are dirty, and adds what the hero sees to memory. */
#include "systems/systems.h"

#include "knowledge/remember.h"
#include "rules/senses.h"

void system_sight(Game *game)
{
    refresh_all_sight(game);
    remember_what_is_seen(game);
}
