/* Every screen of the game. Input and the time go in, and frames come out, so it needs no display.
 *
 *     while (!ui_has_quit(ui)) {
 *         ui_advance(ui, now());
 *         ui_draw(ui, &frame);
 *         ... wait for input, or for a frame's time if ui_is_moving(ui) ...
 *         ui_input(ui, &input, now());
 *     }
 */
#ifndef UNDERFOOT_UI_UI_H
#define UNDERFOOT_UI_UI_H

#include "underfoot/game/game.h"
#include "underfoot/gfx/font.h"
#include "underfoot/gfx/library.h"
#include "underfoot/store/mod_library.h"
#include "underfoot/store/settings.h"
#include "underfoot/ui/exchange.h"
#include "underfoot/ui/input.h"
#include "underfoot/ui/sound.h"

typedef struct Ui Ui;

typedef struct Clipboard {
    bool (*write)(const char *text);
    char *(*read)(void); /* the caller frees it */
} Clipboard;

/* All that it points to must outlive the Ui. */
typedef struct UiSetup {
    const Content *content;
    Fonts *fonts;
    Library library;
    const char *tileset; /* a name or a path, in place of the one in the settings; may be NULL */
    Settings *settings;  /* which the Ui changes */
    uint64_t luck;       /* from which the seeds of random runs are drawn */
    uint64_t daily_seed;
    const char *data;   /* the folder for saves and scores; NULL to store none */
    const char *assets; /* the folder that holds trials/; may be NULL */
    ModLibrary *mods;   /* from which the content was loaded, and which the Ui changes; may be NULL */
    Clipboard clipboard;
    Exchange exchange;
    bool cannot_quit; /* as a page cannot */
} UiSetup;

/* Starts on the title screen. Returns NULL after adding a problem. */
Ui *ui_create(const UiSetup *setup, Problems *problems);

/* Safe on NULL. */
void ui_free(Ui *ui);

/* Of the runs to come, locked or not. Returns false if the content has no such hero. */
bool ui_choose_hero(Ui *ui, const char *id);

/* Likewise, but adds a problem too. */
bool ui_choose_rung(Ui *ui, int rung, Problems *problems);

/* The run saves itself from now on. One that was being played is left saved. */
void ui_start_run(Ui *ui, uint64_t seed);

/* While this is true, ui_check_saving may yet have news. */
bool ui_is_saving(const Ui *ui);

/* Tells the player if saving has failed, or works again. Returns whether the frame has changed. */
bool ui_check_saving(Ui *ui);

/* Tries once more whatever is unwritten, of any run. Returns false, after adding problems, if that fails. */
bool ui_stop_saving(Ui *ui, Problems *problems);

/* Shows a game that the caller owns, and never saves it. After playing a command on it, the caller calls
 * ui_catch_up. */
void ui_join_run(Ui *ui, Game *game);
void ui_catch_up(Ui *ui);

/* Leaves a game that was joined, and uses other content from now on. Returns false, and does nothing, while a
 * run of the player's own needs the old content. */
bool ui_switch_content(Ui *ui, const Content *content);

/* Acts at once: a key or a click skips to the end of the turn that is being played. A click lands on what the
 * latest frame showed. */
void ui_input(Ui *ui, const Input *input, Millis now);

/* Moves animation and travel on to that time. */
void ui_advance(Ui *ui, Millis now);

/* Ends all animation. */
void ui_settle(Ui *ui);

/* Pixels in 100 of the display's own units, such as a page's CSS pixels: 300 on many a phone. It is 100 at
 * first. */
void ui_set_pixel_ratio(Ui *ui, int percent);

/* Paints the whole canvas, of any size. */
void ui_draw(Ui *ui, Canvas *canvas);

/* While this is false, only input changes the frame. */
bool ui_is_moving(const Ui *ui);

/* While it is moving: the milliseconds from one frame to the next. Breath needs fewer frames than a fight. */
int ui_frame_ms(const Ui *ui);

/* As Quit in a menu: if something cannot be written, it asks first. */
void ui_ask_to_quit(Ui *ui);
bool ui_has_quit(const Ui *ui);

/* What there has been to hear since the last call, and what should be heard behind it. */
Soundscape ui_take_sounds(Ui *ui);

/* Whether the settings have changed since the last call. */
bool ui_take_settings_change(Ui *ui);

typedef struct Caption {
    char text[192];
} Caption;

/* For the window's title: "Underfoot - The Cellars, turn 12 - Game over". */
Caption ui_caption(const Ui *ui);

/* Shows the first of the problems, if there are any, until the next key or click. */
void ui_report(Ui *ui, const Problems *problems);

/* Of the set in use. */
const char *ui_tileset_path(const Ui *ui);

/* Takes up tile sets that were added or saved. Returns whether the frame may have changed. */
bool ui_refresh_tilesets(Ui *ui);

/* Copies a tile set into the user's folder and switches to it, or says why not. */
void ui_install_tileset(Ui *ui, const char *path);

/* Imports a run, replays a scenario, or installs a mod or else a tile set, or says why not. */
void ui_drop(Ui *ui, const char *path);

/* Takes up mods that were added, saved or removed, for the runs to come. Returns whether any was. */
bool ui_refresh_mods(Ui *ui);

/* Those of the run or, with none, of the next. */
const Mods *ui_mods(const Ui *ui);

/* Changes whenever their pictures or sounds may have. Never 0. */
uint64_t ui_mods_stamp(const Ui *ui);

#endif
