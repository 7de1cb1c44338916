/* One room of a chain of encounters: who is in it, and where a link may open into it. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_CHAMBER_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_CHAMBER_H

#include "vault_placement.h"

typedef enum ChamberRole {
    CHAMBER_START, /* bare floor, with no vault */
    CHAMBER_ENCOUNTER,
    CHAMBER_ARENA,
    CHAMBER_SIDE, /* one of the floor's `vaults` */
} ChamberRole;

typedef struct Chamber {
    ChamberRole role;
    VaultPlacement placement;
    Spawns cast;       /* as drawn */
    BitGrid doorsteps; /* as drawn: the cells at which a link may end */
    bool has_gallery;  /* a walk all round it, for a side room whose ways in do not all meet inside */
    bool is_laid;
} Chamber;

/* Draws its cast. It has no place yet. */
Chamber chamber_create(const Content *content, const VaultDef *vault, ChamberRole role, Dice *dice);

void chamber_free(Chamber *chamber);

/* With its gallery. */
static inline Rect chamber_area(const Chamber *chamber)
{
    return rect_grow(chamber->placement.area, chamber->has_gallery);
}

/* Mirrors and turns its vault at random. Its area is left at the origin. */
void chamber_pose(Chamber *chamber, Rng *rng);

bool chamber_has_doorstep(const Chamber *chamber, Point cell);

/* The sides, as it now lies, by which the hero may be led in. */
Sides chamber_entry(const Chamber *chamber);

/* Of the widest link that none of its solid giants could pass, up to `most`. */
int chamber_safe_width(const Chamber *chamber, int most);

/* Whether any of its giants is near enough to see that cell, walls aside. */
bool chamber_overlooks(const Chamber *chamber, Point cell);

bool chamber_threatens(const Chamber *chamber, const Content *content, Point start);

#endif
