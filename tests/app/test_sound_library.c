/* Which file a cue plays, and which files are refused. */
#include "booth.h"

#include "sound/library.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

static void add(const char *folder, const char *name)
{
    write_wave(folder, name, DEVICE_RATE, 10, 0);
}

static void assert_picks(Booth *booth, SoundCue cue, const char *ending)
{
    SoundLibrary library =
        sound_library_read((SoundFolders){.assets = booth->assets, .data = booth->data}, &booth->problems);
    const SoundFile *file = sound_library_pick(&library, &cue);
    assert_non_null(file);
    if (!text_ends_with(file->path, ending)) {
        fail_msg("%s was picked, and not %s", file->path, ending);
    }
    sound_library_free(&library);
}

TEST(the_most_fitting_file_plays_but_any_of_the_users_comes_first)
{
    Booth booth = booth_open("order");
    const SoundCue cue = {SOUND_STOMP, HEFT_HUGE, .thing = "ogre"};
    static const char *const WORST_FIRST[] = {
        "shipped/impact-1.wav",
        "shipped/stomp-1.wav",
        "shipped/stomp-large-1.wav",
        "shipped/stomp-huge-12.wav",
        "shipped/stomp_ogre.wav",
        "impact.wav",
        " Stomp .WAV",
    };
    for (int i = 0; i < COUNT_OF(WORST_FIRST); i++) {
        add(booth.assets, WORST_FIRST[i]);
        assert_picks(&booth, cue, WORST_FIRST[i]);
    }
    add(booth.data, "impact-huge.wav");
    assert_picks(&booth, cue, "data/sounds/impact-huge.wav");
    assert_picks(&booth, (SoundCue){SOUND_STOMP, .thing = "../imp"}, " Stomp .WAV");
    assert_no_problems(&booth.problems);
    assert_int_equal(booth.problems.warnings.count, 0);
    booth_close(&booth);
}

TEST(the_later_mod_comes_first_but_after_the_user)
{
    Booth booth = booth_open("mods");
    SoundFolders folders = {.assets = booth.assets, .data = booth.data};
    for (int i = 0; i < 2; i++) {
        char *mod = text_format("%s/mod%d", booth.assets, i);
        array_push(&folders.mods, path_join(mod, "sounds"));
        assert_true(folder_make(folders.mods.items[i], NULL));
        add(mod, "hit.wav");
        add(mod, "kill.wav");
        free(mod);
    }
    add(booth.assets, "shipped/hit.wav");
    add(booth.data, "kill.wav");
    SoundLibrary library = sound_library_read(folders, &booth.problems);
    assert_true(text_ends_with(sound_library_pick(&library, &(SoundCue){.sound = SOUND_HIT})->path,
                               "mod1/sounds/hit.wav"));
    assert_true(text_ends_with(sound_library_pick(&library, &(SoundCue){.sound = SOUND_KILL})->path,
                               "data/sounds/kill.wav"));
    sound_library_free(&library);
    paths_free(&folders.mods);
    booth_close(&booth);
}

TEST(every_released_name_still_replaces_its_sound)
{
    static const char *const NAMES[] = {"hit",     "glance", "hurt",    "kill",   "heal",
                                        "pick_up", "shot",   "warning", "impact", "rubble",
                                        "tread",   "stairs", "defeat",  "victory"};
    Booth booth = booth_open("released");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char *name = text_format("%s.wav", NAMES[i]);
        add(booth.data, name);
        free(name);
    }
    SoundLibrary library =
        sound_library_read((SoundFolders){.assets = ASSETS_DIR, .data = booth.data}, &booth.problems);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const SoundFile *file = sound_library_pick(&library, &(SoundCue){(Sound)i, .heft = HEFT_HUGE});
        assert_string_equal(file->name, NAMES[i]);
        assert_true(text_ends_with(file->path, ".wav"));
    }
    sound_library_free(&library);
    booth_close(&booth);
}

TEST(no_variant_plays_twice_running_and_all_get_their_turn)
{
    SoundLibrary library = sound_library_read((SoundFolders){.assets = ASSETS_DIR}, NULL);
    library.luck = rng_stream(1, "test", 0);
    const SoundFile *before = NULL;
    unsigned heard = 0;
    for (int i = 0; i < 30; i++) {
        const SoundFile *file = sound_library_pick(&library, &(SoundCue){.sound = SOUND_HIT});
        assert_ptr_not_equal(file, before);
        heard |= 1U << (strrchr(file->path, '-')[1] - '1');
        before = file;
    }
    assert_int_equal(heard, 7);
    sound_library_free(&library);
}

static void write_oggs(const Booth *booth)
{
    Bytes ogg;
    assert_true(file_read(ASSETS_DIR "/sounds/shipped/music_title.ogg", 1, &ogg, NULL));
    char *path = path_join(booth->data, "sounds/tread.ogg");
    assert_true(file_write(path, ogg.data, ogg.size - 100, NULL));
    free(path);
    path = path_join(booth->data, "sounds/bed.ogg");
    FILE *file = fopen(path, "wb");
    for (int stream = 0; stream < 3; stream++) {
        assert_int_equal(fwrite(ogg.data, 1, ogg.size, file), ogg.size);
    }
    fclose(file);
    free(path);
    memcpy(ogg.data + 28, "OpusHead", 8);
    path = path_join(booth->data, "sounds/step.ogg");
    assert_true(file_write(path, ogg.data, ogg.size, NULL));
    free(path);
    free(ogg.data);
}

TEST(a_file_that_is_damaged_or_would_swell_is_refused_and_the_others_play)
{
    Booth booth = booth_open("refused");
    write_wave(booth.data, "hit.wav", 1, 10000, 9000);
    write_wave(booth.data, "hurt.wav", 4000, 4000 * 101, 9000);
    write_wave(booth.data, "music_title.wav", 4000, 4000 * 101, 9000);
    write_wave(booth.data, "shot.wav", 1000000000, 100, 9000);
    write_wave(booth.data, "rubble.wav", 48000, 2 << 20, 9000);
    write_wave(booth.data, "glance.wav", 48000, 0, 0);
    write_text_file(booth.data, "sounds/kill.wav", "<html>");
    write_text_file(booth.data, "sounds/stairs.ogg", "");
    write_text_file(booth.data, "sounds/fall.wav", "RIFF....WAVEjunk");
    write_text_file(booth.data, "sounds/victory.mp3", "");
    write_text_file(booth.data, "sounds/notes.txt", "");
    add(booth.data, "defeet.wav");
    write_oggs(&booth);
    add(booth.assets, "shipped/hit-1.wav");
    assert_picks(&booth, (SoundCue){.sound = SOUND_HIT}, "hit-1.wav");
    assert_int_equal(booth.problems.count, 11);
    assert_problem(&booth.problems, "hit.wav: its sample rate is 1 Hz");
    assert_problem(&booth.problems, "hurt.wav: it lasts longer");
    assert_problem(&booth.problems, "shot.wav: its sample rate");
    assert_problem(&booth.problems, "rubble.wav: it is larger than the limit of 4 MiB");
    assert_problem(&booth.problems, "glance.wav: it has no samples");
    assert_problem(&booth.problems, "kill.wav: this is no WAV file");
    assert_problem(&booth.problems, "stairs.ogg: it is empty");
    assert_problem(&booth.problems, "fall.wav: this WAV file is damaged");
    assert_problem(&booth.problems, "tread.ogg: this OGG file is damaged or cut short");
    assert_problem(&booth.problems, "bed.ogg: it lasts longer");
    assert_problem(&booth.problems, "step.ogg: this OGG file does not hold Vorbis");
    assert_int_equal(booth.problems.warnings.count, 2);
    assert_warning(&booth.problems, "did you mean 'defeat'?");
    assert_warning(&booth.problems, "victory.mp3: warning: only OGG and WAV");
    booth_close(&booth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_most_fitting_file_plays_but_any_of_the_users_comes_first),
        cmocka_unit_test(the_later_mod_comes_first_but_after_the_user),
        cmocka_unit_test(every_released_name_still_replaces_its_sound),
        cmocka_unit_test(no_variant_plays_twice_running_and_all_get_their_turn),
        cmocka_unit_test(a_file_that_is_damaged_or_would_swell_is_refused_and_the_others_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
