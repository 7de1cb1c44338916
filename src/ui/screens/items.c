/* The pack, and the choice of a relic. */
#include "screens/screens.h"

#include "hud/actions.h"
#include "shell/state.h"

#include "underfoot/content/describe.h"

static void note_item(Menu *menu, const ItemDef *item)
{
    text_print(menu->note, sizeof menu->note, "%s\n%s", describe_item(item).text, item->label.description);
}

static void add_pack_row(Ui *ui, Menu *menu, int index, bool is_numbered)
{
    const PackView *item = &ui_view(ui)->pack.items[index];
    const Words label = words_pack_item(item);
    Row *row = menu_add(menu, label.text, is_numbered ? (Choice){hud_use, index} : (Choice){0});
    row->digit = slots_digit(&ui->run.slots, item->def);
    row->icon = &item->def->label;
    if (!is_numbered) {
        row->value = words(item->def->role == ROLE_RELIC ? "relic" : "in use");
    } else if (item->def->role != ROLE_TOOL) {
        row->value = words(item->def->role == ROLE_WEAPON ? "wield" : "wear");
    }
    if (menu->rows.count - 1 == screen_top(ui)->place.row) {
        note_item(menu, item->def);
    }
}

static void fill_pack(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    menu->title = words("Pack");
    menu->width = 480;
    menu->note_height = view->pack.count > 0 ? 76 : 0;
    if (view->pack.count == 0) {
        text_print(menu->text, sizeof menu->text, "You carry nothing. Walk over an item to take it.");
    }
    for (int i = 0; i < view->pack.count; i++) {
        if (!pack_item_is_at_work(&view->pack.items[i])) {
            add_pack_row(ui, menu, i, true);
        }
    }
    for (int i = 0; i < view->pack.count; i++) {
        if (pack_item_is_at_work(&view->pack.items[i])) {
            add_pack_row(ui, menu, i, false);
        }
    }
    menu_add_back(menu);
}

static bool take_pack_input(Ui *ui, const Input *input, Action action)
{
    return screen_toggle(ui, input, action == ACTION_PACK);
}

const Screen PACK_SCREEN = {"Pack", .fill_menu = fill_pack, .take_input = take_pack_input};

static void take_relic(Ui *ui, int index)
{
    run_play(&ui->run, (Command){.kind = COMMAND_CHOOSE, .item = ui_view(ui)->offer.items[index]});
}

static void fill_relics(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    menu->title = words("Choose a relic");
    menu->width = 720;
    text_print(menu->text, sizeof menu->text,
               "The great beast is dead. Take one of its relics, for the rest of the run.");
    for (int i = 0; i < view->offer.count; i++) {
        const Label *label = &view->offer.items[i]->label;
        Words line = words("%s: %s", words_name(label).text, describe_item(view->offer.items[i]).text);
        text_make_printable(line.text);
        menu_add_numbered(menu, line.text, (Choice){take_relic, i})->icon = label;
    }
}

/* The choice cannot be put off, so going back leads to the pause menu. */
static bool take_relics_input(Ui *ui, const Input *input, Action action)
{
    (void)action;
    if (input_goes_back(input)) {
        screen_open(ui, SCREEN_PAUSE);
    }
    return input_goes_back(input);
}

const Screen RELICS_SCREEN = {"Relics", .fill_menu = fill_relics, .take_input = take_relics_input};
