/* Asks before a step that ends in a fall or a trap. */
#include "screens/screens.h"

#include "shell/state.h"

static void jump(Ui *ui, int direction)
{
    run_play(&ui->run, (Command){.kind = COMMAND_JUMP, .direction = (Direction)direction});
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Really?");
    menu->width = 380;
    FOR_EACH (const Event, event, game_events(ui->run.game)) {
        text_print(menu->text, sizeof menu->text, "%s", narrate(&event->fact).text);
    }
    menu_add_numbered(menu, "Stay here", (Choice){screen_close, 0});
    menu_add_numbered(menu, "Go on", (Choice){jump, (int)ui->run.unconfirmed});
}

const Screen CONFIRM_SCREEN = {"Confirm", .fill_menu = fill};
