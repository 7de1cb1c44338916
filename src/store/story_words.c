/* A hunt in sentences, for the ending and for the text record. */
#include "underfoot/store/story.h"

#include "underfoot/base/phrase.h"

static void add_breaks(HuntWords *words, const Hunt *hunt)
{
    for (int i = 0; i < hunt->broken_count; i++) {
        const bool is_last = i == hunt->broken_count - 1;
        const char *joint = is_last ? " and " : ", ";
        text_append(words->text, sizeof words->text, "%s%s%s", i == 0 ? "Broke its " : joint,
                    hunt->broken[i].text, is_last ? ". " : "");
    }
}

static void add_rides(HuntWords *words, const Hunt *hunt)
{
    static const char *const RIDES[] = {"", "Rode it{goaded}. ", "Rode it twice{goaded}. ",
                                        "Rode it {rides} times{goaded}. "};
    phrase_append(words->text, sizeof words->text, RIDES[int_min(hunt->rides, COUNT_OF(RIDES) - 1)],
                  (PhraseGap[]){{"rides", .number = hunt->rides},
                                {"goaded", .text = hunt->goads > 0 ? ", and goaded it" : ""},
                                {0}});
}

HuntWords hunt_words(const Hunt *hunt)
{
    static const char *const UNNAMED_THEN_NAMED[FINISH_COUNT][2] = {
        [FINISH_NONE] = {"It lives."},
        [FINISH_BLOW] = {"Felled by your own blow.", "Felled by your {means}."},
        [FINISH_STAB] = {"Felled by a stab from on top.", "Felled from on top, by your {means}."},
        [FINISH_GEAR] = {"Felled by your own hand.", "Felled by your {means}."},
        [FINISH_OTHER] = {"Felled by the dungeon.", "Felled by the {means}."},
        [FINISH_ITSELF] = {"Felled by its own attack."},
        [FINISH_CHASM] = {"It fell into the chasm."},
        [FINISH_UNSEEN] = {"Felled by something unseen."},
    };
    const char *const *phrases = UNNAMED_THEN_NAMED[hunt->finish];
    HuntWords words = {""};
    add_breaks(&words, hunt);
    add_rides(&words, hunt);
    phrase_append(words.text, sizeof words.text, phrases[hunt->means.text[0] != '\0' && phrases[1] != NULL],
                  (PhraseGap[]){{"means", .text = hunt->means.text}, {0}});
    return words;
}
