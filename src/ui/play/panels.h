/* The play screen's layout, and the panels round the map. */
#ifndef UNDERFOOT_UI_PLAY_PANELS_H
#define UNDERFOOT_UI_PLAY_PANELS_H

#include "map/scene.h"

/* What a card is about. At most one of the first three is set. */
typedef struct Topic {
    const CreatureView *body;
    const ItemDef *item;
    const TerrainDef *terrain;
    const MarkView *mark;
} Topic;

Topic topic_at(const View *view, Point cell);

/* Whether where it fits is worth showing: it is not simply where a hero does. */
bool has_its_own_ground(const CreatureView *creature);

/* In a top corner of the map, away from the pixel `avoid`, or level with that if it is in the sidebar. Draws
 * nothing for an empty topic. */
void card_draw(const Ui *ui, const Frame *frame, Rect map, Point avoid, Topic topic);

/* Returns what the mouse is on. */
Topic sidebar_draw(Ui *ui, const Frame *frame, Rect area);

/* The map alone, with the camera on the hero. */
void play_draw_map(Ui *ui, const Frame *frame, Rect area);

/* The height of a cell, in pixels, that a zoom level asks for. */
int zoom_height(const Ui *ui, int zoom);

/* The whole play screen. With a `cursor`, that takes the place of the mouse, and `prompt` that of any hint.
 */
void play_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt);

/* Does what the key of that Action does on the play screen. */
void play_act(Ui *ui, int action);

/* Starts looking around or, given an item, aiming it. */
void cursor_start(Ui *ui, const ItemDef *aimed);

#endif
