/* The question before quitting with something that could not be written. */
#include "screens/screens.h"

#include "shell/quitting.h"
#include "shell/runs.h"
#include "shell/transfers.h"

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Quit without saving?"), .width = 520, .has_bar = true};
    text_print(menu->text, sizeof menu->text,
               "Your latest play could not be written%s. Make room on the disk, or let the game write to its "
               "data folder, and try again.",
               runs_saving_cause(ui));
    menu_add_numbered(menu, "Go back", (Choice){screen_close, 0});
    menu_add_numbered(menu, "Try again", (Choice){quitting_ask, 0});
    if (transfers_can_export(ui)) {
        menu_add_numbered(menu, "Export the run", (Choice){transfers_export, 0});
    }
    /* It has no number, which a key meant for an item could pick. */
    menu_add(menu, "Quit and lose it", (Choice){quitting_force, 0});
}

const Screen UNSAVED_SCREEN = {"Not saved", .fill_menu = fill};
