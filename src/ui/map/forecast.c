/* A prospect on the map: where bodies end up, fresh marks, what breaks, the plain blows that are coming, and
 * who is after whom. Whatever has yet to happen is dashed or faint, so that it needs no hue to tell it from
 * what is. */
#include "map/layers.h"
#include "map/strokes.h"

static const Color NEW_MARK = 0xffae78;

static int cell_side(const Scene *scene)
{
    return (scene->camera.cell.width + scene->camera.cell.height) / 2;
}

static bool strikes(const Prospect *prospect, int id)
{
    FOR_EACH (const Swing, swing, &prospect->swings) {
        if (swing->attacker == id) {
            return true;
        }
    }
    return false;
}

/* Unasked, a move is shown only if it is the hero's, or brings a blow. */
static bool is_shown(const Scene *scene, const Shift *shift)
{
    const bool matters =
        shift->to.id == scene->view->hero.id || strikes(scene->guides.prospect, shift->to.id);
    return scene->guides.is_proposed || (!shift->is_later && matters);
}

static Color shift_color(const Scene *scene, const Shift *shift)
{
    return frame_color(scene->frame, shift->to.id == scene->view->hero.id ? INK_AIM : INK_TEXT);
}

static Rect shift_end(const Scene *scene, const Shift *shift)
{
    return camera_rect(&scene->camera, shape_bounds(shift->to.size.shape, shift->to.at));
}

static void draw_destination(const Scene *scene, const Shift *shift)
{
    const Fate *fate = &shift->to;
    Area area = area_around(fate->at);
    FOR_EACH (const Point, cell, &fate->cells) {
        area_add(&area, *cell);
    }
    if (fate->id == scene->view->hero.id || fate->cells.count > 1) {
        scene_fill(scene, region_of_area(&area), shift_color(scene, shift), 20);
        stroke_dashed_outline(scene->frame, &scene->camera, &area, shift_color(scene, shift));
    }
    if (fate->health > 0) {
        scene_draw_ghost(scene, fate);
    }
}

/* An arrow's shaft passes under bodies, but its head must show even where one is standing. */
typedef enum ArrowPart {
    ARROW_SHAFT,
    ARROW_HEAD,
} ArrowPart;

static void draw_arrow(const Scene *scene, const Shift *shift, ArrowPart part)
{
    const Point from = rect_center(camera_rect(&scene->camera, shift->from));
    const Point to = rect_center(shift_end(scene, shift));
    const int side = cell_side(scene);
    if (stroke_length(from, to) < side / 2 || shift->from.width != shift->to.size.shape.width) {
        return;
    }
    /* A long arrow ends at the edge of a giant's ghost, and a short one still clears the giant itself. */
    const int length = stroke_length(from, to);
    const int half = (size_stature(shift->to.size) - 1) * side / 2;
    const Point tip =
        stroke_along(from, to, int_max(length - int_max(0, half), half + side) - side * 3 / 10, 0);
    const int head = int_max(px(scene->frame, 6), side / 5);
    const Color color = shift_color(scene, shift);
    if (part == ARROW_SHAFT) {
        stroke_dashes(scene->frame, stroke_along(from, to, side / 4, 0),
                      stroke_along(tip, from, head * 2 / 3, 0), color);
    } else {
        stroke_head(scene->frame, from, tip, head, color);
    }
}

static void draw_breakage(const Scene *scene, Point cell)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    const Rect cross = rect_grow(rect, -int_min(rect.width, rect.height) / 3);
    const Point far = {cross.x + cross.width, cross.y + cross.height};
    const Color color = frame_color(scene->frame, INK_GOLD);
    stroke_line(scene->frame, (Point){cross.x, cross.y}, far, color);
    stroke_line(scene->frame, (Point){far.x, cross.y}, (Point){cross.x, far.y}, color);
}

void scene_draw_prospect(const Scene *scene, Clutter *clutter)
{
    const Prospect *prospect = scene->guides.prospect;
    if (prospect == NULL) {
        return;
    }
    for (int i = 0; i < prospect->new_marks.count && scene->guides.is_proposed; i++) {
        scene_fill(scene, region_of_area(&prospect->new_marks.items[i]), NEW_MARK, 30);
        stroke_dashed_outline(scene->frame, &scene->camera, &prospect->new_marks.items[i], NEW_MARK);
    }
    FOR_EACH (const Raising, raising, &prospect->raised) {
        scene_draw_faint_terrain(scene, raising->terrain, raising->at);
    }
    FOR_EACH (const Point, cell, &prospect->broken) {
        draw_breakage(scene, *cell);
    }
    FOR_EACH (const Shift, shift, &prospect->shifts) {
        if (is_shown(scene, shift)) {
            draw_destination(scene, shift);
            draw_arrow(scene, shift, ARROW_SHAFT);
            const SightKind kind = shift->to.id == scene->view->hero.id ? SIGHT_WRITING : SIGHT_GHOST;
            array_push(clutter, (Sight){shift_end(scene, shift), kind});
        }
    }
}

/* A jagged line, from the edge of one to the edge of the other. */
static void draw_grudge(const Scene *scene, const CreatureView *creature, const CreatureView *quarry)
{
    const Span span = body_span(&creature->body, &quarry->body);
    const Point from = rect_center(camera_cell_rect(&scene->camera, span.from));
    const Point to = rect_center(camera_cell_rect(&scene->camera, span.to));
    const int side = cell_side(scene);
    const int head = int_max(px(scene->frame, 7), side / 4);
    const int end = stroke_length(from, to) - side / 5;
    const Color color = frame_color(scene->frame, INK_GOOD);
    Point last = stroke_along(from, to, side / 5, 0);
    for (int ahead = side / 5 + head / 2, turn = 1; ahead < end - head;
         ahead += int_max(1, head * 2 / 3), turn = -turn) {
        const Point next = stroke_along(from, to, ahead, turn * head / 4);
        stroke_line(scene->frame, last, next, color);
        last = next;
    }
    stroke_line(scene->frame, last, stroke_along(from, to, end - head, 0), color);
    stroke_head(scene->frame, from, stroke_along(from, to, end, 0), head, color);
}

void scene_draw_grudges(const Scene *scene)
{
    FOR_EACH (const CreatureView, creature, &scene->view->creatures) {
        const CreatureView *quarry = view_body_with_id(scene->view, creature->grudge);
        if (quarry != NULL && quarry != creature && quarry != &scene->view->hero) {
            draw_grudge(scene, creature, quarry);
        }
    }
}

/* A drop on the edge between the two cells, which points at the victim and holds the damage. */
static Rect draw_swing(const Scene *scene, const Swing *swing)
{
    const Frame *frame = scene->frame;
    /* Between narrow cells there is room for it only above the glyphs. */
    const Extent cell = scene->camera.cell;
    const Point lift = {0, swing->from.y == swing->to.y && cell.width * 4 < cell.height * 3 ? cell.height / 2
                                                                                            : 0};
    const Point from = point_sub(rect_center(camera_cell_rect(&scene->camera, swing->from)), lift);
    const Point to = point_sub(rect_center(camera_cell_rect(&scene->camera, swing->to)), lift);
    const int radius = int_max(px(frame, 8), cell_side(scene) / 6);
    /* Off to one side, so that two who trade blows both show. */
    const int aside = swing->is_at_hero ? 0 : radius * 5 / 4;
    const int middle = stroke_length(from, to) / 2 - radius / 3;
    const Point center = stroke_along(from, to, middle, aside);
    const Color color = frame_color(frame, swing->is_at_hero ? INK_BAD : INK_GOLD);
    draw_disc(frame->canvas, center, radius + px(frame, 1), frame_color(frame, INK_VOID), 220);
    stroke_head(scene->frame, center, stroke_along(from, to, middle + radius * 2, aside), radius * 3 / 2,
                color);
    draw_disc(frame->canvas, center, radius, color, FULL);
    Pen pen = frame_pen(frame, TYPE_BOLD, INK_VOID);
    pen.size = radius * (swing->amount < 10 ? 3 : 2) / 2 + 1;
    const Words amount = words("%d", swing->amount);
    const Point at = {center.x - pen_width(&pen, amount.text) / 2, center.y - pen_line_height(&pen) / 2};
    pen_draw(&pen, frame->canvas, at, amount.text);
    return rect_grow((Rect){center.x, center.y, 0, 0}, radius);
}

void scene_draw_pointers(const Scene *scene, Clutter *clutter)
{
    scene_draw_throws(scene);
    const Prospect *prospect = scene->guides.prospect;
    if (prospect == NULL) {
        return;
    }
    FOR_EACH (const Shift, shift, &prospect->shifts) {
        if (is_shown(scene, shift)) {
            draw_arrow(scene, shift, ARROW_HEAD);
        }
    }
    FOR_EACH (const Swing, swing, &prospect->swings) {
        const Rect drop = draw_swing(scene, swing);
        array_push(clutter, (Sight){drop, SIGHT_WRITING});
    }
}
