#include "hud/forecast_card.h"

#include "forecast/summary.h"
#include "frame_widgets.h"

enum {
    PADDING = 11,
    /* Of the window's height. */
    TALLEST_PERCENT = 27,
};

static void draw_line_of(const Frame *frame, Rect *area, Words line, bool is_grave)
{
    if (line.text[0] != '\0') {
        Pen pen = frame_pen(frame, is_grave ? TYPE_BOLD : TYPE_BODY, line.ink);
        pen.size = px(frame, 14);
        cut_top(area, px(frame, 2));
        frame_paragraph(frame, pen, area, line.text);
    }
}

/* Returns the height that it took. */
static int draw_contents(const Frame *frame, Rect area, const Summary *summary, const char *keys)
{
    const int top = area.y;
    frame_paragraph(frame, frame_pen(frame, TYPE_HEADING, summary->title.ink), &area, summary->title.text);
    draw_line_of(frame, &area, summary->hero, summary->hero.ink == INK_BAD);
    draw_line_of(frame, &area, summary->hero_later, summary->hero_later.ink == INK_BAD);
    draw_line_of(frame, &area, summary->others, false);
    draw_line_of(frame, &area, summary->later, false);
    draw_line_of(frame, &area, words_in(INK_AIM, words("%s", keys != NULL ? keys : "")), false);
    return area.y - top;
}

static Summary summary_for(const Hud *hud, const Prospect *proposed, int sentences)
{
    Summary summary = summarize(proposed != NULL ? proposed : hud->waiting, sentences);
    summary.title = proposed != NULL ? words_in(INK_GOLD, summary.title) : words("If you wait");
    return summary;
}

static Rect panel_for(const Frame *frame, Rect room, const Summary *summary, const char *keys)
{
    const int padding = px(frame, PADDING);
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    const int height = draw_contents(frame, rect_grow(room, -padding), summary, keys);
    frame->canvas->clip = outer;
    return cut_bottom(&room, height + padding * 3 / 2);
}

static bool is_in_the_way(const Hud *hud, Rect panel)
{
    return panel.height * 100 > hud->frame->canvas->height * TALLEST_PERCENT ||
           clutter_meets(&hud->clutter, panel, SIGHT_BODY) || clutter_meets(&hud->clutter, panel, SIGHT_MARK);
}

/* A creature that shows through the card makes it unreadable, so the log's corner is better than that. */
static Rect in_clearer_corner(const Hud *hud, Rect panel)
{
    Rect mirrored = panel;
    mirrored.x = hud->frame->canvas->width - panel.x - panel.width;
    const bool moves =
        !frame_is_handheld(hud->frame) && is_in_the_way(hud, panel) && !is_in_the_way(hud, mirrored);
    return moves ? mirrored : panel;
}

int forecast_card_draw(Hud *hud, Rect room, const Prospect *proposed, const char *keys)
{
    const Frame *frame = hud->frame;
    if (hud->waiting == NULL || (proposed == NULL && hud->waiting->notes.count == 0)) {
        return 0;
    }
    Summary summary = summary_for(hud, proposed, MOST_SENTENCES);
    Rect panel = in_clearer_corner(hud, panel_for(frame, room, &summary, keys));
    for (int sentences = MOST_SENTENCES; sentences > 0 && is_in_the_way(hud, panel);) {
        sentences /= 2;
        summary = summary_for(hud, proposed, sentences);
        panel = in_clearer_corner(hud, panel_for(frame, room, &summary, keys));
    }
    const int padding = px(frame, PADDING);
    hud_cover(hud, panel, SIGHT_PANEL);
    frame_panel(frame, panel, proposed != NULL ? INK_GOLD : INK_LINE);
    panel.y -= padding / 3;
    draw_contents(frame, rect_grow(panel, -padding), &summary, keys);
    return room.y + room.height - panel.y;
}
