/* Who can see whom, and who can strike whom. */
#ifndef UNDERFOOT_GAME_RULES_SENSES_H
#define UNDERFOOT_GAME_RULES_SENSES_H

#include "rules/actors.h"

bool hero_sees_cell(const Game *game, Point cell);
bool hero_sees_body(const Game *game, const Body *body);
bool hero_sees(const Game *game, Entity entity);

/* By the monster's Viewshed, which is kept up to date only while the hero is within its range. None sees a
 * dead hero. */
bool monster_sees_cell(const Game *game, Entity monster, Point cell);
bool monster_sees_hero(const Game *game, Entity monster);

/* Finds a plain blow from a core at `at` on the hero. `blow` may be NULL. */
bool find_blow(const Game *game, Mover mover, Shape shape, Point at, const Body *hero, Blow *blow);

/* Where the top-left of that shape must be for it to touch the hero. */
Rect places_touching(Shape shape, const Body *hero);

/* The last cell that a shot reaches: `to`, or the first carcass on the way. */
Point shot_end(const Game *game, Point from, Point to);

#endif
