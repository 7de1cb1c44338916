/* The searches that monsters make in the bot's runs, and their peer. */
#ifndef UNDERFOOT_BENCHMARK_ROUTE_CASES_H
#define UNDERFOOT_BENCHMARK_ROUTE_CASES_H

#include "bench.h"

#include "underfoot/grid/astar.h"

void bench_routes(Bench *bench, int unused);

/* Keeps its working memory from one search to the next. */
typedef struct RoutePeer RoutePeer;

RoutePeer *libtcod_route_create(void);
void libtcod_route_free(RoutePeer *peer);

/* The nanoseconds that it takes from the request's start to that place, in the request's direction. */
double libtcod_route_time(RoutePeer *peer, const PathRequest *request, Point end);

#endif
