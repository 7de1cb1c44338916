/* The pictures that content adds to a tile set: its mods' own, and those that its definitions borrow. */
#ifndef UNDERFOOT_UI_CONTENT_PICTURES_H
#define UNDERFOOT_UI_CONTENT_PICTURES_H

#include "underfoot/content/content.h"
#include "underfoot/gfx/tileset.h"

/* For a set that has drawn nothing yet. */
void content_pictures_add(const Content *content, Tileset *set, Problems *problems);

/* The same for two contents that would add the same. It opens no file. */
uint64_t content_pictures_stamp(const Content *content);

#endif
