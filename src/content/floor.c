#include "schemas.h"

static const Field FLOOR_FIELDS[] = {
    FIELD_AS("name", FloorDef, label.name, read_text, .max = NAME_MAX_BYTES),
    FIELD_AS("description", FloorDef, label.description, read_text, .max = DESCRIPTION_MAX_BYTES),
    FIELD_AS("light", FloorDef, label.color, read_color),
    FIELD(FloorDef, depth, read_int, .min = 1, .max = 100, .required = true),
    FIELD(FloorDef, look, read_text, .max = ID_MAX_BYTES),
    {0},
};

const Schema FLOOR_SCHEMA = {FLOOR_FIELDS, sizeof(FloorDef), &(const FloorDef){.look = ""}, NULL};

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
