#include "widgets/anatomy_chart.h"

#include "frame_widgets.h"
#include "subjects.h"
#include "widgets/portrait.h"
#include "widgets/typeset.h"
#include "words.h"

#include "underfoot/content/describe.h"

enum {
    CALLOUT_PERCENT = 27, /* of the width, on each side */
    /* With less width than this, they are numbered, and listed under the picture. */
    SIDES_NEED = 480,
    PIN_RADIUS = 9,
    NAME_HEIGHT = 20,
    SMALLEST_POINTS = 9,
    GAP = 8,
};

typedef struct Callout {
    const PartDef *part;
    Point anchor; /* in half cells */
    int number;   /* on its pin, or 0 if it has a line instead */
} Callout;

typedef struct Chart {
    const Frame *frame;
    Tileset *tiles;
    const CreatureDef *creature;
    Point origin;
    int cell;
    bool is_numbered;
} Chart;

/* The middle of the cells or, if that lies outside them, of the nearest one. */
static Point anchor_of(Shape cells)
{
    Point sum = {0, 0};
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        sum = point_add(sum, (Point){2 * walk.cell.x + 1, 2 * walk.cell.y + 1});
    }
    const Point middle = {sum.x / shape_count(cells), sum.y / shape_count(cells)};
    Point nearest = {-SHAPE_MAX_CELLS, -SHAPE_MAX_CELLS};
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        const Point center = {2 * walk.cell.x + 1, 2 * walk.cell.y + 1};
        if (point_distance_squared(center, middle) <= point_distance_squared(nearest, middle)) {
            nearest = center;
        }
    }
    return point_distance_squared(nearest, middle) <= 1 ? middle : nearest;
}

static int list_callouts(const CreatureDef *creature, Callout callouts[PARTS_MAX + IMPLIED_PARTS])
{
    int count = 0;
    FOR_EACH (const PartDef, part, &creature->parts) {
        if (shape_count(part->cells) > 0) {
            callouts[count++] = (Callout){part, .anchor = anchor_of(part->cells)};
        } else if (part - creature->parts.items < creature->named_parts) {
            /* Limbs, which hang from the edge of the body. */
            callouts[count++] = (Callout){part, .anchor = {0, 2 * creature->size.shape.height - 1}};
        }
    }
    return count;
}

int anatomy_count_parts(const CreatureDef *creature)
{
    Callout callouts[PARTS_MAX + IMPLIED_PARTS];
    return list_callouts(creature, callouts);
}

static int compare_across(const void *a, const void *b)
{
    const Point first = ((const Callout *)a)->anchor;
    const Point second = ((const Callout *)b)->anchor;
    return first.x != second.x ? int_compare(first.x, second.x) : int_compare(first.y, second.y);
}

static int compare_down(const void *a, const void *b)
{
    const Point first = ((const Callout *)a)->anchor;
    const Point second = ((const Callout *)b)->anchor;
    return first.y != second.y ? int_compare(first.y, second.y) : int_compare(first.x, second.x);
}

static Rect cell_rect(const Chart *chart, Point cell)
{
    return (Rect){chart->origin.x + cell.x * chart->cell, chart->origin.y + cell.y * chart->cell, chart->cell,
                  chart->cell};
}

static void fill_cells(const Chart *chart, Shape cells, Color color, int opacity)
{
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        draw_box(chart->frame->canvas, rect_grow(cell_rect(chart, walk.cell), -px(chart->frame, 1)),
                 px(chart->frame, 4), color, opacity);
    }
}

/* Returns whether the mouse is inside. */
static bool outline_cells(const Chart *chart, Shape cells, Ink ink)
{
    static Rect (*const CUTS[])(Rect *, int) = {
        [NORTH] = cut_top, [EAST] = cut_right, [SOUTH] = cut_bottom, [WEST] = cut_left};
    const Frame *frame = chart->frame;
    bool is_hovered = false;
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        Rect rest = cell_rect(chart, walk.cell);
        is_hovered |= rect_contains(rest, frame->pointer);
        for (Direction side = NORTH; side <= WEST; side++) {
            if (!shape_has(cells, point_step(walk.cell, side))) {
                draw_fill(frame->canvas, CUTS[side](&rest, px(frame, 1)), frame_color(frame, ink),
                          frame->high_contrast ? FULL : 120);
            }
        }
    }
    return is_hovered;
}

/* On the part as it is drawn, where the picture shows which that is, and else on its cells. */
static Point find_target(const Chart *chart, const Callout *callout)
{
    const Shape shape = chart->creature->size.shape;
    Point place = {0};
    const Subject subject = subject_of(&chart->creature->label);
    if (!tileset_find_part(chart->tiles, &subject,
                           (Extent){shape.width * chart->cell, shape.height * chart->cell},
                           callout->part->label.id, &place)) {
        place = (Point){callout->anchor.x * chart->cell / 2, callout->anchor.y * chart->cell / 2};
    }
    return point_add(chart->origin, place);
}

static void draw_leader(const Frame *frame, Point from, Point to, Ink ink)
{
    draw_line(frame->canvas, from, to, px(frame, 4), frame_color(frame, INK_VOID), 130);
    draw_disc(frame->canvas, to, px(frame, 6), frame_color(frame, INK_VOID), FULL);
    draw_line(frame->canvas, from, to, px(frame, 2), frame_color(frame, ink), FULL);
    draw_disc(frame->canvas, to, px(frame, 4), frame_color(frame, ink), FULL);
}

static void draw_pin(const Frame *frame, Point at, int number, Ink ink)
{
    const int radius = px(frame, PIN_RADIUS);
    draw_disc(frame->canvas, at, radius + px(frame, 2), frame_color(frame, INK_VOID), FULL);
    draw_disc(frame->canvas, at, radius, frame_color(frame, ink), FULL);
    frame_text_centered(frame, frame_pen(frame, TYPE_SMALL_BOLD, INK_VOID),
                        rect_grow((Rect){at.x, at.y, 0, 0}, radius), words("%d", number).text);
}

static Words part_heading(const PartDef *part)
{
    return words("%s  %s%s%s", words_name(&part->label).text,
                 (part->traits & PART_HIGH) != 0 ? SIGN_HIGH : "",
                 (part->traits & PART_HEAD) != 0 ? SIGN_HEAD : "",
                 (part->traits & PART_HANDHOLD) != 0 ? SIGN_HANDHOLD : "");
}

/* What is said under a part's name, in letters that fit. */
typedef struct CalloutText {
    Description whole;
    Description broken;
    Pen pen;
    int height; /* of the whole callout */
} CalloutText;

static CalloutText fit_text(const Chart *chart, const PartDef *part, Extent room)
{
    const Frame *frame = chart->frame;
    const int width = room.width - 2 * px(frame, GAP);
    CalloutText text = {.broken = describe_broken_part(chart->creature, part),
                        .pen = frame_pen(frame, TYPE_SMALL, INK_TEXT)};
    text_print(text.whole.text, sizeof text.whole.text, "%s%s",
               (part->traits & PART_HIGH) != 0 ? "" : "Low. ", describe_whole_part(part).text);
    for (;; text.pen.size--) {
        text.height = px(frame, NAME_HEIGHT + GAP) + pen_wrapped_height(&text.pen, width, text.whole.text);
        if (text.broken.text[0] != '\0') {
            text.height += pen_wrapped_height(&text.pen, width, text.broken.text);
        }
        if (text.height <= room.height || text.pen.size <= px(frame, SMALLEST_POINTS)) {
            return text;
        }
    }
}

static void draw_callout(const Chart *chart, const Callout *callout, Rect area, bool is_left)
{
    const Frame *frame = chart->frame;
    const PartDef *part = callout->part;
    const Ink ink = (part->traits & PART_HIGH) != 0 ? INK_AIM : INK_GOLD;
    CalloutText text = fit_text(chart, part, (Extent){area.width, area.height});
    cut_top(&area, int_max(0, area.height - text.height) / 2);
    area.height = int_min(area.height, text.height);
    const bool is_lit = outline_cells(chart, part->cells, ink) || rect_contains(area, frame->pointer);
    if (is_lit) {
        fill_cells(chart, part->cells, frame_color(frame, ink), 90);
    }
    const Point edge = {is_left ? area.x + area.width : area.x, area.y + px(frame, 3 + NAME_HEIGHT / 2)};
    if (callout->number > 0) {
        draw_pin(frame, find_target(chart, callout), callout->number, ink);
    } else {
        draw_leader(frame, edge, find_target(chart, callout), ink);
    }
    frame_slot(frame, area, ink, is_lit);

    const Rect outer = canvas_narrow(frame->canvas, area);
    area = rect_narrowed(area, area.width - 2 * px(frame, GAP));
    cut_top(&area, px(frame, 3));
    Rect head = cut_top(&area, px(frame, NAME_HEIGHT));
    if (callout->number > 0) {
        draw_pin(frame, rect_center(cut_left(&head, 2 * px(frame, PIN_RADIUS))), callout->number, ink);
        cut_left(&head, px(frame, GAP));
    }
    const Pen health_pen = frame_pen(frame, TYPE_BOLD, INK_BAD);
    const Words health = part->health > 0 ? words("♥ %d", part->health) : words("♥ body's");
    frame_text(frame, health_pen, cut_right(&head, pen_width(&health_pen, health.text)), health.text);
    frame_text(frame, frame_pen(frame, TYPE_BOLD, ink), head, part_heading(part).text);
    frame_paragraph(frame, text.pen, &area, text.whole.text);
    text.pen.color = frame_color(frame, INK_GOOD);
    frame_paragraph(frame, text.pen, &area, text.broken.text);
    frame->canvas->clip = outer;
}

/* Each has a share of the height that follows the length of its words. */
static void draw_column(const Chart *chart, Callout *callouts, int count, Rect area, bool is_left)
{
    qsort(callouts, (size_t)count, sizeof *callouts, compare_down);
    const Extent room = {area.width, area.height};
    const int gap = px(chart->frame, GAP) / 2;
    int wanted[PARTS_MAX + IMPLIED_PARTS];
    int total = 0;
    for (int i = 0; i < count; i++) {
        wanted[i] = fit_text(chart, callouts[i].part, room).height + gap;
        total += wanted[i];
    }
    for (int i = 0; i < count; i++) {
        Rect place = cut_top(&area, room.height * wanted[i] / total);
        cut_bottom(&place, gap);
        callouts[i].number = chart->is_numbered ? i + 1 : 0;
        draw_callout(chart, &callouts[i], place, is_left);
    }
}

void anatomy_chart_draw(const Frame *frame, Tileset *tiles, Rect area, const CreatureDef *creature,
                        const CreatureDef *hero)
{
    Callout callouts[PARTS_MAX + IMPLIED_PARTS];
    const int count = list_callouts(creature, callouts);
    const bool is_listed = count > 0 && area.width < px(frame, SIDES_NEED);
    const int side = count > 0 && !is_listed ? area.width * CALLOUT_PERCENT / 100 : 0;
    const Rect left = cut_left(&area, side);
    const Rect right =
        is_listed
            ? cut_bottom(&area, int_max(area.height / 2, area.height - px(frame, ANATOMY_PICTURE_HEIGHT)))
            : cut_right(&area, side);
    const Rect shape = shape_bounds(creature->size.shape, (Point){0, 0});
    const bool shows_scale = count == 0 && shape_count(creature->size.shape) > 1;
    const int columns = shape.width + shows_scale;
    const Rect room = rect_grow(area, -px(frame, GAP));
    const int cell =
        int_max(1, int_min(room.width / columns, int_min(room.height / shape.height, room.height / 2)));
    const Point center = rect_center(area);
    const Chart chart = {frame,    tiles,
                         creature, {center.x - columns * cell / 2, center.y - shape.height * cell / 2},
                         cell,     is_listed};

    portrait_glow(frame, area, creature->label.color);
    fill_cells(&chart, creature->size.shape, creature->label.color, 26);
    portrait_draw(frame, tiles,
                  (Rect){chart.origin.x, chart.origin.y, shape.width * cell, shape.height * cell}, creature);
    if (shows_scale) {
        portrait_stand(frame, tiles, cell_rect(&chart, (Point){shape.width, shape.height - 1}),
                       &(Portrait){.label = &hero->label, .is_mirrored = true});
    }
    qsort(callouts, (size_t)count, sizeof *callouts, compare_across);
    const int on_left = is_listed ? 0 : (count + 1) / 2;
    draw_column(&chart, callouts, on_left, left, true);
    draw_column(&chart, callouts + on_left, count - on_left, right, false);
}
