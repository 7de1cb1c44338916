/* Asks before a step that ends in a fall. The screen's value is the step's direction. */
#include "state.h"

static void jump(Ui *ui, int direction)
{
    run_play(ui, (Command){.kind = COMMAND_JUMP, .direction = (Direction)direction});
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Jump?");
    menu->width = 380;
    text_print(menu->text, sizeof menu->text,
               "The fall leads to the next floor. It will hurt, and there is no way back up.");
    menu_add_numbered(menu, "Stay here", (Choice){screen_close, 0});
    menu_add_numbered(menu, "Jump", (Choice){jump, screen_top(ui)->value});
}

const Screen SCREEN_BRINK = {"Brink", .fill_menu = fill};
