#include "mods/order.h"

static const char ORDER_FILE[] = "mods.yaml";

typedef struct StoredMod {
    const char *file;
    bool on;
} StoredMod;

typedef struct StoredOrder {
    LIST(StoredMod) mods;
} StoredOrder;

static const Field STORED_MOD_FIELDS[] = {
    FIELD(StoredMod, file, read_text, .required = true),
    FIELD(StoredMod, on, read_bool, .required = true),
    {0},
};
static const Schema STORED_MOD = {.fields = STORED_MOD_FIELDS, .size = sizeof(StoredMod)};

static const Field ORDER_FIELDS[] = {
    FIELD(StoredOrder, mods, LIST_OF(StoredMod, read_struct), .schema = &STORED_MOD),
    {0},
};
static const Schema ORDER = {.fields = ORDER_FIELDS, .size = sizeof(StoredOrder)};

/* A file's name may be any bytes, and YAML is text. The caller frees it. */
static char *key_of(const ListedMod *entry)
{
    char *key = text_format("%s", path_name(entry->path));
    text_make_printable(key);
    return key;
}

/* Moves it up to that place. Returns whether it was found at or after there. */
static bool place(ModLibrary *library, const StoredMod *stored, int index)
{
    ListedMod *entries = library->entries.items;
    for (int i = index; i < library->entries.count; i++) {
        ListedMod entry = entries[i];
        char *key = key_of(&entry);
        const bool is_it = text_same(key, stored->file);
        free(key);
        if (is_it) {
            entry.is_on = stored->on;
            memmove(&entries[index + 1], &entries[index], (size_t)(i - index) * sizeof entry);
            entries[index] = entry;
            return true;
        }
    }
    return false;
}

void mod_order_read(ModLibrary *library, Problems *problems)
{
    char *path = path_join(library->data, ORDER_FILE);
    Arena arena = {0};
    const YamlNode *root = file_exists(path) ? yaml_load(path, &arena, problems) : NULL;
    StoredOrder order = {0};
    if (root != NULL && schema_read(&(Reader){path, &arena, problems, NULL}, root, &ORDER, &order)) {
        int placed = 0;
        FOR_EACH (const StoredMod, stored, &order.mods) {
            placed += place(library, stored, placed);
        }
    }
    arena_free(&arena);
    free(path);
}

static void add_entry(TextBuffer *text, const ListedMod *entry)
{
    char *key = key_of(entry);
    text_add(text, "  - {file: '");
    for (const char *c = key; *c != '\0'; c++) {
        text_add(text, *c == '\'' ? "'%c" : "%c", *c);
    }
    text_add(text, "', on: %s}\n", entry->is_on ? "true" : "false");
    free(key);
}

bool mod_order_write(const ModLibrary *library, Problems *problems)
{
    TextBuffer text = {0};
    text_add(&text, "# In the order of loading: where two differ, the later wins.\nmods:\n");
    FOR_EACH (const ListedMod, entry, &library->entries) {
        if (!entry->is_named) {
            add_entry(&text, entry);
        }
    }
    char *path = path_join(library->data, ORDER_FILE);
    const bool is_written =
        folder_make(library->data, problems) && file_write(path, text.text, (size_t)text.length, problems);
    free(path);
    free(text.text);
    return is_written;
}
