/* Saves that are damaged, too new, or nonsense behind a good checksum. */
#include "desk.h"

#include "gzip_json.h"

#include <string.h>

/* Closed, with its save at turn 2 and its backup at turn 1. */
static Desk desk_at_turn_two(void)
{
    Desk desk = desk_create("damage");
    desk_wait(&desk);
    desk_wait(&desk);
    desk_close(&desk);
    return desk;
}

/* The hash of the game in those bytes, or 0 if they are damaged. */
static uint64_t hash_of(const Desk *desk, Bytes bytes)
{
    Problems problems = {0};
    Game *game = NULL;
    Progress progress = {0};
    const LoadResult result = save_decode("bytes", bytes, desk->content, &game, &progress, &problems);
    assert_int_not_equal(result, LOAD_REFUSED);
    const uint64_t hash = result == LOAD_OK ? game_hash(game) : 0;
    game_free(game);
    progress_free(&progress);
    problems_free(&problems);
    return hash;
}

TEST(every_cut_and_every_flipped_bit_is_noticed_or_harmless)
{
    Desk desk = desk_at_turn_two();
    const Bytes bytes = read_whole(desk.files.save);
    const uint64_t whole = hash_of(&desk, bytes);
    assert_int_not_equal(whole, 0);
    for (size_t i = 0; i < bytes.size; i++) {
        assert_int_equal(hash_of(&desk, (Bytes){bytes.data, i}), 0);
        const unsigned char bit = (unsigned char)(1U << i % 8);
        bytes.data[i] ^= bit;
        const uint64_t flipped = hash_of(&desk, bytes);
        assert_true(flipped == 0 || flipped == whole);
        bytes.data[i] ^= bit;
    }
    assert_int_equal(hash_of(&desk, (Bytes){bytes.data, bytes.size + 1}), 0);
    free(bytes.data);
    desk_free(&desk);
}

static Bytes cut_short(const char *path)
{
    Bytes bytes = read_whole(path);
    bytes.size /= 2;
    write_whole(path, bytes);
    return read_whole(path);
}

static void assert_kept(const char *path, const char *ending, Bytes bytes)
{
    char *kept = text_format("%s%s", path, ending);
    assert_file_holds(kept, bytes);
    free(kept);
}

TEST(a_damaged_save_is_kept_and_the_one_before_stands_in)
{
    Desk desk = desk_at_turn_two();
    const Bytes first = cut_short(desk.files.save);
    assert_int_equal(desk_count_runs(&desk), 1);
    assert_int_equal(desk_resume(&desk), 1);
    assert_problem(&desk.problems, "the file is damaged");
    assert_problem(&desk.problems, "from the save before, at turn 1");
    desk_wait(&desk);
    desk_close(&desk);

    const Bytes second = cut_short(desk.files.save);
    assert_int_equal(desk_resume(&desk), 1);
    assert_kept(desk.files.save, ".damaged", first);
    assert_kept(desk.files.save, ".2.damaged", second);
    assert_int_equal(desk_resume(&desk), 1);
    assert_no_problems(&desk.problems);
    desk_free(&desk);
}

TEST(with_both_damaged_both_are_kept)
{
    Desk desk = desk_at_turn_two();
    const Bytes save = cut_short(desk.files.save);
    const Bytes backup = cut_short(desk.files.backup);
    assert_int_equal(desk_count_runs(&desk), 1);
    assert_int_equal(desk_resume(&desk), -1);
    assert_problem(&desk.problems, "no sound save to fall back on");
    assert_kept(desk.files.save, ".damaged", save);
    assert_kept(desk.files.backup, ".damaged", backup);
    assert_int_equal(desk_count_runs(&desk), 0);
    desk_free(&desk);
}

TEST(a_newer_version_or_a_missing_id_is_refused_and_untouched)
{
    const char *const edits[][3] = {
        {"\"version\":2", "\"version\":3", "from a newer version"},
        {"\"def\":\"dummy\"", "\"def\":\"wyvern\"", "the creature 'wyvern'"},
        {"\"amulet_of_yala\"", "\"harp\"", "the item 'harp'"},
        {"\"door\"", "\"gate\"", "the terrain 'gate'"},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Desk desk = desk_at_turn_two();
        edit_stored(desk.files.save, edits[i][0], edits[i][1]);
        const Bytes save = read_whole(desk.files.save);
        const Bytes backup = read_whole(desk.files.backup);
        assert_int_equal(desk_resume(&desk), -1);
        assert_problem(&desk.problems, edits[i][2]);
        assert_int_equal(desk_count_runs(&desk), 1);
        assert_file_holds(desk.files.save, save);
        assert_file_holds(desk.files.backup, backup);
        desk_free(&desk);
    }
}

TEST(nonsense_with_a_good_checksum_counts_as_damage)
{
    const char *const edits[][3] = {
        {"\"hunts\":[]", "\"hunts\":[{\"beast\":-1}]", "beast"},
        {"\"route\":[", "\"route\":[7,", "floor"},
        {"Underfoot save", "Underfoot score", "not an Underfoot save"},
        {"\"entities\"", "\"things\"", "'entities' is missing or wrong"},
        {"\"current\":10", "\"current\":1.5", "'current' is missing or wrong"},
        {"\"current\":10", "\"current\":0", "health out of range"},
        {"\"round\":2", "\"round\":2147483647", "'round' is out of range"},
        {"\"at\":[2,2]", "\"at\":[2,-2]", "off the map"},
        {"\"at\":[2,2]", "\"at\":[2,2,2]", "'at' is out of range"},
        {"\"size\":\"#\"", "\"size\":\"#########\"", "is no size"},
        {"\"Player\"", "\"Monster\"", "there is no hero"},
        {"\"Monster\"", "\"Player\"", "false hero"},
        {"\"Monster\"", "\"Mobster\"", "'Mobster' is no component"},
        {"\"Monster\":{}", "\"Monster\":{},\"Carried\":{}", "is no creature"},
        {"\"Monster\":{}", "\"Monster\":{},\"WantsToMove\":{}", "outlasted its turn"},
        {"\"Monster\":{}", "\"Monster\":{},\"Limbs\":{\"count\":49}", "too many limbs"},
        {"\"Monster\":{}", "\"Monster\":{},\"WindUp\":{\"direction\":8}", "impossible attack"},
        {"\"Monster\":{}", "\"Monster\":{\"mood\":1}", "unknown member"},
        {"\"number\":2", "\"number\":1", "out of order"},
        {"\"#########\"", "\"########\"", "ragged"},
        {"\"#########\"", "\"########?\"", "not in its legend"},
    };
    Desk desk = desk_at_turn_two();
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const Bytes sound = read_whole(desk.files.save);
        edit_stored(desk.files.save, edits[i][0], edits[i][1]);
        Game *game = NULL;
        assert_int_equal(save_load(desk.files.save, desk.content, &game, &(Progress){0}, &desk.problems),
                         LOAD_DAMAGED);
        assert_problem(&desk.problems, edits[i][2]);
        problems_free(&desk.problems);
        write_whole(desk.files.save, sound);
    }
    desk_free(&desk);
}

TEST(a_small_file_that_unpacks_past_the_limit_is_damage)
{
    Desk desk = desk_at_turn_two();
    char *padded = text_format("%*s", STORED_MAX_MIB << 20, "{");
    edit_stored(desk.files.save, "{", padded);
    assert_int_equal(desk_resume(&desk), 1);
    free(padded);
    desk_free(&desk);
}

TEST(no_leftover_brings_a_dead_hero_back)
{
    Desk desk = desk_create("damage");
    const Bytes alive = read_whole(desk.files.save);
    desk_die(&desk);
    write_whole(desk.files.backup, alive);
    write_text_file(desk.files.runs, path_name(desk.files.save), "damaged");
    free(cut_short(desk.files.score).data);
    assert_int_equal(desk_resume(&desk), -1);
    assert_problem(&desk.problems, "this run is over");
    assert_false(file_exists(desk.files.backup));

    const Scores scores = scores_load(desk.data, &desk.problems);
    assert_int_equal(scores.count, 0);
    assert_problem(&desk.problems, ".score: the file is damaged");
    assert_true(file_exists(desk.files.score));
    desk_free(&desk);
}

TEST(a_save_that_cannot_be_read_is_left_alone)
{
    Desk desk = desk_at_turn_two();
    const Bytes sound = read_whole(desk.files.save);
    /* Too large to read, which even root cannot get round. */
    const size_t size = ((size_t)STORED_MAX_MIB << 20) + 1;
    write_whole(desk.files.save, (Bytes){NEW(unsigned char, size), size});
    assert_int_equal(desk_resume(&desk), -1);
    write_whole(desk.files.save, sound);
    assert_int_equal(desk_resume(&desk), 2);
    desk_free(&desk);
}

TEST(a_kill_in_the_middle_of_falling_back_loses_no_run)
{
    Desk desk = desk_at_turn_two();
    char *aside = text_format("%s.damaged", desk.files.save);
    assert_int_equal(rename(desk.files.save, aside), 0);
    assert_int_equal(desk_count_runs(&desk), 1);
    assert_int_equal(desk_resume(&desk), 1);
    free(aside);
    desk_free(&desk);
}

TEST(content_that_leaves_the_hero_no_place_retires_no_run)
{
    Desk desk = desk_at_turn_two();
    CreatureDef *hero = (CreatureDef *)desk.shipped->hero;
    hero->moves = GAIT_SWIM;
    assert_int_equal(desk_resume(&desk), -1);
    hero->moves = GAIT_WALK;
    assert_int_equal(desk_resume(&desk), 2);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cut_and_every_flipped_bit_is_noticed_or_harmless),
        cmocka_unit_test(a_damaged_save_is_kept_and_the_one_before_stands_in),
        cmocka_unit_test(with_both_damaged_both_are_kept),
        cmocka_unit_test(a_newer_version_or_a_missing_id_is_refused_and_untouched),
        cmocka_unit_test(nonsense_with_a_good_checksum_counts_as_damage),
        cmocka_unit_test(a_small_file_that_unpacks_past_the_limit_is_damage),
        cmocka_unit_test(no_leftover_brings_a_dead_hero_back),
        cmocka_unit_test(a_save_that_cannot_be_read_is_left_alone),
        cmocka_unit_test(a_kill_in_the_middle_of_falling_back_loses_no_run),
        cmocka_unit_test(content_that_leaves_the_hero_no_place_retires_no_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
