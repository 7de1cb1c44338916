#include "schemas.h"

/* Each list is in the order of its enum. */
static const char *const KIND_NAMES[] = {"stomp", "sweep", "charge", "throw",  "breath", "shot",
                                         "swat",  "shake", "roll",   "scrape", NULL};
static const char *const VERBS[] = {
    "stomps", "sweeps",       "charges",       "throws",     "breathes",
    "shoots", "swats at you", "shakes itself", "rolls over", "scrapes along the wall"};
static const char *const LOOK_NAMES[] = {"thrust", "slash", "whirl",  "slam",  "stomp", "charge",
                                         "pounce", "blast", "roar",   "rock",  "glob",  "web",
                                         "arrow",  "beam",  "tether", "spray", "spell", NULL};
static const char *const ARC_NAMES[] = {"any", "front", "back", NULL};

static const Field ATTACK_FIELDS[] = {
    FIELD(AttackDef, kind, read_enum, .names = KIND_NAMES, .required = true),
    FIELD(AttackDef, id, read_text, .max = ID_MAX_BYTES),
    FIELD(AttackDef, verb, read_text, .max = NAME_MAX_BYTES),
    FIELD(AttackDef, look, read_enum, .names = LOOK_NAMES),
    FIELD(AttackDef, range, read_int, .max = EFFECT_MAX_REACH),
    FIELD(AttackDef, radius, read_int, .max = 3),
    FIELD(AttackDef, windup, read_int, .min = 1, .max = 20),
    FIELD(AttackDef, opening, read_int, .max = 20),
    FIELD(AttackDef, cooldown, read_int, .max = 100),
    FIELD(AttackDef, fatal, read_bool),
    FIELD(AttackDef, arc, read_enum, .names = ARC_NAMES),
    FIELD(AttackDef, cued, read_bool),
    FIELD_AS("part", AttackDef, id, read_later),
    FIELD_AS("without", AttackDef, id, read_later),
    FIELD_AS("then", AttackDef, id, read_later),
    FIELD(AttackDef, effect, read_effect, .required = true),
    {0},
};

static AttackLook look_of_throw(const Effect *effect)
{
    if (effect_has(effect, STEP_BLINK)) {
        return LOOK_POUNCE;
    }
    if (effect_has(effect, STEP_HOLD)) {
        return LOOK_WEB;
    }
    return effect_has(effect, STEP_RAISE) ? LOOK_GLOB : LOOK_ROCK;
}

static AttackLook look_of_shot(const AttackDef *attack)
{
    const int longest_thrust = 4;
    if (effect_has(&attack->effect, STEP_PULL)) {
        return LOOK_TETHER;
    }
    if (!effect_has(&attack->effect, STEP_DAMAGE)) {
        return LOOK_SPELL;
    }
    if (effect_has(&attack->effect, STEP_QUAKE)) {
        return LOOK_SLAM;
    }
    return attack->range > longest_thrust ? LOOK_ARROW : LOOK_THRUST;
}

static AttackLook usual_look(const AttackDef *attack)
{
    static const AttackLook BY_KIND[] = {
        [ATTACK_STOMP] = LOOK_STOMP,  [ATTACK_SWEEP] = LOOK_SLASH, [ATTACK_CHARGE] = LOOK_CHARGE,
        [ATTACK_BREATH] = LOOK_SPRAY, [ATTACK_SWAT] = LOOK_SLAM,   [ATTACK_SHAKE] = LOOK_WHIRL,
        [ATTACK_ROLL] = LOOK_SLAM,    [ATTACK_SCRAPE] = LOOK_SLASH};
    if (attack->kind == ATTACK_THROW) {
        return look_of_throw(&attack->effect);
    }
    if (attack->kind == ATTACK_SHOT) {
        return look_of_shot(attack);
    }
    if (attack->fatal) {
        return LOOK_BLAST;
    }
    return effect_has(&attack->effect, STEP_TOPPLE) ? LOOK_SLAM : BY_KIND[attack->kind];
}

static void check_attack(Reader *reader, const YamlNode *node, void *value)
{
    AttackDef *attack = value;
    if (attack->verb == NULL) {
        attack->verb = VERBS[attack->kind];
    }
    if (yaml_find(node, "look") == NULL) {
        attack->look = usual_look(attack);
    }
    if (attack_answers_rider(attack) && yaml_find(node, "opening") == NULL) {
        attack->opening = 0;
    }
    if (attack->radius > 0 && attack->kind != ATTACK_THROW && attack->kind != ATTACK_SWAT) {
        reader_fail(reader, node, "only a throw has a 'radius', or a swat; the others have just a 'range'");
    }
    check_reach(reader, node, attack->range, attack->radius);
}

const Schema ATTACK_SCHEMA = {ATTACK_FIELDS, sizeof(AttackDef),
                              &(const AttackDef){.id = "", .range = 1, .windup = 1, .opening = 2},
                              check_attack};

const char *attack_kind_name(AttackKind kind)
{
    return KIND_NAMES[kind];
}

int creature_find_attack(const CreatureDef *creature, const char *id)
{
    for (int i = 0; i < creature->attacks.count; i++) {
        if (text_same(creature->attacks.items[i].id, id)) {
            return i;
        }
    }
    return -1;
}

static void link_attack(Reader *reader, const YamlNode *node, const CreatureDef *creature, AttackDef *attack)
{
    const YamlNode *part = yaml_find(node, "part");
    const YamlNode *without = yaml_find(node, "without");
    const YamlNode *then = yaml_find(node, "then");
    attack->part = part != NULL ? find_part(reader, &creature->parts, part) : NULL;
    attack->without = without != NULL ? find_part(reader, &creature->parts, without) : NULL;
    const int next = then != NULL ? creature_find_attack(creature, then->text) : -1;
    if (then != NULL && next <= attack - creature->attacks.items) {
        reader_fail(reader, then, "no later attack has the id '%s'", then->text);
    }
    attack->then = next >= 0 ? &creature->attacks.items[next] : NULL;
    if (attack->arc != ARC_ANY && creature->faces == FACING_FRONT) {
        reader_fail(reader, yaml_find(node, "arc"),
                    "only a creature that 'faces' east or west has a front and a back");
    }
    if (attack->range == 0 && (attack->kind != ATTACK_STOMP || !creature_has(creature, TRAIT_OVERHEAD))) {
        reader_fail(reader, yaml_find(node, "range"),
                    "only the stomp of a prop that hangs overhead can have a range of 0");
    }
    if (attack->kind == ATTACK_CHARGE && creature->limbs.kind != LIMBS_NONE) {
        reader_fail(reader, node, "a body with limbs cannot charge");
    }
}

/* So that no ride is a safe seat. */
static void add_usual_answers(Reader *reader, CreatureDef *creature)
{
    EffectStep *steps = ARENA_NEW(reader->arena, EffectStep, 2);
    steps[0] = (EffectStep){.kind = STEP_DAMAGE, .amount = int_max(2, creature->hide)};
    steps[1] = (EffectStep){.kind = STEP_KNOCKBACK, .amount = 1};
    const int count = creature->attacks.count;
    AttackDef *attacks = ARENA_NEW(reader->arena, AttackDef, count + USUAL_ANSWERS);
    for (int i = 0; i < count; i++) {
        attacks[i] = creature->attacks.items[i];
    }
    attacks[count] =
        (AttackDef){ATTACK_SWAT,   LOOK_SLAM,           "", VERBS[ATTACK_SWAT], .range = 1, .windup = 1,
                    .cooldown = 8, .effect = {steps, 1}};
    attacks[count + 1] = (AttackDef){ATTACK_ROLL, LOOK_SLAM,           "", VERBS[ATTACK_ROLL], .range = 1,
                                     .windup = 2, .effect = {steps, 2}};
    creature->attacks.items = attacks;
    creature->attacks.count += USUAL_ANSWERS;
}

static void check_cues(Reader *reader, const YamlNode *node, const CreatureDef *creature,
                       const Effect *effect)
{
    FOR_EACH (const EffectStep, step, effect) {
        if (step->kind == STEP_BEGIN && creature_find_attack(creature, step->name) < 0) {
            reader_fail(reader, node, "'begin' names '%s', but no attack has that id", step->name);
        }
    }
}

void attacks_finish(Reader *reader, const YamlNode *node, CreatureDef *creature)
{
    const YamlNode *list = yaml_find(node, "attacks");
    const int written = creature->attacks.count;
    if (written > ATTACKS_MAX - USUAL_ANSWERS) {
        reader_fail(reader, list, "a creature has %d attacks at most", ATTACKS_MAX - USUAL_ANSWERS);
        return;
    }
    bool answers = false;
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        answers |= attack_answers_rider(attack);
    }
    if (creature_has(creature, TRAIT_CLIMBABLE) && !answers) {
        add_usual_answers(reader, creature);
    }
    for (int i = 0; i < written; i++) {
        AttackDef *attack = (AttackDef *)&creature->attacks.items[i];
        attack->opening = int_max(attack->opening - creature->recovers, attack->opening > 0);
        link_attack(reader, &list->items[i], creature, attack);
        check_cues(reader, &list->items[i], creature, &creature->attacks.items[i].effect);
    }
    FOR_EACH (const Trigger, trigger, &creature->triggers) {
        check_cues(reader, yaml_find(node, "triggers"), creature, &trigger->effect);
    }
    FOR_EACH (const PartDef, part, &creature->parts) {
        check_cues(reader, yaml_find(node, "parts"), creature, &part->broken.effect);
    }
}
