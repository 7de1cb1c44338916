/* A body's core is posed whole, and then drawn a cell at a time, each cell in its own light. */
#include "map/puppet.h"

#include "subjects.h"

#include "underfoot/gfx/wash.h"

enum {
    VARIANT_TINT = 56,
    WRATH_TINT = 96,
};

static const Color WRATH = 0xff2810;
static const float LEAST_SWELL = 0.01F;
static const Light OUT_OF_SIGHT = {156, 158, 196};

/* The light at the corners of a core's cells. Each is a mean of the cells that meet there, so that the edge
 * of sight is soft. */
typedef struct CornerLights {
    Rect core;
    Light sums[SHAPE_MAX_SIDE + 1][SHAPE_MAX_SIDE + 1];
    int counts[SHAPE_MAX_SIDE + 1][SHAPE_MAX_SIDE + 1];
} CornerLights;

Paint puppet_paint_cell(const Puppet *puppet, Point cell)
{
    const Scene *scene = puppet->scene;
    const Color tint = puppet->creature->def->label.color;
    const bool is_entering =
        motion_is_in_entrance(scene->motion) && scene->motion->entrance.beast == puppet->creature->id;
    Paint paint = paint_plain(tint);
    if (view_sees(scene->view, cell)) {
        paint = paint_thing(scene, cell, tint);
    } else if (!is_entering) {
        paint_set_light(&paint, OUT_OF_SIGHT);
    }
    return paint;
}

static void light_corners(CornerLights *lights, const Puppet *puppet)
{
    FOR_EACH_CELL (cell, lights->core) {
        const Paint paint = puppet_paint_cell(puppet, cell);
        for (int corner = 0; corner < CORNERS; corner++) {
            const Point at = {cell.x - lights->core.x + corner % 2, cell.y - lights->core.y + corner / 2};
            const Light light = paint.light[corner];
            Light *sum = &lights->sums[at.y][at.x];
            *sum = (Light){sum->red + light.red, sum->green + light.green, sum->blue + light.blue};
            lights->counts[at.y][at.x]++;
        }
    }
}

/* What overhangs the core takes the light at its edge. */
static void light_from_corners(Paint *paint, const CornerLights *lights, Point offset)
{
    for (int corner = 0; corner < CORNERS; corner++) {
        const int x = int_clamp(offset.x + corner % 2, 0, lights->core.width);
        const int y = int_clamp(offset.y + corner / 2, 0, lights->core.height);
        const Light sum = lights->sums[y][x];
        const int count = int_max(1, lights->counts[y][x]);
        paint->light[corner] = (Light){sum.red / count, sum.green / count, sum.blue / count};
    }
}

/* A glyph has no poses, so it goes grey in place of lying down. */
Paint puppet_paint_state(const Puppet *puppet, Paint paint)
{
    const Pose *pose = &puppet->acting->pose;
    paint.opacity = puppet->opacity;
    paint.grey = pose->clip == CLIP_SLEEP ? FULL / 4 : 0;
    if (pose->clip == CLIP_DEATH || pose->clip == CLIP_CARCASS) {
        paint.grey = pose->progress / (puppet->is_glyph ? 1 : 3);
    }
    paint_act(&paint, puppet->acting, puppet->creature == &puppet->scene->view->hero ? 0xff4030 : 0xffffff);
    if (puppet->acting->decay > 0) {
        paint.flash_color = 0x1c1420;
        paint.flash = (int)(105 * puppet->acting->decay);
        paint.opacity -= (int)((float)paint.opacity * (puppet->is_glyph ? 1 : 0.08F) * puppet->acting->decay);
    }
    if (puppet->creature->wrath_turns > 0 && paint.flash < WRATH_TINT) {
        paint.flash_color = WRATH;
        paint.flash = WRATH_TINT;
    }
    const VariantDef *variant = puppet->creature->def->variant;
    if (variant != NULL && paint.flash < VARIANT_TINT && pose->clip != CLIP_CARCASS) {
        paint.flash_color = variant->label.color;
        paint.flash = VARIANT_TINT;
    }
    return paint;
}

/* A cell of the map, moved by `offset` pixels, and grown by `swell` from the middle of the body. */
static void draw_piece(const Puppet *puppet, const Tile *tile, Point cell, Point offset, const Paint *paint)
{
    const Camera *camera = &puppet->scene->camera;
    const Rect rect = camera_cell_rect(camera, cell);
    if (fabsf(puppet->acting->swell) < LEAST_SWELL) {
        tile_draw(puppet->scene->frame->canvas, tile, (Point){rect.x + offset.x, rect.y + offset.y}, paint);
        return;
    }
    const Spot middle = spot_center(creature_core(puppet->creature));
    Spot corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Spot corner = spot_of(point_add(cell, (Point){i % 2, i / 2}));
        corners[i] = spot_add(camera_spot(camera, spot_mix(middle, corner, 1 + puppet->acting->swell)),
                              spot_of(offset));
    }
    tile_draw_bent(puppet->scene->frame->canvas, tile, corners, paint);
}

Subject puppet_subject(const CreatureView *creature, const Pose *pose)
{
    const Body *body = &creature->body;
    Subject subject = subject_of(&creature->def->label);
    subject.sides = creature_is_chain(creature) ? body_joins(body, body->at) : 0;
    subject.is_mirrored = creature->is_mirrored && !creature_is_chain(creature);
    subject.shape = body->size.shape;
    subject.pose = pose;
    return subject;
}

/* Four silhouettes, each a little aside, of which the figure then hides all but the edge. */
static void draw_rim(const Puppet *puppet, const Figure *figure, Point offset)
{
    const Scene *scene = puppet->scene;
    const int width = px(scene->frame, 2);
    const Color color = puppet->creature->wrath_turns > 0 ? WRATH : frame_color(scene->frame, INK_AIM);
    FOR_EACH_CELL (piece, figure->cells) {
        const Rect rect = camera_cell_rect(&scene->camera, point_add(puppet->creature->body.at, piece));
        for (int corner = 0; corner < CORNERS; corner++) {
            const Point at = {rect.x + offset.x + (corner % 2 == 0 ? -width : width),
                              rect.y + offset.y + (corner / 2 == 0 ? -width : width)};
            tile_draw_silhouette(scene->frame->canvas, figure_tile(figure, piece), at, color);
        }
    }
}

/* A silhouette neither fades nor swells with its figure. */
static bool shows_rim(const Puppet *puppet, const Paint *paint)
{
    const bool stands_out = puppet->creature->can_be_climbed || puppet->creature->wrath_turns > 0;
    return stands_out && !puppet->is_glyph && paint->opacity >= FULL &&
           fabsf(puppet->acting->swell) < LEAST_SWELL;
}

void puppet_draw_core(const Puppet *puppet, Point offset)
{
    const Scene *scene = puppet->scene;
    const CreatureView *creature = puppet->creature;
    const Body *body = &creature->body;
    const Subject subject = puppet_subject(creature, &puppet->acting->pose);
    CornerLights lights = {.core = creature_core(creature)};
    light_corners(&lights, puppet);
    const Paint whole = puppet_paint_state(puppet, puppet_paint_cell(puppet, body->at));
    if (body->size.tiny) {
        draw_tiny(scene, &subject, body->at, offset, &whole);
        return;
    }
    const Figure *figure = tileset_figure(scene->tiles, &subject);
    if (shows_rim(puppet, &whole)) {
        draw_rim(puppet, figure, offset);
    }
    FOR_EACH_CELL (piece, figure->cells) {
        const Point cell = point_add(body->at, piece);
        Paint paint = whole;
        light_from_corners(&paint, &lights, piece);
        if (!figure->shows_breaks && view_part_is_broken(creature, view_part_at(creature, cell))) {
            paint.grey = FULL * 2 / 3;
        }
        draw_piece(puppet, figure_tile(figure, piece), cell, offset, &paint);
    }
}
