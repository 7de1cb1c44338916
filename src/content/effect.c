#include "schemas.h"

enum {
    MOST_TURNS = 1000
};

static const Field EFFECT_FIELDS[] = {
    FIELD(Effect, damage, read_int, .max = HEALTH_MAX),
    FIELD(Effect, heal, read_int, .max = HEALTH_MAX),
    FIELD(Effect, fortify, read_int, .max = 1000),
    FIELD(Effect, stun, read_int, .max = MOST_TURNS),
    FIELD(Effect, hold, read_int, .max = MOST_TURNS),
    FIELD(Effect, haste, read_int, .max = MOST_TURNS),
    FIELD(Effect, knockback, read_int, .max = EFFECT_MAX_REACH),
    FIELD(Effect, resize, read_size),
    FIELD(Effect, grow, read_int, .min = -SHAPE_MAX_SIDE, .max = SHAPE_MAX_SIDE),
    FIELD(Effect, turns, read_int, .min = 1, .max = MOST_TURNS),
    FIELD(Effect, pull, read_bool),
    FIELD(Effect, swap, read_bool),
    FIELD(Effect, breaks, read_bool),
    FIELD(Effect, raise, read_terrain),
    FIELD(Effect, blink, read_bool),
    FIELD(Effect, reveal, read_bool),
    FIELD(Effect, summon, read_creature),
    {0},
};

static void check_effect(Reader *reader, const YamlNode *node, void *value)
{
    const Effect *effect = value;
    const bool resizes = effect->resize.shape.bits != 0;
    if (resizes && effect->grow != 0) {
        reader_fail(reader, node, "give either 'resize' or 'grow', not both");
    }
    if ((resizes || effect->grow != 0 || effect->raise != NULL) && effect->turns == 0) {
        reader_fail(reader, node, "say for how many 'turns' the new size or the raised terrain lasts");
    }
}

const Schema EFFECT_SCHEMA = {.fields = EFFECT_FIELDS, .size = sizeof(Effect), .check = check_effect};
