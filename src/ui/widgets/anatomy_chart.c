#include "widgets/anatomy_chart.h"

#include "widgets/portrait.h"
#include "words.h"

#include "underfoot/content/describe.h"

enum {
    CALLOUT_PERCENT = 27, /* of the width, on each side */
    CALLOUT_HEIGHT = 104,
    NAME_HEIGHT = 20,
    GAP = 8,
};

typedef struct Callout {
    const PartDef *part;
    Point anchor; /* the middle of its most central cell, in half cells */
} Callout;

typedef struct Chart {
    const Frame *frame;
    const CreatureDef *creature;
    Point origin;
    int cell;
} Chart;

static Point anchor_of(Shape cells)
{
    Point sum = {0, 0};
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        sum = point_add(sum, walk.cell);
    }
    const int count = shape_count(cells);
    Point best = {0, 0};
    int least = -1;
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        const int distance = point_distance_squared(sum, (Point){walk.cell.x * count, walk.cell.y * count});
        if (least < 0 || distance <= least) {
            least = distance;
            best = walk.cell;
        }
    }
    return (Point){2 * best.x + 1, 2 * best.y + 1};
}

static int list_callouts(const CreatureDef *creature, Callout callouts[PARTS_MAX + IMPLIED_PARTS])
{
    int count = 0;
    FOR_EACH (const PartDef, part, &creature->parts) {
        if (shape_count(part->cells) > 0) {
            callouts[count++] = (Callout){part, anchor_of(part->cells)};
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

static void fill_cells(const Chart *chart, Shape cells, Ink ink, int opacity)
{
    for (ShapeWalk walk = shape_walk(cells, (Point){0, 0}); shape_next(&walk);) {
        draw_box(chart->frame->canvas, rect_grow(cell_rect(chart, walk.cell), -px(chart->frame, 1)),
                 px(chart->frame, 4), frame_color(chart->frame, ink), opacity);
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

static void draw_leader(const Chart *chart, Point from, Point anchor, Ink ink)
{
    const Frame *frame = chart->frame;
    const Point to = {chart->origin.x + anchor.x * chart->cell / 2,
                      chart->origin.y + anchor.y * chart->cell / 2};
    draw_line(frame->canvas, from, to, px(frame, 4), frame_color(frame, INK_VOID), 130);
    draw_disc(frame->canvas, to, px(frame, 6), frame_color(frame, INK_VOID), FULL);
    draw_line(frame->canvas, from, to, px(frame, 2), frame_color(frame, ink), FULL);
    draw_disc(frame->canvas, to, px(frame, 4), frame_color(frame, ink), FULL);
}

static Words part_heading(const PartDef *part)
{
    return words("%s  %s%s%s", words_name(&part->label).text,
                 (part->traits & PART_HIGH) != 0 ? SIGN_HIGH : "",
                 (part->traits & PART_HEAD) != 0 ? SIGN_HEAD : "",
                 (part->traits & PART_HANDHOLD) != 0 ? SIGN_HANDHOLD : "");
}

static void draw_callout(const Chart *chart, const Callout *callout, Rect area, bool is_left)
{
    const Frame *frame = chart->frame;
    const PartDef *part = callout->part;
    const bool is_high = (part->traits & PART_HIGH) != 0;
    const Ink ink = is_high ? INK_AIM : INK_GOLD;
    const bool is_lit = outline_cells(chart, part->cells, ink) || rect_contains(area, frame->pointer);
    if (is_lit) {
        fill_cells(chart, part->cells, ink, 90);
    }
    const Point edge = {is_left ? area.x + area.width : area.x, area.y + px(frame, 4 + NAME_HEIGHT / 2)};
    draw_leader(chart, edge, callout->anchor, ink);
    frame_slot(frame, area, ink, is_lit);
    area = (Rect){area.x + px(frame, GAP), area.y + px(frame, 4), area.width - 2 * px(frame, GAP),
                  area.height - px(frame, 6)};
    Rect head = cut_top(&area, px(frame, NAME_HEIGHT));
    const Pen health_pen = frame_pen(frame, TYPE_BOLD, INK_BAD);
    const Words health = part->health > 0 ? words("♥ %d", part->health) : words("♥");
    frame_text(frame, health_pen, cut_right(&head, pen_width(&health_pen, health.text)), health.text);
    frame_text(frame, frame_pen(frame, TYPE_BOLD, ink), head, part_heading(part).text);
    char *rules = text_format("%s%s", is_high ? "" : "Low. ", describe_part(chart->creature, part).text);
    frame_page(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT), &area, rules);
    free(rules);
}

static void draw_column(const Chart *chart, Callout *callouts, int count, Rect area, bool is_left)
{
    qsort(callouts, (size_t)count, sizeof *callouts, compare_down);
    const int gap = px(chart->frame, GAP) / 2;
    for (int i = 0; i < count; i++) {
        const int share = (area.height + gap) / count;
        const int height = int_min(share - gap, px(chart->frame, CALLOUT_HEIGHT));
        const Rect place = {area.x, area.y + i * share + (share - gap - height) / 2, area.width, height};
        draw_callout(chart, &callouts[i], place, is_left);
    }
}

void anatomy_chart_draw(const Frame *frame, Tileset *tiles, Rect area, const CreatureDef *creature,
                        const CreatureDef *hero)
{
    Callout callouts[PARTS_MAX + IMPLIED_PARTS];
    const int count = list_callouts(creature, callouts);
    const int side = count > 0 ? area.width * CALLOUT_PERCENT / 100 : 0;
    const Rect left = cut_left(&area, side);
    const Rect right = cut_right(&area, side);
    const Rect shape = shape_bounds(creature->size.shape, (Point){0, 0});
    const int columns = shape.width + (count == 0);
    const Rect room = rect_grow(area, -px(frame, GAP));
    const int cell =
        int_max(1, int_min(room.width / columns, int_min(room.height / shape.height, room.height * 3 / 5)));
    const Point center = rect_center(area);
    const Chart chart = {
        frame, creature, {center.x - columns * cell / 2, center.y - shape.height * cell / 2}, cell};

    portrait_glow(frame, area, creature->label.color);
    fill_cells(&chart, creature->size.shape, INK_LINE, frame->high_contrast ? 40 : 70);
    portrait_draw(frame, tiles,
                  (Rect){chart.origin.x, chart.origin.y, shape.width * cell, shape.height * cell}, creature);
    if (count == 0) {
        portrait_stand(frame, tiles, cell_rect(&chart, (Point){shape.width, shape.height - 1}),
                       &(Portrait){.label = &hero->label, .is_mirrored = true, .shade = 150});
    }
    qsort(callouts, (size_t)count, sizeof *callouts, compare_across);
    const int on_left = (count + 1) / 2;
    draw_column(&chart, callouts, on_left, left, true);
    draw_column(&chart, callouts + on_left, count - on_left, right, false);
}
