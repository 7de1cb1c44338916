/* A clip as it is written: a few keyframes, each of which shifts some pieces from where they are drawn. */
#ifndef UNDERFOOT_GFX_RIG_ANIMATION_H
#define UNDERFOOT_GFX_RIG_ANIMATION_H

#include "draw/affine.h"
#include "underfoot/base/schema.h"
#include "underfoot/gfx/pose.h"

/* In a keyframe, the name of the body as a whole. */
#define WHOLE_BODY "all"

enum {
    PERCENT = 100,
    RIG_NAME_MAX_BYTES = 63,
    RIG_MAX_PIECES = 48,
    RIG_MAX_CLIPS = 64,
};

/* For a body that faces east. All but the turn are percentages, and the move is of the picture's height. */
typedef struct Shift {
    const char *piece;
    double turn; /* degrees, clockwise */
    Vector move;
    Vector scale;
    double fade;
} Shift;

/* How a keyframe is reached. */
typedef enum Ease {
    EASE_BOTH,
    EASE_IN, /* ever faster, as a blow or a fall */
    EASE_OUT,
    EASE_NONE,
} Ease;

typedef LIST(const char *) PieceNames;

typedef struct Keyframe {
    int at; /* percent of the clip */
    int line;
    Ease ease;
    double drain; /* percent of its colour that the picture loses */
    PieceNames show;
    PieceNames hide;
    LIST(Shift) shifts;
} Keyframe;

typedef struct Animation {
    const char *name; /* "walk", "windup-stomp" */
    int line;
    LIST(Keyframe) keys; /* at least one, in order */
} Animation;

typedef LIST(Animation) Animations;

extern const Schema SHIFT_SCHEMA;
extern const Field KEYFRAME_FIELDS[]; /* any other key is a piece */

FieldReader read_animations; /* Animations, from a map by name */
FieldReader read_decimal;    /* double, from `min` to `max` */
FieldReader read_vector;     /* Vector, from [x, y], or from one number for both */

/* A copy of an entry's key. Adds a problem if it is repeated or too long, or one of more than `most`. */
const char *read_name(Reader *reader, const YamlNode *map, const YamlNode *entry, int most);

/* Whether a keyframe takes that word as something other than a piece. */
bool keyframe_reserves(const char *word);

/* NULL if there is none of that name. */
const Animation *animations_find(const Animations *animations, const char *name);

/* One that changes nothing, if the keyframe does not name the piece. */
Shift keyframe_shift(const Keyframe *key, const char *piece);

#endif
