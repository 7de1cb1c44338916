/* Which picture each sprite has. */
#include "pack/pack.h"

#include "image/image.h"
#include "sheet/atlas_picture.h"
#include "tileset/spans.h"
#include "tileset/tileset_private.h"

enum {
    FREE_MAX_SIDE = 512 /* of a picture that is dragged out in pixels */
};

static bool has_grid(const PicturePack *pack)
{
    return pack->atlas.grid.columns > 0 && pack->atlas.grid.rows > 0;
}

/* Keeps to `most` a side, by bringing `to` nearer. */
static Rect rect_between(Point from, Point to, int most)
{
    const Rect reach = rect_around(from, most - 1);
    return rect_intersection(rect_union(rect_around(from, 0), rect_around(to, 0)), reach);
}

Rect picture_pack_area(const PicturePack *pack, Point from, Point to)
{
    const Canvas *picture = &pack->atlas.picture;
    if (!has_grid(pack)) {
        return point_distance(from, to) == 0
                   ? atlas_find_picture(picture, from)
                   : atlas_ink_within(picture, rect_between(from, to, FREE_MAX_SIDE));
    }
    const Point first = pack_cell_at(pack, from);
    const Point last = pack_is_on_loose(pack) ? first : pack_cell_at(pack, to);
    return sheet_grid_area(&pack->atlas.grid, rect_between(first, last, SHAPE_MAX_SIDE));
}

bool picture_pack_has_ink(const PicturePack *pack, Rect area)
{
    return atlas_ink_within(&pack->atlas.picture, area).width > 0;
}

/* A block if the area is made of whole cells, and else its pixels. */
static SpriteSpan span_of(const PicturePack *pack, const char *name, Rect area)
{
    SpriteSpan span = {name, pack_page(pack)->options.file, SPAN_PIXELS, .size = {1, 1}, .area = area};
    if (has_grid(pack)) {
        const Point last = {area.x + area.width - 1, area.y + area.height - 1};
        const Rect cells = rect_between(pack_cell_at(pack, (Point){area.x, area.y}), pack_cell_at(pack, last),
                                        SHAPE_MAX_SIDE);
        const Rect whole = sheet_grid_area(&pack->atlas.grid, cells);
        if (memcmp(&whole, &area, sizeof area) == 0) {
            span.kind = SPAN_BLOCK;
            span.size = (Extent){cells.width, cells.height};
            span.area = cells;
        }
    }
    return span;
}

static Rect area_of(const SheetGrid *grid, const SpriteSpan *span)
{
    return span->kind == SPAN_BLOCK ? sheet_grid_area(grid, span->area) : span->area;
}

void picture_pack_rule(PicturePack *pack, Ruling ruling)
{
    const SheetGrid old = pack->atlas.grid;
    Page *page = pack_page(pack);
    pack->atlas.grid = (SheetGrid){ruling.cell, .margin = ruling.margin, .spacing = ruling.spacing};
    if (ruling.cell.width > 0) {
        sheet_grid_fill(&pack->atlas.grid, picture_size(&pack->atlas.picture));
    }
    page->options.cell = ruling.cell;
    page->options.margin = ruling.margin;
    page->options.spacing = ruling.spacing;
    page->is_listed = true;
    FOR_EACH (SpriteSpan, choice, &pack->choices) {
        if (pack_page_has(page, choice)) {
            const bool mirror = choice->mirror;
            *choice = span_of(pack, choice->name, area_of(&old, choice));
            choice->mirror = mirror;
        }
    }
}

static void remove_choices(PicturePack *pack, const char *sprite)
{
    int kept = 0;
    for (int i = 0; i < pack->choices.count; i++) {
        if (!text_same(pack->choices.items[i].name, sprite)) {
            pack->choices.items[kept++] = pack->choices.items[i];
        }
    }
    pack->choices.count = kept;
}

/* The set shows it at once. It is read again only for the first, which tells whether it is pixel art. */
static void add_choice(PicturePack *pack, SpriteSpan choice, Sprite sprite)
{
    const bool is_first = pack->choices.count == 0;
    const Sprite *old = sprites_find(&pack->set->own, choice.name);
    if (old != NULL) {
        canvas_free(&sprites_edit(&pack->set->own, old)->picture);
    }
    remove_choices(pack, choice.name);
    choice.name = arena_text(&pack->arena, choice.name, strlen(choice.name));
    array_push(&pack->choices, choice);
    sprites_add(&pack->set->own, choice.name, set_files_find(&pack->files, choice.file), sprite);
    tileset_forget_drawn(pack->set);
    if (is_first) {
        Problems ignored = {0};
        pack_reload(pack, &ignored);
        problems_free(&ignored);
    }
}

static void choose_loose(PicturePack *pack, const char *sprite, const IndexedName *picture)
{
    add_choice(pack, (SpriteSpan){sprite, picture->file, SPAN_FILE, .size = {1, 1}},
               (Sprite){.is_unread = true});
}

void picture_pack_choose(PicturePack *pack, const char *sprite, Rect area)
{
    if (pack_is_on_loose(pack)) {
        choose_loose(pack, sprite, pack_loose_at(pack, rect_center(area)));
        return;
    }
    const SpriteSpan choice = span_of(pack, sprite, area);
    pack_page(pack)->is_listed = true;
    add_choice(pack, choice, (Sprite){.picture = span_cut(&pack->atlas, &choice, pack->atlas.grid.cell)});
}

bool picture_pack_mirror(PicturePack *pack, const char *sprite)
{
    bool is_chosen = false;
    FOR_EACH (SpriteSpan, choice, &pack->choices) {
        const Sprite *own = text_same(choice->name, sprite) ? sprites_find(&pack->set->own, sprite) : NULL;
        if (own != NULL) {
            choice->mirror = !choice->mirror;
            sprites_edit(&pack->set->own, own)->is_mirrored = choice->mirror;
            is_chosen = true;
        }
    }
    tileset_forget_drawn(pack->set);
    return is_chosen;
}

bool picture_pack_forget(PicturePack *pack, const char *sprite, Problems *problems)
{
    const int before = pack->choices.count;
    remove_choices(pack, sprite);
    return pack->choices.count == before || pack_reload(pack, problems);
}

static int compare_files(const void *file, const void *name)
{
    return strcmp(file, ((const IndexedName *)name)->file);
}

static Rect find_loose(const PicturePack *pack, const char *file)
{
    const IndexedName *names = pack->loose.names.items;
    const IndexedName *found =
        bsearch(file, names, (size_t)pack->loose.names.count, sizeof *names, compare_files);
    return found != NULL ? pack_loose_area(pack, (int)(found - names)) : (Rect){0};
}

Rect picture_pack_find(const PicturePack *pack, const char *sprite)
{
    FOR_EACH (const SpriteSpan, choice, &pack->choices) {
        if (text_same(choice->name, sprite) && choice->kind == SPAN_FILE && pack_is_on_loose(pack)) {
            return find_loose(pack, choice->file);
        }
        if (text_same(choice->name, sprite) && pack_page_has(pack_page(pack), choice)) {
            return area_of(&pack->atlas.grid, choice);
        }
    }
    return (Rect){0};
}

bool picture_pack_match(PicturePack *pack, const Sought *sought)
{
    const int index = name_index_match(&pack->loose, sought);
    if (index < 0) {
        return false;
    }
    /* A damaged file would keep the whole set from loading. */
    Canvas picture = image_load(set_files_find(&pack->files, pack->loose.names.items[index].file), NULL);
    const bool is_usable = !picture_is_blank(&picture);
    canvas_free(&picture);
    if (is_usable) {
        choose_loose(pack, sought->sprite, &pack->loose.names.items[index]);
    }
    return is_usable;
}

Rect picture_pack_suggest(const PicturePack *pack, const Sought *sought)
{
    const int index = pack_is_on_loose(pack) ? name_index_suggest(&pack->loose, sought) : -1;
    return index >= 0 ? pack_loose_area(pack, index) : (Rect){0};
}
