#include "schemas.h"

#define TRAIT_NAME(KIND, key, words) #key,

static const char *const TRAIT_NAMES[] = {PART_TRAITS(TRAIT_NAME) NULL};

static void read_cells(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_LIST)) {
        return;
    }
    FOR_EACH (const YamlNode, item, node) {
        Point cell = {0, 0};
        read_point(reader, item, field, &cell);
        if (int_max(cell.x, cell.y) >= SHAPE_MAX_SIDE) {
            reader_fail(reader, node, "[%d, %d] is outside the body", cell.x, cell.y);
            return;
        }
        shape_add(out, cell);
    }
}

static void read_trophy(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    EffectStep *gain = ARENA_NEW(reader->arena, EffectStep, 1);
    *gain = (EffectStep){.kind = STEP_GAIN};
    read_item(reader, node, field, (void *)&gain->item);
    *(Trigger *)out = (Trigger){.when = WHEN_BROKE, .effect = {gain, gain->item != NULL}};
}

static const Field PART_FIELDS[] = {
    FIELD_AS("name", PartDef, label.name, read_text, .max = NAME_MAX_BYTES),
    FIELD(PartDef, cells, read_cells),
    FIELD(PartDef, health, read_int, .min = 1, .max = HEALTH_MAX),
    FIELD(PartDef, armor, read_int, .max = HEALTH_MAX),
    FIELD(PartDef, tender, read_int, .max = 1000),
    FIELD(PartDef, most, read_int, .min = 1, .max = HEALTH_MAX),
    FIELD(PartDef, traits, read_flags, .names = TRAIT_NAMES),
    FIELD_AS("under", PartDef, label, read_later),
    FIELD(PartDef, leaves, read_flags, .names = MAIMING_NAMES),
    FIELD_AS("broken", PartDef, broken.effect, read_effect),
    FIELD(PartDef, trophy, read_trophy),
    {0},
};

static void check_part(Reader *reader, const YamlNode *node, void *value)
{
    const PartDef *part = value;
    if ((part->cells.bits == 0) != part_has(part, PART_LIMBS)) {
        reader_fail(reader, node, "a part needs either 'cells' or the trait 'limbs'");
    }
}

const Schema PART_SCHEMA = {.fields = PART_FIELDS, .size = sizeof(PartDef), .check = check_part};

const PartDef *find_part(Reader *reader, const PartDefs *parts, const YamlNode *name)
{
    Suggestion suggestion = {.typed = name->text};
    FOR_EACH (const PartDef, part, parts) {
        if (text_same(part->label.id, name->text)) {
            return part;
        }
        suggestion_offer(&suggestion, part->label.id);
    }
    reader_fail_unknown(reader, name, "part", suggestion);
    return NULL;
}

void read_parts(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (!reader_expect(reader, node, YAML_MAP)) {
        return;
    }
    if (node->count > PARTS_MAX) {
        reader_fail(reader, node, "a creature has %d parts at most", PARTS_MAX);
        return;
    }
    PartDef *parts = ARENA_NEW(reader->arena, PartDef, PARTS_MAX + IMPLIED_PARTS);
    for (int i = 0; i < node->count; i++) {
        const YamlNode *entry = &node->items[i];
        parts[i] = (PartDef){.label = label_from_key(reader, entry), .broken.when = WHEN_BROKE};
        if (!reader_refuse_repeat(reader, node, entry)) {
            schema_read(reader, entry, &PART_SCHEMA, &parts[i]);
        }
    }
    *(PartDefs *)out = (PartDefs){parts, node->count};
    for (int i = 0; i < node->count; i++) {
        const YamlNode *under = yaml_find(&node->items[i], "under");
        parts[i].under = under != NULL ? find_part(reader, out, under) : NULL;
    }
}

static void check_fit(Reader *reader, const YamlNode *node, const CreatureDef *creature)
{
    uint64_t taken = 0;
    for (int i = 0; i < creature->parts.count; i++) {
        const PartDef *part = &creature->parts.items[i];
        if ((part->cells.bits & ~creature->size.shape.bits) != 0) {
            reader_fail(reader, &node->items[i], "it has a cell outside the body");
        } else if ((part->cells.bits & taken) != 0) {
            reader_fail(reader, &node->items[i], "it overlaps an earlier part");
        } else if (part_has(part, PART_LIMBS) && creature->limbs.kind == LIMBS_NONE) {
            reader_fail(reader, &node->items[i], "the creature has no 'limbs'");
        } else if (part_has(part, PART_LIMBS) && creature->limbs.kind == LIMBS_CHAIN && part->health > 0) {
            reader_fail(reader, &node->items[i], "a chain cannot wither; leave out 'health'");
        } else if (part->under != NULL && (part->under == part || part->under->health == 0)) {
            reader_fail(reader, &node->items[i], "it must be 'under' another part, which has 'health'");
        }
        taken |= part->cells.bits;
    }
}

static bool has_part_for_limbs(const CreatureDef *creature)
{
    FOR_EACH (const PartDef, part, &creature->parts) {
        if (part_has(part, PART_LIMBS)) {
            return true;
        }
    }
    return false;
}

void parts_finish(Reader *reader, const YamlNode *node, CreatureDef *creature)
{
    check_fit(reader, yaml_find(node, "parts"), creature);
    /* read_parts left room. */
    PartDef *parts = creature->parts.count > 0 ? (PartDef *)creature->parts.items
                                               : ARENA_NEW(reader->arena, PartDef, IMPLIED_PARTS);
    creature->parts.items = parts;
    creature->named_parts = creature->parts.count;
    if (creature->armor.blocks > 0 &&
        int_max(creature->armor.weak_cell.x, creature->armor.weak_cell.y) < SHAPE_MAX_SIDE) {
        PartDef *weak = &parts[creature->parts.count++];
        *weak = (PartDef){.label = {.id = "weak_cell", .name = "weak cell"}};
        shape_add(&weak->cells, creature->armor.weak_cell);
    }
    if (creature->limbs.kind != LIMBS_NONE && !has_part_for_limbs(creature)) {
        /* A vine is mostly leaf, so pruning alone is a slow way to kill. */
        parts[creature->parts.count++] =
            (PartDef){.label = {.id = "limbs", .name = "limbs"},
                      .armor = creature->limbs.kind == LIMBS_VINES ? 0 : creature->armor.blocks,
                      .most = creature->limbs.kind == LIMBS_VINES,
                      .traits = PART_LIMBS};
    }
}
