#include "scenario/expect.h"

#include "scenario/list_diff.h"
#include "text/picture.h"
#include "json/state_json.h"

#include "underfoot/content/fields.h"

#include <string.h>

enum {
    PICTURE_REACH = 40,
    LONGEST_QUOTE = 300,
};

typedef struct Quote {
    char text[LONGEST_QUOTE];
} Quote;

static const StateKey *find_key(const char *name)
{
    const StateKey *key = STATE_KEYS;
    while (key->name != NULL && !text_same(key->name, name)) {
        key++;
    }
    return key->name != NULL ? key : NULL;
}

void expect_validate(Reader *reader, const YamlNode *expectation)
{
    if (!reader_expect(reader, expectation, YAML_MAP)) {
        return;
    }
    if (expectation->count == 0) {
        reader_fail(reader, expectation, "say what to expect, as in {player: {health: 10}}");
    }
    FOR_EACH (const YamlNode, entry, expectation) {
        if (problems_are_full(reader->problems)) {
            return;
        }
        if (text_same(entry->key, "says")) {
            reader_expect(reader, entry, YAML_TEXT);
        } else if (find_key(entry->key) == NULL) {
            Suggestion suggestion = {.typed = entry->key};
            suggestion_offer(&suggestion, "says");
            for (const StateKey *key = STATE_KEYS; key->name != NULL; key++) {
                suggestion_offer(&suggestion, key->name);
            }
            reader_fail_unknown(reader, &(YamlNode){.line = entry->line}, "key", suggestion);
            continue;
        }
        reader_refuse_repeat(reader, expectation, entry);
    }
}

/* Deletes the value. */
static Quote quote_json(cJSON *value)
{
    TextBuffer text = {0};
    yaml_add_value(&text, value);
    Quote quote;
    text_print(quote.text, sizeof quote.text, "%s", text.text);
    free(text.text);
    cJSON_Delete(value);
    return quote;
}

static Quote quote_yaml(const YamlNode *node)
{
    if (node->kind != YAML_TEXT) {
        return quote_json(yaml_to_json(node));
    }
    Quote quote;
    text_print(quote.text, sizeof quote.text, "%s", node->text);
    return quote;
}

static void report_difference(Reader *reader, const char *path, const YamlNode *expected, const cJSON *found)
{
    problems_add(reader->problems, reader->path, expected->line, "%s: expected %s, but found %s", path,
                 quote_yaml(expected).text, quote_json(cJSON_Duplicate(found, true)).text);
}

/* "7", "<7", "<=7", ">7" or ">=7". */
static bool number_matches(const char *expected, int found)
{
    const int order = (expected[0] == '>') - (expected[0] == '<');
    const bool is_inclusive = order != 0 && expected[1] == '=';
    const char *digits = expected + abs(order) + is_inclusive;
    int number = 0;
    if (!text_to_int(digits + strspn(digits, " "), &number)) {
        return false;
    }
    return int_compare(found, number) == order || (is_inclusive && found == number);
}

/* A number stands for the length of a list. */
static bool value_matches(const char *expected, const cJSON *found)
{
    int number = cJSON_GetArraySize(found);
    if (cJSON_IsArray(found) || (cJSON_IsRaw(found) && text_to_int(found->valuestring, &number))) {
        return number_matches(expected, number);
    }
    if (cJSON_IsBool(found)) {
        return text_same(expected, cJSON_IsTrue(found) ? "true" : "false");
    }
    return !cJSON_IsObject(found) && text_same(expected, cJSON_IsNull(found) ? "null" : found->valuestring);
}

static void compare_rows(Reader *reader, const char *path, const YamlNode *expected, const cJSON *found)
{
    Rows rows = {0};
    read_rows(reader, expected, &(Field){.max = GRID_MAX_SIDE}, &rows);
    if (rows.count > 0 && rows.count != cJSON_GetArraySize(found)) {
        reader_fail(reader, expected, "expected %d rows, but found %d", rows.count,
                    cJSON_GetArraySize(found));
        return;
    }
    const cJSON *row = found->child;
    for (int y = 0; y < rows.count; y++, row = row->next) {
        if (strcmp(rows.items[y], row->valuestring) != 0) {
            problems_add(reader->problems, reader->path, rows.lines[y],
                         "%s, row %d: expected %.400s, but found %.400s", path, y, rows.items[y],
                         row->valuestring);
        }
    }
}

static void compare(Reader *reader, const char *path, const YamlNode *expected, const cJSON *found);

static bool item_matches(const YamlNode *expected, const cJSON *found)
{
    Arena arena = {0};
    Problems differences = {0};
    compare(&(Reader){.path = "", .arena = &arena, .problems = &differences}, "", expected, found);
    const bool matches = differences.count == 0;
    problems_free(&differences);
    arena_free(&arena);
    return matches;
}

static void report_list(Reader *reader, const char *path, const YamlNode *expected, const cJSON *found)
{
    const int count = cJSON_GetArraySize(found);
    if (expected->kind == YAML_LIST) {
        problems_add(reader->problems, reader->path, expected->line,
                     "%s: expected a list of %d, but found %d ('-' is missing, '+' is extra)", path,
                     expected->count, count);
    } else {
        problems_add(reader->problems, reader->path, expected->line,
                     "%s: expected %s, but found a list of %d", path, quote_yaml(expected).text, count);
    }
    char *lines = problems_are_full(reader->problems) ? NULL : list_diff(expected, found, item_matches);
    if (lines != NULL) {
        array_push(reader->problems, lines);
    }
}

static bool is_point(const cJSON *value)
{
    return cJSON_IsArray(value) && cJSON_IsRaw(value->child);
}

static void compare_entry(Reader *reader, const char *path, const YamlNode *entry, const cJSON *object)
{
    const cJSON *found = cJSON_GetObjectItem(object, entry->key);
    if (found == NULL) {
        Suggestion suggestion = {.typed = entry->key};
        for (const cJSON *member = object->child; member != NULL; member = member->next) {
            suggestion_offer(&suggestion, member->string);
        }
        reader_fail_unknown(reader, &(YamlNode){.line = entry->line}, "key", suggestion);
        return;
    }
    char *inner = text_format("%s.%s", path, found->string);
    compare(reader, inner, entry, found);
    free(inner);
}

static void compare_items(Reader *reader, const char *path, const YamlNode *list, const cJSON *array)
{
    const cJSON *found = array->child;
    for (int i = 0; i < list->count; i++, found = found->next) {
        /* A point is reported whole. */
        if (cJSON_IsRaw(found) && !value_matches(list->items[i].text, found)) {
            report_difference(reader, path, list, array);
            return;
        }
        char *inner = text_format("%s[%d]", path, i);
        compare(reader, inner, &list->items[i], found);
        free(inner);
    }
}

static void compare(Reader *reader, const char *path, const YamlNode *expected, const cJSON *found)
{
    if (expected->kind == YAML_MAP && cJSON_IsObject(found)) {
        FOR_EACH (const YamlNode, entry, expected) {
            if (!reader_refuse_repeat(reader, expected, entry)) {
                compare_entry(reader, path, entry, found);
            }
        }
    } else if (expected->kind == YAML_LIST && cJSON_IsArray(found) &&
               cJSON_GetArraySize(found) == expected->count) {
        compare_items(reader, path, expected, found);
    } else if (expected->is_block && cJSON_IsArray(found) && cJSON_IsString(found->child)) {
        compare_rows(reader, path, expected, found);
    } else if (expected->kind != YAML_TEXT || !value_matches(expected->text, found)) {
        (cJSON_IsArray(found) && !is_point(found) ? report_list : report_difference)(reader, path, expected,
                                                                                     found);
    }
}

static void add_picture(Problems *problems, const View *all)
{
    const Rect whole = terrain_bounds(all->terrain);
    const bool is_small = int_max(whole.width, whole.height) <= 3 * PICTURE_REACH;
    const Rect window =
        is_small ? whole : rect_intersection(whole, rect_grow(body_bounds(&all->hero.body), PICTURE_REACH));
    char *picture = picture_draw(all, window);
    char *caption =
        text_format("The map on turn %d, from [%d, %d]:\n%s", all->turn, window.x, window.y, picture);
    array_push(problems, caption);
    free(picture);
}

bool expect_holds(Reader *reader, const YamlNode *expectation, Game *game, const char *told)
{
    const int before = reader->problems->count;
    const View *all = game_reveal(game);
    FOR_EACH (const YamlNode, entry, expectation) {
        const StateKey *key = find_key(entry->key);
        if (key != NULL) {
            cJSON *found = key->build(game, all);
            compare(reader, key->name, entry, found);
            cJSON_Delete(found);
        } else if (strstr(told, entry->text) == NULL) {
            reader_fail(reader, entry, "expected \"%.200s\", but found \"%s\"", entry->text, told);
        }
    }
    if (reader->problems->count > before) {
        add_picture(reader->problems, all);
    }
    return reader->problems->count == before && !problems_are_full(reader->problems);
}
