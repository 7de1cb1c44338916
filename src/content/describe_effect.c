#include "describe_effect.h"

#include "underfoot/base/phrase.h"

#define WHEN_WORDS(KIND, key, other, words) {other, words},
#define CONDITION_WORDS(key, words) words,

static const struct {
    const char *other;
    const char *words;
} WHENS[] = {OCCASIONS(WHEN_WORDS)};

/* What a hero of that size gains or loses. */
static Description describe_gains(Size size)
{
    const int stature = size_stature(size);
    Prose gains = {.separator = ", "};
    prose_add(&gains, size.tiny, "fits cracks");
    prose_add(&gains, shape_count(size.shape) >= WEIGHT_WADING, "wades, strides gaps");
    prose_add(&gains, stature != 1, "%+d damage", DAMAGE_PER_SIZE * (stature - 1));
    prose_add(&gains, stature >= SMASHING_STATURE, "smashes walls");
    Prose after_colon = {0};
    prose_add(&after_colon, gains.description.text[0] != '\0', ": %s", gains.description.text);
    return after_colon.description;
}

static const char *verb_begun_by(const EffectStep *step, const Wielder *wielder)
{
    const int attack = step->kind == STEP_BEGIN && wielder->creature != NULL
                           ? creature_find_attack(wielder->creature, step->name)
                           : -1;
    return attack >= 0 ? wielder->creature->attacks.items[attack].verb : "attacks";
}

/* "the attacker" between " " and "", or nothing if there is no such word. */
static Description wrap(const char *before, const char *word, const char *after)
{
    Prose words = {0};
    prose_add(&words, word != NULL, "%s%s%s", before, word != NULL ? word : "", after);
    return words.description;
}

/* `whom` is NULL where it is done to all in some cells, or to the target. */
static Description describe_step(const EffectStep *step, const Wielder *wielder, const char *whom,
                                 bool is_sentence)
{
    const bool follows_size = step->kind == STEP_DAMAGE && wielder->creature != NULL;
    const int amount =
        follows_size ? creature_damage_at(wielder->creature, wielder->size, step->amount) : abs(step->amount);
    char size[16] = "tiny";
    if (!step->size.tiny) {
        text_print(size, sizeof size, "size %dx%d", step->size.shape.width, step->size.shape.height);
    }
    const Description gains = describe_gains(step->size);
    const Description named = wrap(" ", whom, "");
    const Description to = wrap(" to ", whom, "");
    const Description makes = wrap("makes ", whom == NULL && is_sentence ? "all" : whom, " ");
    const PhraseGap gaps[] = {{"whom", .text = named.text},
                              {"to", .text = to.text},
                              {"makes", .text = makes.text},
                              {"deals", .text = is_sentence ? "deals " : ""},
                              {"amount", .number = amount},
                              {"s", .text = plural(amount)},
                              {"turns", .number = step->turns},
                              {"thing", .text = step->thing != NULL ? step->thing->name : ""},
                              {"verb", .text = verb_begun_by(step, wielder)},
                              {"size", .text = size},
                              {"gains", .text = gains.text},
                              {"way", .text = step->amount > 0 ? "larger" : "smaller"},
                              {"swap", .number = SWAP_MOST_SIZES},
                              {0}};
    Description words = {""};
    phrase_append(words.text, sizeof words.text, step_info(step->kind)->words, gaps);
    return words;
}

static const char *bearer_of(const Wielder *wielder)
{
    return wielder->creature != NULL || wielder->is_anyone ? "it" : "you";
}

/* Who tells of the steps, and how. */
typedef struct Voice {
    const Wielder *wielder;
    const char *other;
    bool is_sentence; /* about a bearer, who is the target; or else a bare list */
} Voice;

static const char *recipient_of(const EffectStep *step, const Voice *voice)
{
    if (step->radius > 0 || step->on == ON_AHEAD || (step->on == ON_TARGET && !voice->is_sentence)) {
        return NULL;
    }
    if (step->on == ON_MOUNT) {
        return "your mount";
    }
    return step->on == ON_OTHER ? voice->other : bearer_of(voice->wielder)[0] == 'y' ? "you" : "itself";
}

static void add_reach(Prose *clause, const EffectStep *step, const Voice *voice)
{
    const int radius = step->radius;
    if (step->on == ON_AHEAD) {
        prose_add(clause, step->length == 1, " in the cell beyond");
        prose_add(clause, step->length != 1, " along the %d cells beyond", step->length);
    } else if (radius > 0) {
        prose_add(clause, true, " within %d cell%s%s", radius, plural(radius),
                  wrap(" of ", step->on == ON_OTHER ? voice->other : NULL, "").text);
    }
}

static bool share_a_clause(const EffectStep *a, const EffectStep *b)
{
    return steps_share_reach(a, b) && b->kind != STEP_QUAKE;
}

/* Steps in a row with one reach are a clause, which names it once. */
static Description describe_steps(const Effect *effect, const Voice *voice)
{
    const EffectStep *end = effect->count > 0 ? effect->items + effect->count : effect->items;
    Prose words = {.separator = ""};
    for (const EffectStep *step = effect->items; step != end; step++) {
        const bool goes_on = step != effect->items && share_a_clause(step - 1, step);
        const bool ends_clause = step + 1 == end || !share_a_clause(step, step + 1);
        const char *joint = !voice->is_sentence ? ", "
                            : goes_on           ? (ends_clause ? " and " : ", ")
                            : step + 1 == end   ? ", and "
                                                : ", then ";
        prose_add(&words, true, "%s%s", words.description.text[0] != '\0' ? joint : "",
                  describe_step(step, voice->wielder, recipient_of(step, voice), voice->is_sentence).text);
        if (ends_clause) {
            add_reach(&words, step, voice);
        }
    }
    return words.description;
}

Description describe_effect(const Effect *effect, const Wielder *wielder)
{
    return describe_steps(effect, &(Voice){wielder, "the target", false});
}

Description describe_trigger_step(const EffectStep *step, const Wielder *wielder, const char *other)
{
    EffectStep only = *step;
    return describe_steps(&(Effect){&only, 1}, &(Voice){wielder, other, true});
}

static void add_conditions(Description *words, const char *opening, const char *joint, unsigned conditions,
                           const PhraseGap *gaps)
{
    static const char *const WORDS[] = {CONDITIONS(CONDITION_WORDS)};
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        if ((conditions >> condition & 1U) != 0) {
            text_append(words->text, sizeof words->text, "%s", opening);
            phrase_append(words->text, sizeof words->text, WORDS[condition], gaps);
            opening = joint;
        }
    }
}

const char *occasion_other(When when)
{
    return WHENS[when].other;
}

Description describe_occasion(const Trigger *trigger, const Wielder *wielder, const char *cue)
{
    const bool is_you = wielder->creature == NULL && !wielder->is_anyone;
    const PhraseGap gaps[] = {{"bearer", .text = bearer_of(wielder)},
                              {"bearers", .text = is_you ? "your" : "its"},
                              {"other", .text = occasion_other(trigger->when)},
                              {0}};
    Description words = {""};
    phrase_append(words.text, sizeof words.text, cue != NULL ? cue : WHENS[trigger->when].words, gaps);
    add_conditions(&words, cue != NULL ? ", and " : ", if ", " and ", trigger->all_of, gaps);
    add_conditions(&words, ", unless ", " or ", trigger->none_of, gaps);
    return words;
}

void describe_triggers(Prose *rules, const Triggers *triggers, const Wielder *wielder)
{
    FOR_EACH (const Trigger, trigger, triggers) {
        const Description steps =
            describe_steps(&trigger->effect, &(Voice){wielder, occasion_other(trigger->when), true});
        Prose sentence = {.separator = "", .description = describe_occasion(trigger, wielder, NULL)};
        prose_add(&sentence, steps.text[0] != '\0', ", %s %s", wielder->creature != NULL ? "it" : "this",
                  steps.text);
        prose_add(rules, true, "%s.", sentence.description.text);
    }
}
