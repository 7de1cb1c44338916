#include "hud/minimap.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "hud/actions.h"
#include "hud/zoom.h"
#include "shell/state.h"

enum {
    HEIGHT = 92,
    LARGEST_CELL = 4,
};

/* 0 for what is left blank. */
static Color color_of(const View *view, Point cell)
{
    static const Color OPEN = 0x8a7f9c;
    const TerrainDef *terrain = terrain_at(view->terrain, cell);
    if (!terrain_is_known(view->terrain, cell) || terrain->ground == GROUND_WALL) {
        return 0;
    }
    const Color color = terrain->ground == GROUND_FLOOR ? OPEN : terrain->label.color;
    return color_mix(0, color, view_sees(view, cell) ? FULL : 160);
}

/* A run of like cells at a time. */
static void draw_ground(const Frame *frame, const View *view, const Camera *camera, Rect cells)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (Rect run = {cells.x, y, 1, 1}; run.x < cells.x + cells.width; run.x += run.width) {
            const Color color = color_of(view, (Point){run.x, y});
            run.width = 1;
            while (run.x + run.width < cells.x + cells.width &&
                   color_of(view, (Point){run.x + run.width, y}) == color) {
                run.width++;
            }
            if (color != 0) {
                draw_fill(frame->canvas, camera_rect(camera, run), color, FULL);
            }
        }
    }
}

static void draw_dot(const Frame *frame, Point center, Ink ink)
{
    draw_disc(frame->canvas, center, px(frame, 4), frame_color(frame, INK_VOID), FULL);
    draw_disc(frame->canvas, center, px(frame, 3), frame_color(frame, ink), FULL);
}

static void draw_floor(const Frame *frame, const View *view, Rect area)
{
    const Rect known = zoom_known_bounds(view);
    const int side =
        int_clamp(int_min(area.width / known.width, area.height / known.height), 1, px(frame, LARGEST_CELL));
    Camera camera = camera_on(area, (Extent){side, side}, fine_center(known));
    camera_include(&camera, view->hero.body.at);
    const Point corner = camera_cell_at(&camera, (Point){area.x, area.y});
    draw_ground(
        frame, view, &camera,
        rect_intersection(known, (Rect){corner.x, corner.y, area.width / side + 2, area.height / side + 2}));
    FOR_EACH (const ItemView, item, &view->items) {
        draw_fill(frame->canvas, camera_cell_rect(&camera, item->at), frame_color(frame, INK_AIM), FULL);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        draw_fill(frame->canvas,
                  camera_rect(&camera, shape_bounds(creature->body.size.shape, creature->body.at)),
                  frame_color(frame, creature->is_ally ? INK_GOOD : INK_DANGER), FULL);
    }
    Points goals = view_goals(view);
    FOR_EACH (const Point, cell, &goals) {
        const Point goal = rect_center(camera_cell_rect(&camera, *cell));
        draw_frame(frame->canvas, rect_grow((Rect){goal.x, goal.y, 0, 0}, px(frame, 4)), 0, px(frame, 2),
                   frame_color(frame, INK_GOLD), FULL);
    }
    array_free(&goals);
    draw_dot(frame, rect_center(camera_rect(&camera, body_bounds(&view->hero.body))), INK_TEXT);
}

void minimap_draw(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    const Rect panel = cut_top(area, px(frame, HEIGHT));
    hud_cover(hud, panel, SIGHT_ASIDE);
    const bool is_hovered = frame_hotspot(frame, (Hotspot){panel, .click = {hud_act, ACTION_MAP}});
    frame_panel(frame, panel, is_hovered ? INK_GOLD : INK_LINE);
    Rect inside = rect_grow(panel, -px(frame, 5));
    const Rect outer = canvas_narrow(frame->canvas, inside);
    if (rect_area(frame->canvas->clip) > 0) {
        draw_floor(frame, hud->view, inside);
    }
    frame->canvas->clip = outer;
    cut_left(&inside, px(frame, 2));
    frame_text(frame, frame_outlined_pen(frame, TYPE_SMALL_BOLD, INK_GOLD), cut_top(&inside, px(frame, 15)),
               binding_cap(hud->ui->setup.settings, ACTION_MAP).text);
}
