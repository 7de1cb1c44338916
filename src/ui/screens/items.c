/* The pack, and the choice of a relic. */
#include "screens/screens.h"

#include "hud/actions.h"
#include "phrases.h"
#include "shell/state.h"
#include "widgets/choice_card.h"

#include "underfoot/content/describe.h"

static Words subtitle_of(const ItemDef *item)
{
    static const char *const ROLES[] = {[ROLE_TOOL] = "Tool",
                                        [ROLE_WEAPON] = "Weapon",
                                        [ROLE_ARMOR] = "Armour",
                                        [ROLE_RELIC] = "Relic",
                                        [ROLE_AMULET] = "The prize"};
    Words subtitle = words_in(INK_DIM, words("%s", ROLES[item->role]));
    for (int i = 0; i < item->themes.count; i++) {
        text_append(subtitle.text, sizeof subtitle.text, "%s%s", i == 0 ? "  ·  " : ", ",
                    item->themes.items[i]);
    }
    return subtitle;
}

/* The parts of the pack, from the top. */
typedef enum Shelf {
    SHELF_GEAR,
    SHELF_TOOLS,
    SHELF_RELICS,
    SHELF_COUNT,
} Shelf;

static Shelf shelf_of(const ItemDef *item)
{
    if (item->role == ROLE_TOOL) {
        return SHELF_TOOLS;
    }
    return item->role == ROLE_WEAPON || item->role == ROLE_ARMOR ? SHELF_GEAR : SHELF_RELICS;
}

/* The index in the pack of a row's item, or -1. Gear comes first, and its newest at the top, so that a full
 * pack hides no find. */
static int item_in_row(const View *view, int row)
{
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        for (int i = 0; i < view->pack.count; i++) {
            const int index = shelf == SHELF_GEAR ? view->pack.count - 1 - i : i;
            if (shelf_of(view->pack.items[index].def) == shelf && row-- == 0) {
                return index;
            }
        }
    }
    return -1;
}

/* The latest thing worn that shares a theme with it, or else a skill that does; or NULL. */
static const ItemDef *find_suited(const View *view, const ItemDef *item)
{
    for (int i = view->pack.count - 1; i >= 0; i--) {
        const PackView *held = &view->pack.items[i];
        if (held->is_worn && held->def != item && item_shared_theme(item, held->def) != NULL) {
            return held->def;
        }
    }
    for (int i = 0; i < view->hero.def->skills.count; i++) {
        if (item_shared_theme(item, view->hero.def->skills.items[i]) != NULL) {
            return view->hero.def->skills.items[i];
        }
    }
    return NULL;
}

/* What putting it on would take off, or NULL. */
static const ItemDef *find_replaced(const View *view, const ItemDef *item)
{
    FOR_EACH (const PackView, held, &view->pack) {
        if (held->is_worn && held->def != item && held->def->role == item->role &&
            shelf_of(item) == SHELF_GEAR) {
            return held->def;
        }
    }
    return NULL;
}

static ChoiceCard item_card(const View *view, const ItemDef *item)
{
    ChoiceCard card = {&item->label, words_name(&item->label), .subtitle = subtitle_of(item)};
    text_print(card.text, sizeof card.text, "%s", describe_item(item).text);
    if (item->label.description[0] != '\0') {
        text_append(card.text, sizeof card.text, "\n%s", item->label.description);
    }
    const ItemDef *replaced = find_replaced(view, item);
    const ItemDef *suited = item->role == ROLE_RELIC ? find_suited(view, item) : NULL;
    if (replaced != NULL) {
        card.foot = (CardFoot){&replaced->label,
                               words_in(INK_DIM, words("In place of your %s", replaced->label.name))};
    } else if (suited != NULL) {
        card.foot = (CardFoot){&suited->label,
                               words_in(INK_GOOD, suited->nerve > 0
                                                      ? words("Suits your skill: %s", suited->label.name)
                                                      : words("Suits your %s", suited->label.name))};
    }
    return card;
}

static void add_pack_row(Ui *ui, Menu *menu, int index)
{
    const PackView *item = &ui_view(ui)->pack.items[index];
    const bool is_at_work = pack_item_is_at_work(item);
    Row *row =
        menu_add(menu, words_pack_item(item).text, is_at_work ? (Choice){0} : (Choice){hud_use, index});
    row->digit = slots_digit(&ui->run.slots, item->def);
    row->icon = &item->def->label;
    if (is_at_work && item->def->per_floor > 0) {
        row->value = words("%d of %d left", item->uses, item->def->per_floor);
    } else if (is_at_work) {
        row->value = words(item->def->role == ROLE_RELIC ? "relic" : "in use");
    } else if (item->def->role != ROLE_TOOL) {
        row->value = words(item->def->role == ROLE_WEAPON ? "wield" : "wear");
    }
}

static void draw_selected_item(Ui *ui, const Frame *frame, Rect area)
{
    const View *view = ui_view(ui);
    const int index = item_in_row(view, int_min(screen_top(ui)->place.row, view->pack.count - 1));
    const ChoiceCard card = item_card(view, view->pack.items[index].def);
    choice_card_draw(&card, ui->tiles.set, frame, area, false);
}

static void fill_pack(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    if (view->pack.count == 0) {
        *menu = (Menu){words("Pack"), "You carry nothing. Walk over an item to take it.", .width = 420};
    } else {
        *menu = (Menu){words("Pack"),
                       .width = 700,
                       .draw_aside = draw_selected_item,
                       .aside_size = {280, 440},
                       .aside_follows_row = true,
                       .phone_heights = {250, 0}};
    }
    for (int row = 0; row < view->pack.count; row++) {
        add_pack_row(ui, menu, item_in_row(view, row));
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

static ChoiceCard relic_card(Ui *ui, int index)
{
    ChoiceCard card = item_card(ui_view(ui), ui_view(ui)->offer.items[index]);
    card.digit = index + 1;
    return card;
}

static const Phrase HOW_TO_PICK = {"◀ ▶ and {confirm}, a number, or a click", "◀ ▶ and {confirm}",
                                   "Tap one, and again to take it"};

static void fill_relics(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    *menu = (Menu){words("Choose a relic"),
                   "The great beast is dead. Take one of its relics, for the rest of the run.",
                   .body_height = 560, .style = MENU_CARDS, .card_of = relic_card};
    menu_set_note(menu, phrase_words(ui->setup.settings, HOW_TO_PICK));
    for (int i = 0; i < view->offer.count; i++) {
        menu_add_numbered(menu, words_name(&view->offer.items[i]->label).text, (Choice){take_relic, i});
    }
}

/* The choice cannot be put off, so going back leads to the pause menu. */
static bool take_relics_input(Ui *ui, const Input *input, Action action)
{
    (void)action;
    if (input_goes_back(input)) {
        screen_pause(ui, 0);
    }
    return input_goes_back(input);
}

const Screen RELICS_SCREEN = {"Relics", .fill_menu = fill_relics, .take_input = take_relics_input};
