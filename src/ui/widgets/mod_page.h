/* All about one mod: its words, what is wrong with it, and the things that it brings. */
#ifndef UNDERFOOT_UI_WIDGETS_MOD_PAGE_H
#define UNDERFOOT_UI_WIDGETS_MOD_PAGE_H

#include "frame.h"

#include "underfoot/store/mod_library.h"

/* Its things are shown if the content has it. */
void mod_page_draw(const Frame *frame, Tileset *tiles, Rect area, const ListedMod *entry,
                   const Content *content);

#endif
