/* What floors and vaults leave to chance: which creature or item, and how many. */
#ifndef UNDERFOOT_CONTENT_PICKS_H
#define UNDERFOOT_CONTENT_PICKS_H

#include "underfoot/base/rng.h"
#include "underfoot/base/schema.h"
#include "underfoot/content/label.h"

enum {
    PICKS_MAX = 200 /* in one list */
};

typedef struct Pick {
    Kind kind;
    int weight;
} Pick;

typedef LIST(Pick) Picks;

/* Both ends are included. */
typedef struct Range {
    int low;
    int high;
} Range;

FieldReader read_picks; /* Picks, from an id, a list of ids, or ids with weights */
FieldReader read_range; /* Range, from a number or [low, high], each from `min` to `max` */

bool picks_are_items(Picks picks);

/* The list must not be empty. */
Kind picks_draw(Picks picks, Rng *rng);

static inline int range_draw(Range range, Rng *rng)
{
    return rng_between(rng, range.low, range.high);
}

#endif
