/* Screens form a stack. The topmost takes the input and shows its menu, over the nearest backdrop. */
#ifndef UNDERFOOT_UI_SCREEN_H
#define UNDERFOOT_UI_SCREEN_H

#include "menu.h"

/* Every member may be NULL. */
typedef struct Screen {
    const char *name; /* for the window's title */
    void (*draw_backdrop)(Ui *ui, const Frame *frame);
    void (*fill_menu)(Ui *ui, Menu *menu); /* with at least one row */

    /* Sees the input first, and returns whether it used it. Esc and the right button otherwise go back. */
    bool (*take_input)(Ui *ui, const Input *input, Action action);
} Screen;

typedef struct OpenScreen {
    const Screen *screen;
    MenuPlace place;
    int value; /* the screen's own: a page, a direction */
} OpenScreen;

extern const Screen SCREEN_TITLE, SCREEN_NEW_RUN, SCREEN_PLAY, SCREEN_LOOK, SCREEN_AIM, SCREEN_PACK,
    SCREEN_RELICS, SCREEN_BRINK, SCREEN_OVERVIEW, SCREEN_MESSAGES, SCREEN_PAUSE, SCREEN_HELP, SCREEN_OPTIONS,
    SCREEN_KEYS, SCREEN_TILESETS, SCREEN_ENDING, SCREEN_CONTINUE, SCREEN_SCORES, SCREEN_BESTIARY;

OpenScreen *screen_top(Ui *ui);
bool screen_is_open(const Ui *ui, const Screen *screen);

void screen_open(Ui *ui, const Screen *screen, int value);

/* Makes it the only one. */
void screen_reset(Ui *ui, const Screen *screen);

bool input_goes_back(const Input *input);

/* For a screen that its own key also closes. Returns `is_own_key`. */
bool screen_toggle(Ui *ui, const Input *input, bool is_own_key);

/* Choices that several screens offer. Each ignores its value. */
void screen_close(Ui *ui, int unused);
void screen_open_pause(Ui *ui, int unused);
void screen_open_new_run(Ui *ui, int unused);
void screen_open_help(Ui *ui, int unused);
void screen_open_options(Ui *ui, int unused);
void screen_open_tilesets(Ui *ui, int unused);
void screen_open_continue(Ui *ui, int unused);
void screen_open_scores(Ui *ui, int unused);
void screen_open_bestiary(Ui *ui, int unused);
void leave_to_title(Ui *ui, int unused);
void start_random_run(Ui *ui, int unused);
void quit_game(Ui *ui, int unused);

/* Adds the row that closes the screen. */
void menu_add_back(Menu *menu);

#endif
