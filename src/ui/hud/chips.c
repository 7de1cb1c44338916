#include "hud/chips.h"

#include "frame_widgets.h"

enum {
    GAP = 5
};

static Extent chip_size(const Frame *frame, const Chip *chip)
{
    const Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, chip->text.ink);
    return frame_pill_size(&pen, chip->text.text);
}

/* As many as fit, and at least one. Returns the first of the rest. */
static const Chip *draw_row(Hud *hud, Rect *area, const Chip *chip, const Chip *end, Direction side)
{
    const Frame *frame = hud->frame;
    const int gap = px(frame, GAP);
    int width = chip_size(frame, chip).width;
    const Chip *rest = chip + 1;
    for (; rest < end && width + gap + chip_size(frame, rest).width <= area->width; rest++) {
        width += gap + chip_size(frame, rest).width;
    }
    cut_side(area, side, gap);
    Rect row = rect_middle(cut_side(area, side, chip_size(frame, chip).height), width);
    for (; chip < rest; chip++) {
        const Rect pill = cut_left(&row, int_min(row.width, chip_size(frame, chip).width));
        cut_left(&row, gap);
        hud_cover(hud, pill, SIGHT_PANEL);
        /* It is too small for a finger to act with. */
        const Choice click = frame_is_handheld(frame) ? (Choice){0} : chip->choice;
        if (frame_hotspot(frame, (Hotspot){pill, .click = click})) {
            hud->pointed = chip->about;
        }
        frame_pill(frame, frame_pen(frame, TYPE_SMALL_BOLD, chip->text.ink), pill, chip->text.text);
    }
    return rest;
}

void chips_draw(Hud *hud, const Chips *chips, Rect *area, Direction side)
{
    for (int i = 0; i < chips->count;) {
        i = (int)(draw_row(hud, area, &chips->items[i], chips->items + chips->count, side) - chips->items);
    }
}
