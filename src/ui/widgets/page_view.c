#include "widgets/page_view.h"

enum {
    BAR_WIDTH = 14,
    SUITED_CELL = 36, /* points high */
    GRIDLESS_CELL = 32,
    LEAST_RULED = 6, /* pixels between the lines of a grid that is worth drawing */
    NOTCHES_A_VIEW = 4,
};

static const int ZOOMS[] = {25, 50, 100, 200, 300, 400, 600};

/* Dark pictures and black outlines show on it, as light ones do. */
static const Color GROUND = 0x4a4556;

static int zoomed(const PageView *view, int length)
{
    return length * view->zoom / 100;
}

static int suited_zoom(const Frame *frame, const PicturePage *page)
{
    const int height = page->ruling.cell.height > 0 ? page->ruling.cell.height : GRIDLESS_CELL;
    const int wanted = px_to_hit(frame, SUITED_CELL) * 100 / height;
    int best = ZOOMS[0];
    for (int i = 1; i < COUNT_OF(ZOOMS); i++) {
        best = abs(ZOOMS[i] - wanted) <= abs(best - wanted) ? ZOOMS[i] : best;
    }
    return best;
}

static Rect on_frame(const PageView *view, Rect area)
{
    return (Rect){view->area.x - view->scroll.x + zoomed(view, area.x),
                  view->area.y - view->scroll.y + zoomed(view, area.y), zoomed(view, area.width),
                  zoomed(view, area.height)};
}

/* The least scrolling that shows the stretch, with room round it. */
static int scroll_to_show(int scroll, int shown, int start, int length)
{
    const int room = int_clamp((shown - length) / 2, 0, 2 * length);
    return int_clamp(scroll, int_min(start, start + length + room - shown), start - room);
}

static void settle(PageView *view)
{
    const Rect wanted = view->wanted;
    if (wanted.width > 0) {
        view->scroll.x = scroll_to_show(view->scroll.x, view->area.width, zoomed(view, wanted.x),
                                        zoomed(view, wanted.width));
        view->scroll.y = scroll_to_show(view->scroll.y, view->area.height, zoomed(view, wanted.y),
                                        zoomed(view, wanted.height));
        view->wanted = (Rect){0};
    }
    view->scroll.x = int_clamp(view->scroll.x, 0, view->size.width - view->area.width);
    view->scroll.y = int_clamp(view->scroll.y, 0, view->size.height - view->area.height);
}

static void draw_ruling(const PageView *view, const Frame *frame, const PicturePage *page)
{
    const Ruling ruling = page->ruling;
    const Color color = frame_color(frame, INK_VOID);
    const int gap = int_max(1, zoomed(view, ruling.spacing));
    for (int x = ruling.margin + ruling.cell.width; x <= page->size.width;
         x += ruling.cell.width + ruling.spacing) {
        Rect line = on_frame(view, (Rect){x, 0, 0, page->size.height});
        line.width = gap;
        draw_fill(frame->canvas, line, color, FULL / 2);
    }
    for (int y = ruling.margin + ruling.cell.height; y <= page->size.height;
         y += ruling.cell.height + ruling.spacing) {
        Rect line = on_frame(view, (Rect){0, y, page->size.width, 0});
        line.height = gap;
        draw_fill(frame->canvas, line, color, FULL / 2);
    }
}

static Rect bar_of(const PageView *view, Grip grip)
{
    const Rect area = view->area;
    return grip == GRIP_ACROSS ? (Rect){area.x, area.y + area.height, area.width, view->bar_width}
                               : (Rect){area.x + area.width, area.y, view->bar_width, area.height};
}

static void draw_bar(const PageView *view, const Frame *frame, Grip grip)
{
    const Rect track = rect_grow(bar_of(view, grip), -view->bar_width / 4);
    const int radius = view->bar_width / 4;
    Rect thumb = track;
    if (grip == GRIP_ACROSS) {
        thumb.x += track.width * view->scroll.x / view->size.width;
        thumb.width = int_max(track.height, track.width * view->area.width / view->size.width);
    } else {
        thumb.y += track.height * view->scroll.y / view->size.height;
        thumb.height = int_max(track.width, track.height * view->area.height / view->size.height);
    }
    draw_box(frame->canvas, track, radius, frame_color(frame, INK_RAISED), FULL);
    draw_box(frame->canvas, thumb, radius, frame_color(frame, INK_DIM), FULL);
}

void page_view_draw(PageView *view, const Frame *frame, Rect area, const PicturePack *pack)
{
    const PicturePage page = picture_pack_page(pack);
    view->zoom = view->zoom > 0 ? view->zoom : suited_zoom(frame, &page);
    view->bar_width = px(frame, BAR_WIDTH);
    view->area = (Rect){area.x, area.y, int_max(1, area.width - view->bar_width),
                        int_max(1, area.height - view->bar_width)};
    view->size = (Extent){zoomed(view, page.size.width), zoomed(view, page.size.height)};
    settle(view);

    const Rect whole = on_frame(view, (Rect){0, 0, page.size.width, page.size.height});
    const Rect outer = canvas_narrow(frame->canvas, view->area);
    draw_fill(frame->canvas, whole, GROUND, FULL);
    picture_pack_draw_page(pack, frame->canvas, whole);
    if (zoomed(view, int_min(page.ruling.cell.width, page.ruling.cell.height)) >= LEAST_RULED) {
        draw_ruling(view, frame, &page);
    }
    frame->canvas->clip = outer;
    if (view->size.width > view->area.width) {
        draw_bar(view, frame, GRIP_ACROSS);
    }
    if (view->size.height > view->area.height) {
        draw_bar(view, frame, GRIP_DOWN);
    }
}

void page_view_mark(const PageView *view, const Frame *frame, Rect area, Ink ink)
{
    if (area.width > 0) {
        const int thickness = px(frame, 2);
        const Rect ring = rect_grow(on_frame(view, area), thickness);
        const Rect outer = canvas_narrow(frame->canvas, rect_grow(view->area, thickness));
        draw_frame(frame->canvas, rect_grow(ring, 1), thickness, thickness + 2, frame_color(frame, INK_VOID),
                   FULL);
        draw_frame(frame->canvas, ring, thickness, thickness, frame_color(frame, ink), FULL);
        frame->canvas->clip = outer;
    }
}

static Grip grip_at(const PageView *view, Point at)
{
    if (rect_contains(bar_of(view, GRIP_ACROSS), at)) {
        return GRIP_ACROSS;
    }
    return rect_contains(bar_of(view, GRIP_DOWN), at) ? GRIP_DOWN : GRIP_NONE;
}

static void follow_grip(PageView *view, Point at)
{
    const Rect area = view->area;
    if (view->grip == GRIP_ACROSS) {
        view->scroll.x = (int)((int64_t)(at.x - area.x) * view->size.width / area.width) - area.width / 2;
    } else if (view->grip == GRIP_DOWN) {
        view->scroll.y = (int)((int64_t)(at.y - area.y) * view->size.height / area.height) - area.height / 2;
    }
}

/* A mouse has one wheel, so it goes down the page, and from the foot on to the right. */
static void turn_wheel(PageView *view, int notches)
{
    const Point before = view->scroll;
    view->scroll.y -= notches * view->area.height / NOTCHES_A_VIEW;
    settle(view);
    if (view->scroll.y == before.y) {
        view->scroll.x -= notches * view->area.width / NOTCHES_A_VIEW;
    }
}

bool page_view_take_input(PageView *view, const Input *input)
{
    if (input->kind == INPUT_CLICK || input->by_finger) {
        view->grip = grip_at(view, input->at);
    } else if (!input->is_held) {
        view->grip = GRIP_NONE;
    }
    follow_grip(view, input->at);
    if (input->is_pinch) {
        page_view_zoom(view, input->notches, false);
    } else if (input->kind == INPUT_WHEEL) {
        turn_wheel(view, input->notches);
    } else if (input->kind == INPUT_DRAG) {
        view->scroll = point_sub(view->scroll, input->moved);
    }
    const bool is_used = view->grip != GRIP_NONE || input->kind == INPUT_WHEEL || input->kind == INPUT_DRAG;
    if (is_used) {
        settle(view);
    }
    return is_used;
}

void page_view_zoom(PageView *view, int step, bool goes_round)
{
    int index = 0;
    while (index < COUNT_OF(ZOOMS) - 1 && ZOOMS[index] < view->zoom) {
        index++;
    }
    const Point middle = page_view_pixel(view, rect_center(view->area));
    index = goes_round ? int_wrap(index + step, COUNT_OF(ZOOMS))
                       : int_clamp(index + step, 0, COUNT_OF(ZOOMS) - 1);
    view->zoom = ZOOMS[index];
    view->scroll = (Point){zoomed(view, middle.x) - view->area.width / 2,
                           zoomed(view, middle.y) - view->area.height / 2};
}

Point page_view_pixel(const PageView *view, Point at)
{
    const int zoom = int_max(1, view->zoom);
    return (Point){(at.x - view->area.x + view->scroll.x) * 100 / zoom,
                   (at.y - view->area.y + view->scroll.y) * 100 / zoom};
}

bool page_view_holds(const PageView *view, Point at)
{
    const Rect page = {view->area.x, view->area.y, view->size.width, view->size.height};
    return rect_contains(view->area, at) && rect_contains(page, at);
}
