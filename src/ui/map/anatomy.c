/* A giant's parts, on its picture: their edges and breaks, and a small plaque for each. A rider, or one who
 * is about to be, is also shown the head and the handholds cell by cell. */
#include "map/layers.h"
#include "subjects.h"
#include "words.h"

#include <limits.h>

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
    const Point *cursor = scene->guides.cursor;
    const bool is_pointed = cursor != NULL && is_in_piece(piece, *cursor);
    const Region region = {body_bounds(&piece->creature->body), is_in_piece, piece,
                           scene_body_offset(scene, piece->creature)};
    const Color color = frame_color(scene->frame, INK_TEXT);
    scene_fill(scene, region, color, is_pointed ? 40 : 0);
    scene_outline(scene, region, px(scene->frame, is_pointed ? 2 : 1), color, is_pointed ? FULL : 130);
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

/* Where a large body that is drawn from the side is looking. */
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
    const bool is_studied = is_near || creature == scene->guides.pointed;
    const bool is_ground = creature->id == view->mount || (is_near && creature->can_be_climbed);
    for (int i = 0; i < count_shown_parts(scene, creature); i++) {
        const Piece piece = {creature, &creature->def->parts.items[i]};
        const Cells cells = view_part_cells(creature, piece.part);
        FOR_EACH (const Point, cell, &cells) {
            if (view_part_is_broken(creature, piece.part)) {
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
        if (creature->def->faces != FACING_FRONT && body_is_large(&creature->body) && !scene->is_unlabelled) {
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

/* Its health, over a gauge of the same. It keeps to the edge of the cell, to hide little of the picture, but
 * above the body's own bar. */
static void draw_plaque(const Scene *scene, const Piece *piece, Point cell, Clutter *clutter)
{
    const Frame *frame = scene->frame;
    const CreatureView *creature = piece->creature;
    const bool is_high = (piece->part->traits & PART_HIGH) != 0;
    const Words health = words_part_health(creature, piece->part);
    const Words text = words("%s%s", is_high && !creature->is_toppled ? SIGN_HIGH : "", health.text);
    Pen pen = frame_pen(frame, TYPE_BOLD, health.ink);
    pen.size = int_clamp(scene->camera.cell.height / 4, px(frame, 9), px(frame, 14));
    const Rect rect = cell_rect_on(scene, creature, cell);
    const Extent size = {pen_width(&pen, text.text) + px(frame, 6), pen.size + px(frame, 5)};
    const int rise = body_covers(&creature->body, point_step(cell, NORTH)) ? 0 : size.height * 2 / 3;
    Rect box = {rect.x + (rect.width - size.width) / 2,
                is_high ? rect.y - rise : rect.y + rect.height * 6 / 7 - size.height, size.width,
                size.height};
    array_push(clutter, (Sight){box, SIGHT_WRITING});
    draw_box(frame->canvas, box, px(frame, 3), frame_color(frame, INK_VOID), 215);
    Rect gauge = cut_bottom(&box, px(frame, 2));
    if (piece->part->health > 0) {
        gauge.width =
            (int)((int64_t)gauge.width * view_part_health(creature, piece->part) / piece->part->health);
        draw_fill(frame->canvas, gauge, frame_color(frame, INK_GOLD), FULL);
    }
    frame_text_centered(frame, pen, box, text.text);
}

void scene_draw_plaques(const Scene *scene, Clutter *clutter)
{
    FOR_EACH (const CreatureView, creature, &scene->view->creatures) {
        for (int i = 0; i < count_shown_parts(scene, creature); i++) {
            const Piece piece = {creature, &creature->def->parts.items[i]};
            const Cells cells = view_part_cells(creature, piece.part);
            if (cells.count > 0 && !view_part_is_broken(creature, piece.part)) {
                draw_plaque(scene, &piece, find_anchor(scene, &cells, (piece.part->traits & PART_HIGH) != 0),
                            clutter);
            }
        }
    }
}
