/* How a picture is cut into pieces, how they hang together, and how they move. See docs/puppets.md. */
#ifndef UNDERFOOT_GFX_RIG_RIG_H
#define UNDERFOOT_GFX_RIG_RIG_H

#include "rig/animation.h"

#define GROUND_SHADOW "ground_shadow"

/* Every rig starts with these two pieces. */
enum {
    PIECE_SHADOW,
    PIECE_BASE, /* all of the picture that is in no other piece */
    IMPLIED_PIECES,
    PIECES_MAX = IMPLIED_PIECES + RIG_MAX_PIECES,
};

/* A place in the picture's own units, which may be left out. */
typedef struct Spot {
    Vector at;
    bool is_given;
} Spot;

/* How an item is drawn in place of a piece, with its grip on the pivot. */
typedef struct Hold {
    double turn;
    int size; /* percent of the picture's height; 0 if the piece holds nothing */
} Hold;

typedef struct Piece {
    const char *name;
    int line;
    int depth; /* a greater one is drawn later */
    const struct Piece *parent;
    Spot pivot;
    const char *if_whole; /* the part on which its showing depends, or NULL */
    const char *if_broken;
    bool hidden;   /* but where a keyframe shows it */
    bool grounded; /* it stays behind when the whole body moves */
    Hold holds;
} Piece;

/* Clips that any rig may borrow. */
typedef struct ClipSet {
    const char *name;
    const char *path; /* NULL once it has been read */
    Arena *arena;
    Problems *late; /* takes the mistakes of a set that is read when it is first asked for */
    Animations clips;
} ClipSet;

typedef ARRAY(ClipSet *) ClipSets;

typedef struct Rig {
    const char *path;
    struct {
        Piece *items;
        int count;
    } pieces;
    Spot pivot;
    Spot grip;     /* of an item */
    Box footprint; /* the part of the picture that is fitted to the cells; of no size for all of it */
    Box cameo;     /* the part that a small icon shows; of no size for none */
    int faces_west;
    LIST(Animations) borrows;
    Animations clips;
} Rig;

/* One with no pieces or clips of its own. */
Rig *rig_new(Arena *arena);

/* NULL after adding a problem. */
Rig *rig_read(const char *path, const ClipSets *shared, Arena *arena, Problems *problems);

/* Named after its file. It hides any earlier set of that name. */
void clip_sets_list(ClipSets *sets, const char *path, Arena *arena, Problems *late);

/* Reads now those from the `first` on that are still unread. Returns false after adding a problem. */
bool clip_sets_read(const ClipSets *sets, int first, Problems *problems);

/* Empty if there is none of that name. */
Animations clip_sets_find(const ClipSets *sets, const char *name);

extern const Schema RIG_SCHEMA;
extern const Schema PIECE_SCHEMA;

#endif
