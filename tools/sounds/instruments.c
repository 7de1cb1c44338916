#include "instruments.h"

#include "foley.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHORD_MAX = 6
};

static const Material GUT = {{{1, 1, 1},
                              {2, 0.55, 0.65},
                              {3.003, 0.3, 0.45},
                              {4.007, 0.14, 0.3},
                              {5.015, 0.09, 0.2},
                              {6.02, 0.04, 0.12}}};
static const Material STEEL_BAR = {{{1, 1, 1}, {1.002, 0.3, 0.9}, {2, 0.1, 0.5}, {4, 0.12, 0.2}}};
static const Material SKIN = {
    {{1, 1, 1}, {1.5, 0.6, 0.7}, {1.99, 0.5, 0.55}, {2.44, 0.4, 0.4}, {3.9, 0.3, 0.3}}};

void harp(Take *take, Span span, double pitch)
{
    play_noise(take, (Span){span.at, 0.02, span.gain / 8, .pan = span.pan}, (Noise){.from = 3 * pitch});
    /* Or the long strings would drown the tune. */
    span.gain *= fmin(1, pow(pitch / 440, 0.6));
    span.seconds = 3.2 * sqrt(220 / pitch);
    play_ring(take, span, &GUT, pitch);
}

void celesta(Take *take, Span span, double pitch)
{
    span.seconds = 1.6;
    play_ring(take, span, &STEEL_BAR, pitch);
}

/* A held note overlaps the next a little, and takes `rise` seconds to speak. */
static Span legato(Span span, double rise, double overlap)
{
    span.seconds += overlap;
    span.attack = fmin(0.45, rise / span.seconds);
    return span;
}

void flute(Take *take, Span span, double pitch)
{
    span = legato(span, 0.09, 0.22);
    play_reed(take, span, (Reed){pitch, 1.7, 0.005});
    span.gain *= 0.05;
    play_noise(take, span, (Noise){2 * pitch, .q = 3});
}

/* Three players, never quite together, spread about their place. */
static void section(Take *take, Span span, Reed reed)
{
    for (int player = -1; player <= 1; player++) {
        Span own = span;
        own.gain /= 2;
        own.pan += 0.35 * player;
        play_reed(take, own, (Reed){reed.pitch * (1 + 0.003 * player), reed.brightness, reed.vibrato});
    }
}

void strings(Take *take, Span span, double pitch)
{
    section(take, legato(span, 0.9, 1.1), (Reed){pitch, 2 + 1000 / pitch, 0.003});
}

void spiccato(Take *take, Span span, double pitch)
{
    section(take, legato(span, 0.014, 0), (Reed){pitch, 3 + 1500 / pitch, 0});
}

void horn(Take *take, Span span, double pitch)
{
    span = legato(span, 0.08, 0.25);
    play_reed(take, span, (Reed){pitch, 2.2 + 600 / pitch, 0.002});
    span.gain /= 2;
    play_reed(take, span, (Reed){pitch * 1.002, 2, 0.003});
}

void drum(Take *take, Span span, double pitch)
{
    span.seconds = 0.7;
    play_tone(take, span, (Tone){1.7 * pitch, pitch, .drive = 2.5});
    span.gain *= 0.6;
    play_ring(take, span, &SKIN, 2 * pitch);
    span.gain *= 2.5;
    span.seconds = 0.16;
    play_noise(take, span, (Noise){.from = 900, .to = 350});
}

void rim(Take *take, Span span, double pitch)
{
    span.seconds = 0.07;
    knock(take, span, &WOOD, pitch);
}

void tower_bell(Take *take, Span span, double pitch)
{
    span.seconds = 4;
    play_ring(take, span, &BRONZE, pitch);
}

typedef struct Chord {
    double pitches[CHORD_MAX];
    int count;
    bool has_accent;
    double beats;
} Chord;

static double read_pitch(const char **text)
{
    static const char SCALE[] = "C D EF G A B";
    int semitones = (int)(strchr(SCALE, *(*text)++) - SCALE);
    if (**text == '#' || **text == 'b') {
        semitones += *(*text)++ == '#' ? 1 : -1;
    }
    semitones += 12 * (*(*text)++ - '0');
    return 440 * pow(2, (semitones - 57) / 12.0);
}

/* Takes one word. The chord keeps its beats if that gives none. */
static void read_chord(const char **text, Chord *chord)
{
    *chord = (Chord){.beats = chord->beats};
    while (**text != ' ' && **text != '\0') {
        if (**text >= 'A' && **text <= 'G' && chord->count < CHORD_MAX) {
            chord->pitches[chord->count++] = read_pitch(text);
        } else if (**text == ':') {
            char *end = NULL;
            chord->beats = strtod(*text + 1, &end);
            *text = end;
        } else {
            chord->has_accent |= *(*text)++ == '!';
        }
    }
}

void play_part(Take *take, double tempo, Part part)
{
    Take player = *take;
    player.pitch = player.stretch = 1;
    player.looseness = 0;
    const double beat = 60 / tempo;
    double at = part.entry * beat;
    Chord chord = {.beats = 1};
    for (const char *text = part.notes; *text != '\0'; text += strspn(text, " |")) {
        read_chord(&text, &chord);
        for (int i = 0; i < chord.count; i++) {
            /* No player is exact. */
            const double late = take_between(&player, 0, 0.008);
            const double gain = part.gain * (chord.has_accent ? 1.6 : 1) * take_between(&player, 0.85, 1.1);
            part.instrument(&player, (Span){at + late, chord.beats * beat, gain, .pan = part.pan},
                            chord.pitches[i]);
        }
        at += chord.beats * beat;
    }
    take->rng = player.rng;
}
