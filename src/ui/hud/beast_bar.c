#include "hud/beast_bar.h"

#include "frame_widgets.h"
#include "hud/chips.h"
#include "parts.h"
#include "view_words.h"

enum {
    NAME_HEIGHT = 28,
    BAR_WIDTH = 440,
    BAR_HEIGHT = 15,
};

/* The nearest, or NULL. */
static const CreatureView *beast_in_sight(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast || creature->is_guardian) {
            return creature;
        }
    }
    return NULL;
}

/* Heads and handholds matter only to a rider, who is shown them on the body. */
static Words chip_words(const CreatureView *beast, const PartDef *part)
{
    const Words name = words_name(&part->label);
    const bool is_broken = view_part_is_broken(beast, part);
    if (is_broken || view_part_is_hidden(beast, part)) {
        return words_in(INK_DIM, words("%s %s", name.text, is_broken ? "broken" : "hidden"));
    }
    const bool is_high = part_is_high(beast, part);
    const Words health = words_part_health(beast, part);
    const Words state = part->health > 0 ? words(" ♥ %s/%d", health.text, part->health)
                                         : words("%s", part->tender > 0 ? ": weak spot" : "");
    return words_in(health.ink, words("%s%s%s", is_high ? SIGN_HIGH " " : "", name.text, state.text));
}

static void draw_chips(Hud *hud, Rect *area, const CreatureView *beast)
{
    Chips chips = {0};
    for (int i = 0; i < named_part_count(beast); i++) {
        const PartDef *part = &beast->def->parts.items[i];
        array_push(&chips, (Chip){chip_words(beast, part), .about = {.body = beast, .part = part}});
    }
    const Words rage = words_rage(beast);
    if (rage.text[0] != '\0') {
        array_push(&chips, (Chip){rage, .about = {.body = beast}});
    }
    chips_draw(hud, &chips, area, NORTH);
    array_free(&chips);
}

void beast_bar_draw(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    const CreatureView *beast = beast_in_sight(hud->view);
    if (beast == NULL) {
        return;
    }
    Pen pen = frame_outlined_pen(frame, TYPE_TITLE, INK_TEXT);
    pen.size = px(frame, 23);
    const Words name = words_name(&beast->def->label);
    hud_write(hud, pen, rect_middle(cut_top(area, px(frame, NAME_HEIGHT)), pen_width(&pen, name.text)),
              name.text);
    const Rect bar = rect_middle(cut_top(area, px(frame, BAR_HEIGHT)), px(frame, BAR_WIDTH));
    hud_cover(hud, bar, SIGHT_PANEL);
    const int loss = hud->shown != NULL ? outlook_loss(&hud->shown->forecast.landed, beast->id) : 0;
    frame_gauge(frame, bar, beast->health, beast->max_health, loss);
    pen = frame_outlined_pen(frame, TYPE_SMALL_BOLD, INK_TEXT);
    pen.size = px(frame, 11);
    frame_text_centered(frame, pen, bar, words("%d / %d", beast->health, beast->max_health).text);
    draw_chips(hud, area, beast);
}
