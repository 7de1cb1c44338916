/* The music. All of it grows from one tune in D minor, which climbs a fourth and then two steps: the flute
 * has it for the small hero, and the horns have it, twice as broad, for a great beast. */
#include "instruments.h"
#include "recipe.h"

#include "underfoot/base/macros.h"

enum {
    BEAST_TEMPO = 128,
    BEAST_BARS = 16,
};

static void play_parts(Take *take, double tempo, const Part *parts, int count)
{
    for (int i = 0; i < count; i++) {
        play_part(take, tempo, parts[i]);
    }
}

/* In three. The harp alone, then the tune, and the strings under its second half. */
static void title(Take *take)
{
    static const Part PARTS[] = {
        {harp, 0.42, -0.35, 0,
         "D3!:1 A3 F4 | D3 A3 E4 |"
         "D3! A3 F4 | Bb2! F3 D4 | F3! A3 C4 | C3! G3 E4 | D3! A3 F4 | Bb2! F3 D4 | A2! E3 C4 | D3! A3 D4 |"
         "F3!:0.5 C4 F4 A4 F4 C4 | C3! G3 C4 E4 C4 G3 | Bb2! F3 Bb3 D4 Bb3 F3 | A2! E3 A3 C#4 E4 A4 |"
         "D3!:1 A3 F4 | G2! D3 Bb3 | A2! E3 G3 | D3!:0.25 A3 D4 F4 A4"},
        {flute, 0.6, 0.2, 6,
         "A4:1 D5:1.5 E5:0.5 | F5:2 E5:1 | D5 C5 A4 | G4:2.5 -:0.5 |"
         "A4:1 D5:1.5 E5:0.5 | F5:2 G5:1 | E5:1.5 D5:0.5 C5:1 | D5:2.5 -:0.5 |"
         "F5:1 G5 A5 | G5:2 E5:1 | F5:1.5 E5:0.5 D5:1 | E5:2.5 -:0.5 |"
         "A4:1 D5:1.5 E5:0.5 | F5:2 D5:1 | E5:2 C#5:1 | D5:3.5"},
        {strings, 0.13, 0, 18,
         "D3+F4:3 | Bb2+F4 | A2+E4 | D3+F4 | F2+C4+A4 | C3+E4+G4 | Bb2+D4+F4 | A2+C#4+E4 |"
         "D3+A3+F4 | G2+Bb3+D4 | A2+G3+E4 | D2+A3+F4:4"},
    };
    play_parts(take, 76, PARTS, COUNT_OF(PARTS));
}

/* The harp tries the tune's first notes, and leaves room after each try. */
static void explore_with_harp(Take *take)
{
    static const Part PARTS[] = {
        {harp, 0.5, -0.25, 0,
         "D3+A3:1 D4:1.5 E4:0.5 F4:3 -:2 | Bb2+F4:1 E4 D4 A4:3 -:2 |"
         "G2+Bb3:1 D4:1.5 E4:0.5 F4:1 G4 E4+A2:3 | C4:1 A3 D3+D4:4"},
        {celesta, 0.12, 0.5, 5, "A5:1 E5:7 | F5:1 D5:15 | A5"},
        {strings, 0.09, 0, 0, "D3+A3:8 | Bb2+F3 | G2+D3:5 A2+E3 | D3+A3"},
    };
    play_parts(take, 60, PARTS, COUNT_OF(PARTS));
}

/* The tune upside down, in the Dorian mode, over a held D. */
static void explore_with_celesta(Take *take)
{
    static const Part PARTS[] = {
        {celesta, 0.4, 0.3, 1,
         "A5:1 E5:1.5 D5:0.5 C5:4 | D5:1 E5 G5 B4:5 | A5:1 E5:1.5 D5:0.5 C5:2 F5:1 E5:3 | B4:1 C5 A4:2 D5"},
        {harp, 0.3, -0.4, 0, "D3:0.5 A3:7.5 | G3:0.5 D4:7.5 | F3:0.5 C4:7.5 | G3:0.5 D4:3.5 D3:0.5 A3"},
        {strings, 0.08, 0, 0, "D3+F4:8 | D3+G4 | D3+A4 | D3+G4:4 D3+F4"},
    };
    play_parts(take, 63, PARTS, COUNT_OF(PARTS));
}

/* A horn far off, and the flute's answer. */
static void explore_with_horn(Take *take)
{
    static const Part PARTS[] = {
        {horn, 0.26, -0.45, 1, "A3:1 D4:2 E4:1 F4:3 -:8 | A3:1 D4:2 F4:1 Eb4:3"},
        {flute, 0.26, 0.4, 9, "F5:1 E5:0.5 D5 A4:3 -:10 | G4:1 Bb4 A4:4"},
        {strings, 0.1, 0, 0, "D2+A3:5 Bb2+F3:5 F2+A3:5 | D2+A3:5 G2+Bb3:5 D2+A3:5"},
        {harp, 0.3, 0.1, 0, "D3:15 D3:11 D3:0.5 A3 D4"},
    };
    play_parts(take, 60, PARTS, COUNT_OF(PARTS));
}

/* In eight quavers, leaning on the first, fourth and seventh. Each bar has the figure on its own root. */
static void beast_rhythm(Take *take)
{
    static const char ON_D[] = "D3!:0.5 D3 A3 D3! D3 A3 F3! E3";
    static const char ON_B_FLAT[] = "Bb2!:0.5 Bb2 F3 Bb2! Bb2 F3 D3! C3";
    static const char ON_C[] = "C3!:0.5 C3 G3 C3! C3 G3 E3! C3";
    static const char ON_G[] = "G2!:0.5 G2 D3 G2! G2 D3 Bb2! G2";
    static const char ON_E_FLAT[] = "Eb3!:0.5 Eb3 Bb3 Eb3! Eb3 Bb3 G3! Eb3";
    static const char ON_A[] = "A2!:0.5 A2 E3 A2! A2 E3 C#3! E3";
    static const char *const BARS[BEAST_BARS] = {
        ON_D, ON_D,      ON_D, ON_E_FLAT, ON_D, ON_B_FLAT, ON_G, ON_A,
        ON_D, ON_B_FLAT, ON_C, ON_D,      ON_G, ON_E_FLAT, ON_A, ON_A,
    };
    for (int bar = 0; bar < BEAST_BARS; bar++) {
        const char *beat = bar % 4 == 3 ? "D2!:1.5 D2:0.5 A2 A2 F2:0.25 F2 A2 A2" : "D2!:1.5 D2 A2:1";
        play_part(take, BEAST_TEMPO, (Part){spiccato, 0.3, -0.25, 4 * bar, BARS[bar]});
        play_part(take, BEAST_TEMPO, (Part){drum, 0.26, 0.1, 4 * bar, beat});
        if (bar >= 4) {
            play_part(take, BEAST_TEMPO, (Part){rim, 0.05, 0.5, 4 * bar, "-:0.5 D5 D5 - D5 D5 - A5"});
        }
    }
}

/* Four bars of rhythm, the tune twice, and a climb that leads back to the start. */
static void beast(Take *take)
{
    static const Part PARTS[] = {
        {tower_bell, 0.12, 0.3, 0, "D4:32 D4"},
        {horn, 0.42, 0.2, 16,
         "A3:1.5 D4 E4:1 | F4:3 E4:1 | D4:1.5 Bb3 G3:1 | A3:3.5 -:0.5 |"
         "A3+A4:1.5 D4+D5 E4+E5:1 | F4+F5:3 G4+G5:1 | E4+E5:1.5 D4+D5 C4+C5:1 | D4+D5:3.5 -:0.5 |"
         "D4+G4:1.5 D4+A4 G4+Bb4:1 | G4+Bb4:3 Eb4+G4:1 | E4+A4:4 | C#4+E4:3"},
        {strings, 0.13, 0, 0,
         "D2:12 Eb2:4 | D2+F4 Bb1+F4 G2+G4 A2+E4 | D2+F4+A4 Bb1+F4+Bb4 C2+E4+G4 D2+F4+A4 |"
         "G2+Bb4+D5 Eb2+Bb4+Eb5 A2+C#5+E5:8"},
    };
    beast_rhythm(take);
    play_parts(take, BEAST_TEMPO, PARTS, COUNT_OF(PARTS));
}

/* The tune in the major, at last. It waits for the beast to finish falling. */
static void respite(Take *take)
{
    static const Part PARTS[] = {
        {strings, 0.13, 0, 0, "D3+A3:3 | D3+F#4 | B2+F#4 | G2+D4:2 A2+E4:1 | D3+A3+F#4:4"},
        {flute, 0.52, 0.2, 3, "A4:1 D5:1.5 E5:0.5 | F#5:2 A5:1 | G5:1.5 F#5:0.5 E5:1 | D5:3.5"},
        {harp, 0.4, -0.35, 3, "D3!:1 A3 F#4 | B2! F#3 D4 | G2! D3 A2+C#4 | D3!:0.25 A3 D4 F#4 A4"},
    };
    play_parts(take, 69, PARTS, COUNT_OF(PARTS));
}

const Recipe SCORE_RECIPES[] = {
    {title, SOUND_MUSIC_TITLE, -19, .echo = 0.5},
    {explore_with_harp, SOUND_MUSIC_EXPLORE, -23, 0.7, .number = 1},
    {explore_with_celesta, SOUND_MUSIC_EXPLORE, -23, 0.7, .number = 2},
    {explore_with_horn, SOUND_MUSIC_EXPLORE, -23, 0.8, .number = 3},
    {beast, SOUND_MUSIC_BEAST, -17, 0.3, .seconds = BEAST_BARS * 4 * 60.0 / BEAST_TEMPO},
    {respite, SOUND_MUSIC_RESPITE, -20, .echo = 0.55},
    {0},
};
