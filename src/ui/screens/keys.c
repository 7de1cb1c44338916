/* Rebinding: the list of actions, and the screen that waits for a key, whose value is the action. */
#include "screens/screens.h"

#include "bindings.h"
#include "shell/state.h"

#include <string.h>

static void fill_prompt(Ui *ui, Menu *menu)
{
    menu->title = words("%s", action_label((Action)screen_top(ui)->value));
    menu->width = 420;
    text_print(menu->text, sizeof menu->text,
               "Press its new key. If that key is in use, the two change places.");
    menu_add_back(menu);
}

static bool take_new_key(Ui *ui, const Input *input, Action action)
{
    (void)action;
    if (input->kind != INPUT_KEY || input->repeat || input_goes_back(input) || input->place == KEY_ENTER) {
        return false;
    }
    if (binding_set(ui_edit_settings(ui), (Action)screen_top(ui)->value, input)) {
        screen_close(ui, 0);
    } else {
        ui_notify(ui, INK_BAD,
                  "That key cannot be bound. The digits belong to the pack, and a step takes a key with no "
                  "modifier.");
    }
    return true;
}

const Screen NEW_KEY_SCREEN = {"New key", .fill_menu = fill_prompt, .take_input = take_new_key};

static void ask_for_key(Ui *ui, int action)
{
    screen_open(ui, SCREEN_NEW_KEY);
    screen_top(ui)->value = action;
}

static void restore_keys(Ui *ui, int unused)
{
    (void)unused;
    Settings *settings = ui_edit_settings(ui);
    memset(settings->keys, 0, sizeof settings->keys);
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Keys"), "Pick an action to give it a new key.", .width = 460};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        row_show_key(menu_add(menu, action_label(action), (Choice){ask_for_key, (int)action}),
                     binding_name(ui->setup.settings, action).text);
    }
    menu_add(menu, "Restore the defaults", (Choice){restore_keys, 0});
    menu_add_back(menu);
}

const Screen KEYS_SCREEN = {"Keys", .fill_menu = fill};
