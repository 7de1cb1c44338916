#include "workbench.h"

#include "underfoot/base/file.h"
#include "underfoot/base/rng.h"

#include <ftw.h>
#include <string.h>
#include <unistd.h>

enum {
    DECOR_PERCENT = 4,
    CLEARING_RADIUS = 3, /* round the hero */
    OPEN_FOLDERS = 16,
};

void insist(bool is_done, const Problems *problems)
{
    if (!is_done) {
        problems_print(problems, stderr);
        exit(EXIT_FAILURE);
    }
}

Workbench workbench_open(void)
{
    Problems problems = {0};
    Workbench workbench = {.assets = path_beside_program("assets")};
    workbench.tilesets = path_join(workbench.assets, "tilesets");
    workbench.content = content_load(workbench.assets, &problems);
    insist(workbench.content != NULL, &problems);
    const char *temporary = getenv("TMPDIR");
    workbench.folder = text_format("%s/underfoot-bench-XXXXXX", temporary != NULL ? temporary : "/tmp");
    if (mkdtemp(workbench.folder) == NULL) {
        perror(workbench.folder);
        exit(EXIT_FAILURE);
    }
    return workbench;
}

static int remove_entry(const char *path, const struct stat *info __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

void workbench_close(Workbench *workbench)
{
    if (workbench->folder != NULL) {
        nftw(workbench->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
    content_free(workbench->content);
    free(workbench->folder);
    free(workbench->tilesets);
    free(workbench->assets);
}

static char symbol_at(Hall hall, Point cell, Rng *rng)
{
    const int distance = point_distance(cell, (Point){hall.side / 2, hall.side / 2});
    if (!rect_contains((Rect){1, 1, hall.side - 2, hall.side - 2}, cell) ||
        (hall.is_walled_in && distance == CLEARING_RADIUS)) {
        return '#';
    }
    if (distance <= CLEARING_RADIUS) {
        return distance == 0 ? '@' : '.';
    }
    const char *decor = hall.decor != NULL ? hall.decor : "#";
    return (char)(rng_percent(rng, DECOR_PERCENT) ? decor[rng_below(rng, (int)strlen(decor))] : '.');
}

/* Returns the cells where a creature may be put. */
static BitGrid write_map(FILE *file, Hall hall, Rng *rng)
{
    BitGrid vacant = bitgrid_create(hall.side, hall.side);
    fputs("map: |", file);
    FOR_EACH_CELL (cell, bitgrid_bounds(&vacant)) {
        const char symbol = symbol_at(hall, cell, rng);
        fputs(cell.x == 0 ? "\n  " : "", file);
        fputc(symbol, file);
        bitgrid_set(&vacant, cell,
                    symbol == '.' &&
                        point_distance(cell, (Point){hall.side / 2, hall.side / 2}) > CLEARING_RADIUS);
    }
    return vacant;
}

static bool take_cells(BitGrid *vacant, Rect area)
{
    FOR_EACH_CELL (cell, area) {
        if (!bitgrid_get(vacant, cell)) {
            return false;
        }
    }
    FOR_EACH_CELL (cell, area) {
        bitgrid_set(vacant, cell, false);
    }
    return true;
}

char *hall_write(const Workbench *workbench, Hall hall)
{
    static const char *const KINDS_BY_SIDE[] = {NULL, "goblin", "ogre", "dragon"};
    size_t size = 0;
    char *buffer = NULL;
    FILE *file = open_memstream(&buffer, &size);
    fprintf(file, "player: {health: %d, sight: %d}\ncreatures:\n", HEALTH_MAX,
            hall.sight > 0 ? hall.sight : workbench->content->hero->sight);
    for (int side = 1; side < COUNT_OF(KINDS_BY_SIDE); side++) {
        const char *kind = KINDS_BY_SIDE[side];
        fprintf(file, "  %s: {glyph: %c, size: %dx%d, health: 5, %s}\n", kind, *kind, side, side, hall.keys);
    }
    Rng rng = rng_stream(1, "hall", 0);
    BitGrid vacant = write_map(file, hall, &rng);
    fputs("\nspawn:\n", file);
    for (int placed = 0; placed < hall.creatures;) {
        const int side = placed < hall.creatures / 10 ? 2 + placed % 2 : 1;
        const int x = rng_below(&rng, hall.side);
        const int y = rng_below(&rng, hall.side);
        if (take_cells(&vacant, (Rect){x, y, side, side})) {
            fprintf(file, "  - {kind: %s, at: [%d, %d]}\n", KINDS_BY_SIDE[side], x, y);
            placed++;
        }
    }
    fclose(file);
    Problems problems = {0};
    char *path = path_join(workbench->folder, "hall.yaml");
    insist(file_write(path, buffer, size, &problems), &problems);
    free(buffer);
    bitgrid_free(&vacant);
    return path;
}

Scenario *workbench_load(const Workbench *workbench, const char *path)
{
    Problems problems = {0};
    Scenario *scenario = scenario_load(workbench->content, path, &problems);
    insist(scenario != NULL, &problems);
    return scenario;
}

Scenario *hall_open(const Workbench *workbench, Hall hall)
{
    char *path = hall_write(workbench, hall);
    Scenario *scenario = workbench_load(workbench, path);
    free(path);
    return scenario;
}
