#include "widgets/pane.h"

#include "widgets/typeset.h"

enum {
    TRACK_WIDTH = 10
};

void draw_scroll_thumb(const Frame *frame, Rect track, int top, int shown, int count)
{
    if (shown < count) {
        track = rect_narrowed(track, px(frame, 4));
        const Rect thumb = {track.x, track.y + track.height * top / count, track.width,
                            int_max(track.width, track.height * shown / count)};
        draw_box(frame->canvas, track, track.width / 2, frame_color(frame, INK_RAISED), FULL);
        draw_box(frame->canvas, thumb, thumb.width / 2, frame_color(frame, INK_DIM), FULL);
    }
}

Pane pane_open(const Frame *frame, Rect window, int height, int *scrolled)
{
    window.height = int_max(0, window.height);
    height = int_max(height, window.height);
    *scrolled = int_clamp(*scrolled, 0, height - window.height);
    Pane pane = {{window.x, window.y - *scrolled, window.width, height},
                 .window = window,
                 .outer_clip = frame->canvas->clip};
    if (height > window.height) {
        const int margin = px(frame, TRACK_WIDTH);
        frame_hotspot(frame, (Hotspot){window, .scrolled = scrolled});
        canvas_narrow(frame->canvas,
                      (Rect){window.x - margin, window.y, window.width + 2 * margin, window.height});
    }
    pane.first_hotspot = frame->hotspots->count;
    return pane;
}

void pane_close(const Frame *frame, const Pane *pane)
{
    const Rect window = pane->window;
    frame->canvas->clip = pane->outer_clip;
    for (int i = pane->first_hotspot; i < frame->hotspots->count; i++) {
        Rect *area = &frame->hotspots->items[i].area;
        const Rect shown = rect_intersection(*area, window);
        const bool is_sliver = shown.height < int_min(area->height, px_to_hit(frame, 0));
        *area = is_sliver ? (Rect){0} : shown;
    }
    draw_scroll_thumb(frame, (Rect){window.x + window.width, window.y, px(frame, TRACK_WIDTH), window.height},
                      window.y - pane->page.y, window.height, pane->page.height);
}

void pane_follow(int *scrolled, Rect window, int top, int height)
{
    *scrolled = int_min(top, int_max(*scrolled, top + height - window.height));
}
