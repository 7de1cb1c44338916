#include "sheet/options.h"

#include "draw/pixel.h"
#include "image/format.h"
#include "underfoot/base/schema.h"
#include "underfoot/grid/shape.h"

enum {
    RUN_MAX_FIRST = 1000000,
    SPAN_NAME_MAX_BYTES = 200,
};

const char *const ORDER_NAMES[] = {"auto", "rows", "columns", "tcod", "unicode", NULL};
const char *const BACKGROUND_NAMES[] = {"auto", "alpha", "black", "white", "magenta", "other", NULL};
static const char *const TINT_NAMES[] = {"auto", "all", "none", NULL};
static const char *const SCALING_NAMES[] = {"auto", "sharp", "smooth", NULL};
static const char *const GLYPH_USE_NAMES[] = {"auto", "none", NULL};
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

static const Field ATLAS_FIELDS[] = {
    FIELD(AtlasOptions, file, read_text, .required = true),
    FIELD(AtlasOptions, cell, read_extent, .max = CELL_MAX_SIDE),
    FIELD(AtlasOptions, margin, read_int, .max = CELL_MAX_SIDE),
    FIELD(AtlasOptions, spacing, read_int, .max = CELL_MAX_SIDE),
    FIELD(AtlasOptions, background, read_background, .names = BACKGROUND_NAMES),
    {0},
};

static void check_atlas(Reader *reader, const YamlNode *node, void *value)
{
    AtlasOptions *atlas = value;
    atlas->line = node->line;
    if (atlas->cell.width == 0 && atlas->margin + atlas->spacing > 0) {
        reader_fail(reader, node, "a sheet with a 'margin' or 'spacing' needs its 'cell' too");
    }
}

static const Schema ATLAS_SCHEMA = {
    .fields = ATLAS_FIELDS, .size = sizeof(AtlasOptions), .check = check_atlas};

static const Field SPAN_FIELDS[] = {
    FIELD(SpriteSpan, name, read_text, .max = SPAN_NAME_MAX_BYTES, .required = true),
    FIELD(SpriteSpan, file, read_text),
    FIELD(SpriteSpan, first, read_int, .max = RUN_MAX_FIRST),
    FIELD(SpriteSpan, at, LIST_OF(int, read_int), .max = IMAGE_MAX_SIDE),
    FIELD(SpriteSpan, size, read_extent, .max = SHAPE_MAX_SIDE),
    FIELD(SpriteSpan, pixels, LIST_OF(int, read_int), .max = IMAGE_MAX_SIDE),
    FIELD(SpriteSpan, mirror, read_bool),
    {0},
};

static void place_block(Reader *reader, const YamlNode *node, SpriteSpan *span)
{
    if (span->at.count == 2) {
        span->kind = SPAN_BLOCK;
        span->area = (Rect){span->at.items[0], span->at.items[1], span->size.width, span->size.height};
    } else {
        reader_fail(reader, node, "expected [column, row]");
    }
}

static void place_pixels(Reader *reader, const YamlNode *node, SpriteSpan *span)
{
    const int *numbers = span->pixels.items;
    if (span->pixels.count == 4 && numbers[2] > 0 && numbers[3] > 0) {
        span->kind = SPAN_PIXELS;
        span->area = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    } else {
        reader_fail(reader, node, "expected [x, y, width, height], with a width and a height of at least 1");
    }
}

static void check_span(Reader *reader, const YamlNode *node, void *value)
{
    SpriteSpan *span = value;
    const YamlNode *first = yaml_find(node, "first");
    const YamlNode *at = yaml_find(node, "at");
    const YamlNode *pixels = yaml_find(node, "pixels");
    const int places = (first != NULL) + (at != NULL) + (pixels != NULL);
    span->line = node->line;
    if (places > 1 || (places == 0 && span->file == NULL)) {
        reader_fail(reader, node, "give one of 'at', 'first' and 'pixels', or a 'file' alone");
    } else if (first != NULL) {
        span->kind = SPAN_RUN;
    } else if (at != NULL) {
        place_block(reader, at, span);
    } else if (yaml_find(node, "size") != NULL) {
        reader_fail(reader, node, "'size' counts cells, so it goes with 'at' or 'first'");
    } else if (pixels != NULL) {
        place_pixels(reader, pixels, span);
    }
}

static const SpriteSpan ONE_CELL = {.size = {1, 1}};
static const Schema SPAN_SCHEMA = {
    .fields = SPAN_FIELDS, .size = sizeof(SpriteSpan), .defaults = &ONE_CELL, .check = check_span};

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
    FIELD(Options, glyphs, read_enum, .names = GLYPH_USE_NAMES),
    FIELD(Options, sheets, LIST_OF(AtlasOptions, read_struct), .schema = &ATLAS_SCHEMA),
    FIELD(Options, sprites, LIST_OF(SpriteSpan, read_struct), .schema = &SPAN_SCHEMA),
    {0},
};

const Schema OPTIONS_SCHEMA = {.fields = OPTION_FIELDS, .size = sizeof(Options)};

bool options_speak_of_atlases(const Options *options)
{
    bool do_speak = options->sheets.count > 0 || options->glyphs == GLYPHS_NONE;
    FOR_EACH (const SpriteSpan, span, &options->sprites) {
        do_speak |= span->kind != SPAN_RUN || span->file != NULL;
    }
    return do_speak;
}

bool options_read(Options *options, const char *path, Arena *arena, Problems *problems)
{
    Reader reader = {.path = path, .arena = arena, .problems = problems};
    const YamlNode *root = yaml_load(path, arena, problems);
    return root != NULL && schema_read(&reader, root, &OPTIONS_SCHEMA, options);
}
