/* The sentences, with gaps for the members of a Fact: {subject}, {other}, {thing}, {about} (its description),
 * {part}, {verb}, {amount}, {s} (its plural), {width} and {height}. */
#ifndef UNDERFOOT_NARRATION_CATALOGUE_H
#define UNDERFOOT_NARRATION_CATALOGUE_H

#include "underfoot/narration/narration.h"

typedef struct Line {
    const char *words; /* NULL for none */
    Tone tone;
} Line;

Line catalogue_find(const Fact *fact);

#endif
