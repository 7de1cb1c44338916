/* Synthesises the sound effects: underfoot-sounds FOLDER. Each is a few voices that glide and die away. */
#include "underfoot/base/file.h"
#include "underfoot/base/rng.h"
#include "underfoot/ui/sound.h"

#include <math.h>

enum {
    RATE = 22050,
    MOST_SAMPLES = 2 * RATE,
    MOST_VOICES = 6,
    HEADER_BYTES = 44,
};

typedef enum Timbre {
    PURE,
    REEDY,
    NOISE, /* its pitch is that of a low-pass filter */
} Timbre;

typedef struct Voice {
    Timbre timbre;
    double start; /* seconds */
    double length;
    double from; /* hertz */
    double to;
    double level;
} Voice;

static const Voice RECIPES[SOUND_COUNT][MOST_VOICES] = {
    [SOUND_HIT] = {{NOISE, 0, 0.07, 4000, 900, 0.45}, {PURE, 0, 0.10, 220, 110, 0.30}},
    [SOUND_GLANCE] = {{PURE, 0, 0.22, 1870, 1850, 0.14},
                      {PURE, 0, 0.16, 2790, 2760, 0.10},
                      {NOISE, 0, 0.02, 6000, 6000, 0.25}},
    [SOUND_HURT] = {{REEDY, 0, 0.20, 330, 130, 0.28}, {NOISE, 0, 0.10, 2200, 500, 0.45}},
    [SOUND_KILL] = {{PURE, 0.04, 0.24, 190, 55, 0.35}, {NOISE, 0.04, 0.18, 1200, 200, 0.35}},
    [SOUND_HEAL] = {{PURE, 0, 0.25, 523, 523, 0.18},
                    {PURE, 0.08, 0.25, 659, 659, 0.18},
                    {PURE, 0.16, 0.40, 784, 784, 0.18}},
    [SOUND_PICK_UP] = {{PURE, 0, 0.09, 880, 880, 0.18}, {PURE, 0.06, 0.20, 1319, 1319, 0.18}},
    [SOUND_SHOT] = {{NOISE, 0, 0.16, 700, 5000, 0.30}},
    [SOUND_WARNING] = {{REEDY, 0, 0.30, 98, 147, 0.20}, {REEDY, 0, 0.30, 104, 156, 0.14}},
    [SOUND_IMPACT] = {{PURE, 0, 0.40, 120, 38, 0.50}, {NOISE, 0, 0.35, 900, 120, 0.60}},
    [SOUND_RUBBLE] = {{NOISE, 0, 0.18, 2500, 500, 0.40},
                      {NOISE, 0.10, 0.14, 3200, 700, 0.28},
                      {NOISE, 0.21, 0.22, 1800, 400, 0.20}},
    /* With an octave above, for speakers too small to make the note itself. */
    [SOUND_TREAD] = {{PURE, 0, 0.22, 75, 42, 0.35},
                     {PURE, 0, 0.12, 150, 84, 0.14},
                     {NOISE, 0, 0.10, 320, 100, 0.35}},
    [SOUND_STAIRS] = {{PURE, 0, 0.25, 392, 392, 0.18},
                      {PURE, 0.14, 0.25, 311, 311, 0.18},
                      {PURE, 0.28, 0.25, 262, 262, 0.18},
                      {PURE, 0.42, 0.60, 196, 196, 0.22}},
    [SOUND_DEFEAT] = {{PURE, 0, 0.45, 110, 40, 0.45},
                      {REEDY, 0.10, 0.45, 220, 220, 0.16},
                      {REEDY, 0.45, 0.45, 208, 208, 0.16},
                      {REEDY, 0.80, 1.10, 147, 139, 0.20}},
    [SOUND_VICTORY] = {{REEDY, 0, 0.25, 392, 392, 0.16},
                       {REEDY, 0.16, 0.25, 523, 523, 0.16},
                       {REEDY, 0.32, 0.25, 659, 659, 0.16},
                       {REEDY, 0.48, 1.30, 784, 784, 0.16},
                       {PURE, 0.48, 1.30, 523, 523, 0.16},
                       {PURE, 0.48, 1.30, 262, 262, 0.16}},
};

/* Returns the sample after its last. */
static int add_voice(double *samples, const Voice *voice, Rng *rng)
{
    const int first = (int)(voice->start * RATE);
    const int count = (int)(voice->length * RATE);
    double phase = 0;
    double filtered = 0;
    for (int i = 0; i < count; i++) {
        const double progress = (double)i / count;
        const double step = 2 * M_PI * voice->from * pow(voice->to / voice->from, progress) / RATE;
        phase += step;
        filtered += (1 - exp(-step)) * (rng_between(rng, -1000, 1000) / 600.0 - filtered);
        const double overtones = voice->timbre == REEDY ? sin(2 * phase) / 3 + sin(3 * phase) / 4 : 0;
        /* A few milliseconds of attack keep it from clicking. */
        const double envelope = fmin(1, i / (0.004 * RATE)) * (1 - progress) * (1 - progress);
        samples[first + i] +=
            voice->level * envelope * (voice->timbre == NOISE ? filtered : sin(phase) + overtones);
    }
    return first + count;
}

static unsigned char *put(unsigned char *out, int value, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        *out++ = (unsigned char)((unsigned)value >> (8 * i));
    }
    return out;
}

static unsigned char *put_tag(unsigned char *out, const char *tag)
{
    for (; *tag != '\0'; tag++) {
        *out++ = (unsigned char)*tag;
    }
    return out;
}

/* 16-bit mono PCM. */
static void write_wav(const char *path, const double *samples, int count, Problems *problems)
{
    unsigned char *file = NEW(unsigned char, HEADER_BYTES + 2 * count);
    unsigned char *out = put(put_tag(file, "RIFF"), HEADER_BYTES - 8 + 2 * count, 4);
    out = put(put_tag(out, "WAVEfmt "), 16, 4);
    out = put(out, 1, 2); /* PCM */
    out = put(out, 1, 2); /* channels */
    out = put(out, RATE, 4);
    out = put(out, 2 * RATE, 4); /* bytes a second */
    out = put(out, 2, 2);        /* bytes a sample */
    out = put(out, 16, 2);       /* bits a sample */
    out = put(put_tag(out, "data"), 2 * count, 4);
    for (int i = 0; i < count; i++) {
        out = put(out, (int)(tanh(samples[i]) * INT16_MAX), 2);
    }
    file_write(path, file, (size_t)(out - file), problems);
    free(file);
}

int main(int argc, char **argv)
{
    if (argc != 2 || argv[1][0] == '-') {
        fputs("usage: underfoot-sounds FOLDER\n", stderr);
        return 2;
    }
    Problems problems = {0};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        double *samples = NEW(double, MOST_SAMPLES);
        Rng rng = rng_stream(1, sound_name(sound), 0);
        int count = 0;
        for (int voice = 0; voice < MOST_VOICES; voice++) {
            count = int_max(count, add_voice(samples, &RECIPES[sound][voice], &rng));
        }
        char *path = text_format("%s/%s.wav", argv[1], sound_name(sound));
        write_wav(path, samples, count, &problems);
        free(path);
        free(samples);
    }
    problems_print(&problems, stderr);
    const int status = problems.count > 0;
    problems_free(&problems);
    return status;
}
