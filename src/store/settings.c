#include "underfoot/store/settings.h"

#include "underfoot/base/file.h"
#include "underfoot/base/schema.h"

#include <ctype.h>
#include <string.h>

static const char *const LETTER_NAMES[] = {"wasd", "vi", NULL};
static const char *const HINT_NAMES[HINT_COUNT + 1] = {"moving", "fighting", "giants", "marks", "openings",
                                                       "items",  "size",     "stairs", NULL};

static void read_tileset(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const char *name = "";
    if (!yaml_is_blank(node)) {
        read_text(reader, node, field, (void *)&name);
    }
    text_print(out, TILESET_NAME_BYTES, "%s", name);
}

static void read_key(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    const Key key = key_named(node->text);
    if (key_is_bindable(key)) {
        *(Key *)out = key;
    } else {
        reader_fail(reader, node,
                    "'%.60s' is no key that can be bound; use one such as G, \"?\", Tab, F5 or Pad 7",
                    node->text);
    }
}

static void read_keys(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    Field fields[ACTION_COUNT + 1] = {0};
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        fields[i] = (Field){.key = ACTION_NAMES[i], .offset = i * sizeof(Key), .read = read_key};
    }
    schema_read(reader, node, &(Schema){.fields = fields}, out);
}

static const Field SETTINGS_FIELDS[] = {
    FIELD(Settings, tileset, read_tileset, .max = TILESET_NAME_BYTES - 1),
    FIELD(Settings, letters, read_enum, .names = LETTER_NAMES),
    FIELD(Settings, scale, read_int, .min = SCALE_MIN, .max = SCALE_MAX),
    FIELD(Settings, zoom, read_int, .min = 1, .max = ZOOM_MAX),
    FIELD(Settings, volume, read_int, .min = 0, .max = 100),
    FIELD(Settings, full_screen, read_bool),
    FIELD(Settings, high_contrast, read_bool),
    FIELD(Settings, reduced_motion, read_bool),
    FIELD(Settings, hints_seen, read_flags, .names = HINT_NAMES),
    FIELD(Settings, keys, read_keys),
    {0},
};

static const Schema SETTINGS = {.fields = SETTINGS_FIELDS, .size = sizeof(Settings)};

Settings settings_default(void)
{
    return (Settings){.scale = 100, .zoom = 5, .volume = 70};
}

Settings settings_load(const char *path, Problems *problems)
{
    Settings settings = settings_default();
    Arena arena = {0};
    const YamlNode *root = file_exists(path) ? yaml_load(path, &arena, problems) : NULL;
    if (root != NULL) {
        schema_read(&(Reader){.path = path, .arena = &arena, .problems = problems}, root, &SETTINGS,
                    &settings);
    }
    arena_free(&arena);
    return settings;
}

static void add_quoted(TextBuffer *page, const char *indent, const char *key, const char *value)
{
    text_add(page, "%s%s: '", indent, key);
    for (const char *quote = strchr(value, '\''); quote != NULL; quote = strchr(value, '\'')) {
        text_add(page, "%.*s''", (int)(quote - value), value);
        value = quote + 1;
    }
    text_add(page, "%s'\n", value);
}

static const char *yes_or_no(bool value)
{
    return value ? "yes" : "no";
}

static void add_settings(TextBuffer *page, const Settings *settings)
{
    add_quoted(page, "", "tileset", settings->tileset);
    text_add(page, "letters: %s\nscale: %d\nzoom: %d\nvolume: %d\n", LETTER_NAMES[settings->letters],
             settings->scale, settings->zoom, settings->volume);
    text_add(page, "full_screen: %s\nhigh_contrast: %s\nreduced_motion: %s\nhints_seen:\n",
             yes_or_no(settings->full_screen), yes_or_no(settings->high_contrast),
             yes_or_no(settings->reduced_motion));
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        if ((settings->hints_seen >> hint & 1U) != 0) {
            text_add(page, "  - %s\n", HINT_NAMES[hint]);
        }
    }
    text_add(page, "keys:\n");
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (settings->keys[action] != KEY_NONE) {
            add_quoted(page, "  ", ACTION_NAMES[action], key_name(settings->keys[action]).text);
        }
    }
}

/* Past the closing mark of the quoted value that starts here, or else the end of its line. */
static const char *skip_quoted(const char *text)
{
    const char mark = *text++;
    for (; *text != '\0' && *text != '\n'; text++) {
        const bool is_escape = mark == '"' ? text[0] == '\\' : text[0] == '\'' && text[1] == '\'';
        if (is_escape && text[1] != '\0') {
            text++;
        } else if (*text == mark) {
            return text + 1;
        }
    }
    return text;
}

/* So that saving loses no one's notes. libyaml passes over comments, and cannot report them. */
static void add_comments(TextBuffer *page, const char *yaml)
{
    char last_ink = ':'; /* a quotation mark opens a value only at its start */
    for (const char *c = yaml; *c != '\0';) {
        if (*c == '#' && (c == yaml || !isgraph((unsigned char)c[-1]))) {
            const int length = (int)strcspn(c, "\r\n");
            text_add(page, "%.*s\n", length, c);
            c += length;
        } else if ((*c == '\'' || *c == '"') && strchr(":,[{", last_ink) != NULL) {
            last_ink = *c;
            c = skip_quoted(c);
        } else {
            last_ink = (char)(isspace((unsigned char)*c) ? last_ink : *c);
            c++;
        }
    }
}

bool settings_save(const Settings *settings, const char *path, Problems *problems)
{
    const int before = problems->count;
    settings_load(path, problems);

    TextBuffer page = {0};
    add_settings(&page, settings);
    Bytes old;
    if (file_read(path, YAML_MAX_MIB, &old, NULL)) {
        add_comments(&page, (const char *)old.data);
    }
    free(old.data);

    /* A tile set's file name need not be UTF-8, and would then spoil the whole file. */
    Arena arena = {0};
    yaml_parse(path, page.text, (size_t)page.length, &arena, problems);
    arena_free(&arena);

    const bool is_saved =
        problems->count == before && file_write(path, page.text, (size_t)page.length, problems);
    free(page.text);
    return is_saved;
}
