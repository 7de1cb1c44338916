/* All that the map is drawn from, and the brushes that its layers share. layers.h draws it. */
#ifndef UNDERFOOT_UI_MAP_SCENE_H
#define UNDERFOOT_UI_MAP_SCENE_H

#include "forecast/prospect.h"
#include "frame.h"
#include "map/camera.h"
#include "map/clutter.h"
#include "map/lighting.h"
#include "map/signposts.h"
#include "motion/motion.h"

#include "underfoot/store/scars.h"

/* What the player is pointing out. Members that do not apply stay zero. */
typedef struct Guides {
    const Point *cursor;
    const Points *route;
    const CreatureView *fit;     /* shows where this body can stand */
    const CreatureView *pointed; /* shows this body's parts in full */
    const PartDef *part;         /* of that body */
    Area drop_zone;              /* of what hangs over the cursor */
    const ItemDef *aimed;        /* at the cursor */
    const Prospect *prospect;
    bool is_proposed; /* the player asked for the prospect; if not, only its blows and harms are shown */
    Signposts signposts;
    Clutter *clutter; /* that labels keep clear of, and join; needed unless the scene is unlabelled */
} Guides;

typedef struct Scene {
    const Frame *frame;
    const View *view;
    const Motion *motion;
    Tileset *tiles; /* zoomed to the camera's cell */
    Camera camera;
    Guides guides;
    const Scars *scars; /* or NULL */
    bool is_unlabelled;
    bool is_hurried; /* it has plain tiles in place of the scenery, whose textures are slow to draw */

    /* Set by scene_draw. */
    Rect cells; /* those on the screen */
    Lighting lighting;
} Scene;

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

/* In pixels: how far from its cells the body is just now, on its way to them. A lunge does not count. */
Point scene_body_offset(const Scene *scene, const CreatureView *creature);

/* In pixels: where its core is drawn just now. */
Rect scene_core_rect(const Scene *scene, const CreatureView *creature);

/* For what stands on a cell: lit if that is in sight, and cool and faded if it is not. */
Paint scene_paint(const Scene *scene, Point cell, Color tint);

/* Text with a dark edge, centred on a pixel, and `percent` of a cell high. */
void scene_text(const Scene *scene, Point center, int percent, Pen pen, const char *text);

#endif
