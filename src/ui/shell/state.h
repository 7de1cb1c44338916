/* The Ui itself, as every screen sees it. */
#ifndef UNDERFOOT_UI_SHELL_STATE_H
#define UNDERFOOT_UI_SHELL_STATE_H

#include "devices/gestures.h"
#include "devices/pad.h"
#include "live_tileset.h"
#include "map/camera.h"
#include "play/maneuvers.h"
#include "play/replay.h"
#include "play/run.h"
#include "shell/chooser.h"
#include "shell/picker.h"
#include "shell/records.h"
#include "shell/screen.h"
#include "shell/stray_input.h"
#include "shell/trial_list.h"

#include "underfoot/base/rng.h"
#include "underfoot/store/backlog.h"
#include "underfoot/store/standing.h"

/* How the player has moved the camera from where it would be. */
typedef struct Glance {
    Point pan;       /* in pixels, until the hero next acts */
    int turn;        /* on which it was dragged there */
    bool has_zoomed; /* in a trial, whose room is otherwise fitted to the window */
    Point cursor;    /* as it was last brought into view */
} Glance;

/* What a replay has set aside. */
typedef struct Interrupted {
    Run run;
    OpenScreens screens;
} Interrupted;

struct Ui {
    UiSetup setup;
    Rng luck;
    LiveTileset tiles;
    const Screen *const *screens_by_id;
    OpenScreens screens;
    Run run;
    Replay replay;
    Interrupted interrupted;
    Backlog backlog;
    WriteError save_error; /* of any run, as the player was last told */
    char notice[1024];     /* floats over every screen */
    Ink notice_ink;
    int pixel_ratio;     /* pixels in 100 of the display's own units */
    Point pointer;       /* the mouse, or the latest tap that only showed something */
    bool has_tapped_map; /* and no panel */
    Point mouse;         /* where it was when it was last in use */
    Gestures gestures;
    Pad pad;
    Input sent; /* by screen_send, if it is an INPUT_ACTION */
    Glance glance;
    Millis last_repeat;
    StrayInput strays;
    bool has_quit;
    bool is_launching; /* no frame has been drawn yet */
    bool is_lagging;   /* frames are too far apart to spread work over */
    bool owes_frame;   /* the latest left out what is slow to draw */
    bool has_changed_settings;

    /* For shell/contents. */
    const Content *chosen_content; /* with the mods that are on */
    ARRAY(Content *) loaded_contents;

    /* Of the next run. */
    int hero;                    /* an index for content_hero */
    const Content *next_content; /* on its rung */
    bool is_gentle;

    /* For shell/unlocks. */
    Standing standing;
    bool has_read_standing;
    int granted_hero; /* open though locked, having been named or played */

    /* As the latest frame was drawn. */
    Hotspots hotspots;
    Camera camera;
    int map_scale;
    bool is_on_keys; /* the mouse is on the list of keys, which holds that open */
    int abridged;    /* the id of the creature whose card left rules out, or 0 */

    /* Of one screen each. */
    Point cursor;
    const ItemDef *aimed;
    Maneuvers maneuvers;
    char typed_seed[sizeof "18446744073709551615"];
    TrialList trials;
    Picker picker;
    Chooser chooser;
    Records records;
};

/* Of the run, which there must be. */
const View *ui_view(const Ui *ui);

/* On the rung of the run or, with none, of the next. */
const Content *ui_content(const Ui *ui);

/* Returns the settings, which will be saved. */
Settings *ui_edit_settings(Ui *ui);

/* Shows the text until the next key or click. */
void ui_notify(Ui *ui, Ink ink, const char *text);

#endif
