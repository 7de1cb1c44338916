#include "foley.h"

const Material STONE = {{{1, 1, 1}, {1.47, 0.8, 0.8}, {2.09, 0.6, 0.6}, {2.95, 0.4, 0.5}}};
const Material WOOD = {{{1, 1, 1}, {2.57, 0.55, 0.6}, {4.2, 0.25, 0.35}}};
const Material IRON = {{{1, 1, 1}, {1.58, 0.6, 0.8}, {2.76, 0.6, 0.7}, {3.9, 0.3, 0.5}, {5.4, 0.15, 0.3}}};
const Material GLASS = {{{1, 1, 1}, {2.32, 0.35, 0.6}, {4.25, 0.1, 0.3}}};

/* A church bell: its hum, a prime that beats, the minor third, the fifth and the octaves. */
const Material BRONZE = {{{0.5, 0.5, 1},
                          {1, 0.7, 0.8},
                          {1.006, 0.4, 0.8},
                          {1.19, 0.7, 0.65},
                          {1.5, 0.25, 0.5},
                          {2, 1, 0.55},
                          {3, 0.45, 0.3},
                          {4.07, 0.25, 0.2},
                          {5.4, 0.12, 0.1}}};

void thud(Take *take, double at, double gain)
{
    play_tone(take, (Span){at, 0.2, 0.8 * gain, BLOW}, (Tone){210, 85, .drive = 3});
    play_noise(take, (Span){at, 0.15, 1.1 * gain, BLOW}, (Noise){620, 300, .q = 1.2});
    play_noise(take, (Span){at, 0.03, 0.45 * gain, BLOW}, (Noise){.from = 1700});
}

void ground(Take *take, double at, double gain)
{
    if (take->heft >= HEFT_LARGE) {
        play_tone(take, (Span){at, 0.4, 0.6 * gain, BLOW}, (Tone){130, 66, .drive = 4});
        play_noise(take, (Span){at, 0.45, 0.6 * gain, BLOW}, (Noise){520, 240, .flutter = 35});
        rockfall(take, (Span){at + 0.04, 0.25, 0.14 * gain, BLOW}, 5);
    }
    if (take->heft == HEFT_HUGE) {
        play_noise(take, (Span){at, 0.75, 0.35 * gain, .attack = 0.1}, (Noise){300, 130, .flutter = 18});
        rockfall(take, (Span){at + 0.15, 0.5, 0.16 * gain, BLOW}, 12);
    }
}

void knock(Take *take, Span span, const Material *material, double pitch)
{
    play_ring(take, span, material, pitch);
    span.seconds = fmin(span.seconds / 2, 0.04);
    play_noise(take, span, (Noise){.from = fmin(2 * pitch, 3500)});
}

void whoosh(Take *take, Span span, double pitch)
{
    Span rise = span;
    rise.seconds *= 0.6;
    rise.attack = 0.6;
    play_noise(take, rise, (Noise){pitch / 2, pitch * 1.3, .q = 2.5});
    span.attack = 0.35;
    play_noise(take, span, (Noise){pitch * 1.3, pitch / 2.5, .q = 1.8});
}

/* One of many short sounds within a span: most come early, and the late ones are faint. */
static Span grain(Take *take, Span span, double seconds)
{
    const double share = pow(take_between(take, 0, 1), 1.6);
    const double gain = span.gain * take_between(take, 0.35, 1) * (1 - 0.8 * share);
    return (Span){span.at + span.seconds * share, seconds, gain, .pan = span.pan};
}

static double pitch_between(Take *take, double lowest, double highest)
{
    return lowest * pow(highest / lowest, take_between(take, 0, 1));
}

void scatter(Take *take, Span span, Debris debris)
{
    for (int i = 0; i < debris.count; i++) {
        const Span piece = grain(take, span, debris.ring);
        knock(take, piece, debris.material, pitch_between(take, debris.lowest, debris.highest));
    }
}

void rockfall(Take *take, Span span, int stones)
{
    scatter(take, span, (Debris){&STONE, stones, 300, 1500, 0.04});
    span.gain *= 0.5;
    play_noise(take, span, (Noise){1800, 900, .flutter = 120});
}

void crackle(Take *take, Span span, int sparks)
{
    for (int i = 0; i < sparks; i++) {
        const Span spark = grain(take, span, 0.012);
        play_noise(take, spark, (Noise){pitch_between(take, 1000, 3600), .q = 2});
    }
}

void bubbles(Take *take, Span span, int count, double pitch)
{
    for (int i = 0; i < count; i++) {
        const double own = pitch_between(take, pitch / 1.7, pitch * 1.7);
        Span bubble = grain(take, span, 0.02 + 18 / own);
        bubble.attack = 0.08;
        play_tone(take, bubble, (Tone){own, .to = own * 1.7});
    }
}

void creak(Take *take, Span span, double from, double to)
{
    double time = 0;
    while (time < span.seconds) {
        const double share = time / span.seconds;
        const Span slip = {span.at + time, 0.025, span.gain * sin(M_PI * share), .pan = span.pan};
        play_ring(take, slip, &WOOD, 380 + 90 * share);
        time += take_between(take, 0.85, 1.15) / (from + (to - from) * share);
    }
}
