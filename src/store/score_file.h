/* What is written of a finished run. */
#ifndef UNDERFOOT_STORE_SCORE_FILE_H
#define UNDERFOOT_STORE_SCORE_FILE_H

#include "underfoot/store/score.h"

/* By Ending. */
extern const char *const ENDING_NAMES[ENDING_COUNT];

bool score_write(const char *path, const Score *score, Problems *problems);
bool score_read(const char *path, Score *score, Problems *problems);

/* The run as text for people to read. The caller frees it. */
char *summary_of(const Score *score, const View *view, const Journal *journal);

#endif
