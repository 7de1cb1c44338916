/* What every layout of a menu is made of, besides its rows. */
#ifndef UNDERFOOT_UI_WIDGETS_MENU_PARTS_H
#define UNDERFOOT_UI_WIDGETS_MENU_PARTS_H

#include "menu.h"

enum {
    /* In points. */
    MENU_GAP = 10,
    MENU_TEXT_WIDTH = 760,
};

/* `hover` is run with the index of a row that the mouse moves over, and `pick` with that of a clicked card.
 */
typedef struct MenuHandlers {
    Handler *hover;
    Handler *pick;
    Handler *send; /* is run with the Action of a button that stands for a key */
} MenuHandlers;

/* One menu as it is being drawn. */
typedef struct MenuDrawing {
    const Menu *menu;
    MenuPlace *place;
    Ui *ui;
    const Frame *frame;
    MenuHandlers handlers;
} MenuDrawing;

/* The title, a rule and the text, which it cuts off the top of `area`. */
void menu_draw_head(const MenuDrawing *drawing, Rect *area);
int menu_head_height(const MenuDrawing *drawing, int width);

/* The area includes a gap on each side of a line above it. */
void menu_draw_note(const MenuDrawing *drawing, Rect area);

/* The body or the aside, if there is one, and room for it. */
void menu_draw_part(const MenuDrawing *drawing, MenuPainter *paint, Rect area);

/* Each row as a card. */
void menu_draw_cards(const MenuDrawing *drawing, Rect area);

/* With a button to go back by, for a finger, since cards have no row for that. */
void menu_draw_cards_note(const MenuDrawing *drawing, Rect area);

/* Hides the screen beneath from the mouse, and darkens it. */
void menu_veil(const Frame *frame, int opacity);

#endif
