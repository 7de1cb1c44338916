/* The schema and the words of each row of KEYED_TALENTS. */
#include "schemas.h"

#include "underfoot/base/text.h"

static const Field ARMOR_FIELDS[] = {
    FIELD(ArmorDef, blocks, read_int, .min = 1, .max = HEALTH_MAX, .required = true),
    FIELD(ArmorDef, weak_cell, read_point, .required = true),
    {0},
};

const Schema ArmorDef_SCHEMA = {.fields = ARMOR_FIELDS, .size = sizeof(ArmorDef)};

char *words_for_armor(const ArmorDef *armor)
{
    return text_format("Armour blocks %d, except on its weak cell.", armor->blocks);
}

static const Field PHASE_FIELDS[] = {
    FIELD(PhaseDef, becomes, read_creature, .required = true),
    FIELD(PhaseDef, at_health, read_int, .min = 1, .max = HEALTH_MAX, .required = true),
    {0},
};

const Schema PhaseDef_SCHEMA = {.fields = PHASE_FIELDS, .size = sizeof(PhaseDef)};

char *words_for_phase(const PhaseDef *phase)
{
    return text_format("At %d health it becomes the %s.", phase->at_health, phase->becomes->label.name);
}

static const Field BURST_FIELDS[] = {
    FIELD(BurstDef, into, read_creature, .required = true),
    FIELD(BurstDef, count, read_int, .min = 1, .max = 8, .required = true),
    {0},
};

const Schema BurstDef_SCHEMA = {.fields = BURST_FIELDS, .size = sizeof(BurstDef)};

char *words_for_bursts(const BurstDef *bursts)
{
    return text_format("Bursts into %d when killed, each a %s.", bursts->count, bursts->into->label.name);
}
