/* What is on the screen that a label or a card should not hide. */
#ifndef UNDERFOOT_UI_MAP_CLUTTER_H
#define UNDERFOOT_UI_MAP_CLUTTER_H

#include "map/camera.h"

#include "underfoot/game/view.h"

/* From what matters least. A label may lie on those before SIGHT_SMALL_MARK, and on no others. */
typedef enum SightKind {
    SIGHT_GROUND, /* where the hero could step */
    SIGHT_MARK,
    SIGHT_GHOST,      /* a prop, or a place that a body is going to */
    SIGHT_LOOT,       /* an item, stairs out of sight, or a stair's sign */
    SIGHT_SMALL_MARK, /* besides SIGHT_MARK, where a label could hide most of one */
    SIGHT_ASIDE,      /* a part of the interface that can be done without for a moment */
    SIGHT_PANEL,
    SIGHT_WRITING,
    SIGHT_BODY, /* or stairs in sight */
} SightKind;

typedef struct Sight {
    Rect area;
    SightKind kind;
} Sight;

typedef ARRAY(Sight) Clutter;

/* Adds the bodies, items, stairs and marks. */
void clutter_add_view(Clutter *clutter, const View *view, const Camera *camera);

int64_t clutter_cost(const Clutter *clutter, Rect area);

/* Whether a label may lie there. */
bool clutter_is_free(const Clutter *clutter, Rect area);

/* Whether it is free, and has no loot either. */
bool clutter_spares_loot(const Clutter *clutter, Rect area);

bool clutter_meets(const Clutter *clutter, Rect area, SightKind kind);

/* On its edge or within it. */
Point rect_nearest(Rect area, Point to);

/* The shortest line from a label to its subject. */
typedef struct Leader {
    Point from;
    Point to;
} Leader;

Leader leader_between(Rect box, Rect anchor);

enum {
    PLACES_AROUND = 12
};

/* One of the places for a box that touch `ring` from outside, the best first. `index` wraps round. */
Rect place_around(Rect ring, Extent size, int index);

/* Finds the free place near `anchor` and within `bounds` at which a box of the size of `box`, and its leader,
 * hide least. That place is then taken. Returns false if there is none. */
bool clutter_place(Clutter *clutter, Rect bounds, Rect anchor, Rect *box);

#endif
