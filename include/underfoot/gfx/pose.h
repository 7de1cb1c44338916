/* How a creature stands at one moment. A zeroed Pose is whole and at rest. See docs/puppets.md. */
#ifndef UNDERFOOT_GFX_POSE_H
#define UNDERFOOT_GFX_POSE_H

#include <stdbool.h>

enum {
    POSE_MAX_BROKEN = 16
};

/* A loop ends as it starts, so any progress will do for a still frame. A held clip is left at FULL. */
typedef enum Clip {
    CLIP_REST,    /* a loop: one breath */
    CLIP_SLEEP,   /* a loop */
    CLIP_WALK,    /* one step, from rest to rest */
    CLIP_WINDUP,  /* from rest, and held until the blow */
    CLIP_STRIKE,  /* from the wind-up to rest; the blow lands at STRIKE_IMPACT */
    CLIP_FLINCH,  /* from rest to rest */
    CLIP_STAGGER, /* a loop: stunned, or open after a miss */
    CLIP_RIDDEN,  /* a loop */
    CLIP_TOPPLED, /* from rest, and held while it is down */
    CLIP_DEATH,   /* from rest to the carcass */
    CLIP_CARCASS, /* held */
    CLIPS,
} Clip;

enum {
    STRIKE_IMPACT = 85 /* a third of the way */
};

typedef struct Pose {
    Clip clip;
    int progress;          /* through the clip, from 0 to FULL */
    const char *attack;    /* the kind of a wind-up or a strike, such as "stomp"; NULL for a plain blow */
    const char *attack_id; /* of that attack, where it has one: a clip of that name comes first */
    const char *broken[POSE_MAX_BROKEN]; /* the names of its broken parts, in any slots */
    const char *held;                    /* the sprite of the item in its hand, or NULL */
} Pose;

static inline bool clip_is_attack(Clip clip)
{
    return clip == CLIP_WINDUP || clip == CLIP_STRIKE;
}

const char *clip_name(Clip clip);

/* Reads "walk" or "windup-stomp", and points `attack` past the dash or at NULL. CLIPS if it is no clip. */
Clip clip_from_name(const char *name, const char **attack);

#endif
