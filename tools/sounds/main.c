/* Makes the shipped sounds: underfoot-sounds FOLDER [START_OF_NAME]. docs/sound.md describes its parts. */
#include "../lib/about.h"
#include "mastering.h"
#include "ogg_file.h"
#include "recipe.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

static const char USAGE[] = "usage: underfoot-sounds FOLDER [START_OF_NAME]\n";

/* What suits each channel. */
typedef struct Format {
    double most_seconds;
    double echo_seconds;
    int channels;
    float quality;
} Format;

/* A heavier body is lower, slower and louder. */
typedef struct Build {
    double pitch;
    double stretch;
    double decibels;
} Build;

typedef struct Job {
    const char *folder;
    const char *wanted; /* the start of the names to make */
    Problems problems;
} Job;

static const Format FORMATS[CHANNEL_COUNT] = {
    [CHANNEL_EFFECTS] = {6, 1.1, 1, 0.1F},
    [CHANNEL_AMBIENCE] = {0, 2.4, 2, -0.1F},
    [CHANNEL_MUSIC] = {60, 2.6, 2, 0.05F},
};

static const Build BUILDS[HEFT_COUNT] = {
    [HEFT_SMALL] = {1, 1, 0},
    [HEFT_LARGE] = {0.76, 1.2, 3},
    [HEFT_HUGE] = {0.6, 1.45, 6},
};

static Track perform(const Recipe *recipe, const char *name, Heft heft, int variant)
{
    const SoundChannel channel = sound_channel(recipe->sound);
    const Format format = FORMATS[channel];
    const bool loops = recipe->seconds > 0;
    /* Variants lie about a semitone apart, round the written pitch. */
    const double detune = recipe->variants > 0 ? pow(1.06, variant - (recipe->variants + 1) / 2.0) : 1;
    Take take = {.track = track_new(loops ? recipe->seconds : format.most_seconds, loops),
                 .rng = rng_stream(0, name, 0),
                 .heft = heft,
                 .pitch = BUILDS[heft].pitch * detune,
                 .stretch = BUILDS[heft].stretch / detune,
                 .looseness = recipe->variants > 0 ? 0.06 : 0};
    recipe->perform(&take);
    add_echo(&take.track, recipe->echo, format.echo_seconds * BUILDS[heft].stretch);
    if (format.channels == 1) {
        fold_to_mono(&take.track);
    }
    master(&take.track, recipe->loudness + BUILDS[heft].decibels);
    return take.track;
}

/* `variant` is 0 where there is only one. */
static void make_file(Job *job, const Recipe *recipe, Heft heft, int variant)
{
    SoundName name = sound_name(recipe->sound, recipe->thing, heft);
    if (variant > 0) {
        text_append(name.text, sizeof name.text, "-%d", variant);
    }
    if (strncmp(name.text, job->wanted, strlen(job->wanted)) == 0) {
        const Format format = FORMATS[sound_channel(recipe->sound)];
        Track track = perform(recipe, name.text, heft, variant);
        char *path = text_format("%s/%s.ogg", job->folder, name.text);
        ogg_file_write(path, &track, format.channels, format.quality, &job->problems);
        free(path);
        track_free(&track);
    }
}

static void make_files(Job *job, const Recipe *recipe)
{
    for (Heft heft = HEFT_SMALL; heft <= recipe->heaviest; heft++) {
        for (int variant = 1; variant <= int_max(1, recipe->variants); variant++) {
            make_file(job, recipe, heft, recipe->variants > 0 ? variant : recipe->number);
        }
    }
}

int main(int argc, char **argv)
{
    static const Recipe *const BOOKS[] = {BODY_RECIPES, ATTACK_RECIPES, PROP_RECIPES,
                                          HERO_RECIPES, BED_RECIPES,    SCORE_RECIPES};
    if (about_answer("underfoot-sounds", USAGE, argc, argv)) {
        return 0;
    }
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        fputs(USAGE, stderr);
        return 2;
    }
    Job job = {.folder = argv[1], .wanted = argc > 2 ? argv[2] : ""};
    folder_make(job.folder, &job.problems);
    for (int book = 0; book < COUNT_OF(BOOKS); book++) {
        for (const Recipe *recipe = BOOKS[book]; recipe->perform != NULL && job.problems.count == 0;
             recipe++) {
            make_files(&job, recipe);
        }
    }
    const bool has_failed = job.problems.count > 0;
    problems_print(&job.problems, stderr);
    problems_free(&job.problems);
    return has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
