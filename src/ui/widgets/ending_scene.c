#include "widgets/ending_scene.h"

#include "subjects.h"
#include "widgets/portrait.h"

#include "underfoot/gfx/draw.h"

enum {
    TROPHIES = 2,
    TROPHY_SHADE = 30,
    SAMPLE_SIDE = 32,
};

/* A square of that side, standing `lift` above the foot of the area, `across` per cent of the way along. */
static Rect spot(Rect area, int across, int lift, int side)
{
    return (Rect){area.x + area.width * across / 100 - side / 2, area.y + area.height - lift - side, side,
                  side};
}

static Rect share_of(Rect area, Rect hundredths)
{
    return (Rect){area.x + area.width * hundredths.x / 100, area.y + area.height * hundredths.y / 100,
                  area.width * hundredths.width / 100, area.height * hundredths.height / 100};
}

static void draw_victory(const Frame *frame, Tileset *tiles, Rect area, const View *view, const Story *story)
{
    const Content *content = view->terrain->content;
    const int unit = int_min(area.width, area.height);
    for (int i = story->hunts.count - 1, shown = 0; i >= 0 && shown < TROPHIES; i--) {
        const Label *beast = content_find(content, SECTION_CREATURES, story->hunts.items[i].kind);
        if (beast != NULL && story->hunts.items[i].finish != FINISH_NONE) {
            const Portrait carcass = {beast, {CLIP_CARCASS, .progress = FULL}, shown > 0, TROPHY_SHADE};
            portrait_stand(frame, tiles, spot(area, shown > 0 ? 20 : 80, unit / 10, unit * 2 / 5), &carcass);
            shown++;
        }
    }
    const Rect hero = portrait_stand(frame, tiles, spot(area, 50, 0, unit / 2),
                                     &(Portrait){.label = &view->hero.def->label});
    const Rect amulet = spot(area, 50, hero.height, unit / 2);
    portrait_glow(frame, amulet, frame_color(frame, INK_TEXT));
    portrait_stand(frame, tiles, rect_grow(amulet, -unit / 14),
                   &(Portrait){.label = &content->amulet->label});
}

/* Whether its picture is a square of ground seen from above, which cannot stand in a scene as flames can. */
static bool is_flat(Tileset *tiles, const Label *label)
{
    const Subject subject = subject_of(label);
    const Rect ink = tileset_icon(tiles, &subject, (Extent){SAMPLE_SIDE, SAMPLE_SIDE})->ink;
    return ink.width == SAMPLE_SIDE && ink.height == SAMPLE_SIDE;
}

static void draw_pool(const Frame *frame, Rect area, Color color)
{
    /* In hundredths of the area's side. */
    static const Rect LOBES[] = {{16, 78, 52, 10}, {0, 84, 100, 11}, {34, 90, 54, 10}};
    static const Rect BUBBLES[] = {{10, 76, 7, 7}, {80, 78, 9, 9}, {76, 58, 5, 5}, {18, 54, 4, 4}};
    const Color deep = color_mix(color, frame_color(frame, INK_VOID), FULL / 2);
    const int rim = int_max(1, area.width / 100);
    for (int i = 0; i < COUNT_OF(LOBES); i++) {
        const Rect lobe = rect_grow(share_of(area, LOBES[i]), rim);
        draw_box(frame->canvas, lobe, lobe.height / 2, color, FULL);
    }
    for (int i = 0; i < COUNT_OF(LOBES); i++) {
        const Rect lobe = share_of(area, LOBES[i]);
        draw_box(frame->canvas, lobe, lobe.height / 2, deep, FULL);
    }
    for (int i = 0; i < COUNT_OF(BUBBLES); i++) {
        const Rect bubble = share_of(area, BUBBLES[i]);
        draw_frame(frame->canvas, bubble, bubble.height / 2, rim, color, FULL);
    }
}

static void draw_ground(const Frame *frame, Tileset *tiles, Rect area, const Label *terrain)
{
    const int unit = int_min(area.width, area.height);
    const Rect place = spot(area, 50, 0, unit * 7 / 10);
    const IconName name = pool_name(terrain);
    const Subject pool = {.sprite = name.text};
    const Subject plain = subject_of(terrain);
    portrait_glow(frame, (Rect){place.x, place.y + place.height / 4, place.width, place.height},
                  terrain->color);
    if (subject_is_preferred(tiles, &pool, &plain)) {
        const Paint paint = paint_plain(terrain->color);
        tile_draw(frame->canvas, tileset_icon(tiles, &pool, (Extent){place.width, place.height}),
                  (Point){place.x, place.y}, &paint);
        return;
    }
    draw_pool(frame, place, terrain->color);
    if (!is_flat(tiles, terrain)) {
        portrait_stand(frame, tiles, spot(area, 62, unit / 10, unit * 2 / 5), &(Portrait){.label = terrain});
    }
}

static void draw_death(const Frame *frame, Tileset *tiles, Rect area, const View *view)
{
    const int unit = int_min(area.width, area.height);
    const Label *hero = &view->hero.def->label;
    const Label *killer = view->killer != hero ? view->killer : NULL;
    const bool is_ground =
        killer != NULL && content_find(view->terrain->content, SECTION_TERRAIN, killer->id) == killer;
    if (is_ground) {
        draw_ground(frame, tiles, area, killer);
    } else if (killer != NULL) {
        const CreatureDef *creature = content_find(view->terrain->content, SECTION_CREATURES, killer->id);
        const bool is_large = creature != NULL && creature_is_large(creature);
        const Portrait looming = {killer,
                                  {CLIP_WINDUP, .progress = FULL},
                                  .is_mirrored = creature != NULL && creature->faces != FACING_WEST};
        portrait_stand(frame, tiles, spot(area, 54, unit / 12, is_large ? unit * 9 / 10 : unit / 2),
                       &looming);
    }
    portrait_stand(
        frame, tiles,
        spot(area, killer != NULL && !is_ground ? 30 : 50, is_ground ? unit / 18 : 0, unit * 3 / 10),
        &(Portrait){hero, .pose = {CLIP_TOPPLED, .progress = FULL}});
}

void ending_scene_draw(const Frame *frame, Tileset *tiles, Rect area, const View *view, const Story *story)
{
    if (view->state == STATE_VICTORY) {
        draw_victory(frame, tiles, area, view, story);
    } else {
        draw_death(frame, tiles, area, view);
    }
}
