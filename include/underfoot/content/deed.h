/* What a player must do, in one run, to unlock a hero. */
#ifndef UNDERFOOT_CONTENT_DEED_H
#define UNDERFOOT_CONTENT_DEED_H

/* Each is done to a great beast or a guardian. */
typedef enum Feat {
    FEAT_RIDE_DOWN, /* felled by a rider's stab */
    FEAT_OUTWIT,    /* felled by a prop, the ground, another creature or itself */
    FEAT_BREAK,     /* a part */
    FEAT_COUNT,
} Feat;

/* Ends with NULL. */
extern const char *const FEAT_NAMES[FEAT_COUNT + 1];

typedef struct Deed {
    Feat feat;
    int times; /* 0 where there is no deed to do */
} Deed;

/* How many times each was done. */
typedef struct Feats {
    int counts[FEAT_COUNT];
} Feats;

typedef struct DeedWords {
    char text[128];
} DeedWords;

/* "Break 5 parts of great beasts in one run." */
DeedWords deed_words(Deed deed);

#endif
