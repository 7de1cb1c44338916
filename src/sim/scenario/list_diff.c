#include "scenario/list_diff.h"

enum {
    MOST_LINES = 24,
    LONGEST_LINE = 240,
    /* A run of more extra items than this is not looked past, which keeps the time linear. */
    LOOKAHEAD = 64,
    /* Of a longer list, only the items that differ are shown. */
    SHORT_LIST = 12,
};

typedef struct Diff {
    const YamlNode *expected;
    bool shows_matches;
    TextBuffer text;
    int lines;
} Diff;

static bool is_worth_showing(const Diff *diff, const char *key)
{
    static const char *const ALWAYS[] = {"id", "kind", "at", "health"};
    bool is_shown = false;
    for (int i = 0; i < COUNT_OF(ALWAYS); i++) {
        is_shown = is_shown || text_same(key, ALWAYS[i]);
    }
    FOR_EACH (const YamlNode, item, diff->expected) {
        is_shown = is_shown || yaml_find(item, key) != NULL;
    }
    return is_shown;
}

/* A body has a great many keys, of which a few tell it from the others. */
static cJSON *abridge(const Diff *diff, const cJSON *item)
{
    if (!cJSON_HasObjectItem(item, "id")) {
        return cJSON_Duplicate(item, true);
    }
    cJSON *brief = cJSON_CreateObject();
    for (const cJSON *member = item->child; member != NULL; member = member->next) {
        if (is_worth_showing(diff, member->string)) {
            cJSON_AddItemToObject(brief, member->string, cJSON_Duplicate(member, true));
        }
    }
    return brief;
}

/* Deletes the item. */
static void add_line(Diff *diff, char sign, cJSON *item)
{
    TextBuffer value = {0};
    yaml_add_value(&value, item);
    char line[LONGEST_LINE];
    text_print(line, sizeof line, "%s", value.text);
    text_make_printable(line);
    text_add(&diff->text, "%s  %c %s", diff->lines > 1 ? "\n" : "", sign, line);
    free(value.text);
    cJSON_Delete(item);
}

static void add_found(Diff *diff, char sign, const cJSON *item)
{
    if ((sign != ' ' || diff->shows_matches) && ++diff->lines <= MOST_LINES) {
        add_line(diff, sign, abridge(diff, item));
    }
}

static void add_missing(Diff *diff, const YamlNode *item)
{
    if (++diff->lines <= MOST_LINES) {
        add_line(diff, '-', yaml_to_json(item));
    }
}

static const cJSON *find_match(const YamlNode *item, const cJSON *from, ItemMatcher *matches)
{
    for (int i = 0; from != NULL && i < LOOKAHEAD; i++, from = from->next) {
        if (matches(item, from)) {
            return from;
        }
    }
    return NULL;
}

char *list_diff(const YamlNode *expected, const cJSON *found, ItemMatcher *matches)
{
    const bool is_list = expected->kind == YAML_LIST;
    Diff diff = {expected, .shows_matches = !is_list || cJSON_GetArraySize(found) <= SHORT_LIST};
    const cJSON *next = found->child;
    for (int i = 0; is_list && i < expected->count; i++) {
        const cJSON *match = find_match(&expected->items[i], next, matches);
        if (match == NULL) {
            add_missing(&diff, &expected->items[i]);
            continue;
        }
        for (; next != match->next; next = next->next) {
            add_found(&diff, next == match ? ' ' : '+', next);
        }
    }
    for (; next != NULL; next = next->next) {
        add_found(&diff, is_list ? '+' : ' ', next);
    }
    if (diff.lines > MOST_LINES) {
        text_add(&diff.text, "\n    and %d more", diff.lines - MOST_LINES);
    }
    return diff.text.text;
}
