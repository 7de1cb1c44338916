/* Part of a playback as the text of a scenario. */
#ifndef UNDERFOOT_SIM_TRANSCRIPT_SCENARIO_WRITER_H
#define UNDERFOOT_SIM_TRANSCRIPT_SCENARIO_WRITER_H

#include "transcript/playback.h"

typedef struct Clip {
    Excerpt excerpt;
    int first;        /* the index of a step */
    int end;          /* that of the one after the last */
    const char *note; /* for its reader; may be empty */
} Clip;

/* The caller frees it. */
char *scenario_write(const Playback *playback, Clip clip);

#endif
