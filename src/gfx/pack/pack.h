/* What the parts of a picture pack share. */
#ifndef UNDERFOOT_GFX_PACK_PACK_H
#define UNDERFOOT_GFX_PACK_PACK_H

#include "pack/name_match.h"
#include "sheet/atlas.h"
#include "tileset/set_files.h"
#include "underfoot/base/yaml.h"

#define LOOSE_PAGE_NAME "Loose pictures"

typedef struct Page {
    AtlasOptions options; /* with no file for the loose pictures */
    bool is_listed;       /* in the options, so it is kept there though nothing is taken from it */
} Page;

struct PicturePack {
    const char *folder;
    const char *shipped;
    Arena arena;
    SetFiles files;
    const YamlNode *written; /* the options as they were read */
    bool is_by_hand;         /* saving would lose something of that file, and it has no copy yet */
    uint64_t stamp;          /* of that file, as it was last read or written */
    bool has_glyphs;
    Tileset *set;

    ARRAY(SpriteSpan) choices; /* each names its file as `files` does, or is of the glyph sheet */
    NameIndex loose;
    ARRAY(Page) pages;
    int open;
    Atlas atlas;    /* of the open page */
    Background key; /* that it has, whether or not that is cleared */
};

static inline Page *pack_page(const PicturePack *pack)
{
    return &pack->pages.items[pack->open];
}

static inline bool pack_is_on_loose(const PicturePack *pack)
{
    return pack_page(pack)->options.file == NULL;
}

static inline bool pack_page_has(const Page *page, const SpriteSpan *choice)
{
    return choice->kind != SPAN_FILE && choice->file != NULL && page->options.file != NULL &&
           strcmp(choice->file, page->options.file) == 0;
}

/* The text of its tileset.yaml, which the caller frees. */
char *pack_write_options(const PicturePack *pack);

/* Saves it, and reads its tile set again. */
bool pack_reload(PicturePack *pack, Problems *problems);

/* Where a loose picture is on its page, and which is at a pixel: NULL if none is. */
Rect pack_loose_area(const PicturePack *pack, int index);
const IndexedName *pack_loose_at(const PicturePack *pack, Point at);

/* The cell that a pixel is in, or else the nearest. */
Point pack_cell_at(const PicturePack *pack, Point at);

#endif
