#include "state.h"

OpenScreen *screen_top(Ui *ui)
{
    return &ui->screens.items[ui->screens.count - 1];
}

bool screen_is_open(const Ui *ui, const Screen *screen)
{
    FOR_EACH (const OpenScreen, open, &ui->screens) {
        if (open->screen == screen) {
            return true;
        }
    }
    return false;
}

void screen_open(Ui *ui, const Screen *screen, int value)
{
    array_push(&ui->screens, (OpenScreen){.screen = screen, .value = value});
    /* They may point at what is gone. */
    ui->hotspots.count = 0;
}

void screen_reset(Ui *ui, const Screen *screen)
{
    ui->screens.count = 0;
    screen_open(ui, screen, 0);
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

void menu_add_back(Menu *menu)
{
    menu_add(menu, "Back", (Choice){screen_close, 0})->value = words("Esc");
}

bool screen_toggle(Ui *ui, const Input *input, bool is_own_key)
{
    if (is_own_key && !input->repeat) {
        screen_close(ui, 0);
    }
    return is_own_key;
}
