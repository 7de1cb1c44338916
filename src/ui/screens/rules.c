/* All the rules of a creature in sight, whose id is the screen's value. */
#include "screens/screens.h"

#include "shell/state.h"
#include "widgets/creature_page.h"

static const CreatureView *creature_of(const Ui *ui)
{
    return view_body_with_id(ui_view(ui), screen_top(ui)->value);
}

static void prepare(Ui *ui)
{
    screen_top(ui)->value = ui->abridged;
}

static void draw_rules(Ui *ui, const Frame *frame, Rect area)
{
    const CreatureView *creature = creature_of(ui);
    const CreaturePage page = {ui_content(ui),      ui->tiles.set,        creature->def,
                               creature->body.size, screen_top(ui)->page, screen_turn_to};
    creature_page_draw(&page, frame, area);
}

static void fill(Ui *ui, Menu *menu)
{
    const CreatureView *creature = creature_of(ui);
    *menu = (Menu){words_creature(creature),
                   .draw_body = draw_rules,
                   .body_height = 540,
                   .width = 1040,
                   .has_bar = true,
                   .phone_heights = {creature_page_phone_height(creature->def, true),
                                     creature_page_phone_height(creature->def, false)}};
    text_print(menu->text, sizeof menu->text, "%s", creature->def->label.description);
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return screen_take_page_turn(ui, input, action) || screen_toggle(ui, input, action == ACTION_HELP);
}

const Screen RULES_SCREEN = {"Rules", .prepare = prepare, .fill_menu = fill, .take_input = take_input,
                             .has_pages = true};
