#include "support/test.h"

#include "underfoot/narration/narration.h"

/* A mod's words, with all that could be mistaken for a format. */
static const Label ODD = {.id = "odd", .name = "%n {amount} imp", .description = "%s"};

static Fact full_fact(FactKind kind, bool of_hero)
{
    static CreatureDef creature;
    static PartDef part;
    static AttackDef attack = {.verb = "gores"};
    creature.label = ODD;
    part.label = (Label){.id = "tusk", .name = "tusk"};
    return (Fact){.kind = kind,
                  .subject = {.def = &creature, .id = 1, .is_hero = of_hero},
                  .other = {.def = &creature, .id = 2},
                  .thing = &part.label,
                  .attack = &attack,
                  .part = &part,
                  .verb = "gores",
                  .amount = 3};
}

static void assert_is_a_sentence(const Sentence *sentence)
{
    const char *text = sentence->text;
    assert_non_null(strchr(".!?", text[strlen(text) - 1]));
    for (const char *brace = strchr(text, '{'); brace != NULL; brace = strchr(brace + 1, '{')) {
        assert_memory_equal(brace, "{amount} imp", strlen("{amount} imp"));
    }
}

TEST(every_fact_with_words_makes_a_whole_sentence)
{
    int told = 0;
    for (FactKind kind = FACT_DESCENDED; kind < FACT_KIND_COUNT; kind++) {
        for (int of_hero = 0; of_hero <= 1; of_hero++) {
            const Fact fact = full_fact(kind, of_hero);
            const Sentence sentence = narrate(&fact);
            if (sentence.text[0] != '\0') {
                assert_is_a_sentence(&sentence);
                told++;
            }
        }
    }
    assert_true(told > FACT_KIND_COUNT);
}

TEST(every_refusal_but_a_bump_gives_its_reason)
{
    for (Refusal refusal = REFUSAL_NO_EFFECT; refusal <= REFUSAL_GIVES_WAY; refusal++) {
        Fact fact = full_fact(FACT_REFUSED, false);
        fact.refusal = refusal;
        const Sentence sentence = narrate(&fact);
        assert_true(sentence.text[0] != '\0');
        assert_is_a_sentence(&sentence);
    }
}

TEST(a_name_stays_text)
{
    const Fact fact = full_fact(FACT_WOKE, false);
    assert_string_equal(narrate(&fact).text, "The %n {amount} imp wakes.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fact_with_words_makes_a_whole_sentence),
        cmocka_unit_test(every_refusal_but_a_bump_gives_its_reason),
        cmocka_unit_test(a_name_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
