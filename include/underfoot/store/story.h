/* The story of one run: where the hero went, and how each great beast fared. It is gathered from the View
 * and the Events, and keeps names as text, so that it outlasts the content. */
#ifndef UNDERFOOT_STORE_STORY_H
#define UNDERFOOT_STORE_STORY_H

#include "underfoot/game/game.h"

enum {
    /* Of visits, and of hunts. Later ones go untold. */
    STORY_MAX_ENTRIES = 256
};

typedef struct StoryName {
    char text[NAME_MAX_BYTES + 1];
} StoryName;

typedef struct Visit {
    StoryName floor;
    int depth;
    int turn; /* of the arrival */
    bool is_by_fall;
} Visit;

/* What dealt the last blow. The comments say what a Hunt's `means` then names. */
typedef enum Finish {
    FINISH_NONE,   /* it lives */
    FINISH_BLOW,   /* the weapon, if there was one */
    FINISH_STAB,   /* of a rider */
    FINISH_GEAR,   /* the hero's item, skill or relic, if that is known */
    FINISH_OTHER,  /* the creature, prop, terrain or status */
    FINISH_ITSELF, /* its own attack */
    FINISH_CHASM,
    FINISH_UNSEEN,
    FINISH_COUNT,
} Finish;

/* The hero's dealings with one great beast or guardian. */
typedef struct Hunt {
    int beast; /* a CreatureView's id */
    char kind[ID_MAX_BYTES + 1];
    StoryName name;
    int depth;
    StoryName broken[PARTS_MAX]; /* in the order of their breaking */
    int broken_count;
    int rides;
    int goads;
    Finish finish;
    StoryName means;
} Hunt;

/* A zeroed one is ready to use. */
typedef struct Story {
    char hero[ID_MAX_BYTES + 1];
    ARRAY(Visit) route;
    ARRAY(Hunt) hunts;
    Feats feats; /* counted apart, since a rewind does not undo them */
    int mount;   /* as of the latest View; it is not stored */
} Story;

/* Call it on arriving, and after each command. */
void story_note(Story *story, const View *view, const Events *events);

void story_assign(Story *story, const Story *source);
void story_free(Story *story);

/* The turns before it begins: more than 0 in a run from a save that had no story. */
int story_untold_turns(const Story *story);

int story_count_felled(const Story *story);

typedef struct HuntWords {
    char text[(PARTS_MAX + 3) * (NAME_MAX_BYTES + 8)];
} HuntWords;

/* "Broke its tusks and foreleg. Rode it twice. Felled by the pillar." */
HuntWords hunt_words(const Hunt *hunt);

#endif
