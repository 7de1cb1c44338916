#include "play/log.h"

#include "frame_widgets.h"

#include "underfoot/store/journal.h"

#include <string.h>

enum {
    /* That a message stays on the map. */
    TURNS_SHOWN = 8,
    /* Above these, only the latest turn's are shown. */
    USUAL_LINES = 3,
};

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

static Words message_words(const Message *message)
{
    return message->repeats > 1 ? words("%s (%d times)", message->words.text, message->repeats)
                                : message->words;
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
        const Words text = message_words(message);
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

Rect log_draw_latest(const Log *log, const Frame *frame, Rect area, int turn)
{
    Rect taken = cut_bottom(&area, 0);
    taken.width = 0;
    for (int i = log->count - 1; i >= 0 && turn - log->items[i].turn < TURNS_SHOWN; i--) {
        const Message *message = &log->items[i];
        const int age = turn - message->turn;
        const Words text = message_words(message);
        Pen pen = frame_outlined_pen(frame, TYPE_BODY, message->words.ink);
        pen.size = px(frame, 14);
        pen.fade = age == 0 ? 0 : FULL * (3 + age) / (frame->high_contrast ? 48 : 34);
        const int height = pen_wrapped_height(&pen, area.width, text.text);
        if (height > area.height || (age > 0 && taken.height >= USUAL_LINES * pen_line_height(&pen))) {
            break;
        }
        Rect line = cut_bottom(&area, height + px(frame, 2));
        const int width = int_min(area.width, pen_width(&pen, text.text));
        taken = (Rect){line.x, line.y, int_max(taken.width, width), taken.height + line.height};
        frame_scrim(frame, (Rect){line.x, line.y, width, line.height});
        frame_paragraph(frame, pen, &line, text.text);
    }
    return taken;
}
