/* Lays out and draws a menu in each of its styles. */
#ifndef UNDERFOOT_UI_WIDGETS_MENU_LAYOUT_H
#define UNDERFOOT_UI_WIDGETS_MENU_LAYOUT_H

#include "menu.h"

/* `hover` is run with the index of a row that the mouse moves over, and `pick` with that of a clicked card.
 */
typedef struct MenuHandlers {
    Handler *hover;
    Handler *pick;
} MenuHandlers;

void menu_draw(const Menu *menu, MenuPlace *place, Ui *ui, const Frame *frame, MenuHandlers handlers);

/* The part of the frame that a docked menu leaves free. */
Rect menu_beside_dock(const Frame *frame);

#endif
