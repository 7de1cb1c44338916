/* What shows a variant on the figure that has it: a few of its emblems, or chains. */
#include "map/puppet.h"
#include "map/silhouette.h"
#include "map/strokes.h"
#include "subjects.h"

enum {
    OVERLAY_PERCENT = 70,
    GLYPH_OVERLAY_PERCENT = 60,
    PLACES = 5,
    IRON_EDGE = 0x15101c,
    IRON = 0xb8c0d0,
    IRON_SHADED = 0x78809c,
};

/* For silhouette_find, best first. They keep off the face of a body seen from the front, or facing east. */
static const Point FRONT_PLACES[PLACES] = {{22, 50}, {78, 45}, {54, 82}, {32, 85}, {74, 85}};
static const Point SIDE_PLACES[PLACES] = {{52, 45}, {20, 35}, {36, 10}, {34, 75}, {14, 75}};

typedef struct Dressing {
    const Puppet *puppet;
    Silhouette silhouette;
    Point corner; /* of the footprint on the canvas, when it stands still */
    Point offset;
} Dressing;

static Paint paint_overlay(const Puppet *puppet, Point cell)
{
    Paint paint = puppet_paint_cell(puppet, cell);
    paint.tint = puppet->creature->def->variant->label.color;
    paint.opacity = (int)((float)puppet->opacity * (1 - puppet->acting->fade));
    return paint;
}

static Paint paint_at(const Dressing *dressing, Point place)
{
    const Body *body = &dressing->puppet->creature->body;
    const Extent cell = dressing->silhouette.cell;
    const Point in = point_sub(place, dressing->corner);
    const Point piece = {int_clamp(in.x / cell.width, 0, body->size.shape.width - 1),
                         int_clamp(in.y / cell.height, 0, body->size.shape.height - 1)};
    return paint_overlay(dressing->puppet, point_add(body->at, piece));
}

static void draw_emblem(const Dressing *dressing, const Subject *subject, Point place, int percent)
{
    const Scene *scene = dressing->puppet->scene;
    const Extent size = {int_max(1, scene->camera.cell.width * percent / 100),
                         int_max(1, scene->camera.cell.height * percent / 100)};
    const Paint paint = paint_at(dressing, place);
    tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, subject, size),
              (Point){place.x - size.width / 2, place.y - size.height / 2}, &paint);
}

static bool covers_block(Shape shape, Point cell)
{
    return shape_has(shape, cell) && shape_has(shape, point_step(cell, EAST)) &&
           shape_has(shape, point_step(cell, SOUTH)) && shape_has(shape, point_step(cell, SOUTH_EAST));
}

/* Between glyphs, or along the top of a body that is one cell thick. */
static void dress_glyphs(const Dressing *dressing, const Subject *emblem, int percent)
{
    const Shape shape = dressing->puppet->creature->body.size.shape;
    const Extent cell = dressing->silhouette.cell;
    const bool is_thin = shape.width == 1 || shape.height == 1;
    for (ShapeWalk walk = shape_walk(shape, (Point){0}); shape_next(&walk);) {
        const Point piece = walk.cell;
        const Point place = {(piece.x + 1) * cell.width, (piece.y + (is_thin ? 0 : 1)) * cell.height};
        if ((piece.x + piece.y) % 2 == 0 && (is_thin || covers_block(shape, piece))) {
            draw_emblem(dressing, emblem, point_add(place, point_add(dressing->corner, dressing->offset)),
                        percent);
        }
    }
}

/* On the canvas. Returns how many of the `wanted` places the pose has room for. */
static int find_places(const Dressing *dressing, int wanted, Point places[PLACES])
{
    const CreatureView *creature = dressing->puppet->creature;
    const bool is_side_on = creature->def->faces != FACING_FRONT;
    const bool is_flipped = (creature->def->faces == FACING_WEST) != creature->is_mirrored;
    const int room = dressing->silhouette.cell.width / 6;
    int count = 0;
    for (int i = 0; i < wanted; i++) {
        Point share = is_side_on ? SIDE_PLACES[i] : FRONT_PLACES[i];
        share.x = is_flipped ? 100 - share.x : share.x;
        Point place;
        if (silhouette_find(&dressing->silhouette, share, room, &place)) {
            places[count++] = point_add(place, point_add(dressing->corner, dressing->offset));
        }
    }
    return count;
}

static Color lit(Color color, const Paint *paint)
{
    const Light light = paint->light[CORNER_TOP_LEFT];
    return color_mix(IRON_EDGE, color, int_min(FULL, (light.red + light.green + light.blue) / 3));
}

static Point along_chain(Point from, Point to, int step, int steps)
{
    const int sag = stroke_length(from, to) / 10;
    return (Point){from.x + (to.x - from.x) * step / steps,
                   from.y + (to.y - from.y) * step / steps +
                       4 * sag * step * (steps - step) / (steps * steps)};
}

/* Open links first, and then those seen edge on, which join them. */
static void draw_chain(const Dressing *dressing, Point from, Point to, int girth)
{
    Canvas *canvas = dressing->puppet->scene->frame->canvas;
    const Paint paint = paint_at(dressing, from);
    const int links = (stroke_length(from, to) / girth) | 1;
    const int edge = int_max(1, girth / 7);
    for (int link = 0; link < links; link += 2) {
        const Point start = along_chain(from, to, link, links);
        const Point end = along_chain(from, to, link + 1, links);
        const Point near = stroke_along(start, end, girth / 5, 0);
        const Point far = stroke_along(end, start, girth / 5, 0);
        draw_line(canvas, near, far, girth, IRON_EDGE, paint.opacity);
        draw_line(canvas, near, far, girth - 2 * edge, lit(IRON, &paint), paint.opacity);
        draw_line(canvas, near, far, int_max(1, girth / 3), IRON_EDGE, paint.opacity);
    }
    for (int link = 1; link < links; link += 2) {
        const Point start = along_chain(from, to, link, links);
        const Point end = along_chain(from, to, link + 1, links);
        draw_line(canvas, start, end, girth / 4 + 2 * edge, IRON_EDGE, paint.opacity);
        draw_line(canvas, start, end, int_max(1, girth / 4), lit(IRON_SHADED, &paint), paint.opacity);
    }
}

static bool is_held(const CreatureView *creature)
{
    return 2 * creature->health > creature->max_health;
}

/* One chain girds the body, and one runs from each end of that to a stake, or hangs loose once it has
 * snapped. The stakes stay put as the body lunges. */
static void dress_in_chains(const Dressing *dressing, const Subject *lock, const Subject *stake)
{
    Point ends[PLACES];
    if (find_places(dressing, 2, ends) < 2) {
        return;
    }
    const CreatureView *creature = dressing->puppet->creature;
    const Extent cell = dressing->silhouette.cell;
    const Rect ground = dressing->silhouette.footprint;
    const int percent = shape_count(creature->body.size.shape) > 9 ? 90 : 62;
    const int girth = int_max(4, cell.height * percent / 300);
    const int west = ends[0].x < ends[1].x ? 0 : 1;
    draw_chain(dressing, ends[0], ends[1], girth);
    for (int i = 0; i < 2; i++) {
        const Point ring = {dressing->corner.x + (i == west ? 0 : ground.width),
                            dressing->corner.y + ground.height - cell.height * percent / 250};
        if (is_held(creature)) {
            draw_chain(dressing, ends[i], ring, girth);
            draw_emblem(dressing, stake, (Point){ring.x, ring.y + cell.height * percent / 400}, percent);
        } else {
            draw_chain(dressing, ends[i], (Point){ends[i].x, ends[i].y + 3 * girth}, girth);
        }
    }
    draw_emblem(dressing, lock, along_chain(ends[0], ends[1], 1, 2), percent * 2 / 3);
}

void puppet_draw_overlay(const Puppet *puppet, Point offset)
{
    const Scene *scene = puppet->scene;
    const CreatureView *creature = puppet->creature;
    const Shape shape = creature->body.size.shape;
    const OverlayName name = overlay_name(creature->def->variant);
    const OverlayName staked = stake_name(creature->def->variant);
    const Subject emblem = subject_of_overlay(creature->def->variant, &name);
    const Subject stake = {.sprite = staked.text};
    const bool has_chains = subject_is_preferred(scene->tiles, &stake, &emblem);
    const int percent = tileset_is_glyph(scene->tiles, &emblem) ? GLYPH_OVERLAY_PERCENT : OVERLAY_PERCENT;
    const Subject core = puppet_subject(creature, &puppet->acting->pose);
    const Extent cell = scene->camera.cell;
    const Rect first = camera_cell_rect(&scene->camera, creature->body.at);
    const Dressing dressing = {puppet,
                               {tileset_figure(scene->tiles, &core),
                                cell,
                                {0, 0, shape.width * cell.width, shape.height * cell.height}},
                               {first.x, first.y},
                               offset};
    if (dressing.silhouette.figure->is_glyph) {
        dress_glyphs(&dressing, &emblem, percent);
    } else if (has_chains) {
        dress_in_chains(&dressing, &emblem, &stake);
    } else {
        Point places[PLACES];
        const int count = find_places(&dressing, int_min(PLACES, (shape_count(shape) + 8) / 5), places);
        for (int i = 0; i < count; i++) {
            draw_emblem(&dressing, &emblem, places[i], percent);
        }
    }
}
