/* The messages of a run. A zeroed Log is empty. */
#ifndef UNDERFOOT_UI_PLAY_LOG_H
#define UNDERFOOT_UI_PLAY_LOG_H

#include "words.h"

#include "underfoot/narration/narration.h"

typedef struct Message {
    Words words;
    int turn;
    int repeats;
} Message;

typedef ARRAY(Message) Log;

void log_add(Log *log, int turn, Tone tone, const char *text);

/* Draws the newest lines that fit, after skipping `scroll` of them. One turn's messages share a line where
 * there is room, and those of turns before `since` fade. Returns the furthest that it could scroll. */
int log_draw(const Log *log, const Frame *frame, Rect area, int scroll, int since);

/* The last few turns' messages at the bottom of `area`, for laying on the map: the older, the fainter.
 * Returns the part of `area` that they take. */
Rect log_draw_latest(const Log *log, const Frame *frame, Rect area, int turn);

#endif
