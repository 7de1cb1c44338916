/* Who can see whom. */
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

#endif
