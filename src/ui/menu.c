#include "menu.h"

#include "bindings.h"

Row *menu_add(Menu *menu, const char *label, Choice choice)
{
    array_push(&menu->rows, (Row){.label = words("%s", label), .choice = choice});
    return &menu->rows.items[menu->rows.count - 1];
}

Row *menu_add_numbered(Menu *menu, const char *label, Choice choice)
{
    Row *row = menu_add(menu, label, choice);
    row->digit = menu->rows.count <= 9 ? menu->rows.count : 0;
    return row;
}

void menu_set_note(Menu *menu, Words note)
{
    text_print(menu->note, sizeof menu->note, "%s", note.text);
}

void row_show_key(Row *row, const char *key)
{
    row->control = CONTROL_KEY;
    row->value = words("%s", key);
}

void row_show_action(Row *row, Action action)
{
    row->control = CONTROL_ACTION;
    row->action = action;
}

static Choice pick(const Menu *menu, const Row *selected, const Input *input, Action action)
{
    if (row_has_arrows(selected) && (action == ACTION_WEST || action == ACTION_EAST)) {
        return (Choice){selected->choice.run, action == ACTION_EAST ? 1 : -1};
    }
    if (action == ACTION_CONFIRM) {
        return selected->choice;
    }
    FOR_EACH (const Row, row, &menu->rows) {
        if (row->digit > 0 && row->digit == binding_digit(input, action)) {
            return row->choice;
        }
    }
    return (Choice){0};
}

/* Up and down always move. So do left and right, where the rows lie side by side. */
static int step_of(const Menu *menu, Action action)
{
    const bool lies_across = menu->has_bar || menu->style == MENU_PAGE || menu->style == MENU_CARDS;
    const int across = lies_across ? (action == ACTION_EAST) - (action == ACTION_WEST) : 0;
    return across + (action == ACTION_SOUTH) - (action == ACTION_NORTH);
}

Choice menu_input(const Menu *menu, MenuPlace *place, const Input *input, Action action)
{
    const int count = menu->rows.count;
    place->row = int_clamp(place->row - input->notches, 0, count - 1);
    /* A key that was held before the menu opened must pick nothing in it. */
    if (!input_is_press(input) || (input->repeat && place->row == 0)) {
        return (Choice){0};
    }
    if (step_of(menu, action) != 0) {
        const int row = place->row + step_of(menu, action);
        place->row = input->repeat ? int_min(row, count - 1) : (row + count) % count;
    }
    return input->repeat ? (Choice){0} : pick(menu, &menu->rows.items[place->row], input, action);
}
