/* How the reading or the writing of one of the game's own files went. */
#ifndef UNDERFOOT_STORE_VERDICT_H
#define UNDERFOOT_STORE_VERDICT_H

typedef enum Verdict {
    VERDICT_SOUND,
    VERDICT_DAMAGED,
    VERDICT_REFUSED, /* it may be whole, but needs a newer version or other content */
} Verdict;

/* Why a write failed; empty if it worked. */
typedef struct Trouble {
    char text[512];
} Trouble;

#endif
