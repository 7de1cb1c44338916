/* Plays a scenario, or a bot's run, through the real screens, and saves frames of it. */
#include "../lib/about.h"
#include "underfoot/base/file.h"
#include "underfoot/sim/bot.h"
#include "underfoot/sim/scenario.h"
#include "underfoot/ui/ui.h"

static const char USAGE[] =
    "usage: underfoot-film FOLDER --scenario FILE [FLAG VALUE...]\n"
    "       underfoot-film FOLDER --bot NAME --seed N [--hero ID] [FLAG VALUE...]\n"
    "  --every N        one settled frame of every Nth turn, in place of each turn's motion\n"
    "  --from N, --to N the first and the last turn to film\n"
    "  --frames N       of each turn (11), and --frame-ms N between them (60)\n"
    "  --strip N        each turn's frames on one sheet, N to a row\n"
    "  --size WxH       of the window (960x570), and --crop WxH to keep only its middle\n"
    "  --tileset NAME   --zoom N and --high-contrast 1, as in the game\n";

enum {
    /* Longer than anything moves. */
    PAUSE_MS = 10000,
    MOST_COMMANDS = 20000,
};

typedef struct Options {
    const char *folder;
    const char *scenario;
    const char *bot;
    const char *hero;
    const char *tileset;
    uint64_t seed;
    int every;
    int from;
    int to;
    int frames;
    int frame_ms;
    int strip;
    int zoom;
    int high_contrast;
    Extent size;
    Extent crop;
} Options;

typedef struct Film {
    Options options;
    Ui *ui;
    Canvas canvas;
    Millis now;
    int takes; /* commands that were filmed */
    Problems problems;
} Film;

static bool read_number(const char *text, int *number)
{
    uint64_t value = 0;
    const bool is_good = text_to_u64(text, &value) && value <= MOST_COMMANDS;
    *number = (int)value;
    return is_good;
}

static bool read_option(Options *options, const char *flag, const char *value)
{
    const struct {
        const char *flag;
        const char **text;
        int *number;
        Extent *size;
    } places[] = {
        {"--scenario", .text = &options->scenario},
        {"--bot", .text = &options->bot},
        {"--hero", .text = &options->hero},
        {"--tileset", .text = &options->tileset},
        {"--every", .number = &options->every},
        {"--from", .number = &options->from},
        {"--to", .number = &options->to},
        {"--frames", .number = &options->frames},
        {"--frame-ms", .number = &options->frame_ms},
        {"--strip", .number = &options->strip},
        {"--high-contrast", .number = &options->high_contrast},
        {"--zoom", .number = &options->zoom},
        {"--size", .size = &options->size},
        {"--crop", .size = &options->crop},
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (strcmp(flag, places[i].flag) != 0) {
            continue;
        }
        if (places[i].text != NULL) {
            *places[i].text = value;
            return true;
        }
        return places[i].number != NULL
                   ? read_number(value, places[i].number)
                   : window_size_parse(value, &places[i].size->width, &places[i].size->height);
    }
    return strcmp(flag, "--seed") == 0 && text_to_u64(value, &options->seed);
}

static bool read_options(Options *options, int count, char **arguments)
{
    *options = (Options){.folder = arguments[1],
                         .seed = 1,
                         .to = MOST_COMMANDS,
                         .frames = 11,
                         .frame_ms = 60,
                         .zoom = settings_default().zoom,
                         .size = {960, 570}};
    bool is_good = count % 2 == 0;
    for (int i = 2; is_good && i < count; i += 2) {
        is_good = read_option(options, arguments[i], arguments[i + 1]);
    }
    return is_good && (options->scenario == NULL) != (options->bot == NULL) && options->frames > 0 &&
           options->zoom >= 1 && options->zoom <= ZOOM_MAX;
}

/* Takes the name, and frees it. */
static void save(Film *film, const Canvas *picture, char *name)
{
    char *path = path_join(film->options.folder, name);
    canvas_save_png(picture, path, &film->problems);
    free(path);
    free(name);
}

static Rect cropped_area(const Options *options)
{
    const Extent size = options->size;
    const Extent crop = options->crop.width > 0 ? options->crop : size;
    return rect_intersection(
        (Rect){(size.width - crop.width) / 2, (size.height - crop.height) / 2, crop.width, crop.height},
        (Rect){0, 0, size.width, size.height});
}

/* Borrows the film's pixels. */
static Canvas shoot_frame(Film *film, int delay)
{
    film->now += delay;
    ui_advance(film->ui, film->now);
    ui_draw(film->ui, &film->canvas);
    return canvas_part(&film->canvas, cropped_area(&film->options));
}

static void shoot_strip(Film *film, int turn)
{
    const Options *options = &film->options;
    const Rect area = rect_grow(cropped_area(options), 1);
    const int rows = (options->frames + options->strip - 1) / options->strip;
    Canvas sheet = canvas_new(area.width * options->strip, area.height * rows);
    for (int i = 0; i < options->frames; i++) {
        const Canvas frame = shoot_frame(film, options->frame_ms);
        canvas_copy(&sheet, (Point){i % options->strip * area.width, i / options->strip * area.height},
                    &frame);
    }
    save(film, &sheet, text_format("%04d-turn-%d.png", film->takes++, turn));
    canvas_free(&sheet);
}

static void shoot_motion(Film *film)
{
    for (int i = 0; i < film->options.frames; i++) {
        const Canvas frame = shoot_frame(film, film->options.frame_ms);
        save(film, &frame, text_format("%04d-%03d.png", film->takes, i));
    }
    film->takes++;
}

static void shoot_turn(Film *film, Game *game, bool took_turn)
{
    const Options *options = &film->options;
    const int turn = game_view(game)->turn;
    const bool is_wanted = turn >= options->from && turn <= options->to &&
                           (options->every == 0 || (took_turn && turn % options->every == 0));
    if (!is_wanted) {
        film->now += PAUSE_MS;
        ui_advance(film->ui, film->now);
    } else if (options->every > 0) {
        const Canvas frame = shoot_frame(film, PAUSE_MS);
        save(film, &frame, text_format("turn-%04d.png", turn));
    } else if (options->strip > 0) {
        shoot_strip(film, turn);
    } else {
        shoot_motion(film);
    }
}

static void on_command(void *context, Game *game, bool took_turn)
{
    Film *film = context;
    ui_catch_up(film->ui);
    shoot_turn(film, game, took_turn);
}

static void follow_scenario(Film *film, const Content *content)
{
    Scenario *scenario = scenario_load(content, film->options.scenario, &film->problems);
    if (scenario != NULL) {
        ui_join_run(film->ui, scenario_game(scenario));
        ui_settle(film->ui);
        shoot_turn(film, scenario_game(scenario), true);
        scenario_play(scenario, &(Observer){.played = on_command, .context = film}, &film->problems);
        shoot_turn(film, scenario_game(scenario), false);
    }
    ui_free(film->ui);
    scenario_free(scenario);
}

static void follow_bot(Film *film, const Content *content)
{
    const Options *options = &film->options;
    const CreatureDef *hero =
        options->hero != NULL ? content_find(content, SECTION_CREATURES, options->hero) : content->hero;
    Bot *bot = bot_create(options->bot);
    Game *game = NULL;
    if (bot == NULL || hero == NULL || !content_is_hero(content, hero)) {
        problems_add(&film->problems, "underfoot-film", 0, "there is no such %s",
                     bot == NULL ? "bot" : "hero");
    } else {
        game = game_start_as(content, hero, options->seed, 1);
        ui_join_run(film->ui, game);
        ui_settle(film->ui);
    }
    for (int i = 0; game != NULL && i < MOST_COMMANDS && game_state(game) == STATE_AWAITING_INPUT &&
                    game_view(game)->turn < options->to;
         i++) {
        on_command(film, game, game_play(game, bot_decide(bot, game)));
    }
    ui_free(film->ui);
    game_free(game);
    bot_free(bot);
}

static void shoot(Film *film, const Content *content, Fonts *fonts)
{
    char *tilesets = path_beside_program("assets/tilesets");
    Settings settings = settings_default();
    settings.hints_seen = ~0U;
    settings.zoom = film->options.zoom;
    settings.high_contrast = film->options.high_contrast != 0;
    const UiSetup setup = {.content = content,
                           .fonts = fonts,
                           .library.shipped = tilesets,
                           .tileset = film->options.tileset,
                           .settings = &settings};
    film->ui = ui_create(&setup, &film->problems);
    if (film->ui != NULL) {
        (film->options.bot != NULL ? follow_bot : follow_scenario)(film, content);
    }
    free(tilesets);
}

int main(int argc, char **argv)
{
    if (about_answer("underfoot-film", USAGE, argc, argv)) {
        return 0;
    }
    Film film = {0};
    if (argc < 2 || !read_options(&film.options, argc, argv)) {
        fputs(USAGE, stderr);
        return 2;
    }
    film.canvas = canvas_new(film.options.size.width, film.options.size.height);
    char *assets = path_beside_program("assets");
    char *font_folder = path_beside_program("fonts");
    Content *content = content_load(assets, &film.problems);
    Fonts *fonts = fonts_open(font_folder, &film.problems);
    if (content != NULL && fonts != NULL && folder_make(film.options.folder, &film.problems)) {
        shoot(&film, content, fonts);
    }
    problems_print(&film.problems, stderr);
    const int status = film.problems.count > 0;
    problems_free(&film.problems);
    fonts_close(fonts);
    content_free(content);
    canvas_free(&film.canvas);
    free(font_folder);
    free(assets);
    return status;
}
