#include "hud/dock.h"

#include "frame_widgets.h"
#include "hud/hero_bar.h"
#include "hud/vitals.h"
#include "shell/replays.h"

enum {
    PADDING = 6,
    GAP = 4,
    VITALS_HEIGHT = 56,
    VERB_HEIGHT = 52,
    VERB_WIDTH = 52,
    BUTTON_SIDE = 44,
    SIDE_WIDTH = 200,
    MOST_WIDTH = 520,
    MOST_KEYS = 6,
};

typedef struct DockKey {
    const char *label;
    Action action; /* ACTION_NONE for the list of the rest */
} DockKey;

typedef struct DockKeys {
    DockKey items[MOST_KEYS];
    int count;
} DockKeys;

static DockKeys keys_for(const Hud *hud)
{
    const Ui *ui = hud->ui;
    const ScreenId top = screen_top(ui)->id;
    if (top == SCREEN_LOOK || top == SCREEN_AIM || top == SCREEN_MANEUVER) {
        return (DockKeys){{{"Back", ACTION_BACK},
                           {"Next", ACTION_LOOK},
                           {top == SCREEN_LOOK ? "Go there" : "Do it", ACTION_CONFIRM}},
                          3};
    }
    if (ui->run.trial != NULL) {
        return (DockKeys){{{"Menu", ACTION_MENU},
                           {"More", ACTION_NONE},
                           {"Hint", ACTION_EXPLORE},
                           {"Restart", ACTION_RESTART},
                           {"Undo", ACTION_UNDO},
                           {"Wait", ACTION_WAIT}},
                          MOST_KEYS};
    }
    return (DockKeys){{{"Menu", ACTION_MENU},
                       {"More", ACTION_NONE},
                       {"Pack", ACTION_PACK},
                       {"Stairs", ACTION_STAIRS},
                       {"Explore", ACTION_EXPLORE},
                       {"Wait", ACTION_WAIT}},
                      MOST_KEYS};
}

static void draw_key(const Hud *hud, Rect area, DockKey key)
{
    /* The forecast of waiting is what shows while nothing else is pointed at. */
    const bool hides_waiting = key.action == ACTION_WAIT && !point_equal(hud->frame->pointer, NOWHERE);
    const Choice choice = key.action == ACTION_NONE ? (Choice){screen_open, SCREEN_MORE}
                                                    : (Choice){screen_send, (int)key.action};
    frame_slab(hud->frame, area, key.label, (Hotspot){.click = choice, .shows_first = hides_waiting});
}

static void draw_keys(const Hud *hud, Rect area, int rows)
{
    const DockKeys keys = keys_for(hud);
    const int gap = px(hud->frame, GAP);
    const int columns = (keys.count + rows - 1) / rows;
    const Extent pitch = {(area.width + gap) / columns, (area.height + gap) / rows};
    for (int i = 0; i < keys.count; i++) {
        Rect key = {area.x + i % columns * pitch.width, area.y + i / columns * pitch.height,
                    pitch.width - gap, pitch.height - gap};
        key.width = i == keys.count - 1 ? area.x + area.width - key.x : key.width;
        draw_key(hud, key, keys.items[i]);
    }
}

static int stack_height(const Frame *frame, int rows)
{
    return rows * (px_to_hit(frame, BUTTON_SIDE) + px(frame, GAP));
}

/* Cuts that many rows, and the gap above them, off the foot of `area`. */
static Rect cut_rows(const Frame *frame, Rect *area, int rows)
{
    Rect cut = cut_bottom(area, stack_height(frame, rows));
    cut_top(&cut, px(frame, GAP));
    return cut;
}

static int count_columns(const Frame *frame, int width)
{
    return int_max(1, (width + px(frame, GAP)) / stack_height(frame, 1));
}

/* Returns the inside. */
static Rect draw_backing(Hud *hud, Rect panel)
{
    const CreatureView *hero = &hud->view->hero;
    hud_cover(hud, panel, SIGHT_PANEL);
    frame_hotspot(hud->frame, (Hotspot){.area = panel});
    frame_panel(hud->frame, panel, hero->health * 3 <= hero->max_health ? INK_BAD : INK_LINE);
    return rect_grow(panel, -px(hud->frame, PADDING));
}

static void draw_at_foot(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    const int gap = px(frame, GAP);
    const bool has_slots = hero_bar_count_slots(hud) > 0;
    const int height =
        px_to_hit(frame, VITALS_HEIGHT) + stack_height(frame, 1 + has_slots) + 2 * px(frame, PADDING);
    Rect inside = draw_backing(hud, rect_middle(cut_bottom(area, height), px(frame, MOST_WIDTH)));
    draw_keys(hud, cut_rows(frame, &inside, 1), 1);
    if (has_slots) {
        hero_bar_draw_slots(hud, cut_rows(frame, &inside, 1), (Extent){count_columns(frame, inside.width), 1},
                            gap);
    }
    const int verbs = 1 + hud->view->hero.def->skills.count;
    hero_bar_draw_verbs(hud, cut_right(&inside, verbs * (px_to_hit(frame, VERB_WIDTH) + gap) - gap), gap);
    cut_right(&inside, gap);
    vitals_draw(hud, inside);
}

static void draw_at_side(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    const int gap = px(frame, GAP);
    const int padding = px(frame, PADDING);
    Rect strip = cut_right(area, int_max(px(frame, SIDE_WIDTH), stack_height(frame, 4) - gap + 2 * padding));
    const int fixed =
        px(frame, VITALS_HEIGHT) + gap + px_to_hit(frame, VERB_HEIGHT) + stack_height(frame, 2) + 2 * padding;
    const int columns = count_columns(frame, strip.width - 2 * padding);
    const int rows = int_clamp((strip.height - fixed) / stack_height(frame, 1), 0,
                               (hero_bar_count_slots(hud) + columns - 1) / columns);
    Rect inside = draw_backing(hud, cut_bottom(&strip, fixed + stack_height(frame, rows)));
    draw_keys(hud, cut_rows(frame, &inside, 2), 2);
    hero_bar_draw_verbs(hud, cut_bottom(&inside, px_to_hit(frame, VERB_HEIGHT)), gap);
    cut_bottom(&inside, gap);
    vitals_draw(hud, cut_top(&inside, px(frame, VITALS_HEIGHT)));
    if (rows > 0) {
        hero_bar_draw_slots(hud, cut_rows(frame, &inside, rows), (Extent){columns, rows}, gap);
    }
}

/* For a game that is only watched. */
static void draw_vitals_alone(Hud *hud, Rect *area)
{
    const Frame *frame = hud->frame;
    Rect strip = frame_is_upright(frame) ? *area : cut_right(area, px(frame, SIDE_WIDTH));
    const Rect panel =
        cut_bottom(frame_is_upright(frame) ? area : &strip, px(frame, VITALS_HEIGHT + 2 * PADDING));
    vitals_draw(hud, draw_backing(hud, rect_middle(panel, px(frame, SIDE_WIDTH))));
}

void dock_draw(Hud *hud, Rect *area)
{
    if (replays_is_on(hud->ui)) {
        draw_vitals_alone(hud, area);
    } else {
        (frame_is_upright(hud->frame) ? draw_at_foot : draw_at_side)(hud, area);
    }
}
