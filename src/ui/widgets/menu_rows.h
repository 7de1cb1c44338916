/* A menu's rows, as a list or as a bar of buttons. */
#ifndef UNDERFOOT_UI_WIDGETS_MENU_ROWS_H
#define UNDERFOOT_UI_WIDGETS_MENU_ROWS_H

#include "menu.h"

int menu_row_height(const Menu *menu, const Frame *frame);

/* It scrolls to keep the selected row in view. `hover` is run with the index of a row that is pointed at. */
void menu_draw_list(const Menu *menu, MenuPlace *place, const Frame *frame, Rect area, Handler *hover);
void menu_draw_bar(const Menu *menu, const MenuPlace *place, const Frame *frame, Rect area, Handler *hover);

/* One row as a button. */
void menu_draw_button(const Menu *menu, const MenuPlace *place, const Frame *frame, Rect area, int index,
                      Handler *hover);

/* Without its padding. */
int menu_button_width(const Frame *frame, const Row *row);

#endif
