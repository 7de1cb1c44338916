/* What every screen but the map is made of: a title, text, drawn parts, rows to pick from, and a note on the
 * selected row. A screen describes it afresh for each frame and each input; widgets/menu_layout draws it. */
#ifndef UNDERFOOT_UI_MENU_H
#define UNDERFOOT_UI_MENU_H

#include "words.h"

typedef struct ChoiceCard ChoiceCard; /* in widgets/choice_card.h */

/* How a row shows its value. */
typedef enum Control {
    CONTROL_TEXT,
    CONTROL_KEY,     /* on a keycap, while the keyboard is in use */
    CONTROL_ACTION,  /* the key or button that its action has on the device in use */
    CONTROL_SWITCH,  /* on, if it has a level */
    CONTROL_SLIDER,  /* left and right run the choice with -1 and 1 */
    CONTROL_STEPPER, /* the same, with its value between the arrows */
} Control;

typedef struct Row {
    Words label;
    Words value;
    int digit; /* the key that picks it, or 0 */
    const Label *icon;
    Choice choice;
    Control control;
    int level; /* per cent */
    Action action;
} Row;

/* Where the player is in a menu. */
typedef struct MenuPlace {
    int row;
    int top; /* the first row shown */

    /* Where fingers scroll: by how many pixels, and the row that was last brought into view. */
    int rows_scrolled;
    int part_scrolled;
    int followed;
} MenuPlace;

typedef enum MenuStyle {
    MENU_PANEL, /* in the middle, over the darkened backdrop */
    MENU_DOCK,  /* a list at the left; the aside is the rest of the frame */
    MENU_TITLE, /* the same with no panel, under the body */
    MENU_PAGE,  /* the body fills the frame, over a bar of buttons */
    MENU_CARDS, /* each row is a card */
} MenuStyle;

typedef void MenuPainter(Ui *ui, const Frame *frame, Rect area);

/* Lengths are in points, and hold where there is room. */
typedef struct Menu {
    Words title;
    char text[1024];
    MenuPainter *draw_body; /* above the rows */
    int body_height;
    MenuPainter *draw_aside; /* to their right */
    ARRAY(Row) rows;
    char note[1536];
    MenuStyle style;
    Tileset *icons;
    ChoiceCard (*card_of)(Ui *ui, int row);

    /* Of the body or else the aside on a phone, upright and on its side. In less than that, it scrolls. */
    int phone_heights[2];
    bool aside_follows_row; /* it shows the selected one, as a dock's always does */

    /* Of a panel. */
    int width;
    Extent aside_size;
    int note_height; /* fixed, so that the rows never move under the mouse */
    bool has_bar;    /* its rows are buttons, side by side */
    bool is_in_body; /* the selection is, and so none of the buttons is lit */
    bool sits_low;   /* at the foot of the frame, leaving the map in view */
} Menu;

static inline bool row_has_arrows(const Row *row)
{
    return row->control == CONTROL_SLIDER || row->control == CONTROL_STEPPER;
}

/* Returns the new row, which is good until the next is added. */
Row *menu_add(Menu *menu, const char *label, Choice choice);

/* As menu_add, for a row that the next digit picks. */
Row *menu_add_numbered(Menu *menu, const char *label, Choice choice);

void menu_set_note(Menu *menu, Words note);

void row_show_key(Row *row, const char *key);
void row_show_action(Row *row, Action action);

/* What the key or the wheel picks, if anything. `action` is what the key is bound to. */
Choice menu_input(const Menu *menu, MenuPlace *place, const Input *input, Action action);

#endif
