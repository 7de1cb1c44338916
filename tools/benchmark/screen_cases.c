#include "screen_cases.h"

#include "underfoot/base/file.h"
#include "underfoot/gfx/tilemap.h"
#include "underfoot/ui/ui.h"

#include <math.h>
#include <string.h>

enum {
    FRAME_MS = 16,
    FRAMES_A_TURN = 32,
    TURNS_A_RUN = 8,
    SIGHTINGS = 3,
    TURNS_A_SIGHTING = 3,
};

/* Within eight turns the mammoth charges, the drake breathes fire, and kegs go off. */
static const char ARENA[] = "map: |\n"
                            "  ####T######T######T######T####\n"
                            "  #............................#\n"
                            "  #...\"\".......................#\n"
                            "  #............................#\n"
                            "  #............................#\n"
                            "  T............................T\n"
                            "  #............................#\n"
                            "  #...........@................#\n"
                            "  #............................#\n"
                            "  #............................#\n"
                            "  T............................T\n"
                            "  #~~..........................#\n"
                            "  #~~~~\"...............,,......#\n"
                            "  #~~~~~\"......................#\n"
                            "  ##############################\n"
                            "player: {health: 1000, sight: 20, pack: [sword]}\n"
                            "spawn:\n"
                            "  - {kind: mammoth, at: [19, 5], great_beast: true}\n"
                            "  - {kind: drake, at: [3, 6]}\n"
                            "  - {kind: goblin, at: [15, 2]}\n"
                            "  - {kind: archer, at: [17, 12]}\n"
                            "  - {kind: powder_keg, at: [15, 8]}\n"
                            "  - {kind: powder_keg, at: [16, 10]}\n"
                            "  - {kind: pillar, at: [9, 3]}\n"
                            "  - {kind: pillar, at: [14, 11]}\n"
                            "  - {kind: brazier, at: [21, 2]}\n"
                            "  - {kind: brazier, at: [9, 12]}\n";

/* The hero opens the door on a lit hall, and on the beast whose id follows. */
static const char LAIR[] = "map: |\n"
                           "  #######T######T######T##\n"
                           "  ####...................#\n"
                           "  ####..\"\"...............#\n"
                           "  ####...................#\n"
                           "  #..#...................#\n"
                           "  #.@+...................T\n"
                           "  #..#...................#\n"
                           "  ####...................#\n"
                           "  ####~~.........,,......#\n"
                           "  ####~~~~\"..............#\n"
                           "  ####~~~~~..............#\n"
                           "  ########################\n"
                           "player: {health: 1000, sight: 20, pack: [sword]}\n"
                           "spawn:\n"
                           "  - {kind: brazier, at: [8, 1]}\n"
                           "  - at: [10, 3]\n"
                           "    great_beast: true\n"
                           "    kind: ";

typedef struct Screenful {
    Workload input;
    Extent size;
} Screenful;

typedef struct Player {
    const Workbench *workbench;
    Fonts *fonts;
    Settings settings;
    Game *game;
    Ui *ui;
    Canvas canvas;
    Millis now;
    Key key;
    Scenario *arena;
    int moving_frames;
} Player;

static Player player_create(const Workbench *workbench, Game *game, Extent size)
{
    Problems problems = {0};
    char *folder = path_beside_program("fonts");
    Player player = {workbench, fonts_open(folder, &problems), .game = game,
                     .canvas = canvas_new(size.width, size.height)};
    insist(player.fonts != NULL, &problems);
    free(folder);
    player.canvas.dirty_cells = dirty_cells_create();
    return player;
}

static void player_free(Player *player)
{
    ui_free(player->ui);
    scenario_free(player->arena);
    fonts_close(player->fonts);
    dirty_cells_free(player->canvas.dirty_cells);
    canvas_free(&player->canvas);
}

/* With a new interface, which has drawn nothing. */
static void start_up(void *state)
{
    Player *player = state;
    Problems problems = {0};
    ui_free(player->ui);
    player->settings = settings_default();
    player->now = 0;
    const UiSetup setup = {.content = player->workbench->content,
                           .fonts = player->fonts,
                           .library.shipped = player->workbench->tilesets,
                           .settings = &player->settings};
    player->ui = ui_create(&setup, &problems);
    insist(player->ui != NULL, &problems);
}

static void draw_settled(void *state)
{
    Player *player = state;
    ui_settle(player->ui);
    ui_draw(player->ui, &player->canvas);
}

/* With a new interface, which has drawn the play screen and nothing else. */
static void sit_down(void *state)
{
    Player *player = state;
    start_up(player);
    ui_join_run(player->ui, player->game);
    draw_settled(player);
}

static void press(const Player *player, Key key)
{
    const Input input = {.kind = INPUT_KEY, .place = key, .typed = key < KEY_UP ? key : KEY_NONE};
    ui_input(player->ui, &input, player->now);
}

/* Whether a frame drawn from nothing has the same pixels. */
static bool is_drawn_right(const Player *player)
{
    Canvas whole = canvas_new(player->canvas.width, player->canvas.height);
    ui_draw(player->ui, &whole);
    const size_t size = sizeof(Pixel) * (size_t)whole.width * (size_t)whole.height;
    const bool is_same = memcmp(whole.pixels, player->canvas.pixels, size) == 0;
    canvas_free(&whole);
    return is_same;
}

/* Returns the scenario that it replaces, to be freed once the interface has left that. */
static Scenario *load_arena(Player *player, const char *text)
{
    Problems problems = {0};
    char *path = path_join(player->workbench->folder, "arena.yaml");
    insist(file_write(path, text, strlen(text), &problems), &problems);
    Scenario *last = player->arena;
    player->arena = workbench_load(player->workbench, path);
    player->game = scenario_game(player->arena);
    free(path);
    return last;
}

/* The fight starts afresh, on an interface that has drawn it before. */
static void enter_arena(void *state)
{
    Player *player = state;
    Scenario *last = load_arena(player, ARENA);
    if (player->ui == NULL) {
        sit_down(player);
    }
    ui_join_run(player->ui, player->game);
    ui_settle(player->ui);
    player->moving_frames = 0;
    scenario_free(last);
}

static void take_step(const Player *player, Direction direction)
{
    game_play(player->game, (Command){.kind = COMMAND_MOVE, .direction = direction});
    ui_catch_up(player->ui);
}

static void draw_next_frame(Player *player)
{
    player->now += FRAME_MS;
    ui_advance(player->ui, player->now);
    ui_draw(player->ui, &player->canvas);
    player->moving_frames += ui_is_moving(player->ui);
}

/* The hero steps to and fro, whatever the danger. */
static void run_fight(void *state)
{
    Player *player = state;
    for (int turn = 0; turn < TURNS_A_RUN; turn++) {
        take_step(player, turn % 2 == 0 ? EAST : WEST);
        for (int frame = 0; frame < FRAMES_A_TURN; frame++) {
            draw_next_frame(player);
        }
    }
}

void bench_frame(Bench *bench, int unused)
{
    (void)unused;
    static const Screenful SCREENS[] = {{{"1920x1080", .guide_ns = 4e6}, {1920, 1080}},
                                        {{"3840x2160", .guide_ns = 14e6}, {3840, 2160}}};
    const int frames = TURNS_A_RUN * FRAMES_A_TURN;
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Player player = player_create(bench_workbench(bench), NULL, SCREENS[i].size);
        enter_arena(&player);
        run_fight(&player);
        if (bench_check(bench, player.moving_frames == frames && is_drawn_right(&player))) {
            bench_compare(bench, SCREENS[i].input, (Side){&player, enter_arena, run_fight, NULL}, NO_PEER,
                          frames);
        }
        player_free(&player);
    }
}

/* On an interface that has never drawn the beast or its hall. */
static double slowest_frame_of_sighting(Player *player, const CreatureDef *beast)
{
    char *text = text_format("%s%s\n", LAIR, beast->label.id);
    Scenario *last = load_arena(player, text);
    sit_down(player);
    scenario_free(last);
    free(text);
    double slowest = 0;
    for (int turn = 0; turn < TURNS_A_SIGHTING; turn++) {
        take_step(player, EAST);
        for (int frame = 0; frame < FRAMES_A_TURN || ui_frame_ms(player->ui) == FRAME_MS; frame++) {
            const double start = bench_cpu_ns();
            draw_next_frame(player);
            slowest = fmax(slowest, bench_cpu_ns() - start);
        }
    }
    return slowest;
}

static void time_sighting(Bench *bench, const CreatureDef *beast)
{
    Player player = player_create(bench_workbench(bench), NULL, (Extent){1920, 1080});
    double times[SIGHTINGS];
    for (int i = 0; i < SIGHTINGS; i++) {
        times[i] = slowest_frame_of_sighting(&player, beast);
    }
    if (bench_check(bench, game_view(player.game)->creatures.count > 0 && is_drawn_right(&player))) {
        const Workload input = {beast->label.id, .guide_ns = FRAME_MS * 1e6};
        bench_report(bench, (Result){input, .ours = bench_median(times, SIGHTINGS)});
    }
    player_free(&player);
}

void bench_first_sight(Bench *bench, int unused)
{
    (void)unused;
    static const char *const BEASTS[] = {"ogre", "mammoth", "drake", "colossus"};
    const Content *content = bench_workbench(bench)->content;
    for (int i = 0; i < COUNT_OF(BEASTS); i++) {
        time_sighting(bench, content_find(content, SECTION_CREATURES, BEASTS[i]));
    }
}

void bench_title(Bench *bench, int unused)
{
    (void)unused;
    static const Screenful SCREENS[] = {{{.map = "small"}, {1600, 900}}, {{.map = "large"}, {3840, 2160}}};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Player player = player_create(bench_workbench(bench), NULL, SCREENS[i].size);
        bench_compare(bench, SCREENS[i].input, (Side){&player, start_up, draw_settled, NULL}, NO_PEER, 1);
        bench_check(bench, is_drawn_right(&player));
        player_free(&player);
    }
}

static void run_key(void *state)
{
    Player *player = state;
    press(player, player->key);
    ui_draw(player->ui, &player->canvas);
}

static void time_key(Bench *bench, Key key, const char *name, Game *game, Extent size)
{
    Player player = player_create(bench_workbench(bench), game, size);
    player.key = key;
    bench_compare(bench, (Workload){.map = name}, (Side){&player, sit_down, run_key, NULL}, NO_PEER, 1);
    draw_settled(&player); /* the timed frame may have left a picture to the next */
    bench_check(bench, is_drawn_right(&player) && game_state(game) == STATE_AWAITING_INPUT);
    player_free(&player);
}

void bench_key(Bench *bench, Key key)
{
    const Workbench *workbench = bench_workbench(bench);
    const Hall small = {.side = 60, .creatures = 20, .keys = "ai: still"};
    Scenario *scenario = hall_open(workbench, small);
    time_key(bench, key, "small", scenario_game(scenario), (Extent){1600, 900});
    scenario_free(scenario);
    const Hall large = {
        .side = GRID_MAX_SIDE, .creatures = 20000, .keys = "ai: still", .sight = FOV_MAX_RADIUS};
    scenario = hall_open(workbench, large);
    time_key(bench, key, "large", scenario_game(scenario), (Extent){3840, 2160});
    scenario_free(scenario);
}
