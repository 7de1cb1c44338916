/* "When this happens to the bearer, and if that holds, do these." A creature, an item or a status can carry
 * any number. */
#ifndef UNDERFOOT_CONTENT_TRIGGER_H
#define UNDERFOOT_CONTENT_TRIGGER_H

#include "underfoot/content/effect.h"

enum {
    TRIGGERS_MAX = 16
};

/* clang-format off */
/* Each `when`: its key, what a card calls the other party, and its words. The game says in
 * rules/triggers.c which fact sets it off. */
#define OCCASIONS(X)                                                                     \
    X(DODGED,  dodged,  "the attacker", "When a marked attack misses {bearer}")          \
    X(MISSED,  missed,  "the target",   "When {bearers} marked attack misses")           \
    X(STRUCK,  struck,  "the attacker", "When a plain blow hits {bearer}")               \
    X(HIT,     hit,     "the victim",   "When {bearers} plain blow lands")               \
    X(HURT,    hurt,    "the attacker", "When something hurts {bearer}")                 \
    X(HEALED,  healed,  "the healer",   "When something heals {bearer}")                 \
    X(KILLED,  killed,  "the victim",   "With each of {bearers} kills")                  \
    X(DIED,    died,    "the killer",   "On {bearers} death")                            \
    X(BROKE,   broke,   "what broke",   "With each thing that breaks by {bearers} hand") \
    X(MOVED,   moved,   "nobody",       "With each of {bearers} moves")                  \
    X(SHOVED,  shoved,  "the shover",   "When shoved")                                   \
    X(DISTURBED, disturbed, "the culprit", "When shoved or hit")                         \
    X(SHAKEN,  shaken,  "the cause",    "When something crashes or blasts nearby")       \
    X(CLIMBED, climbed, "the giant",    "With each of {bearers} climbs")                 \
    X(TURN,    turn,    "nobody",       "Each turn")

/* What `if` and `unless` can list. The game tests each in the function holds_<key>. */
#define CONDITIONS(X)                                                     \
    X(large,    "{other} is large")                                       \
    X(summoned, "{other} was summoned")                                   \
    X(open,     "{other} is open")                                        \
    X(marked,   "a marked attack did it")                                  \
    X(wounded,  "{bearers} health is half or less")                       \
    X(riding,   "you are riding")                                         \
    X(wet,      "there is water under {bearer}")

#define WHEN_KIND(KIND, ...) WHEN_##KIND,
typedef enum When {
    OCCASIONS(WHEN_KIND)
    WHEN_COUNT
} When;

#define CONDITION_KIND(key, words) CONDITION_##key,
typedef enum Condition {
    CONDITIONS(CONDITION_KIND)
    CONDITION_COUNT
} Condition;
/* clang-format on */

typedef struct Trigger {
    When when;
    unsigned all_of;  /* `if`, with a bit for each Condition */
    unsigned none_of; /* `unless` */
    Effect effect;
    const char *verb; /* for the log, if it deserves a line: "topples" */
} Trigger;

typedef struct Triggers {
    const Trigger *items;
    int count;
    unsigned whens; /* a bit for each When among them */
} Triggers;

#endif
