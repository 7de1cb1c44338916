/* Pictured cards, side by side, of which the player takes one: a hero, a relic, a way on.
 *
 *     static ChoiceCard card_of(Ui *ui, int index) { ... }
 *     choice_cards_draw(&(ChoiceCards){card_of, .count = 3, .selected = 0, .pick = take}, ui, frame, area);
 *
 * A menu in the style MENU_CARDS does that for its rows, and gives them keys. */
#ifndef UNDERFOOT_UI_WIDGETS_CHOICE_CARD_H
#define UNDERFOOT_UI_WIDGETS_CHOICE_CARD_H

#include "menu.h"

enum {
    CARD_MAX_FEATURES = 2
};

/* A line at the foot of a card, with a small picture: a skill, a reward. */
typedef struct CardFeature {
    const Label *label; /* gives its picture and its name */
    Words tag;
    Words text;
} CardFeature;

/* One line at the very foot, after a small picture: what the thing has to do with another. */
typedef struct CardFoot {
    const Label *picture; /* NULL for none */
    Words words;
} CardFoot;

struct ChoiceCard {
    const Label *picture;
    Words title;
    Words subtitle;
    char text[1024];
    CardFeature features[CARD_MAX_FEATURES]; /* up to the first with no label */
    CardFoot foot;
    int digit; /* the key that takes it, or 0 */
    bool is_locked;
};

typedef struct ChoiceCards {
    ChoiceCard (*card_of)(Ui *ui, int index);
    Tileset *tiles;
    int count; /* where there are too many, those round the selected one are shown */
    int selected;
    Handler *pick;    /* each is run with a card's index */
    Handler *hover;   /* may be NULL */
    MenuPlace *place; /* for how far they are scrolled, on a phone */
} ChoiceCards;

void choice_cards_draw(const ChoiceCards *cards, Ui *ui, const Frame *frame, Rect area);

/* One by itself, to be read rather than picked. */
void choice_card_draw(const ChoiceCard *card, Tileset *tiles, const Frame *frame, Rect area, bool is_lit);

#endif
