#include "hud/sidebar.h"

#include "bindings.h"
#include "forecast/summary.h"
#include "hud/actions.h"
#include "hud/verbs.h"
#include "shell/state.h"

enum {
    LINE = 18,
    HEADING = 28,
    CREATURE_ROW = 50,
    CROWDED_ROW = 38,
    PACK_ROW = 27,
    BUTTON_ROW = 25,
};

typedef struct Sidebar {
    Ui *ui;
    const Frame *frame;
    const View *view;
    const Prospect *waiting;
    Rect rest;
    Topic pointed;
} Sidebar;

static void add_line(Sidebar *bar, Words line)
{
    const Type type = line.ink == INK_DANGER ? TYPE_SMALL_BOLD : TYPE_SMALL;
    frame_text(bar->frame, frame_pen(bar->frame, type, line.ink), cut_top(&bar->rest, px(bar->frame, LINE)),
               line.text);
}

static void draw_heading(const Frame *frame, Rect *area, const char *text, int hidden)
{
    Rect line = cut_top(area, px(frame, HEADING));
    cut_top(&line, px(frame, 4));
    frame_text(frame, frame_pen(frame, TYPE_SMALL_BOLD, INK_DIM), line,
               hidden > 0 ? words("%s  (%d more)", text, hidden).text : text);
}

static void draw_health(Sidebar *bar)
{
    const CreatureView *hero = &bar->view->hero;
    Rect area = cut_top(&bar->rest, px(bar->frame, 36));
    cut_top(&area, px(bar->frame, 7));
    cut_bottom(&area, px(bar->frame, 6));
    frame_bar(bar->frame, area, hero->health, hero->max_health);
    if (hero->health * 3 <= hero->max_health) {
        draw_frame(bar->frame->canvas, area, px(bar->frame, 4), px(bar->frame, 2),
                   frame_color(bar->frame, INK_BAD), FULL);
    }
    cut_left(&area, px(bar->frame, 8));
    Pen pen = frame_pen(bar->frame, TYPE_BOLD, INK_TEXT);
    pen.color = 0xffffff;
    frame_text(bar->frame, pen, area,
               words("Health  %d / %d", int_max(0, hero->health), hero->max_health).text);
}

static void draw_gear(Sidebar *bar)
{
    const View *view = bar->view;
    const Words armor = view->perks.armor > 0 ? words("Armour %d  ·  ", view->perks.armor) : (Words){0};
    Words blow = words("Damage");
    int count = 0;
    FOR_EACH (const PackView, item, &view->pack) {
        count += pack_item_is_at_work(item);
        blow = item->is_worn && item->def->role == ROLE_WEAPON
                   ? words("%s: damage", words_name(&item->def->label).text)
                   : blow;
    }
    add_line(bar, words("%s %d", blow.text, view->hero.damage));
    add_line(bar, words_in(INK_DIM, words("%sSight %d", armor.text, view->sight_range)));
    Rect strip = cut_top(&bar->rest, count > 0 ? px(bar->frame, 30) : 0);
    const int side = int_min(strip.height, strip.width / int_max(1, count));
    FOR_EACH (const PackView, item, &view->pack) {
        if (pack_item_is_at_work(item)) {
            const Rect icon = cut_left(&strip, side);
            frame_icon(bar->frame, bar->ui->tiles.set, icon, &item->def->label);
            if (frame_hotspot(bar->frame, (Hotspot){icon, .click = {hud_act, ACTION_PACK}})) {
                bar->pointed.item = item->def;
            }
        }
    }
}

static void draw_status(Sidebar *bar, const StatusTimer *timer)
{
    const Words status = words_status(bar->view, timer);
    if (status.text[0] != '\0') {
        const bool is_free = (timer->def->flags & STATUS_HASTED) != 0 && bar->view->has_free_move;
        add_line(bar, words_in(status.ink, words("%s%s", status.text, is_free ? ": this move is free" : "")));
        frame_paragraph(bar->frame, frame_pen(bar->frame, TYPE_SMALL, INK_DIM), &bar->rest,
                        words_status_rules(bar->view, &bar->view->hero, timer->def).text);
    }
}

/* Pointing at it is pointing at the mount, which forecasts the stab. */
static void draw_stab_button(Sidebar *bar)
{
    const KeyName key = binding_name(bar->ui->setup.settings, ACTION_MANEUVER);
    const Rect area = cut_top(&bar->rest, px(bar->frame, BUTTON_ROW));
    frame_button(bar->frame, area, words("%s %s", key.text, key.text).text, "Stab, for double damage",
                 (Choice){hud_stab, 0});
    if (rect_contains(area, bar->frame->pointer)) {
        bar->pointed.body = view_body_with_id(bar->view, bar->view->mount);
    }
}

static void draw_statuses(Sidebar *bar)
{
    const View *view = bar->view;
    const CreatureView *hero = &view->hero;
    if (hero->resized_turns > 0) {
        const Words label = words("End %s size (%s)", words_size(hero->body.size).text,
                                  words_count(hero->resized_turns, "turn").text);
        frame_button(bar->frame, cut_top(&bar->rest, px(bar->frame, BUTTON_ROW)),
                     binding_name(bar->ui->setup.settings, ACTION_OWN_SIZE).text, label.text,
                     (Choice){hud_act, ACTION_OWN_SIZE});
    }
    if (view->mount != 0) {
        draw_stab_button(bar);
    }
    if (view->is_on_stairs) {
        frame_button(bar->frame, cut_top(&bar->rest, px(bar->frame, BUTTON_ROW)),
                     binding_name(bar->ui->setup.settings, ACTION_STAIRS).text, "Take the stairs under you",
                     (Choice){hud_act, ACTION_STAIRS});
    }
    FOR_EACH (const StatusTimer, timer, &hero->statuses) {
        draw_status(bar, timer);
    }
    if (view->is_swimming) {
        add_line(bar,
                 words_in(INK_AIM, words("Swimming%s", view->perks.fins > 0 ? "" : ": you cannot strike")));
    }
    if (words_peril(view, hero).text[0] != '\0') {
        add_line(bar, words_in(INK_DANGER, words("You are %s!", words_peril(view, hero).text)));
    }
}

/* The most pressing of what it is doing, will do and stands in, and then its statuses. */
static Words creature_state(const Sidebar *bar, const CreatureView *creature)
{
    const Words plan = bar->waiting != NULL ? summary_plan(bar->waiting, creature) : (Words){0};
    const Words peril = words_peril(bar->view, creature);
    Words state = words_intent(bar->view, creature);
    if (state.ink == INK_DIM && plan.text[0] != '\0') {
        state = words_in(plan.ink, words("next: %s", plan.text));
    } else if (state.ink == INK_DIM && peril.text[0] != '\0') {
        state = peril;
    }
    FOR_EACH (const StatusTimer, timer, &creature->statuses) {
        const Words status = words_status(bar->view, timer);
        if (status.text[0] != '\0' && timer->def != &STUNNED && timer->def != &TOPPLED) {
            text_append(state.text, sizeof state.text, " · %s", status.text);
        }
    }
    return state;
}

static void draw_creature(Sidebar *bar, int index, int height)
{
    const Frame *frame = bar->frame;
    const CreatureView *creature = &bar->view->creatures.items[index];
    Rect row = cut_top(&bar->rest, height);
    const int spare = height - px(frame, CROWDED_ROW);
    cut_bottom(&row, px(frame, 3) + spare / 2);
    if (frame_hotspot(frame, (Hotspot){rect_grow(row, px(frame, 4)), .click = {hud_approach, index}})) {
        draw_box(frame->canvas, rect_grow(row, px(frame, 4)), px(frame, 4), frame_color(frame, INK_RAISED),
                 130);
        bar->pointed.body = creature;
    }
    frame_icon(frame, bar->ui->tiles.set, cut_left(&row, row.height), &creature->def->label);
    cut_left(&row, px(frame, 6));
    frame_bar(frame, cut_bottom(&row, px(frame, 3) + spare / 6), creature->health, creature->max_health);
    cut_bottom(&row, spare / 6);
    const Ink of_foe = creature->is_great_beast ? INK_GOLD : INK_TEXT;
    frame_text(frame, frame_pen(frame, TYPE_BOLD, creature->is_ally ? INK_GOOD : of_foe),
               cut_top(&row, row.height / 2),
               words("%s%s", words_creature(creature).text, creature->is_ally ? "(ally)" : "").text);
    const Words state = creature_state(bar, creature);
    frame_text(frame, frame_pen(frame, TYPE_SMALL, state.ink), row, state.text);
}

static void draw_creatures(Sidebar *bar)
{
    const int count = bar->view->creatures.count;
    const int room = bar->rest.height - px(bar->frame, HEADING);
    const int shown = int_clamp(room / px(bar->frame, CROWDED_ROW), 0, count);
    if (count > 0 && room >= 0) {
        draw_heading(bar->frame, &bar->rest, "IN SIGHT", count - shown);
    }
    for (int i = 0; i < shown; i++) {
        draw_creature(bar, i, int_min(room / shown, px(bar->frame, CREATURE_ROW)));
    }
}

/* Grows upward from the buttons, and leaves at least half the room for creatures. */
static void draw_pack(Sidebar *bar)
{
    const Frame *frame = bar->frame;
    int count = 0;
    int keyed = 0;
    const Slots *slots = &bar->ui->run.slots;
    FOR_EACH (const PackView, item, &bar->view->pack) {
        count += !pack_item_is_at_work(item);
        keyed += slots_digit(slots, item->def) > 0;
    }
    if (count == 0) {
        return;
    }
    const int room = bar->rest.height * 3 / 5 - px(frame, HEADING);
    const int shown = int_clamp(room / px(frame, PACK_ROW), 0, keyed);
    Rect area = cut_bottom(&bar->rest, px(frame, HEADING) + shown * px(frame, PACK_ROW));
    draw_heading(frame, &area, "PACK", count - shown);
    for (int slot = 1; slot <= PACK_KEYS && area.height > 0; slot++) {
        const int index = slots_index(slots, bar->view, slot);
        if (index < 0) {
            continue;
        }
        const PackView *item = &bar->view->pack.items[index];
        Rect row = cut_top(&area, px(frame, PACK_ROW));
        if (frame_hotspot(frame, (Hotspot){row, .click = {hud_use, index}})) {
            draw_box(frame->canvas, row, px(frame, 4), frame_color(frame, INK_RAISED), FULL);
            bar->pointed.item = item->def;
        }
        frame_keycap(frame, &row, key_name('0' + slot).text);
        frame_icon(frame, bar->ui->tiles.set, cut_left(&row, row.height), &item->def->label);
        cut_left(&row, px(frame, 4));
        frame_text(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), row, words_pack_item(item).text);
    }
}

static void draw_buttons(Sidebar *bar)
{
    static const Action ACTIONS[] = {ACTION_EXPLORE, ACTION_STAIRS, ACTION_WAIT, ACTION_PACK,
                                     ACTION_MAP,     ACTION_LOOK,   ACTION_HELP};
    const Frame *frame = bar->frame;
    const int height = px(frame, BUTTON_ROW);
    const Rect area = cut_bottom(&bar->rest, (COUNT_OF(ACTIONS) + 2) / 2 * height);
    for (int i = 0; i <= COUNT_OF(ACTIONS); i++) {
        const Rect button = {area.x + i % 2 * area.width / 2, area.y + i / 2 * height, area.width / 2,
                             height};
        if (i < COUNT_OF(ACTIONS)) {
            frame_button(frame, button, binding_name(bar->ui->setup.settings, ACTIONS[i]).text,
                         action_label(ACTIONS[i]), (Choice){hud_act, (int)ACTIONS[i]});
        } else {
            frame_button(frame, button, "Esc", "Menu", (Choice){screen_open, SCREEN_PAUSE});
        }
    }
    const Settings *settings = bar->ui->setup.settings;
    frame_button(frame, cut_bottom(&bar->rest, height), binding_name(settings, ACTION_LOOK_FIRST).text,
                 words("%s: %s", action_label(ACTION_LOOK_FIRST), settings->look_first ? "on" : "off").text,
                 (Choice){hud_act, ACTION_LOOK_FIRST});
    cut_bottom(&bar->rest, px(frame, 12));
}

Topic sidebar_draw(Ui *ui, const Frame *frame, Rect area, const Prospect *waiting)
{
    frame_hotspot(frame, (Hotspot){.area = area});
    draw_fill(frame->canvas, cut_right(&area, px(frame, 1)), frame_color(frame, INK_LINE), FULL);
    draw_fill(frame->canvas, area, frame_color(frame, INK_PANEL), FULL);
    Sidebar bar = {ui, frame, ui_view(ui), waiting, .rest = rect_grow(area, -px(frame, 14))};
    const View *view = bar.view;
    frame_text(frame, frame_pen(frame, TYPE_HEADING, INK_GOLD), cut_top(&bar.rest, px(frame, 24)),
               words_name(&view->floor->label).text);
    add_line(&bar, words_in(INK_DIM, words("Floor %d of %d  ·  turn %d", view->depth,
                                           content_count(ui->setup.content, SECTION_FLOORS), view->turn)));
    draw_health(&bar);
    bar.pointed.item = verbs_draw(ui, frame, &bar.rest);
    draw_gear(&bar);
    draw_statuses(&bar);
    draw_buttons(&bar);
    draw_pack(&bar);
    draw_creatures(&bar);
    return bar.pointed;
}
