/* Writes a pack's choices as the tileset.yaml that a person might have written. */
#include "pack/pack.h"

#include "underfoot/base/text.h"

#include <ctype.h>

static bool is_plain(const char *text)
{
    bool is_safe = isalnum((unsigned char)text[0]);
    for (; *text != '\0'; text++) {
        is_safe &= isalnum((unsigned char)*text) || strchr("_-./", *text) != NULL;
    }
    return is_safe;
}

static void add_text(TextBuffer *out, const char *before, const char *text)
{
    const char *quote = is_plain(text) ? "" : "\"";
    text_add(out, "%s%s", before, quote);
    for (; *text != '\0'; text++) {
        text_add(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    }
    text_add(out, "%s", quote);
}

/* Every key that is not the pack's own has a single value. */
static void add_other_keys(TextBuffer *out, const PicturePack *pack)
{
    text_add(out, "%s", pack->has_glyphs ? "" : "glyphs: none\n");
    FOR_EACH (const YamlNode, entry, pack->written) {
        if (!text_same(entry->key, "glyphs") && !text_same(entry->key, "sheets") &&
            !text_same(entry->key, "sprites")) {
            text_add(out, "%s", entry->key);
            add_text(out, ": ", entry->text);
            text_add(out, "\n");
        }
    }
}

static void add_sheet(TextBuffer *out, const AtlasOptions *sheet)
{
    add_text(out, "  - {file: ", sheet->file);
    if (sheet->cell.width > 0) {
        text_add(out, ", cell: %dx%d", sheet->cell.width, sheet->cell.height);
    }
    if (sheet->cell.width > 0 && sheet->margin + sheet->spacing > 0) {
        text_add(out, ", margin: %d, spacing: %d", sheet->margin, sheet->spacing);
    }
    if (sheet->background.kind == BACKGROUND_ALPHA) {
        text_add(out, ", background: alpha");
    } else if (sheet->background.kind != BACKGROUND_AUTO) {
        text_add(out, ", background: \"#%06x\"", sheet->background.pixel & 0xffffffU);
    }
    text_add(out, "}\n");
}

static void add_sheets(TextBuffer *out, const PicturePack *pack)
{
    const char *heading = "sheets:\n";
    FOR_EACH (const Page, page, &pack->pages) {
        if (page->is_listed) {
            text_add(out, "%s", heading);
            add_sheet(out, &page->options);
            heading = "";
        }
    }
}

static void add_sprite(TextBuffer *out, const SpriteSpan *span)
{
    const Rect area = span->area;
    add_text(out, "  - {name: ", span->name);
    if (span->file != NULL) {
        add_text(out, ", file: ", span->file);
    }
    if (span->kind == SPAN_RUN) {
        text_add(out, ", first: %d", span->first);
    } else if (span->kind == SPAN_BLOCK) {
        text_add(out, ", at: [%d, %d]", area.x, area.y);
    } else if (span->kind == SPAN_PIXELS) {
        text_add(out, ", pixels: [%d, %d, %d, %d]", area.x, area.y, area.width, area.height);
    }
    if (span->size.width * span->size.height > 1) {
        text_add(out, ", size: %dx%d", span->size.width, span->size.height);
    }
    text_add(out, "%s}\n", span->mirror ? ", mirror: true" : "");
}

char *pack_write_options(const PicturePack *pack)
{
    TextBuffer out = {0};
    add_other_keys(&out, pack);
    add_sheets(&out, pack);
    text_add(&out, "%s", pack->choices.count > 0 ? "sprites:\n" : "");
    FOR_EACH (const SpriteSpan, choice, &pack->choices) {
        add_sprite(&out, choice);
    }
    return out.text;
}

static bool back_up(const char *path, Problems *problems)
{
    char *copy = text_format("%s.bak", path);
    for (int number = 2; file_exists(copy); number++) {
        free(copy);
        copy = text_format("%s.%d.bak", path, number);
    }
    Bytes bytes;
    const bool is_copied =
        file_read(path, YAML_MAX_MIB, &bytes, problems) && file_write(copy, bytes.data, bytes.size, problems);
    free(bytes.data);
    free(copy);
    return is_copied;
}

bool picture_pack_save(PicturePack *pack, Problems *problems)
{
    const char *path = pack->files.parts[PART_OPTIONS].items[0];
    /* The second test notices an edit that was made while the pack was open. */
    if ((pack->is_by_hand || file_stamp(path) != pack->stamp) && file_exists(path) &&
        !back_up(path, problems)) {
        return false;
    }
    char *text = pack_write_options(pack);
    const bool is_written = file_write(path, text, strlen(text), problems);
    pack->is_by_hand = false;
    pack->stamp = file_stamp(path);
    free(text);
    return is_written;
}

bool pack_reload(PicturePack *pack, Problems *problems)
{
    Tileset *set =
        picture_pack_save(pack, problems) ? tileset_load(pack->folder, pack->shipped, problems) : NULL;
    if (set != NULL) {
        tileset_free(pack->set);
        pack->set = set;
    }
    return set != NULL;
}
