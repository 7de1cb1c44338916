#include "describe_effect.h"

#include "underfoot/base/phrase.h"

#include <ctype.h>

#define STEP_WORDS(KIND, key, value, words) words,
#define WHEN_WORDS(KIND, key, other, words) {other, words},
#define CONDITION_WORDS(key, words) words,

void rule(Draft *draft, bool applies, const char *format, ...)
{
    if (!applies) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *words = text_vformat(format, arguments);
    va_end(arguments);
    char *text = draft->description.text;
    text_append(text, sizeof(Description), "%s%s", text[0] == '\0' ? "" : draft->separator, words);
    free(words);
}

Description capitalize(const char *text)
{
    Description capitalized;
    text_print(capitalized.text, sizeof capitalized.text, "%s", text);
    capitalized.text[0] = (char)toupper((unsigned char)text[0]);
    return capitalized;
}

/* What a hero of that size gains or loses. */
static Description describe_gains(Size size)
{
    const int stature = size_stature(size);
    Draft gains = {.separator = ", "};
    rule(&gains, size.tiny, "fits cracks");
    rule(&gains, shape_count(size.shape) >= WEIGHT_WADING, "wades, strides gaps");
    rule(&gains, stature != 1, "%+d damage", DAMAGE_PER_SIZE * (stature - 1));
    rule(&gains, stature >= SMASHING_STATURE, "smashes walls");
    Draft after_colon = {0};
    rule(&after_colon, gains.description.text[0] != '\0', ": %s", gains.description.text);
    return after_colon.description;
}

static Description describe_step(const EffectStep *step, const Wielder *wielder)
{
    static const char *const WORDS[] = {EFFECT_STEPS(STEP_WORDS)};
    const bool follows_size = step->kind == STEP_DAMAGE && wielder->creature != NULL;
    const int amount =
        follows_size ? creature_damage_at(wielder->creature, wielder->size, step->amount) : abs(step->amount);
    char size[16] = "tiny";
    if (!step->size.tiny) {
        text_print(size, sizeof size, "size %dx%d", step->size.shape.width, step->size.shape.height);
    }
    const Description gains = describe_gains(step->size);
    const PhraseGap gaps[] = {{"amount", .number = amount},
                              {"s", .text = plural(amount)},
                              {"turns", .number = step->turns},
                              {"thing", .text = step->thing != NULL ? step->thing->name : ""},
                              {"id", .text = step->name != NULL ? step->name : ""},
                              {"size", .text = size},
                              {"gains", .text = gains.text},
                              {"way", .text = step->amount > 0 ? "larger" : "smaller"},
                              {"swap", .number = SWAP_MOST_SIZES},
                              {0}};
    Description words = {""};
    phrase_append(words.text, sizeof words.text, WORDS[step->kind], gaps);
    return words;
}

static const char *bearer_of(const Wielder *wielder)
{
    return wielder->creature != NULL || wielder->is_anyone ? "it" : "you";
}

static bool is_prop(const Wielder *wielder)
{
    return wielder->creature != NULL && wielder->creature->is_prop;
}

static Description describe_steps(const Effect *effect, const Wielder *wielder, const char *other)
{
    Draft parts = {.separator = ", "};
    FOR_EACH (const EffectStep, step, effect) {
        if (step->kind == STEP_SPENT && is_prop(wielder)) {
            continue;
        }
        Draft part = {.separator = " ", .description = describe_step(step, wielder)};
        /* Steps in a row with one recipient name it once. */
        const bool is_last = step + 1 == effect->items + effect->count || step[1].on != step->on ||
                             step[1].radius != step->radius;
        const char *recipient = step->on == ON_OTHER ? other : bearer_of(wielder);
        rule(&part, is_last && step->radius == 0 && (step->on == ON_SELF || step->on == ON_OTHER), "(on %s)",
             recipient);
        rule(&part, is_last && step->on == ON_AHEAD, "(%d cell%s straight away from %s)", step->length,
             plural(step->length), is_prop(wielder) ? "the blow" : other);
        rule(&part, is_last && step->radius > 0, "(within %d of %s)", step->radius, recipient);
        rule(&parts, true, "%s", part.description.text);
    }
    return parts.description;
}

Description describe_effect(const Effect *effect, const Wielder *wielder)
{
    return describe_steps(effect, wielder, "the target");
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

void describe_triggers(Draft *rules, const Triggers *triggers, const Wielder *wielder)
{
    static const struct {
        const char *other;
        const char *words;
    } WHENS[] = {OCCASIONS(WHEN_WORDS)};
    const bool is_you = wielder->creature == NULL && !wielder->is_anyone;
    FOR_EACH (const Trigger, trigger, triggers) {
        const char *other = WHENS[trigger->when].other;
        const PhraseGap gaps[] = {{"bearer", .text = bearer_of(wielder)},
                                  {"bearers", .text = is_you ? "your" : "its"},
                                  {"other", .text = other},
                                  {0}};
        Description words = {""};
        phrase_append(words.text, sizeof words.text, WHENS[trigger->when].words, gaps);
        add_conditions(&words, ", if ", " and ", trigger->all_of, gaps);
        add_conditions(&words, ", unless ", " or ", trigger->none_of, gaps);
        if (is_prop(wielder) && trigger->verb != NULL) {
            text_append(words.text, sizeof words.text, ", it %s", trigger->verb);
        }
        const Description steps = describe_steps(&trigger->effect, wielder, other);
        const bool is_spent = is_prop(wielder) && effect_has(&trigger->effect, STEP_SPENT);
        rule(rules, true, "%s%s%s.%s", words.text, steps.text[0] != '\0' ? ": " : "", steps.text,
             is_spent ? " Then it is gone." : "");
    }
}
