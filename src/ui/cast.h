/* All that a tile set can have a picture for, in the order in which it is worth choosing them. */
#ifndef UNDERFOOT_UI_CAST_H
#define UNDERFOOT_UI_CAST_H

#include "underfoot/content/content.h"
#include "underfoot/gfx/picture_pack.h"

typedef struct CastMember {
    Sought sought;
    const char *role; /* "Creature", "Terrain" */
    const Label *label;
    Subject subject;
    bool is_giant; /* or the limb of one */
    int frequency; /* how much of it a player can expect to see */
    int rank;
} CastMember;

typedef enum CastOrder {
    /* The hero, the ground and the walls, and then what is met most. Those that are met about as often go by
     * family, since that is how atlases are laid out. */
    CAST_BY_FREQUENCY,
    CAST_GIANTS_FIRST,
    CAST_BY_NAME,
    CAST_ORDERS,
} CastOrder;

typedef struct Cast {
    CastOrder order;
    ARRAY(CastMember) members;
    Arena arena;
} Cast;

/* By frequency. Borrows from the content. */
Cast cast_list(const Content *content);
void cast_sort(Cast *cast, CastOrder order);
void cast_free(Cast *cast);

#endif
