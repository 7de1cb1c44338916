#include "shell/heroes.h"

#include "shell/runs.h"
#include "widgets/choice_card.h"

enum {
    MOST_IN_STRIP = 4,
    STRIP_SLOT = 46,
    GAP = 6,
};

int heroes_count(const Content *content)
{
    int count = 1; /* any content has the first */
    while (content_hero(content, count) != NULL) {
        count++;
    }
    return count;
}

static void choose(Ui *ui, int index)
{
    ui->hero = index;
}

static void choose_or_start(Ui *ui, int index)
{
    (index == ui->hero ? runs_start_random : choose)(ui, index);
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
        card.features[i] = (CardFeature){&skill->label, words_in(INK_AIM, words("%d ◆", skill->nerve))};
    }
    return card;
}

void heroes_draw_cards(Ui *ui, const Frame *frame, Rect area)
{
    const ChoiceCards cards = {card_of, ui->tiles.set, heroes_count(ui->setup.content), ui->hero,
                               .pick = choose_or_start};
    choice_cards_draw(&cards, ui, frame, area);
}

void heroes_draw_strip(Ui *ui, const Frame *frame, Rect area)
{
    const int count = heroes_count(ui->setup.content);
    const int shown = int_min(count, MOST_IN_STRIP);
    const int first = int_clamp(ui->hero - shown / 2, 0, count - shown);
    Rect strip = cut_bottom(&area, px(frame, STRIP_SLOT));
    for (int i = first + shown - 1; i >= first; i--) {
        const Rect slot = cut_right(&strip, strip.height);
        const bool is_hovered = frame_hotspot(frame, (Hotspot){slot, .click = {choose, i}});
        frame_slot(frame, slot, i == ui->hero || is_hovered ? INK_GOLD : INK_LINE, i == ui->hero);
        frame_icon(frame, ui->tiles.set, rect_grow(slot, -px(frame, 4)),
                   &content_hero(ui->setup.content, i)->label);
        cut_right(&strip, px(frame, GAP));
    }
    frame_text_centered(frame, frame_outlined_pen(frame, TYPE_SMALL, INK_DIM),
                        cut_right(&strip, px(frame, 76)), "◀ Hero ▶");
}

bool heroes_take_input(Ui *ui, const Input *input, Action action)
{
    if (action != ACTION_WEST && action != ACTION_EAST) {
        return false;
    }
    const int count = heroes_count(ui->setup.content);
    if (!input->repeat) {
        choose(ui, (ui->hero + (action == ACTION_EAST ? 1 : count - 1)) % count);
    }
    return true;
}
