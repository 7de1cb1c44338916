/* The story of a run, in pictures and a few words. */
#ifndef UNDERFOOT_UI_WIDGETS_STORY_VIEW_H
#define UNDERFOOT_UI_WIDGETS_STORY_VIEW_H

#include "frame.h"

#include "underfoot/store/story.h"

enum {
    STORY_BUILD_HEIGHT = 68 /* in points, where there is room */
};

/* The floors from the top down, each with its great beasts and how they fared; then those not reached, as
 * far as there is room. */
void story_draw_route(const Frame *frame, Tileset *tiles, Rect area, const Story *story,
                      const Content *content);

/* In pixels, with room enough. */
int story_route_height(const Frame *frame, const Story *story, const Content *content);

/* What the hero wields, wears and carries. Pointing at one names it. */
void story_draw_build(const Frame *frame, Tileset *tiles, Rect area, const View *view);

#endif
