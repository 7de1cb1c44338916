/* The choice between two stairs. */
#include "screens/screens.h"

#include "phrases.h"
#include "play/journey.h"
#include "shell/state.h"
#include "view_words.h"
#include "widgets/choice_card.h"

#include "underfoot/content/describe.h"

static void take_way(Ui *ui, int index)
{
    screen_reset(ui, SCREEN_PLAY);
    ui->run.way_depth = ui_view(ui)->depth;
    ui->run.way = index;
    journey_to(&ui->run, ui_view(ui)->stairs.items[index].at);
}

static ChoiceCard way_card(Ui *ui, int index)
{
    const Destination *to = &ui_view(ui)->stairs.items[index].to;
    ChoiceCard card = {&ui->setup.content->stairs->label, words("%s", to->floor->label.name),
                       .digit = index + 1};
    text_print(card.text, sizeof card.text, "%s", to->floor->label.description);
    if (to->beast != NULL) {
        const bool is_last = to->floor->depth == ui->setup.content->depths;
        card.picture = &to->beast->label;
        card.subtitle = words_in(
            INK_DANGER, words("%s: %s", is_last ? "Final guardian" : "Great beast", to->beast->label.name));
        if (to->beast->variant != NULL) {
            text_print(card.text, sizeof card.text, "%s", to->beast->variant->label.description);
        }
    }
    if (to->prize != NULL) {
        card.features[0] = (CardFeature){&to->prize->label, words_reward(to->prize),
                                         words("%s", describe_item(to->prize).text)};
    }
    return card;
}

static const Phrase HOW_TO_PICK = {"◀ ▶ and {confirm}, a number, or a click. {back} stays here",
                                   "◀ ▶ and {confirm}. {back} stays here", "Tap one, and again to take it"};

static void fill_fork(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    *menu = (Menu){words("Choose a way down"), "There is no way back.", .body_height = 560,
                   .style = MENU_CARDS, .card_of = way_card};
    menu_set_note(menu, phrase_words(ui->setup.settings, HOW_TO_PICK));
    if (view->wrath_at_stake > 0) {
        text_print(menu->text, sizeof menu->text, "%s", words_wrath_at_stake(view).text);
    }
    for (int i = 0; i < view->stairs.count; i++) {
        menu_add_numbered(menu, view->stairs.items[i].to.floor->label.name, (Choice){take_way, i});
    }
}

const Screen FORK_SCREEN = {"Stairs", .fill_menu = fill_fork};
