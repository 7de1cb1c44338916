/* A prop's card: what to do to it, and then what comes of that, in a short sentence each. */
#include "describe_effect.h"

#include "underfoot/base/phrase.h"

#include <ctype.h>

/* What follows "Anything within 2 cells". The gaps are {amount}, {turns} and {thing}. */
static const char *const SUFFERINGS[STEP_KIND_COUNT] = {
    [STEP_DAMAGE] = "takes {amount} damage",
    [STEP_KNOCKBACK] = "is knocked back {amount}",
    [STEP_STUN] = "is stunned for {amount} turn{s}",
    [STEP_HOLD] = "is held fast for {amount} turn{s}",
    [STEP_TOPPLE] = "is knocked down for {amount} turn{s}",
    [STEP_STATUS] = "is {thing} for {turns}",
};

/* Sentences of their own, which also have {where}. */
static const char *const EVENTS[STEP_KIND_COUNT] = {
    [STEP_RAISE] = "It leaves {thing}{where} for {turns}.",
    [STEP_LURE] = "Giants{where} attack it for {amount} turn{s}.",
    [STEP_BREAKS] = "Walls and bridges break.",
    [STEP_QUAKE] = "The roof shakes.",
    [STEP_SUMMON] = "Out comes one {thing}.",
    [STEP_PLACE] = "One {thing} is left there.",
};

/* One trigger's or attack's steps. */
typedef struct Mishap {
    const Wielder *prop;
    const Effect *effect;
    const char *other;
    int reach; /* of an attack; -1 for a trigger */
} Mishap;

static bool is_on_itself(const Mishap *mishap, const EffectStep *step)
{
    return step->radius == 0 && (step->on == ON_SELF || (step->on == ON_TARGET && mishap->reach < 0));
}

/* " within 2 cells". */
static Description place_of(const Mishap *mishap, const EffectStep *step)
{
    const int radius = step->radius > 0 || step->on != ON_TARGET ? step->radius : mishap->reach;
    Prose place = {.separator = ""};
    if (step->on == ON_AHEAD) {
        prose_add(&place, step->length == 1, " just beyond it");
        prose_add(&place, step->length != 1, " in the %d cells beyond it", step->length);
        return place.description;
    }
    prose_add(&place, radius == 0 && mishap->reach == 0, " under it");
    prose_add(&place, radius > 0, " within %d cell%s", radius, plural(radius));
    prose_add(&place, radius > 0 && step->on == ON_OTHER, " of %s", mishap->other);
    return place.description;
}

static Description victim_of(const Mishap *mishap, const EffectStep *step)
{
    Prose victim = {0};
    if (step->on == ON_OTHER && step->radius == 0) {
        return capitalize(mishap->other);
    }
    if (is_on_itself(mishap, step)) {
        prose_add(&victim, true, "The %s", mishap->prop->creature->label.name);
        return victim.description;
    }
    if (step->on == ON_AHEAD && step->length == 1 && effect_has(mishap->effect, STEP_ROLL)) {
        return capitalize("whatever it runs into");
    }
    prose_add(&victim, true, "Anything%s", place_of(mishap, step).text);
    return victim.description;
}

static Description fill(const Mishap *mishap, const EffectStep *step, const char *phrase)
{
    const Wielder *prop = mishap->prop;
    const int amount = step->kind == STEP_DAMAGE
                           ? creature_damage_at(prop->creature, prop->size, step->amount)
                           : step->amount;
    const bool is_named = step != mishap->effect->items && steps_share_reach(step - 1, step) &&
                          SUFFERINGS[step[-1].kind] != NULL && !is_on_itself(mishap, step);
    const Description place = is_named ? capitalize(" there") : place_of(mishap, step);
    char turns[32];
    text_print(turns, sizeof turns, "%d turn%s", step->turns, plural(step->turns));
    const PhraseGap gaps[] = {
        {"amount", .number = amount},  {"s", .text = plural(amount)},
        {"turns", .text = turns},      {"thing", .text = step->thing != NULL ? step->thing->name : ""},
        {"where", .text = place.text}, {0}};
    Description words = {""};
    phrase_append(words.text, sizeof words.text, phrase, gaps);
    return words;
}

static bool share_victims(const EffectStep *a, const EffectStep *b)
{
    return SUFFERINGS[a->kind] != NULL && SUFFERINGS[b->kind] != NULL && steps_share_reach(a, b);
}

static void add_suffering(Prose *words, const Mishap *mishap, const EffectStep *step)
{
    const Effect *effect = mishap->effect;
    const bool is_first = step == effect->items || !share_victims(step - 1, step);
    const bool is_last = step + 1 == effect->items + effect->count || !share_victims(step, step + 1);
    prose_add(words, is_first, " %s", victim_of(mishap, step).text);
    const char *joint = is_first ? " " : is_last ? " and " : ", ";
    prose_add(words, true, "%s%s%s", joint, fill(mishap, step, SUFFERINGS[step->kind]).text,
              is_last ? "." : "");
}

/* Each sentence has a space before it. A roll is told with the prop's own verb, and not here. */
static Description results_of(const Mishap *mishap)
{
    Prose words = {.separator = ""};
    FOR_EACH (const EffectStep, step, mishap->effect) {
        if (SUFFERINGS[step->kind] != NULL) {
            add_suffering(&words, mishap, step);
        } else if (EVENTS[step->kind] != NULL) {
            prose_add(&words, true, " %s", fill(mishap, step, EVENTS[step->kind]).text);
        } else if (step->kind != STEP_ROLL && step->kind != STEP_SPENT) {
            prose_add(&words, true, " It %s.", describe_trigger_step(step, mishap->prop, mishap->other).text);
        }
    }
    return words.description;
}

/* NULL where the usual words will do. */
static const char *cue_of(const CreatureDef *prop, When when)
{
    const bool burns = creature_has(prop, TRAIT_FLAMMABLE);
    switch (when) {
    case WHEN_SHOVED:
        return "If shoved";
    case WHEN_HURT:
        return burns ? "If hit or beside fire" : "If hit";
    case WHEN_DISTURBED:
        return burns ? "If shoved, hit or beside fire" : "If shoved or hit";
    case WHEN_DIED:
        return "If broken";
    case WHEN_SHAKEN:
        return "After a crash or a blast nearby";
    default:
        return NULL;
    }
}

/* " It rolls (up to 6 cells)."; empty if it has only its results to show. */
static Description movement_of(const CreatureDef *prop, const Trigger *trigger)
{
    int cells = 0;
    FOR_EACH (const EffectStep, step, &trigger->effect) {
        cells += step->kind == STEP_ROLL ? step->amount : 0;
    }
    /* The shove itself moves a loose prop first. */
    cells += cells > 0 && trigger->when == WHEN_SHOVED && (prop->traits & TRAIT_FIXED) == 0;
    Prose words = {.separator = ""};
    if (trigger->verb == NULL) {
        prose_add(&words, cells > 0, " It moves up to %d cell%s.", cells, plural(cells));
    } else {
        prose_add(&words, cells > 0, " It %s (up to %d cell%s).", trigger->verb, cells, plural(cells));
        prose_add(&words, cells == 0, " It %s.", trigger->verb);
    }
    return words.description;
}

typedef struct PropCard {
    Wielder prop;
    Prose rules;
    Description last_results;
    const char *last_verb;
} PropCard;

/* Returns whether the line before told the same, and remembers them for the next. */
static bool repeats(PropCard *card, const Description *results)
{
    const bool is_same = results->text[0] != '\0' && text_same(card->last_results.text, results->text);
    card->last_results = *results;
    return is_same;
}

/* The first of the sentences completes the opening. */
static void add_line(PropCard *card, const char *opening, Description sentences)
{
    if (sentences.text[0] != '\0') {
        sentences.text[1] = (char)tolower((unsigned char)sentences.text[1]);
        prose_add(&card->rules, true, "%s,%s", opening, sentences.text);
    }
}

static void add_trigger(PropCard *card, const Trigger *trigger)
{
    const Description results =
        results_of(&(Mishap){&card->prop, &trigger->effect, occasion_other(trigger->when), -1});
    Prose sentences = {.separator = "", .description = movement_of(card->prop.creature, trigger)};
    prose_add(&sentences, true, "%s", repeats(card, &results) ? " The same follows." : results.text);
    prose_add(&sentences, sentences.description.text[0] == '\0' && effect_has(&trigger->effect, STEP_SPENT),
              " It is gone.");
    card->last_verb = trigger->verb;
    add_line(card, describe_occasion(trigger, &card->prop, cue_of(card->prop.creature, trigger->when)).text,
             sentences.description);
}

static void add_attack(PropCard *card, const AttackDef *attack)
{
    if (attack->kind != ATTACK_STOMP) {
        prose_add(&card->rules, true, "%s",
                  describe_attack(card->prop.creature, card->prop.size, attack).text);
        return;
    }
    const Description results =
        results_of(&(Mishap){&card->prop, &attack->effect, "the target", attack->range});
    const bool is_told =
        repeats(card, &results) && card->last_verb != NULL && text_same(card->last_verb, attack->verb);
    Prose opening = {0};
    prose_add(&opening, true, "When it %s", attack->verb);
    card->last_verb = attack->verb;
    if (!is_told) {
        add_line(card, opening.description.text, results);
    }
}

Description describe_prop(const CreatureDef *prop)
{
    PropCard card = {{.creature = prop, .size = prop->size}, .rules.separator = "\n"};
    bool works_once = prop->triggers.count > 0;
    bool answers_fire = false;
    FOR_EACH (const Trigger, trigger, &prop->triggers) {
        add_trigger(&card, trigger);
        works_once &= effect_has(&trigger->effect, STEP_SPENT);
        answers_fire |= trigger->when == WHEN_HURT || trigger->when == WHEN_DISTURBED;
    }
    FOR_EACH (const AttackDef, attack, &prop->attacks) {
        add_attack(&card, attack);
    }
    prose_add(&card.rules, creature_has(prop, TRAIT_FLAMMABLE) && !answers_fire, "Fire beside it hurts it.");
    prose_add(&card.rules, creature_has(prop, TRAIT_BAIT), "The hungry go for it.");
    prose_add(&card.rules, true, "%s%s",
              creature_has(prop, TRAIT_OVERHEAD) ? "It hangs overhead." : "Step into it to shove it.",
              works_once ? " It works once." : "");
    return card.rules.description;
}
