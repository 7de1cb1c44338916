/* Hurting, healing and killing. Combat has no dice. */
#ifndef UNDERFOOT_GAME_RULES_DAMAGE_H
#define UNDERFOOT_GAME_RULES_DAMAGE_H

#include "rules/actors.h"

typedef struct Hit {
    Entity source;      /* may be NO_ENTITY */
    const Label *cause; /* what to name, if it kills the hero */
    int amount;         /* before openings and armour */
    Point at;           /* the cell that is struck */
    const char *how;    /* for the log: "from the fall"; NULL for a plain hit */
} Hit;

typedef struct Victim {
    Entity entity;
    Point at;
} Victim;

typedef ARRAY(Victim) Victims;

/* Lists whatever covers the cell, once however many of its cells are offered, at the one where a hit tells
 * most. This is why nothing stacks by the cell. */
void victims_add(const Game *game, Victims *victims, Point cell);

/* A hit by a creature, named after it. */
Hit hit_by(const Game *game, Entity source, int amount, Point at);

/* damage_for_size, at the size that it is now. */
int damage_at_size(const Game *game, Entity entity, int base);

/* Of a plain blow, with size and gear. */
int blow_damage(const Game *game, Entity entity);

/* Armour does not fit a body at another size. */
bool is_armored(const Game *game, Entity entity);
Point weak_cell_of(const Game *game, Entity entity);

/* What the hit would take from the victim's health. */
int damage_taken(const Game *game, Entity victim, Hit hit);

/* One hit, on whichever cell: it alerts the whole body, and may cut a limb or kill. */
void hurt(Game *game, Entity victim, Hit hit);

/* Frees the body's cells at once. system_death does the rest. */
void slay(Game *game, Entity victim);

/* Returns false if it was unhurt. */
bool heal(Game *game, Entity entity, int amount);

/* Wakes a hunter and sets it on the hero. */
void alert(Game *game, Entity entity);

#endif
