/* The figures of an ending: the hero with the amulet, or the killer over the fallen hero. */
#ifndef UNDERFOOT_UI_WIDGETS_ENDING_SCENE_H
#define UNDERFOOT_UI_WIDGETS_ENDING_SCENE_H

#include "frame.h"

#include "underfoot/store/story.h"

/* They stand on the foot of the area. */
void ending_scene_draw(const Frame *frame, Tileset *tiles, Rect area, const View *view, const Story *story);

#endif
