/* Measures every shipped file, as the game decodes it. */
#include "booth.h"

#include "sound/bed.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"
#include "underfoot/content/content.h"

#include <math.h>

enum {
    MOMENT_FRAMES = DEVICE_RATE * 2 / 5,
    MOST_BYTES = 3 << 20,
};

/* Of one side. Levels are in decibels below full scale, and sizes are shares of it. */
typedef struct Measures {
    double peak;
    double loudest;    /* the level of its loudest 400 ms */
    double above_250;  /* how much weaker it is without what a laptop cannot play */
    double above_4000; /* and with only what would be harsh */
    double offset;     /* the size of its mean */
    double ends;       /* the size of the larger of its first and last samples */
    double seam;       /* the jump from its last sample to its first, in typical jumps */
} Measures;

static double decibels(double power)
{
    return 10 * log10(power);
}

static double sample_at(const Mix_Chunk *chunk, int side, int frame)
{
    return ((const Sint16 *)(const void *)chunk->abuf)[frame * DEVICE_SIDES + side] / 32768.0;
}

static int frames_of(const Mix_Chunk *chunk)
{
    return (int)(chunk->alen / (DEVICE_SIDES * sizeof(Sint16)));
}

/* Through a Butterworth high-pass filter of the second order. */
static double energy_above(const Mix_Chunk *chunk, int side, double pitch)
{
    const double gain = tan(M_PI * pitch / DEVICE_RATE);
    double band = 0;
    double low = 0;
    double energy = 0;
    for (int i = 0; i < frames_of(chunk); i++) {
        const double high =
            (sample_at(chunk, side, i) - (gain + M_SQRT2) * band - low) / (1 + gain * (gain + M_SQRT2));
        low += 2 * gain * (gain * high + band);
        band += 2 * gain * high;
        energy += high * high;
    }
    return energy;
}

static Measures measure(const Mix_Chunk *chunk, int side)
{
    const int frames = frames_of(chunk);
    double peak = 0;
    double sum = 0;
    double energy = 0;
    double moment = 0;
    double loudest = 0;
    double jumps = 0;
    for (int i = 0; i < frames; i++) {
        const double sample = sample_at(chunk, side, i);
        const double leaving = i >= MOMENT_FRAMES ? sample_at(chunk, side, i - MOMENT_FRAMES) : 0;
        const double jump = i > 0 ? sample - sample_at(chunk, side, i - 1) : 0;
        peak = fmax(peak, fabs(sample));
        sum += sample;
        energy += sample * sample;
        moment += sample * sample - leaving * leaving;
        loudest = fmax(loudest, moment);
        jumps += jump * jump;
    }
    const double first = sample_at(chunk, side, 0);
    const double last = sample_at(chunk, side, frames - 1);
    return (Measures){.peak = decibels(peak * peak),
                      .loudest = decibels(loudest / MOMENT_FRAMES),
                      .above_250 = decibels(energy_above(chunk, side, 250) / energy),
                      .above_4000 = decibels(energy_above(chunk, side, 4000) / energy),
                      .offset = fabs(sum / frames),
                      .ends = fmax(fabs(first), fabs(last)),
                      .seam = fabs(first - last) / sqrt(jumps / frames)};
}

static int count_miss(const SoundFile *file, const char *what, double figure, double least, double most)
{
    if (figure >= least && figure <= most) {
        return 0;
    }
    print_error("%s: %s is %.4g, and should be from %g to %g\n", path_name(file->path), what, figure, least,
                most);
    return 1;
}

static bool is_of_bed(const SoundFile *file)
{
    return strncmp(file->name, "bed", 3) == 0;
}

static int count_misses(const SoundFile *file, Measures measures)
{
    const bool is_bed = is_of_bed(file);
    const bool is_music = strncmp(file->name, "music", 5) == 0;
    const bool loops = is_bed || text_same(file->name, "music_beast");
    const double loudest = is_music ? -18 : -15;
    return count_miss(file, "its peak", measures.peak, -30, -1) +
           count_miss(file, "its loudest moment", measures.loudest, is_music ? -28 : -43,
                      is_bed ? -32 : loudest) +
           count_miss(file, "its share above 250 Hz", measures.above_250, -8, 0.1) +
           count_miss(file, "its share above 4 kHz", measures.above_4000, -100, -9) +
           count_miss(file, "its DC offset", measures.offset, 0, 0.001) +
           (loops ? count_miss(file, "its seam", measures.seam, 0, 3)
                  : count_miss(file, "the larger of its ends", measures.ends, 0, 0.003));
}

TEST(each_is_as_loud_as_its_kind_and_none_clips_clicks_booms_or_hisses)
{
    Booth booth = booth_open("measures");
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
    Device device = {0};
    assert_true(device_open(&device, 0));
    SoundLibrary library = sound_library_read((SoundFolders){.assets = ASSETS_DIR}, &booth.problems);
    assert_no_problems(&booth.problems);
    assert_int_equal(booth.problems.warnings.count, 0);
    int misses = 0;
    int64_t bytes = 0;
    FOR_EACH (const SoundFile, file, &library.files) {
        SDL_RWops *stream = SDL_RWFromFile(file->path, "rb");
        bytes += SDL_RWsize(stream);
        Mix_Chunk *chunk = Mix_LoadWAV_RW(stream, SDL_TRUE);
        assert_non_null(chunk);
        if (is_of_bed(file)) {
            bed_mend_seam(chunk);
        }
        for (int side = 0; side < DEVICE_SIDES; side++) {
            misses += count_misses(file, measure(chunk, side));
        }
        Mix_FreeChunk(chunk);
    }
    sound_library_free(&library);
    device_close(&device);
    booth_close(&booth);
    assert_int_equal(misses, 0);
    assert_in_range(bytes, 1, MOST_BYTES);
}

static int count_missing(SoundLibrary *library, Sound sound, const char *thing)
{
    SoundCue cue = {.sound = sound};
    text_print(cue.thing, sizeof cue.thing, "%s", thing);
    const SoundFile *file = sound_library_pick(library, &cue);
    const SoundName name = sound_name(sound, thing, HEFT_SMALL);
    if (file != NULL && text_same(file->name, name.text)) {
        return 0;
    }
    print_error("there is no file for %s\n", name.text);
    return 1;
}

TEST(every_sound_skill_and_region_has_its_own_file_and_so_has_each_prop_that_acts)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    SoundLibrary library = sound_library_read((SoundFolders){.assets = ASSETS_DIR}, NULL);
    int missing = 0;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        missing += count_missing(&library, sound, "");
    }
    for (int i = 0; i < content_count(content, SECTION_SKILLS); i++) {
        missing +=
            count_missing(&library, SOUND_SKILL, ((const Label *)content_at(content, SECTION_SKILLS, i))->id);
    }
    for (int i = 0; i < content_count(content, SECTION_PROPS); i++) {
        const CreatureDef *prop = content_at(content, SECTION_PROPS, i);
        missing += prop->triggers.count > 0 ? count_missing(&library, SOUND_PROP, prop->label.id) : 0;
    }
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        missing += count_missing(&library, SOUND_BED, bed_name(content_at(content, SECTION_FLOORS, i)));
    }
    sound_library_free(&library);
    content_free(content);
    problems_free(&problems);
    assert_int_equal(missing, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_as_loud_as_its_kind_and_none_clips_clicks_booms_or_hisses),
        cmocka_unit_test(every_sound_skill_and_region_has_its_own_file_and_so_has_each_prop_that_acts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
