/* A giant's parts, on its picture: their edges and breaks, and pips for the health of each. A rider, or one
 * who is about to be, is also shown the head and the handholds cell by cell. */
#include "map/bodies.h"
#include "map/layers.h"
#include "parts.h"
#include "subjects.h"
#include "view_words.h"

enum {
    MOST_PIPS = 6
};

typedef struct Piece {
    const CreatureView *creature;
    const PartDef *part;
} Piece;

static bool is_in_piece(const void *context, Point cell)
{
    const Piece *piece = context;
    return view_part_at(piece->creature, cell) == piece->part;
}

static int count_shown_parts(const Scene *scene, const CreatureView *creature)
{
    return rects_meet(body_bounds(&creature->body), scene->cells) ? named_part_count(creature) : 0;
}

static Rect cell_rect_on(const Scene *scene, const CreatureView *creature, Point cell)
{
    const Point offset = scene_body_offset(scene, creature);
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    return (Rect){rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
}

static void draw_break(const Scene *scene, const CreatureView *creature, Point cell)
{
    const Subject subject = subject_of_break();
    const Tile *tile = tileset_tile(scene->tiles, &subject);
    const Rect rect = cell_rect_on(scene, creature, cell);
    const Paint paint = paint_plain(frame_color(scene->frame, INK_BAD));
    if (tile->is_glyph) {
        draw_fill(scene->frame->canvas, rect, frame_color(scene->frame, INK_VOID), 190);
    }
    tile_draw(scene->frame->canvas, tile, (Point){rect.x, rect.y}, &paint);
}

static void draw_edges(const Scene *scene, const Piece *piece)
{
    const bool is_pointed = piece->creature == scene->guides.pointed && piece->part == scene->guides.part;
    const Region region = {body_bounds(&piece->creature->body), is_in_piece, piece,
                           scene_body_offset(scene, piece->creature)};
    const Color color = frame_color(scene->frame, INK_TEXT);
    scene_fill(scene, region, color, is_pointed ? 40 : 0);
    scene_outline(scene, region, px(scene->frame, is_pointed ? 2 : 1), color, is_pointed ? FULL : 90);
}

static void draw_foothold(const Scene *scene, const Piece *piece, Point cell)
{
    const Words signs = words_rider_signs(piece->creature, piece->part);
    const Rect rect = cell_rect_on(scene, piece->creature, cell);
    if (signs.text[0] != '\0') {
        scene_text(scene, rect_center(rect), 34, frame_pen(scene->frame, TYPE_BOLD, INK_AIM), signs.text);
    }
}

/* Where a large body is looking, which its glyphs do not show. */
static void draw_facing(const Scene *scene, const CreatureView *creature)
{
    const Rect core = scene_core_rect(scene, creature);
    const int size = int_max(px(scene->frame, 5), scene->camera.cell.height / 5);
    const Point base = {creature->facing == WEST ? core.x : core.x + core.width, rect_center(core).y};
    const Point corners[3] = {{base.x, base.y - size},
                              {base.x, base.y + size},
                              {base.x + (creature->facing == WEST ? -size : size), base.y}};
    draw_triangle(scene->frame->canvas, corners, frame_color(scene->frame, INK_TEXT), FULL);
}

static void draw_parts(const Scene *scene, const CreatureView *creature)
{
    const View *view = scene->view;
    const bool is_near = body_distance(&creature->body, &view->hero.body) <= 1;
    const bool is_studied = creature->id == view->mount || creature == scene->guides.pointed;
    const bool is_ground = creature->id == view->mount || (is_near && creature->can_be_climbed);
    for (int i = 0; i < count_shown_parts(scene, creature); i++) {
        const Piece piece = {creature, &creature->def->parts.items[i]};
        const Cells cells = view_part_cells(creature, piece.part);
        const bool needs_sign =
            view_part_is_broken(creature, piece.part) && !body_figure(scene, creature)->shows_breaks;
        FOR_EACH (const Point, cell, &cells) {
            if (needs_sign) {
                draw_break(scene, creature, *cell);
            }
            if (is_ground) {
                draw_foothold(scene, &piece, *cell);
            }
        }
        if (is_studied) {
            draw_edges(scene, &piece);
        }
    }
}

void scene_draw_anatomy(const Scene *scene)
{
    FOR_EACH (const CreatureView, creature, &scene->view->creatures) {
        draw_parts(scene, creature);
        const Subject subject = subject_of(&creature->def->label);
        if (creature->def->faces != FACING_FRONT && body_is_large(&creature->body) && !scene->is_unlabelled &&
            tileset_is_glyph(scene->tiles, &subject)) {
            draw_facing(scene, creature);
        }
    }
}

/* In pixels: the bounds of what is drawn on a row of the part's cells. Empty if the pose has left them. */
static Rect ink_of_row(const Scene *scene, const Piece *piece, const Cells *cells, int row)
{
    const Figure *figure = body_figure(scene, piece->creature);
    Rect bounds = {0};
    int column = 0;
    FOR_EACH (const Point, cell, cells) {
        const Point in_figure = point_sub(*cell, piece->creature->body.at);
        /* Limbs and pairs lie apart, with the face between them, so the first stands for all. */
        const bool is_apart = shape_count(piece->part->cells) == 0 || abs(cell->x - column) > 1;
        if (cell->y != row || (bounds.width > 0 && is_apart)) {
            continue;
        }
        column = cell->x;
        Rect ink = cell_rect_on(scene, piece->creature, *cell);
        if (!figure->is_glyph && shape_has(piece->creature->body.size.shape, in_figure)) {
            const Rect own = figure_tile(figure, in_figure)->ink;
            ink = (Rect){ink.x + own.x, ink.y + own.y, own.width, own.height};
        }
        if (ink.width > 0 && !body_covers(&scene->view->hero.body, *cell)) {
            bounds = bounds.width > 0 ? rect_union(bounds, ink) : ink;
        }
    }
    return bounds;
}

static bool has_body_to_north(const Scene *scene, const Cells *cells, int row)
{
    bool has_body = false;
    FOR_EACH (const Point, cell, cells) {
        const Point north = point_step(*cell, NORTH);
        has_body = has_body || (cell->y == row && (view_body_at(scene->view, north) != NULL ||
                                                   body_covers(&scene->view->hero.body, north)));
    }
    return has_body;
}

/* In pixels, for a row of pips of that height: on the crown of a part that is only at the top of the body,
 * under the chin of any other head, and else at the foot of what is drawn of it. So they follow the pose, and
 * keep off the face. */
static Point find_anchor(const Scene *scene, const Piece *piece, const Cells *cells, int height)
{
    const Body *body = &piece->creature->body;
    int row = cells->items[0].y;
    for (int i = 0; i < cells->count && shape_count(piece->part->cells) > 0; i++) {
        row = int_max(row, cells->items[i].y);
    }
    const Rect ink = ink_of_row(scene, piece, cells, row);
    const Rect first = cell_rect_on(scene, piece->creature, cells->items[0]);
    const bool is_crown =
        row == body->at.y && body->size.shape.height > 1 && shape_count(piece->part->cells) > 0;
    if (ink.width == 0) {
        return (Point){rect_center(first).x,
                       is_crown ? first.y - height / 2 : first.y + first.height - height / 2};
    }
    if (!is_crown) {
        const bool is_head = part_is_head(piece->part);
        return (Point){rect_center(ink).x, ink.y + ink.height + (is_head ? height * 2 / 3 : -height)};
    }
    const bool is_hemmed = has_body_to_north(scene, cells, row);
    return (Point){rect_center(ink).x,
                   int_max(ink.y - height * 2 / 3, is_hemmed ? first.y : first.y - height)};
}

/* A small capsule. A high part's pips are pointed. */
static void draw_pips(const Scene *scene, const Piece *piece, const Cells *cells)
{
    const Frame *frame = scene->frame;
    const PartDef *part = piece->part;
    const bool is_high = part_is_high(piece->creature, part);
    const Extent cell = scene->camera.cell;
    const int count = int_min(part->health, MOST_PIPS);
    const int health = view_part_health(piece->creature, part);
    const int full = (int)(((int64_t)health * count + part->health - 1) / part->health);
    const int pitch = int_max(3, int_min(cell.width / MOST_PIPS, cell.height / 7));
    const int rim = int_max(1, pitch / 3);
    const int gap = int_max(1, pitch / 5);
    const Point anchor = find_anchor(scene, piece, cells, pitch + 2 * rim);
    Rect row = {anchor.x - count * pitch / 2, anchor.y - pitch / 2, count * pitch - gap, pitch};
    draw_box(frame->canvas, rect_grow(row, rim), 2 * rim, frame_color(frame, INK_VOID), 225);
    for (int i = 0; i < count; i++) {
        const Rect pip = cut_left(&row, pitch - gap);
        const Color color = frame_color(frame, i >= full               ? INK_LINE
                                               : health < part->health ? INK_DANGER
                                                                       : INK_GOLD);
        const int foot = pip.y + pip.height;
        if (is_high) {
            const Point corners[3] = {
                {pip.x - 1, foot}, {pip.x + pip.width + 1, foot}, {rect_center(pip).x, pip.y - 1}};
            draw_triangle(frame->canvas, corners, color, i >= full && frame->high_contrast ? FULL / 4 : FULL);
        } else {
            draw_box(frame->canvas, pip, rim / 2, color, i >= full && frame->high_contrast ? FULL / 4 : FULL);
        }
        cut_left(&row, gap);
    }
}

static void draw_health(const Scene *scene, const Piece *piece)
{
    const Cells cells = view_part_cells(piece->creature, piece->part);
    if (cells.count == 0 || view_part_is_broken(piece->creature, piece->part) ||
        view_part_is_hidden(piece->creature, piece->part)) {
        return;
    }
    /* From afar, a whole part has nothing to tell. */
    const bool is_wounded = view_part_health(piece->creature, piece->part) < piece->part->health;
    if (!is_wounded && !body_is_near(scene, piece->creature) && piece->creature != scene->guides.pointed) {
        return;
    }
    if (piece->part->health > 0) {
        draw_pips(scene, piece, &cells);
    } else if (piece->part->tender > 0) {
        scene_text(scene, find_anchor(scene, piece, &cells, scene->camera.cell.height / 4), 40,
                   frame_pen(scene->frame, TYPE_BOLD, INK_BAD), "♥");
    }
}

void scene_draw_pips(const Scene *scene)
{
    FOR_EACH (const CreatureView, creature, &scene->view->creatures) {
        for (int i = 0; i < count_shown_parts(scene, creature); i++) {
            draw_health(scene, &(Piece){creature, &creature->def->parts.items[i]});
        }
    }
}
