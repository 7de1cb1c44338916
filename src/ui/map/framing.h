/* Where the camera looks, and how it gets there. */
#ifndef UNDERFOOT_UI_MAP_FRAMING_H
#define UNDERFOOT_UI_MAP_FRAMING_H

#include "map/camera.h"
#include "motion/motion.h"

enum {
    MOST_GLIDES = 16
};

/* One change of the camera's target, which it follows over GLIDE_MS. */
typedef struct Glide {
    Point way;
    Millis start;
} Glide;

/* How far the camera may go in the latest turn, unless something must be brought into view. */
typedef struct Leash {
    Point from;
    int length;
    /* What it was measured for. */
    int turn;
    Point hero;
    Extent shown;
} Leash;

/* Places are in FINE parts of a cell. A zeroed Framing is ready to use. */
typedef struct Framing {
    int floors;   /* the Motion's, when it last looked */
    bool is_held; /* on a fight */
    Point rest;
    Leash leash;
    Point target;
    Glide glides[MOST_GLIDES];
    int next_glide;
    int ceiling; /* in pixels: how far down the window a great beast's bar reaches */
} Framing;

/* The camera as it will come to rest. It follows the hero, leaning to where there is ground to show,
 * and hardly faster than they move. In a fight with a giant it holds still for as long as the creatures and
 * marks are clear of the panels. */
Camera framing_rest(Framing *framing, const Motion *motion, const View *last, Rect clear, Extent cell);

/* That camera as it is just now: on its way there, turned to an entrance, or shaken. */
Camera framing_now(Framing *framing, const Motion *motion, const View *shown, Camera rest);

#endif
