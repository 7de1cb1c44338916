#include "hud/beast_bar.h"

enum {
    MARGIN = 5,
    BAR_WIDTH = 440,
    BAR_HEIGHT = 20,
    CHIP_HEIGHT = 20,
    GAP = 4,
};

const CreatureView *beast_in_sight(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast || creature->is_guardian) {
            return creature;
        }
    }
    return NULL;
}

static int count_chips(const CreatureView *beast)
{
    return beast->wounds != NULL ? beast->def->named_parts : 0;
}

int beast_bar_height(const Frame *frame, const View *view)
{
    const CreatureView *beast = beast_in_sight(view);
    return beast == NULL
               ? 0
               : px(frame, MARGIN + BAR_HEIGHT + GAP + (count_chips(beast) > 0 ? CHIP_HEIGHT + GAP : 0));
}

static void draw_health(const Frame *frame, Rect area, const CreatureView *beast, int loss)
{
    draw_box(frame->canvas, rect_grow(area, px(frame, 2)), px(frame, 6), frame_color(frame, INK_VOID), 220);
    frame_bar(frame, area, beast->health, beast->max_health);
    const int most = int_max(beast->health, beast->max_health);
    const int left = (int)((int64_t)area.width * int_max(0, beast->health - loss) / most);
    const int right = (int)((int64_t)area.width * beast->health / most);
    const Rect lost = {area.x + left, area.y, right - left, area.height};
    draw_fill(frame->canvas, lost, color_mix(0, frame_color(frame, INK_GOLD), 130), FULL);
    draw_frame(frame->canvas, lost, 0, px(frame, 1), frame_color(frame, INK_GOLD), FULL);
    Pen pen = frame_pen(frame, TYPE_BOLD, INK_TEXT);
    pen.color = 0xffffff;
    const Words health = words("%d / %d", beast->health, beast->max_health);
    area = (Rect){area.x + px(frame, 8), area.y, area.width - px(frame, 16), area.height};
    const Rect figures = cut_right(&area, pen_width(&pen, health.text));
    frame_text(frame, pen, figures, health.text);
    frame_text(frame, pen, area, words_name(&beast->def->label).text);
}

static Words chip_words(const CreatureView *beast, const PartDef *part)
{
    const Words signs = words_part_signs(beast, part);
    const Words health =
        view_part_is_broken(beast, part) ? words_in(INK_DIM, words("✕")) : words_part_health(beast, part);
    return words_in(health.ink, words("%s%s%s %s", signs.text, signs.text[0] != '\0' ? " " : "",
                                      words_name(&part->label).text, health.text));
}

static void draw_chips(const Frame *frame, Rect row, const CreatureView *beast)
{
    const int count = count_chips(beast);
    const int gap = px(frame, GAP);
    Pen pen = frame_pen(frame, TYPE_SMALL, INK_TEXT);
    int widths[PARTS_MAX] = {0};
    int total = 0;
    for (int i = 0; i < count; i++) {
        widths[i] = pen_width(&pen, chip_words(beast, &beast->def->parts.items[i]).text) + 5 * gap;
        total += widths[i];
    }
    const int room = int_min(total, row.width);
    cut_left(&row, (row.width - room) / 2);
    for (int i = 0; i < count; i++) {
        const Words text = chip_words(beast, &beast->def->parts.items[i]);
        Rect chip = cut_left(&row, widths[i] * room / int_max(1, total));
        cut_right(&chip, gap);
        pen.color = frame_color(frame, text.ink);
        draw_box(frame->canvas, chip, chip.height / 2, frame_color(frame, INK_VOID), 220);
        draw_frame(frame->canvas, chip, chip.height / 2, px(frame, 1), pen.color, 190);
        frame_text_centered(frame, pen, chip, text.text);
    }
}

void beast_bar_draw(const Frame *frame, Rect map, const View *view, const Prospect *prospect)
{
    const CreatureView *beast = beast_in_sight(view);
    if (beast == NULL) {
        return;
    }
    map = rect_grow(map, -px(frame, MARGIN));
    Rect bar = cut_top(&map, px(frame, BAR_HEIGHT));
    const int width = int_min(bar.width, px(frame, BAR_WIDTH));
    cut_left(&bar, (bar.width - width) / 2);
    draw_health(frame, cut_left(&bar, width), beast,
                prospect != NULL ? outlook_loss(&prospect->forecast.landed, beast->id) : 0);
    cut_top(&map, px(frame, GAP));
    draw_chips(frame, cut_top(&map, px(frame, CHIP_HEIGHT)), beast);
}
