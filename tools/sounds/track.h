/* A stretch of stereo sound, and the filter that shapes it. Times are in seconds, pitches in hertz. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_TRACK_H
#define UNDERFOOT_TOOLS_SOUNDS_TRACK_H

#include <math.h>
#include <stdbool.h>

enum {
    RATE = 32000,
    SIDES = 2,
};

#define TAU (2 * M_PI)

typedef struct Track {
    double *sides[SIDES];
    int length;
    bool loops; /* what runs past its end comes round to its start, so it has no seam */
} Track;

/* The share of a voice that each side gets. */
typedef struct Pan {
    double sides[SIDES];
} Pan;

/* A state-variable filter, which stays stable while its pitch glides. A zeroed one is at rest. */
typedef struct Filter {
    double band_state;
    double low_state;
} Filter;

typedef struct Filtered {
    double low;
    double band; /* as loud as the input, at the filter's pitch */
    double high;
} Filtered;

static inline int samples_in(double seconds)
{
    return (int)lround(seconds * RATE);
}

static inline double from_decibels(double decibels)
{
    return pow(10, decibels / 20);
}

Track track_new(double seconds, bool loops);
void track_free(Track *track);

/* From -1, the left, to 1. */
Pan pan_to(double place);

void track_add(Track *track, int index, Pan pan, double sample);
double track_peak(const Track *track);

/* Where a filter must start, to be settled at index 0: a loop is run through twice. */
int track_lead_in(const Track *track);

/* The sample at an index from track_lead_in on. */
double track_at(const Track *track, int side, int index);

/* The greater `q`, the narrower the band and the longer it rings. */
Filtered filter_step(Filter *filter, double sample, double pitch, double q);

#endif
