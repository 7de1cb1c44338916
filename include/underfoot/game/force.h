/* The arithmetic of blows and pushes. The rules use these very functions, so a forecast made with them is
 * right. */
#ifndef UNDERFOOT_GAME_FORCE_H
#define UNDERFOOT_GAME_FORCE_H

#include "underfoot/content/item.h"
#include "underfoot/game/body.h"
#include "underfoot/mapgen/terrain_map.h"

/* What decides how much a hit on one cell of a monster tells. */
typedef struct Exposure {
    bool is_vine;
    bool is_stunned;
    int armor; /* that covers this cell */
} Exposure;

/* `opening` is the attacker's further damage to the stunned. */
int damage_to_monster(Exposure exposure, int damage, int opening);

int damage_to_hero(const Perks *perks, int damage);

/* The turns that gear adds to a wind-up. The small are too quick for it. */
int warning_of(const Perks *perks, const CreatureDef *attacker);

/* Whether the hero would have to swim there, and so could not strike. */
bool hero_flounders(const TerrainMap *map, const Perks *perks, Mover mover, Shape shape, Point at);

/* `base` is the damage at the creature's own size; it hits harder grown, and softer shrunk. */
int damage_for_size(const CreatureDef *def, Size size, int base);

/* The knockback of a plain blow by that creature at that size, without gear. */
int blow_force(const CreatureDef *def, Size size);

/* Gear knocks back only the unhurt and the stunned, or a lone foe would never get to strike. */
int gear_force(const Perks *perks, bool is_unhurt, bool is_stunned);

/* How far a force sends a body: a cell less for each size above normal. */
int knockback_cells(Size size, int force);

/* The nearest of the eight directions to the way from one core to another. */
Direction push_direction(const Body *from, const Body *to);

#endif
