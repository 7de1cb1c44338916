/* A short text with its ink, and the names, counts and signs that all screens share. */
#ifndef UNDERFOOT_UI_WORDS_H
#define UNDERFOOT_UI_WORDS_H

#include "frame.h"

#include "underfoot/store/terms.h"

typedef struct Words {
    char text[256];
    Ink ink;
} Words;

/* As printf, in plain ink. */
Words words(const char *format, ...) PRINTF_LIKE(1);

Words words_in(Ink ink, Words phrase);

/* One sentence on how to win. */
Words words_goal(const Content *content);

/* The kind of reward that an item is, for a sign: "Weapon", "Healing". */
Words words_reward(const ItemDef *prize);

/* "Giant crab". */
Words words_name(const Label *label);

/* "1 turn", "2 turns". */
Words words_count(int count, const char *noun);

/* To follow other words: "  ·  rung 3  ·  gentle". Empty for an ordinary run on no rung. */
Words words_terms(Terms terms);

/* "2×2" or "tiny"; empty for one plain cell. */
Words words_size(Size size);

/* "Ogre  2×2". */
Words words_creature(const CreatureView *creature);

/* "Bomb ×2", "Bow, 3 uses". */
Words words_pack_item(const PackView *item);

/* The signs that stand for a part's traits on the map, on a great beast's bar and on cards. */
#define SIGN_HIGH "▲"
#define SIGN_HEAD "♛"
#define SIGN_HANDHOLD "Ω"

/* On a creature that is about to die. */
#define SIGN_DEATH "☠"

/* Of a trial. */
#define SIGN_SOLVED "✓"
#define SIGN_PAR "★"

#endif
