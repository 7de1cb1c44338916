#include "schemas.h"

#define BUILT_IN(key, words, ...)                                                                    \
    {                                                                                                \
        .label = {.id = (key), .name = (words), .description = "", .path = ""}, .flags = __VA_ARGS__ \
    }

const StatusDef STUNNED = BUILT_IN("stunned", "stunned", STATUS_HELPLESS | STATUS_OPEN);
const StatusDef HELD = BUILT_IN("held", "stuck fast", STATUS_HELD);
const StatusDef HASTED = BUILT_IN("hasted", "hasted", STATUS_HASTED);
const StatusDef RESTING = BUILT_IN("resting", "resting", STATUS_RESTING);
const StatusDef RESIZED = BUILT_IN("resized", "resized", STATUS_RESIZED);

const StatusDef TOPPLED = BUILT_IN("toppled", "toppled", STATUS_HELPLESS | STATUS_OPEN | STATUS_TOPPLED);
const StatusDef WISE = BUILT_IN("wise", "wise to the goad", STATUS_WISE);
const StatusDef WRATHFUL = BUILT_IN("wrathful", "wrathful", STATUS_WRATHFUL);

const StatusDef *status_built_in(const char *id)
{
    const StatusDef *const all[] = {&STUNNED, &HELD, &HASTED, &RESTING, &RESIZED, &TOPPLED, &WISE, &WRATHFUL};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (text_same(all[i]->label.id, id)) {
            return all[i];
        }
    }
    return NULL;
}

/* Both are in the order of StatusFlag. */
const char *const MAIMING_NAMES[] = {"grounded", "lame", "blind", "held", NULL};
static const char *const FLAG_NAMES[] = {"grounded", "lame", "blind",  "held",
                                         "helpless", "open", "hasted", NULL};

static const Field STATUS_FIELDS[] = {
    FIELD_AS("name", StatusDef, label.name, read_text, .max = NAME_MAX_BYTES),
    FIELD_AS("description", StatusDef, label.description, read_text, .max = DESCRIPTION_MAX_BYTES),
    FIELD_AS("makes", StatusDef, flags, read_flags, .names = FLAG_NAMES),
    FIELD(StatusDef, damage, read_int, .min = -1000, .max = 1000),
    FIELD(StatusDef, armor, read_int, .max = 1000),
    FIELD(StatusDef, renewed, read_bool),
    FIELD(StatusDef, triggers, read_triggers),
    {0},
};

static void check_status(Reader *reader, const YamlNode *node, void *value)
{
    if (status_built_in(((const StatusDef *)value)->label.id) != NULL) {
        reader_fail(reader, node, "the rules have a status by this id; give yours another");
    }
}

const Schema STATUS_SCHEMA = {.fields = STATUS_FIELDS, .size = sizeof(StatusDef), .check = check_status};
