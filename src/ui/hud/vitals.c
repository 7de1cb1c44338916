#include "hud/vitals.h"

#include "frame_widgets.h"
#include "shell/state.h"

enum {
    HEARTS_IN_A_ROW = 10,
    MOST_HEARTS = 24,
};

/* One that the forecast takes is hollow, so that it needs no hue. */
static void draw_heart(const Frame *frame, Rect area, bool is_held, bool is_at_stake)
{
    Pen pen = frame_pen(frame, TYPE_BODY, is_at_stake ? INK_GOLD : is_held ? INK_HEALTH : INK_LINE);
    pen.size = area.width * 5 / 4;
    pen.fade = is_held ? 0 : FULL * (frame->high_contrast ? 3 : 1) / 4;
    const char *sign = is_at_stake ? "♡" : "♥";
    const Point center = rect_center(area);
    pen_draw(&pen, frame->canvas,
             (Point){center.x - pen_width(&pen, sign) / 2, center.y - pen_line_height(&pen) / 2}, sign);
}

static void draw_hearts(const Frame *frame, Rect area, const CreatureView *hero, int loss)
{
    const int most = int_max(hero->health, hero->max_health);
    if (most > MOST_HEARTS) {
        cut_top(&area, area.height / 4);
        frame_gauge(frame, cut_top(&area, px(frame, 13)), hero->health, most, loss);
        return;
    }
    const int rows = most > MOST_HEARTS / 2 ? 2 : 1;
    const int across = rows == 1 ? int_max(most, HEARTS_IN_A_ROW) : (most + 1) / 2;
    const Extent heart = {int_min(area.width / across, area.height / rows + px(frame, 1)),
                          area.height / rows};
    for (int i = 0; i < most; i++) {
        const Rect place = {area.x + i % across * heart.width, area.y + i / across * heart.height,
                            heart.width, heart.height};
        draw_heart(frame, place, i < hero->health, i < hero->health && i >= hero->health - loss);
    }
}

static void draw_nerve(const Frame *frame, Rect area, int nerve)
{
    frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), cut_left(&area, px(frame, 40)), "Nerve");
    for (int i = 0; i < NERVE_MAX; i++) {
        Pen pen = frame_pen(frame, TYPE_BODY, i < nerve ? INK_AIM : INK_LINE);
        pen.size = px(frame, 18);
        frame_text(frame, pen, cut_left(&area, px(frame, 16)), i < nerve ? "◆" : "◇");
    }
}

void vitals_draw(Hud *hud, Rect area)
{
    const Frame *frame = hud->frame;
    const View *view = hud->view;
    const CreatureView *hero = &view->hero;
    if (frame_hotspot(frame, (Hotspot){.area = area})) {
        hud->pointed.body = hero;
    }
    if (!frame_is_handheld(frame) || area.width >= px(frame, VITALS_WIDTH)) {
        frame_icon(frame, hud->ui->tiles.set, cut_left(&area, px(frame, PORTRAIT_WIDTH)), &hero->def->label);
    }
    cut_left(&area, px(frame, 4));
    const int loss = hud->shown != NULL ? outlook_loss(&hud->shown->forecast.next, hero->id) : 0;
    draw_hearts(frame, cut_top(&area, px(frame, 25)), hero, loss);

    Rect row = cut_top(&area, px(frame, 18));
    const Pen pen = frame_pen(frame, TYPE_BOLD, hero->health * 3 <= hero->max_health ? INK_BAD : INK_TEXT);
    const Words health = words("♥ %d/%d", int_max(0, hero->health), hero->max_health);
    frame_text(frame, pen, cut_right(&row, int_min(pen_width(&pen, health.text), row.width * 2 / 5)),
               health.text);
    if (hero->def->skills.count > 0) {
        draw_nerve(frame, row, view->nerve);
    }
    const Words armor = view->perks.armor > 0 ? words("  ·  Armour %d", view->perks.armor) : (Words){0};
    Pen small = frame_pen(frame, TYPE_SMALL, INK_DIM);
    small.size = px(frame, 12);
    frame_text(frame, small, area, words("Damage %d%s", hero->damage, armor.text).text);
}
