/* A replay: the play screen, over a line that says how far it has come and a bar of buttons. */
#include "screens/screens.h"

#include "hud/layout.h"
#include "hud/zoom.h"
#include "shell/replays.h"

enum {
    STATUS_HEIGHT = 22,
    PROGRESS_HEIGHT = 4,
    GAP = 6,
};

static int played(const Ui *ui)
{
    return scenario_count_played(ui->replay.scenario);
}

static int length(const Ui *ui)
{
    return replay_is_over(&ui->replay) ? played(ui) : scenario_count_commands(ui->replay.scenario);
}

static void pause_at(Ui *ui, int commands)
{
    ui->replay.is_playing = false;
    replays_seek(ui, commands);
}

static void step_back(Ui *ui, int unused)
{
    (void)unused;
    pause_at(ui, played(ui) - 1);
}

static void next_speed(Ui *ui, int unused)
{
    (void)unused;
    replay_change_speed(&ui->replay, 1, true);
}

/* Nothing on it can be pressed or pointed at. */
static void draw_game(Ui *ui, const Frame *frame, int height)
{
    Canvas above = *frame->canvas;
    above.height = height;
    canvas_narrow(&above, canvas_bounds(&above));
    Hotspots unused = {0};
    Frame part = *frame;
    part.canvas = &above;
    part.hotspots = &unused;
    part.pointer = (Point){-1, -1};
    hud_draw(ui, &part, NULL, NULL);
    array_free(&unused);
}

static void draw_status(Ui *ui, const Frame *frame, Rect line)
{
    const char *next = scenario_next_step(ui->replay.scenario);
    const Words place = next != NULL ? words("%d of %d  ·  next: %s", played(ui), length(ui), next)
                                     : words("%d of %d  ·  the end", played(ui), length(ui));
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    frame_text(frame, pen, cut_right(&line, int_min(pen_width(&pen, place.text), line.width / 2)),
               place.text);
    cut_right(&line, px(frame, 2 * GAP));
    frame_text(frame, frame_pen(frame, TYPE_BOLD, INK_GOLD), line, scenario_name(ui->replay.scenario));
}

static void draw_progress(const Ui *ui, const Frame *frame, Rect track)
{
    draw_fill(frame->canvas, track, frame_color(frame, INK_LINE), FULL);
    track.width = length(ui) > 0 ? (int)((int64_t)track.width * played(ui) / length(ui)) : track.width;
    draw_fill(frame->canvas, track, frame_color(frame, INK_GOLD), FULL);
}

/* The bar is drawn first, and only then is it known what room it leaves. */
static void draw_body(Ui *ui, const Frame *frame, Rect area)
{
    area.height += px(frame, GAP);
    const Rect status = cut_bottom(&area, px(frame, STATUS_HEIGHT));
    const int top = status.y - px(frame, GAP + PROGRESS_HEIGHT);
    draw_game(ui, frame, int_max(1, top));
    draw_progress(ui, frame, (Rect){0, top, frame->canvas->width, px(frame, PROGRESS_HEIGHT)});
    draw_status(ui, frame, status);
}

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    if (screen_top(ui)->id == SCREEN_REPLAY) {
        draw_fill(frame->canvas, canvas_bounds(frame->canvas), frame_color(frame, INK_PANEL), FULL);
    } else {
        hud_draw_map(ui, frame, canvas_bounds(frame->canvas));
    }
}

static const char *toggle_label(const Replay *replay)
{
    if (replay_is_over(replay)) {
        return "Again";
    }
    return replay->is_playing ? "Pause" : "Play";
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){.style = MENU_PAGE, .draw_body = draw_body};
    const double speed = replay_speed(&ui->replay) / 100.0;
    row_show_key(menu_add(menu, toggle_label(&ui->replay), (Choice){replays_toggle, 0}), "Space");
    row_show_key(menu_add(menu, "Back", (Choice){step_back, 0}), ",");
    row_show_key(menu_add(menu, "Step", (Choice){replays_step, 0}), ".");
    row_show_key(menu_add(menu, words("Speed %g×", speed).text, (Choice){next_speed, 0}), "↑ ↓");
    row_show_key(menu_add(menu, "First", (Choice){pause_at, 0}), "Home");
    row_show_key(menu_add(menu, "Last", (Choice){pause_at, length(ui)}), "End");
    row_show_action(menu_add(menu, "Close", (Choice){replays_end, 0}), ACTION_BACK);
}

/* Those that may be held down. */
static bool take_step_key(Ui *ui, const Input *input, Action action)
{
    if (input->typed == ',') {
        step_back(ui, 0);
    } else if (input->typed == '.') {
        replays_step(ui, 0);
    } else if (action == ACTION_NORTH || action == ACTION_SOUTH) {
        replay_change_speed(&ui->replay, action == ACTION_NORTH ? 1 : -1, false);
    } else {
        return false;
    }
    return true;
}

static bool take_single_key(Ui *ui, const Input *input, Action action)
{
    const int zoom = input->notches + (action == ACTION_ZOOM_IN) - (action == ACTION_ZOOM_OUT);
    if (input_goes_back(input)) {
        replays_end(ui, 0);
    } else if (input->place == KEY_SPACE) {
        replays_toggle(ui, 0);
    } else if (input->place == KEY_HOME || input->place == KEY_END) {
        pause_at(ui, input->place == KEY_END ? length(ui) : 0);
    } else if (zoom != 0) {
        zoom_step(ui, int_compare(zoom, 0));
    } else if (action == ACTION_MESSAGES) {
        screen_open(ui, SCREEN_MESSAGES);
    } else {
        return false;
    }
    return true;
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return take_step_key(ui, input, action) || (!input->repeat && take_single_key(ui, input, action));
}

const Screen REPLAY_SCREEN = {"Replay", .draw_backdrop = draw_backdrop, .fill_menu = fill,
                              .take_input = take_input, .has_zoom = true};
