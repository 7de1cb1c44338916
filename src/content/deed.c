#include "schemas.h"

const char *const FEAT_NAMES[FEAT_COUNT + 1] = {"ride_down", "outwit", "break", NULL};

static const Field DEED_FIELDS[] = {
    FIELD(Deed, feat, read_enum, .names = FEAT_NAMES, .required = true),
    FIELD(Deed, times, read_int, .min = 1, .max = 100),
    {0},
};

const Schema DEED_SCHEMA = {DEED_FIELDS, sizeof(Deed), &(const Deed){.times = 1}, NULL};

DeedWords deed_words(Deed deed)
{
    static const struct {
        const char *verb, *once, *often;
    } PHRASES[FEAT_COUNT] = {
        [FEAT_RIDE_DOWN] = {"Stab", "a great beast to death from its back",
                            "great beasts to death from their backs"},
        [FEAT_OUTWIT] = {"Have the room or another creature kill", "a great beast", "great beasts"},
        [FEAT_BREAK] = {"Break", "a part of a great beast", "parts of great beasts"},
    };
    DeedWords words;
    if (deed.times == 1) {
        text_print(words.text, sizeof words.text, "%s %s.", PHRASES[deed.feat].verb, PHRASES[deed.feat].once);
    } else {
        text_print(words.text, sizeof words.text, "%s %d %s in one run.", PHRASES[deed.feat].verb, deed.times,
                   PHRASES[deed.feat].often);
    }
    return words;
}
