/* The air of each region: loops that are quiet, even, and have no event that would be missed if it were gone.
 */
#include "foley.h"
#include "recipe.h"

enum {
    /* A bed is held in memory whole. */
    BED_SECONDS = 10
};

/* At any time in the loop, on any side, and at any gain up to this. */
static Span anywhere(Take *take, double seconds, double gain)
{
    const double at = take_between(take, 0, BED_SECONDS);
    const double pan = take_between(take, -0.85, 0.85);
    return (Span){at, seconds, gain * take_between(take, 0.4, 1), .pan = pan};
}

/* One of `count` swells that overlap all round the loop, on each side by turns. */
static Span swell(int index, int count, double gain)
{
    const double gap = (double)BED_SECONDS / count;
    return (Span){gap * index, 3 * gap, gain, 0.5, index % 2 == 0 ? -0.6 : 0.6};
}

static void air(Take *take, double gain, Noise noise)
{
    for (int i = 0; i < 6; i++) {
        Noise gust = noise;
        gust.from *= take_between(take, 0.8, 1.25);
        gust.to = noise.from * take_between(take, 0.8, 1.25);
        play_noise(take, swell(i, 6, gain * take_between(take, 0.6, 1)), gust);
    }
}

/* Only D and A, which suit every piece of the music. */
static void drone(Take *take, double gain, double pitch)
{
    for (int i = 0; i < 4; i++) {
        play_noise(take, swell(i, 4, gain), (Noise){pitch, .q = 60});
    }
}

static void drips(Take *take, int count, double gain, double pitch)
{
    for (int i = 0; i < count; i++) {
        bubbles(take, anywhere(take, 0.01, gain), 1, pitch);
    }
}

static void torches(Take *take, double gain)
{
    air(take, gain / 50, (Noise){420, .flutter = 12});
    for (int i = 0; i < 14; i++) {
        crackle(take, anywhere(take, 0.5, gain), 3);
    }
}

static void grit(Take *take, int count, double gain)
{
    for (int i = 0; i < count; i++) {
        rockfall(take, anywhere(take, 0.9, gain), 7);
    }
}

static void lapping(Take *take, double gain)
{
    for (int i = 0; i < 9; i++) {
        Span wave = anywhere(take, 1.8, gain);
        bubbles(take, wave, 5, 420);
        wave.attack = 0.35;
        wave.gain /= 2;
        play_noise(take, wave, (Noise){450, 900, .q = 1.2, .flutter = 14});
    }
}

static void cellars(Take *take)
{
    air(take, 0.06, (Noise){170, .q = 1});
    air(take, 0.04, (Noise){480, .q = 6});
    torches(take, 0.9);
    drips(take, 3, 0.5, 1000);
    creak(take, anywhere(take, 0.7, 0.16), 18, 34);
}

static void barracks(Take *take)
{
    air(take, 0.05, (Noise){200, .q = 1});
    torches(take, 1.5);
    for (int i = 0; i < 3; i++) {
        scatter(take, anywhere(take, 0.6, 0.09), (Debris){&IRON, 6, 700, 1200, 0.16});
    }
    creak(take, anywhere(take, 0.9, 0.15), 30, 16);
}

static void cave(Take *take)
{
    air(take, 0.06, (Noise){220, .q = 1.5});
    drone(take, 0.032, 587.3);
    drone(take, 0.02, 880);
    drips(take, 16, 0.6, 1150);
}

static void burrows(Take *take)
{
    air(take, 0.16, (Noise){110, .q = 1.5, .flutter = 7});
    air(take, 0.1, (Noise){380, .q = 4, .flutter = 3});
    grit(take, 5, 0.25);
}

static void mere(Take *take)
{
    air(take, 0.088, (Noise){160, .q = 1});
    lapping(take, 0.5);
    drips(take, 4, 0.4, 800);
}

static void cisterns(Take *take)
{
    drone(take, 0.04, 146.8);
    drone(take, 0.04, 440);
    air(take, 0.028, (Noise){1100, .flutter = 45});
    drips(take, 150, 0.13, 850);
    drips(take, 8, 0.6, 700);
}

static void rift(Take *take)
{
    air(take, 0.14, (Noise){95, .q = 1, .flutter = 3});
    air(take, 0.2, (Noise){430, .q = 22});
    air(take, 0.08, (Noise){820, .q = 30});
    grit(take, 2, 0.2);
}

static void hall(Take *take)
{
    drone(take, 0.12, 73.4);
    drone(take, 0.08, 220);
    drone(take, 0.08, 293.7);
    air(take, 0.048, (Noise){560, .q = 2});
    torches(take, 0.5);
}

/* A thin wind, ice that groans under its own weight, and splinters that fall a long way off. */
static void glacier(Take *take)
{
    air(take, 0.07, (Noise){190, .q = 1});
    air(take, 0.14, (Noise){640, .q = 16, .flutter = 2});
    drone(take, 0.02, 1174.7);
    for (int i = 0; i < 3; i++) {
        creak(take, anywhere(take, 1.4, 0.14), 44, 14);
        scatter(take, anywhere(take, 0.7, 0.05), (Debris){&GLASS, 5, 1300, 2200, 0.25});
    }
}

/* Leaves, bees that pass on a D and an A, boughs, and something small that chirps twice. */
static void wildwood(Take *take)
{
    air(take, 0.07, (Noise){210, .q = 1});
    air(take, 0.03, (Noise){1300, .q = 0.8, .flutter = 22});
    for (int i = 0; i < 4; i++) {
        Span bee = anywhere(take, 3, 0.012);
        bee.attack = 0.5;
        play_tone(take, bee, (Tone){i % 2 == 0 ? 220 : 293.7, .drive = 4, .wobble = 9});
        creak(take, anywhere(take, 1.1, 0.13), 12, 26);
    }
    for (int i = 0; i < 5; i++) {
        Span chirp = anywhere(take, 0.09, 0.03);
        chirp.attack = 0.3;
        for (int note = 0; note < 2; note++, chirp.at += 0.14) {
            play_tone(take, chirp, (Tone){1760, .to = 2349});
        }
    }
}

static void foundry(Take *take)
{
    air(take, 0.1, (Noise){130, .q = 1, .flutter = 5});
    drone(take, 0.04, 220);
    torches(take, 0.8);
    for (int blow = 0; blow < 8; blow++) {
        const Span far_hammer = {blow * BED_SECONDS / 8.0, 0.6, blow % 2 == 0 ? 0.12 : 0.07, .pan = -0.4};
        knock(take, far_hammer, &IRON, 293.7);
    }
}

const Recipe BED_RECIPES[] = {
    {cellars, SOUND_BED, -35, 0.4, .seconds = BED_SECONDS},
    {barracks, SOUND_BED, -35, 0.4, .thing = "barracks", .seconds = BED_SECONDS},
    {cave, SOUND_BED, -33, 0.9, .thing = "cave", .seconds = BED_SECONDS},
    {burrows, SOUND_BED, -33, 0.3, .thing = "burrow", .seconds = BED_SECONDS},
    {mere, SOUND_BED, -33, 0.5, .thing = "sunken", .seconds = BED_SECONDS},
    {cisterns, SOUND_BED, -33, 1, .thing = "cistern", .seconds = BED_SECONDS},
    {rift, SOUND_BED, -32, 0.7, .thing = "deep", .seconds = BED_SECONDS},
    {hall, SOUND_BED, -32, 0.9, .thing = "temple", .seconds = BED_SECONDS},
    {glacier, SOUND_BED, -33, 0.9, .thing = "frost", .seconds = BED_SECONDS},
    {wildwood, SOUND_BED, -33, 0.4, .thing = "wildwood", .seconds = BED_SECONDS},
    {foundry, SOUND_BED, -33, 0.7, .thing = "foundry", .seconds = BED_SECONDS},
    {0},
};
