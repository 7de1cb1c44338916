#include "shell/heroes.h"

#include "frame_widgets.h"
#include "shell/runs.h"
#include "shell/unlocks.h"
#include "widgets/choice_card.h"
#include "widgets/portrait.h"

enum {
    MOST_IN_STRIP = 4,
    STRIP_SLOT = 46,
    GAP = 6,
};

static void choose(Ui *ui, int index)
{
    ui->hero = index;
}

static void choose_or_start(Ui *ui, int index)
{
    (index == ui->hero ? runs_start_random : choose)(ui, index);
}

static void choose_or_explain(Ui *ui, int index)
{
    choose(ui, index);
    if (!unlocks_has_hero(ui, index)) {
        screen_open(ui, SCREEN_NEW_RUN);
    }
}

static void lock_card(Ui *ui, ChoiceCard *card, Deed deed)
{
    const int best = unlocks_standing(ui)->feats.counts[deed.feat];
    card->is_locked = true;
    card->subtitle =
        words_in(INK_AIM, best > 0 ? words("To unlock (best so far: %d)", best) : words("To unlock"));
    text_print(card->text, sizeof card->text, "%s", deed_words(deed).text);
}

static ChoiceCard card_of(Ui *ui, int index)
{
    const CreatureDef *hero = content_hero(ui->setup.content, index);
    ChoiceCard card = {&hero->label, words_name(&hero->label),
                       .subtitle =
                           words_in(INK_DIM, words("Health %d  ·  Damage %d", hero->health, hero->damage))};
    text_print(card.text, sizeof card.text, "%s", hero->label.description);
    for (int i = 0; i < int_min(hero->skills.count, CARD_MAX_FEATURES); i++) {
        const ItemDef *skill = hero->skills.items[i];
        card.features[i] = (CardFeature){&skill->label, words_in(INK_AIM, words("%d ◆", skill->nerve)),
                                         words("%s", skill->label.description)};
    }
    if (!unlocks_has_hero(ui, index)) {
        lock_card(ui, &card, hero->deed);
    }
    return card;
}

void heroes_draw_cards(Ui *ui, const Frame *frame, Rect area)
{
    const ChoiceCards cards = {card_of,  ui->tiles.set,           content_count_heroes(ui->setup.content),
                               ui->hero, .pick = choose_or_start, .place = &screen_top(ui)->place};
    choice_cards_draw(&cards, ui, frame, area);
}

void heroes_draw_strip(Ui *ui, const Frame *frame, Rect area)
{
    /* The first frame does not wait for the scores to be read. */
    if (ui->is_launching) {
        return;
    }
    const int count = content_count_heroes(ui->setup.content);
    const int shown = int_min(count, MOST_IN_STRIP);
    const int first = int_clamp(ui->hero - shown / 2, 0, count - shown);
    Rect strip = cut_bottom(&area, px_to_hit(frame, STRIP_SLOT));
    for (int i = first + shown - 1; i >= first; i--) {
        const Rect slot = cut_right(&strip, strip.height);
        const bool is_hovered = frame_hotspot(frame, (Hotspot){slot, .click = {choose_or_explain, i}});
        frame_slot(frame, slot, i == ui->hero || is_hovered ? INK_GOLD : INK_LINE, i == ui->hero);
        (unlocks_has_hero(ui, i) ? frame_icon : portrait_locked)(
            frame, ui->tiles.set, rect_grow(slot, -px(frame, 4)), &content_hero(ui->setup.content, i)->label);
        cut_right(&strip, px(frame, GAP));
    }
    frame_text_centered(frame, frame_outlined_pen(frame, TYPE_SMALL, INK_DIM),
                        cut_right(&strip, px(frame, 76)),
                        frame_device(frame) == DEVICE_TOUCH ? "Hero" : "◀ Hero ▶");
}

/* What to add to an index, going round; 0 for any other input. */
static int step_of(const Ui *ui, const Input *input, Action action)
{
    const int back = content_count_heroes(ui->setup.content) - 1;
    return input->repeat ? 0 : (action == ACTION_EAST) + (action == ACTION_WEST) * back;
}

bool heroes_take_card_input(Ui *ui, const Input *input, Action action)
{
    choose(ui, (ui->hero + step_of(ui, input, action)) % content_count_heroes(ui->setup.content));
    return action == ACTION_WEST || action == ACTION_EAST;
}

/* With no other hero open, the cards say how to open one. */
bool heroes_take_strip_input(Ui *ui, const Input *input, Action action)
{
    const int count = content_count_heroes(ui->setup.content);
    const int step = step_of(ui, input, action);
    const int next = (ui->hero + step) % count;
    int open = next;
    while (open != ui->hero && !unlocks_has_hero(ui, open)) {
        open = (open + step) % count;
    }
    choose_or_explain(ui, open != ui->hero ? open : next);
    return action == ACTION_WEST || action == ACTION_EAST;
}

void heroes_settle(Ui *ui)
{
    choose(ui, unlocks_has_hero(ui, ui->hero) ? ui->hero : 0);
}
