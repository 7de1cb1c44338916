#include "play/log.h"

#include "underfoot/store/journal.h"

#include <string.h>

void log_add(Log *log, int turn, Tone tone, const char *text)
{
    static const Ink INKS[] = {
        [TONE_PLAIN] = INK_TEXT, [TONE_GOOD] = INK_GOOD, [TONE_BAD] = INK_BAD, [TONE_DANGER] = INK_DANGER};
    const int last = log->count - 1;
    if (last >= 0 && strcmp(log->items[last].words.text, text) == 0) {
        log->items[last].turn = turn;
        log->items[last].repeats++;
        return;
    }
    if (log->count == MESSAGES_KEPT) {
        memmove(log->items, log->items + 1, (size_t)--log->count * sizeof *log->items);
    }
    array_push(log, (Message){words_in(INKS[tone], words("%s", text)), turn, 1});
}

/* A message, and where it starts: x in pixels, y in lines. */
typedef struct Placed {
    Words words;
    Pen pen;
    Point at;
} Placed;

typedef ARRAY(Placed) Page;

/* Returns the count of lines. */
static int lay_out(const Log *log, int first, const Frame *frame, int width, int since, Page *page)
{
    int lines = 0;
    int x = width;
    for (int i = first; i < log->count; i++) {
        const Message *message = &log->items[i];
        const Words text = message->repeats > 1
                               ? words("%s (%d times)", message->words.text, message->repeats)
                               : message->words;
        Pen pen =
            frame_pen(frame, message->words.ink == INK_DANGER ? TYPE_BOLD : TYPE_BODY, message->words.ink);
        pen.fade = message->turn < since ? FULL * (frame->high_contrast ? 1 : 2) / 5 : 0;
        const int length = pen_width(&pen, text.text);
        if (i > first && message[-1].turn == message->turn && x + length <= width) {
            array_push(page, (Placed){text, pen, {x, lines - 1}});
        } else {
            x = 0;
            array_push(page, (Placed){text, pen, {x, lines}});
            lines += pen_wrapped_height(&pen, width, text.text) / pen_line_height(&pen);
        }
        x += length + px(frame, 10);
    }
    return lines;
}

int log_draw(const Log *log, const Frame *frame, Rect area, int scroll, int since)
{
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    const int pitch = pen_line_height(&pen);
    const int shown = area.height / pitch;
    /* No line holds more messages than this, so older ones cannot be on the page. */
    const int first = int_max(0, log->count - 12 * (shown + scroll + 1));
    Page page = {0};
    const int furthest = int_max(0, lay_out(log, first, frame, area.width, since, &page) - shown);
    const int top = int_max(0, furthest - scroll);
    const Rect outer = canvas_narrow(frame->canvas, (Rect){area.x, area.y, area.width, shown * pitch});
    FOR_EACH (const Placed, placed, &page) {
        const Point at = {area.x + placed->at.x, area.y + (placed->at.y - top) * pitch};
        pen_draw_wrapped(&placed->pen, frame->canvas, at, area.width, placed->words.text);
    }
    frame->canvas->clip = outer;
    array_free(&page);
    return furthest;
}
