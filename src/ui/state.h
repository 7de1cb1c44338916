/* What the screens share. */
#ifndef UNDERFOOT_UI_STATE_H
#define UNDERFOOT_UI_STATE_H

#include "bindings.h"
#include "live_tileset.h"
#include "play/panels.h"
#include "play/run.h"
#include "records.h"
#include "screen.h"

#include "underfoot/base/rng.h"

/* What the tile set screen lists, and previews. */
typedef struct Picker {
    Paths paths;
    uint64_t stamp;
    int previewed; /* an index into the paths, or -1 */
    LiveTileset preview;
    Problems problems; /* of the previewed set */
} Picker;

struct Ui {
    UiSetup setup;
    Rng luck;
    LiveTileset tiles;
    ARRAY(OpenScreen) screens;
    Run run;
    char notice[1024]; /* floats over every screen */
    Ink notice_ink;
    Point pointer;
    Millis last_repeat;
    Millis clicks_resume;
    Point stray_at;
    bool has_quit;
    bool has_changed_settings;

    /* As the latest frame was drawn. */
    Hotspots hotspots;
    Camera camera;
    int map_scale;

    /* Of one screen each. */
    Point cursor;
    const ItemDef *aimed;
    char typed_seed[sizeof "18446744073709551615"];
    Picker picker;
    Records records;
};

/* One sentence. */
Words ui_goal(const Ui *ui);

/* Returns the settings, which will be saved. */
Settings *ui_edit_settings(Ui *ui);

void ui_notify(Ui *ui, Ink ink, const char *text);

/* Shows all of the problems with stored files, and frees them. */
void ui_report_stored(Ui *ui, Problems *problems);

/* Brings the present run's files up to date. Returns whether there is a data folder to read. */
bool records_prepare(Ui *ui);
void records_list_runs(Ui *ui);

/* Switches to the set after the present one, passing over any that do not load. */
void tileset_use_next(Ui *ui);

void picker_free(Picker *picker);

#endif
