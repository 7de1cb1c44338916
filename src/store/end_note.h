/* A file that is held open while a run is played. What is open can still be written after its folder has
 * become read-only, so there is always somewhere to say that the run has ended. */
#ifndef UNDERFOOT_STORE_END_NOTE_H
#define UNDERFOOT_STORE_END_NOTE_H

#include "underfoot/store/score.h"

#include <stdio.h>

typedef struct EndNote {
    char *path;
    FILE *file; /* NULL while it is not held */
} EndNote;

/* Makes it, empty, if need be. Returns false only if writing is forbidden: a full disk is no reason. */
bool end_note_hold(EndNote *note);
void end_note_release(EndNote *note);

/* Does nothing unless it is held. */
void end_note_write(const EndNote *note, Ending ending);

bool end_note_says(const EndNote *note, Ending ending);

#endif
