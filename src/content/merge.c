#include "merge.h"

#include <string.h>

/* A key of one character is a symbol of a legend, where case matters. */
static bool is_key(const YamlNode *entry, const char *key)
{
    return strlen(key) == 1 ? strcmp(entry->key, key) == 0 : text_same(entry->key, key);
}

static const YamlNode *find_entry(const YamlNode *map, const char *key)
{
    FOR_EACH (const YamlNode, entry, map) {
        if (is_key(entry, key)) {
            return entry;
        }
    }
    return NULL;
}

YamlNode map_without(Arena *arena, const YamlNode *map, const char *key)
{
    if (map->kind != YAML_MAP || find_entry(map, key) == NULL) {
        return *map;
    }
    YamlNode *items = ARENA_NEW(arena, YamlNode, map->count);
    YamlNode rest = *map;
    rest.items = items;
    rest.count = 0;
    FOR_EACH (const YamlNode, entry, map) {
        if (!is_key(entry, key)) {
            items[rest.count++] = *entry;
        }
    }
    return rest;
}

/* One value alone counts as a list of one. */
static YamlNode join_lists(Arena *arena, const YamlNode *first, const YamlNode *second)
{
    const int before = first->kind == YAML_LIST ? first->count : !yaml_is_blank(first);
    YamlNode *items = ARENA_NEW(arena, YamlNode, before + second->count);
    for (int i = 0; i < before + second->count; i++) {
        items[i] =
            i >= before ? second->items[i - before] : *(first->kind == YAML_LIST ? &first->items[i] : first);
        items[i].key = NULL;
    }
    YamlNode joined = *second;
    joined.items = items;
    joined.count = before + second->count;
    return joined;
}

static YamlNode add_values(Reader *reader, const YamlNode *old, const YamlNode *more)
{
    int numbers[2] = {0, 0};
    if (more->kind == YAML_LIST && old->kind != YAML_MAP) {
        return join_lists(reader->arena, old, more);
    }
    YamlNode sum = *more;
    if ((yaml_is_blank(old) || text_to_int(old->text, &numbers[0])) && text_to_int(more->text, &numbers[1])) {
        char text[32];
        text_print(text, sizeof text, "%lld", (long long)numbers[0] + numbers[1]);
        sum.text = arena_text(reader->arena, text, strlen(text));
    } else {
        reader_fail(reader, more, "a '+' adds a number to a number, or a list to a list");
    }
    return sum;
}

/* What the map's entry becomes, under the key without any '+'. */
static YamlNode change_entry(Reader *reader, const YamlNode *map, const YamlNode *change)
{
    const size_t length = strlen(change->key);
    const bool adds = length > 1 && change->key[length - 1] == '+';
    const char *key = adds ? arena_text(reader->arena, change->key, length - 1) : change->key;
    const YamlNode blank = {.text = ""};
    const YamlNode *found = find_entry(map, key);
    const YamlNode *old = found != NULL ? found : &blank;
    YamlNode entry = *change;
    if (adds) {
        entry = add_values(reader, old, change);
    } else if (change->kind == YAML_MAP) {
        entry = merge_maps(reader, old->kind == YAML_MAP ? old : &blank, change);
    }
    entry.key = key;
    return entry;
}

YamlNode merge_maps(Reader *reader, const YamlNode *base, const YamlNode *changes)
{
    if (!reader_expect(reader, base, YAML_MAP) || !reader_expect(reader, changes, YAML_MAP)) {
        return *changes;
    }
    if (int_max(base->count, changes->count) > MERGE_MAX_KEYS) {
        reader_fail(reader, changes, "more than the limit of %d keys to merge", MERGE_MAX_KEYS);
        return *changes;
    }
    YamlNode *items = ARENA_NEW(reader->arena, YamlNode, base->count + changes->count);
    YamlNode merged = {YAML_MAP, changes->line, changes->path, changes->key, "", items, base->count, false};
    for (int i = 0; i < base->count; i++) {
        items[i] = base->items[i];
    }
    FOR_EACH (const YamlNode, change, changes) {
        if (find_entry(changes, change->key) != change) {
            reader_refuse_repeat(reader, changes, change);
        }
        const YamlNode entry = change_entry(reader, &merged, change);
        const YamlNode *old = find_entry(&merged, entry.key);
        const int index = old != NULL ? (int)(old - items) : merged.count++;
        items[index] = entry;
        if (text_same(entry.text, "null")) {
            memmove(&items[index], &items[index + 1], (size_t)(--merged.count - index) * sizeof *items);
        }
    }
    return merged;
}
