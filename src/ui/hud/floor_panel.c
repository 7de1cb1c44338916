#include "hud/floor_panel.h"

#include "frame_widgets.h"
#include "hud/actions.h"
#include "shell/state.h"

enum {
    ICON = 30,
    GOAL_WIDTH = 204,
    MOST_ICON_ROWS = 2,
};

static void draw_gear(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    int count = 0;
    FOR_EACH (const PackView, item, &hud->view->pack) {
        count += pack_item_is_at_work(item);
    }
    int side = px(frame, ICON);
    while (side > 1 && area->width / side * (px(frame, ICON) * MOST_ICON_ROWS / side) < count) {
        side--;
    }
    Rect row = {0};
    FOR_EACH (const PackView, item, &hud->view->pack) {
        if (!pack_item_is_at_work(item)) {
            continue;
        }
        row = row.width < side ? cut_top(area, side) : row;
        const Rect icon = cut_left(&row, side);
        hud_cover(hud, icon, SIGHT_ASIDE);
        if (frame_hotspot(frame, (Hotspot){icon, .click = {hud_act, ACTION_PACK}})) {
            hud->pointed.item = item->def;
        }
        hud_shade(hud, rect_grow(icon, -1));
        frame_icon(frame, hud->ui->tiles.set, rect_grow(icon, -side / 15), &item->def->label);
    }
}

static bool shares_line(const Frame *frame)
{
    return frame_is_handheld(frame) && frame_is_upright(frame);
}

/* Returns the rest of its line, which a small screen has a use for. */
static Rect write_name(Hud *hud, Rect *area, const char *name)
{
    const Frame *frame = hud->frame;
    const Pen pen = frame_outlined_pen(frame, frame_is_handheld(frame) ? TYPE_HEADING : TYPE_TITLE, INK_GOLD);
    Rect line = cut_top(area, px(frame, frame_is_handheld(frame) ? 26 : 32));
    hud_write(hud, pen, line, name);
    cut_left(&line, int_min(line.width, pen_width(&pen, name) + px(frame, 14)));
    return line;
}

static void draw_trial(Hud *hud, Rect *area, const Trial *trial)
{
    const Frame *frame = hud->frame;
    const Challenge *challenge = trial_challenge(trial);
    const int turns = hud->view->turn - trial_outset(trial).turn;
    area->width = frame_is_handheld(frame) ? area->width : int_min(area->width, px(frame, GOAL_WIDTH));
    const Rect line = write_name(hud, area, trial_name(trial));
    const Pen pen = frame_outlined_pen(frame, TYPE_BOLD, INK_TEXT);
    Rect goal = cut_top(area, pen_wrapped_height(&pen, area->width, challenge->goal));
    hud_cover(hud, goal, SIGHT_ASIDE);
    frame_paragraph(frame, pen, &goal, challenge->goal);
    hud_write(hud, frame_outlined_pen(frame, TYPE_BODY, turns > challenge->par ? INK_DANGER : INK_DIM),
              shares_line(frame) ? line : cut_top(area, px(frame, 24)),
              words("%s taken  ·  par %d", words_count(turns, "turn").text, challenge->par).text);
}

static void draw_floor(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    const View *view = hud->view;
    const Rect line = write_name(hud, area, words_name(&view->floor->label).text);
    const int floors = hud->ui->setup.content->depths;
    hud_write(hud, frame_outlined_pen(frame, TYPE_SMALL, INK_DIM),
              shares_line(frame) ? line : cut_top(area, px(frame, 18)),
              words("Floor %d of %d  ·  turn %d%s", view->depth, floors, view->turn,
                    words_terms(run_terms(&hud->ui->run)).text)
                  .text);
    if (view->wrath > 0) {
        hud_write(hud, frame_outlined_pen(frame, TYPE_SMALL, INK_DANGER), cut_top(area, px(frame, 18)),
                  words("Great beasts are wrathful for %s", words_count(view->wrath, "turn").text).text);
    }
}

void floor_panel_draw_heading(Hud *hud, Rect *area)
{
    if (hud->ui->run.trial != NULL) {
        draw_trial(hud, area, hud->ui->run.trial);
    } else {
        draw_floor(hud, area);
    }
}

void floor_panel_draw(Hud *hud, Rect *area)
{
    floor_panel_draw_heading(hud, area);
    cut_top(area, px(hud->frame, 6));
    draw_gear(hud, area);
}
