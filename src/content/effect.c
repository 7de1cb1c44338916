/* An effect is written as a list of maps, or as one map. Each key of a map is one step. */
#include "schemas.h"

#define STEP_INFO(KIND, key, value, ...) {.words = __VA_ARGS__},

const StepInfo *step_info(StepKind kind)
{
    static const StepInfo INFO[] = {EFFECT_STEPS(STEP_INFO)};
    return &INFO[kind];
}

bool effect_lasts(const Effect *effect)
{
    FOR_EACH (const EffectStep, step, effect) {
        if (step_info(step->kind)->lasts != NULL) {
            return true;
        }
    }
    return false;
}

bool effect_harms(const Effect *effect)
{
    FOR_EACH (const EffectStep, step, effect) {
        const bool raises_fire = step->kind == STEP_RAISE && step->terrain->burns > 0;
        if (step_info(step->kind)->harms || raises_fire) {
            return true;
        }
    }
    return false;
}

typedef struct StepMap {
    EffectStep steps[STEP_KIND_COUNT];
    EffectStep shared; /* its `on`, `radius`, `length` and `turns` go to all of them */
} StepMap;

/* In the order of Recipient. */
static const char *const RECIPIENT_NAMES[] = {"target", "self", "other", "ahead", "mount", NULL};

#define NUMBER(least, most) amount, read_int, .min = (least), .max = (most)
#define FLAG is_set, read_bool
#define ID name, read_text, .max = ID_MAX_BYTES
#define SIZE size, read_size
#define NAMED(section) section, read_##section
#define VALUE_FIELD(KIND, key, member, ...) FIELD_AS(#key, StepMap, steps[STEP_##KIND].member, __VA_ARGS__),
#define STEP_FIELD(KIND, key, value, ...) VALUE_FIELD(KIND, key, value)

static const Field STEP_FIELDS[] = {
    FIELD_AS("turns", StepMap, shared.turns, read_int, .min = 1, .max = EFFECT_MAX_TURNS),
    FIELD_AS("on", StepMap, shared.on, read_enum, .names = RECIPIENT_NAMES),
    FIELD_AS("radius", StepMap, shared.radius, read_int, .max = EFFECT_MAX_REACH),
    FIELD_AS("length", StepMap, shared.length, read_int, .min = 1, .max = EFFECT_MAX_REACH),
    EFFECT_STEPS(STEP_FIELD){0},
};

static bool is_given(const EffectStep *step)
{
    return step->amount != 0 || step->is_set || step->size.shape.bits != 0 || step->name != NULL ||
           step->thing != NULL;
}

static void check_steps(Reader *reader, const YamlNode *node, void *value)
{
    const StepMap *map = value;
    if (is_given(&map->steps[STEP_RESIZE]) && is_given(&map->steps[STEP_GROW])) {
        reader_fail(reader, node, "give either 'resize' or 'grow', not both");
    }
    for (StepKind kind = 0; kind < STEP_KIND_COUNT && map->shared.turns == 0; kind++) {
        if (is_given(&map->steps[kind]) && step_info(kind)->lasts != NULL) {
            reader_fail(reader, node, "say for how many 'turns' %s lasts", step_info(kind)->lasts);
            break;
        }
    }
    if ((map->shared.on == ON_AHEAD) != (map->shared.length > 0)) {
        reader_fail(reader, node, "'on: ahead' needs a 'length', and nothing else takes one");
    }
}

const Schema STEP_SCHEMA = {.fields = STEP_FIELDS, .size = sizeof(StepMap), .check = check_steps};

typedef ARRAY(EffectStep) EffectSteps;

static void read_steps(Reader *reader, const YamlNode *node, EffectSteps *steps)
{
    StepMap map = {0};
    if (!schema_read(reader, node, &STEP_SCHEMA, &map)) {
        return;
    }
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++) {
        EffectStep step = map.steps[kind];
        step.kind = kind;
        step.on = map.shared.on;
        step.radius = map.shared.radius;
        step.length = map.shared.length;
        step.turns = map.shared.turns;
        if (is_given(&step)) {
            array_push(steps, step);
        }
    }
}

void read_effect(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    EffectSteps steps = {0};
    const bool is_list = node->kind == YAML_LIST;
    for (int i = 0; i < (is_list ? node->count : 1) && steps.count <= EFFECT_MAX_STEPS; i++) {
        read_steps(reader, is_list ? &node->items[i] : node, &steps);
    }
    if (steps.count > EFFECT_MAX_STEPS) {
        reader_fail(reader, node, "more than the limit of %d steps", EFFECT_MAX_STEPS);
    }
    EffectStep *kept = ARENA_NEW(reader->arena, EffectStep, steps.count);
    for (int i = 0; i < steps.count; i++) {
        kept[i] = steps.items[i];
    }
    *(Effect *)out = (Effect){kept, steps.count};
    array_free(&steps);
}

void check_reach(Reader *reader, const YamlNode *node, int range, int radius)
{
    if (range + radius > EFFECT_MAX_REACH) {
        reader_fail(reader, node, "range and radius may add up to %d at most", EFFECT_MAX_REACH);
    }
}
