#include "hud/panels.h"

#include "frame_widgets.h"

void hud_cover(Hud *hud, Rect area, SightKind kind)
{
    array_push(&hud->clutter, (Sight){area, kind});
}

void hud_shade(const Hud *hud, Rect area)
{
    const Frame *frame = hud->frame;
    draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, INK_PANEL),
             frame->high_contrast ? FULL : 242);
}

void hud_write(Hud *hud, Pen pen, Rect area, const char *text)
{
    area.width = int_min(area.width, pen_width(&pen, text));
    hud_cover(hud, area, SIGHT_ASIDE);
    frame_scrim(hud->frame, area);
    frame_text(hud->frame, pen, area, text);
}

Rect rect_middle(Rect area, int width)
{
    width = int_min(width, area.width);
    return (Rect){area.x + (area.width - width) / 2, area.y, width, area.height};
}
