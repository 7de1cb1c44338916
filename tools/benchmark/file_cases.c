#include "game_cases.h"

#include "underfoot/game/inspect.h"
#include "underfoot/store/save.h"

#include <string.h>

static const char SAVE_NAME[] = "bench.save";

typedef struct Saving {
    const Content *content;
    Game *game;
    Snapshot snapshot;
    Bytes bytes;
    Game *loaded;
} Saving;

static void take_snapshot(void *state)
{
    Saving *saving = state;
    arena_free(&saving->snapshot.arena);
    saving->snapshot = snapshot_take(saving->game);
}

static void encode(void *state)
{
    Saving *saving = state;
    Problems problems = {0};
    const Progress progress = progress_of(game_view(saving->game), &(Tallies){0});
    free(saving->bytes.data);
    insist(save_encode(SAVE_NAME, &saving->snapshot, &progress, &saving->bytes, &problems), &problems);
}

static void decode(void *state)
{
    Saving *saving = state;
    Problems problems = {0};
    Progress progress = {0};
    game_free(saving->loaded);
    const LoadResult verdict =
        save_decode(SAVE_NAME, saving->bytes, saving->content, &saving->loaded, &progress, &problems);
    insist(verdict == LOAD_OK, &problems);
    progress_free(&progress);
}

static void time_save(Bench *bench, int step, const char *name, Game *game)
{
    static void (*const STEPS[])(void *) = {
        [SAVE_SNAPSHOT] = take_snapshot, [SAVE_ENCODE] = encode, [SAVE_DECODE] = decode};
    Saving saving = {.content = game_view(game)->terrain->content, .game = game};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        STEPS[i](&saving);
    }
    if (bench_check(bench, game_hash(saving.loaded) == game_hash(game))) {
        bench_compare(bench, (Workload){.map = name}, (Side){.state = &saving, .run = STEPS[step]}, NO_PEER,
                      1);
    }
    game_free(saving.loaded);
    free(saving.bytes.data);
    arena_free(&saving.snapshot.arena);
}

void bench_save(Bench *bench, int step)
{
    const Workbench *workbench = bench_workbench(bench);
    Game *game = game_start(workbench->content, 1, 1);
    time_save(bench, step, "small", game);
    game_free(game);
    const Hall hall = {.side = GRID_MAX_SIDE, .creatures = 4000, .keys = "ai: hunt"};
    Scenario *scenario = hall_open(workbench, hall);
    time_save(bench, step, "large", scenario_game(scenario));
    scenario_free(scenario);
}

typedef struct Loading {
    const Workbench *workbench;
    char *path;
} Loading;

static void load_scenario(void *state)
{
    const Loading *loading = state;
    scenario_free(workbench_load(loading->workbench, loading->path));
}

void bench_scenario(Bench *bench, int unused)
{
    (void)unused;
    static const Hall HALLS[] = {{.side = 324, .creatures = 2000, .keys = "ai: chase"},
                                 {.side = GRID_MAX_SIDE, .creatures = 20000, .keys = "ai: chase"}};
    for (int i = 0; i < COUNT_OF(HALLS); i++) {
        Loading loading = {bench_workbench(bench), hall_write(bench_workbench(bench), HALLS[i])};
        bench_compare(bench, (Workload){.size = HALLS[i].creatures},
                      (Side){.state = &loading, .run = load_scenario}, NO_PEER, 1);
        free(loading.path);
    }
}

static bool starts_repeatable_section(const char *line, size_t length)
{
    static const char *const SINGLE[] = {"terrain:", "floors:", "rungs:", "variants:"};
    for (int i = 0; i < COUNT_OF(SINGLE); i++) {
        if (strncmp(line, SINGLE[i], length) == 0) {
            return false;
        }
    }
    return true;
}

/* Any copy but the first gets new ids, and leaves out the sections of which there is one set. */
static void copy_definitions(FILE *copy, const char *text, int number)
{
    bool is_wanted = true;
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        const size_t indent = strspn(text, " ");
        const bool has_key = text[indent] >= 'a' && text[indent] <= 'z';
        if (has_key && indent == 0 && number > 0) {
            is_wanted = starts_repeatable_section(text, length);
        }
        if (is_wanted && has_key && indent == 2 && number > 0) {
            fprintf(copy, "  copy%d_%.*s\n", number, (int)(length - indent), text + indent);
        } else if (is_wanted) {
            fprintf(copy, "%.*s\n", (int)length, text);
        }
        text += length + (text[length] == '\n');
    }
}

static void copy_content(const Workbench *workbench, int number)
{
    Problems problems = {0};
    char *from = path_join(workbench->assets, "content");
    char *to = path_join(workbench->folder, "content");
    insist(folder_make(to, &problems), &problems);
    Paths files = {0};
    insist(folder_find_yaml(from, &files, &problems), &problems);
    for (int i = 0; i < files.count; i++) {
        Bytes text = {0};
        insist(file_read(files.items[i], 1, &text, &problems), &problems);
        char *path = text_format("%s/%d-%d.yaml", to, number, i);
        FILE *copy = fopen(path, "w");
        if (copy != NULL) {
            copy_definitions(copy, (const char *)text.data, number);
            fclose(copy);
        }
        free(path);
        free(text.data);
    }
    paths_free(&files);
    free(to);
    free(from);
}

static Content *load_copies(const Workbench *workbench)
{
    Problems problems = {0};
    Content *content = content_load(workbench->folder, &problems);
    insist(content != NULL, &problems);
    return content;
}

static void run_content(void *workbench)
{
    content_free(load_copies(workbench));
}

void bench_content(Bench *bench, int unused)
{
    (void)unused;
    Workbench *workbench = bench_workbench(bench);
    for (int times = 1, copies = 0; times <= 10; times *= 10) {
        while (copies < times) {
            copy_content(workbench, copies++);
        }
        Content *content = load_copies(workbench);
        if (bench_check(bench, content_count(content, SECTION_CREATURES) ==
                                   times * content_count(workbench->content, SECTION_CREATURES))) {
            bench_compare(bench, (Workload){.size = times}, (Side){.state = workbench, .run = run_content},
                          NO_PEER, 1);
        }
        content_free(content);
    }
}
