#include "game_cases.h"

#include "replays.h"

#include "underfoot/game/inspect.h"

enum {
    FLOOR_SEEDS = 16,
};

typedef struct Floors {
    const Content *content;
    const FloorDef *floor;
} Floors;

static void run_floors(void *state)
{
    const Floors *floors = state;
    for (uint64_t seed = 1; seed <= FLOOR_SEEDS; seed++) {
        Layout layout = layout_generate(floors->content, floors->floor, seed);
        layout_free(&layout);
    }
}

void bench_floor(Bench *bench, int unused)
{
    (void)unused;
    const Content *content = bench_workbench(bench)->content;
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        Floors floors = {content, content_at(content, SECTION_FLOORS, i)};
        bench_compare(bench, (Workload){.map = floors.floor->label.id, .guide_ns = 2e6},
                      (Side){.state = &floors, .run = run_floors}, NO_PEER, FLOOR_SEEDS);
    }
}

static void run_replays(void *replays)
{
    replays_play(replays);
}

void bench_turn(Bench *bench, int unused)
{
    (void)unused;
    Replays replays = replays_record(bench_workbench(bench)->content);
    bench_compare(bench, (Workload){.map = "whole runs", .guide_ns = 50e3},
                  (Side){.state = &replays, .run = run_replays}, NO_PEER, replays.turns);
    bench_check(bench, !replays.has_strayed);
    replays_free(&replays);
}

typedef struct Crowd {
    Hall hall;
    int turns;
    bool hero_paces; /* so that no map outlasts a turn */
    double guide_ns;
    const Workbench *workbench;
    Scenario *scenario;
} Crowd;

static void gather_crowd(void *state)
{
    Crowd *crowd = state;
    scenario_free(crowd->scenario);
    crowd->scenario = hall_open(crowd->workbench, crowd->hall);
}

static void run_crowd(void *state)
{
    const Crowd *crowd = state;
    for (int turn = 0; turn < crowd->turns; turn++) {
        const Command pace = {.kind = COMMAND_MOVE, .direction = turn % 2 == 0 ? EAST : WEST};
        game_play(scenario_game(crowd->scenario), crowd->hero_paces ? pace : (Command){.kind = COMMAND_WAIT});
    }
}

static bool has_mobbed_hero(const Crowd *crowd)
{
    Game *game = scenario_game(crowd->scenario);
    const View *view = game_view(game);
    const bool is_hurt = view->hero.health < view->hero.max_health;
    return view->turn == crowd->turns && is_hurt != crowd->hall.is_walled_in &&
           game_broken_invariant(game) == NULL;
}

void bench_crowd(Bench *bench, int kind)
{
    static const Crowd CROWDS[] = {
        [CROWD_CHASING] = {{.keys = "damage: 1, ai: chase"}, .turns = 100, .guide_ns = 8e6},
        [CROWD_HUNTING] = {{.keys = "damage: 1, ai: hunt"}, .turns = 20},
        [CROWD_CUT_OFF] = {{.keys = "damage: 1, ai: chase", .is_walled_in = true}, .turns = 20},
        [CROWD_PACING] = {{.keys = "damage: 1, ai: chase", .is_walled_in = true},
                          .turns = 20,
                          .hero_paces = true},
        [CROWD_SMASHING] = {{.keys = "damage: 1, ai: chase, traits: [smashes]"}, .turns = 10},
    };
    /* The same density, and ten times the cells. */
    static const Hall SIZES[] = {{.side = 162, .creatures = 1000}, {.side = 512, .creatures = 10000}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Crowd crowd = CROWDS[kind];
        crowd.workbench = bench_workbench(bench);
        crowd.hall.side = SIZES[i].side;
        crowd.hall.creatures = SIZES[i].creatures;
        const Workload input = {.size = SIZES[i].creatures, .guide_ns = i > 0 ? crowd.guide_ns : 0};
        bench_compare(bench, input, (Side){&crowd, gather_crowd, run_crowd, NULL}, NO_PEER, crowd.turns);
        bench_check(bench, has_mobbed_hero(&crowd));
        scenario_free(crowd.scenario);
    }
}
