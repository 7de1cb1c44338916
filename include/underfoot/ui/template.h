/* A tile set for an artist to paint over. */
#ifndef UNDERFOOT_UI_TEMPLATE_H
#define UNDERFOOT_UI_TEMPLATE_H

#include "underfoot/content/content.h"

/* Writes every picture that the map can ask for into a new or empty folder. `shipped` is assets/tilesets. */
bool template_export(const Content *content, const char *shipped, const char *folder, Problems *problems);

#endif
