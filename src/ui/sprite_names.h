/* Which names of sprites the game would ever ask a tile set for. */
#ifndef UNDERFOOT_UI_SPRITE_NAMES_H
#define UNDERFOOT_UI_SPRITE_NAMES_H

#include "underfoot/content/content.h"
#include "underfoot/gfx/tileset.h"

void warn_of_unknown_sprites(const Tileset *set, const Content *content, Problems *problems);

/* Of the parts and attacks that one creature's rig names, even in the default set. */
void warn_of_rig(const Tileset *set, const Content *content, const char *id, Problems *problems);

NameTests sprite_name_tests(const Content *content);

#endif
