/* The band, and the notation that it plays from. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_INSTRUMENTS_H
#define UNDERFOOT_TOOLS_SOUNDS_INSTRUMENTS_H

#include "synthesis.h"

/* Plays one note, which may ring on after its span. */
typedef void Instrument(Take *take, Span span, double pitch);

Instrument harp, celesta, flute, strings, spiccato, horn, drum, rim, tower_bell;

typedef struct Part {
    Instrument *instrument;
    double gain;
    double pan;
    double entry; /* the beat at which it comes in */

    /* Words such as "F#4", "Bb2+F3:1.5" and "-:2": a note, a chord or a rest, and after a colon its beats,
     * which hold until they are changed. A '!' after the notes is an accent, and '|' a bar line. */
    const char *notes;
} Part;

/* In tune and in time, whatever the take's own pitch and pace. `tempo` is in beats a minute. */
void play_part(Take *take, double tempo, Part part);

#endif
