/* A creature drawn large on the grid of its cells, with a line from each part to what there is to know of it.
 */
#ifndef UNDERFOOT_UI_WIDGETS_ANATOMY_CHART_H
#define UNDERFOOT_UI_WIDGETS_ANATOMY_CHART_H

#include "frame.h"

enum {
    /* In points, where the parts are listed under it for want of width. */
    ANATOMY_PICTURE_HEIGHT = 190
};

/* Those that it calls out. */
int anatomy_count_parts(const CreatureDef *creature);

/* A large one with no such parts has `hero` beside it, for scale. */
void anatomy_chart_draw(const Frame *frame, Tileset *tiles, Rect area, const CreatureDef *creature,
                        const CreatureDef *hero);

#endif
