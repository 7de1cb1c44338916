#include "shell/screen.h"

#include "shell/state.h"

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
    return input->kind == INPUT_BACK ||
           (input->kind == INPUT_KEY && input->place == KEY_ESCAPE && !input->repeat);
}

Row *menu_add_back(Menu *menu)
{
    Row *row = menu_add(menu, "Back", (Choice){screen_close, 0});
    row->value = words("Esc");
    return row;
}

bool screen_toggle(Ui *ui, const Input *input, bool is_own_key)
{
    if (is_own_key && !input->repeat) {
        screen_close(ui, 0);
    }
    return is_own_key;
}
