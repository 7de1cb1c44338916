/* Each giant is read once more for each variant, so the rules meet only ordinary definitions. */
#include "merge.h"
#include "schemas.h"

#include <string.h>

static const Field VARIANT_FIELDS[] = {
    LABEL_FIELDS(VariantDef),
    FIELD_AS("depths", VariantDef, label.pool.depths, read_range, .min = 1, .max = FLOOR_MAX_DEPTH),
    FIELD_AS("weight", VariantDef, label.pool.weight, read_int, .min = 1, .max = PICK_MAX_WEIGHT),
    FIELD(VariantDef, only, read_tags),
    FIELD(VariantDef, never, read_tags),
    FIELD(VariantDef, changes, read_node, .required = true),
    {0},
};

static void check_variant(Reader *reader, const YamlNode *node, void *value)
{
    static const char *const BODY_KEYS[] = {"size", "shape", "moves", "faces", "limbs", "phase"};
    const YamlNode *changes = ((const VariantDef *)value)->changes;
    (void)node;
    reader_expect(reader, changes, YAML_MAP);
    for (int i = 0; i < COUNT_OF(BODY_KEYS); i++) {
        if (yaml_find(changes, BODY_KEYS[i]) != NULL) {
            reader_fail(reader, yaml_find(changes, BODY_KEYS[i]),
                        "a variant keeps the giant's body and phases, so that it fits the same rooms");
        }
    }
}

const Schema VARIANT_SCHEMA = {.fields = VARIANT_FIELDS, .size = sizeof(VariantDef), .check = check_variant};

static bool answers_to_any(const CreatureDef *giant, Tags words)
{
    static const char *const KEYS[] = {"tags", "traits", "moves", "limbs"};
    bool answers = false;
    for (int i = 0; i < words.count; i++) {
        answers |= text_same(giant->label.id, words.items[i]) ||
                   (giant->moves == GAIT_WALK && text_same(words.items[i], "walk"));
        for (int key = 0; key < COUNT_OF(KEYS); key++) {
            answers |= yaml_says(yaml_find(giant->label.source, KEYS[key]), words.items[i]);
        }
    }
    return answers;
}

static bool is_meant_for(const VariantDef *variant, const CreatureDef *giant)
{
    return creature_is_large(giant) && !answers_to_any(giant, variant->never) &&
           (variant->only.count == 0 || answers_to_any(giant, variant->only));
}

/* NULL after adding a problem. */
static CreatureDef *read_varied(Content *content, const CreatureDef *giant, const VariantDef *variant,
                                Problems *problems)
{
    Reader reader = {variant->label.path, &content->arena, problems, content};
    const int before = problems->count;
    const YamlNode merged = merge_maps(&reader, giant->label.source, variant->changes);
    CreatureDef *varied = ARENA_NEW(reader.arena, CreatureDef, 1);
    *varied = *(const CreatureDef *)CREATURE_SCHEMA.defaults;
    varied->label = giant->label;
    Schema schema = CREATURE_SCHEMA;
    schema.defaults = NULL;
    content->is_reading_own = giant->label.gives_way;
    if (problems->count > before || !schema_read(&reader, &merged, &schema, varied)) {
        return NULL;
    }
    char *name = text_format("%s %s", variant->label.name, giant->label.name);
    varied->label.name = arena_text(reader.arena, name, strlen(name));
    varied->label.color = variant->label.color;
    varied->variant = variant;
    varied->plain = giant;
    free(name);
    return varied;
}

static bool is_inherited(const Content *content, Section section, const Label *label)
{
    return content->base != NULL && content_find(content->base, section, label->id) == label;
}

/* A giant that cannot take the changes goes without. If none can, the fault is the variant's. */
static void apply_variant(Content *content, const VariantDef *variant, Problems *problems)
{
    const bool is_new = !is_inherited(content, SECTION_VARIANTS, &variant->label);
    const int before = content->varied.count;
    const CreatureDef *refused = NULL;
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *giant = content_at(content, SECTION_CREATURES, i);
        if ((!is_new && is_inherited(content, SECTION_CREATURES, &giant->label)) ||
            !is_meant_for(variant, giant)) {
            continue;
        }
        Problems ignored = {0};
        CreatureDef *varied = read_varied(content, giant, variant, &ignored);
        problems_free(&ignored);
        if (varied != NULL) {
            array_push(&content->varied, varied);
        } else if (refused == NULL) {
            refused = giant;
        }
    }
    if (is_new && refused != NULL && content->varied.count == before) {
        read_varied(content, refused, variant, problems);
    }
}

static int compare_varied(const void *a, const void *b)
{
    const CreatureDef *first = *(const CreatureDef *const *)a;
    const CreatureDef *second = *(const CreatureDef *const *)b;
    const int by_giant = strcmp(first->label.id, second->label.id);
    return by_giant != 0 ? by_giant : strcmp(first->variant->label.id, second->variant->label.id);
}

const CreatureDef *content_vary(const Content *content, const CreatureDef *giant, const VariantDef *variant)
{
    const CreatureDef *wanted = &(CreatureDef){.label = giant->label, .variant = variant};
    for (; content != NULL; content = content->base) {
        const size_t count = (size_t)content->varied.count;
        CreatureDef *const *found = count == 0 ? NULL
                                               : bsearch(&wanted, content->varied.items, count,
                                                         sizeof(CreatureDef *), compare_varied);
        if (found != NULL && (*found)->plain == giant && (*found)->variant == variant) {
            return *found;
        }
    }
    return NULL;
}

static bool is_within_limits(const Content *content, Problems *problems)
{
    const int variants = content_count(content, SECTION_VARIANTS);
    int giants = 0;
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        giants += creature_is_large(content_at(content, SECTION_CREATURES, i));
    }
    if (variants <= VARIANTS_MAX && variants * giants <= VARIED_MAX) {
        return true;
    }
    const Label *last = content_at(content, SECTION_VARIANTS, variants - 1);
    problems_add(problems, last->path, last->line,
                 "more than the limit of %d variants, or of %d pairs of a variant and a giant", VARIANTS_MAX,
                 VARIED_MAX);
    return false;
}

void variants_apply_all(Content *content, Problems *problems)
{
    if (!is_within_limits(content, problems)) {
        return;
    }
    for (int i = 0; i < content_count(content, SECTION_VARIANTS); i++) {
        apply_variant(content, content_at(content, SECTION_VARIANTS, i), problems);
    }
    content->is_reading_own = false;
    array_sort(&content->varied, compare_varied);
    /* A variant outlasts a change of phase. */
    for (int i = 0; i < content->varied.count; i++) {
        CreatureDef *varied = content->varied.items[i];
        const CreatureDef *next = varied->plain->phase.becomes;
        const CreatureDef *next_varied = next != NULL ? content_vary(content, next, varied->variant) : NULL;
        varied->phase.becomes = next_varied != NULL ? next_varied : next;
    }
}
