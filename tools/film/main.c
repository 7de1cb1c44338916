/* Plays a scenario through the real screens, and saves each frame: underfoot-film SCENARIO FOLDER. */
#include "underfoot/base/file.h"
#include "underfoot/sim/scenario.h"
#include "underfoot/ui/ui.h"

enum {
    WIDTH = 960,
    HEIGHT = 570,
    FRAME_MS = 60,
    FRAMES_PER_TURN = 11,
};

typedef struct Film {
    Ui *ui;
    Canvas canvas;
    const char *folder;
    int frames;
    Problems problems;
} Film;

static void shoot_turn(Film *film)
{
    for (int i = 0; i < FRAMES_PER_TURN; i++) {
        ui_advance(film->ui, (Millis)film->frames * FRAME_MS);
        ui_draw(film->ui, &film->canvas);
        char *path = text_format("%s/%04d.png", film->folder, film->frames++);
        canvas_save_png(&film->canvas, path, &film->problems);
        free(path);
    }
}

static void on_command(void *context, Game *game, bool took_turn)
{
    (void)game;
    (void)took_turn;
    Film *film = context;
    ui_catch_up(film->ui);
    shoot_turn(film);
}

static void shoot(Film *film, const Content *content, Fonts *fonts, const char *path)
{
    char *tilesets = path_beside_program("assets/tilesets");
    Settings settings = settings_default();
    settings.hints_seen = ~0U;
    const UiSetup setup = {
        .content = content, .fonts = fonts, .library.shipped = tilesets, .settings = &settings};
    Scenario *scenario = scenario_load(content, path, &film->problems);
    film->ui = ui_create(&setup, &film->problems);
    if (scenario != NULL && film->ui != NULL) {
        ui_join_run(film->ui, scenario_game(scenario));
        shoot_turn(film);
        scenario_play(scenario, &(Observer){.played = on_command, .context = film}, &film->problems);
        shoot_turn(film);
    }
    ui_free(film->ui);
    scenario_free(scenario);
    free(tilesets);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: underfoot-film SCENARIO FOLDER\n", stderr);
        return 2;
    }
    Film film = {.canvas = canvas_new(WIDTH, HEIGHT), .folder = argv[2]};
    char *assets = path_beside_program("assets");
    char *font_folder = path_beside_program("fonts");
    Content *content = content_load(assets, &film.problems);
    Fonts *fonts = fonts_open(font_folder, &film.problems);
    if (content != NULL && fonts != NULL && folder_make(film.folder, &film.problems)) {
        shoot(&film, content, fonts, argv[1]);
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
