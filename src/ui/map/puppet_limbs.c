/* Tentacles, vines and coils: a tile for each cell, bent as they writhe and reach. */
#include "map/puppet.h"
#include "motion/easing.h"
#include "motion/limbs.h"
#include "subjects.h"

#include "underfoot/gfx/wash.h"

/* In cells: how far the limbs are drawn from that corner of the grid. They writhe more the further they are
 * from the core, and are pulled along by whichever cell lunges. */
static Spot limb_sway(const Puppet *puppet, Point corner)
{
    const Acting *acting = puppet->acting;
    const Rect core = creature_core(puppet->creature);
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
    if (is_root && (subject.sides == 0 || tile->is_glyph || creature_is_chain(creature))) {
        return;
    }
    Paint paint = puppet_paint_state(puppet, puppet_paint_cell(puppet, cell));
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
    return creature_is_chain(puppet->creature) && fabsf(slide.x) + fabsf(slide.y) > (float)limb + 0.6F;
}

/* Limbs draw back from the cells that they have left, as they reach out into new ones. */
void puppet_draw_limbs(Puppet puppet, Point offset)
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
