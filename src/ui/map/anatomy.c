/* A giant's parts, on its picture: their edges and breaks, and pips for the health of each. A rider, or one
 * who is about to be, is also shown the head and the handholds cell by cell. */
#include "map/bodies.h"
#include "map/layers.h"
#include "subjects.h"
#include "words.h"

#include <limits.h>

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
    const bool is_shown = creature->wounds != NULL && rects_meet(body_bounds(&creature->body), scene->cells);
    return is_shown ? creature->def->named_parts : 0;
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
    const unsigned traits = piece->part->traits;
    const Words signs = words("%s%s", (traits & PART_HEAD) != 0 ? SIGN_HEAD : "",
                              (traits & PART_HANDHOLD) != 0 ? SIGN_HANDHOLD : "");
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
            view_part_is_broken(creature, piece.part) && !body_shows_breaks(scene, creature);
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
            tileset_tile(scene->tiles, &subject)->is_glyph) {
            draw_facing(scene, creature);
        }
    }
}

/* The part's top cell if it is high and its bottom one if not, for choice one that the hero is not on. */
static Point find_anchor(const Scene *scene, const Cells *cells, bool is_high)
{
    Point best = cells->items[0];
    int least = INT_MAX;
    FOR_EACH (const Point, cell, cells) {
        const int rank = (is_high ? cell->y : -cell->y) +
                         (body_covers(&scene->view->hero.body, *cell) ? SHAPE_MAX_SIDE : 0);
        best = rank < least ? *cell : best;
        least = int_min(least, rank);
    }
    return best;
}

/* A small capsule at the top of a high part, or else at its foot. A high part's pips are pointed. */
static void draw_pips(const Scene *scene, const Piece *piece, Point cell)
{
    const Frame *frame = scene->frame;
    const PartDef *part = piece->part;
    const bool is_high = (part->traits & PART_HIGH) != 0;
    const Rect rect = cell_rect_on(scene, piece->creature, cell);
    const int count = int_min(part->health, MOST_PIPS);
    const int health = view_part_health(piece->creature, part);
    const int full = (int)(((int64_t)health * count + part->health - 1) / part->health);
    const int pitch = int_max(3, int_min(rect.width / MOST_PIPS, rect.height / 7));
    const int rim = int_max(1, pitch / 3);
    const int gap = int_max(1, pitch / 5);
    Rect row = {rect_center(rect).x - count * pitch / 2,
                is_high ? rect.y + rim : rect.y + rect.height * 7 / 8 - pitch - rim, count * pitch - gap,
                pitch};
    draw_box(frame->canvas, rect_grow(row, rim), 2 * rim, frame_color(frame, INK_VOID), 225);
    for (int i = 0; i < count; i++) {
        const Rect pip = cut_left(&row, pitch - gap);
        const Color color = frame_color(frame, i >= full               ? INK_LINE
                                               : health < part->health ? INK_DANGER
                                                                       : INK_TEXT);
        const int foot = pip.y + pip.height;
        if (is_high && !piece->creature->is_toppled) {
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
    const Point cell = find_anchor(scene, &cells, (piece->part->traits & PART_HIGH) != 0);
    if (piece->part->health > 0) {
        draw_pips(scene, piece, cell);
    } else if (piece->part->tender > 0) {
        scene_text(scene, rect_center(cell_rect_on(scene, piece->creature, cell)), 40,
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
