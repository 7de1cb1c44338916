#include "hud/forecast_card.h"

#include "forecast/summary.h"

#include <string.h>

enum {
    TITLE_HEIGHT = 21,
    LINE_HEIGHT = 17,
    MOST_LINES = 3,
};

/* Drops whole sentences from the end until the rest fit in that many lines. The map has them all. */
static Words shorten(const Pen *pen, Words text, int width, int lines)
{
    Words shown = text;
    char *last = strrchr(text.text, '.');
    while (last != NULL && pen_wrapped_height(pen, width, shown.text) > lines * pen_line_height(pen)) {
        *last = '\0';
        last = strrchr(text.text, '.');
        shown = last != NULL ? words("%.*s …", (int)(last + 1 - text.text), text.text) : shown;
    }
    return shown;
}

/* Each has one line, and any that are to spare go to the first that needs them. */
static void draw_sentences(const Frame *frame, Rect area, const Summary *summary)
{
    const Words *const parts[MOST_LINES] = {&summary->others, &summary->hero, &summary->later};
    int spare = 0;
    for (int i = 0; i < MOST_LINES; i++) {
        spare += parts[i]->text[0] == '\0';
    }
    for (int i = 0; i < MOST_LINES; i++) {
        if (parts[i]->text[0] == '\0') {
            continue;
        }
        const bool is_grave = parts[i] == &summary->hero && parts[i]->ink == INK_BAD;
        Pen pen = frame_pen(frame, is_grave ? TYPE_BOLD : TYPE_BODY, parts[i]->ink);
        pen.size = px(frame, 13);
        const Words shown = shorten(&pen, *parts[i], area.width, 1 + spare);
        const int lines = pen_wrapped_height(&pen, area.width, shown.text) / pen_line_height(&pen);
        if (lines > 1 && lines <= 1 + spare) {
            frame_paragraph(frame, pen, &area, shown.text);
            spare -= lines - 1;
        } else {
            frame_text(frame, pen, cut_top(&area, px(frame, LINE_HEIGHT)), shown.text);
        }
    }
}

void forecast_card_draw(const Frame *frame, Rect area, const Prospect *prospect, bool is_proposed,
                        const char *keys)
{
    if (!is_proposed && prospect->notes.count == 0) {
        return;
    }
    const Summary summary = summarize(prospect);
    frame_panel(frame, area, is_proposed ? INK_GOLD : INK_LINE);
    cut_top(&area, px(frame, 3));
    cut_left(&area, px(frame, 11));
    cut_right(&area, px(frame, 11));
    Rect head = cut_top(&area, px(frame, TITLE_HEIGHT));
    if (keys != NULL) {
        const Pen pen = frame_pen(frame, TYPE_SMALL, INK_AIM);
        frame_text(frame, pen, cut_right(&head, int_min(pen_width(&pen, keys), head.width / 2)), keys);
    }
    frame_text(frame, frame_pen(frame, TYPE_BOLD, is_proposed ? INK_GOLD : INK_DIM), head,
               is_proposed ? summary.title.text : "If you wait");
    draw_sentences(frame, area, &summary);
}
