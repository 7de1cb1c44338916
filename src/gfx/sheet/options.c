#include "sheet/options.h"

#include "draw/pixel.h"
#include "image/format.h"
#include "underfoot/base/schema.h"
#include "underfoot/grid/shape.h"

enum {
    CELL_MAX_SIDE = 512,
    RUN_MAX_FIRST = 1000000,
    RUN_NAME_MAX_BYTES = 200,
};

const char *const ORDER_NAMES[] = {"auto", "rows", "columns", "tcod", "unicode", NULL};
const char *const BACKGROUND_NAMES[] = {"auto", "alpha", "black", "white", "magenta", "other", NULL};
static const char *const TINT_NAMES[] = {"auto", "all", "none", NULL};
static const char *const SCALING_NAMES[] = {"auto", "sharp", "smooth", NULL};
static const char *const LARGE_NAMES[] = {"enlarged", "repeated", "plus", NULL};

/* "9x16", or "16" for a square. */
static void read_extent(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    Extent size = {0};
    if (!text_to_size(node->text, &size.width, &size.height) && text_to_int(node->text, &size.width)) {
        size.height = size.width;
    }
    if (int_min(size.width, size.height) >= 1 && int_max(size.width, size.height) <= field->max) {
        *(Extent *)out = size;
    } else {
        reader_fail(reader, node, "expected a size from 1x1 to %dx%d, but found '%s'", field->max, field->max,
                    node->text);
    }
}

static void read_pixel(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    read_color(reader, node, field, out);
    *(Pixel *)out |= PIXEL_BLACK;
}

/* A kind by its name, or a colour. */
static void read_background(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    static const Pixel BY_KIND[BACKGROUND_OTHER + 1] = {[BACKGROUND_BLACK] = PIXEL_BLACK,
                                                        [BACKGROUND_WHITE] = PIXEL_WHITE,
                                                        [BACKGROUND_MAGENTA] = PIXEL_MAGENTA};
    Background *background = out;
    if (node->text[0] == '#') {
        read_pixel(reader, node, field, &background->pixel);
        *background = background_of(background->pixel);
        return;
    }
    read_enum(reader, node, field, &background->kind);
    background->pixel = BY_KIND[background->kind];
    if (background->kind == BACKGROUND_OTHER) {
        reader_fail(reader, node, "give the colour itself, such as \"#203040\"");
    }
}

static const Field RUN_FIELDS[] = {
    FIELD(SpriteSpan, name, read_text, .max = RUN_NAME_MAX_BYTES, .required = true),
    FIELD(SpriteSpan, first, read_int, .max = RUN_MAX_FIRST, .required = true),
    FIELD(SpriteSpan, size, read_extent, .max = SHAPE_MAX_SIDE),
    {0},
};

static void keep_line(Reader *reader, const YamlNode *node, void *value)
{
    (void)reader;
    ((SpriteSpan *)value)->line = node->line;
}

static const SpriteSpan ONE_CELL = {.size = {1, 1}};
static const Schema RUN_SCHEMA = {
    .fields = RUN_FIELDS, .size = sizeof(SpriteSpan), .defaults = &ONE_CELL, .check = keep_line};

static const Field OPTION_FIELDS[] = {
    FIELD(Options, cell, read_extent, .max = CELL_MAX_SIDE),
    FIELD(Options, columns, read_int, .min = 1, .max = IMAGE_MAX_SIDE),
    FIELD(Options, margin, read_int, .max = CELL_MAX_SIDE),
    FIELD(Options, spacing, read_int, .max = CELL_MAX_SIDE),
    FIELD(Options, layout, read_enum, .names = ORDER_NAMES),
    FIELD(Options, background, read_background, .names = BACKGROUND_NAMES),
    FIELD(Options, ink, read_pixel),
    FIELD(Options, tint, read_enum, .names = TINT_NAMES),
    FIELD(Options, scaling, read_enum, .names = SCALING_NAMES),
    FIELD(Options, large, read_enum, .names = LARGE_NAMES),
    FIELD(Options, sprites, LIST_OF(SpriteSpan, read_struct), .schema = &RUN_SCHEMA),
    {0},
};

const Schema OPTIONS_SCHEMA = {.fields = OPTION_FIELDS, .size = sizeof(Options)};

bool options_read(Options *options, const char *path, Arena *arena, Problems *problems)
{
    Reader reader = {.path = path, .arena = arena, .problems = problems};
    const YamlNode *root = yaml_load(path, arena, problems);
    return root != NULL && schema_read(&reader, root, &OPTIONS_SCHEMA, options);
}
