/* Lays out and draws a menu in each of its styles. */
#ifndef UNDERFOOT_UI_WIDGETS_MENU_LAYOUT_H
#define UNDERFOOT_UI_WIDGETS_MENU_LAYOUT_H

#include "widgets/menu_parts.h"

void menu_draw(const Menu *menu, MenuPlace *place, Ui *ui, const Frame *frame, MenuHandlers handlers);

/* The part of the frame that a docked menu leaves free. */
Rect menu_beside_dock(const Frame *frame);

#endif
