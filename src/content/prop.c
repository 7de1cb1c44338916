/* A prop is a one-cell body with no mind: it does only what its triggers say. */
#include "schemas.h"

/* A prop's own, from TRAIT_FIXED on. */
static const char *const TRAIT_NAMES[] = {"fixed", "overhead", "flammable", "bait", NULL};

static const Field PROP_FIELDS[] = {
    LABEL_FIELDS(CreatureDef),
    POOL_FIELDS(CreatureDef),
    FIELD(CreatureDef, health, read_int, .min = 1, .max = HEALTH_MAX),
    FIELD(CreatureDef, light, read_color),
    FIELD(CreatureDef, wooden, read_bool),
    FIELD(CreatureDef, traits, read_flags, .names = TRAIT_NAMES),
    FIELD(CreatureDef, attacks, LIST_OF(AttackDef, read_struct), .schema = &ATTACK_SCHEMA),
    FIELD(CreatureDef, triggers, read_triggers),
    {0},
};

static void check_prop(Reader *reader, const YamlNode *node, void *value)
{
    CreatureDef *prop = value;
    prop->traits *= TRAIT_FIXED;
    attacks_finish(reader, node, prop);
}

const Schema PROP_SCHEMA = {
    PROP_FIELDS, sizeof(CreatureDef),
    &(const CreatureDef){.is_prop = true, .size.shape = {1, 1, 1}, .health = HEALTH_MAX, .ai = AI_STILL},
    check_prop};
