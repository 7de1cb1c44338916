/* Scars as JSON: a row of numbers each, since they are written after every turn. */
#include "json.h"

enum {
    SCAR_NUMBERS = 6
};

void json_add_scars(cJSON *root, const Scars *scars)
{
    cJSON *list = cJSON_AddArrayToObject(root, "scars");
    FOR_EACH (const Scar, scar, scars) {
        const int row[SCAR_NUMBERS] = {(int)scar->kind, scar->at.x,       scar->at.y,
                                       scar->side,      (int)scar->color, (int)scar->heading};
        cJSON_AddItemToArray(list, cJSON_CreateIntArray(row, SCAR_NUMBERS));
    }
}

static bool is_sound(const Scar *scar)
{
    const Rect any_floor = rect_grow((Rect){0, 0, GRID_MAX_SIDE, GRID_MAX_SIDE}, SCAR_MAX_SIDE);
    return scar->kind < SCAR_KINDS && rect_contains(any_floor, scar->at) && scar->side >= 1 &&
           scar->side <= SCAR_MAX_SIDE && scar->color <= 0xffffff && scar->heading <= WEST;
}

Scars json_get_scars(JsonReader *reader, const cJSON *root)
{
    Scars scars = {0};
    const cJSON *item = json_first(cJSON_GetObjectItemCaseSensitive(root, "scars"));
    for (; item != NULL; item = item->next) {
        int row[SCAR_NUMBERS];
        for (int i = 0; i < SCAR_NUMBERS; i++) {
            row[i] = json_int(reader, "scars", cJSON_GetArrayItem(item, i));
        }
        const Scar scar = {(ScarKind)row[0], {row[1], row[2]}, row[3], (Color)row[4], (Direction)row[5]};
        if (json_expect(reader, "scars", is_sound(&scar))) {
            scars_add(&scars, scar);
        }
    }
    return scars;
}
