/* What the interface gives the app to play. */
#include "rig.h"

#include "play/event_sound.h"

static const SoundCue *find(const Soundscape *scape, Sound sound)
{
    for (int i = 0; i < scape->cue_count; i++) {
        if (scape->cues[i].sound == sound) {
            return &scape->cues[i];
        }
    }
    return NULL;
}

static Soundscape tap(Rig *rig, Key key)
{
    rig_tap(rig, key);
    return ui_take_sounds(rig->ui);
}

/* Waits for up to a dozen turns. */
static SoundCue await(Rig *rig, Sound sound)
{
    for (int turn = 0; turn < 12; turn++) {
        const Soundscape scape = tap(rig, '.');
        if (find(&scape, sound) != NULL) {
            return *find(&scape, sound);
        }
    }
    fail_msg("%s was not heard", sound_name(sound, NULL, HEFT_SMALL).text);
    return (SoundCue){0};
}

TEST(a_giant_is_heard_before_it_is_seen_but_not_where)
{
    Rig *rig = rig_open("tread");
    rig_stage(rig,
              "###########\n"
              "#@#.......#\n"
              "###...O...#\n"
              "###.......#\n"
              "###.......#\n"
              "###########\n",
              10, NULL);
    assert_int_equal(ui_take_sounds(rig->ui).cue_count, 0);
    for (int turn = 0; turn < 12; turn++) {
        rig_tap(rig, '.');
    }
    assert_int_equal(rig_view(rig)->creatures.count, 0);
    const Soundscape scape = ui_take_sounds(rig->ui);
    assert_int_equal(scape.cue_count, 1);
    assert_int_equal(scape.cues[0].sound, SOUND_TREAD);
    assert_int_equal(scape.cues[0].heft, HEFT_LARGE);
    assert_int_equal(scape.cues[0].pan, 0);
    assert_true(scape.cues[0].faintness > 0);
    assert_int_equal(ui_take_sounds(rig->ui).cue_count, 0);
    rig_close(rig);
}

TEST(a_body_is_heard_from_its_side_at_its_weight_and_louder_as_it_nears)
{
    Rig *rig = rig_open("sides");
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 3x3, health: 9, damage: 1, ai: chase}}");
    rig_stage(rig,
              "y..........\n"
              ".........@.\n"
              "...........\n",
              10, NULL);
    rig_tap(rig, '.');
    rig_tap(rig, '.');
    ui_take_sounds(rig->ui);
    const SoundCue far = await(rig, SOUND_TREAD);
    const SoundCue near = await(rig, SOUND_TREAD);
    assert_int_equal(far.heft, HEFT_HUGE);
    assert_string_equal(far.thing, "extra");
    assert_true(far.pan < near.pan && near.pan < 0);
    assert_true(far.faintness > near.faintness);
    assert_int_equal(await(rig, SOUND_HURT).pan, 0);
    rig_close(rig);
}

TEST(a_keg_hisses_and_then_bursts)
{
    Rig *rig = rig_open("keg_sound");
    rig_stage(rig, "@k.........\n", 10, NULL);
    const Soundscape scape = tap(rig, KEY_RIGHT);
    assert_non_null(find(&scape, SOUND_SHOVE));
    assert_string_equal(find(&scape, SOUND_CREAK)->thing, "powder_keg");
    const SoundCue blast = await(rig, SOUND_PROP);
    assert_string_equal(blast.thing, "powder_keg");
    assert_true(blast.pan > 0);
    rig_close(rig);
}

TEST(a_turn_is_heard_as_it_is_shown)
{
    Rig *rig = rig_open("in_order");
    rig_extend(rig, "creatures: {extra: {glyph: y, health: 99, damage: 1, ai: chase}}");
    rig_stage(rig, "@y\n", 10, NULL);
    ui_input(rig->ui, &(Input){.kind = INPUT_KEY, .place = KEY_RIGHT}, rig->now);
    int heard_at[SOUND_COUNT] = {0};
    for (int ms = 0; ms < 1000; ms += 10) {
        ui_advance(rig->ui, rig->now + ms);
        const Soundscape scape = ui_take_sounds(rig->ui);
        for (int i = 0; i < scape.cue_count; i++) {
            heard_at[scape.cues[i].sound] = ms;
        }
    }
    assert_in_range(heard_at[SOUND_HIT], 10, heard_at[SOUND_HURT] - 10);
    assert_true(heard_at[SOUND_HURT] > 0);
    rig_close(rig);
}

TEST(the_music_rises_with_a_great_beast_and_settles_when_it_dies)
{
    Rig *rig = rig_open("moods");
    Soundscape scape = ui_take_sounds(rig->ui);
    assert_int_equal(scape.mood, MOOD_TITLE);
    assert_false(scape.has_bed);
    rig_stage(rig, "@..\n", 10, NULL);
    scape = tap(rig, KEY_RIGHT);
    assert_int_equal(scape.mood, MOOD_EXPLORING);
    assert_true(scape.has_bed && scape.is_lively);
    assert_non_null(find(&scape, SOUND_STEP));
    assert_false(ui_take_sounds(rig->ui).is_lively);

    rig_stage(rig, "@...G\n", 10, NULL);
    scape = tap(rig, '.');
    assert_int_equal(scape.mood, MOOD_BEAST);
    assert_non_null(find(&scape, SOUND_BEAST_WAKE));
    for (int turn = 0; turn < 8 && scape.mood == MOOD_BEAST; turn++) {
        scape = tap(rig, KEY_RIGHT);
        assert_null(find(&scape, SOUND_BEAST_WAKE));
    }
    assert_int_equal(scape.mood, MOOD_RESPITE);
    assert_non_null(find(&scape, SOUND_BEAST_DEATH));
    rig_close(rig);
}

TEST(a_run_ends_with_its_last_blow_and_one_tune_and_then_silence)
{
    Rig *rig = rig_open("last_sounds");
    rig_stage(rig, "@|\n", 10, NULL);
    const Soundscape scape = tap(rig, KEY_RIGHT);
    assert_non_null(find(&scape, SOUND_STEP));
    assert_non_null(find(&scape, SOUND_VICTORY));
    assert_int_equal(scape.mood, MOOD_SILENT);
    assert_false(scape.has_bed);
    rig_draw(rig);
    assert_int_equal(ui_take_sounds(rig->ui).cue_count, 0);
    rig_close(rig);
}

TEST(each_depth_has_a_region_of_its_own)
{
    Rig *rig = rig_open("regions");
    Soundscape above = {.region = "none"};
    for (int depth = 1; content_floor(rig->content, depth) != NULL; depth++) {
        const View view = {.floor = content_floor(rig->content, depth)};
        const Soundscape scape = hearing_take(&(Hearing){0}, &view);
        assert_string_not_equal(scape.region, above.region);
        above = scape;
    }
    rig_close(rig);
}

TEST(menus_click)
{
    Rig *rig = rig_open("clicks");
    assert_int_equal(tap(rig, KEY_DOWN).cues[0].sound, SOUND_MENU_MOVE);
    assert_int_equal(tap(rig, '3').cues[0].sound, SOUND_MENU_CHOOSE);
    assert_int_equal(tap(rig, KEY_ESCAPE).cues[0].sound, SOUND_MENU_BACK);
    rig_close(rig);
}

TEST(every_look_of_attack_has_a_sound_other_than_a_plain_hit)
{
    Rig *rig = rig_open("looks");
    rig_stage(rig, "@\n", 10, NULL);
    for (AttackLook look = 0; look < LOOK_COUNT; look++) {
        const Event event = {.fact = {.kind = FACT_IMPACT, .attack = &(AttackDef){.look = look}}};
        SoundCue cue;
        assert_true(event_sound(&event, rig_view(rig), &cue));
        assert_int_not_equal(cue.sound, SOUND_HIT);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_giant_is_heard_before_it_is_seen_but_not_where),
        cmocka_unit_test(a_body_is_heard_from_its_side_at_its_weight_and_louder_as_it_nears),
        cmocka_unit_test(a_keg_hisses_and_then_bursts),
        cmocka_unit_test(a_turn_is_heard_as_it_is_shown),
        cmocka_unit_test(the_music_rises_with_a_great_beast_and_settles_when_it_dies),
        cmocka_unit_test(a_run_ends_with_its_last_blow_and_one_tune_and_then_silence),
        cmocka_unit_test(each_depth_has_a_region_of_its_own),
        cmocka_unit_test(menus_click),
        cmocka_unit_test(every_look_of_attack_has_a_sound_other_than_a_plain_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
