/* The voices that every sound is layered from. A member that is left out is 0, which is a plain default. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_SYNTHESIS_H
#define UNDERFOOT_TOOLS_SOUNDS_SYNTHESIS_H

#include "track.h"

#include "underfoot/base/rng.h"
#include "underfoot/ui/sound.h"

enum {
    MODES_MAX = 9
};

/* One performance of a recipe. Each voice is played at its pitch and pace, so that one recipe gives every
 * variant and every weight. */
typedef struct Take {
    Track track;
    Rng rng;
    Heft heft;
    double pitch;     /* multiplies every pitch */
    double stretch;   /* multiplies every time */
    double looseness; /* how far each voice strays from what is written, as a share */
} Take;

/* When a voice sounds, how loud and where. */
typedef struct Span {
    double at;
    double seconds;
    double gain;
    double attack; /* the share of its time that it takes to rise; 0 for a blow, which then dies away */
    double pan;
} Span;

/* Ends a Span that starts at once and dies away: (Span){at, seconds, gain, BLOW}. */
#define BLOW .attack = 0

/* A sine that glides. */
typedef struct Tone {
    double from;
    double to;     /* 0 for no glide */
    double drive;  /* saturates it, which gives a low tone the overtones that a small speaker can play */
    double wobble; /* times a second that its pitch wavers */
} Tone;

/* A band of noise that glides. */
typedef struct Noise {
    double from;
    double to;
    double q;
    double flutter; /* times a second that it gutters, at random */
} Noise;

/* One of the ways in which a struck body rings, each figure a multiple of the lowest's. */
typedef struct Mode {
    double pitch;
    double gain;
    double life;
} Mode;

typedef struct Material {
    Mode modes[MODES_MAX];
} Material;

/* A sawtooth through a filter that opens as it grows louder: a bowed string, or a horn. */
typedef struct Reed {
    double pitch;
    double brightness; /* the overtone at which the filter stands when fully open */
    double vibrato;    /* as a share of the pitch */
} Reed;

/* An animal's voice: uneven pulses and breath, through the resonances of a mouth that opens and closes. */
typedef struct Throat {
    double from;
    double peak; /* its pitch a third of the way through */
    double to;
    double mouth; /* the lowest resonance */
    double rasp;  /* from 0 to 1 */
} Throat;

/* A random number between the two. */
double take_between(Take *take, double low, double high);

void play_tone(Take *take, Span span, Tone tone);
void play_noise(Take *take, Span span, Noise noise);
void play_ring(Take *take, Span span, const Material *material, double pitch);
void play_reed(Take *take, Span span, Reed reed);
void play_throat(Take *take, Span span, Throat throat);

#endif
