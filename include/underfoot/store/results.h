/* How the reading or the writing of one of the game's own files went. */
#ifndef UNDERFOOT_STORE_RESULTS_H
#define UNDERFOOT_STORE_RESULTS_H

typedef enum LoadResult {
    LOAD_OK,
    LOAD_DAMAGED,
    LOAD_REFUSED, /* it may be whole, but needs a newer version or other content */
} LoadResult;

/* Why a write failed; empty if it worked. */
typedef struct WriteError {
    char text[512];
} WriteError;

#endif
