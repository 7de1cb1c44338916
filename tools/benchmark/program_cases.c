#include "program_cases.h"

#include "desktop.h"

#include "underfoot/base/file.h"

#include <time.h>

enum {
    OURS,
    PEER,
    SIDES,
};

enum {
    NOT_TAKEN = -1,
    LAUNCHES = 7,
    PATIENCE_MS = 60000,
    CALM_MS = 500,
    IDLE_MS = 3000,
    /* By then the game must be still. */
    SETTLING_MS = 5000,
};

/* More CPU than this in CALM_MS, and a program is still starting. */
static const double CALM_NS = 5e6;

static double wall_ms(void)
{
    return bench_wall_ns() / 1e6;
}

static void sleep_ms(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

static pid_t start(const Desktop *desktop, int side)
{
    /* clang-format off */
    static const char *const CRAWL[] = {
        "crawl-tiles", "-name", "bench", "-species", "Hu", "-background", "Be", "-seed", "1",
        "-extra-opt-last", "weapon=mace",
        "-extra-opt-last", "tile_skip_title=true",
        "-extra-opt-last", "tile_full_screen=false",
        "-extra-opt-last", ("tile_window_width=" DESKTOP_WIDTH),
        "-extra-opt-last", ("tile_window_height=" DESKTOP_HEIGHT), NULL};
    /* clang-format on */
    char *game = path_beside_program("underfoot");
    const char *size = DESKTOP_WIDTH "x" DESKTOP_HEIGHT;
    const char *const ours[] = {game, "--seed", "1", "--size", size, NULL};
    const pid_t process = desktop_start(desktop, side == OURS ? ours : CRAWL);
    free(game);
    return process;
}

/* Returns false if the program ends first, or never draws. */
static bool await_frame(const Desktop *desktop, pid_t process)
{
    const double deadline = wall_ms() + PATIENCE_MS;
    while (desktop_is_black(desktop)) {
        if (!process_is_running(process) || wall_ms() > deadline) {
            return false;
        }
        sleep_ms(1);
    }
    return true;
}

static double cpu_during(pid_t process, int ms)
{
    const double before = process_cpu_ns(process);
    sleep_ms(ms);
    return process_cpu_ns(process) - before;
}

static bool await_calm(pid_t process)
{
    const double deadline = wall_ms() + PATIENCE_MS;
    while (cpu_during(process, CALM_MS) > CALM_NS) {
        if (wall_ms() > deadline) {
            return false;
        }
    }
    return process_is_running(process);
}

/* Music is work that was asked for, so only `idle` is taken without it. */
static void write_settings(const Desktop *desktop, int measure)
{
    char *folder = path_join(desktop->folder, "underfoot");
    char *path = path_join(folder, "settings.yaml");
    const char *text = measure == MEASURE_IDLE ? "music_volume: 0\n" : "{}\n";
    folder_make(folder, NULL);
    file_write(path, text, strlen(text), NULL);
    free(path);
    free(folder);
}

/* Runs one program once. Returns NOT_TAKEN if it did not get that far. */
static double take(const Desktop *desktop, int side, int measure)
{
    write_settings(desktop, measure);
    const double started = wall_ms();
    const pid_t process = start(desktop, side);
    double figure = await_frame(desktop, process) ? (wall_ms() - started) * 1e6 : NOT_TAKEN;
    if (figure > 0 && measure != MEASURE_LAUNCH) {
        if (!await_calm(process) || process_resident_kib(process) == 0) {
            figure = NOT_TAKEN;
        } else if (measure == MEASURE_MEMORY) {
            figure = process_resident_kib(process);
        } else {
            sleep_ms(SETTLING_MS);
            figure = cpu_during(process, IDLE_MS) * 1000 / IDLE_MS;
        }
    }
    process_end(process);
    for (int waited = 0; !desktop_is_black(desktop) && waited < PATIENCE_MS; waited++) {
        sleep_ms(1);
    }
    return figure;
}

static Result compare(const Desktop *desktop, int measure)
{
    /* Crawl builds its caches on its first start, which is not to count against it. */
    char *caches = text_format("%s/crawl", desktop->folder);
    if (!folder_exists(caches)) {
        take(desktop, PEER, MEASURE_MEMORY);
    }
    free(caches);
    const int rounds = measure == MEASURE_LAUNCH ? LAUNCHES : 1;
    double figures[SIDES][LAUNCHES];
    for (int round = 0; round < rounds; round++) {
        for (int side = 0; side < SIDES; side++) {
            figures[side][round] = take(desktop, side, measure);
        }
    }
    const double ours = bench_median(figures[OURS], rounds);
    const double peer = bench_median(figures[PEER], rounds);
    if (ours < 0) {
        return (Result){.skipped = "the game cannot be measured on this system"};
    }
    return peer < 0 ? (Result){.ours = ours, .skipped = "crawl-tiles is missing, or did not start"}
                    : (Result){.ours = ours, .peer = peer};
}

void bench_program(Bench *bench, int measure)
{
    Desktop desktop;
    Result result = desktop_open(&desktop, bench_workbench(bench)->folder)
                        ? compare(&desktop, measure)
                        : (Result){.skipped = "Xvfb is missing, or did not start"};
    desktop_close(&desktop);
    result.input.map = DESKTOP_WIDTH "x" DESKTOP_HEIGHT;
    result.is_memory = measure == MEASURE_MEMORY;
    bench_report(bench, result);
}
