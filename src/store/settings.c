#include "underfoot/store/settings.h"

#include "underfoot/base/file.h"
#include "underfoot/base/schema.h"

#include <ctype.h>
#include <string.h>

static const char *const LETTER_NAMES[] = {"wasd", "vi", NULL};
static const char *const HINT_NAMES[HINT_COUNT + 1] = {
    "moving",   "fighting", "giants",  "marks",      "openings", "items",   "size", "stairs", "props",
    "climbing", "riding",   "goading", "high_parts", "nerve",    "grudges", "rage", NULL};

static void read_tileset(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const char *name = "";
    if (!yaml_is_blank(node)) {
        read_text(reader, node, field, (void *)&name);
    }
    text_print(out, TILESET_NAME_BYTES, "%s", name);
}

/* "caf%E9.png" */
static void read_escaped_tileset(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const char *text = "";
    read_text(reader, node, field, (void *)&text);
    char *name = out;
    int length = 0;
    while (*text != '\0' && length < TILESET_NAME_BYTES - 1) {
        const bool is_escape =
            text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        name[length++] = (char)(is_escape ? strtol((char[]){text[1], text[2], '\0'}, NULL, 16) : text[0]);
        text += is_escape ? 3 : 1;
    }
    name[length] = '\0';
}

static bool is_side(int pixels)
{
    return pixels >= WINDOW_SIDE_MIN && pixels <= WINDOW_SIDE_MAX;
}

bool window_size_parse(const char *text, int *width, int *height)
{
    return text_to_size(text, width, height) && is_side(*width) && is_side(*height);
}

static void read_window(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    WindowSize size = *(WindowSize *)out;
    if (window_size_parse(node->text, &size.width, &size.height)) {
        *(WindowSize *)out = size;
    } else if (!yaml_is_blank(node)) {
        reader_fail(reader, node, "give a size such as 1600x900, from %d to %d a side", WINDOW_SIDE_MIN,
                    WINDOW_SIDE_MAX);
    }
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
    FIELD_AS("tileset_escaped", Settings, tileset, read_escaped_tileset),
    FIELD(Settings, letters, read_enum, .names = LETTER_NAMES),
    FIELD(Settings, scale, read_int, .min = SCALE_MIN, .max = SCALE_MAX),
    FIELD(Settings, zoom, read_int, .min = 1, .max = ZOOM_MAX),
    FIELD_AS("volume", Settings, volumes.whole, read_int, .min = 0, .max = 100),
    FIELD_AS("effects_volume", Settings, volumes.channels[CHANNEL_EFFECTS], read_int, .min = 0, .max = 100),
    FIELD_AS("ambience_volume", Settings, volumes.channels[CHANNEL_AMBIENCE], read_int, .min = 0, .max = 100),
    FIELD_AS("music_volume", Settings, volumes.channels[CHANNEL_MUSIC], read_int, .min = 0, .max = 100),
    FIELD(Settings, window, read_window),
    FIELD_AS("maximized", Settings, window.is_maximized, read_bool),
    FIELD(Settings, full_screen, read_bool),
    FIELD(Settings, high_contrast, read_bool),
    FIELD(Settings, look_first, read_bool),
    FIELD(Settings, all_heroes, read_bool),
    FIELD(Settings, reduced_motion, read_bool),
    FIELD(Settings, hints_seen, read_flags, .names = HINT_NAMES),
    FIELD(Settings, keys, read_keys),
    FIELD(Settings, buttons, read_buttons),
    {0},
};

static const Schema SETTINGS = {.fields = SETTINGS_FIELDS, .size = sizeof(Settings)};

Settings settings_default(void)
{
    return (Settings){.scale = 100, .zoom = 5, .volumes = {70, {100, 70, 70}}, .buttons = buttons_default()};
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

static bool reads_back(const char *name)
{
    TextBuffer line = {0};
    add_quoted(&line, "", "tileset", name);
    Arena arena = {0};
    Problems problems = {0};
    Settings read = {0};
    const YamlNode *root = yaml_parse("", line.text, (size_t)line.length, &arena, &problems);
    if (root != NULL) {
        schema_read(&(Reader){.path = "", .arena = &arena, .problems = &problems}, root, &SETTINGS, &read);
    }
    problems_free(&problems);
    arena_free(&arena);
    free(line.text);
    return strcmp(read.tileset, name) == 0;
}

/* A file's name can hold any bytes, but YAML only printable UTF-8. */
static void add_tileset(TextBuffer *page, const char *name)
{
    if (reads_back(name)) {
        add_quoted(page, "", "tileset", name);
        return;
    }
    text_add(page, "tileset_escaped: '");
    for (const unsigned char *byte = (const unsigned char *)name; *byte != '\0'; byte++) {
        const bool is_plain = *byte >= ' ' && *byte <= '~' && *byte != '%' && *byte != '\'';
        text_add(page, is_plain ? "%c" : "%%%02X", *byte);
    }
    text_add(page, "'\n");
}

static const char *yes_or_no(bool value)
{
    return value ? "yes" : "no";
}

static void add_settings(TextBuffer *page, const Settings *settings)
{
    add_tileset(page, settings->tileset);
    text_add(page, "letters: %s\nscale: %d\nzoom: %d\nvolume: %d\n", LETTER_NAMES[settings->letters],
             settings->scale, settings->zoom, settings->volumes.whole);
    const int *volumes = settings->volumes.channels;
    text_add(page, "effects_volume: %d\nambience_volume: %d\nmusic_volume: %d\n", volumes[CHANNEL_EFFECTS],
             volumes[CHANNEL_AMBIENCE], volumes[CHANNEL_MUSIC]);
    if (settings->window.width > 0) {
        text_add(page, "window: %dx%d\nmaximized: %s\n", settings->window.width, settings->window.height,
                 yes_or_no(settings->window.is_maximized));
    } else if (settings->window.is_maximized) {
        text_add(page, "maximized: yes\n");
    }
    text_add(page, "all_heroes: %s\n", yes_or_no(settings->all_heroes));
    text_add(page, "look_first: %s\n", yes_or_no(settings->look_first));
    text_add(page, "full_screen: %s\nhigh_contrast: %s\nreduced_motion: %s\nhints_seen:\n",
             yes_or_no(settings->full_screen), yes_or_no(settings->high_contrast),
             yes_or_no(settings->reduced_motion));
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        if ((settings->hints_seen >> hint & 1U) != 0) {
            text_add(page, "  - %s\n", HINT_NAMES[hint]);
        }
    }
    buttons_write(&settings->buttons, page);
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

    /* A comment that is not UTF-8 would spoil the whole file. */
    Arena arena = {0};
    yaml_parse(path, page.text, (size_t)page.length, &arena, problems);
    arena_free(&arena);

    const bool is_saved =
        problems->count == before && file_write(path, page.text, (size_t)page.length, problems);
    free(page.text);
    return is_saved;
}
