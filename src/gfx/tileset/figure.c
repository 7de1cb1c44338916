/* A posed picture is cut into tiles, which are kept for as long as there is room. */
#include "tileset/posing.h"

#include "draw/pixel.h"
#include "underfoot/base/hash.h"

enum {
    FIGURES_MAX_CELLS = 320,
    OVERHANG_MAX_CELLS = 4,
};

static int cells_to_cover(int pixels, int side)
{
    return (pixels + side - 1) / side;
}

static Rect cells_touched(const PosedPicture *posed, Extent cell)
{
    const Point before = {cells_to_cover(posed->corner.x, cell.width),
                          cells_to_cover(posed->corner.y, cell.height)};
    return (Rect){-before.x, -before.y,
                  before.x + cells_to_cover(posed->picture.width - posed->corner.x, cell.width),
                  before.y + cells_to_cover(posed->picture.height - posed->corner.y, cell.height)};
}

/* Cells with nothing in them share one picture. */
static Canvas clear_cell(Tileset *set)
{
    Canvas *clear = cache_find(&set->figures, 0);
    if (clear == NULL) {
        clear = cache_add(&set->figures, 0, sizeof *clear);
        *clear = cache_canvas(&set->figures, set->cell);
    }
    return *clear;
}

static Tile cut_tile(Tileset *set, const PosedPicture *posed, Point cell)
{
    const Rect place = {posed->corner.x + cell.x * set->cell.width,
                        posed->corner.y + cell.y * set->cell.height, set->cell.width, set->cell.height};
    const Rect drawn = rect_intersection(place, canvas_bounds(&posed->picture));
    const Canvas part = canvas_part(&posed->picture, drawn);
    const Rect ink = picture_ink(&part, PIXEL_CLEAR, 0);
    if (ink.width == 0) {
        return (Tile){.picture = clear_cell(set)};
    }
    const Point at = {drawn.x - place.x, drawn.y - place.y};
    Tile tile = {.picture = cache_canvas(&set->figures, set->cell),
                 .ink = {at.x + ink.x, at.y + ink.y, ink.width, ink.height}};
    canvas_copy(&tile.picture, at, &part);
    return tile;
}

static Rect footprint_of(const Subject *subject)
{
    return (Rect){0, 0, int_max(1, subject->shape.width), int_max(1, subject->shape.height)};
}

static Extent room_for(const Tileset *set, const Subject *subject)
{
    const Rect footprint = footprint_of(subject);
    return (Extent){footprint.width * set->cell.width, footprint.height * set->cell.height};
}

static const Figure *pending_figure(Tileset *set, Rect footprint)
{
    Tile *tiles = ARENA_NEW(&set->figures.arena, Tile, rect_area(footprint));
    for (int i = 0; i < rect_area(footprint); i++) {
        tiles[i].picture = clear_cell(set);
    }
    Figure *figure = ARENA_NEW(&set->figures.arena, Figure, 1);
    *figure = (Figure){footprint, tiles, .shows_breaks = true, .is_pending = true};
    return figure;
}

static Figure draw_figure(Tileset *set, const Subject *subject, uint64_t key)
{
    if (tileset_choose(set, subject).sprite == NULL) {
        Subject corner = *subject;
        corner.cell = (Point){0, 0};
        return (Figure){
            .cells = footprint_of(subject), .tiles = tileset_tile(set, &corner), .is_glyph = true};
    }
    PosedPicture posed = posing_draw(set, subject, room_for(set, subject),
                                     OVERHANG_MAX_CELLS * int_min(set->cell.width, set->cell.height));
    const Rect cells = cells_touched(&posed, set->cell);
    Tile *tiles = ARENA_NEW(&set->figures.arena, Tile, rect_area(cells));
    int count = 0;
    FOR_EACH_CELL (cell, cells) {
        tiles[count] = cut_tile(set, &posed, cell);
        tiles[count].print = hash_int(hash_int(key, set->cell.height), count);
        count++;
    }
    canvas_free(&posed.picture);
    return (Figure){.cells = cells, .tiles = tiles, .shows_breaks = posed.shows_breaks};
}

const Figure *tileset_figure(Tileset *set, const Subject *subject)
{
    const uint64_t key = pose_key(hash_u64(subject_key(subject), subject->variant), subject->pose);
    Figure *figure = cache_find(&set->figures, key);
    if (figure == NULL) {
        const size_t cells = set->figures.pixels / (size_t)(set->cell.width * set->cell.height);
        if (cells > FIGURES_MAX_CELLS || set->figures.count > FIGURES_MAX_CELLS) {
            cache_clear(&set->figures);
        }
        if (!posing_prepare(set, subject, room_for(set, subject), SHOWING_FIGURE)) {
            return pending_figure(set, footprint_of(subject));
        }
        const Figure drawn = draw_figure(set, subject, key);
        figure = cache_add(&set->figures, key, sizeof *figure);
        *figure = drawn;
    }
    return figure;
}
