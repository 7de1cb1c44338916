/* A floor as text, for people to read. */
#ifndef UNDERFOOT_SIM_TEXT_PICTURE_H
#define UNDERFOOT_SIM_TEXT_PICTURE_H

#include "underfoot/game/view.h"

typedef char CellSymbol(const View *view, Point cell);

/* The terrain's symbol, but '#' for every kind of wall. */
CellSymbol terrain_symbol;

/* A line for each row of `window`: terrain, then items, marks as '*', carcasses as '%', creatures by their
 * glyphs and the hero as '@'. Free the result. */
char *picture_draw(const View *view, Rect window);

#endif
