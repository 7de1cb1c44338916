/* A body is posed whole, and then drawn a cell at a time, each cell in its own light. */
#include "map/bodies.h"

#include "motion/easing.h"
#include "motion/limbs.h"
#include "subjects.h"
#include "words.h"

#include "underfoot/gfx/wash.h"

enum {
    AFLOAT_PERCENT = 62, /* of a swimmer that is above the water */
    NEAR_DISTANCE = 3,
    VARIANT_TINT = 56,
    OVERLAY_PERCENT = 70,
    /* Of a cell of the picture, that must be drawn on for it to carry an overlay. */
    OVERLAY_INK_PERCENT = 45,
    GLYPH_OVERLAY_PERCENT = 60,
};

static const Light OUT_OF_SIGHT = {156, 158, 196};

static int toward_plain(int light)
{
    return (light + 2 * LIGHT_PLAIN) / 3;
}

Paint paint_thing(const Scene *scene, Point cell, Color tint)
{
    Paint paint = scene_paint(scene, cell, tint);
    for (int corner = 0; corner < CORNERS && view_sees(scene->view, cell); corner++) {
        const Light light = paint.light[corner];
        paint.light[corner] =
            (Light){toward_plain(light.red), toward_plain(light.green), toward_plain(light.blue)};
    }
    return paint;
}

void paint_act(Paint *paint, const Acting *acting, Color flash)
{
    paint->flash_color = flash;
    paint->flash = (int)(acting->flash * 200);
    paint->opacity = (int)((float)paint->opacity * (1 - acting->fade));
}

void draw_subject(const Scene *scene, const Subject *subject, Point cell, Point offset, const Paint *paint)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    tile_draw(scene->frame->canvas, tileset_tile(scene->tiles, subject),
              (Point){rect.x + offset.x, rect.y + offset.y}, paint);
}

void draw_tiny(const Scene *scene, const Subject *subject, Point cell, Point offset, const Paint *paint)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    const Extent small = {int_max(1, rect.width * TINY_PERCENT / 100), rect.height * TINY_PERCENT / 100};
    const Point at = {rect.x + (rect.width - small.width) / 2, rect.y + (rect.height - small.height) * 2 / 3};
    tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, subject, small), point_add(at, offset), paint);
}

typedef struct Puppet {
    const Scene *scene;
    const CreatureView *creature;
    const Acting *acting;
    int opacity;
    bool is_glyph;
    /* While its limbs change cells: where they also lie, or NULL; and how far out the rest of them are. */
    const Body *settled;
    float reach;
} Puppet;

/* The light at the corners of a core's cells. Each is a mean of the cells that meet there, so that the edge
 * of sight is soft. */
typedef struct CornerLights {
    Rect core;
    Light sums[SHAPE_MAX_SIDE + 1][SHAPE_MAX_SIDE + 1];
    int counts[SHAPE_MAX_SIDE + 1][SHAPE_MAX_SIDE + 1];
} CornerLights;

static Paint paint_cell(const Puppet *puppet, Point cell)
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
        const Paint paint = paint_cell(puppet, cell);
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

/* All but its light. A glyph has no poses, so it goes grey in place of lying down. */
static Paint paint_state(const Puppet *puppet, Paint paint)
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
        paint.flash = (int)(130 * puppet->acting->decay);
        paint.opacity -= (int)((float)paint.opacity * (puppet->is_glyph ? 1 : 0.55F) * puppet->acting->decay);
    }
    const VariantDef *variant = puppet->creature->def->variant;
    if (variant != NULL && paint.flash < VARIANT_TINT && pose->clip != CLIP_CARCASS) {
        paint.flash_color = variant->label.color;
        paint.flash = VARIANT_TINT;
    }
    return paint;
}

static bool is_chain_head(const CreatureView *creature)
{
    return shape_count(creature->body.size.shape) == 1 && creature->def->limbs.kind == LIMBS_CHAIN;
}

static Rect core_of(const CreatureView *creature)
{
    return shape_bounds(creature->body.size.shape, creature->body.at);
}

/* A cell of the map, moved by `offset` pixels, and grown by `swell` from the middle of the body. */
static void draw_piece(const Puppet *puppet, const Tile *tile, Point cell, Point offset, const Paint *paint)
{
    const Camera *camera = &puppet->scene->camera;
    const Rect rect = camera_cell_rect(camera, cell);
    if (fabsf(puppet->acting->swell) < 0.01F) {
        tile_draw(puppet->scene->frame->canvas, tile, (Point){rect.x + offset.x, rect.y + offset.y}, paint);
        return;
    }
    const Spot middle = spot_center(core_of(puppet->creature));
    Spot corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Spot corner = spot_of(point_add(cell, (Point){i % 2, i / 2}));
        corners[i] = spot_add(camera_spot(camera, spot_mix(middle, corner, 1 + puppet->acting->swell)),
                              spot_of(offset));
    }
    tile_draw_bent(puppet->scene->frame->canvas, tile, corners, paint);
}

static Subject subject_of_core(const CreatureView *creature, const Pose *pose)
{
    const Body *body = &creature->body;
    Subject subject = subject_of(&creature->def->label);
    subject.sides = is_chain_head(creature) ? body_joins(body, body->at) : 0;
    subject.is_mirrored = creature->is_mirrored && !is_chain_head(creature);
    subject.shape = body->size.shape;
    subject.pose = pose;
    return subject;
}

const Figure *body_figure(const Scene *scene, const CreatureView *creature)
{
    const Acting acting = acting_of(scene->motion, scene->view, creature);
    const Subject subject = subject_of_core(creature, &acting.pose);
    return tileset_figure(scene->tiles, &subject);
}

static void draw_core(const Puppet *puppet, Point offset)
{
    const Scene *scene = puppet->scene;
    const CreatureView *creature = puppet->creature;
    const Body *body = &creature->body;
    const Subject subject = subject_of_core(creature, &puppet->acting->pose);
    CornerLights lights = {.core = core_of(creature)};
    light_corners(&lights, puppet);
    const Paint whole = paint_state(puppet, paint_cell(puppet, body->at));
    if (body->size.tiny) {
        draw_tiny(scene, &subject, body->at, offset, &whole);
        return;
    }
    const Figure *figure = tileset_figure(scene->tiles, &subject);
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

/* In cells: how far the limbs are drawn from that corner of the grid. They writhe more the further they are
 * from the core, and are pulled along by whichever cell lunges. */
static Spot limb_sway(const Puppet *puppet, Point corner)
{
    const Acting *acting = puppet->acting;
    const Rect core = core_of(puppet->creature);
    const Rect leader = rect_contains(core, acting->lunge_cell) ? core : rect_around(acting->lunge_cell, 0);
    const int from_core = rect_distance((Rect){core.x, core.y, core.width + 1, core.height + 1}, corner);
    const int from_leader =
        rect_distance((Rect){leader.x, leader.y, leader.width + 1, leader.height + 1}, corner);
    const float time = (float)(puppet->scene->motion->now % 100000) / 150;
    const Spot wave = {sinf(time + 1.3F * (float)corner.y), cosf(time + 1.3F * (float)corner.x)};
    const Spot pull = spot_scale(acting->lunge, share_clamp(1 - (float)from_leader / 2));
    return spot_along(pull, wave, 0.07F * acting->stir * (float)int_min(from_core, 2));
}

static void draw_limb(const Puppet *puppet, Point cell, Point offset)
{
    const Scene *scene = puppet->scene;
    const CreatureView *creature = puppet->creature;
    const LimbName name = limb_name(creature->def);
    Subject subject = subject_of(&creature->def->label);
    subject.sprite = name.text;
    subject.sides = body_joins(&creature->body, cell);
    subject.is_limb = true;
    const Tile *tile = tileset_tile(scene->tiles, &subject);
    const bool is_root = shape_has(creature->body.size.shape, point_sub(cell, creature->body.at));
    if (is_root && (subject.sides == 0 || tile->is_glyph || is_chain_head(creature))) {
        return;
    }
    Paint paint = paint_state(puppet, paint_cell(puppet, cell));
    paint.grey = view_part_is_broken(creature, view_part_at(creature, cell)) ? FULL * 2 / 3 : paint.grey;
    /* No carcass has limbs. */
    paint.opacity = puppet->acting->pose.clip == CLIP_DEATH
                        ? paint.opacity * (FULL - puppet->acting->pose.progress) / FULL
                        : paint.opacity;
    const bool is_changing = puppet->settled != NULL && !body_covers(puppet->settled, cell);
    if (!is_changing && puppet->acting->stir < 0.02F && spot_length(puppet->acting->lunge) < 0.01F) {
        draw_subject(scene, &subject, cell, offset, &paint);
        return;
    }
    Spot corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Point corner = point_add(cell, (Point){i % 2, i / 2});
        Spot place = spot_add(spot_of(corner), limb_sway(puppet, corner));
        if (is_changing) {
            place = spot_mix(limb_root(&creature->body, puppet->settled, cell), place, puppet->reach);
        }
        corners[i] = spot_add(camera_spot(&scene->camera, place), spot_of(offset));
    }
    tile_draw_bent(scene->frame->canvas, tile, corners, &paint);
}

/* A chain lies where it is going, and its head slides out to the end of it. */
static bool is_ahead_of_head(const Puppet *puppet, int limb)
{
    const Spot slide = puppet->acting->slide;
    return is_chain_head(puppet->creature) && fabsf(slide.x) + fabsf(slide.y) > (float)limb + 0.6F;
}

static bool covers_block(Shape shape, Point cell)
{
    return shape_has(shape, cell) && shape_has(shape, point_step(cell, EAST)) &&
           shape_has(shape, point_step(cell, SOUTH)) && shape_has(shape, point_step(cell, SOUTH_EAST));
}

/* In pixels: the lower right of what is drawn in that cell of the figure. False if there is too little. */
static bool find_overlay_place(const Puppet *puppet, const Figure *figure, Point piece, Point *place)
{
    const Body *body = &puppet->creature->body;
    const Shape shape = body->size.shape;
    const Rect rect = camera_cell_rect(&puppet->scene->camera, point_add(body->at, piece));
    if (figure->is_glyph) {
        /* Between glyphs, or along the top of a body that is one cell thick. */
        const bool is_thin = shape.width == 1 || shape.height == 1;
        *place = (Point){rect.x + rect.width, rect.y + (is_thin ? 0 : rect.height)};
        return (piece.x + piece.y) % 2 == 0 &&
               (is_thin ? shape_has(shape, piece) : covers_block(shape, piece));
    }
    const Rect ink = figure_tile(figure, piece)->ink;
    /* Outward of the middle, where the face is. */
    const int across = 2 * piece.x + 1 < shape.width ? ink.width / 3 : ink.width * 2 / 3;
    *place = (Point){rect.x + ink.x + across, rect.y + ink.y + ink.height / 2};
    const int pitch = shape_count(shape) > 9 ? 3 : 2;
    return int_wrap(piece.x + piece.y, pitch) == (shape_count(shape) > 1 ? 1 : 0) &&
           100 * rect_area(ink) >= OVERLAY_INK_PERCENT * rect_area(rect);
}

/* Here and there on the figure as it is posed. */
static void draw_overlay(const Puppet *puppet, Point offset)
{
    const Scene *scene = puppet->scene;
    const CreatureView *creature = puppet->creature;
    const OverlayName name = overlay_name(creature->def->variant);
    const Subject subject = subject_of_overlay(creature->def->variant, &name);
    const int percent = tileset_is_glyph(scene->tiles, &subject) ? GLYPH_OVERLAY_PERCENT : OVERLAY_PERCENT;
    const Extent size = {int_max(1, scene->camera.cell.width * percent / 100),
                         int_max(1, scene->camera.cell.height * percent / 100)};
    const Subject core = subject_of_core(creature, &puppet->acting->pose);
    const Figure *figure = tileset_figure(scene->tiles, &core);
    FOR_EACH_CELL (piece, figure->cells) {
        Point place;
        if (find_overlay_place(puppet, figure, piece, &place)) {
            Paint paint = paint_cell(puppet, point_add(creature->body.at, piece));
            paint.tint = creature->def->variant->label.color;
            paint.opacity = (int)((float)puppet->opacity * (1 - puppet->acting->fade));
            tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, &subject, size),
                      (Point){place.x + offset.x - size.width / 2, place.y + offset.y - size.height / 2},
                      &paint);
        }
    }
}

/* Limbs draw back from the cells that they have left, as they reach out into new ones. */
static void draw_limbs(Puppet puppet, Point offset)
{
    const CreatureView *creature = puppet.creature;
    const LimbChange change = limb_change(puppet.scene->motion, creature);
    if (change.progress < 1) {
        CreatureView was = *creature;
        was.body = change.before;
        Puppet leaving = puppet;
        leaving.creature = &was;
        leaving.settled = &creature->body;
        leaving.reach = 1 - change.progress;
        FOR_EACH (const Segment, segment, &was.body.limbs) {
            if (!body_covers(&creature->body, segment->at)) {
                draw_limb(&leaving, segment->at, offset);
            }
        }
        puppet.settled = &change.before;
        puppet.reach = change.progress;
    }
    const Cells cells = body_cells(&creature->body);
    const int core_cells = shape_count(creature->body.size.shape);
    for (int i = 0; i < cells.count && creature->body.limbs.count > 0; i++) {
        if (!is_ahead_of_head(&puppet, i - core_cells)) {
            draw_limb(&puppet, cells.items[i], offset);
        }
    }
}

static void draw_whole(const Puppet *puppet)
{
    const Camera *camera = &puppet->scene->camera;
    const Acting *acting = puppet->acting;
    const Body *body = &puppet->creature->body;
    const Spot carried = {acting->slide.x, acting->slide.y - acting->lift};
    draw_limbs(*puppet, is_chain_head(puppet->creature) ? (Point){0} : camera_way(camera, carried));
    const bool core_lunges =
        body->limbs.count == 0 || rect_contains(core_of(puppet->creature), acting->lunge_cell);
    const Point of_core = camera_way(camera, core_lunges ? spot_add(carried, acting->lunge) : carried);
    draw_core(puppet, of_core);
    if (puppet->creature->def->variant != NULL && acting->pose.clip != CLIP_DEATH) {
        draw_overlay(puppet, of_core);
    }
}

/* Sunk to the chest, with a ripple at the waterline. */
static void draw_swimmer(Puppet puppet)
{
    const Scene *scene = puppet.scene;
    Canvas *canvas = scene->frame->canvas;
    const Rect core = scene_core_rect(scene, puppet.creature);
    const int waterline = core.y + core.height * AFLOAT_PERCENT / 100;
    const Rect outer = canvas_narrow(canvas, (Rect){0, 0, canvas->width, waterline});
    draw_whole(&puppet);
    canvas->clip = outer;
    canvas_narrow(canvas, (Rect){0, waterline, canvas->width, canvas->height});
    puppet.opacity = FULL / 4;
    draw_whole(&puppet);
    canvas->clip = outer;
    const int thickness = int_max(1, scene->camera.cell.height / 18);
    const Rect ripple = {core.x + core.width / 10, waterline, core.width * 8 / 10, thickness};
    draw_box(canvas, ripple, thickness / 2, 0xcfeaff, (int)(220 * (1 - puppet.acting->fade)));
}

static bool is_glyph(const Scene *scene, const CreatureView *creature)
{
    const Subject subject = subject_of(&creature->def->label);
    return tileset_is_glyph(scene->tiles, &subject);
}

static bool swims(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const bool is_rider = creature == &scene->view->hero && scene->view->mount != 0;
    return !is_rider && creature->body.limbs.count == 0 && acting->lift <= 0 &&
           terrain_swamps(scene->view->terrain, creature->mover, creature->body.size.shape,
                          creature->body.at);
}

void body_draw(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const Puppet puppet = {scene, creature, acting, FULL, .is_glyph = is_glyph(scene, creature)};
    if (swims(scene, creature, acting)) {
        draw_swimmer(puppet);
    } else {
        draw_whole(&puppet);
    }
}

static void draw_shadow(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const Rect core = core_of(creature);
    const float depth = 0.1F + 0.085F * (float)core.height;
    const Spot feet = {spot_center(core).x, (float)(core.y + core.height) - depth * 0.85F};
    const Spot radii = spot_scale((Spot){0.54F * (float)core.width, depth}, 1 / (1 + acting->lift / 2));
    wash_oval(scene->frame->canvas,
              (Oval){.center = camera_spot(&scene->camera, spot_add(feet, acting->slide)),
                     .radii = spot_of(camera_way(&scene->camera, radii))},
              (Wash){0x06040c, 0.42F * (1 - fmaxf(acting->fade, acting->decay)), .softness = 0.45F});
}

static void shade_cells(const Scene *scene, const CreatureView *creature, Region region)
{
    const Frame *frame = scene->frame;
    if (shape_count(creature->body.size.shape) < rect_area(region.bounds)) {
        scene_fill(scene, region, frame_color(frame, INK_VOID), 46);
        scene_outline(scene, region, px(frame, 1), frame_color(frame, INK_TEXT), 44);
        return;
    }
    const Rect cells = camera_rect(&scene->camera, region.bounds);
    const Rect area = {cells.x + region.offset.x, cells.y + region.offset.y, cells.width, cells.height};
    const int radius = scene->camera.cell.height / 4;
    draw_box(frame->canvas, area, radius, frame_color(frame, INK_VOID), 46);
    draw_frame(frame->canvas, area, radius, px(frame, 1), frame_color(frame, INK_TEXT), 56);
}

bool body_is_near(const Scene *scene, const CreatureView *creature)
{
    return body_distance(&creature->body, &scene->view->hero.body) <= NEAR_DISTANCE;
}

static void draw_footprint(const Scene *scene, const CreatureView *creature, Region region)
{
    const Frame *frame = scene->frame;
    const Ink ink = words_intent(scene->view, creature).ink;
    const Color color = ink == INK_DIM ? creature->def->label.color : frame_color(frame, ink);
    const bool is_pointed = scene->guides.pointed != NULL && scene->guides.pointed->id == creature->id;
    if (frame->high_contrast || is_pointed || is_glyph(scene, creature)) {
        scene_fill(scene, region, color, 22);
        scene_outline(scene, region, px(frame, 1), color, frame->high_contrast ? FULL : 150);
    } else if (body_is_near(scene, creature) && creature->body.limbs.count == 0) {
        shade_cells(scene, creature, region);
    }
}

void body_draw_ground(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const Frame *frame = scene->frame;
    const bool fills_cells = acting->pose.clip != CLIP_DEATH && creature->health > 0 && acting->fade <= 0;
    Region region = region_of_body(&creature->body);
    region.offset = is_chain_head(creature) ? (Point){0} : camera_way(&scene->camera, acting->slide);
    if (fills_cells && creature->is_ally) {
        scene_outline(scene, region, px(frame, 2), frame_color(frame, INK_GOOD), 170);
    } else if (fills_cells && !scene->is_unlabelled &&
               (body_is_large(&creature->body) || frame->high_contrast)) {
        draw_footprint(scene, creature, region);
    }
    const bool casts_shadow = size_stature(creature->body.size) > 1 || acting->lift > 0.1F;
    if (casts_shadow && creature->mover.gait != GAIT_SWIM && !swims(scene, creature, acting) &&
        !is_glyph(scene, creature)) {
        draw_shadow(scene, creature, acting);
    }
}

void carcass_draw(const Scene *scene, const CreatureView *carcass)
{
    CreatureView dead = *carcass;
    Acting acting = acting_of(scene->motion, scene->view, carcass);
    if (!acting_of_carcass(scene->motion, &dead, &acting.pose)) {
        return;
    }
    if (!is_glyph(scene, carcass)) {
        body_draw_ground(scene, &dead, &acting);
        draw_core(&(Puppet){scene, &dead, &acting, .opacity = FULL},
                  camera_way(&scene->camera, spot_add(acting.slide, acting.lunge)));
        return;
    }
    Subject subject = subject_of_carcass();
    subject.shape = carcass->body.size.shape;
    for (ShapeWalk walk = shape_walk(subject.shape, carcass->body.at); shape_next(&walk);) {
        subject.cell = point_sub(walk.cell, walk.at);
        Paint paint = scene_paint(scene, walk.cell, color_mix(carcass->def->label.color, 0x803030, 150));
        paint_act(&paint, &acting, 0xffffff);
        draw_subject(scene, &subject, walk.cell, camera_way(&scene->camera, acting.slide), &paint);
    }
}

void remains_draw(const Scene *scene, const CreatureView *fallen)
{
    CreatureView dead = *fallen;
    Acting acting = {.decay = 1};
    const bool is_on_floor = terrain_at(scene->view->terrain, dead.body.at)->ground != GROUND_CHASM;
    if (is_on_floor && !is_glyph(scene, fallen) && acting_of_carcass(scene->motion, &dead, &acting.pose)) {
        draw_core(&(Puppet){scene, &dead, &acting, .opacity = FULL}, (Point){0});
    }
}
