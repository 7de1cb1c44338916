/* Routes and journeys for the hero, from the View alone: for travel, auto-explore and the bots.
 *
 *     travel_begin(traveller, (TravelGoal){.explores = true});
 *     for (TravelStep step; (step = travel_next(traveller, game_view(game))).stop == TRAVEL_GOES_ON;) {
 *         game_play(game, (Command){.kind = COMMAND_MOVE, .direction = step.direction});
 *     }
 */
#ifndef UNDERFOOT_GAME_TRAVEL_H
#define UNDERFOOT_GAME_TRAVEL_H

#include "underfoot/game/view.h"

/* Working memory, which follows the View from floor to floor. */
typedef struct Traveller Traveller;

Traveller *traveller_create(void);
void traveller_free(Traveller *traveller);

/* Routes swim only to save a long way round. While this is set, they never do. */
void traveller_keep_dry(Traveller *traveller, bool keeps_dry);

/* Call it after every command. Routes then go round creatures that have left sight, and a hero of another
 * size is led only where there is time to get back from. A Traveller that never observes does neither. */
void traveller_observe(Traveller *traveller, const View *view);

/* A hunter that is close, and could soon strike a hero who stood at that place; or NULL. */
const CreatureView *travel_threat(const View *view, Point at);

/* --- Routes ---
 * Both replace `route` with the places of the hero's top-left after each step, and return false if there is
 * none. A route keeps to known terrain, goes round creatures, never enters marks, fire or what would give
 * way, and never touches the stairs or the amulet unless they are its target. It may lead through a carcass,
 * which a step hacks. With no other way, it leads to where a creature was last seen, and on from there. */

/* To cover `target` or, if a creature is there, to strike it: the last step is then the blow. */
bool travel_route(Traveller *traveller, const View *view, Point target, Points *route);

/* To the nearest known item; failing that, to the nearest place from which more of the floor can be seen;
 * and failing that, back to where the hero's size can safely wear off. */
bool travel_explore(Traveller *traveller, const View *view, Points *route);

/* --- Journeys ---
 * A journey is planned afresh for each step. It always ends, whatever the creatures do. */

typedef struct TravelGoal {
    bool explores;
    Point target; /* if it does not */
} TravelGoal;

typedef enum TravelStop {
    TRAVEL_GOES_ON,
    TRAVEL_ARRIVED,
    TRAVEL_NO_WAY, /* or nothing is left to explore */
    TRAVEL_BLOCKED_BY_CREATURE,
    TRAVEL_BLOCKED_BY_MARKS,
    TRAVEL_BLOCKED_BY_FIRE,
    TRAVEL_SHORT_OF_TIME, /* the hero's size would wear off with no way back */
    TRAVEL_NO_HEADWAY,    /* the way keeps changing, or the steps come to nothing */
} TravelStop;

typedef struct TravelStep {
    TravelStop stop;
    Direction direction;         /* if it goes on */
    const CreatureView *blocker; /* if it is blocked by a creature */
} TravelStep;

void travel_begin(Traveller *traveller, TravelGoal goal);

/* The step that it gives must be played before the next call. */
TravelStep travel_next(Traveller *traveller, const View *view);

#endif
