/* All there is to know of a kind of creature: its anatomy, and its attacks and habits, on as many
 * leaves as they need. */
#ifndef UNDERFOOT_UI_WIDGETS_CREATURE_PAGE_H
#define UNDERFOOT_UI_WIDGETS_CREATURE_PAGE_H

#include "frame.h"

typedef struct CreaturePage {
    const Content *content;
    Tileset *tiles;
    const CreatureDef *creature;
    Size size;        /* for which the numbers are given */
    int leaf;         /* any number: the leaves go round */
    Handler *turn_to; /* is run with the leaf whose tab is clicked */
} CreaturePage;

/* In points. */
int creature_page_phone_height(const CreatureDef *creature, bool is_upright);

void creature_page_draw(const CreaturePage *page, const Frame *frame, Rect area);

#endif
