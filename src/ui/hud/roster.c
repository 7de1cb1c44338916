#include "hud/roster.h"

#include "forecast/summary.h"
#include "hud/actions.h"
#include "shell/state.h"

enum {
    ROW = 36,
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
        state = words_in(plan.ink, words("→ %s", plan.text));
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

static void draw_creature(Hud *hud, Rect row, const CreatureView *creature)
{
    const Frame *frame = hud->frame;
    hud_cover(hud, row, SIGHT_ASIDE);
    const bool is_hovered = frame_hotspot(frame, (Hotspot){row, .click = {hud_approach, creature->id}});
    hud->pointed.body = is_hovered ? creature : hud->pointed.body;
    hud_shade(hud, row);
    if (is_hovered) {
        frame_slot(frame, row, INK_LINE, false);
    }
    row = rect_grow(row, -px(frame, 2));
    frame_icon(frame, hud->ui->tiles.set, cut_left(&row, row.height), &creature->def->label);
    cut_left(&row, px(frame, 5));
    cut_right(&row, px(frame, 5));
    Rect top = cut_top(&row, row.height / 2);
    const Pen figures =
        frame_pen(frame, TYPE_SMALL, creature->health < creature->max_health ? INK_BAD : INK_DIM);
    const Words health = words("♥ %d", creature->health);
    frame_text(frame, figures, cut_right(&top, pen_width(&figures, health.text)), health.text);
    const Ink of_foe = creature->is_great_beast ? INK_GOLD : INK_TEXT;
    frame_text(frame, frame_pen(frame, TYPE_SMALL_BOLD, creature->is_ally ? INK_GOOD : of_foe), top,
               words_name(&creature->def->label).text);
    const Words state = creature_state(hud, creature);
    Pen pen = frame_pen(frame, TYPE_SMALL, state.ink);
    pen.size = px(frame, 12);
    frame_text(frame, pen, row, state.text);
}

void roster_draw(Hud *hud, Rect area)
{
    const Frame *frame = hud->frame;
    const int count = hud->view->creatures.count;
    int shown = 0;
    while (shown < count && area.height >= px(frame, ROW + GAP + LAST_LINE)) {
        const Rect row = cut_top(&area, px(frame, ROW));
        cut_top(&area, px(frame, GAP));
        if (clutter_is_free(&hud->clutter, row) && !clutter_meets(&hud->clutter, row, SIGHT_MARK)) {
            draw_creature(hud, row, &hud->view->creatures.items[shown++]);
        }
    }
    if (shown < count) {
        hud_write(hud, frame_outlined_pen(frame, TYPE_SMALL, INK_DIM), cut_top(&area, px(frame, LAST_LINE)),
                  words("%d more in sight", count - shown).text);
    }
}
