#include "hud/verbs.h"

#include "bindings.h"
#include "hud/actions.h"
#include "shell/state.h"

enum {
    GAUGE_HEIGHT = 22,
    BUTTON_HEIGHT = 54,
    GAP = 5,
    BUTTONS = 1 + SKILLS_MAX,
};

typedef struct Button {
    Action action;
    Words name;
    const Label *icon; /* or else `sign` */
    const char *sign;
    int cost;
    bool is_ready;
    bool is_urged;
} Button;

/* Filled and hollow, so that they need no hue. */
static Words diamonds(int filled, int count)
{
    Words row = {0};
    for (int i = 0; i < count; i++) {
        text_append(row.text, sizeof row.text, "%s", i < filled ? "◆" : "◇");
    }
    return row;
}

static void draw_gauge(const Frame *frame, Rect area, const View *view)
{
    frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT), cut_left(&area, px(frame, 42)), "Nerve");
    frame_text(frame, frame_pen(frame, TYPE_HEADING, INK_AIM), cut_left(&area, px(frame, 54)),
               diamonds(view->nerve, NERVE_MAX).text);
    if (view->nerve < NERVE_MAX) {
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), area, "dodge to regain it");
    }
}

/* Returns whether the mouse is on it. */
static bool draw_button(Ui *ui, const Frame *frame, Rect area, const Button *button)
{
    const bool is_hovered = frame_hotspot(frame, (Hotspot){area, .click = {hud_act, (int)button->action}});
    const Ink edge = button->is_urged ? INK_GOLD : button->is_ready ? INK_AIM : INK_LINE;
    draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, INK_RAISED), is_hovered ? FULL : 120);
    Rect inside = rect_grow(area, -px(frame, 4));
    frame_text_centered(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT), cut_bottom(&inside, px(frame, 14)),
                        button->name.text);
    if (button->icon != NULL) {
        frame_icon(frame, ui->tiles.set, inside, button->icon);
    } else {
        frame_text_centered(frame, frame_pen(frame, TYPE_HEADING, INK_TEXT), inside, button->sign);
    }
    if (!button->is_ready) {
        draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, INK_PANEL), 140);
    }
    draw_frame(frame->canvas, area, px(frame, 6), px(frame, button->is_urged ? 3 : 1),
               frame_color(frame, edge), FULL);
    frame_text(frame, frame_pen(frame, TYPE_SMALL_BOLD, INK_GOLD),
               (Rect){inside.x + px(frame, 1), inside.y, inside.width, px(frame, 13)},
               binding_name(ui->setup.settings, button->action).text);
    Rect costs = cut_right(&inside, px(frame, 10));
    for (int i = 0; i < button->cost; i++) {
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_AIM), cut_top(&costs, px(frame, 10)),
                   diamonds(i < ui_view(ui)->nerve, 1).text);
    }
    return is_hovered;
}

static Button maneuver_button(const View *view)
{
    Button button = {ACTION_MANEUVER, words("Shove"), .sign = "⇥", .is_ready = true};
    if (view->mount != 0) {
        button.name = words("Stab, goad");
        button.sign = "⚔";
    } else if (giant_to_climb(view) != NULL) {
        button.name = words("Climb");
        button.sign = "⇈";
        button.is_urged = true;
    }
    return button;
}

const ItemDef *verbs_draw(Ui *ui, const Frame *frame, Rect *area)
{
    const View *view = ui_view(ui);
    const int gap = px(frame, GAP);
    if (view->hero.def->skills.count > 0) {
        draw_gauge(frame, cut_top(area, px(frame, GAUGE_HEIGHT)), view);
    }
    Rect row = cut_top(area, px(frame, BUTTON_HEIGHT));
    cut_top(area, gap);
    const int width = (row.width - (BUTTONS - 1) * gap) / BUTTONS;
    const Button maneuver = maneuver_button(view);
    draw_button(ui, frame, cut_left(&row, width), &maneuver);
    const ItemDef *pointed = NULL;
    for (Action action = ACTION_FIRST_SKILL; hud_skill(view, action) != NULL; action++) {
        const ItemDef *skill = hud_skill(view, action);
        const Button button = {action,
                               words_name(&skill->label),
                               &skill->label,
                               .cost = skill->nerve,
                               .is_ready = view_skill_refusal(view, skill) == REFUSAL_NONE,
                               .is_urged = screen_top(ui)->id == SCREEN_AIM && ui->aimed == skill};
        cut_left(&row, gap);
        pointed = draw_button(ui, frame, cut_left(&row, width), &button) ? skill : pointed;
    }
    return pointed;
}
