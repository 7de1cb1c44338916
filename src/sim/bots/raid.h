/* Fetching a prize from behind a wall, a crack or a chasm, by digging or by changing size. */
#ifndef UNDERFOOT_SIM_BOTS_RAID_H
#define UNDERFOOT_SIM_BOTS_RAID_H

#include "bots/mind.h"

/* Finds a gap that a tool in the pack should get the hero across. */
bool raid_plan(Bot *bot, Point prize, Trip *trip);

/* Whether the hero is on a raid, at its gap, and has yet to use the tool. */
bool raid_is_at_gap(const Bot *bot);

/* The command that uses the tool. */
Command raid_break_in(Bot *bot);

/* Routes the hero to an item, if the present size will last there and back. */
bool raid_loot(Bot *bot);

#endif
