#include "widgets/ending_scene.h"

#include "widgets/portrait.h"

enum {
    TROPHIES = 2,
    TROPHY_SHADE = 30,
};

/* A square of that side, standing `lift` above the foot of the area, `across` per cent of the way along. */
static Rect spot(Rect area, int across, int lift, int side)
{
    return (Rect){area.x + area.width * across / 100 - side / 2, area.y + area.height - lift - side, side,
                  side};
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

static void draw_death(const Frame *frame, Tileset *tiles, Rect area, const View *view)
{
    const int unit = int_min(area.width, area.height);
    const Label *hero = &view->hero.def->label;
    const Label *killer = view->killer != hero ? view->killer : NULL;
    if (killer != NULL) {
        const CreatureDef *creature = content_find(view->terrain->content, SECTION_CREATURES, killer->id);
        const bool is_large = creature != NULL && creature_is_large(creature);
        const Portrait looming = {killer,
                                  {CLIP_WINDUP, .progress = FULL},
                                  .is_mirrored = creature != NULL && creature->faces != FACING_WEST};
        portrait_stand(frame, tiles, spot(area, 54, unit / 12, is_large ? unit * 9 / 10 : unit / 2),
                       &looming);
    }
    portrait_stand(frame, tiles, spot(area, killer != NULL ? 30 : 50, 0, unit * 3 / 10),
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
