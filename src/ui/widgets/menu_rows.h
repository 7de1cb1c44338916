/* A menu's rows, as a list or as a bar of buttons. `hover` is run with the index of a row under the mouse. */
#ifndef UNDERFOOT_UI_WIDGETS_MENU_ROWS_H
#define UNDERFOOT_UI_WIDGETS_MENU_ROWS_H

#include "menu.h"

/* In pixels. */
int menu_row_height(const Menu *menu, const Frame *frame);

/* Scrolls to the selected row. A scroll bar goes just to the right of the area. */
void menu_draw_list(const Menu *menu, MenuPlace *place, const Frame *frame, Rect area, Handler *hover);

void menu_draw_bar(const Menu *menu, const MenuPlace *place, const Frame *frame, Rect area, Handler *hover);

/* For a view of `shown` lines out of `count`, from `top`. Draws nothing if all are shown. */
void draw_scroll_thumb(const Frame *frame, Rect track, int top, int shown, int count);

#endif
