/* The systems, one to a file. schedule.c says when each runs. */
#ifndef UNDERFOOT_GAME_SYSTEMS_SYSTEMS_H
#define UNDERFOOT_GAME_SYSTEMS_SYSTEMS_H

#include "rules/entities.h"
#include "state.h"

typedef void System(Game *game);

/* Deciding */
System system_input;
System system_hero_abilities;
System system_notice;
System system_target;
System system_rally;
System system_wake;
System system_plan_dash;
System system_dash;
System system_guard;
System system_wind_up;
System system_limb_attacks;
System system_turn_about;
System system_strike;
System system_plan;
System system_chase;
System system_retreat;
System system_wander;

/* Resolving */
System system_use_item;
System system_maneuver;
System system_burn;
System system_land;
System system_spell;
System system_combat;
System system_movement;

/* Consequences */
System system_sever;
System system_death;
System system_summon;
System system_grow;
System system_merge;
System system_phase;
System system_rage;
System system_spend_wrath;
System system_spread_fire;
System system_each_turn;
System system_timers;
System system_pick_up;
System system_descend;
System system_sight;
System system_end_turn;

/* Runs the systems of the present state, the last of which moves the state on. */
void schedule_run(Game *game);

#endif
