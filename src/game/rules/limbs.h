/* Limbs are a tree of cells that hangs from the core, parents before children. Whatever changes them ends by
 * dropping each segment that has lost its parent, so none is ever orphaned. */
#ifndef UNDERFOOT_GAME_RULES_LIMBS_H
#define UNDERFOOT_GAME_RULES_LIMBS_H

#include "rules/actors.h"

/* Whether a limb could grow into the cell. */
bool limb_has_room(const Game *game, Entity entity, Point cell);

/* `segment.at` must have room. */
void limbs_add(Game *game, Entity entity, Segment segment);

/* Removes the segment in that cell, and all beyond it. */
void limbs_prune(Game *game, Entity entity, Point cell);

/* What a hit on a limb does: vines and tentacles are cut there, and a chain may be marked to split. */
void limbs_cut(Game *game, Entity entity, Point cell);

/* Drops them all for good, if they are a part that is broken. */
void limbs_wither(Game *game, Entity entity);

/* Gives a new body its first limbs. Returns false if there is no room for a single cell. */
bool limbs_sprout(Game *game, Entity entity);

/* For body_place: shifts the limbs of a vacated body, keeping those that still have room. */
void limbs_carry(Game *game, Entity entity, Point offset);

/* The segment in that cell, or NULL. */
const Segment *segment_at(const Body *body, Point cell);

/* What is wrong with how the limbs hang together, or NULL. */
const char *limbs_fault(const Game *game, Entity entity);

#endif
