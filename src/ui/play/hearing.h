/* What there is to hear of a run: its events as they are shown, and the mood that they leave. */
#ifndef UNDERFOOT_UI_PLAY_HEARING_H
#define UNDERFOOT_UI_PLAY_HEARING_H

#include "underfoot/game/event.h"
#include "underfoot/ui/sound.h"

/* A zeroed Hearing has heard nothing. */
typedef struct Hearing {
    Soundscape scape;    /* only what has happened */
    bool is_beast_awake; /* in sight or not */
    bool is_beast_dead;  /* that of this floor */
    bool has_heard_end;
} Hearing;

/* Adds a sound of the interface's own. */
void hearing_add(Hearing *hearing, Sound sound);

void hearing_note(Hearing *hearing, const Event *event, const View *view);

/* Notes what no event tells: a great beast that is found awake, and the end of the run. Call it only once
 * all the events that led to the View have been shown. */
void hearing_catch_up(Hearing *hearing, const View *view);

/* `view` is NULL where there is no run. */
Soundscape hearing_take(Hearing *hearing, const View *view);

#endif
