#include "schemas.h"

#include "underfoot/grid/bitgrid.h"

#include <ctype.h>
#include <string.h>

enum {
    /* Of typos with ids. Past this, a typo gets no suggestion, or many of both would take minutes. */
    MOST_COMPARISONS = 10000
};

void read_glyph(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    if (strlen(node->text) == 1 && node->text[0] >= ' ' && node->text[0] <= '~') {
        *(char *)out = node->text[0];
    } else {
        reader_fail(reader, node, "expected one ASCII character, but found '%s'", node->text);
    }
}

void read_point(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const bool is_pair = node->kind == YAML_LIST && node->count == 2;
    Point point;
    const bool is_read =
        is_pair && text_to_int(node->items[0].text, &point.x) && text_to_int(node->items[1].text, &point.y);
    if (is_read && int_min(point.x, point.y) >= 0 && int_max(point.x, point.y) < GRID_MAX_SIDE) {
        *(Point *)out = point;
    } else {
        reader_fail(reader, node, "expected [x, y], two whole numbers from 0 to %d", GRID_MAX_SIDE - 1);
    }
}

void read_size(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    int width = 0;
    int height = 0;
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    if (text_same(node->text, "tiny")) {
        *(Size *)out = (Size){shape_rectangle(1, 1), true};
    } else if (text_to_size(node->text, &width, &height) && int_min(width, height) >= 1 &&
               int_max(width, height) <= SHAPE_MAX_SIDE) {
        *(Size *)out = (Size){shape_rectangle(width, height), false};
    } else {
        reader_fail(reader, node, "expected 'tiny' or a size from 1x1 to %dx%d, but found '%s'",
                    SHAPE_MAX_SIDE, SHAPE_MAX_SIDE, node->text);
    }
}

/* The top-left of the smallest box round the covered cells. */
static Point first_covered(Shape shape)
{
    Point first = {SHAPE_MAX_SIDE, SHAPE_MAX_SIDE};
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
        first = (Point){int_min(first.x, walk.cell.x), int_min(first.y, walk.cell.y)};
    }
    return first;
}

void read_shape(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    Rows rows = {0};
    read_rows(reader, node, &(Field){.max = SHAPE_MAX_SIDE}, &rows);
    if (rows.count == 0) {
        return;
    }
    Shape shape = {0};
    FOR_EACH_CELL (cell, ((Rect){0, 0, rows.width, rows.count})) {
        const char symbol = rows.items[cell.y][cell.x];
        if (symbol == '#') {
            shape_add(&shape, cell);
        } else if (symbol != '.') {
            reader_fail(reader, node, "a shape is drawn with '#' and '.' only, but has '%c'", symbol);
            return;
        }
    }
    if (shape.bits == 0) {
        reader_fail(reader, node, "a shape needs at least one '#'");
    } else if (!shape_is_connected(shape)) {
        reader_fail(reader, node, "a shape must be one piece, its cells joined side to side");
    } else if (!point_equal(first_covered(shape), (Point){0, 0})) {
        reader_fail(reader, node, "remove the empty row or column at the top or left of the shape");
    } else {
        *(Size *)out = (Size){shape, false};
    }
}

static void offer_ids(const Content *content, Section section, Suggestion *suggestion)
{
    for (int i = 0; i < content_count(content, section); i++) {
        suggestion_offer(suggestion, ((const Label *)content_at(content, section, i))->id);
    }
}

/* A file that gives way prefers definitions that do, and any other file those that do not. */
static bool is_preferred(const Content *content, const Label *label)
{
    return label->gives_way == content->is_reading_own;
}

/* Looks in the sections from `first` to `last`. NULL after adding a problem. */
static const void *find_named(Reader *reader, const YamlNode *node, Section first, Section last,
                              const char *what)
{
    const Content *content = reader->context;
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return NULL;
    }
    const Label *best = NULL;
    for (Section section = first; section <= last; section++) {
        const Label *found = content_find(content, section, node->text);
        if (found == NULL) {
            continue;
        }
        if (found->displaced != NULL && content->is_reading_own) {
            found = found->displaced;
        }
        if (best == NULL || (is_preferred(content, found) && !is_preferred(content, best))) {
            best = found;
        }
    }
    if (best != NULL) {
        return best;
    }
    Suggestion suggestion = {.typed = node->text};
    for (Section section = first; section <= last; section++) {
        if (reader->problems->count * content_count(content, section) < MOST_COMPARISONS) {
            offer_ids(content, section, &suggestion);
        }
    }
    reader_fail_unknown(reader, node, what, suggestion);
    return NULL;
}

void read_terrain(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const TerrainDef **)out = find_named(reader, node, SECTION_TERRAIN, SECTION_TERRAIN, "terrain");
}

void read_creature(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const CreatureDef **)out = find_named(reader, node, SECTION_CREATURES, SECTION_CREATURES, "creature");
}

void read_item(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const ItemDef **)out = find_named(reader, node, SECTION_ITEMS, SECTION_ITEMS, "item");
}

void read_status(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const StatusDef **)out = find_named(reader, node, SECTION_STATUSES, SECTION_STATUSES, "status");
}

void read_prop(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const CreatureDef **)out = find_named(reader, node, SECTION_PROPS, SECTION_PROPS, "prop");
}

void read_skill(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const ItemDef **)out = find_named(reader, node, SECTION_SKILLS, SECTION_SKILLS, "skill");
}

void read_later(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    (void)out;
    reader_expect(reader, node, YAML_TEXT);
}

const char *id_from_key(Arena *arena, const char *key)
{
    char *id = arena_text(arena, key, strlen(key));
    for (char *c = id; *c != '\0'; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    return id;
}

Label label_from_key(const Reader *reader, const YamlNode *node)
{
    const char *id = id_from_key(reader->arena, node->key);
    char *name = arena_text(reader->arena, node->key, strlen(node->key));
    for (size_t i = 0; id[i] != '\0'; i++) {
        name[i] = (char)(id[i] == '_' ? ' ' : id[i]);
    }
    text_make_printable(name);
    return (Label){id, name, "", '?', 0xffffff, .path = reader->path, .line = node->line, .pool.weight = 1};
}

void read_sprite(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const Label *label = find_named(reader, node, SECTION_TERRAIN, SECTION_VARIANTS, "id");
    *(const char **)out = label != NULL ? label->id : NULL;
}

void read_vault(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const VaultDef **)out = find_named(reader, node, SECTION_VAULTS, SECTION_VAULTS, "vault");
}

void read_variant(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const VariantDef **)out = find_named(reader, node, SECTION_VARIANTS, SECTION_VARIANTS, "variant");
}

void read_floor(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    *(const FloorDef **)out = find_named(reader, node, SECTION_FLOORS, SECTION_FLOORS, "kind of floor");
}

void read_kind(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const void *found = find_named(reader, node, SECTION_CREATURES, SECTION_PROPS, "creature or item");
    if (found != NULL) {
        *(Kind *)out = content_kind_of(reader->context, found);
    }
}
