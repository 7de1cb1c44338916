/* The map on the screen: where each cell is, and the layers that are drawn there, from the View alone. */
#ifndef UNDERFOOT_UI_MAP_SCENE_H
#define UNDERFOOT_UI_MAP_SCENE_H

#include "frame.h"
#include "map/lighting.h"
#include "map/motion.h"

typedef struct Camera {
    Rect area; /* of the frame */
    Extent cell;
    Point origin; /* the pixel at the top-left of cell 0, 0 */
} Camera;

/* With `focus`, a place in FINE parts of a cell, in the middle of the area. */
Camera camera_on(Rect area, Extent cell, Point focus);

/* Pans no further than it must to show the cell. */
void camera_include(Camera *camera, Point cell);

Point camera_cell_at(const Camera *camera, Point pixel);

/* Each turns something on the map into pixels: cells, and a distance in FINE parts of a cell. */
Rect camera_rect(const Camera *camera, Rect cells);
Rect camera_cell_rect(const Camera *camera, Point cell);
Point camera_offset(const Camera *camera, Point fine);

/* The middle of the hero's whole body, in FINE parts of a cell. */
Point hero_focus(const View *view);

/* What the player is pointing out. Members that do not apply stay zero. */
typedef struct Guides {
    const Point *cursor;
    const Points *route;
    const CreatureView *fit; /* shows where this body can stand */
    const ItemDef *aimed;    /* at the cursor */
} Guides;

typedef struct Scene {
    const Frame *frame;
    const View *view;
    const Motion *motion;
    Tileset *tiles; /* zoomed to the camera's cell */
    Camera camera;
    Guides guides;
    bool is_unlabelled;

    /* Set by scene_draw. */
    Rect cells; /* those on the screen */
    Lighting lighting;
} Scene;

void scene_draw(Scene *scene);

/* The layers, from the bottom up. */
void scene_draw_ground(const Scene *scene);
void scene_draw_marks(const Scene *scene);
void scene_draw_guides(const Scene *scene);
void scene_draw_things(const Scene *scene);
void scene_draw_labels(const Scene *scene);
void scene_draw_effects(const Scene *scene);

/* For the layers. */

/* Any set of cells. */
typedef struct Region {
    Rect bounds;
    bool (*has)(const void *context, Point cell);
    const void *context;
    Point offset; /* in pixels */
} Region;

Region region_of_area(const Area *area);
Region region_of_body(const Body *body);

void scene_fill(const Scene *scene, Region region, Color color, int opacity);
void scene_outline(const Scene *scene, Region region, int thickness, Color color, int opacity);

/* In pixels: how far from its cells the body is drawn just now. */
Point scene_body_offset(const Scene *scene, const CreatureView *creature);

/* Lit if the cell is in sight, and grey if it is not. */
Paint scene_paint(const Scene *scene, Point cell, Color tint);

/* Text with a dark edge, centred on a pixel, and `percent` of a cell high. */
void scene_text(const Scene *scene, Point center, int percent, Pen pen, const char *text);

#endif
