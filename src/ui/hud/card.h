/* What the card says of whatever the player points at. */
#ifndef UNDERFOOT_UI_HUD_CARD_H
#define UNDERFOOT_UI_HUD_CARD_H

#include "forecast/prospect.h"

#include "underfoot/content/describe.h"

/* What a card is about. At most one of the first three is set. */
typedef struct Topic {
    const CreatureView *body;
    const ItemDef *item;
    const TerrainDef *terrain;
    const PartDef *part; /* of the body */
    const Stair *stair;  /* whose sign is read, if the topic is terrain */
    const MarkView *mark;
    const Prospect *waiting; /* says what a creature will do next; may be NULL */
    const Prospect *aimed;   /* of the item that is being aimed, if any */
} Topic;

Topic topic_at(const View *view, Point cell);

/* Whether where it fits is worth showing: it is not simply where a hero does. */
bool has_its_own_ground(const CreatureView *creature);

/* All that a card says. */
typedef struct Card {
    const Label *picture;
    Words title;
    Words subtitle;
    ARRAY(Words) facts;
    Description rules;
    const char *flavor;
    const ItemDef *prize; /* that a sign promises, or NULL */
    bool is_of_creature;
    bool is_abridged; /* the creature has rules that it leaves out */
} Card;

/* For a topic that is not empty. Free its facts afterwards. */
Card card_for(const View *view, Topic topic);

/* Leaves a creature's card that many facts, and no rules. */
void card_abridge(Card *card, int facts);

#endif
