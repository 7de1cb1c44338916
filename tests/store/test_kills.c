/* SIGKILL at a random moment of writing each thing that the game stores. */
#include "desk.h"

#include "underfoot/store/bests.h"
#include "underfoot/store/mod_library.h"
#include "underfoot/store/standing.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Writes as fast as it can, and tells the pipe the number of each write that it knows is done. */
typedef void Writer(void *context, int pipe);

static void tell(int pipe, int done)
{
    if (write(pipe, &done, sizeof done) <= 0 || done < 0) {
        _exit(1);
    }
}

/* Within that many microseconds of the first number. Returns the last. */
static int kill_writer(Writer *writer, void *context, Rng *rng, int within)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        writer(context, ends[1]);
        pause();
    }
    close(ends[1]);
    int done = -1;
    assert_int_equal(read(ends[0], &done, sizeof done), sizeof done);
    nanosleep(&(struct timespec){.tv_nsec = rng_below(rng, within) * 1000L}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    while (read(ends[0], &done, sizeof done) > 0) {
    }
    close(ends[0]);
    return done;
}

typedef struct Sitting {
    Desk *desk;
    void (*end)(Desk *); /* NULL to wait for ever */
} Sitting;

static void play(void *context, int pipe)
{
    const Sitting *sitting = context;
    int turn = desk_resume(sitting->desk);
    tell(pipe, turn);
    while (sitting->end == NULL) {
        tell(pipe, desk_wait(sitting->desk) ? ++turn : -1);
    }
    sitting->end(sitting->desk);
}

/* Returns the last turn that was known to be saved. */
static int kill_at_desk(Desk *desk, Rng *rng, void (*end)(Desk *))
{
    desk_close(desk);
    return kill_writer(play, &(Sitting){desk, end}, rng, end != NULL ? 30000 : 10000);
}

TEST(a_kill_at_any_moment_leaves_a_whole_save)
{
    Desk desk = desk_create("kills");
    Rng rng = rng_stream(1, "kills", 0);
    for (int i = 0; i < repeats(20); i++) {
        const int saved = kill_at_desk(&desk, &rng, NULL);
        assert_in_range(desk_resume(&desk), saved, saved + 1);
        assert_no_problems(&desk.problems);
    }
    /* Nor is anything else left: with these gone the folder is empty. */
    desk_die(&desk);
    assert_int_equal(rmdir(desk.files.runs), 0);
    desk_free(&desk);
}

TEST(a_kill_while_dying_leaves_either_a_run_or_a_score)
{
    Rng rng = rng_stream(1, "deaths", 0);
    for (int i = 0; i < repeats(10); i++) {
        Desk desk = desk_create("kills");
        kill_at_desk(&desk, &rng, desk_die);
        Scores scores = scores_load(desk.data, &desk.problems);
        assert_no_problems(&desk.problems);
        assert_int_equal(desk_count_runs(&desk) + scores.count, 1);
        assert_int_equal(desk_resume(&desk) < 0, scores.count);
        scores_free(&scores);
        desk_free(&desk);
    }
}

TEST(a_kill_while_winning_leaves_either_a_run_or_an_open_rung)
{
    Rng rng = rng_stream(1, "wins", 0);
    for (int i = 0; i < repeats(5); i++) {
        Desk desk = desk_create("kills");
        kill_at_desk(&desk, &rng, desk_win);
        assert_int_equal(desk_top_rung(&desk, false) + desk_count_runs(&desk), 1);
        desk_free(&desk);
    }
}

TEST(a_kill_during_a_gentle_death_leaves_a_living_hero)
{
    Rng rng = rng_stream(1, "gentle deaths", 0);
    for (int i = 0; i < repeats(5); i++) {
        Desk desk = desk_create_gentle("kills");
        kill_at_desk(&desk, &rng, desk_die);
        assert_true(desk_resume(&desk) >= 0 && autosave_terms(desk.autosave).is_gentle);
        assert_no_problems(&desk.problems);
        desk_free(&desk);
    }
}

static bool opens_climber(const Desk *desk)
{
    Standing standing = {0};
    standing_load(&standing, desk->data);
    return standing_opens_hero(&standing, desk->content,
                               content_find(desk->content, SECTION_CREATURES, "climber"));
}

TEST(a_kill_while_saving_or_dying_loses_no_deed)
{
    Rng rng = rng_stream(1, "deeds", 0);
    for (int i = 0; i < repeats(5); i++) {
        Desk desk = desk_create("kills");
        desk_close(&desk);
        edit_stored(desk.files.save, "\"ride_down\":0", "\"ride_down\":1");
        kill_at_desk(&desk, &rng, NULL);
        assert_true(opens_climber(&desk));
        kill_at_desk(&desk, &rng, desk_die);
        assert_true(opens_climber(&desk));
        desk_free(&desk);
    }
}

static void better_a_best(void *data, int pipe)
{
    for (int turns = best_read(data, "trial", NULL);; turns--) {
        tell(pipe, best_write(data, "trial", turns, NULL) ? turns : -1);
    }
}

TEST(a_kill_while_storing_a_best_leaves_it_or_the_one_before)
{
    char *data = scratch_folder("kills");
    Rng rng = rng_stream(1, "bests", 0);
    Problems problems = {0};
    assert_true(best_write(data, "trial", INT32_MAX, NULL));
    for (int i = 0; i < repeats(10); i++) {
        const int stored = kill_writer(better_a_best, data, &rng, 5000);
        assert_in_range(best_read(data, "trial", &problems), stored - 1, stored);
        assert_no_problems(&problems);
        assert_int_equal(bests_count(data), 1);
    }
    free(data);
}

/* Its version is the hero's health. */
static bool install_version(ModLibrary *library, int version)
{
    char *mod = text_format("%s/dropped/sturdy", library->data);
    char *content = path_join(mod, "content");
    char *yaml = text_format("creatures: {hero: {extends: hero, health: %d}}", version);
    assert_true(folder_make(content, NULL));
    write_text_file(mod, "mod.yaml", "name: Sturdy");
    write_text_file(content, "hero.yaml", yaml);
    write_text_file(content, "pet.yaml", "creatures: {pet: {extends: goblin}}");
    Problems problems = {0};
    mod_library_scan(library, &problems);
    const bool is_installed = mod_library_install(library, mod, &problems) != NULL;
    problems_free(&problems);
    free(yaml);
    free(content);
    free(mod);
    return is_installed;
}

static void install_versions(void *library, int pipe)
{
    tell(pipe, 1);
    for (int version = 2; version < MODS_MAX / 2; version++) {
        tell(pipe, install_version(library, version) ? version : -1);
    }
}

static Content *load_mods(ModLibrary *library)
{
    Problems problems = {0};
    mod_library_scan(library, &problems);
    Content *content = mod_library_load(library, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return content;
}

TEST(a_kill_while_installing_a_mod_leaves_one_whole_version_on)
{
    Rng rng = rng_stream(1, "installs", 0);
    for (int i = 0; i < repeats(15); i++) {
        char *data = scratch_folder("kills");
        ModLibrary library = {.assets = ASSETS_DIR, .data = data};
        assert_true(install_version(&library, 1));
        const int installed = kill_writer(install_versions, &library, &rng, 20000);
        Content *content = load_mods(&library);
        assert_int_equal(content_mods(content)->count, 1);
        assert_in_range(content->hero->health, installed, installed + 1);
        assert_non_null(content_find(content, SECTION_CREATURES, "pet"));
        content_free(content);
        mod_library_free(&library);
        free(data);
    }
}

TEST(a_kill_leaves_a_modded_run_that_needs_nothing_but_its_save)
{
    Desk desk = {.data = scratch_folder("kills")};
    ModLibrary library = {.assets = ASSETS_DIR, .data = desk.data};
    assert_true(install_version(&library, 1000000));
    desk.content = load_mods(&library);
    desk.game = game_start(desk.content, 1, 1);
    desk.autosave = autosave_begin(desk.data, desk.game);
    desk.name = text_format("%s", autosave_name(desk.autosave));
    Rng rng = rng_stream(1, "modded", 0);
    for (int i = 0; i < repeats(5); i++) {
        const int saved = kill_at_desk(&desk, &rng, NULL);
        Mods mods = autosave_read_mods(desk.data, desk.name);
        content_free(desk.content);
        desk.content = content_load_with(ASSETS_DIR, &mods, &desk.problems);
        mods_free(&mods);
        assert_in_range(desk_resume(&desk), saved, saved + 1);
        assert_no_problems(&desk.problems);
        assert_int_equal(desk.content->hero->health, 1000000);
    }
    mod_library_free(&library);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_whole_save),
        cmocka_unit_test(a_kill_while_dying_leaves_either_a_run_or_a_score),
        cmocka_unit_test(a_kill_while_winning_leaves_either_a_run_or_an_open_rung),
        cmocka_unit_test(a_kill_during_a_gentle_death_leaves_a_living_hero),
        cmocka_unit_test(a_kill_while_saving_or_dying_loses_no_deed),
        cmocka_unit_test(a_kill_while_storing_a_best_leaves_it_or_the_one_before),
        cmocka_unit_test(a_kill_while_installing_a_mod_leaves_one_whole_version_on),
        cmocka_unit_test(a_kill_leaves_a_modded_run_that_needs_nothing_but_its_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
