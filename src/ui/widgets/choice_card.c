#include "widgets/choice_card.h"

#include "frame_widgets.h"
#include "widgets/pane.h"
#include "widgets/portrait.h"
#include "widgets/typeset.h"

enum {
    MOST_SHOWN = 4,
    CARD_WIDTH = 264,
    PLAIN_HEIGHT = 380,
    FEATURE_HEIGHT = 68,
    FEATURE_ICON = 42,
    FOOT_HEIGHT = 30,
    LONE_TEXT_POINTS = 17,
    GAP = 18,
    SMALL_PICTURE = 60,
    SMALL_GAP = 8,
    PADDING = 11,
    LIFT = 10, /* of the selected card */
};

static int count_features(const ChoiceCard *card)
{
    int count = 0;
    while (count < CARD_MAX_FEATURES && card->features[count].label != NULL) {
        count++;
    }
    return count;
}

static void draw_feature(const CardFeature *feature, Tileset *tiles, const Frame *frame, Rect area)
{
    cut_top(&area, px(frame, 6));
    Rect icon = cut_left(&area, int_min(px(frame, FEATURE_ICON), area.width / 5));
    icon.height = icon.width;
    frame_slot(frame, icon, INK_LINE, false);
    frame_icon(frame, tiles, rect_grow(icon, -px(frame, 3)), feature->label);
    cut_left(&area, px(frame, 8));
    Rect head = cut_top(&area, px(frame, 18));
    const Pen tag = frame_pen(frame, TYPE_SMALL, feature->tag.ink);
    frame_text(frame, tag, cut_right(&head, pen_width(&tag, feature->tag.text)), feature->tag.text);
    frame_text(frame, frame_pen(frame, TYPE_BOLD, INK_TEXT), head, words_name(feature->label).text);
    frame_page(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), &area, feature->text.text);
}

static void draw_foot(const CardFoot *foot, Tileset *tiles, const Frame *frame, Rect area)
{
    const Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, foot->words.ink);
    const int gap = px(frame, 4);
    area = rect_narrowed(area, area.height + gap + pen_width(&pen, foot->words.text));
    frame_icon(frame, tiles, cut_left(&area, area.height), foot->picture);
    cut_left(&area, gap);
    frame_text(frame, pen, area, foot->words.text);
}

static void draw_picture(const ChoiceCard *card, Tileset *tiles, const Frame *frame, Rect area, bool is_lit)
{
    const int tint = frame->high_contrast ? 0 : (is_lit ? 44 : 18);
    draw_box(frame->canvas, area, px(frame, 6),
             color_mix(frame_color(frame, INK_VOID), card->picture->color, tint), FULL);
    if (card->is_locked) {
        portrait_glow(frame, area, card->picture->color);
        portrait_locked(frame, tiles, rect_grow(area, -int_min(area.width, area.height) / 9), card->picture);
    } else {
        portrait_showcase(frame, tiles, area, card->picture);
    }
    if (card->digit > 0 && frame_device(frame) == DEVICE_KEYBOARD) {
        Rect corner = {area.x + px(frame, 6), area.y, area.width, px(frame, 32)};
        frame_keycap(frame, &corner, key_name('0' + card->digit).text);
    }
}

static void draw_edge(const Frame *frame, Rect area, bool is_lit)
{
    const Color gold = frame_color(frame, INK_GOLD);
    frame_panel(frame, area, INK_LINE);
    for (int ring = 0; ring < 4 && is_lit; ring++) {
        const int reach = ring * px(frame, 2);
        draw_frame(frame->canvas, rect_grow(area, reach), px(frame, 9) + reach, px(frame, 2), gold,
                   ring == 0 ? FULL : 96 >> ring);
    }
}

static Pen small_text_pen(const Frame *frame)
{
    Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    pen.size = px(frame, 14);
    return pen;
}

static int feature_height(const CardFeature *feature, const Frame *frame, int width)
{
    const Pen pen = frame_pen(frame, TYPE_SMALL, INK_DIM);
    const int icon = int_min(px(frame, FEATURE_ICON), width / 5);
    return px(frame, 6) + int_max(icon, px(frame, 18) + pen_wrapped_height(&pen, width - icon - px(frame, 8),
                                                                           feature->label->description));
}

/* For a phone: its picture is beside its name, and all else is as tall as its words. Returns its height. */
static int draw_small_contents(const ChoiceCard *card, Tileset *tiles, const Frame *frame, Rect whole,
                               bool is_lit)
{
    Rect area = rect_grow(whole, -px(frame, PADDING));
    Rect head = cut_top(&area, px(frame, SMALL_PICTURE));
    const Rect picture = cut_left(&head, head.height);
    if (rect_area(frame->canvas->clip) > 0) {
        draw_picture(card, tiles, frame, picture, is_lit);
    }
    cut_left(&head, px(frame, SMALL_GAP));
    frame_text(frame, frame_pen(frame, TYPE_HEADING, is_lit ? INK_GOLD : INK_TEXT),
               cut_top(&head, px(frame, 26)), card->title.text);
    frame_page(frame, frame_pen(frame, TYPE_SMALL_BOLD, card->subtitle.ink), &head, card->subtitle.text);
    cut_top(&area, px(frame, 6));
    frame_paragraph(frame, small_text_pen(frame), &area, card->text);
    for (int i = 0; i < count_features(card); i++) {
        draw_feature(&card->features[i], tiles, frame,
                     cut_top(&area, feature_height(&card->features[i], frame, area.width)));
    }
    if (card->foot.picture != NULL) {
        draw_foot(&card->foot, tiles, frame, cut_top(&area, px(frame, FOOT_HEIGHT)));
    }
    return area.y - whole.y + px(frame, PADDING);
}

static void draw_contents(const ChoiceCard *card, Tileset *tiles, const Frame *frame, Rect area, bool is_lit)
{
    area = rect_grow(area, -px(frame, PADDING));
    const int features = count_features(card);
    for (int i = features - 1, height = int_min(px(frame, FEATURE_HEIGHT), area.height / 5); i >= 0; i--) {
        draw_feature(&card->features[i], tiles, frame, cut_bottom(&area, height));
    }
    const int picture = int_min(area.width, area.height * (features > 0 ? 11 : 8) / 21);
    if (card->foot.picture != NULL) {
        draw_foot(&card->foot, tiles, frame, cut_bottom(&area, px(frame, FOOT_HEIGHT)));
    }
    draw_picture(card, tiles, frame, cut_top(&area, picture), is_lit);
    cut_top(&area, px(frame, 6));
    frame_text_centered(frame, frame_pen(frame, TYPE_TITLE, is_lit ? INK_GOLD : INK_TEXT),
                        cut_top(&area, px(frame, 32)), card->title.text);
    if (card->subtitle.text[0] != '\0') {
        frame_text_centered(frame, frame_pen(frame, TYPE_SMALL_BOLD, card->subtitle.ink),
                            cut_top(&area, px(frame, 18)), card->subtitle.text);
    }
    typeset_rule(frame, &area, is_lit ? INK_GOLD : INK_LINE);
    cut_top(&area, px(frame, 2));
    Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    pen.size = features == 0 ? px(frame, LONE_TEXT_POINTS) : pen.size;
    typeset_centered(frame, pen, &area, card->text);
}

void choice_card_draw(const ChoiceCard *card, Tileset *tiles, const Frame *frame, Rect area, bool is_lit)
{
    draw_edge(frame, area, is_lit);
    if (frame->is_phone) {
        const Rect outer = canvas_narrow(frame->canvas, area);
        draw_small_contents(card, tiles, frame, area, is_lit);
        frame->canvas->clip = outer;
    } else {
        draw_contents(card, tiles, frame, area, is_lit);
    }
}

static void add_hotspot(const ChoiceCards *cards, const Frame *frame, Rect area, int index)
{
    frame_hotspot(
        frame,
        (Hotspot){area, {cards->pick, index}, {cards->hover, index}, .shows_first = cards->hover != NULL});
}

static int tallest_small_card(const ChoiceCards *cards, Ui *ui, const Frame *frame, int width)
{
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    int tallest = 0;
    for (int i = 0; i < cards->count; i++) {
        const ChoiceCard card = cards->card_of(ui, i);
        tallest =
            int_max(tallest, draw_small_contents(&card, cards->tiles, frame, (Rect){.width = width}, false));
    }
    frame->canvas->clip = outer;
    return tallest;
}

/* All of them, in a grid that scrolls. */
static void draw_small_cards(const ChoiceCards *cards, Ui *ui, const Frame *frame, Rect area)
{
    const int margin = px(frame, SMALL_GAP) / 2;
    const int columns = frame_is_upright(frame) ? 1 : int_clamp(cards->count, 1, MOST_SHOWN);
    const int width = area.width / columns;
    const int height = tallest_small_card(cards, ui, frame, width - 2 * margin) + 2 * margin;
    MenuPlace *place = cards->place;
    if (place->followed != cards->selected) {
        pane_follow(&place->rows_scrolled, area, cards->selected / columns * height, height);
        place->followed = cards->selected;
    }
    const Pane pane =
        pane_open(frame, area, (cards->count + columns - 1) / columns * height, &place->rows_scrolled);
    for (int i = 0; i < cards->count; i++) {
        const Rect cell = {area.x + i % columns * width, pane.page.y + i / columns * height, width, height};
        const ChoiceCard card = cards->card_of(ui, i);
        add_hotspot(cards, frame, cell, i);
        choice_card_draw(&card, cards->tiles, frame, rect_grow(cell, -margin), i == cards->selected);
    }
    pane_close(frame, &pane);
}

/* Where there are more cards than are shown, a click on it selects the next one. */
static void draw_arrow(const ChoiceCards *cards, const Frame *frame, Rect area, int index, const char *sign)
{
    if (index >= 0 && index < cards->count) {
        frame_hotspot(frame,
                      (Hotspot){area, .click = {cards->hover != NULL ? cards->hover : cards->pick, index}});
        frame_text_centered(frame, frame_outlined_pen(frame, TYPE_BOLD, INK_GOLD), area, sign);
    }
}

static void draw_row_of_cards(const ChoiceCards *cards, Ui *ui, const Frame *frame, Rect area)
{
    const int shown = int_min(cards->count, MOST_SHOWN);
    const int first = int_clamp(cards->selected - shown / 2, 0, cards->count - shown);
    const int gap = int_min(px(frame, GAP), area.width / 70);
    const int arrows = shown < cards->count ? px_to_hit(frame, GAP) : 0;
    const int pitch = int_min(px(frame, CARD_WIDTH) + gap, (area.width - 2 * arrows) / int_max(1, shown));
    area = rect_narrowed(area, shown * pitch + 2 * arrows);
    draw_arrow(cards, frame, cut_left(&area, arrows), first - 1, "◀");
    draw_arrow(cards, frame, cut_right(&area, arrows), first + shown, "▶");
    for (int i = first; i < first + shown; i++) {
        const ChoiceCard card = cards->card_of(ui, i);
        const int wanted = px(frame, PLAIN_HEIGHT + FEATURE_HEIGHT * int_max(1, count_features(&card)));
        Rect place = rect_narrowed(cut_left(&area, pitch), pitch - gap);
        place.height = int_min(wanted, area.height);
        place.y += (area.height - place.height) / 2;
        add_hotspot(cards, frame, place, i);
        (i == cards->selected ? cut_bottom : cut_top)(&place, px(frame, LIFT));
        choice_card_draw(&card, cards->tiles, frame, place, i == cards->selected);
    }
}

void choice_cards_draw(const ChoiceCards *cards, Ui *ui, const Frame *frame, Rect area)
{
    (frame->is_phone ? draw_small_cards : draw_row_of_cards)(cards, ui, frame, area);
}
