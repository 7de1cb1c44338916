#include "synthesis.h"

/* Even a blow takes this long to rise, or it would click. */
static const double LEAST_ATTACK = 0.0015;
/* Vorbis smears a blow back in time, and a file that began on one would start with a click. */
static const double LEAD_IN = 0.008;
static const double HIGHEST_PITCH = 11000;

/* A Span as one take plays it. */
typedef struct Voice {
    Track *track;
    int start;
    int length;
    int attack;
    bool is_blow;
    double gain;
    double pitch;
    Pan pan;
} Voice;

/* Noise that moves slowly, from -1 to 1. */
typedef struct Drift {
    double phase;
    double from;
    double to;
} Drift;

/* A resonance of a mouth, whose pitch is a multiple of the lowest's. */
typedef struct Formant {
    double pitch;
    double gain;
    double q;
} Formant;

double take_between(Take *take, double low, double high)
{
    return low + (high - low) * ldexp((double)(rng_next(&take->rng) >> 11), -53);
}

static double stray(Take *take)
{
    return 1 + take_between(take, -take->looseness, take->looseness);
}

static Voice voice_begin(Take *take, Span span)
{
    Voice voice = {.track = &take->track, .is_blow = span.attack == 0, .pan = pan_to(span.pan)};
    voice.start = samples_in(LEAD_IN + span.at * take->stretch);
    voice.length = samples_in(span.seconds * take->stretch * stray(take));
    voice.attack = voice.is_blow ? samples_in(LEAST_ATTACK) : (int)(span.attack * voice.length);
    voice.gain = span.gain * stray(take);
    voice.pitch = take->pitch * stray(take);
    return voice;
}

static double progress(const Voice *voice, int index)
{
    return (double)index / voice->length;
}

static double envelope(const Voice *voice, int index)
{
    if (index < voice->attack) {
        return pow(sin(TAU / 4 * index / voice->attack), 2);
    }
    const double fall = (double)(index - voice->attack) / (voice->length - voice->attack);
    return voice->is_blow ? exp(-4 * fall) * (1 - fall) : (1 - fall * fall) * (1 - fall * fall);
}

static void voice_add(const Voice *voice, int index, double sample)
{
    track_add(voice->track, voice->start + index, voice->pan, sample * voice->gain * envelope(voice, index));
}

static double glide(double from, double to, double share)
{
    return to > 0 ? from * pow(to / from, share) : from;
}

static double drift_step(Drift *drift, Take *take, double pace)
{
    drift->phase -= pace / RATE;
    if (drift->phase < 0) {
        *drift = (Drift){drift->phase + 1, drift->to, take_between(take, -1, 1)};
    }
    return drift->to + (drift->from - drift->to) * (1 - cos(M_PI * drift->phase)) / 2;
}

/* With its edge rounded over two samples, so that it does not alias. */
static double saw_step(double *phase, double pitch)
{
    const double step = pitch / RATE;
    *phase = fmod(*phase + step, 1);
    const double after = fmax(0, 1 - *phase / step);
    const double before = fmax(0, 1 - (1 - *phase) / step);
    return 2 * *phase - 1 + after * after - before * before;
}

void play_tone(Take *take, Span span, Tone tone)
{
    const Voice voice = voice_begin(take, span);
    double phase = 0;
    for (int i = 0; i < voice.length; i++) {
        /* A blow drops to its pitch at once, as a drum does. */
        const double share = voice.is_blow ? 1 - exp(-6 * progress(&voice, i)) : progress(&voice, i);
        const double waver = 1 + 0.05 * sin(TAU * tone.wobble * i / RATE);
        phase += TAU * glide(tone.from, tone.to, share) * voice.pitch * waver / RATE;
        const double drive = 0.01 + tone.drive * envelope(&voice, i);
        voice_add(&voice, i, tanh(drive * sin(phase)) / tanh(drive));
    }
}

void play_noise(Take *take, Span span, Noise noise)
{
    const Voice voice = voice_begin(take, span);
    const double q = noise.q > 0 ? noise.q : 0.8;
    Filter band = {0};
    Filter top = {0};
    Drift flutter = {0};
    for (int i = 0; i < voice.length; i++) {
        const double pitch = glide(noise.from, noise.to, progress(&voice, i)) * voice.pitch;
        const double sample = filter_step(&band, take_between(take, -1, 1), pitch, q).band;
        /* So that a gain means the same for a narrow band as for a wide one. */
        const double evened =
            filter_step(&top, sample, 3 * pitch, M_SQRT1_2).low * sqrt(q * RATE / pitch) / 2;
        voice_add(&voice, i, evened * (1 + 0.9 * drift_step(&flutter, take, noise.flutter)));
    }
}

void play_ring(Take *take, Span span, const Material *material, double pitch)
{
    for (int m = 0; m < MODES_MAX && material->modes[m].gain > 0; m++) {
        const Mode mode = material->modes[m];
        Span partial = span;
        partial.seconds *= mode.life;
        partial.gain *= mode.gain;
        const Voice voice = voice_begin(take, partial);
        const double own_pitch = pitch * mode.pitch * voice.pitch;
        for (int i = 0; i < voice.length && own_pitch < HIGHEST_PITCH; i++) {
            voice_add(&voice, i, sin(TAU * own_pitch * i / RATE));
        }
    }
}

void play_reed(Take *take, Span span, Reed reed)
{
    const Voice voice = voice_begin(take, span);
    const double pace = take_between(take, 4.6, 5.6);
    double phase = take_between(take, 0, 1);
    Filter filter = {0};
    Drift drift = {0};
    for (int i = 0; i < voice.length; i++) {
        const double vibrato = reed.vibrato * fmin(1, 2.0 * i / RATE) * sin(TAU * pace * i / RATE);
        const double pitch = reed.pitch * voice.pitch * (1 + vibrato + 0.0015 * drift_step(&drift, take, 7));
        const double opening = pitch * (1 + (reed.brightness - 1) * envelope(&voice, i));
        voice_add(&voice, i, filter_step(&filter, saw_step(&phase, pitch), opening, 0.8).low);
    }
}

void play_throat(Take *take, Span span, Throat throat)
{
    static const Formant FORMANTS[] = {{1, 1, 4}, {1.9, 0.7, 5}, {4.1, 0.25, 6}};
    const Voice voice = voice_begin(take, span);
    Filter filters[COUNT_OF(FORMANTS)] = {0};
    Drift jitter = {0};
    Drift rattle = {0};
    double phase = 0;
    double half_phase = 0;
    for (int i = 0; i < voice.length; i++) {
        const double share = progress(&voice, i);
        const double sung = 3 * share < 1 ? glide(throat.from, throat.peak, 3 * share)
                                          : glide(throat.peak, throat.to, (3 * share - 1) / 2);
        const double pitch = sung * voice.pitch * (1 + 0.12 * throat.rasp * drift_step(&jitter, take, 70));
        double source = saw_step(&phase, pitch) + 0.6 * throat.rasp * saw_step(&half_phase, pitch / 2);
        source += take_between(take, -2, 2) * throat.rasp * phase;
        source *= 1 + 0.7 * throat.rasp * drift_step(&rattle, take, 45);
        const double mouth = throat.mouth * sqrt(voice.pitch) * (0.65 + 0.45 * sin(M_PI * sqrt(share)));
        double sample = 0.08 * sin(TAU * phase);
        for (int f = 0; f < COUNT_OF(FORMANTS); f++) {
            const Formant formant = FORMANTS[f];
            sample += formant.gain * filter_step(&filters[f], source, mouth * formant.pitch, formant.q).band;
        }
        voice_add(&voice, i, tanh(3 * sample));
    }
}
