#include "catalogue.h"

/* What is said when the subject is a creature, and when it is the hero, if that differs. */
typedef struct Entry {
    Line of_it;
    Line of_you;
} Entry;

/* clang-format off */
static const Entry FACTS[FACT_KIND_COUNT] = {
    [FACT_MARKED]    = {{"{subject} {verb} in {amount} turn{s}!", TONE_DANGER},
                        {"Your attack lands in {amount} turn{s}, unless you move.", TONE_GOOD}},
    [FACT_SPOILED]   = {{"{subject} loses its aim.", TONE_GOOD}, {"You lose your aim.", TONE_BAD}},
    [FACT_SPENT]     = {{"{subject} {verb}.", TONE_PLAIN}, {"Your attack is the end of you.", TONE_BAD}},
    [FACT_HEALED]    = {{"{subject} regains {amount} health.", TONE_GOOD},
                        {"You regain {amount} health.", TONE_GOOD}},
    [FACT_FORTIFIED] = {{"{subject} is {amount} hardier, for good.", TONE_GOOD},
                        {"You are {amount} hardier, for good.", TONE_GOOD}},
    [FACT_STATUS]    = {{"{subject} is {thing}.", TONE_PLAIN}, {"You are {thing}.", TONE_BAD}},
    [FACT_GREW]      = {{"{subject} grows to {width}x{height}.", TONE_PLAIN},
                        {"You grow to {width}x{height}.", TONE_PLAIN}},
    [FACT_SHRANK]    = {{"{subject} shrinks to {width}x{height}.", TONE_PLAIN},
                        {"You shrink to {width}x{height}.", TONE_PLAIN}},
    [FACT_FELL]      = {{"{subject} falls into the dark.", TONE_GOOD}, {"", TONE_PLAIN}},
    [FACT_GAVE_WAY]  = {.of_it = {"The {thing} gives way under {subject}.", TONE_PLAIN}},
    [FACT_SMASHED]   = {{"{subject} smashes through.", TONE_PLAIN}, {"You smash through.", TONE_PLAIN}},
    [FACT_SHOVED]    = {{"{subject} shoves {other} aside.", TONE_PLAIN}, {"You shove {other} aside.", TONE_PLAIN}},
    [FACT_SWAPPED]   = {{"{subject} trades places with {other}.", TONE_PLAIN},
                        {"You trade places with {other}.", TONE_PLAIN}},
    [FACT_MAIMED]    = {.of_it = {"{subject} has its {part} broken!", TONE_GOOD}},
    [FACT_TURNED]    = {.of_it = {"{subject} turns about.", TONE_PLAIN}},
    [FACT_TAMED]     = {.of_it = {"{subject} joins you.", TONE_GOOD}},
    [FACT_ANGERED]   = {.of_it = {"{subject} turns on {other}.", TONE_GOOD}},
    [FACT_CLIMBED]   = {.of_you = {"You climb {other}.", TONE_GOOD}},
    [FACT_THROWN]    = {.of_you = {"You are thrown clear of {other}.", TONE_PLAIN}},
    [FACT_GOADED]    = {.of_you = {"You goad {other}.", TONE_GOOD}},
    [FACT_PUSHED]    = {.of_you = {"You shove {other}.", TONE_PLAIN}},
    [FACT_HURLED]    = {{"{subject} hurls {other}.", TONE_PLAIN}, {"You hurl {other}.", TONE_PLAIN}},
    [FACT_TRIGGERED] = {{"{subject} {verb}.", TONE_PLAIN}, {"Your {thing} {verb}.", TONE_GOOD}},
    [FACT_SKILL]     = {.of_you = {"You use your {thing}.", TONE_PLAIN}},
    [FACT_RAGED]     = {.of_it = {"{subject} rages, and the roof gives way!", TONE_DANGER}},
    [FACT_CALMED]    = {.of_it = {"{subject} has spent its wrath, and is open to attack!", TONE_GOOD}},
    [FACT_WOKE]      = {.of_it = {"{subject} wakes.", TONE_DANGER}},
    [FACT_CAST]      = {{"{subject} calls out.", TONE_BAD}, {"You call out.", TONE_GOOD}},
    [FACT_SUMMONED]  = {.of_it = {"Now {subject} joins the fight.", TONE_BAD}},
    [FACT_CHANGED]   = {.of_it = {"{subject} becomes the {thing}!", TONE_DANGER}},
    [FACT_MERGED]    = {.of_it = {"{subject} merges with another into a {thing}.", TONE_BAD}},
    [FACT_SEVERED]   = {.of_it = {"{subject} is cut in two, and both halves live.", TONE_BAD}},
    [FACT_TOOK]      = {.of_you = {"You pick up the {thing}.", TONE_GOOD}},
    [FACT_WIELDED]   = {.of_you = {"You wield the {thing}.", TONE_PLAIN}},
    [FACT_WORE]      = {.of_you = {"You put on the {thing}.", TONE_PLAIN}},
    [FACT_USED]      = {.of_you = {"You use the {thing}.", TONE_PLAIN}},
    [FACT_FLED]      = {.of_it = {"{subject} flees.", TONE_GOOD}},
    [FACT_SURVEYED]  = {.of_you = {"The floor is yours: you know all that is left on it.", TONE_GOOD}},
    [FACT_SPARED]    = {.of_you = {"The beast above howls. Those below will be wrathful for {amount} turn{s}.", TONE_BAD}},
    [FACT_CHOSE]     = {.of_you = {"You take the {thing}.", TONE_GOOD}},
    [FACT_OFFERED]   = {.of_you = {"The great beast of this floor is dead. Choose one of its relics.", TONE_GOOD}},
};

/* Of a creature, and of the hero if that differs. */
static const char *const REFUSALS[][2] = {
    [REFUSAL_NO_EFFECT]         = {"That would do nothing."},
    [REFUSAL_UNHURT]            = {"{subject} is unhurt.", "You are unhurt."},
    [REFUSAL_FLOOR_KNOWN]       = {"You know this floor already."},
    [REFUSAL_ROOTED]            = {"{subject} is rooted to the spot."},
    [REFUSAL_TOO_HEAVY]         = {"{subject} is too large to budge.", "You are too large to budge."},
    [REFUSAL_NO_ROOM]           = {"There is no room for {subject} there."},
    [REFUSAL_NO_ROOM_TO_DRAW]   = {"There is no room to draw {subject} any nearer."},
    [REFUSAL_NO_ROOM_TO_SUMMON] = {"There is no room for the {thing} there."},
    [REFUSAL_NO_ROOM_TO_RESIZE] = {"There is no room for {subject} to be {width}x{height} here."},
    [REFUSAL_SIZES_APART]       = {"Bodies more than {amount} sizes apart cannot trade places."},
    [REFUSAL_FIXED_SIZE]        = {"{subject} cannot change size."},
    [REFUSAL_SAME_SIZE]         = {"{subject} is that size already.", "You are that size already."},
    [REFUSAL_CRACK]             = {"You are too large for the {thing}. Only the tiny fit through."},
    [REFUSAL_TOO_LARGE]         = {"At {width}x{height} you are too large to fit there."},
    [REFUSAL_CORNER]            = {"You cannot cut the corner."},
    [REFUSAL_HELD]              = {"You are stuck fast. Fight, use something, or wait."},
    [REFUSAL_SWIMMING]          = {"You are too small to wade, and cannot strike while you swim."},
    [REFUSAL_NO_STAIRS]         = {"There are no stairs here."},
    [REFUSAL_NOT_CARRIED]       = {"You are not carrying that."},
    [REFUSAL_NOT_OFFERED]       = {"That is not on offer."},
    [REFUSAL_WORN]              = {"The {thing} is already in use."},
    [REFUSAL_TOO_HURT]          = {"You are too badly hurt to change now."},
    [REFUSAL_NOBODY]            = {"There is nothing there."},
    [REFUSAL_NOT_CLIMBABLE]     = {"{subject} cannot be climbed."},
    [REFUSAL_TOO_LARGE_TO_CLIMB] = {"You are too large to climb."},
    [REFUSAL_NOT_OPEN]          = {"{subject} must be stunned, toppled or asleep before you can climb it."},
    [REFUSAL_ICY]               = {"{subject} is too icy there to give you a hold."},
    [REFUSAL_WRATHFUL]          = {"{subject} cannot be climbed until its wrath is spent."},
    [REFUSAL_NOT_RIDING]        = {"You are not riding anything."},
    [REFUSAL_RIDING]            = {"You cannot do that while you ride."},
    [REFUSAL_NOT_ON_HEAD]       = {"You can goad {subject} only from its head."},
    [REFUSAL_WISE]              = {"{subject} is wise to the goad, for now."},
    [REFUSAL_NO_ATTACK]         = {"{subject} has no attack to make."},
    [REFUSAL_NO_SKILL]          = {"That is not one of your skills."},
    [REFUSAL_NO_NERVE]          = {"You lack the nerve. Dodge a marked attack to regain it."},
    [REFUSAL_NOT_LARGE]         = {"You must be large for that."},
    [REFUSAL_NO_GIANT]          = {"Aim at something larger than you."},
    [REFUSAL_NO_TAKER]          = {"No foe could attack that place."},
    [REFUSAL_NO_MISSILE]        = {"A clod of earth would hit nothing there."},
    [REFUSAL_UNSEEN]            = {"You cannot see that place."},
    [REFUSAL_SELF]              = {"Aim at something other than yourself."},
    [REFUSAL_RANGE]             = {"That is out of range."},
    [REFUSAL_NO_CREATURE]       = {"Aim at a creature."},
    [REFUSAL_COVER]             = {"A carcass is in the way."},
    [REFUSAL_PROP_IN_THE_WAY]   = {"Something stands in the way."},
    [REFUSAL_PIT]               = {"You could let yourself drop here, but it is a long way down."},
    [REFUSAL_FALL]              = {"That is a long way down, to the next floor. The fall will hurt."},
    [REFUSAL_GIVES_WAY]         = {"The ground there will give way under your weight."},
};

/* Of a creature that lives, of one that dies, and of the hero. */
static const char *const WOUNDS[][3] = {
    [HARM_GEAR]     = {"{subject} takes {amount} from your {thing}.",
                       "{subject} takes {amount} from your {thing}, and dies.",
                       "You take {amount} from your {thing}."},
    [HARM_STATUS]   = {"{subject} takes {amount}.", "{subject} takes {amount}, and dies.", "You take {amount}."},
    [HARM_IMPACT]   = {"{subject} takes {amount} from the impact.",
                       "{subject} takes {amount} from the impact, and dies.",
                       "You take {amount} from the impact."},
    [HARM_CRUSH]    = {"{subject} takes {amount} from being crushed.",
                       "{subject} takes {amount} from being crushed, and dies.",
                       "You take {amount} from being crushed."},
    [HARM_BURN]     = {"{subject} takes {amount} from the {thing}.",
                       "{subject} takes {amount} from the {thing}, and dies.",
                       "You take {amount} from the {thing}."},
    [HARM_COLLAPSE] = {"{subject} takes {amount} damage.", "{subject} takes {amount} damage, and dies.",
                       "You take {amount} damage."},
    [HARM_FALL]     = {NULL, NULL, "You take {amount} from the fall."},
};
/* clang-format on */

static Line pick(const Fact *fact, Entry entry)
{
    return fact->subject.is_hero && entry.of_you.words != NULL ? entry.of_you : entry.of_it;
}

static const char *wound_words(const Fact *fact)
{
    const bool by_you = fact->other.is_hero;
    if (fact->amount == 0 && fact->subject.is_unseen) {
        return "You hit something.";
    }
    if (fact->amount == 0) {
        return fact->subject.is_wrathful ? "Nothing hurts {subject} until its wrath is spent."
                                         : "The blow glances off {subject}. Find its weak spot.";
    }
    const bool is_lifeless = fact->subject.is_carcass || party_is_prop(fact->subject);
    if (fact->harm != HARM_HIT && fact->harm != HARM_BLOW) {
        return WOUNDS[fact->harm][fact->subject.is_hero ? 2 : fact->is_final && !is_lifeless];
    }
    if (fact->other.id == fact->subject.id && fact->is_final && !by_you && !is_lifeless) {
        return "{subject} hurts itself for {amount}, and dies.";
    }
    if (fact->other.id == fact->subject.id) {
        return by_you ? "You hurt yourself for {amount}." : "{subject} hurts itself for {amount}.";
    }
    if (!fact->is_final && fact->part != NULL) {
        return by_you ? "You hit {subject}'s {part} for {amount}."
                      : "{other} hits {subject}'s {part} for {amount}.";
    }
    if (!fact->is_final) {
        return by_you ? "You hit {subject} for {amount}." : "{other} hits {subject} for {amount}.";
    }
    if (is_lifeless) {
        return by_you ? "You clear {subject}." : "{other} clears {subject}.";
    }
    return by_you ? "You kill {subject}." : "{other} kills {subject}.";
}

bool fact_is_idle_wound(const Fact *fact)
{
    const bool is_heros_blow = fact->other.is_hero && (fact->harm == HARM_HIT || fact->harm == HARM_BLOW);
    return fact->kind == FACT_HURT && fact->amount == 0 && !is_heros_blow;
}

static Line wound_line(const Fact *fact)
{
    const Tone of_others = fact->other.is_hero && fact->is_final ? TONE_GOOD : TONE_PLAIN;
    return (Line){wound_words(fact), fact->subject.is_hero ? TONE_BAD : of_others};
}

static Line miss_line(const Fact *fact)
{
    if (fact->is_final || (fact->kind == FACT_CRASHED && fact->amount == 0)) {
        return (Line){0};
    }
    if (fact->subject.is_hero) {
        return (Line){fact->kind == FACT_CRASHED ? "You crash." : "You miss.", TONE_BAD};
    }
    if (fact->amount == 0) {
        return (Line){fact->other.is_hero ? "{subject} misses you." : "{subject} misses.", TONE_PLAIN};
    }
    if (fact->subject.is_wrathful) {
        return (Line){fact->kind == FACT_CRASHED ? "{subject} crashes, and reels."
                                                 : "{subject} misses, and reels.",
                      TONE_PLAIN};
    }
    return (Line){fact->kind == FACT_CRASHED ? "{subject} crashes, and is open to attack."
                                             : "{subject} misses, and is open to attack.",
                  TONE_GOOD};
}

static Line size_line(const Fact *fact)
{
    static const Entry GREW_BACK = {{"{subject} grows back.", TONE_PLAIN}, {"You grow back.", TONE_PLAIN}};
    static const Entry SHRANK_BACK = {{"{subject} shrinks back.", TONE_PLAIN},
                                      {"You shrink back.", TONE_PLAIN}};
    static const Entry TINY = {{"{subject} shrinks, small enough for a crack.", TONE_PLAIN},
                               {"You shrink, small enough for a crack.", TONE_PLAIN}};
    if (fact->is_final) {
        return pick(fact, fact->kind == FACT_GREW ? GREW_BACK : SHRANK_BACK);
    }
    return pick(fact, fact->to.x == 0 ? TINY : FACTS[fact->kind]);
}

Line catalogue_find(const Fact *fact)
{
    const char *const *refusal = REFUSALS[fact->refusal];
    switch (fact->kind) {
    case FACT_REFUSED:
        return (Line){refusal[fact->subject.is_hero && refusal[1] != NULL], TONE_PLAIN};
    case FACT_ARRIVED:
        return (Line){fact->thing != NULL ? "{thing}. {about}" : NULL, TONE_GOOD};
    case FACT_HURT:
        return fact_is_idle_wound(fact) ? (Line){0} : wound_line(fact);
    case FACT_MISSED:
    case FACT_CRASHED:
        return miss_line(fact);
    case FACT_GREW:
    case FACT_SHRANK:
        return size_line(fact);
    case FACT_STATUS:
        return fact->thing == &HASTED.label ? (Line){"The world slows down.", TONE_GOOD}
                                            : pick(fact, FACTS[fact->kind]);
    case FACT_SUMMONED:
        return fact->subject.def != NULL && fact->subject.def->side == SIDE_HERO
                   ? (Line){"Now {subject} joins your side.", TONE_GOOD}
                   : pick(fact, FACTS[fact->kind]);
    case FACT_TOOK:
        return fact->is_final ? (Line){"You pick up the {thing}, and ready it.", TONE_GOOD}
                              : pick(fact, FACTS[fact->kind]);
    default:
        return pick(fact, FACTS[fact->kind]);
    }
}
