/* How each shipped file is made. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_RECIPE_H
#define UNDERFOOT_TOOLS_SOUNDS_RECIPE_H

#include "synthesis.h"

typedef struct Recipe {
    void (*perform)(Take *take);
    Sound sound;
    int loudness;      /* of its loudest 400 ms in LUFS, for a small body */
    double echo;       /* how much of the room is heard */
    int variants;      /* 0 for a single one */
    Heft heaviest;     /* it is made for each weight up to this */
    const char *thing; /* the id of what it belongs to, or NULL */
    double seconds;    /* of a loop; anything else lasts until it has died away */
    int number;        /* among pieces that share a name */
} Recipe;

/* Each ends with one that has nothing to perform. */
extern const Recipe BODY_RECIPES[];
extern const Recipe ATTACK_RECIPES[];
extern const Recipe PROP_RECIPES[];
extern const Recipe HERO_RECIPES[];
extern const Recipe BED_RECIPES[];
extern const Recipe SCORE_RECIPES[];

#endif
