/* A snapshot as a scenario's `state`. */
#ifndef UNDERFOOT_SIM_TRANSCRIPT_STATE_WRITER_H
#define UNDERFOOT_SIM_TRANSCRIPT_STATE_WRITER_H

#include "underfoot/game/snapshot.h"

void state_write(TextBuffer *text, const Snapshot *snapshot);

#endif
