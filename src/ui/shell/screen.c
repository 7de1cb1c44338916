#include "shell/screen.h"

#include "shell/state.h"

#include "underfoot/gfx/artwork.h"

enum {
    HALL_FOCUS = 70 /* per cent of the way across */
};

OpenScreen *screen_top(const Ui *ui)
{
    return &ui->screens.items[ui->screens.count - 1];
}

bool screen_is_open(const Ui *ui, ScreenId id)
{
    FOR_EACH (const OpenScreen, open, &ui->screens) {
        if (open->id == id) {
            return true;
        }
    }
    return false;
}

void screen_open(Ui *ui, int id)
{
    const Screen *screen = ui->screens_by_id[id];
    array_push(&ui->screens, (OpenScreen){.id = (ScreenId)id, .screen = screen});
    /* They may point at what is gone. */
    ui->hotspots.count = 0;
    if (screen->prepare != NULL) {
        screen->prepare(ui);
    }
}

void screen_pause(Ui *ui, int unused)
{
    (void)unused;
    screen_open(ui, ui->run.trial != NULL ? SCREEN_TRIAL_PAUSE : SCREEN_PAUSE);
}

void screen_send(Ui *ui, int action)
{
    ui->sent = (Input){.kind = INPUT_ACTION, .action = (Action)action};
}

void screen_reset(Ui *ui, ScreenId id)
{
    ui->screens.count = 0;
    screen_open(ui, (int)id);
}

void screen_close(Ui *ui, int unused)
{
    (void)unused;
    ui->screens.count = int_max(1, ui->screens.count - 1);
    ui->hotspots.count = 0;
}

bool input_goes_back(const Input *input)
{
    const bool is_key = input->kind == INPUT_KEY && input->place == KEY_ESCAPE;
    const bool is_button =
        input->kind == INPUT_ACTION && (input->action == ACTION_BACK || input->action == ACTION_MENU);
    return input->kind == INPUT_BACK || ((is_key || is_button) && !input->repeat);
}

void screen_turn_to(Ui *ui, int page)
{
    screen_top(ui)->page = page;
}

bool screen_take_page_turn(Ui *ui, const Input *input, Action action)
{
    const int step = (action == ACTION_EAST) - (action == ACTION_WEST);
    screen_top(ui)->page += input->repeat ? 0 : step;
    return step != 0;
}

void screen_draw_hall(Ui *ui, const Frame *frame)
{
    artwork_cover(frame->canvas, ui->tiles.set, ARTWORK_TITLE_BACKDROP, HALL_FOCUS);
    screen_dim_for_contrast(frame);
}

void screen_dim_for_contrast(const Frame *frame)
{
    if (frame->high_contrast) {
        draw_fill(frame->canvas, canvas_bounds(frame->canvas), frame_color(frame, INK_VOID), FULL * 3 / 5);
    }
}

Row *menu_add_back(Menu *menu)
{
    Row *row = menu_add(menu, "Back", (Choice){screen_close, 0});
    row_show_action(row, ACTION_BACK);
    return row;
}

bool screen_toggle(Ui *ui, const Input *input, bool is_own_key)
{
    if (is_own_key && !input->repeat) {
        screen_close(ui, 0);
    }
    return is_own_key;
}
