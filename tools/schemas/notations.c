#include "notations.h"

#include "content/schemas.h"
#include "rig/rig.h"
#include "sim/json/state_json.h"
#include "sim/scenario/step.h"
#include "underfoot/content/picks.h"

/* The items of a list are replaced or added to, and never merged. */
static Place in_list(Place place)
{
    place.is_merged = false;
    return place;
}

static Place in_merge(Place place)
{
    place.is_merged = true;
    return place;
}

static cJSON *describe_int(Place place)
{
    return number_within("integer", place.field->min, place.field->max);
}

static cJSON *describe_decimal(Place place)
{
    return number_within("number", place.field->min, place.field->max);
}

static cJSON *describe_bool(Place place)
{
    (void)place;
    return of_type("boolean");
}

static cJSON *describe_text(Place place)
{
    (void)place;
    return any_text();
}

static cJSON *describe_color(Place place)
{
    (void)place;
    return text_matching("^#?[0-9a-fA-F]{6}$");
}

static cJSON *describe_glyph(Place place)
{
    (void)place;
    return text_matching("^[ -~]$");
}

static cJSON *describe_size(Place place)
{
    (void)place;
    return text_matching("^(tiny|[0-9]+ *[xX] *[0-9]+)$");
}

static cJSON *describe_enum(Place place)
{
    return one_of_names(place.field->names);
}

static cJSON *describe_flags(Place place)
{
    return list_of(describe_enum(place));
}

static cJSON *describe_conditions(Place place)
{
    return one_or(list_of, describe_enum(place));
}

static cJSON *describe_struct(Place place)
{
    return refer_to(place, place.field->schema);
}

static cJSON *describe_list(Place place)
{
    Field item = *place.field;
    item.read = item.read_item;
    return list_of(describe_value((Place){place.document, &item, false}));
}

static cJSON *describe_texts(Place place)
{
    return one_or(list_of, describe_text(place));
}

static cJSON *describe_point(Place place)
{
    (void)place;
    return pair_of(of_type("integer"));
}

static cJSON *describe_cells(Place place)
{
    return list_of(describe_point(place));
}

static cJSON *describe_range(Place place)
{
    return one_or(pair_of, describe_int(place));
}

static cJSON *describe_vector(Place place)
{
    return one_or(pair_of, describe_decimal(place));
}

static cJSON *describe_picks(Place place)
{
    return either(describe_texts(place), map_of(number_within("integer", 1, PICK_MAX_WEIGHT)));
}

static cJSON *describe_effect(Place place)
{
    cJSON *one = refer_to(place, &STEP_SCHEMA);
    return either(one, list_of(refer_to(in_list(place), &STEP_SCHEMA)));
}

static cJSON *describe_triggers(Place place)
{
    return list_of(refer_to(in_list(place), &TRIGGER_SCHEMA));
}

static cJSON *describe_parts(Place place)
{
    return map_of(refer_to(place, &PART_SCHEMA));
}

static cJSON *describe_legend(Place place)
{
    return map_of(either(refer_to(place, &LEGEND_ENTRY_SCHEMA), describe_picks(place)));
}

/* A definition needs its required keys only if it extends none. */
static cJSON *describe_section(Place place, const Schema *schema)
{
    cJSON *definition = add_fields(in_merge(place), schema->fields, closed_map());
    map_add(definition, "extends", any_text());
    cJSON_AddItemToObject(definition, "if", cJSON_Parse("{\"required\": [\"extends\"]}"));
    cJSON_AddItemToObject(cJSON_AddObjectToObject(definition, "else"), "required", required_keys(schema));
    return map_of(definition);
}

/* A variant's are a creature's keys. A rung's may be those of any section. */
static cJSON *describe_changes(Place place)
{
    return place.is_merged ? refer_to(place, &CREATURE_SCHEMA) : map_of(anything());
}

static cJSON *describe_step(Place place)
{
    (void)place;
    cJSON *expectation = closed_map();
    map_add(expectation, "says", any_text());
    for (const StateKey *key = STATE_KEYS; key->name != NULL; key++) {
        map_add(expectation, key->name, anything());
    }
    cJSON *step = closed_map();
    map_add(step, "expect", expectation);
    return either(any_text(), step);
}

static cJSON *describe_pieces(Place place)
{
    return map_of(refer_to(place, &PIECE_SCHEMA));
}

/* A clip is the name of another, or keyframes; any other key of a keyframe is a piece. */
static cJSON *describe_clips(Place place)
{
    cJSON *shift = either(of_type("number"), refer_to(place, &SHIFT_SCHEMA));
    return map_of(either(any_text(), map_of(add_fields(place, KEYFRAME_FIELDS, map_of(shift)))));
}

static const struct {
    FieldReader *read;
    Describer *describe;
} BY_READER[] = {
    {read_int, describe_int},       {read_bool, describe_bool},        {read_text, describe_text},
    {read_color, describe_color},   {read_enum, describe_enum},        {read_flags, describe_flags},
    {read_struct, describe_struct}, {read_list, describe_list},        {read_glyph, describe_glyph},
    {read_size, describe_size},     {read_shape, describe_texts},      {read_rows, describe_texts},
    {read_tags, describe_texts},    {read_point, describe_point},      {read_range, describe_range},
    {read_picks, describe_picks},   {read_effect, describe_effect},    {read_triggers, describe_triggers},
    {read_parts, describe_parts},   {read_step, describe_step},        {read_decimal, describe_decimal},
    {read_vector, describe_vector}, {read_animations, describe_clips},
};

/* For readers that are private to one table, or that leave their node for later. */
static const struct {
    const char *key;
    Describer *describe;
} BY_KEY[] = {
    {"if", describe_conditions}, {"unless", describe_conditions}, {"cells", describe_cells},
    {"legend", describe_legend}, {"changes", describe_changes},   {"pieces", describe_pieces},
};

cJSON *describe_value(Place place)
{
    const Field *field = place.field;
    for (int i = 0; i < COUNT_OF(BY_READER); i++) {
        if (BY_READER[i].read == field->read) {
            return BY_READER[i].describe(place);
        }
    }
    for (int i = 0; i < COUNT_OF(BY_KEY); i++) {
        if (text_same(BY_KEY[i].key, field->key)) {
            return BY_KEY[i].describe(place);
        }
    }
    for (Section section = 0; field->read == read_node && section < SECTION_COUNT; section++) {
        if (text_same(CONTENT_FILE_SCHEMA.fields[section].key, field->key)) {
            return describe_section(place, SECTION_SCHEMAS[section]);
        }
    }
    return field->schema != NULL ? either(any_text(), describe_struct(place)) : anything();
}
