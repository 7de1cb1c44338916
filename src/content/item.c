#include "schemas.h"

#include "underfoot/base/text.h"
#include "underfoot/grid/fov.h"

/* Each list is in the order of its enum. */
const char *const ROLE_NAMES[] = {"tool", "weapon", "armor", "relic", "amulet", NULL};
static const char *const OFFERING_NAMES[] = {"always", "if_suited", "never", NULL};
static const char *const AIM_NAMES[] = {"self", "creature", "cell", "line", NULL};

static const Field PERKS_FIELDS[] = {
    FIELD(Perks, damage, read_int, .max = 1000),
    FIELD(Perks, opening, read_int, .max = 1000),
    FIELD(Perks, knockback, read_int, .max = EFFECT_MAX_REACH),
    FIELD(Perks, lunge, read_int, .max = 1),
    FIELD(Perks, sweep, read_int, .max = 1),
    FIELD(Perks, armor, read_int, .max = 1000),
    FIELD(Perks, health, read_int, .max = 1000),
    FIELD(Perks, sight, read_int, .max = FOV_MAX_RADIUS),
    FIELD(Perks, range, read_int, .max = EFFECT_MAX_REACH),
    FIELD(Perks, warning, read_int, .max = 10),
    FIELD(Perks, thorns, read_int, .max = 1000),
    FIELD(Perks, feast, read_int, .max = 1000),
    FIELD(Perks, steady, read_int, .max = EFFECT_MAX_REACH),
    FIELD(Perks, flight, read_int, .max = 1),
    FIELD(Perks, fins, read_int, .max = 1),
    FIELD(Perks, fireproof, read_int, .max = 1),
    {0},
};

static const Schema PERKS_SCHEMA = {.fields = PERKS_FIELDS, .size = sizeof(Perks)};

void perks_add(Perks *total, const Perks *more)
{
    for (const Field *field = PERKS_FIELDS; field->key != NULL; field++) {
        int *sum = (int *)((char *)total + field->offset);
        *sum = int_min(*sum + perk_value(more, field->offset), field->max);
    }
}

static const EffectStep PRICK = {.kind = STEP_DAMAGE, .on = ON_OTHER, .amount = 1};
static const EffectStep FEED = {.kind = STEP_HEAL, .amount = 1};

/* Summons never run out, so feasting on them would be endless. */
const PerkTrigger PERK_TRIGGERS[] = {
    {offsetof(Perks, thorns), {.id = "thorns", .name = "thorns"}, {WHEN_STRUCK, .effect = {&PRICK, 1}}},
    {offsetof(Perks, feast),
     {.id = "feast", .name = "feast"},
     {WHEN_KILLED, 1U << CONDITION_large, 1U << CONDITION_summoned, {&FEED, 1}, NULL}},
};

int item_trigger_count(const ItemDef *item)
{
    int count = item->triggers.count;
    for (int i = 0; i < PERK_TRIGGER_COUNT; i++) {
        count += perk_value(&item->perks, PERK_TRIGGERS[i].offset) > 0;
    }
    return count;
}

const char *item_shared_theme(const ItemDef *item, const ItemDef *other)
{
    for (int i = 0; i < item->themes.count; i++) {
        for (int j = 0; j < other->themes.count; j++) {
            if (text_same(item->themes.items[i], other->themes.items[j])) {
                return item->themes.items[i];
            }
        }
    }
    return NULL;
}

static const Field USE_FIELDS[] = {
    FIELD(UseDef, aim, read_enum, .names = AIM_NAMES),
    FIELD(UseDef, range, read_int, .min = 1, .max = EFFECT_MAX_REACH),
    FIELD(UseDef, radius, read_int, .max = EFFECT_MAX_REACH),
    FIELD(UseDef, effect, read_effect, .required = true),
    {0},
};

static void check_use(Reader *reader, const YamlNode *node, void *value)
{
    const UseDef *use = value;
    if ((use->aim == AIM_SELF) != (use->range == 0)) {
        reader_fail(reader, node, "an aimed item needs a 'range', and no other takes one");
    }
    check_reach(reader, node, use->range, use->radius);
}

static const Schema USE_SCHEMA = {.fields = USE_FIELDS, .size = sizeof(UseDef), .check = check_use};

static const Field ITEM_FIELDS[] = {
    LABEL_FIELDS(ItemDef),
    POOL_FIELDS(ItemDef),
    FIELD(ItemDef, role, read_enum, .names = ROLE_NAMES),
    FIELD(ItemDef, uses, read_int, .min = 1, .max = 1000),
    FIELD(ItemDef, use, read_struct, .schema = &USE_SCHEMA),
    FIELD(ItemDef, perks, read_struct, .schema = &PERKS_SCHEMA),
    FIELD(ItemDef, triggers, read_triggers),
    FIELD(ItemDef, per_floor, read_int, .min = 1, .max = 1000),
    FIELD(ItemDef, summary, read_text, .max = DESCRIPTION_MAX_BYTES),
    FIELD(ItemDef, themes, LIST_OF(const char *, read_text), .max = ID_MAX_BYTES),
    FIELD(ItemDef, offered, read_enum, .names = OFFERING_NAMES),
    {0},
};

static void check_item(Reader *reader, const YamlNode *node, void *value)
{
    const ItemDef *item = value;
    if ((item->role == ROLE_TOOL) != (yaml_find(node, "use") != NULL)) {
        reader_fail(reader, node, "an item needs either a 'use' or a 'role' other than tool");
    }
    if (item->role == ROLE_TOOL && yaml_find(node, "perks") != NULL) {
        reader_fail(reader, node, "only a weapon, armor or a relic has 'perks'");
    }
    if (item->per_floor > 0 && (item->role == ROLE_TOOL || item->triggers.count == 0)) {
        reader_fail(reader, node, "only a weapon, armor or a relic with 'triggers' has 'per_floor'");
    }
    if (item->offered == OFFERED_IF_SUITED && item->themes.count == 0) {
        reader_fail(reader, node, "to be offered 'if_suited', it needs 'themes'");
    }
}

const Schema ITEM_SCHEMA = {ITEM_FIELDS, sizeof(ItemDef), &(const ItemDef){.uses = 1}, check_item};

static const char *const NEED_NAMES[] = {"nothing", "footing", "riding", "size", NULL};

static const Field SKILL_FIELDS[] = {
    LABEL_FIELDS(ItemDef),
    FIELD(ItemDef, nerve, read_int, .min = 1, .max = NERVE_MAX, .required = true),
    FIELD(ItemDef, needs, read_enum, .names = NEED_NAMES),
    FIELD(ItemDef, themes, LIST_OF(const char *, read_text), .max = ID_MAX_BYTES),
    FIELD(ItemDef, use, read_struct, .schema = &USE_SCHEMA, .required = true),
    {0},
};

const Schema SKILL_SCHEMA = {.fields = SKILL_FIELDS, .size = sizeof(ItemDef)};
