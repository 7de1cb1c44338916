#include "forecast/summary.h"

#include "forecast/title.h"
#include "view_words.h"

#include "underfoot/narration/narration.h"

#include <ctype.h>

enum {
    HEROS_SENTENCES = 8
};

/* "Then the ogre dies."; empty for an empty line. */
static Words led_by(const char *opening, Words line)
{
    line.text[0] = (char)tolower((unsigned char)line.text[0]);
    return line.text[0] != '\0' ? words_in(line.ink, words("%s %s", opening, line.text)) : line;
}

static Words refusal_of(const Forecast *forecast)
{
    Sentence reason = {0};
    FOR_EACH (const Fact, fact, &forecast->next.facts) {
        reason = narrate(fact);
    }
    return words_in(INK_DIM, words("%s", reason.text[0] != '\0' ? reason.text : "The way is blocked."));
}

static Words hero_line(const Prospect *prospect, bool is_hurt_later)
{
    const Forecast *forecast = &prospect->forecast;
    const Words line = sentences_on(&prospect->notes, true, false, HEROS_SENTENCES, &(Named){0});
    if (forecast->next.state == STATE_VICTORY) {
        return words_in(INK_GOOD, words("You win."));
    }
    if (line.text[0] == '\0' || line.ink != INK_BAD) {
        const char *safe = forecast->is_free ? "This move is free."
                           : is_hurt_later   ? "You take no damage yet."
                                             : "You take no damage.";
        return words_in(INK_GOOD, words("%s%s%s", line.text, line.text[0] != '\0' ? " " : "", safe));
    }
    return line;
}

Summary summarize(const Prospect *prospect, int sentences)
{
    Summary summary = {.title = prospect_title(prospect)};
    if (!prospect->forecast.takes_turn) {
        summary.hero = refusal_of(&prospect->forecast);
        return summary;
    }
    Named named = {0};
    summary.hero_later =
        led_by("If you then stay,", sentences_on(&prospect->notes, true, true, HEROS_SENTENCES, &named));
    summary.hero = hero_line(prospect, summary.hero_later.ink == INK_BAD);
    summary.others = sentences_on(&prospect->notes, false, false, sentences, &named);
    summary.later = led_by("Later,", sentences_on(&prospect->notes, false, true, sentences, &named));
    return summary;
}

Words summary_plan(const Prospect *prospect, const CreatureView *creature)
{
    int amount = 0;
    FOR_EACH (const Swing, swing, &prospect->swings) {
        amount += swing->attacker == creature->id ? swing->amount : 0;
    }
    for (int i = 0; i < prospect->forecast.answered; i++) {
        const Fact *fact = &prospect->forecast.landed.facts.items[i];
        if (fact->subject.id != creature->id) {
            continue;
        }
        if (fact->kind == FACT_STRUCK) {
            const char *article = are_namesakes(fact->subject, fact->other) ? "another" : "the";
            return fact->other.is_hero
                       ? words_in(INK_BAD, words("hits you for %d", amount))
                       : words("hits %s %s for %d", article, fact->other.def->label.name, amount);
        }
        if (fact->kind == FACT_MARKED) {
            return words_in(INK_DANGER, words("winds up, then %s", fact->attack->verb));
        }
        if (fact->kind == FACT_TURNED) {
            return words("turns about");
        }
        if (fact->kind == FACT_CAST) {
            return words_in(INK_DANGER, words_spell(&creature->def->spell));
        }
    }
    return (Words){0};
}

Words summary_result(const Prospect *prospect, const CreatureView *creature)
{
    if (!prospect->forecast.takes_turn) {
        return words_in(INK_BAD, refusal_of(&prospect->forecast));
    }
    const Tag *tag = prospect_tag(prospect, creature->id);
    bool is_moved = false;
    FOR_EACH (const Shift, shift, &prospect->shifts) {
        is_moved = is_moved || shift->to.id == creature->id;
    }
    const char *otherwise = is_moved ? "unhurt, and where the arrow ends" : "unhurt, and where it is";
    return words_in(INK_GOOD, words("After the %s: %s.", prospect->command.item->label.name,
                                    tag != NULL ? tag->all.text : otherwise));
}
