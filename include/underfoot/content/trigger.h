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
    X(PUSHED,  pushed,  "what was shoved", "With each of {bearers} shoves")              \
    X(GOADED,  goaded,  "the giant",    "With each of {bearers} goads")                  \
    X(THROWN,  thrown,  "the giant",    "When a giant throws {bearer} off")              \
    X(AIMED,   aimed,   "the attacker", "When an attack is marked on {bearer}")          \
    X(SKILL,   skill,   "nobody",       "With each use of {bearers} skills")             \
    X(RESIZED, resized, "nobody",       "When {bearers} size changes")                   \
    X(ARRIVED, arrived, "nobody",       "On each new floor")                             \
    X(FOE_HURT,    foe_hurt,    "the foe", "When a foe is hurt")                         \
    X(FOE_DIED,    foe_died,    "the foe", "When a foe dies")                            \
    X(FOE_MAIMED,  foe_maimed,  "the foe", "When a foe's part breaks")                   \
    X(FOE_TOPPLED, foe_toppled, "the foe", "When a foe topples")                         \
    X(FOE_CRASHED, foe_crashed, "the foe", "When a foe charges into a wall")             \
    X(FOE_RAGED,   foe_raged,   "the foe", "When a foe's rage brings the roof down")     \
    X(TURN,    turn,    "nobody",       "Each turn")

/* What `if` and `unless` can list. The game tests each in the function holds_<key>. */
#define CONDITIONS(X)                                                     \
    X(large,    "{other} is large")                                       \
    X(summoned, "{other} was summoned")                                   \
    X(open,     "{other} is open")                                        \
    X(marked,   "a marked attack did it")                                  \
    X(wounded,  "{bearers} health is half or less")                       \
    X(riding,   "you are riding")                                         \
    X(prop,     "{other} is a prop")                                      \
    X(close,    "{other} is beside {bearer}")                             \
    X(grown,    "{bearers} body has several cells")                       \
    X(bold,     "your nerve is full")                                     \
    X(still,    "you have not moved this turn")                           \
    X(afire,    "the ground burns under {bearer}")                        \
    X(by_prop,  "a prop did it")                                          \
    X(by_foe,   "another foe did it")                                     \
    X(by_ally,  "an ally did it")                                         \
    X(by_tool,  "a tool or a skill did it")                               \
    X(by_slam,  "a collision did it")                                     \
    X(lingering, "burning ground or a status did it")                     \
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

_Static_assert(WHEN_COUNT <= 32 && CONDITION_COUNT <= 32, "each needs a bit of an unsigned");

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
