/* Every case, in the order that they run. */
#include "draw_cases.h"
#include "ecs_cases.h"
#include "game_cases.h"
#include "grid_cases.h"
#include "program_cases.h"
#include "route_cases.h"
#include "screen_cases.h"

const Case CASES[] = {
    {"fov-r8", "libtcod SHADOW, cropped", 4, bench_sight, 8},
    {"fov-r20", "libtcod SHADOW, cropped", 6, bench_sight, 20},
    {"dijkstra", "libtcod TCOD_dijkstra", 15, bench_flood, AGAINST_LIBTCOD},
    {"dijkstra-bfs", "plain queue BFS", 2, bench_flood, AGAINST_BFS},
    {"astar-2x2", "libtcod TCOD_path, eroded", 4, bench_path, 2},
    {"astar-3x3", "libtcod TCOD_path, eroded", 4, bench_path, 3},
    {"astar-costs", "libtcod TCOD_path, callback", 1, bench_costed_path, 2},
    {"astar-monster", "libtcod TCOD_path, same costs", 4, bench_routes, 0},
    {"ecs-create", "EnTT", 2.5, bench_ecs, JOB_CREATE},
    {"ecs-create-bulk", "EnTT", 10, bench_ecs, JOB_CREATE_BULK},
    {"ecs-destroy", "EnTT", 3, bench_ecs, JOB_DESTROY},
    {"ecs-iterate", "EnTT", 1, bench_ecs, JOB_ITERATE},
    {"ecs-iterate-fragmented", "EnTT", 1, bench_ecs, JOB_ITERATE_FRAGMENTED},
    {"ecs-get", "EnTT", 1, bench_ecs, JOB_GET},
    {"ecs-add-remove", "EnTT", 0.5, bench_ecs, JOB_ADD_REMOVE},
    {"draw-full", "libtcod SDL2 software", 20, bench_draw, 100},
    {"draw-sparse", "libtcod SDL2 software", 5, bench_draw, 2},
    {"frame", .run = bench_frame},
    {"first-sight", .run = bench_first_sight},
    {"floor", .run = bench_floor},
    {"turn", .run = bench_turn},
    {"imagine", "a snapshot of the floor", 20, bench_imagine, 0},
    {"forecast", .run = bench_forecast},
    {"careful", .run = bench_careful},
    {"horde", .run = bench_crowd, .parameter = CROWD_CHASING},
    {"crowd-hunting", .run = bench_crowd, .parameter = CROWD_HUNTING},
    {"crowd-cut-off", .run = bench_crowd, .parameter = CROWD_CUT_OFF},
    {"crowd-pacing", .run = bench_crowd, .parameter = CROWD_PACING},
    {"crowd-smashing", .run = bench_crowd, .parameter = CROWD_SMASHING},
    {"launch", "Crawl", 5, bench_program, MEASURE_LAUNCH},
    {"memory", "Crawl", 6, bench_program, MEASURE_MEMORY},
    {"idle", "Crawl", 0, bench_program, MEASURE_IDLE},
    {"wait-title", .run = bench_title},
    {"wait-key", .run = bench_key, .parameter = '.'},
    {"wait-explore", .run = bench_key, .parameter = 'x'},
    {"wait-zoom", .run = bench_key, .parameter = '+'},
    {"wait-tileset", .run = bench_key, .parameter = KEY_F1 + 1},
    {"wait-screen-pack", .run = bench_key, .parameter = 'i'},
    {"wait-screen-look", .run = bench_key, .parameter = KEY_TAB},
    {"wait-screen-map", .run = bench_key, .parameter = 'm'},
    {"wait-screen-messages", .run = bench_key, .parameter = 'p'},
    {"wait-screen-help", .run = bench_key, .parameter = '?'},
    {"wait-screen-menu", .run = bench_key, .parameter = KEY_ESCAPE},
    {"wait-screen-tilesets", .run = bench_key, .parameter = KEY_F1 + 2},
    {"wait-snapshot", .run = bench_save, .parameter = SAVE_SNAPSHOT},
    {"wait-save", .run = bench_save, .parameter = SAVE_ENCODE},
    {"wait-load", .run = bench_save, .parameter = SAVE_DECODE},
    {"wait-scenario", .run = bench_scenario},
    {"wait-content", .run = bench_content},
};

const int CASE_COUNT = COUNT_OF(CASES);
