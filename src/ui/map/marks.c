/* Marked attacks on the ground. Nothing about them rests on hue: stripes are close when the blow is due and
 * cross where marks overlap, a knock-on is dotted, and chevrons or an arrow lead away from the attacker. */
#include "map/layers.h"
#include "map/strokes.h"
#include "map/things.h"
#include "subjects.h"

static const Color FILL = 0xc4481c;
static const Color STRIPE = 0xffb070;
static const Color SOOT = 0x200a08;
static const Color KNOCK_ON = 0xf8c050;
/* Of a web, or anything else that does no damage. */
static const Color HARMLESS = 0xc9a8ff;

/* How one mark is drawn. */
typedef struct Look {
    int layer;    /* how many earlier marks it overlaps */
    int strength; /* of its fill and stripes, up to FULL */
} Look;

static int count_overlaps(const View *view, const MarkView *mark)
{
    int count = 0;
    for (const MarkView *other = view->marks.items; other < mark; other++) {
        bool overlaps = false;
        for (AreaWalk walk = area_walk(&mark->cells); !overlaps && area_next(&walk);) {
            overlaps = area_has(&other->cells, walk.cell);
        }
        count += overlaps;
    }
    return count;
}

/* The strip along one side of a cell, which meets those of its neighbours. */
static Rect edge_strip(const Scene *scene, const Area *cells, Point cell, Direction side, int inset,
                       int thickness)
{
    Rect rect = camera_cell_rect(&scene->camera, cell);
    for (unsigned turn = 1; turn < STRAIGHT_DIRECTIONS; turn += 2) {
        const Direction end = (side + turn) % STRAIGHT_DIRECTIONS;
        if (!area_has(cells, point_step(cell, end))) {
            cut_side(&rect, end, inset);
        } else if (area_has(cells, point_step(point_step(cell, end), side))) {
            cut_side(&rect, end, -inset - thickness);
        }
    }
    cut_side(&rect, side, inset);
    return cut_side(&rect, side, thickness);
}

static void draw_edge(const Scene *scene, const Area *cells, int inset, int thickness, Color color)
{
    for (AreaWalk walk = area_walk(cells); area_next(&walk);) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (!area_has(cells, point_step(walk.cell, side))) {
                draw_fill(scene->frame->canvas, edge_strip(scene, cells, walk.cell, side, inset, thickness),
                          color, FULL);
            }
        }
    }
}

/* On fire, water or grass, dark stripes go between the light ones. */
static bool is_busy_ground(const Scene *scene, Point cell)
{
    const TerrainMap *terrain = scene->view->terrain;
    return scene->frame->high_contrast || terrain_at(terrain, cell) != terrain->content->floor;
}

/* Or an orange mark would be lost among them. */
static void damp_flames(const Scene *scene, Point cell)
{
    if (terrain_at(scene->view->terrain, cell)->burns > 0) {
        draw_fill(scene->frame->canvas, camera_cell_rect(&scene->camera, cell), SOOT, 70);
    }
}

/* Small, and over the stripes, so that the way out of a mark is not taken for safe ground. */
static void show_flames(const Scene *scene, Point cell)
{
    const TerrainDef *terrain = terrain_at(scene->view->terrain, cell);
    if (terrain->ignites) {
        const Subject flames = subject_of_cell(terrain, scene->view->floor, cell);
        const Tile *tile = tileset_tile(scene->tiles, &flames);
        const Paint paint = paint_plain(terrain->label.color);
        if (!tile->is_glyph && !tile->is_opaque) {
            draw_tiny(scene, &flames, cell, (Point){0}, &paint);
        }
    }
}

static void draw_stripes(const Scene *scene, const MarkView *mark, Look look)
{
    const Frame *frame = scene->frame;
    const bool is_due = mark->turns <= 1;
    const int period = int_max(4, scene->camera.cell.height / (is_due ? 3 : 2));
    const Hatch light = {scene->camera.origin, period, period / (is_due ? 2 : 6), look.layer % 2 != 0};
    Hatch dark = light;
    dark.origin.x += light.width;
    dark.width = period - light.width;
    const int opacity = (frame->high_contrast ? 200 : is_due ? 95 : 125) * look.strength / FULL;
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
        const Rect rect = camera_cell_rect(&scene->camera, walk.cell);
        if (look.layer == 0) {
            damp_flames(scene, walk.cell);
        }
        if (mark->damage > 0) {
            draw_fill(frame->canvas, rect, FILL, (is_due ? 125 : 80) * look.strength / FULL);
        }
        if (look.layer == 0 && is_busy_ground(scene, walk.cell)) {
            draw_hatch(frame->canvas, rect, dark, SOOT, (is_due ? 130 : 80) * look.strength / FULL);
        }
        draw_hatch(frame->canvas, rect, light, mark->damage > 0 ? STRIPE : HARMLESS, opacity);
        show_flames(scene, walk.cell);
    }
}

static void draw_mark_edge(const Scene *scene, const MarkView *mark, Look look)
{
    const Frame *frame = scene->frame;
    const int thickness = px(frame, mark->turns <= 1 ? 3 : 2);
    const int inset = int_min(look.layer * px(frame, 4), scene->camera.cell.width / 4);
    const int rim = px(frame, 1);
    draw_edge(scene, &mark->cells, inset - rim, thickness + 2 * rim, frame_color(frame, INK_VOID));
    draw_edge(scene, &mark->cells, inset, thickness,
              mark->damage > 0 ? frame_color(frame, INK_DANGER) : HARMLESS);
}

static void draw_dots(const Scene *scene, Point cell, bool is_stressed)
{
    const Frame *frame = scene->frame;
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    const int radius = int_max(1, rect.height / (is_stressed ? 22 : 40));
    const int strength = is_stressed || frame->high_contrast ? FULL : FULL * 3 / 5;
    damp_flames(scene, cell);
    draw_fill(frame->canvas, rect, KNOCK_ON, (frame->high_contrast ? 120 : 82) * strength / FULL);
    const Rect quarters = {0, 0, 2, 2};
    FOR_EACH_CELL (quarter, quarters) {
        const Point dot = {rect.x + rect.width * (1 + 2 * quarter.x) / 4,
                           rect.y + rect.height * (1 + 2 * quarter.y) / 4};
        draw_disc(frame->canvas, dot, radius + 1, frame_color(frame, INK_VOID), 150 * strength / FULL);
        draw_disc(frame->canvas, dot, radius, frame_color(frame, INK_GOLD), strength);
    }
}

/* Whether one of the first `count` has the cell. */
static bool any_has(const MarkView *marks, int count, Point cell)
{
    for (int i = 0; i < count; i++) {
        if (area_has(&marks[i].cells, cell)) {
            return true;
        }
    }
    return false;
}

bool scene_mark_has_hero(const Scene *scene, const MarkView *mark)
{
    const Cells cells = body_cells(&scene->view->hero.body);
    bool has_hero = false;
    FOR_EACH (const Point, cell, &cells) {
        has_hero = has_hero || area_has(&mark->cells, *cell);
    }
    return has_hero;
}

static bool is_stressed_knock_on(const Scene *scene, const MarkView *mark)
{
    return scene->guides.prospect->forecast.knock_ons.count <= SHORT_CHAIN ||
           scene_mark_has_hero(scene, mark);
}

/* Each cell once, since a chain of them can pile up. */
static void draw_knock_on(const Scene *scene, const Forecast *forecast, int index)
{
    const MarkView *mark = &forecast->knock_ons.items[index];
    const bool is_stressed = is_stressed_knock_on(scene, mark);
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
        if (!any_has(forecast->knock_ons.items, index, walk.cell)) {
            draw_dots(scene, walk.cell, is_stressed);
        }
    }
}

Point scene_mark_center(const Scene *scene, const MarkView *mark)
{
    Point sum = {0};
    int count = 0;
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk); count++) {
        sum = point_add(sum, rect_center(camera_cell_rect(&scene->camera, walk.cell)));
    }
    return (Point){sum.x / int_max(1, count), sum.y / int_max(1, count)};
}

static bool is_marked_pixel(const Scene *scene, const MarkView *mark, Point pixel)
{
    return area_has(&mark->cells, camera_cell_at(&scene->camera, pixel));
}

/* A row of them across the mark, along the line from one pixel through another. */
static void draw_chevrons(const Scene *scene, const MarkView *mark, Point from, Point through, int size)
{
    const Frame *frame = scene->frame;
    const int side = scene->camera.cell.height;
    const int pitch = int_max(side, size * 3);
    const int middle = stroke_length(from, through);
    for (int ahead = middle % pitch; ahead < middle + EFFECT_MAX_REACH * side; ahead += pitch) {
        const Point tip = stroke_along(from, through, ahead + size / 2, 0);
        if (!is_marked_pixel(scene, mark, tip) ||
            !is_marked_pixel(scene, mark, stroke_along(from, through, ahead - size / 2, 0))) {
            continue;
        }
        const Point arms[] = {stroke_along(from, through, ahead - size / 2, size),
                              stroke_along(from, through, ahead - size / 2, -size)};
        for (int i = 0; i < 4; i++) {
            const bool is_edge = i < 2;
            draw_line(frame->canvas, arms[i % 2], tip, px(frame, is_edge ? 5 : 3) + size / 12,
                      is_edge ? frame_color(frame, INK_VOID) : 0xffe6c8, is_edge ? 70 : 215);
        }
    }
}

static bool is_lobbed(const MarkView *mark)
{
    return mark->attack != NULL && mark->attack->kind == ATTACK_THROW;
}

static void draw_way(const Scene *scene, const MarkView *mark)
{
    const CreatureView *attacker = view_body_with_id(scene->view, mark->attacker);
    if (attacker == NULL || is_lobbed(mark) || (mark->attack != NULL && attack_answers_rider(mark->attack))) {
        return;
    }
    const Rect core = camera_rect(&scene->camera, shape_bounds(attacker->body.size.shape, attacker->body.at));
    const Point from = rect_center(core);
    const Point center = scene_mark_center(scene, mark);
    const int side = int_min(scene->camera.cell.width, scene->camera.cell.height);
    const bool is_all_round =
        mark->attack != NULL ? mark->attack->kind == ATTACK_STOMP : area_has(&mark->cells, attacker->body.at);
    if (!is_all_round) {
        const bool is_wide = mark->attack != NULL && mark->attack->kind == ATTACK_CHARGE;
        draw_chevrons(scene, mark, from, center, is_wide ? int_min(core.width, core.height) / 5 : side / 5);
    }
    for (Direction way = NORTH; is_all_round && body_is_large(&attacker->body) && way <= WEST; way++) {
        const Point step = point_step((Point){0}, way);
        const Point beside = {from.x + step.x * (core.width + scene->camera.cell.width) / 2,
                              from.y + step.y * (core.height + scene->camera.cell.height) / 2};
        draw_chevrons(scene, mark, from, beside, side / 5);
    }
}

void scene_draw_marks(const Scene *scene)
{
    const View *view = scene->view;
    const Prospect *prospect = scene->guides.prospect;
    for (int i = 0; prospect != NULL && i < prospect->forecast.knock_ons.count; i++) {
        draw_knock_on(scene, &prospect->forecast, i);
    }
    for (int i = 0; prospect != NULL && i < prospect->forecast.knock_ons.count; i++) {
        const MarkView *mark = &prospect->forecast.knock_ons.items[i];
        if (is_stressed_knock_on(scene, mark)) {
            stroke_dashed_outline(scene->frame, &scene->camera, &mark->cells,
                                  frame_color(scene->frame, INK_GOLD));
            draw_way(scene, mark);
        }
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        draw_stripes(scene, mark, (Look){count_overlaps(view, mark), FULL});
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        draw_way(scene, mark);
    }
}

void scene_draw_mark_edges(const Scene *scene)
{
    FOR_EACH (const MarkView, mark, &scene->view->marks) {
        draw_mark_edge(scene, mark, (Look){count_overlaps(scene->view, mark), FULL});
    }
}

/* A mount is the ground that its rider dodges on, so marks go over its picture too. */
void scene_draw_mount_marks(const Scene *scene)
{
    const CreatureView *mount = view_body_with_id(scene->view, scene->view->mount);
    for (int i = 0; mount != NULL && i < scene->view->marks.count; i++) {
        const MarkView *mark = &scene->view->marks.items[i];
        MarkView on_mount = *mark;
        on_mount.cells = (Area){.origin = mark->cells.origin};
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            if (body_covers(&mount->body, walk.cell)) {
                area_add(&on_mount.cells, walk.cell);
            }
        }
        const Look look = {count_overlaps(scene->view, mark), FULL * 2 / 3};
        draw_stripes(scene, &on_mount, look);
        draw_mark_edge(scene, &on_mount, look);
    }
}

void scene_draw_throws(const Scene *scene)
{
    FOR_EACH (const MarkView, mark, &scene->view->marks) {
        const CreatureView *attacker = view_body_with_id(scene->view, mark->attacker);
        if (attacker != NULL && is_lobbed(mark)) {
            const Point center = scene_mark_center(scene, mark);
            const Rect core = scene_core_rect(scene, attacker);
            const Point from = rect_nearest(rect_grow(core, -core.height / 5), center);
            const Point to = stroke_along(center, from, scene->camera.cell.width * 2 / 5, 0);
            stroke_arc(scene->frame, from, to,
                       mark->damage > 0 ? frame_color(scene->frame, INK_DANGER) : HARMLESS);
        }
    }
}
