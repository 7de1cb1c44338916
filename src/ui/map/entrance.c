/* A great beast's entrance: the room goes dark about it, it roars, and its name is written by it. */
#include "map/layers.h"

#include "map/particles.h"
#include "motion/easing.h"
#include "words.h"

enum {
    FADE_MS = 300
};

/* NULL when there is no entrance to draw. */
static const CreatureView *beast_entering(const Scene *scene)
{
    const Motion *motion = scene->motion;
    return motion_is_in_entrance(motion) ? view_body_with_id(scene->view, motion->entrance.beast) : NULL;
}

static float presence(const Motion *motion)
{
    const Entrance *entrance = &motion->entrance;
    return time_share(motion->now, entrance->start, entrance->start + FADE_MS) *
           (1 - time_share(motion->now, entrance->end - FADE_MS, entrance->end));
}

void scene_draw_entrance_gloom(const Scene *scene)
{
    const Motion *motion = scene->motion;
    const CreatureView *beast = beast_entering(scene);
    if (beast == NULL) {
        return;
    }
    const Rect core = shape_bounds(beast->body.size.shape, beast->body.at);
    draw_fill(scene->frame->canvas, scene->camera.area, frame_color(scene->frame, INK_VOID),
              (int)(140 * presence(motion)));
    scene_glow(scene, spot_center(core), 1.5F + 0.8F * (float)core.width, beast->def->label.color,
               0.3F * presence(motion));
    for (int wave = 0; wave < 3; wave++) {
        const Millis start = motion->entrance.start + ENTRANCE_ROAR_MS + (Millis)wave * 130;
        scene_ripple(scene, core, 5, 0xfff4dc, time_share(motion->now, start, start + 650));
    }
}

/* Under the beast, unless the hero is there and there is room above. */
static Rect band_for(const Scene *scene, const CreatureView *beast, int height)
{
    const Rect clear = scene->camera.clear;
    const Rect body =
        rect_grow(camera_rect(&scene->camera, body_bounds(&beast->body)), scene->camera.cell.height / 3);
    const Rect below = {clear.x, int_min(body.y + body.height, clear.y + clear.height - height), clear.width,
                        height};
    const Rect above = {clear.x, body.y - height, clear.width, height};
    const bool hides_hero = rects_meet((Rect){below.x + below.width / 3, below.y, below.width / 3, height},
                                       scene_core_rect(scene, &scene->view->hero));
    return hides_hero && above.y >= clear.y + height ? above : below;
}

void scene_draw_entrance_name(const Scene *scene)
{
    const Frame *frame = scene->frame;
    const CreatureView *beast = beast_entering(scene);
    if (beast == NULL) {
        return;
    }
    const int opacity = (int)(FULL * presence(scene->motion));
    Pen title = frame_pen(frame, TYPE_BANNER, INK_GOLD);
    Pen motto = frame_pen(frame, TYPE_BODY, INK_TEXT);
    title.fade = motto.fade = FULL - opacity;
    const int height = pen_line_height(&title) + pen_line_height(&motto) + px(frame, 22);
    Rect band = band_for(scene, beast, height);
    const Spot middle = spot_center(band);
    const float half = (float)int_min(band.width / 2, px(frame, 380));
    wash_oval(frame->canvas, (Oval){.center = middle, .radii = {half * 1.2F, (float)height * 0.8F}},
              (Wash){frame_color(frame, INK_VOID), 0.8F * (float)opacity / FULL, .softness = 0.7F});
    cut_top(&band, px(frame, 6));
    frame_text_centered(frame, title, cut_top(&band, pen_line_height(&title)),
                        words_name(&beast->def->label).text);
    const Spot rule = {middle.x, (float)(band.y + px(frame, 2))};
    for (int side = -1; side <= 1; side += 2) {
        const Spot end = {rule.x + (float)side * half * 0.6F * ease_out(presence(scene->motion)), rule.y};
        wash_streak(frame->canvas, (Streak){rule, end, (float)px(frame, 1), 0},
                    (Wash){.color = title.color, .opacity = (float)opacity / FULL});
    }
    cut_top(&band, px(frame, 8));
    frame_text_centered(frame, motto, cut_top(&band, pen_line_height(&motto)), beast->def->label.description);
}
