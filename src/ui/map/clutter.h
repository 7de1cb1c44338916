/* What is on the screen that a label or a card should not hide. */
#ifndef UNDERFOOT_UI_MAP_CLUTTER_H
#define UNDERFOOT_UI_MAP_CLUTTER_H

#include "map/camera.h"

#include "underfoot/game/view.h"

/* The cost of hiding one pixel of each. */
typedef enum Worth {
    WORTH_GROUND = 1, /* where the hero could step */
    WORTH_MARK = 6,
    WORTH_GHOST = 12,
    WORTH_BODY = 40,
    WORTH_WRITING = 100,
} Worth;

typedef struct Sight {
    Rect area;
    Worth worth;
} Sight;

typedef ARRAY(Sight) Clutter;

/* Adds the bodies, items and marks. */
void clutter_add_view(Clutter *clutter, const View *view, const Camera *camera);

int64_t clutter_cost(const Clutter *clutter, Rect area);

/* The shortest line from a label to its subject. */
typedef struct Leader {
    Point from;
    Point to;
} Leader;

Leader leader_between(Rect box, Rect anchor);

/* The place near `anchor` and within `bounds` at which a box and its leader hide least. That place is then
 * taken. */
Rect clutter_place(Clutter *clutter, Rect bounds, Rect anchor, Extent size);

#endif
