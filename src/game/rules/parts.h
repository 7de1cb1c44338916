/* A body's pose and its parts: which is where, and which are broken. */
#ifndef UNDERFOOT_GAME_RULES_PARTS_H
#define UNDERFOOT_GAME_RULES_PARTS_H

#include "rules/actors.h"

/* From how it is drawn. */
bool is_mirrored(const Game *game, Entity entity);

/* As its definition has it, but the way round that it now faces. */
Size own_size_of(const Game *game, Entity entity);

/* EAST or WEST. */
Direction facing_of(const Game *game, Entity entity);

/* For a body of one cell and no parts, whose picture alone turns. */
void glance_toward(Game *game, Entity entity, int dx);

/* Whatever its state. NULL for hide, and for all of a body that is not its own size. */
const PartDef *part_at(const Game *game, Entity entity, Point cell);

/* `part` is one of its definition's, or NULL, which is not broken. */
bool is_broken(const Game *game, Entity entity, const PartDef *part);
bool is_icy_at(const Game *game, Entity entity, Point cell);

/* Takes from the part's health. Returns whether that broke it. */
bool wound_part(Game *game, Entity entity, const PartDef *part, int amount);

/* Works out what its broken parts leave, once they or its definition have changed. */
void update_maiming(Game *game, Entity entity);

#endif
