#include "hud/card_view.h"

#include "frame_widgets.h"
#include "phrases.h"
#include "shell/state.h"

#include <string.h>

enum {
    CARD_WIDTH = 280,
    PADDING = 12,
    ICON = 40,
    PRIZE_ICON = 26,
    /* That a card keeps when there is no room for more. */
    FEWEST_FACTS = 3,
    PLACES_ACROSS = 12,
};

static void draw_paragraph(const Frame *frame, Rect *area, Ink ink, const char *text, int gap)
{
    if (text[0] != '\0') {
        cut_top(area, px(frame, gap));
        Pen pen = frame_pen(frame, TYPE_BODY, ink);
        pen.size = px(frame, 13);
        frame_paragraph(frame, pen, area, text);
    }
}

static void draw_prize(const Ui *ui, const Frame *frame, Rect *area, const ItemDef *prize)
{
    cut_top(area, px(frame, 6));
    Rect row = cut_top(area, px(frame, PRIZE_ICON));
    frame_icon(frame, ui->tiles.set, cut_left(&row, row.height), &prize->label);
    cut_left(&row, px(frame, 8));
    const Words kind = words_reward(prize);
    frame_text(frame, frame_pen(frame, TYPE_SMALL_BOLD, kind.ink), row,
               words("%s: %s", kind.text, prize->label.name).text);
}

/* The picture, with the title and the subtitle wrapped beside it. */
static void draw_head(const Ui *ui, const Frame *frame, Rect *area, const Card *card)
{
    const int side = px(frame, ICON);
    Rect text = *area;
    if (card->picture != NULL) {
        frame_icon(frame, ui->tiles.set, (Rect){area->x, area->y, side, side}, card->picture);
        cut_left(&text, side + px(frame, 10));
    }
    Pen title = frame_pen(frame, TYPE_HEADING, INK_GOLD);
    if (pen_width(&title, card->title.text) > text.width) {
        title.size = title.size * 5 / 6;
    }
    const Pen subtitle = frame_pen(frame, TYPE_SMALL, card->subtitle.ink);
    const bool has_subtitle = card->subtitle.text[0] != '\0';
    const int height = pen_wrapped_height(&title, text.width, card->title.text) +
                       (has_subtitle ? pen_wrapped_height(&subtitle, text.width, card->subtitle.text) : 0);
    cut_top(&text, int_max(0, side - height) / 2);
    frame_paragraph(frame, title, &text, card->title.text);
    frame_paragraph(frame, subtitle, &text, card->subtitle.text);
    cut_top(area, int_max(side, height));
}

/* Returns the height that it took. */
static int draw_contents(const Ui *ui, const Frame *frame, Rect area, const Card *card)
{
    const int top = area.y;
    draw_head(ui, frame, &area, card);
    for (int i = 0; i < card->facts.count; i++) {
        draw_paragraph(frame, &area, card->facts.items[i].ink, card->facts.items[i].text, i == 0 ? 8 : 2);
    }
    if (card->prize != NULL) {
        draw_prize(ui, frame, &area, card->prize);
    }
    for (const char *rule = card->rules.text; *rule != '\0'; rule += *rule == '\n') {
        const size_t length = strcspn(rule, "\n");
        draw_paragraph(frame, &area, INK_TEXT, words("%.*s", (int)length, rule).text, 7);
        rule += length;
    }
    draw_paragraph(frame, &area, INK_DIM, card->flavor, 8);
    if (card->is_abridged && screen_top(ui)->id != SCREEN_AIM) {
        static const Phrase MORE = {"{help} or right click: all its rules", "{pack}: all its rules",
                                    "Tap here for all its rules"};
        draw_paragraph(frame, &area, INK_DIM, phrase_words(ui->setup.settings, MORE).text, 8);
    }
    return area.y - top;
}

/* Of all the places in the room, the one that hides least, and by choice is near the one preferred. */
static Rect clearest_place(const Clutter *clutter, Rect room, Rect preferred)
{
    const Extent spare = {int_max(0, room.width - preferred.width),
                          int_max(0, room.height - preferred.height)};
    preferred.x = int_clamp(preferred.x, room.x, room.x + spare.width);
    preferred.y = int_clamp(preferred.y, room.y, room.y + spare.height);
    Rect best = preferred;
    int64_t least = INT64_MAX;
    const Rect steps = {0, 0, PLACES_ACROSS + 2, PLACES_ACROSS + 2};
    FOR_EACH_CELL (step, steps) {
        Rect area = preferred;
        area.x = step.x > PLACES_ACROSS ? area.x : room.x + spare.width * step.x / PLACES_ACROSS;
        area.y = step.y > PLACES_ACROSS ? area.y : room.y + spare.height * step.y / PLACES_ACROSS;
        const int straying = abs(area.x - preferred.x) + abs(area.y - preferred.y);
        const int64_t cost = clutter_cost(clutter, area) + (int64_t)straying * area.width / 4 +
                             (clutter_meets(clutter, area, SIGHT_BODY) ? INT64_MAX / 2 : 0);
        best = cost < least ? area : best;
        least = cost < least ? cost : least;
    }
    return best;
}

static Rect find_place(const Ui *ui, const Frame *frame, const Clutter *clutter, const Card *card, Point near)
{
    const int padding = px(frame, PADDING);
    const Rect room = rect_grow(frame_is_handheld(frame) ? rect_union((Rect){0, 0, 1, 1}, ui->camera.clear)
                                                         : canvas_bounds(frame->canvas),
                                -padding);
    Rect area = {
        0, 0, frame->is_phone ? px(frame, CARD_WIDTH) : int_min(px(frame, CARD_WIDTH), room.width * 3 / 10),
        room.height};
    /* Measured by drawing it with everything clipped away. */
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    area.height = draw_contents(ui, frame, rect_grow(area, -padding), card) + 2 * padding;
    frame->canvas->clip = outer;
    area.x = near.x - area.width / 2;
    area.y = near.y - area.height / 2;
    return clearest_place(clutter, room, area);
}

Rect card_place(const Ui *ui, const Frame *frame, const Clutter *clutter, Card *card, Point near)
{
    Rect area = find_place(ui, frame, clutter, card, near);
    const bool is_too_tall = area.height > frame->canvas->height - 2 * px(frame, PADDING);
    if (card->is_of_creature && (is_too_tall || clutter_meets(clutter, area, SIGHT_BODY))) {
        card_abridge(card, FEWEST_FACTS);
        area = find_place(ui, frame, clutter, card, near);
    }
    return area;
}

void card_draw(const Ui *ui, const Frame *frame, Rect area, const Card *card)
{
    frame_panel(frame, area, INK_LINE);
    draw_contents(ui, frame, rect_grow(area, -px(frame, PADDING)), card);
}
