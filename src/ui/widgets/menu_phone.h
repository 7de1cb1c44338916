/* Lays out a menu of any style for a phone, either way up. */
#ifndef UNDERFOOT_UI_WIDGETS_MENU_PHONE_H
#define UNDERFOOT_UI_WIDGETS_MENU_PHONE_H

#include "widgets/menu_parts.h"

void menu_phone_draw(const MenuDrawing *drawing);

/* The part of the frame that a docked menu leaves free. */
Rect menu_phone_beside_dock(const Frame *frame);

#endif
