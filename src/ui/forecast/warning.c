#include "forecast/warning.h"

#include "forecast/title.h"
#include "view_words.h"

#include "underfoot/narration/narration.h"

Warning warning_for(const Prospect *prospect, const View *view)
{
    const Outlook *next = &prospect->forecast.next;
    const bool falls = prospect_befalls_hero(prospect, FACT_FELL);
    Warning warning = {.title = words(falls ? "You would fall" : "Really?")};
    if (next->state == STATE_GAME_OVER) {
        warning.title = words_in(INK_BAD, words(falls ? "You would fall, and die" : "You would die"));
    }
    warning.cause = words("%s:", prospect_title(prospect).text);
    FOR_EACH (const Fact, fact, &next->facts) {
        const bool is_told = fact->kind == FACT_HURT || fact->kind == FACT_GAVE_WAY;
        if (is_told && fact->subject.is_hero) {
            text_append(warning.cause.text, sizeof warning.cause.text, " %s", narrate(fact).text);
        }
    }
    if (next->state == STATE_DESCENDED && falls) {
        text_append(warning.cause.text, sizeof warning.cause.text, " You land on the next floor.");
    }
    if (next->state == STATE_DESCENDED && view->wrath_at_stake > 0) {
        const Words price = words_wrath_at_stake(view);
        warning.title = falls ? warning.title : words("Leave the great beast alive?");
        warning.cause = falls ? words("%s %s", warning.cause.text, price.text) : price;
    }
    return warning;
}
