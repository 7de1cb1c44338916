/* Rebinding keys or, while a gamepad is in use, its buttons: the list of actions, and the screen that waits
 * for a press, whose value is the action. */
#include "screens/screens.h"

#include "bindings.h"
#include "phrases.h"
#include "shell/state.h"

#include <string.h>

static bool has_pad(const Ui *ui)
{
    return ui->setup.settings->in_hand.device == DEVICE_PAD;
}

static void fill_prompt(Ui *ui, Menu *menu)
{
    static const Phrase ASKING = {"Press its new key. If that key is in use, the two change places.",
                                  "Press its new button. If that is in use, the two change places.",
                                  "Press its new key on a keyboard."};
    menu->title = words("%s", action_label((Action)screen_top(ui)->value));
    menu->width = 420;
    text_print(menu->text, sizeof menu->text, "%s", phrase_words(ui->setup.settings, ASKING).text);
    row_show_action(menu_add_back(menu), has_pad(ui) ? ACTION_MENU : ACTION_BACK);
}

static void bind_key(Ui *ui, Action action, const Input *input)
{
    if (action < ACTION_COUNT && binding_set(ui_edit_settings(ui), action, input)) {
        screen_close(ui, 0);
    } else {
        ui_notify(ui, INK_BAD,
                  "That key cannot be bound. The digits belong to the pack, and a step takes a key with no "
                  "modifier.");
    }
}

static void bind_button(Ui *ui, Action action, PadButton button)
{
    if (button < BUTTONS_BINDABLE && buttons_can_bind(action) &&
        buttons_bind(&ui_edit_settings(ui)->buttons, action, button)) {
        screen_close(ui, 0);
    } else {
        ui_notify(ui, INK_BAD,
                  "That button cannot be spared. Moving, confirming and going back need theirs.");
    }
}

static bool take_new_key(Ui *ui, const Input *input, Action pressed)
{
    const Action action = (Action)screen_top(ui)->value;
    if (input->kind == INPUT_ACTION && !input->repeat && pressed != ACTION_MENU) {
        bind_button(ui, action, buttons_find(&ui->setup.settings->buttons, pressed));
        return true;
    }
    if (input->kind != INPUT_KEY || input->repeat || pressed == ACTION_BACK || pressed == ACTION_CONFIRM) {
        return false;
    }
    bind_key(ui, action, input);
    return true;
}

const Screen NEW_KEY_SCREEN = {"New key", .fill_menu = fill_prompt, .take_input = take_new_key};

static void ask_for_key(Ui *ui, int action)
{
    screen_open(ui, SCREEN_NEW_KEY);
    screen_top(ui)->value = action;
}

static void restore_defaults(Ui *ui, int unused)
{
    (void)unused;
    Settings *settings = ui_edit_settings(ui);
    if (has_pad(ui)) {
        settings->buttons = buttons_default();
    } else {
        memset(settings->keys, 0, sizeof settings->keys);
    }
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words(has_pad(ui) ? "Buttons" : "Keys"), .width = 460};
    text_print(menu->text, sizeof menu->text, "Pick an action to give it a new %s.",
               has_pad(ui) ? "button" : "key");
    for (Action action = 0; action < ACTION_LIMIT; action++) {
        if (has_pad(ui) ? buttons_can_bind(action) : action < ACTION_COUNT) {
            row_show_action(menu_add(menu, action_label(action), (Choice){ask_for_key, (int)action}), action);
        }
    }
    menu_add(menu, "Restore the defaults", (Choice){restore_defaults, 0});
    menu_add_back(menu);
}

const Screen KEYS_SCREEN = {"Keys", .fill_menu = fill};
