/* SDL's disk driver writes what would be heard to a file. */
#include "support/test.h"

#include "speaker.h"

#include "underfoot/base/file.h"

#include <SDL.h>

enum {
    RATE = 22050,
    WAV_HEADER = 44,
};

typedef struct Booth {
    char *assets;
    char *heard; /* in a folder that is missing at first, so that the device cannot open */
    Speaker *speaker;
    Problems problems;
} Booth;

static void make_folder(const Booth *booth, const char *name)
{
    char *path = path_join(booth->assets, name);
    assert_true(folder_make(path, NULL));
    free(path);
}

static Booth booth_open(void)
{
    Booth booth = {.assets = scratch_folder("speaker")};
    booth.heard = path_join(booth.assets, "device/heard.raw");
    booth.speaker = speaker_create(booth.assets);
    make_folder(&booth, "sounds");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", booth.heard, 1);
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    return booth;
}

static void plug_in(const Booth *booth)
{
    make_folder(booth, "device");
}

static void booth_close(Booth *booth)
{
    speaker_free(booth->speaker);
    assert_int_not_equal(SDL_WasInit(SDL_INIT_EVENTS), 0);
    SDL_Quit();
    problems_free(&booth->problems);
    free(booth->heard);
    free(booth->assets);
}

/* One channel of 16 bits, that holds one level throughout. */
static void write_wave(const Booth *booth, Sound sound, Uint32 rate, Uint32 count, Uint16 level)
{
    char *path = text_format("%s/sounds/%s.wav", booth->assets, sound_name(sound));
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 1, 4);
    SDL_WriteLE32(file, WAV_HEADER - 8 + 2 * count);
    SDL_RWwrite(file, "WAVEfmt \20\0\0\0\1\0\1\0", 1, 16);
    SDL_WriteLE32(file, rate);
    SDL_WriteLE32(file, 2 * rate);
    SDL_RWwrite(file, "\2\0\20\0data", 1, 8);
    SDL_WriteLE32(file, 2 * count);
    for (Uint32 i = 0; i < count; i++) {
        SDL_WriteLE16(file, level);
    }
    SDL_RWclose(file);
    free(path);
}

static void play(Booth *booth, Sound sound, Millis now)
{
    speaker_play(booth->speaker, 1U << sound, 100, now, &booth->problems);
}

/* Waits for silence, and returns the loudest sample that was heard. */
static int loudest(const Booth *booth)
{
    while (!speaker_rest(booth->speaker)) {
        SDL_Delay(20);
    }
    Bytes heard;
    assert_true(file_read(booth->heard, 64, &heard, NULL));
    int most = 0;
    for (size_t i = 0; i + 1 < heard.size; i += 2) {
        Sint16 sample = 0;
        memcpy(&sample, heard.data + i, sizeof sample);
        most = int_max(most, abs(sample));
    }
    free(heard.data);
    return most;
}

TEST(sounds_that_overlap_add_up_and_never_turn_to_static)
{
    Booth booth = booth_open();
    plug_in(&booth);
    write_wave(&booth, SOUND_HIT, RATE, RATE, 100);
    for (int i = 0; i < 8; i++) {
        play(&booth, SOUND_HIT, 0);
        SDL_Delay(13);
    }
    assert_in_range(loudest(&booth), 750, 950);
    assert_no_problems(&booth.problems);
    booth_close(&booth);
}

TEST(a_device_that_would_not_open_is_tried_again_and_so_is_one_that_rested)
{
    Booth booth = booth_open();
    write_wave(&booth, SOUND_HIT, RATE, RATE / 10, 1000);
    for (Millis minute = 0; minute < 3; minute++) {
        play(&booth, SOUND_HIT, minute * 60000);
        assert_true(speaker_rest(booth.speaker));
    }
    plug_in(&booth);
    for (int i = 0; i < 2; i++) {
        play(&booth, SOUND_HIT, 130000);
        assert_in_range(loudest(&booth), 950, 1200);
        assert_true(file_remove(booth.heard, NULL));
    }
    booth_close(&booth);
}

TEST(a_missing_sound_system_leaves_the_events_running)
{
    Booth booth = booth_open();
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "absent", SDL_HINT_OVERRIDE);
    for (Millis minute = 0; minute < 3; minute++) {
        play(&booth, SOUND_HIT, minute * 60000);
        assert_true(speaker_rest(booth.speaker));
    }
    booth_close(&booth);
}

TEST(a_file_that_would_swell_is_refused_once_and_the_others_play)
{
    Booth booth = booth_open();
    plug_in(&booth);
    write_wave(&booth, SOUND_HIT, 1, 10000, 9000);
    write_wave(&booth, SOUND_HURT, 4000, 4000 * 101, 9000);
    write_wave(&booth, SOUND_SHOT, 1000000000, 100, 9000);
    write_text_file(booth.assets, "sounds/kill.wav", "<html>");
    write_wave(&booth, SOUND_HEAL, 48000, 4800, 1000);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        play(&booth, sound, 0);
    }
    assert_int_equal(booth.problems.count, 4);
    assert_problem(&booth.problems, "hit.wav: its sample rate is 1 Hz");
    assert_problem(&booth.problems, "hurt.wav: it lasts longer");
    assert_problem(&booth.problems, "shot.wav: its sample rate");
    assert_problem(&booth.problems, "kill.wav: this is no WAV file");
    assert_in_range(loudest(&booth), 950, 1300);
    booth_close(&booth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_that_overlap_add_up_and_never_turn_to_static),
        cmocka_unit_test(a_device_that_would_not_open_is_tried_again_and_so_is_one_that_rested),
        cmocka_unit_test(a_missing_sound_system_leaves_the_events_running),
        cmocka_unit_test(a_file_that_would_swell_is_refused_once_and_the_others_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
