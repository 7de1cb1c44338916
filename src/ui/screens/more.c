/* The actions of the play screen as a list, for a gamepad or a finger that has no button for them all. */
#include "screens/screens.h"

#include "bindings.h"
#include "shell/state.h"

static void act(Ui *ui, int action)
{
    screen_close(ui, 0);
    screen_send(ui, action);
}

static void fill(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    const bool is_trial = ui->run.trial != NULL;
    const struct {
        Action action;
        bool is_offered;
        const char *label; /* where it is not the action's own */
    } offers[] = {
        {ACTION_UNDO, is_trial, "Undo"},
        {ACTION_RESTART, is_trial, "Restart"},
        {ACTION_OWN_SIZE, view->hero.resized_turns > 0, NULL},
        {ACTION_STAIRS, !is_trial, NULL},
        {ACTION_MAP, !is_trial, NULL},
        {ACTION_LOOK, true, NULL},
        {ACTION_MESSAGES, true, NULL},
        {ACTION_PACK, true, NULL},
        {ACTION_EXPLORE, true, is_trial ? "Hint" : NULL},
        {ACTION_WAIT, true, NULL},
        {ACTION_MANEUVER, true, NULL},
        {ACTION_FIRST_SKILL, view->hero.def->skills.count > 0, NULL},
        {ACTION_SECOND_SKILL, view->hero.def->skills.count > 1, NULL},
        {ACTION_HELP, true, NULL},
    };
    *menu = (Menu){words("More"), .width = 380};
    for (int i = 0; i < COUNT_OF(offers); i++) {
        if (offers[i].is_offered && !binding_is_on_screen(ui->setup.settings, offers[i].action)) {
            const Action action = offers[i].action;
            const char *label = offers[i].label != NULL ? offers[i].label : action_label(action);
            row_show_action(menu_add(menu, label, (Choice){act, (int)action}), action);
        }
    }
    menu_add_back(menu);
}

/* The buttons that it shows work here too. */
static bool take_input(Ui *ui, const Input *input, Action action)
{
    const bool is_listed = !input->repeat && action >= ACTION_WAIT && action < ACTION_ZOOM_IN;
    if (is_listed) {
        act(ui, (int)action);
    }
    return is_listed;
}

const Screen MORE_SCREEN = {"More", .fill_menu = fill, .take_input = take_input};
