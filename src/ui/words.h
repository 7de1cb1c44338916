/* Short phrases about what is in the View. */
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

/* Until something lands: "2 turns", or "4 moves" for a hero who is hasted. */
Words words_delay(const View *view, int turns);

/* "summons a wolf", "heals an ally". */
Words words_spell(const SpellDef *spell);

/* The most that the hero's blow can do to it just now: "strike its head for 8". Dim if that is a scratch. */
Words words_best_blow(const CreatureView *creature);

/* "charges in 2 turns", "hunting you", "after the ogre". */
Words words_intent(const View *view, const CreatureView *creature);

/* The signs that stand for a part's traits on the map, on a great beast's bar and on cards. */
#define SIGN_HIGH "▲"
#define SIGN_HEAD "♛"
#define SIGN_HANDHOLD "Ω"

/* On a creature that is about to die. */
#define SIGN_DEATH "☠"

/* Of a trial. */
#define SIGN_SOLVED "✓"
#define SIGN_PAR "★"

/* "♛Ω": a head, and a handhold that is not broken. May be empty. */
Words words_rider_signs(const CreatureView *creature, const PartDef *part);

/* "▲♛": those that hold for the part just now. May be empty. */
Words words_part_signs(const CreatureView *creature, const PartDef *part);

/* "6"; "♥" for a part that has only the body's health; in brackets while it is hidden. */
Words words_part_health(const CreatureView *creature, const PartDef *part);

/* "Poisoned 3 turns"; empty for a status that is only the rules' own bookkeeping. */
Words words_status(const View *view, const StatusTimer *timer);

/* What the status does to that creature. */
Words words_status_rules(const View *view, const CreatureView *creature, const StatusDef *status);

/* "in the marked cells"; empty if the body stands in no marks but its own. */
Words words_peril(const View *view, const CreatureView *creature);

/* "The ogre's attack lands here after 2 more moves, for 4 damage." */
Words words_mark(const View *view, const MarkView *mark);

Words words_wrath_at_stake(const View *view);

/* When its rage next brings the roof down, and how much of it. Empty for one that has no rage. */
Words words_rage(const CreatureView *creature);

#endif
