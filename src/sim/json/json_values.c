#include "json/json_values.h"

#include "underfoot/base/text.h"

#include <inttypes.h>
#include <stdio.h>

cJSON *json_seed(uint64_t seed)
{
    char text[24];
    text_print(text, sizeof text, "%" PRIu64, seed);
    return cJSON_CreateString(text);
}

cJSON *json_hash(uint64_t hash)
{
    char text[24];
    text_print(text, sizeof text, "%016" PRIx64, hash);
    return cJSON_CreateString(text);
}

void json_print_line(cJSON *object)
{
    char *line = cJSON_PrintUnformatted(object);
    puts(line);
    cJSON_free(line);
    cJSON_Delete(object);
}

/* cJSON prints each of its own numbers as a double and reads it back, which is most of a large state's time.
 */
cJSON *json_number(int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    return cJSON_CreateRaw(text);
}

cJSON *json_point(Point point)
{
    cJSON *pair = cJSON_CreateArray();
    cJSON_AddItemToArray(pair, json_number(point.x));
    cJSON_AddItemToArray(pair, json_number(point.y));
    return pair;
}

static int compare_row_major(const void *a, const void *b)
{
    const Point *first = a;
    const Point *second = b;
    return first->y != second->y ? int_compare(first->y, second->y) : int_compare(first->x, second->x);
}

cJSON *json_cells(Cells cells)
{
    array_sort(&cells, compare_row_major);
    cJSON *list = cJSON_CreateArray();
    FOR_EACH (const Point, cell, &cells) {
        cJSON_AddItemToArray(list, json_point(*cell));
    }
    return list;
}
