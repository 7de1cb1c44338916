#include "schemas.h"

#include "underfoot/grid/fov.h"

/* Each list is in the order of its enum. */
static const char *const AI_NAMES[] = {"hunt", "chase", "wander", "still", NULL};
static const char *const SIDE_NAMES[] = {"dungeon", "hero", "wild", NULL};
static const char *const GAIT_NAMES[] = {"walk", "swim", "fly", NULL};
static const char *const SPEED_NAMES[] = {"normal", "slow", "fast", NULL};
static const char *const TRAIT_NAMES[] = {"sleeps",     "opens_doors", "smashes",   "wary",   "guards",
                                          "climbable",  "grudges",     "learns",    "hungry", "playable",
                                          "keeps_size", "listens",     "fireproof", NULL};
static const char *const LIMB_NAMES[] = {"none", "chain", "vines", "tentacles", NULL};
static const char *const FACING_NAMES[] = {"front", "east", "west", NULL};
static const char *const SPELL_TARGET_NAMES[] = {"self", "ally", NULL};

static const Field LIMBS_FIELDS[] = {
    FIELD(LimbsDef, kind, read_enum, .names = LIMB_NAMES, .required = true),
    FIELD(LimbsDef, count, read_int, .min = 1, .max = TENTACLES_MAX),
    FIELD(LimbsDef, length, read_int, .min = 1, .max = LIMBS_MAX_CELLS, .required = true),
    FIELD(LimbsDef, damage, read_int, .max = HEALTH_MAX),
    /* Slower than the hero cuts and steps, so that vines can never seal a way. */
    FIELD(LimbsDef, every, read_int, .min = 3, .max = 100),
    FIELD(LimbsDef, splits, read_bool),
    {0},
};

static void check_limbs(Reader *reader, const YamlNode *node, void *value)
{
    const LimbsDef *limbs = value;
    if (limbs->count > 1 && limbs->kind != LIMBS_TENTACLES) {
        reader_fail(reader, node, "only tentacles have a 'count'");
    } else if (limbs->count * limbs->length > LIMBS_MAX_CELLS) {
        reader_fail(reader, node, "that is %d cells of limb; the limit is %d", limbs->count * limbs->length,
                    LIMBS_MAX_CELLS);
    }
    if (limbs->splits && limbs->kind != LIMBS_CHAIN) {
        reader_fail(reader, node, "only a chain 'splits'");
    }
}

static const Schema LIMBS_SCHEMA = {LIMBS_FIELDS, sizeof(LimbsDef), &(const LimbsDef){.count = 1, .every = 3},
                                    check_limbs};

static const Field SPELL_FIELDS[] = {
    FIELD(SpellDef, on, read_enum, .names = SPELL_TARGET_NAMES),
    FIELD(SpellDef, every, read_int, .min = 2, .max = 100, .required = true),
    FIELD(SpellDef, most, read_int, .min = 1, .max = 20),
    FIELD_AS("part", SpellDef, on, read_later),
    FIELD(SpellDef, effect, read_effect, .required = true),
    {0},
};

static const Schema SPELL_SCHEMA = {SPELL_FIELDS, sizeof(SpellDef), &(const SpellDef){.most = 3}, NULL};

static const Field RAGE_FIELDS[] = {
    FIELD(RageDef, after, read_int, .max = 1000),
    FIELD(RageDef, every, read_int, .min = 2, .max = 100, .required = true),
    FIELD(RageDef, most, read_int, .min = 1, .max = RAGE_MOST_DROPS),
    FIELD(RageDef, least, read_int, .min = 1, .max = RAGE_MOST_DROPS),
    FIELD(RageDef, relentless, read_bool),
    FIELD(RageDef, drops, LIST_OF(const CreatureDef *, read_prop), .required = true),
    {0},
};

static void check_rage(Reader *reader, const YamlNode *node, void *value)
{
    const RageDef *rage = value;
    if (rage->drops.count == 0) {
        reader_fail(reader, node, "'drops' needs at least one prop");
    }
}

static const Schema RAGE_SCHEMA = {RAGE_FIELDS, sizeof(RageDef),
                                   &(const RageDef){.most = RAGE_MOST_DROPS, .least = 1}, check_rage};

static const Field ARMOR_FIELDS[] = {
    FIELD(ArmorDef, blocks, read_int, .min = 1, .max = HEALTH_MAX, .required = true),
    FIELD(ArmorDef, weak_cell, read_point, .required = true),
    {0},
};

static const Schema ARMOR_SCHEMA = {.fields = ARMOR_FIELDS, .size = sizeof(ArmorDef)};

static const Field PHASE_FIELDS[] = {
    FIELD(PhaseDef, becomes, read_creature, .required = true),
    FIELD(PhaseDef, at_health, read_int, .min = 1, .max = HEALTH_MAX, .required = true),
    {0},
};

static const Schema PHASE_SCHEMA = {.fields = PHASE_FIELDS, .size = sizeof(PhaseDef)};

static const Field BURST_FIELDS[] = {
    FIELD(BurstDef, into, read_creature, .required = true),
    FIELD(BurstDef, count, read_int, .min = 1, .max = 8, .required = true),
    {0},
};

static const Schema BURST_SCHEMA = {.fields = BURST_FIELDS, .size = sizeof(BurstDef)};

static const Field CREATURE_FIELDS[] = {
    LABEL_FIELDS(CreatureDef),
    POOL_FIELDS(CreatureDef),
    FIELD(CreatureDef, size, read_size),
    FIELD_AS("shape", CreatureDef, size, read_shape),
    FIELD(CreatureDef, health, read_int, .min = 1, .max = HEALTH_MAX, .required = true),
    FIELD(CreatureDef, damage, read_int, .max = HEALTH_MAX),
    FIELD(CreatureDef, knockback, read_int, .max = EFFECT_MAX_REACH),
    FIELD(CreatureDef, sight, read_int, .max = FOV_MAX_RADIUS),
    FIELD(CreatureDef, ai, read_enum, .names = AI_NAMES),
    FIELD(CreatureDef, moves, read_enum, .names = GAIT_NAMES),
    FIELD(CreatureDef, speed, read_enum, .names = SPEED_NAMES),
    FIELD(CreatureDef, traits, read_flags, .names = TRAIT_NAMES),
    FIELD(CreatureDef, limbs, read_struct, .schema = &LIMBS_SCHEMA),
    FIELD(CreatureDef, attacks, LIST_OF(AttackDef, read_struct), .schema = &ATTACK_SCHEMA),
    FIELD(CreatureDef, spell, read_struct, .schema = &SPELL_SCHEMA),
    FIELD(CreatureDef, rage, read_struct, .schema = &RAGE_SCHEMA),
    FIELD(CreatureDef, merges_into, read_creature),
    FIELD(CreatureDef, side, read_enum, .names = SIDE_NAMES),
    FIELD(CreatureDef, rivals, LIST_OF(const CreatureDef *, read_creature)),
    FIELD(CreatureDef, crush, read_int, .max = HEALTH_MAX),
    FIELD(CreatureDef, retreats, read_int, .max = HEALTH_MAX),
    FIELD(CreatureDef, blood, read_color),
    FIELD(CreatureDef, carcass, read_int, .max = HEALTH_MAX),
    FIELD(CreatureDef, armor, read_struct, .schema = &ARMOR_SCHEMA),
    FIELD(CreatureDef, phase, read_struct, .schema = &PHASE_SCHEMA),
    FIELD(CreatureDef, bursts, read_struct, .schema = &BURST_SCHEMA),
    FIELD(CreatureDef, triggers, read_triggers),
    FIELD(CreatureDef, faces, read_enum, .names = FACING_NAMES),
    FIELD(CreatureDef, parts, read_parts),
    FIELD(CreatureDef, hide, read_int, .max = HEALTH_MAX),
    FIELD(CreatureDef, steady, read_int, .max = EFFECT_MAX_REACH),
    FIELD(CreatureDef, recovers, read_int, .max = 20),
    FIELD(CreatureDef, deed, read_struct, .schema = &DEED_SCHEMA),
    FIELD(CreatureDef, skills, LIST_OF(const ItemDef *, read_skill)),
    {0},
};

static bool is_on_the_rim(Shape shape, Point cell)
{
    bool exposed = false;
    for (Direction side = NORTH; side <= WEST; side++) {
        exposed |= !shape_has(shape, point_step(cell, side));
    }
    return exposed && shape_has(shape, cell);
}

static void check_creature(Reader *reader, const YamlNode *node, void *value)
{
    CreatureDef *creature = value;
    const Shape shape = creature->size.shape;
    if (yaml_find(node, "size") != NULL && yaml_find(node, "shape") != NULL) {
        reader_fail(reader, yaml_find(node, "shape"), "give either 'size' or 'shape', not both");
    }
    if (creature->limbs.kind == LIMBS_CHAIN && shape_count(shape) > 1) {
        reader_fail(reader, yaml_find(node, "limbs"), "a chain's head is one cell; leave out the size");
    }
    if (creature->limbs.kind != LIMBS_NONE && creature->size.tiny) {
        reader_fail(reader, yaml_find(node, "limbs"), "a tiny creature cannot have limbs");
    }
    if (creature->armor.blocks > 0 && !is_on_the_rim(shape, creature->armor.weak_cell)) {
        reader_fail(reader, yaml_find(node, "armor"), "the weak cell must be on the edge of the body");
    }
    if (creature->rivals.count > RIVALS_MAX) {
        reader_fail(reader, yaml_find(node, "rivals"), "a creature has %d rivals at most", RIVALS_MAX);
    }
    if (creature->skills.count > SKILLS_MAX) {
        reader_fail(reader, yaml_find(node, "skills"), "a hero has %d skills at most", SKILLS_MAX);
    }
    if (creature->faces != FACING_FRONT && creature->limbs.kind != LIMBS_NONE) {
        reader_fail(reader, yaml_find(node, "faces"), "a body with limbs cannot turn");
    }
    if (creature_has(creature, TRAIT_CLIMBABLE) && !creature_is_large(creature)) {
        reader_fail(reader, yaml_find(node, "traits"), "a body of one cell cannot be climbed");
    }
    if ((creature_has(creature, TRAIT_PLAYABLE) || text_same(creature->label.id, "hero")) &&
        (creature_is_large(creature) || creature->moves == GAIT_SWIM)) {
        reader_fail(reader, node,
                    "the hero's own size must be one cell, with no limbs, and able to leave the water");
    }
    parts_finish(reader, node, creature);
    attacks_finish(reader, node, creature);
    const YamlNode *spell = yaml_find(node, "spell");
    const YamlNode *part = spell != NULL ? yaml_find(spell, "part") : NULL;
    creature->spell.part = part != NULL ? find_part(reader, &creature->parts, part) : NULL;
}

const Schema CREATURE_SCHEMA = {CREATURE_FIELDS, sizeof(CreatureDef),
                                &(const CreatureDef){.size.shape = {1, 1, 1}, .sight = 8}, check_creature};

static bool same_body(const CreatureDef *a, const CreatureDef *b)
{
    return size_equal(a->size, b->size) && a->moves == b->moves && a->faces == b->faces &&
           a->limbs.kind == LIMBS_NONE && b->limbs.kind == LIMBS_NONE;
}

static bool can_be_dropped(const CreatureDef *prop)
{
    return creature_has(prop, TRAIT_OVERHEAD) && prop->attacks.count > 0 && prop->attacks.items[0].fatal;
}

void creatures_check_all(const Content *content, Problems *problems)
{
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(content, SECTION_CREATURES, i);
        const Label *label = &creature->label;
        if (creature->phase.becomes != NULL && !same_body(creature, creature->phase.becomes)) {
            problems_add(problems, label->path, label->line,
                         "%s: both phases need the same shape and way of moving, and no limbs", label->id);
        }
        for (int k = 0; k < creature->rage.drops.count; k++) {
            const CreatureDef *drop = creature->rage.drops.items[k];
            if (drop != NULL && !can_be_dropped(drop)) {
                problems_add(problems, label->path, label->line,
                             "%s: to be dropped, '%s' must be 'overhead', with a 'fatal' first attack",
                             label->id, drop->label.id);
            }
        }
    }
}

int rage_due_in(const RageDef *rage, int turns)
{
    return turns <= rage->after ? rage->after - turns
                                : rage->every - 1 - (turns - rage->after - 1) % rage->every;
}

int rage_drops(const RageDef *rage, int turns)
{
    if (rage->every == 0) {
        return 0;
    }
    return int_min(rage->most, rage->least + (turns + rage_due_in(rage, turns) - rage->after) / rage->every);
}

int creature_cell_count(const CreatureDef *creature)
{
    const LimbsDef *limbs = &creature->limbs;
    return shape_count(creature->size.shape) + (limbs->kind == LIMBS_NONE ? 0 : limbs->count * limbs->length);
}

Mover creature_mover(const CreatureDef *creature, Size size)
{
    return (Mover){.gait = creature->moves,
                   .weight = size_weight(size),
                   .is_long = creature->limbs.kind != LIMBS_NONE,
                   .opens_doors = creature_has(creature, TRAIT_OPENS_DOORS),
                   .is_fireproof = creature_has(creature, TRAIT_FIREPROOF)};
}

int creature_damage_at(const CreatureDef *creature, Size size, int base)
{
    const int growth = size_stature(size) - size_stature(creature->size);
    return base == 0 ? 0 : int_max(1, base + DAMAGE_PER_SIZE * growth);
}

int creature_force_at(const CreatureDef *creature, Size size)
{
    return creature->knockback + int_max(0, size_stature(size) - size_stature(creature->size));
}
