#include "hud/key_list.h"

#include "bindings.h"
#include "hud/actions.h"
#include "shell/state.h"

enum {
    ROW = 23
};

static void draw_action(Hud *hud, Rect area, Action action, const char *label)
{
    frame_button(hud->frame, area, binding_name(hud->ui->setup.settings, action).text, label,
                 (Choice){hud_act, (int)action});
}

void key_list_draw(Hud *hud, Rect area)
{
    static const struct {
        Action action;
        const char *label;
    } KEYS[] = {{ACTION_EXPLORE, "Explore"}, {ACTION_LOOK, "Look"},     {ACTION_WAIT, "Wait"},
                {ACTION_PACK, "Pack"},       {ACTION_STAIRS, "Stairs"}, {ACTION_MESSAGES, "Log"},
                {ACTION_HELP, "Help"}};
    const int height = px(hud->frame, ROW);
    const int padding = px(hud->frame, 4);
    area.height = (COUNT_OF(KEYS) / 2 + 2) * height + 2 * padding;
    hud_cover(hud, area, SIGHT_ASIDE);
    hud_shade(hud, area);
    area = rect_grow(area, -padding);
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        row = i % 2 == 0 ? cut_top(&area, height) : row;
        draw_action(hud, i % 2 == 0 ? cut_left(&row, row.width / 2) : row, KEYS[i].action, KEYS[i].label);
    }
    frame_button(hud->frame, row, "Esc", "Menu", (Choice){screen_open, SCREEN_PAUSE});
    draw_action(hud, cut_top(&area, height), ACTION_LOOK_FIRST,
                hud->ui->setup.settings->look_first ? "Look first: on" : "Look first: off");
}
