/* The parts that effects and beds have in common, each a few voices. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_FOLEY_H
#define UNDERFOOT_TOOLS_SOUNDS_FOLEY_H

#include "synthesis.h"

extern const Material STONE;
extern const Material WOOD;
extern const Material IRON;
extern const Material GLASS;
extern const Material BRONZE;

/* Many small things that land, thickly at first. */
typedef struct Debris {
    const Material *material;
    int count;
    double lowest;
    double highest;
    double ring; /* seconds that each lasts */
} Debris;

/* A soft, heavy blow. */
void thud(Take *take, double at, double gain);

/* The floor's answer to a body: nothing for the small, and a boom and falling grit for the huge. */
void ground(Take *take, double at, double gain);

/* Something hard that is struck once. */
void knock(Take *take, Span span, const Material *material, double pitch);

/* Air that something passes through. */
void whoosh(Take *take, Span span, double pitch);

void scatter(Take *take, Span span, Debris debris);
void rockfall(Take *take, Span span, int stones);
void crackle(Take *take, Span span, int sparks);
void bubbles(Take *take, Span span, int count, double pitch);

/* Wood or rope that sticks and slips, from one pace to another, in slips a second. */
void creak(Take *take, Span span, double from, double to);

#endif
