/* What the maneuver key offers this turn. */
#ifndef UNDERFOOT_UI_PLAY_MANEUVERS_H
#define UNDERFOOT_UI_PLAY_MANEUVERS_H

#include "underfoot/game/game.h"

/* Those that the rules would allow. The first is the obvious one: a rider's stab, or else a climb. */
typedef struct Maneuvers {
    Command items[ALL_DIRECTIONS + 1];
    int count;
} Maneuvers;

Maneuvers maneuvers_list(Game *game);

/* The cell that it is done to: the one beside the hero that way or, for a stab, the hero's own. */
Point maneuver_cell(const View *view, Command command);

/* "Climb". */
const char *maneuver_name(CommandKind kind);

/* A giant that the hero could climb from here, or NULL. */
const CreatureView *giant_to_climb(const View *view);

#endif
