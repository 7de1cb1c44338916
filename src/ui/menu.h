/* The one panel that every screen but the map is made of: a title, text, a drawn body, rows to pick from,
 * and a note on the picked row. A screen describes it afresh for each frame and each input. */
#ifndef UNDERFOOT_UI_MENU_H
#define UNDERFOOT_UI_MENU_H

#include "words.h"

typedef struct Row {
    Words label;
    Words value;
    int digit; /* the key that picks it, or 0 */
    const Label *icon;
    Choice choice;
    bool adjusts; /* left and right run the choice with -1 and 1 */
} Row;

/* Where the player is in a menu. */
typedef struct MenuPlace {
    int row;
    int top; /* the first row shown */
} MenuPlace;

typedef struct Menu {
    Words title;
    char text[1024];
    void (*draw_body)(Ui *ui, const Frame *frame, Rect area);
    int body_height; /* in points, where there is room */
    ARRAY(Row) rows;
    char note[1536];
    int note_height; /* in points; fixed, so that the rows never move under the mouse */
    int width;       /* in points; 0 docks it at the left, beside the map */
    bool sits_low;   /* at the foot of the frame, leaving the map in view */
    Tileset *icons;
} Menu;

/* Returns the new row, which is good until the next is added. */
Row *menu_add(Menu *menu, const char *label, Choice choice);

/* As menu_add, for a row that the next digit picks. */
Row *menu_add_numbered(Menu *menu, const char *label, Choice choice);

/* What the key or the wheel picks, if anything. `action` is what the key is bound to. */
Choice menu_input(const Menu *menu, MenuPlace *place, const Input *input, Action action);

/* For the backdrop of a docked menu: paints the dock, and returns the rest of the frame. */
Rect menu_clear_dock(const Frame *frame);

/* `hover` is run with the index of a row that the mouse moves over. */
void menu_draw(const Menu *menu, MenuPlace *place, Ui *ui, const Frame *frame, Handler *hover);

#endif
