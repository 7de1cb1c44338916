/* Imagined games, and the two that lean on them: the forecast and the bots. */
#include "game_cases.h"

#include "underfoot/game/forecast.h"
#include "underfoot/game/imagine.h"
#include "underfoot/game/snapshot.h"
#include "underfoot/sim/bot.h"

enum {
    CROWD = 8,
    HEALTH = 100,
    MOST_TURNS = 20000,
    COPIES = 100,
    RUN_SEEDS = 4,
};

/* Returns NULL if a spawn does not fit. */
static Game *stage(const Content *content, const Layout *layout)
{
    const ItemDef *pack[] = {content_find(content, SECTION_ITEMS, "bomb"),
                             content_find(content, SECTION_ITEMS, "bow"),
                             content_find(content, SECTION_ITEMS, "healing_draught")};
    const Stage set = {.layout = layout,
                       .seed = 1,
                       .health = HEALTH,
                       .sight = content->hero->sight,
                       .pack = {pack, COUNT_OF(pack)}};
    int misfit = 0;
    return game_stage(content, &set, &misfit);
}

static int count_in_sight(const Content *content, const Layout *layout)
{
    Game *game = stage(content, layout);
    const int count = game != NULL ? game_view(game)->creatures.count : 0;
    game_free(game);
    return count;
}

/* The first floor's arena, a turn into the fight, with orcs added to make up the crowd.
 * Returns NULL after reporting the case as skipped. */
static Game *open_crowded_fight(Bench *bench)
{
    const Content *content = bench_workbench(bench)->content;
    const Kind orc = {.creature = content_find(content, SECTION_CREATURES, "orc")};
    Layout layout = layout_generate(content, content_floor(content, 1), 1);
    int count = 0;
    FOR_EACH_CELL (cell, rect_grow(layout.arena, -2)) {
        if (count >= CROWD || terrain_at(&layout.terrain, cell) != content->floor) {
            continue;
        }
        if (count == 0) {
            layout.start = cell;
            count = count_in_sight(content, &layout);
        } else {
            array_push(&layout.spawns, (Spawn){.kind = orc, .at = cell});
            const int more = count_in_sight(content, &layout);
            layout.spawns.count -= more <= count;
            count = int_max(count, more);
        }
    }
    Game *game = count >= CROWD ? stage(content, &layout) : NULL;
    layout_free(&layout);
    if (game == NULL) {
        bench_report(bench, (Result){.input.size = CROWD, .skipped = "the arena has no room for the crowd"});
        return NULL;
    }
    game_play(game, (Command){.kind = COMMAND_WAIT});
    return game;
}

static void copy_imagined(void *imagined)
{
    for (int i = 0; i < COPIES; i++) {
        game_free(game_copy(imagined));
    }
}

static void copy_by_snapshot(void *game)
{
    const Content *content = game_view(game)->terrain->content;
    for (int i = 0; i < COPIES; i++) {
        Snapshot snapshot = snapshot_take(game);
        game_free(snapshot_restore(content, &snapshot, &(SnapshotFault){0}));
        arena_free(&snapshot.arena);
    }
}

void bench_imagine(Bench *bench, int unused)
{
    (void)unused;
    Game *game = open_crowded_fight(bench);
    if (game == NULL) {
        return;
    }
    Game *imagined = game_imagine(game);
    Game *copy = game_copy(imagined);
    const bool is_same = game_hash(copy) == game_hash(imagined);
    game_free(copy);
    if (bench_check(bench, is_same)) {
        bench_compare(bench, (Workload){.size = game_view(game)->creatures.count},
                      (Side){.state = imagined, .run = copy_imagined},
                      (Side){.state = game, .run = copy_by_snapshot}, COPIES);
    }
    game_free(imagined);
    game_free(game);
}

typedef struct Foretelling {
    Game *game;
    Aims aims;
    Commands commands;
    Forecast forecast;
} Foretelling;

static void foretell_all(void *state)
{
    Foretelling *all = state;
    commands_list(&all->commands, game_view(all->game), all->aims);
    FOR_EACH (const Command, command, &all->commands) {
        forecast_make(&all->forecast, all->game, *command);
    }
}

/* Each size is a count of commands: with items aimed at bodies, and then at every cell. */
void bench_forecast(Bench *bench, int unused)
{
    (void)unused;
    Foretelling all = {.game = open_crowded_fight(bench)};
    if (all.game == NULL) {
        return;
    }
    const uint64_t hash = game_hash(all.game);
    for (all.aims = AIMS_AT_BODIES; all.aims <= AIMS_ANYWHERE; all.aims++) {
        foretell_all(&all);
        bench_compare(bench, (Workload){.size = all.commands.count, .guide_ns = 1e6},
                      (Side){.state = &all, .run = foretell_all}, NO_PEER, 1);
    }
    const Command wait = {.kind = COMMAND_WAIT};
    forecast_make(&all.forecast, all.game, wait);
    bench_check(bench, game_hash(all.game) == hash && game_play(all.game, wait) &&
                           all.forecast.next.hero.health == game_view(all.game)->hero.health);
    forecast_free(&all.forecast);
    array_free(&all.commands);
    game_free(all.game);
}

typedef struct Runs {
    const Content *content;
    bool has_stuck;
} Runs;

static void play_runs(void *state)
{
    Runs *runs = state;
    for (uint64_t seed = 1; seed <= RUN_SEEDS; seed++) {
        Game *game = game_start(runs->content, seed, 1);
        Bot *bot = bot_create("careful");
        while (game_state(game) == STATE_AWAITING_INPUT && game_view(game)->turn < MOST_TURNS) {
            game_play(game, bot_decide(bot, game));
        }
        bot_free(bot);
        runs->has_stuck |= game_state(game) == STATE_AWAITING_INPUT;
        game_free(game);
    }
}

/* The guide comes to 200 runs in 5 minutes on two cores. */
void bench_careful(Bench *bench, int unused)
{
    (void)unused;
    Runs runs = {.content = bench_workbench(bench)->content};
    bench_compare(bench, (Workload){.map = "whole runs", .guide_ns = 3e9},
                  (Side){.state = &runs, .run = play_runs}, NO_PEER, RUN_SEEDS);
    bench_check(bench, !runs.has_stuck);
}
