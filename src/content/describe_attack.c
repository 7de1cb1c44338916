/* A marked attack in words. */
#include "describe_effect.h"

#include "underfoot/base/phrase.h"

static const char *shape_words(const AttackDef *attack)
{
    /* In the order of AttackKind. */
    static const char *const SHAPES[] = {"all round, reach {range}",
                                         "one side, reach {range}",
                                         "a lane of {range}",
                                         "where you stand, range {range}",
                                         "a cone of {range}",
                                         "a line of {range}",
                                         "where you ride; a miss hurts it",
                                         "all of it but the handholds",
                                         "all of it, and one side",
                                         "its half by a wall"};
    return attack->kind == ATTACK_THROW && attack->radius > 0 ? "where you stand and round it, range {range}"
                                                              : SHAPES[attack->kind];
}

/* "a lane of 9, ahead". */
static Description attack_shape(const AttackDef *attack)
{
    /* In the order of Arc. */
    static const char *const ARCS[] = {"", ", ahead", ", behind"};
    Description shape = {""};
    phrase_append(shape.text, sizeof shape.text, shape_words(attack),
                  (PhraseGap[]){{"range", .number = attack->range}, {0}});
    text_append(shape.text, sizeof shape.text, "%s", ARCS[attack->arc]);
    return shape;
}

static Description describe_attack_as(const char *lead, const CreatureDef *creature, Size size,
                                      const AttackDef *attack)
{
    Prose words = {.separator = " "};
    prose_add(&words, attack->without != NULL,
              "With no %s:", attack->without != NULL ? attack->without->label.name : "");
    prose_add(&words, true, "%s: %s.", capitalize(lead).text,
              describe_effect(&attack->effect, &(Wielder){.creature = creature, .size = size}).text);
    prose_add(&words, attack->then != NULL, "It then %s, if it can.",
              attack->then != NULL ? attack->then->verb : "");
    prose_add(&words, attack->opening > 0 && !attack->fatal, "A miss stuns it for %d.", attack->opening);
    prose_add(&words, attack->fatal && !creature->is_prop, "It dies of it.");
    prose_add(&words, attack->cooldown > 0, "Then not for %d turn%s.", attack->cooldown,
              plural(attack->cooldown));
    return words.description;
}

Description describe_attack(const CreatureDef *creature, Size size, const AttackDef *attack)
{
    Description lead;
    text_print(lead.text, sizeof lead.text, "%s (%s)", attack->verb, attack_shape(attack).text);
    return describe_attack_as(lead.text, creature, size, attack);
}

Description describe_unnamed_attack(const CreatureDef *creature, Size size, const AttackDef *attack)
{
    return describe_attack_as(attack_shape(attack).text, creature, size, attack);
}
