#include "hud/hero_bar.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "hud/actions.h"
#include "hud/vitals.h"
#include "shell/state.h"

enum {
    PADDING = 8,
    GAP = 4,
    SECTION_GAP = 8,
    VERB_WIDTH = 54,
    PACK_WIDTH = 306,
    NARROWEST_SLOT = 34,
};

typedef struct Button {
    KeyName key;
    Choice choice;
    Words name;        /* may be empty */
    const Label *icon; /* or else `sign` */
    const char *sign;
    int cost;
    int count; /* shown from 2 up */
    bool is_used_up;
    Ink edge;
    bool is_ready;
} Button;

static void draw_corners(const Hud *hud, Rect inside, const Button *button)
{
    const Frame *frame = hud->frame;
    Pen pen = frame_outlined_pen(frame, TYPE_SMALL_BOLD, button->is_ready ? INK_GOLD : INK_DIM);
    pen.size = px(frame, 12);
    const Rect key = {inside.x + px(frame, 1), inside.y,
                      int_min(inside.width, pen_width(&pen, button->key.text)), pen.size};
    /* A long name reaches the picture. */
    if (key.width > pen.size) {
        draw_box(frame->canvas, rect_grow(key, px(frame, 2)), px(frame, 4), frame_color(frame, INK_PANEL),
                 FULL);
    }
    frame_text(frame, pen, key, button->key.text);
    if (button->count > 1 || button->is_used_up) {
        const Words count = words("×%d", button->count);
        pen.color = frame_color(frame, button->is_used_up ? INK_DIM : INK_TEXT);
        Rect foot = cut_bottom(&inside, pen.size);
        frame_text(frame, pen, cut_right(&foot, int_min(foot.width, pen_width(&pen, count.text))),
                   count.text);
    }
    Rect costs = cut_right(&inside, px(frame, 9));
    pen.color = frame_color(frame, INK_AIM);
    for (int i = 0; i < button->cost; i++) {
        pen_draw(&pen, frame->canvas, (Point){costs.x, costs.y - px(frame, 2)},
                 i < hud->view->nerve ? "◆" : "◇");
        cut_top(&costs, px(frame, 9));
    }
}

/* Returns whether the mouse is on it. */
static bool draw_button(const Hud *hud, Rect area, const Button *button)
{
    const Frame *frame = hud->frame;
    const bool is_hovered =
        frame_hotspot(frame, (Hotspot){area, .click = button->choice, .shows_first = button->icon != NULL});
    frame_slot(frame, area, button->edge, is_hovered || button->edge == INK_GOLD);
    const Rect inside = rect_grow(area, -px(frame, 4));
    Rect picture = inside;
    if (button->name.text[0] != '\0') {
        Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, INK_TEXT);
        pen.size = px(frame, 12);
        frame_text_centered(frame, pen, rect_grow(cut_bottom(&picture, px(frame, 13)), px(frame, 2)),
                            button->name.text);
    }
    if (button->icon != NULL) {
        frame_icon(frame, hud->ui->tiles.set, picture, button->icon);
    } else if (button->sign != NULL) {
        frame_text_centered(frame, frame_pen(frame, TYPE_TITLE, INK_TEXT), picture, button->sign);
    }
    if (!button->is_ready) {
        draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, INK_PANEL), 130);
    }
    draw_corners(hud, inside, button);
    return is_hovered;
}

static bool is_being_aimed(const Hud *hud, const ItemDef *item)
{
    return screen_top(hud->ui)->id == SCREEN_AIM && hud->ui->aimed == item;
}

static Button maneuver_button(const Hud *hud)
{
    Button button = {binding_cap(hud->ui->setup.settings, ACTION_MANEUVER),
                     {screen_top(hud->ui)->id == SCREEN_MANEUVER ? screen_send : hud_act, ACTION_MANEUVER},
                     words("Shove"),
                     .sign = "➜",
                     .edge = INK_LINE,
                     .is_ready = true};
    if (hud->view->mount != 0) {
        button.name = words("Ride");
        button.sign = "⚔";
        button.edge = INK_GOLD;
    } else if (giant_to_climb(hud->view) != NULL) {
        button.name = words("Climb");
        button.sign = "⬆";
        button.edge = INK_GOLD;
    }
    return button;
}

void hero_bar_draw_verbs(Hud *hud, Rect area, int gap)
{
    const int width = (area.width + gap) / (1 + hud->view->hero.def->skills.count) - gap;
    const Button maneuver = maneuver_button(hud);
    draw_button(hud, cut_left(&area, width), &maneuver);
    for (Action action = ACTION_FIRST_SKILL; hud_skill(hud->view, action) != NULL; action++) {
        const ItemDef *skill = hud_skill(hud->view, action);
        const bool is_ready = view_skill_refusal(hud->view, skill) == REFUSAL_NONE;
        const Button button = {binding_cap(hud->ui->setup.settings, action),
                               {hud_act, (int)action},
                               words_name(&skill->label),
                               &skill->label,
                               .cost = skill->nerve,
                               .edge = is_being_aimed(hud, skill) ? INK_GOLD
                                       : is_ready                 ? INK_AIM
                                                                  : INK_LINE,
                               .is_ready = is_ready};
        cut_left(&area, gap);
        if (draw_button(hud, cut_left(&area, width), &button)) {
            hud->pointed.item = skill;
        }
    }
}

/* A key whose item is used up keeps a dim picture of it. */
static void draw_slot(Hud *hud, Rect area, int digit)
{
    const Slots *slots = &hud->ui->run.slots;
    const ItemDef *item = slots->items[digit - 1];
    const int index = slots_index(slots, hud->view, digit);
    Button button = {frame_device(hud->frame) == DEVICE_KEYBOARD ? key_name('0' + digit) : (KeyName){""},
                     .icon = &item->label, .is_used_up = index < 0 && item->role == ROLE_TOOL,
                     .edge = INK_LINE};
    if (index >= 0) {
        button.choice = (Choice){hud_use, index};
        button.count = hud->view->pack.items[index].uses;
        button.edge = is_being_aimed(hud, item) ? INK_GOLD : INK_LINE;
        button.is_ready = true;
    }
    if (draw_button(hud, area, &button) && index >= 0) {
        hud->pointed.item = item;
    }
}

/* An empty one stays until the next floor, so that no other slides under the mouse. */
static bool shows_slot(const Hud *hud, int digit)
{
    return hud->ui->run.slots.depths[digit - 1] == hud->view->depth;
}

int hero_bar_count_slots(const Hud *hud)
{
    int count = 0;
    for (int digit = 1; digit <= PACK_KEYS; digit++) {
        count += shows_slot(hud, digit);
    }
    return count;
}

void hero_bar_draw_slots(Hud *hud, Rect area, Extent grid, int gap)
{
    const Extent pitch = {(area.width + gap) / int_max(1, grid.width), (area.height + gap) / grid.height};
    for (int digit = 1, i = 0; digit <= PACK_KEYS && i < grid.width * grid.height; digit++) {
        if (shows_slot(hud, digit)) {
            draw_slot(hud,
                      (Rect){area.x + i % grid.width * pitch.width, area.y + i / grid.width * pitch.height,
                             pitch.width - gap, pitch.height - gap},
                      digit);
            i++;
        }
    }
}

Rect hero_bar_draw(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    const int gap = px(frame, GAP);
    const int slots = hero_bar_count_slots(hud);
    const int slot =
        px(frame, int_clamp(PACK_WIDTH / int_max(1, slots) - GAP, NARROWEST_SLOT, VERB_WIDTH - GAP));
    const int verbs = (1 + hud->view->hero.def->skills.count) * (px(frame, VERB_WIDTH) + gap) - gap;
    const int pack = slots > 0 ? px(frame, SECTION_GAP) + slots * (slot + gap) : 0;
    const int rest = 2 * px(frame, PADDING) + px(frame, SECTION_GAP) + verbs + pack;
    const Rect panel =
        rect_middle(cut_bottom(area, px(frame, HERO_BAR_HEIGHT)), px(frame, VITALS_WIDTH) + rest);
    hud_cover(hud, panel, SIGHT_PANEL);
    frame_hotspot(frame, (Hotspot){.area = panel});
    const CreatureView *hero = &hud->view->hero;
    frame_panel(frame, panel, hero->health * 3 <= hero->max_health ? INK_BAD : INK_LINE);
    Rect row = rect_grow(panel, -px(frame, PADDING));
    vitals_draw(hud, cut_left(&row, panel.width - rest));
    cut_left(&row, px(frame, SECTION_GAP));
    hero_bar_draw_verbs(hud, cut_left(&row, verbs), gap);
    cut_left(&row, px(frame, SECTION_GAP) + gap);
    hero_bar_draw_slots(hud, cut_left(&row, slots * (slot + gap) - gap), (Extent){slots, 1}, gap);
    return panel;
}
