/* Maps and shapes, as people draw them in YAML. */
#include "underfoot/content/fields.h"

#include <ctype.h>
#include <string.h>

typedef struct Drawing {
    Reader *reader;
    const YamlNode *node;
    int limit;
    const char **items;
    int *lines;
    int count;
    int width;
} Drawing;

/* Returns false after adding a problem. */
static bool add_row(Drawing *drawing, const char *text, size_t length, int line)
{
    for (; length > 0 && isspace((unsigned char)text[0]); length--) {
        text++;
    }
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    if (length == 0) {
        return true;
    }
    const YamlNode place = {.key = drawing->node->key, .line = line};
    for (size_t i = 0; i < length; i++) {
        if (text[i] < ' ' || text[i] > '~') {
            reader_fail(drawing->reader, &place, "column %zu is not a printable ASCII character", i);
            return false;
        }
    }
    if (length > (size_t)drawing->limit || drawing->count == drawing->limit) {
        reader_fail(drawing->reader, &place, "larger than the limit of %dx%d", drawing->limit,
                    drawing->limit);
        return false;
    }
    if (drawing->count > 0 && (int)length != drawing->width) {
        reader_fail(drawing->reader, &place, "this row is %zu wide, but the first is %d", length,
                    drawing->width);
        return false;
    }
    drawing->width = (int)length;
    drawing->items[drawing->count] = arena_text(drawing->reader->arena, text, length);
    drawing->lines[drawing->count++] = line;
    return true;
}

static bool add_listed_rows(Drawing *drawing)
{
    FOR_EACH (const YamlNode, row, drawing->node) {
        if (!reader_expect(drawing->reader, row, YAML_TEXT) ||
            !add_row(drawing, row->text, strlen(row->text), row->line)) {
            return false;
        }
    }
    return true;
}

static bool add_text_rows(Drawing *drawing)
{
    const YamlNode *node = drawing->node;
    if (!node->is_block && strchr(node->text, ' ') != NULL) {
        reader_fail(drawing->reader, node, "the rows have run together; put a '|' after the key");
        return false;
    }
    int line = node->line + node->is_block;
    for (const char *text = node->text; *text != '\0'; line += node->is_block) {
        const size_t length = strcspn(text, "\n");
        if (!add_row(drawing, text, length, line)) {
            return false;
        }
        text += length + (text[length] == '\n');
    }
    return true;
}

static int count_lines(const char *text)
{
    int count = 1;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

void read_rows(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const int most = int_min(field->max, node->kind == YAML_LIST ? node->count : count_lines(node->text));
    Drawing drawing = {.reader = reader,
                       .node = node,
                       .limit = field->max,
                       .items = ARENA_NEW(reader->arena, const char *, most),
                       .lines = ARENA_NEW(reader->arena, int, most)};
    if (!(node->kind == YAML_LIST ? add_listed_rows : add_text_rows)(&drawing)) {
        return;
    }
    if (drawing.count == 0) {
        reader_fail(reader, node, "expected rows, indented under a '|' or as a list in quotes");
    } else {
        *(Rows *)out = (Rows){drawing.items, drawing.count, drawing.width, drawing.lines};
    }
}
