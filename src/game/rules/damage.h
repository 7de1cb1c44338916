/* Hurting, healing and killing. Combat has no dice. */
#ifndef UNDERFOOT_GAME_RULES_DAMAGE_H
#define UNDERFOOT_GAME_RULES_DAMAGE_H

#include "rules/actors.h"

typedef struct Hit {
    Entity source; /* NO_ENTITY for the ground */
    int amount;    /* before openings and armour */
    Point at;      /* the cell that is struck */
    Harm harm;
    const Label *thing; /* the terrain, item or status that did it, if any */
    unsigned parts;     /* a bit for each other part that it covers */
} Hit;

typedef struct Victim {
    Entity entity;
    Point at;
    unsigned parts; /* a bit for each that is touched */
} Victim;

typedef ARRAY(Victim) Victims;

/* Lists whatever covers the cell, once however many of its cells are offered, at the one where a hit of that
 * source and harm tells most. This is why nothing stacks by the cell. */
void victims_add(const Game *game, Victims *victims, Point cell, Hit like);

/* Its weak cell, if it is armoured; otherwise `cell`. */
Point tenderest_cell(const Game *game, Entity entity, Point cell);

/* creature_damage_at, at the size that it is now. */
int damage_at_size(const Game *game, Entity entity, int base);

/* Of a plain blow, with size, gear and statuses. */
int blow_damage(const Game *game, Entity entity);

/* Armour does not fit a body at another size. */
bool is_armored(const Game *game, Entity entity);

/* What the hit would take from the victim's health, by way of one part, or with NULL of its hide. */
int damage_through(const Game *game, Entity victim, const PartDef *part, Hit hit);

/* The same for a hit on that part's cells, which meets hide if the part is broken, hidden or out of reach. */
int damage_at_part(const Game *game, Entity victim, const PartDef *part, Hit hit);

/* One hit, on whichever cell: it alerts the whole body, and may break parts, cut a limb or kill. Each part
 * that it covers takes it once, and so does the body. */
void hurt(Game *game, Entity victim, Hit hit);

/* Frees the body's cells at once. system_death does the rest. */
void slay(Game *game, Entity victim);

/* Returns false if it was unhurt. */
bool heal(Game *game, Entity entity, Entity healer, int amount);

/* Returns false if the hero lacked none. */
bool regain_nerve(Game *game, int amount);

#endif
