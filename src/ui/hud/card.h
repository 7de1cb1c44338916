/* The card that tells of whatever the player points at. */
#ifndef UNDERFOOT_UI_HUD_CARD_H
#define UNDERFOOT_UI_HUD_CARD_H

#include "frame.h"

/* What a card is about. At most one of the first three is set. */
typedef struct Topic {
    const CreatureView *body;
    const ItemDef *item;
    const TerrainDef *terrain;
    const MarkView *mark;
} Topic;

Topic topic_at(const View *view, Point cell);

/* Whether where it fits is worth showing: it is not simply where a hero does. */
bool has_its_own_ground(const CreatureView *creature);

/* In a top corner of the map, away from the pixel `avoid`, or level with that if it is in the sidebar. Draws
 * nothing for an empty topic. */
void card_draw(const Ui *ui, const Frame *frame, Rect map, Point avoid, Topic topic);

#endif
