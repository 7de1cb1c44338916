#include "hud/pointers.h"

#include "frame_widgets.h"
#include "hud/actions.h"
#include "map/strokes.h"
#include "shell/state.h"

enum {
    RADIUS = 17,
    TIP = 10,
    /* The nearest, so that a horde does not wall the window in. */
    MOST_POINTERS = 12,
    MOST_SLIDES = 64,
};

static int radius_of(const Frame *frame)
{
    return (px_to_hit(frame, 2 * RADIUS) + 1) / 2;
}

static bool is_off_screen(const Hud *hud, const CreatureView *creature)
{
    const Camera *camera = &hud->ui->camera;
    const Rect shown = frame_is_handheld(hud->frame) ? camera->clear : camera->area;
    const Cells cells = body_cells(&creature->body);
    FOR_EACH (const Point, cell, &cells) {
        if (rect_contains(shown, rect_center(camera_cell_rect(camera, *cell)))) {
            return false;
        }
    }
    return true;
}

/* At the edge of the room, nearest to the target; or as little along that edge as keeps it off all else. */
static Rect find_place(const Hud *hud, Rect room, Point target)
{
    const int reach = radius_of(hud->frame) + px(hud->frame, TIP);
    const Rect bounds = rect_grow(room, -reach);
    const Point nearest = rect_nearest(bounds, target);
    const Point way = abs(target.x - nearest.x) > abs(target.y - nearest.y) ? (Point){0, 1} : (Point){1, 0};
    Rect place = {0};
    for (int i = 0; i <= MOST_SLIDES; i++) {
        const int slide = i == MOST_SLIDES ? 0 : (i % 2 == 0 ? i : -i - 1) * reach / 4;
        const Point center =
            rect_nearest(bounds, (Point){nearest.x + way.x * slide, nearest.y + way.y * slide});
        place = rect_grow((Rect){center.x, center.y, 0, 0}, radius_of(hud->frame));
        if (clutter_is_free(&hud->clutter, place)) {
            break;
        }
    }
    return place;
}

static void draw_pointer(Hud *hud, Rect room, const CreatureView *creature)
{
    const Frame *frame = hud->frame;
    const Point target = rect_center(camera_rect(&hud->ui->camera, body_bounds(&creature->body)));
    const Rect place = find_place(hud, room, target);
    hud_cover(hud, place, SIGHT_PANEL);
    if (frame_hotspot(frame, (Hotspot){place, .click = {hud_approach, creature->id}, .shows_first = true})) {
        hud->pointed.body = creature;
    }
    const Color color = frame_color(frame, creature->is_ally ? INK_GOOD : INK_DANGER);
    const Point center = rect_center(place);
    const int radius = place.width / 2;
    const Point corners[3] = {stroke_along(center, target, radius + px(frame, TIP), 0),
                              stroke_along(center, target, radius / 2, radius * 3 / 4),
                              stroke_along(center, target, radius / 2, -radius * 3 / 4)};
    draw_triangle(frame->canvas, corners, color, FULL);
    draw_box(frame->canvas, place, radius, frame_color(frame, INK_PANEL), FULL);
    frame_icon(frame, hud->ui->tiles.set, rect_grow(place, -px(frame, 4)), &creature->def->label);
    draw_frame(frame->canvas, place, radius, px(frame, 2), color, FULL);
}

void pointers_draw(Hud *hud, Rect room)
{
    int count = 0;
    for (int i = 0; i < hud->view->creatures.count && count < MOST_POINTERS; i++) {
        if (is_off_screen(hud, &hud->view->creatures.items[i])) {
            draw_pointer(hud, room, &hud->view->creatures.items[i]);
            count++;
        }
    }
}
