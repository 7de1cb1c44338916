/* What floors and vaults leave to chance: which creature or item, and how many. */
#ifndef UNDERFOOT_CONTENT_PICKS_H
#define UNDERFOOT_CONTENT_PICKS_H

#include "underfoot/base/rng.h"
#include "underfoot/base/schema.h"
#include "underfoot/content/label.h"

enum {
    PICKS_MAX = 200, /* written in one list */
    PICK_MAX_WEIGHT = 1000,
};

typedef struct Pick {
    Kind kind;
    int weight;
    bool is_pooled;
    Range depths; /* of one that is pooled */
} Pick;

typedef LIST(Pick) Picks;

FieldReader read_picks; /* Picks, from an id or a pool, a list of them, or either with weights */
FieldReader read_range; /* Range, from a number or [low, high], each from `min` to `max` */

bool picks_are_items(Picks picks);

/* The list must not be empty. If none of it belongs at that depth, any may be drawn. */
Kind picks_draw(Picks picks, int depth, Rng *rng);

static inline int range_draw(Range range, Rng *rng)
{
    return rng_between(rng, range.low, range.high);
}

#endif
