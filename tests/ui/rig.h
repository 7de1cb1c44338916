/* The interface on a drawn map, with a canvas for a window and a clock that the test moves. */
#ifndef UNDERFOOT_TESTS_UI_RIG_H
#define UNDERFOOT_TESTS_UI_RIG_H

#include "support/test.h"

#include "shell/state.h"

#include "underfoot/base/arena.h"

typedef struct Rig {
    Content *content;
    Content *extended; /* that, with what rig_extend added; or NULL */
    Arena arena;
    Fonts *fonts;
    Settings settings;
    char *folder; /* the data folder */
    char *user_tilesets;
    const CreatureDef *hero; /* of the next stage; NULL for the first */
    ModLibrary mods;         /* empty until rig_list_mods */
    Game *game;
    Ui *ui;
    Canvas canvas;
    Millis now;
} Rig;

/* On the title screen, with every hint already seen. `name` is that of its scratch folder. */
Rig *rig_open(const char *name);
void rig_close(Rig *rig);

/* Gives the Ui the shipped mods, which the screen of mods needs. */
void rig_list_mods(Rig *rig);

enum {
    ATLAS_SIDE = 32,
    ATLAS_COLUMNS = 64, /* wider than the window */
    ATLAS_ROWS = 4,
};

/* Drops a picture pack on the window, with a square in each cell: green in the third column, and otherwise
 * red. The last row is blank. */
void rig_drop_atlas(Rig *rig);

/* Writes the scenario as NAME in the data folder, and drops that on the window. */
void rig_replay(Rig *rig, const char *name, const char *scenario);

/* Gives it a new canvas of that many points, at that many pixels to 100 of them. */
void rig_resize(Rig *rig, Extent points, int pixel_ratio);

/* Adds creatures, items and statuses, written as in a scenario. On a map, the creature `extra` is 'y', or
 * 'Y' as a great beast. */
void rig_extend(Rig *rig, const char *yaml);

/* Each row of the map ends in a newline. Besides terrain and '@', it may hold 'g' (a goblin), 'G' (one that
 * is a great beast), 'O', 't' and 'B' (the top-left of an ogre, a troll and a behemoth), 'o' (an orc), 'e'
 * (an eel in water), 'k' (a keg), 'm' (meat), 'I' (a pillar), 'S' (a stalactite), 'U' (a brazier), 'b' (a
 * boulder), '!' (a healing draught) and '|' (the amulet). `pack` is an item's id, or NULL. */
void rig_stage(Rig *rig, const char *map, int health, const char *pack);

/* An open room of that size, with a hardy hero in its middle, and each of those symbols at a random place. */
void rig_stage_crowd(Rig *rig, Rng *rng, Extent size, const char *symbols);

/* Each draws the settled frame afterwards, having let any journey run to its end. */
void rig_send(Rig *rig, Input input);
void rig_tap(Rig *rig, Key key);
void rig_hold(Rig *rig, Key key, int repeats);
void rig_click(Rig *rig, Point cell);
void rig_point(Rig *rig, Point cell);
void rig_press(Rig *rig, Choice button); /* clicks the hotspot that makes that choice */
void rig_draw(Rig *rig);

/* A way to win the trial that is in play, within its par. The caller frees the commands. */
Commands rig_solve_trial(const Rig *rig);

/* The latest that was shown of any command but waiting. */
const Prospect *rig_prospect(const Rig *rig);

const View *rig_view(const Rig *rig);
int rig_pack_index(const Rig *rig, const ItemDef *item);
int rig_offer_index(const Rig *rig, const ItemDef *relic);
bool rig_shows(const Rig *rig, const char *caption_ending);
uint64_t rig_frame_hash(const Rig *rig);

/* The mean colour of a cell in the latest frame. */
Light rig_cell_color(const Rig *rig, Point cell);

#endif
