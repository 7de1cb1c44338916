/* A giant is read once more for each variant, so the rules meet only ordinary definitions. There are many
 * such pairs and a run meets few, so each is read when it is first asked for. */
#include "ladder.h"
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
static CreatureDef *read_varied(const Content *content, const CreatureDef *giant, const VariantDef *variant,
                                Problems *problems)
{
    Content context = *content;
    context.is_reading_own = giant->label.gives_way;
    Reader reader = {variant->label.path, &content->variations->arena, problems, &context};
    const int before = problems->count;
    const YamlNode merged = merge_maps(&reader, giant->label.source, variant->changes);
    CreatureDef *varied = ARENA_NEW(reader.arena, CreatureDef, 1);
    *varied = *(const CreatureDef *)CREATURE_SCHEMA.defaults;
    varied->label = giant->label;
    Schema schema = CREATURE_SCHEMA;
    schema.defaults = NULL;
    if (problems->count > before || !schema_read(&reader, &merged, &schema, varied)) {
        return NULL;
    }
    char *name = text_format("%s %s", variant->label.name, giant->label.name);
    varied->label.name = arena_text(reader.arena, name, strlen(name));
    varied->label.color = variant->label.color;
    varied->variant = variant;
    varied->plain = giant;
    varied->phase.becomes = giant->phase.becomes;
    free(name);
    return varied;
}

static bool lists(const Content *content, Section section, const Label *label)
{
    return content != NULL && content_find(content, section, label->id) == label;
}

static bool lists_both(const Content *content, const CreatureDef *giant, const VariantDef *variant)
{
    return lists(content, SECTION_CREATURES, &giant->label) &&
           lists(content, SECTION_VARIANTS, &variant->label);
}

/* A scenario shares the pairs of the content that it extends. NULL if none has both. */
static const Content *owner_of(const Content *content, const CreatureDef *giant, const VariantDef *variant)
{
    while (content != NULL &&
           (!lists_both(content, giant, variant) || lists_both(content->base, giant, variant))) {
        content = content->base;
    }
    return content;
}

/* NULL if the variant does not suit the giant. */
static CreatureDef *try_to_vary(const Content *content, const CreatureDef *giant, const VariantDef *variant)
{
    Problems ignored = {0};
    CreatureDef *varied =
        is_meant_for(variant, giant) ? read_varied(content, giant, variant, &ignored) : NULL;
    problems_free(&ignored);
    return varied;
}

static CreatureDef *find_or_read(const Content *content, const CreatureDef *giant, const VariantDef *variant)
{
    const Content *owner = creature_is_large(giant) ? owner_of(content, giant, variant) : NULL;
    if (owner == NULL) {
        return NULL;
    }
    FOR_EACH (const Variation, known, &owner->variations->asked) {
        if (known->giant == giant && known->variant == variant) {
            return known->varied;
        }
    }
    CreatureDef *varied = try_to_vary(owner, giant, variant);
    array_push(&owner->variations->asked, (Variation){giant, variant, varied});
    return varied;
}

/* A variant outlasts a change of phase. Changes nothing that has been handed out, since that is linked. */
static void link_phases(const Content *content, CreatureDef *varied)
{
    while (varied != NULL && varied->phase.becomes != NULL && varied->phase.becomes->variant == NULL) {
        CreatureDef *next = find_or_read(content, varied->phase.becomes, varied->variant);
        if (next != NULL) {
            varied->phase.becomes = next;
        }
        varied = next;
    }
}

const CreatureDef *content_vary(const Content *content, const CreatureDef *giant, const VariantDef *variant)
{
    pthread_mutex_lock(&content->ladder->varying);
    CreatureDef *varied = find_or_read(content, giant, variant);
    link_phases(content, varied);
    pthread_mutex_unlock(&content->ladder->varying);
    return varied;
}

/* A giant that cannot take the changes goes without. If none can, the fault is the variant's. */
static void check_suits_some(const Content *content, const VariantDef *variant, Problems *problems)
{
    const CreatureDef *refused = NULL;
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *giant = content_at(content, SECTION_CREATURES, i);
        if (try_to_vary(content, giant, variant) != NULL) {
            return;
        }
        refused = refused == NULL && is_meant_for(variant, giant) ? giant : refused;
    }
    if (refused != NULL) {
        read_varied(content, refused, variant, problems);
    }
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

void variants_check_all(const Content *content, Problems *problems)
{
    if (!is_within_limits(content, problems)) {
        return;
    }
    for (int i = 0; i < content_count(content, SECTION_VARIANTS); i++) {
        const VariantDef *variant = content_at(content, SECTION_VARIANTS, i);
        if (!lists(content->base, SECTION_VARIANTS, &variant->label)) {
            check_suits_some(content, variant, problems);
        }
    }
}
