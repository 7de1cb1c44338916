#include "hud/roster.h"

#include "forecast/summary.h"
#include "frame_widgets.h"
#include "hud/actions.h"
#include "shell/state.h"
#include "view_words.h"

enum {
    ICON = 32,
    PADDING = 2,
    LAST_LINE = 18,
    GAP = 3,
};

/* The most pressing of what it is doing, will do and stands in, and then its statuses. */
static Words creature_state(const Hud *hud, const CreatureView *creature)
{
    const Words plan = hud->waiting != NULL ? summary_plan(hud->waiting, creature) : (Words){0};
    const Words peril = words_peril(hud->view, creature);
    Words state = words_intent(hud->view, creature);
    if (state.ink == INK_DIM && plan.text[0] != '\0') {
        state = words_in(plan.ink, words("next: %s", plan.text));
    } else if (state.ink == INK_DIM && peril.text[0] != '\0') {
        state = peril;
    }
    FOR_EACH (const StatusTimer, timer, &creature->statuses) {
        const Words status = words_status(hud->view, timer);
        if (status.text[0] != '\0' && timer->def != &STUNNED && timer->def != &TOPPLED) {
            text_append(state.text, sizeof state.text, " · %s", status.text);
        }
    }
    return state;
}

/* What a row says. Its words wrap, and are never cut. */
typedef struct Entry {
    Words name;
    Words health;
    Words state;
    Pen name_pen;
    Pen health_pen;
    Pen state_pen;
} Entry;

static Entry entry_for(const Hud *hud, const CreatureView *creature)
{
    const Frame *frame = hud->frame;
    const Ink of_foe = creature->is_great_beast ? INK_GOLD : INK_TEXT;
    Entry entry = {words_name(&creature->def->label), words("♥ %d", creature->health),
                   .state = creature_state(hud, creature)};
    entry.name_pen = frame_pen(frame, TYPE_SMALL_BOLD, creature->is_ally ? INK_GOOD : of_foe);
    entry.health_pen =
        frame_pen(frame, TYPE_SMALL, creature->health < creature->max_health ? INK_BAD : INK_DIM);
    entry.state_pen = frame_pen(frame, TYPE_SMALL, entry.state.ink);
    entry.state_pen.size = px(frame, 12);
    return entry;
}

/* Where the words go in a row. */
static Rect text_area(const Frame *frame, Rect row)
{
    row = rect_grow(row, -px(frame, PADDING));
    cut_left(&row, px(frame, ICON + 5));
    cut_right(&row, px(frame, 5));
    return row;
}

static int name_width(const Frame *frame, const Entry *entry, int width)
{
    return width - pen_width(&entry->health_pen, entry->health.text) - px(frame, GAP);
}

static int row_height(const Frame *frame, const Entry *entry, Rect area)
{
    const int width = text_area(frame, area).width;
    const int text = pen_wrapped_height(&entry->name_pen, name_width(frame, entry, width), entry->name.text) +
                     pen_wrapped_height(&entry->state_pen, width, entry->state.text);
    return int_max(px(frame, ICON), text) + 2 * px(frame, PADDING);
}

static void draw_creature(Hud *hud, Rect row, const CreatureView *creature, const Entry *entry)
{
    const Frame *frame = hud->frame;
    hud_cover(hud, row, SIGHT_ASIDE);
    const bool is_hovered = frame_hotspot(frame, (Hotspot){row, .click = {hud_approach, creature->id}});
    hud->pointed.body = is_hovered ? creature : hud->pointed.body;
    hud_shade(hud, row);
    if (is_hovered) {
        frame_slot(frame, row, INK_LINE, false);
    }
    const Rect icon = {row.x + px(frame, PADDING), row.y + px(frame, PADDING), px(frame, ICON),
                       px(frame, ICON)};
    frame_icon(frame, hud->ui->tiles.set, icon, &creature->def->label);
    Rect text = text_area(frame, row);
    const Point figures = {text.x + text.width - pen_width(&entry->health_pen, entry->health.text), text.y};
    pen_draw(&entry->health_pen, frame->canvas, figures, entry->health.text);
    cut_top(&text, pen_draw_wrapped(&entry->name_pen, frame->canvas, (Point){text.x, text.y},
                                    name_width(frame, entry, text.width), entry->name.text));
    frame_paragraph(frame, entry->state_pen, &text, entry->state.text);
}

void roster_draw(Hud *hud, Rect area)
{
    const Frame *frame = hud->frame;
    const int count = hud->view->creatures.count;
    int shown = 0;
    while (shown < count) {
        const CreatureView *creature = &hud->view->creatures.items[shown];
        const Entry entry = entry_for(hud, creature);
        const int height = row_height(frame, &entry, area);
        if (area.height < height + px(frame, GAP + LAST_LINE)) {
            break;
        }
        const Rect row = cut_top(&area, height);
        cut_top(&area, px(frame, GAP));
        if (clutter_spares_loot(&hud->clutter, row) && !clutter_meets(&hud->clutter, row, SIGHT_MARK)) {
            draw_creature(hud, row, creature, &entry);
            shown++;
        }
    }
    if (shown < count) {
        hud_write(hud, frame_outlined_pen(frame, TYPE_SMALL, INK_DIM), cut_top(&area, px(frame, LAST_LINE)),
                  words("%d more in sight", count - shown).text);
    }
}
