/* What reaches the device, and when the device is closed. */
#include "booth.h"

#include "sound/music.h"
#include "sound/speaker.h"

#include "underfoot/base/path.h"

#include <unistd.h>

enum {
    MINUTE = 60000,
    BRIEF = DEVICE_RATE / 20,
};

static const SoundCue HIT = {.sound = SOUND_HIT};

TEST(sounds_that_overlap_add_up_and_never_turn_to_static)
{
    Booth booth = booth_open("overlap");
    booth_plug_in(&booth);
    write_wave(booth.assets, "hit.wav", 22050, 22050, 100);
    for (int i = 0; i < 8; i++) {
        booth_play(&booth, HIT);
        booth.now += 1;
        /* Too soon after it to be told apart. */
        booth_play(&booth, HIT);
        booth.now += 100;
    }
    assert_in_range(booth_listen(&booth).left, 750, 950);
    assert_no_problems(&booth.problems);
    booth_close(&booth);
}

TEST(a_mix_that_is_too_loud_is_turned_down_and_never_clips)
{
    Booth booth = booth_open("limit");
    booth_plug_in(&booth);
    write_wave(booth.assets, "hit.wav", DEVICE_RATE, DEVICE_RATE / 2, 30000);
    for (int i = 0; i < 3; i++, booth.now += 100) {
        booth_play(&booth, HIT);
    }
    assert_in_range(booth_listen(&booth).left, 28000, 29500);
    booth_close(&booth);
}

TEST(the_last_sound_is_heard_however_many_came_before_it)
{
    Booth booth = booth_open("crowd");
    booth_plug_in(&booth);
    write_wave(booth.assets, "hit.wav", DEVICE_RATE, DEVICE_RATE / 2, 0);
    write_wave(booth.assets, "defeat.wav", DEVICE_RATE, BRIEF, 1000);
    for (int i = 0; i < DEVICE_VOICES; i++, booth.now += 100) {
        booth_play(&booth, HIT);
    }
    for (int i = 0; i < SOUND_CUES_MAX; i++) {
        soundscape_add(&booth.scape, (SoundCue){.sound = (Sound)(SOUND_STEP + i)});
    }
    booth_play(&booth, (SoundCue){.sound = SOUND_DEFEAT});
    assert_in_range(booth_listen(&booth).left, 300, 1000);
    booth_close(&booth);
}

TEST(a_sound_comes_from_its_side_and_is_softened_by_distance_and_both_volumes)
{
    Booth booth = booth_open("pan");
    booth_plug_in(&booth);
    write_wave(booth.assets, "hit.wav", DEVICE_RATE, BRIEF, 10000);
    booth_play(&booth, (SoundCue){SOUND_HIT, .pan = 80});
    Peaks peaks = booth_listen(&booth);
    assert_in_range(peaks.right, 9800, 10100);
    assert_in_range(peaks.left, 1900, 2050);

    booth.volumes = (Volumes){50, {50, 0, 0}};
    booth_play(&booth, (SoundCue){SOUND_HIT, .pan = -50, .faintness = 60});
    peaks = booth_listen(&booth);
    assert_in_range(peaks.left, 950, 1020);
    assert_in_range(peaks.right, 450, 510);

    booth.volumes = (Volumes){0, {100, 100, 100}};
    booth.scape = (Soundscape){.is_lively = true, .has_bed = true, .mood = MOOD_BEAST};
    assert_int_equal(booth_play(&booth, HIT), MIXER_ASLEEP);
    booth_close(&booth);
}

TEST(a_device_that_would_not_open_is_tried_again_and_so_is_one_that_rested)
{
    Booth booth = booth_open("retry");
    write_wave(booth.assets, "hit.wav", 22050, 2205, 1000);
    for (booth.now = 0; booth.now < 3 * MINUTE; booth.now += MINUTE) {
        assert_int_equal(booth_play(&booth, HIT), MIXER_ASLEEP);
    }
    booth_plug_in(&booth);
    for (int i = 0; i < 2; i++) {
        booth_play(&booth, HIT);
        assert_in_range(booth_listen(&booth).left, 950, 1200);
    }
    booth_close(&booth);
}

TEST(a_missing_sound_system_leaves_the_events_running)
{
    Booth booth = booth_open("absent");
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "absent", SDL_HINT_OVERRIDE);
    booth.scape = (Soundscape){.has_bed = true, .mood = MOOD_BEAST};
    for (booth.now = 0; booth.now < 3 * MINUTE; booth.now += MINUTE) {
        booth.scape.is_lively = true;
        assert_int_equal(booth_play(&booth, HIT), MIXER_ASLEEP);
    }
    booth_close(&booth);
}

TEST(with_the_music_off_the_bed_fades_and_all_sleeps_within_five_seconds)
{
    Booth booth = booth_open("bed");
    booth_plug_in(&booth);
    write_wave(booth.assets, "bed.wav", DEVICE_RATE, BRIEF, 1000);
    write_wave(booth.assets, "music_beast.wav", DEVICE_RATE, BRIEF, 1000);
    booth.volumes.channels[CHANNEL_MUSIC] = 0;
    booth.scape =
        (Soundscape){.is_lively = true, .has_bed = true, .region = "unheard_of", .mood = MOOD_BEAST};
    assert_false(booth_wait(&booth, 2000));
    const int full = Mix_Volume(BED_VOICE, -1);
    assert_int_equal(full, device_voice_volume(1));
    assert_false(booth_wait(&booth, 1000));
    assert_in_range(Mix_Volume(BED_VOICE, -1), 1, full - 1);

    booth.scape.is_lively = true;
    assert_false(booth_wait(&booth, 1000));
    assert_int_equal(Mix_Volume(BED_VOICE, -1), full);
    assert_int_equal(Mix_PlayingMusic(), 0);
    assert_true(booth_wait(&booth, 3600));
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    booth_close(&booth);
}

/* Each piece holds a level of its own, by which it is known. */
static int piece_heard(Booth *booth, Mood mood)
{
    booth->scape = (Soundscape){.mood = mood, .is_lively = true};
    booth_wait(booth, 4000);
    assert_int_equal(Mix_VolumeMusic(-1), device_voice_volume(1));
    SDL_Delay(200);
    Mix_HaltMusic();
    return (booth_listen(booth).left + 500) / 1000;
}

TEST(the_music_follows_the_mood_and_leaves_silences)
{
    Booth booth = booth_open("music");
    booth_plug_in(&booth);
    write_wave(booth.assets, "music_explore.wav", DEVICE_RATE, 10 * DEVICE_RATE, 1000);
    write_wave(booth.assets, "music_beast.wav", DEVICE_RATE, 10 * DEVICE_RATE, 5000);
    write_wave(booth.assets, "music_respite.wav", DEVICE_RATE, 10 * DEVICE_RATE, 3000);
    assert_int_equal(piece_heard(&booth, MOOD_EXPLORING), 1);
    booth.scape.is_lively = true;
    assert_true(booth_wait(&booth, MUSIC_GAP_MS));
    assert_int_equal(booth_update(&booth), MIXER_ASLEEP);
    assert_int_equal(piece_heard(&booth, MOOD_EXPLORING), 1);
    assert_int_equal(piece_heard(&booth, MOOD_BEAST), 5);
    assert_int_equal(piece_heard(&booth, MOOD_RESPITE), 3);
    booth.now += MUSIC_GAP_MS;
    assert_int_equal(piece_heard(&booth, MOOD_RESPITE), 1);
    assert_no_problems(&booth.problems);
    booth_close(&booth);
}

TEST(a_beast_cuts_in_on_a_calm_piece_and_its_music_waits_for_a_player_who_has_left)
{
    Booth booth = booth_open("beast");
    booth_plug_in(&booth);
    write_wave(booth.assets, "music_explore.wav", DEVICE_RATE, 10 * DEVICE_RATE, 1000);
    write_wave(booth.assets, "music_beast.wav", 8000, 800, 5000);
    booth.scape = (Soundscape){.mood = MOOD_EXPLORING, .is_lively = true};
    booth_wait(&booth, 1000);
    booth.scape.mood = MOOD_BEAST;
    booth_wait(&booth, 1400);
    assert_in_range(Mix_VolumeMusic(-1), 1, device_voice_volume(0.5F));
    assert_false(booth_wait(&booth, MINUTE));
    assert_int_equal(Mix_VolumeMusic(-1), device_voice_volume(1));
    assert_true(booth_wait(&booth, MINUTE));
    booth.scape.is_lively = true;
    assert_false(booth_wait(&booth, 10000));
    assert_int_equal(Mix_PlayingMusic(), 1);
    booth_close(&booth);
}

TEST(a_file_that_will_not_decode_is_reported_once_and_the_shipped_one_plays)
{
    Booth booth = booth_open("undecodable");
    booth_plug_in(&booth);
    write_wave(booth.assets, "shipped/hit-1.wav", DEVICE_RATE, BRIEF, 1000);
    write_wave(booth.data, "hit.wav", DEVICE_RATE, BRIEF, 9000);
    char *path = path_join(booth.data, "sounds/hit.wav");
    SDL_RWops *file = SDL_RWFromFile(path, "r+b");
    SDL_RWseek(file, 20, RW_SEEK_SET);
    SDL_WriteLE16(file, 0x7777); /* the encoding */
    SDL_RWclose(file);
    free(path);
    for (int i = 0; i < 2; i++) {
        booth_play(&booth, HIT);
        assert_in_range(booth_listen(&booth).left, 950, 1020);
    }
    assert_int_equal(booth.problems.count, 1);
    assert_problem(&booth.problems, "hit.wav: it cannot be played");
    booth_close(&booth);
}

static void announce(void *unused)
{
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

TEST(the_speaker_wakes_the_window_to_hand_it_problems)
{
    Booth booth = booth_open("speaker");
    booth_plug_in(&booth);
    write_text_file(booth.data, "sounds/kill.ogg", "<html>");
    Speaker *speaker = speaker_create((SoundFolders){.assets = booth.assets, .data = booth.data}, announce);
    assert_int_equal(speaker_play(speaker, &(Soundscape){{HIT}, .cue_count = 1}, booth.volumes).count, 0);
    SDL_Event event = {0};
    while (event.type != SDL_USEREVENT) {
        assert_true(SDL_WaitEventTimeout(&event, MINUTE));
    }
    booth.problems = speaker_play(speaker, &booth.scape, booth.volumes);
    assert_problem(&booth.problems, "kill.ogg: this is no WAV file, nor an OGG file");
    speaker_free(speaker);
    booth_close(&booth);
}

TEST(a_missing_sound_card_is_reported_at_the_first_try_only)
{
    Booth booth = booth_open("no card");
    /* ALSA knows no device of this name, with or without a card. */
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "alsa", SDL_HINT_OVERRIDE);
    SDL_setenv("AUDIODEV", "absent", 1);
    FILE *log = tmpfile();
    const int usual = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    Device device = {0};
    bool has_opened = device_open(&device, 0);
    const off_t first = lseek(STDERR_FILENO, 0, SEEK_END);
    for (Millis now = MINUTE; now < 4 * MINUTE; now += MINUTE) {
        has_opened |= device_open(&device, now);
    }
    const off_t last = lseek(STDERR_FILENO, 0, SEEK_END);
    dup2(usual, STDERR_FILENO);
    close(usual);
    fclose(log);
    assert_false(has_opened);
    assert_int_equal(last, first);
    booth_close(&booth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_that_overlap_add_up_and_never_turn_to_static),
        cmocka_unit_test(a_mix_that_is_too_loud_is_turned_down_and_never_clips),
        cmocka_unit_test(the_last_sound_is_heard_however_many_came_before_it),
        cmocka_unit_test(a_sound_comes_from_its_side_and_is_softened_by_distance_and_both_volumes),
        cmocka_unit_test(a_device_that_would_not_open_is_tried_again_and_so_is_one_that_rested),
        cmocka_unit_test(a_missing_sound_system_leaves_the_events_running),
        cmocka_unit_test(with_the_music_off_the_bed_fades_and_all_sleeps_within_five_seconds),
        cmocka_unit_test(the_music_follows_the_mood_and_leaves_silences),
        cmocka_unit_test(a_beast_cuts_in_on_a_calm_piece_and_its_music_waits_for_a_player_who_has_left),
        cmocka_unit_test(a_file_that_will_not_decode_is_reported_once_and_the_shipped_one_plays),
        cmocka_unit_test(the_speaker_wakes_the_window_to_hand_it_problems),
        cmocka_unit_test(a_missing_sound_card_is_reported_at_the_first_try_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
