/* Where bodies are. Every spawn, step, push, swap, summons, growth and arrival asks body_fit, and only this
 * file writes to the floor's occupants. */
#ifndef UNDERFOOT_GAME_RULES_PLACEMENT_H
#define UNDERFOOT_GAME_RULES_PLACEMENT_H

#include "rules/actors.h"

/* From best to worst. */
typedef enum Fit {
    FIT_FIRM,
    FIT_FALLS,
    FIT_OCCUPIED,
    FIT_BLOCKED,
} Fit;

/* A core that is looking for a place. */
typedef struct Placement {
    Entity self; /* whose own cells count as free; may be NO_ENTITY */
    Mover mover;
    Size size;
} Placement;

Placement placement_of(const Game *game, Entity entity);
Placement placement_for(const CreatureDef *def);

/* Whether another body is on any of its cells there. */
bool is_taken(const Game *game, const Placement *placement, Point at);

/* Does this body fit here? */
Fit body_fit(const Game *game, const Placement *placement, Point at);

/* As body_fit, for a step: a diagonal one is blocked unless the terrain at both straight neighbours is at
 * least as good as `corners`. */
Fit step_fit(const Game *game, const Placement *placement, Point from, Direction direction, Footing corners);

/* Whether anything under that core would yield to it. */
bool would_yield(const Game *game, const Placement *placement, Point at);

/* From safe ground on to any that would burn it. */
bool steps_into_fire(const Game *game, const Placement *placement, Point from, Point to);

/* The hero does not choose every place, and so is put on a trap, in marks or in fire only for want of any
 * other. This outweighs any distance, squared, for each of those. */
int peril_at(const Game *game, const Placement *placement, Point at);

/* The firm place nearest to the middle of `near` at which the core overlaps that rectangle. */
bool find_room(const Game *game, const Placement *placement, Rect near, Point *at);

/* The same, touching `near` or overlapping it, and not beyond a wall. */
bool find_room_beside(const Game *game, const Placement *placement, Rect near, Point *at);

/* Writes or clears the body's handle in each cell that it covers. A rider, a phantom and what hangs overhead
 * hold none. */
void body_occupy(Game *game, Entity entity);
void body_vacate(Game *game, Entity entity);

/* Holds a core's cells for an entity that is about to be placed there, or with NO_ENTITY frees them. */
void core_reserve(Game *game, Shape shape, Point at, Entity owner);

#endif
