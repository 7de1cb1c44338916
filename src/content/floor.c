#include "schemas.h"

enum {
    MOST_OF_A_KIND = 50,
    MOST_IN_COMPANY = 12,
    LARGEST_PATCH = 200,
};

static const char *const GENERATOR_NAMES[] = {"rooms", NULL};

static const Field SCATTER_FIELDS[] = {
    FIELD(Scatter, terrain, read_terrain, .required = true),
    FIELD(Scatter, count, read_range, .max = MOST_OF_A_KIND),
    FIELD(Scatter, cells, read_range, .min = 1, .max = LARGEST_PATCH),
    {0},
};

static const Schema SCATTER_SCHEMA = {SCATTER_FIELDS, sizeof(Scatter),
                                      &(const Scatter){.count = {1, 1}, .cells = {1, 1}}, NULL};

static const Field COMPANY_FIELDS[] = {
    FIELD(Company, pick, read_picks, .required = true),
    FIELD(Company, count, read_range, .max = MOST_IN_COMPANY),
    {0},
};

static const Schema COMPANY_SCHEMA = {COMPANY_FIELDS, sizeof(Company), &(const Company){.count = {1, 1}},
                                      NULL};

static const Field ENCOUNTER_FIELDS[] = {
    FIELD(Encounter, pick, read_picks, .required = true),
    FIELD(Encounter, count, read_range, .max = MOST_OF_A_KIND),
    FIELD(Encounter, pack, read_range, .min = 1, .max = MOST_IN_COMPANY),
    FIELD(Encounter, roam, read_int, .min = 1, .max = 1000),
    FIELD(Encounter, escort, read_struct, .schema = &COMPANY_SCHEMA),
    FIELD(Encounter, reward, read_struct, .schema = &COMPANY_SCHEMA),
    FIELD(Encounter, traps, read_struct, .schema = &SCATTER_SCHEMA),
    {0},
};

static const Schema ENCOUNTER_SCHEMA = {ENCOUNTER_FIELDS, sizeof(Encounter),
                                        &(const Encounter){.count = {1, 1}, .pack = {1, 1}, .roam = 30},
                                        NULL};

static const Field FLOOR_FIELDS[] = {
    FIELD_AS("name", FloorDef, label.name, read_text, .max = NAME_MAX_BYTES),
    FIELD_AS("description", FloorDef, label.description, read_text, .max = DESCRIPTION_MAX_BYTES),
    FIELD_AS("light", FloorDef, label.color, read_color),
    FIELD(FloorDef, depth, read_int, .min = 1, .max = 100, .required = true),
    FIELD(FloorDef, look, read_text, .max = ID_MAX_BYTES),
    FIELD(FloorDef, generator, read_enum, .names = GENERATOR_NAMES),
    FIELD(FloorDef, width, read_int, .min = FLOOR_MIN_SIDE, .max = FLOOR_MAX_SIDE),
    FIELD(FloorDef, height, read_int, .min = FLOOR_MIN_SIDE, .max = FLOOR_MAX_SIDE),
    FIELD(FloorDef, loops, read_int, .max = MOST_OF_A_KIND),
    FIELD(FloorDef, scatter, LIST_OF(Scatter, read_struct), .schema = &SCATTER_SCHEMA),
    FIELD(FloorDef, great_beast, read_struct, .schema = &ENCOUNTER_SCHEMA),
    FIELD(FloorDef, spawns, LIST_OF(Encounter, read_struct), .schema = &ENCOUNTER_SCHEMA),
    {0},
};

const Schema FLOOR_SCHEMA = {FLOOR_FIELDS, sizeof(FloorDef),
                             &(const FloorDef){.look = "", .width = 80, .height = 50}, NULL};

void floors_check_all(const Content *content, Problems *problems)
{
    const int count = content_count(content, SECTION_FLOORS);
    for (int i = 0; i < count; i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        const Label *label = &floor->label;
        if (floor->depth > count || (floor->depth > 0 && content_floor(content, floor->depth) != floor)) {
            problems_add(problems, label->path, label->line,
                         "%s: the %d floors need the depths 1 to %d, each once", label->id, count, count);
        }
    }
}
