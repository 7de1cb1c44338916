/* Every case, in the order that they run. */
#include "ecs_cases.h"
#include "grid_cases.h"

const Case CASES[] = {
    {"fov-r8", "libtcod SHADOW, cropped", 3, bench_sight, 8},
    {"fov-r20", "libtcod SHADOW, cropped", 4, bench_sight, 20},
    {"dijkstra", "libtcod TCOD_dijkstra", 10, bench_flood, AGAINST_LIBTCOD},
    {"dijkstra-bfs", "plain queue BFS", 2, bench_flood, AGAINST_BFS},
    {"astar-2x2", "libtcod TCOD_path, eroded", 4, bench_path, 2},
    {"astar-3x3", "libtcod TCOD_path, eroded", 4, bench_path, 3},
    {"astar-costs", "libtcod TCOD_path, callback", 1, bench_costed_path, 2},
    {"ecs-create", "EnTT", 2.5, bench_ecs, JOB_CREATE},
    {"ecs-create-bulk", "EnTT", 10, bench_ecs, JOB_CREATE_BULK},
    {"ecs-destroy", "EnTT", 3, bench_ecs, JOB_DESTROY},
    {"ecs-iterate", "EnTT", 1, bench_ecs, JOB_ITERATE},
    {"ecs-iterate-fragmented", "EnTT", 1, bench_ecs, JOB_ITERATE_FRAGMENTED},
    {"ecs-get", "EnTT", 1, bench_ecs, JOB_GET},
    {"ecs-add-remove", "EnTT", 0.5, bench_ecs, JOB_ADD_REMOVE},
};

const int CASE_COUNT = COUNT_OF(CASES);
