/* The breadth-first search that a careful C programmer would write: flat arrays, a border of walls in place
 * of bounds checks, neighbours unrolled, and the game's rule about corners. */
#include "grid_cases.h"

#include <string.h>

typedef struct Bfs {
    const GridJob *job;
    int stride;
    int cells;
    bool *open;
    int *distances; /* -1 until reached */
    int *queue;
} Bfs;

static inline int *visit(int *distances, int *tail, int cell, int distance, bool open)
{
    if (open && distances[cell] < 0) {
        distances[cell] = distance;
        *tail++ = cell;
    }
    return tail;
}

static void search(const Bfs *bfs, int goal)
{
    const int stride = bfs->stride;
    const bool *open = bfs->open;
    int *distances = memset(bfs->distances, -1, (size_t)bfs->cells * sizeof(int));
    int *tail = visit(distances, bfs->queue, goal, 0, true);
    for (const int *head = bfs->queue; head < tail; head++) {
        const int cell = *head;
        const int north = cell - stride;
        const int south = cell + stride;
        const int distance = distances[cell] + 1;
        tail = visit(distances, tail, north, distance, open[north]);
        tail = visit(distances, tail, cell + 1, distance, open[cell + 1]);
        tail = visit(distances, tail, south, distance, open[south]);
        tail = visit(distances, tail, cell - 1, distance, open[cell - 1]);
        tail = visit(distances, tail, north + 1, distance, open[north] && open[cell + 1] && open[north + 1]);
        tail = visit(distances, tail, south + 1, distance, open[south] && open[cell + 1] && open[south + 1]);
        tail = visit(distances, tail, south - 1, distance, open[south] && open[cell - 1] && open[south - 1]);
        tail = visit(distances, tail, north - 1, distance, open[north] && open[cell - 1] && open[north - 1]);
    }
}

static int index_of(const Bfs *bfs, Point cell)
{
    return (cell.y + 1) * bfs->stride + cell.x + 1;
}

static void run(void *state)
{
    const Bfs *bfs = state;
    FOR_EACH (const Point, goal, &bfs->job->cells) {
        search(bfs, index_of(bfs, *goal));
    }
}

static void finish(void *state)
{
    Bfs *bfs = state;
    free(bfs->open);
    free(bfs->distances);
    free(bfs->queue);
    free(bfs);
}

Side bfs_flood(const GridJob *job)
{
    const int stride = job->open.width + 2;
    const int cells = stride * (job->open.height + 2);
    Bfs *bfs = NEW(Bfs, 1);
    *bfs = (Bfs){job, stride, cells, NEW(bool, cells), NEW(int, cells), NEW(int, cells)};
    FOR_EACH_CELL (cell, bitgrid_bounds(&job->open)) {
        bfs->open[index_of(bfs, cell)] = bitgrid_get(&job->open, cell);
    }
    return (Side){.state = bfs, .run = run, .finish = finish};
}
