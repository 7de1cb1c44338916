/* A search depends on all that stands on the floor at that moment of the turn, so each is timed where the
 * game makes it. The game has no hook for that: CMakeLists.txt compiles its rules/route.c once more, with
 * two names changed, so that this file stands both before follow_route and between that and path_find. */
#include "route_cases.h"

#include "replays.h"

#include "grid/reference.h"
#include "rules/route.h"

bool game_follow_route(Game *game, const RouteRequest *route);
int watched_path_find(Pathfinder *finder, const PathRequest *request, Points *path);

enum {
    ROUNDS = 7
};

typedef enum Pass {
    PASS_CHECK,
    PASS_OURS,
    PASS_PEER,
} Pass;

typedef struct Times {
    bool has_end;
    Point end; /* that the peer makes for */
    double ours[ROUNDS];
    double peer[ROUNDS];
} Times;

typedef struct Watch {
    Pass pass;
    int round;
    ARRAY(Times) searches;
    int current;
    bool is_right;
    RoutePeer *peer;
} Watch;

/* NULL in every other case. The game's calls carry nothing of ours, so it cannot be an argument. */
static Watch *watch;

bool follow_route(Game *game, const RouteRequest *route)
{
    if (watch == NULL) {
        return game_follow_route(game, route);
    }
    if (watch->current == watch->searches.count) {
        array_push(&watch->searches, (Times){0});
    }
    const double start = bench_wall_ns();
    const bool is_found = game_follow_route(game, route);
    const double took = bench_wall_ns() - start;
    if (watch->pass == PASS_OURS) {
        watch->searches.items[watch->current].ours[watch->round] = took;
    }
    watch->current++;
    return is_found;
}

/* The peer needs one place to make for. It is told where our path ends or, with none, any that would do. */
static bool find_end(const PathRequest *request, const Points *path, int cost, Point *end)
{
    if (cost >= 0) {
        *end = cost > 0 ? path->items[path->count - 1] : request->start;
        return true;
    }
    FOR_EACH_CELL (cell, request->goal) {
        if (bitgrid_get(request->fits, cell) && request->is_goal(request->context, cell)) {
            *end = cell;
            return true;
        }
    }
    return false;
}

int watched_path_find(Pathfinder *finder, const PathRequest *request, Points *path)
{
    if (watch == NULL) {
        return path_find(finder, request, path);
    }
    Times *times = &watch->searches.items[watch->current];
#ifdef HAVE_LIBTCOD
    /* The peer goes first, so that it finds the caches as ours does in its own pass. */
    if (watch->pass == PASS_PEER && times->has_end) {
        times->peer[watch->round] = libtcod_route_time(watch->peer, request, times->end);
    }
#endif
    const int cost = path_find(finder, request, path);
    if (watch->pass == PASS_CHECK) {
        watch->is_right &= cost == reference_path_cost(request);
        times->has_end = find_end(request, path, cost, &times->end);
    }
    return cost;
}

static void replay(Watch *own, Replays *replays, Pass pass)
{
    own->pass = pass;
    own->current = 0;
    watch = own;
    replays_play(replays);
    watch = NULL;
}

/* The mean search, each at its median round. */
static Result sum_up(Watch *own)
{
    Result result = {.input.size = own->searches.count};
    FOR_EACH (Times, times, &own->searches) {
        result.ours += bench_median(times->ours, ROUNDS) / own->searches.count;
        result.peer += bench_median(times->peer, ROUNDS) / own->searches.count;
    }
    result.skipped = result.peer > 0 ? NULL : "the peer is not in this build";
    return result;
}

void bench_routes(Bench *bench, int unused)
{
    (void)unused;
    Replays replays = replays_record(bench_workbench(bench)->content);
    Watch own = {.is_right = true};
    replay(&own, &replays, PASS_CHECK);
    for (; own.round < ROUNDS; own.round++) {
        replay(&own, &replays, PASS_OURS);
#ifdef HAVE_LIBTCOD
        own.peer = libtcod_route_create();
        replay(&own, &replays, PASS_PEER);
        libtcod_route_free(own.peer);
#endif
    }
    if (bench_check(bench, own.is_right && !replays.has_strayed && own.searches.count > 0)) {
        bench_report(bench, sum_up(&own));
    }
    array_free(&own.searches);
    replays_free(&replays);
}
