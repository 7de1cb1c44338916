#include "hud/key_list.h"

#include "bindings.h"
#include "hud/actions.h"
#include "shell/trials.h"

enum {
    ROW = 23
};

static void draw_action(Hud *hud, Rect area, Action action, const char *label)
{
    frame_button(hud->frame, area, binding_name(hud->ui->setup.settings, action).text, label,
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

void key_list_draw(Hud *hud, Rect area)
{
    const Trial *trial = hud->ui->run.trial;
    const struct {
        Action action;
        const char *label;
        bool is_shown;
    } keys[] = {
        {ACTION_EXPLORE, trial == NULL ? "Explore" : "Hint", true},
        {ACTION_LOOK, "Look", true},
        {ACTION_WAIT, "Wait", true},
        {ACTION_PACK, "Pack", trial == NULL},
        {ACTION_STAIRS, "Stairs", trial == NULL},
        {ACTION_MESSAGES, "Log", true},
        {ACTION_HELP, "Help", true},
    };
    const int height = px(hud->frame, ROW);
    const int padding = px(hud->frame, 4);
    area.height = (COUNT_OF(keys) / 2 + 2 + (trial != NULL)) * height + 2 * padding;
    hud_cover(hud, area, SIGHT_ASIDE);
    hud_shade(hud, area);
    area = rect_grow(area, -padding);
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
    frame_button(hud->frame, row, "Esc", "Menu", (Choice){screen_pause, 0});
    draw_action(hud, cut_top(&area, height), ACTION_LOOK_FIRST,
                hud->ui->setup.settings->look_first ? "Look first: on" : "Look first: off");
}
