/* Who can see whom, and who can strike whom. */
#ifndef UNDERFOOT_GAME_RULES_SENSES_H
#define UNDERFOOT_GAME_RULES_SENSES_H

#include "rules/actors.h"

bool hero_sees_cell(const Game *game, Point cell);
bool hero_sees_body(const Game *game, const Body *body);
bool hero_sees(const Game *game, Entity entity);

/* Brings its Viewshed up to date, if it is not. */
void refresh_sight(Game *game, Entity actor);

/* The same for the hero, and for each monster that has the hero within range, or another target. */
void refresh_all_sight(Game *game);

/* By the actor's Viewshed. None sees the dead. */
bool sees_cell(const Game *game, Entity actor, Point cell);
bool sees_actor(const Game *game, Entity actor, Entity other);

/* An arena is lit: from within, all of it in line of sight is seen. */
bool is_in_arena(const Game *game, Entity entity);

/* Finds a plain blow from a core at `at` on another core. `blow` may be NULL. */
bool find_blow(const Game *game, Mover mover, Shape shape, Point at, const Body *target, Blow *blow);

/* Where the top-left of that shape must be for it to touch the core. */
Rect places_touching(Shape shape, const Body *target);

/* Whether no wall is between the two cells. */
bool is_line_clear(const Game *game, Point from, Point to);

/* The last cell that a shot reaches: `to`, or the first carcass or prop on the way. */
Point shot_end(const Game *game, Point from, Point to);

#endif
