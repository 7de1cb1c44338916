/* Screens form a stack. The topmost takes the input and shows its menu, over the nearest backdrop.
 * They open one another by id, so none depends on another. */
#ifndef UNDERFOOT_UI_SHELL_SCREEN_H
#define UNDERFOOT_UI_SHELL_SCREEN_H

#include "menu.h"

typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_NEW_RUN,
    SCREEN_SEED,
    SCREEN_LADDER,
    SCREEN_RUNG_RULES,
    SCREEN_CONTINUE,
    SCREEN_IMPORT,
    SCREEN_SCORES,
    SCREEN_BESTIARY,
    SCREEN_MODS,
    SCREEN_TRIALS,
    SCREEN_TRIAL_PAUSE,
    SCREEN_VERDICT,
    SCREEN_PLAY,
    SCREEN_LOOK,
    SCREEN_AIM,
    SCREEN_MANEUVER,
    SCREEN_RULES,
    SCREEN_PACK,
    SCREEN_RELICS,
    SCREEN_FORK,
    SCREEN_CONFIRM,
    SCREEN_OVERVIEW,
    SCREEN_MESSAGES,
    SCREEN_ENDING,
    SCREEN_LAST_MOMENT,
    SCREEN_RECORD,
    SCREEN_REPLAY,
    SCREEN_PAUSE,
    SCREEN_GIVE_UP,
    SCREEN_UNSAVED,
    SCREEN_HELP,
    SCREEN_OPTIONS,
    SCREEN_KEYS,
    SCREEN_NEW_KEY,
    SCREEN_TILESETS,
    SCREEN_PICTURE_GRID,
    SCREEN_PICTURES,
    SCREEN_MORE,
    SCREEN_COUNT,
} ScreenId;

/* Every member may be NULL. */
typedef struct Screen {
    const char *name;        /* for the window's title */
    void (*prepare)(Ui *ui); /* as soon as it is on top */
    void (*draw_backdrop)(Ui *ui, const Frame *frame);
    void (*fill_menu)(Ui *ui, Menu *menu); /* with at least one row */

    /* Sees the input first, and returns whether it used it. Esc and the right button otherwise go back. */
    bool (*take_input)(Ui *ui, const Input *input, Action action);
    bool has_zoom;  /* a pinch turns the wheel, as it does wherever there is no menu */
    bool has_pages; /* left and right turn them, and so does a swipe */
} Screen;

typedef struct OpenScreen {
    ScreenId id;
    const Screen *screen;
    MenuPlace place;
    int value; /* the screen's own, from 0: a creature, an action */
    int page;  /* any number: pages go round */
} OpenScreen;

typedef ARRAY(OpenScreen) OpenScreens;

OpenScreen *screen_top(const Ui *ui);
bool screen_is_open(const Ui *ui, ScreenId id);

/* Each is a Handler, so a row that opens the help is (Choice){screen_open, SCREEN_HELP}. */
void screen_open(Ui *ui, int id);
void screen_close(Ui *ui, int unused);

/* A Handler: the menu of the run, or of the trial. */
void screen_pause(Ui *ui, int unused);

/* A Handler, for a button that stands for a key: the topmost screen gets that Action next. */
void screen_send(Ui *ui, int action);

/* Makes it the only one. */
void screen_reset(Ui *ui, ScreenId id);

bool input_goes_back(const Input *input);

/* For a screen that its own key also closes. Returns `is_own_key`. */
bool screen_toggle(Ui *ui, const Input *input, bool is_own_key);

/* A Handler. */
void screen_turn_to(Ui *ui, int page);

/* As a Screen's take_input: left and right turn the page. */
bool screen_take_page_turn(Ui *ui, const Input *input, Action action);

/* As a Screen's draw_backdrop: the painted hall of the title. */
void screen_draw_hall(Ui *ui, const Frame *frame);

/* With high contrast, darkens a painted backdrop under the words that will lie on it. */
void screen_dim_for_contrast(const Frame *frame);

/* Adds the row that closes the screen. */
Row *menu_add_back(Menu *menu);

#endif
