#include "hud/key_list.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "hud/actions.h"
#include "shell/trials.h"

enum {
    ROW = 23,
    OPEN_ROWS = 5,
};

static void draw_action(Hud *hud, Rect area, Action action, const char *label)
{
    frame_button(hud->frame, area, binding_cap(hud->ui->setup.settings, action).text, label,
                 (Choice){hud_act, (int)action});
}

static void draw_trial_keys(Hud *hud, Rect *area, int height)
{
    const Settings *settings = hud->ui->setup.settings;
    frame_button(hud->frame, cut_top(area, height), binding_name(settings, ACTION_UNDO).text, "Undo",
                 (Choice){trials_undo, 0});
    frame_button(hud->frame, cut_top(area, height), binding_name(settings, ACTION_RESTART).text, "Restart",
                 (Choice){trials_restart, 0});
}

/* Those that fold away. */
static void draw_more_keys(Hud *hud, Rect area, int height)
{
    const Trial *trial = hud->ui->run.trial;
    const struct {
        Action action;
        bool is_shown;
        const char *label;
    } keys[] = {
        {ACTION_EXPLORE, true, trial == NULL ? "Explore" : "Hint"},
        {ACTION_LOOK, true, "Look"},
        {ACTION_WAIT, true, "Wait"},
        {ACTION_PACK, trial == NULL, "Pack"},
        {ACTION_STAIRS, trial == NULL, "Stairs"},
        {ACTION_MESSAGES, true, "Log"},
    };
    if (trial != NULL) {
        draw_trial_keys(hud, &area, height);
    }
    Rect row = {0};
    for (int i = 0, shown = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].is_shown) {
            const bool is_left = shown++ % 2 == 0;
            row = is_left ? cut_top(&area, height) : row;
            draw_action(hud, is_left ? cut_left(&row, row.width / 2) : row, keys[i].action, keys[i].label);
        }
    }
    draw_action(hud, cut_top(&area, height), ACTION_LOOK_FIRST,
                hud->ui->setup.settings->look_first ? "Preview moves: on" : "Preview moves: off");
}

static bool hides_something(const Hud *hud, Rect area)
{
    const Camera *camera = &hud->ui->camera;
    const Point first = camera_cell_at(camera, (Point){area.x, area.y});
    const Point last = camera_cell_at(camera, (Point){area.x + area.width, area.y + area.height});
    const Rect cells = rect_union(rect_around(first, 0), rect_around(last, 0));
    bool hides =
        clutter_meets(&hud->clutter, area, SIGHT_BODY) || clutter_meets(&hud->clutter, area, SIGHT_MARK);
    FOR_EACH_CELL (cell, cells) {
        hides = hides || terrain_is_known(hud->view->terrain, cell);
    }
    return hides;
}

/* A gamepad cannot open the list, so it has a short one that stays open. */
static void draw_pad_buttons(Hud *hud, Rect area)
{
    static const Action LISTED[] = {ACTION_EXPLORE, ACTION_WAIT, ACTION_LOOK,
                                    ACTION_PACK,    ACTION_MENU, ACTION_BACK};
    const Frame *frame = hud->frame;
    const int padding = px(frame, 4);
    area.height = COUNT_OF(LISTED) / 2 * px(frame, ROW) + 2 * padding;
    hud_cover(hud, area, SIGHT_ASIDE);
    hud_shade(hud, area);
    area = rect_grow(area, -padding);
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(LISTED); i++) {
        const Action action = LISTED[i];
        const bool is_hint = action == ACTION_EXPLORE && hud->ui->run.trial != NULL;
        const char *label = action == ACTION_BACK ? "More" : action_label(action);
        row = i % 2 == 0 ? cut_top(&area, px(frame, ROW)) : row;
        frame_button(frame, i % 2 == 0 ? cut_left(&row, row.width * 14 / 25) : row,
                     binding_cap(frame->settings, action).text, is_hint ? "Hint" : label, (Choice){0});
    }
}

static void draw_keys(Hud *hud, Rect area)
{
    const Frame *frame = hud->frame;
    Ui *ui = hud->ui;
    const bool is_trial = ui->run.trial != NULL;
    const int height = px(frame, ROW);
    const int padding = px(frame, 4);
    const Rect open = {area.x, area.y, area.width, (OPEN_ROWS + is_trial) * height + 2 * padding};
    const Rect shut = {area.x, area.y, area.width, height + 2 * padding};
    const bool is_offered = is_trial || (hud->view->depth == 1 && !hides_something(hud, open));
    ui->is_on_keys = rect_contains(ui->is_on_keys || is_offered ? open : shut, frame->pointer);
    const bool is_open = is_offered || ui->is_on_keys;
    area = is_open ? open : shut;
    hud_cover(hud, area, SIGHT_ASIDE);
    hud_shade(hud, area);
    area = rect_grow(area, -padding);
    Rect row = cut_top(&area, height);
    draw_action(hud, cut_left(&row, row.width / 2), ACTION_HELP, "Help");
    frame_button(frame, row, "Esc", "Menu", (Choice){screen_pause, 0});
    if (is_open) {
        draw_more_keys(hud, area, height);
    }
}

void key_list_draw(Hud *hud, Rect area)
{
    (frame_device(hud->frame) == DEVICE_PAD ? draw_pad_buttons : draw_keys)(hud, area);
}
