/* Puts restored bodies back on the floor. Those that are as they were go first, and the rest make do. */
#include "save/internal.h"

#include "rules/entities.h"
#include "rules/limbs.h"
#include "rules/parts.h"
#include "rules/placement.h"
#include "rules/status.h"

enum {
    FARTHEST_MONSTER_MOVE = 16
};

/* Whether a limb may run on from its parent: a chain is one line, and tentacles are lines from the core. */
static bool may_branch(const Body *grown, const LimbsDef *def, Point parent)
{
    int siblings = 0;
    int roots = 0;
    FOR_EACH (const Segment, segment, &grown->limbs) {
        siblings += point_equal(segment->parent, parent);
        roots += segment_at(grown, segment->parent) == NULL;
    }
    int length = 0;
    for (const Segment *above = segment_at(grown, parent); above != NULL;
         above = segment_at(grown, above->parent)) {
        length++;
    }
    return def->kind == LIMBS_VINES ||
           (length == 0 ? roots < def->count : siblings == 0 && length < def->length);
}

static bool has_sound_limbs(const Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    Body grown = body;
    bool is_sound = limbs_fault(game, entity) == NULL;
    for (grown.limbs.count = 0; is_sound && grown.limbs.count < body.limbs.count; grown.limbs.count++) {
        const Segment next = body.limbs.items[grown.limbs.count];
        is_sound = occupant_at(game, next.at) == NO_ENTITY &&
                   may_branch(&grown, &def_of(game, entity)->limbs, next.parent);
    }
    return is_sound;
}

/* Returns whether the size is the one that was saved. */
static bool mend_size(Game *game, Entity entity)
{
    const Size own = own_size_of(game, entity);
    Size *size = &ecs_get(game->world, entity, Footprint)->size;
    const EcsMask mask = ecs_mask(game->world, entity);
    const bool is_own = size_equal(*size, own);
    if (!is_own && ((mask & WITH(Inert)) != 0 ||
                    ((mask & WITH(Limbs)) == 0 && has_status(game, entity, STATUS_RESIZED)))) {
        return true;
    }
    *size = own;
    status_end(game, entity, STATUS_RESIZED);
    return is_own;
}

/* Returns whether it has limbs that are yet to sprout. */
static bool mend_limb_length(Game *game, Entity entity)
{
    const LimbsDef *def = &def_of(game, entity)->limbs;
    Limbs *limbs = ecs_get(game->world, entity, Limbs);
    const bool is_new = limbs != NULL && limbs->length < 1;
    if (limbs != NULL) {
        limbs->length = def->splits && !is_new ? int_min(limbs->length, LIMBS_MAX_CELLS) : def->length;
    }
    return is_new;
}

static bool stays_put(Game *game, Entity entity)
{
    const bool keeps_size = mend_size(game, entity);
    const bool has_new_limbs = mend_limb_length(game, entity);
    const Placement placement = placement_of(game, entity);
    if (ecs_has(game->world, entity, Overhead) || is_rider(game, entity)) {
        return true;
    }
    return keeps_size && !has_new_limbs && body_fit(game, &placement, body_of(game, entity).at) == FIT_FIRM &&
           has_sound_limbs(game, entity);
}

/* Moves it to the nearest place that fits, with fresh limbs and no attack under way. */
static bool make_do(Game *game, Entity entity, int farthest)
{
    const Placement placement = placement_of(game, entity);
    Position *position = ecs_get(game->world, entity, Position);
    const Rect near = rect_grow(shape_bounds(placement.size.shape, position->at), farthest);
    if (!find_room(game, &placement, near, &position->at)) {
        return false;
    }
    ecs_defer_remove(game->world, entity, WindUp);
    Limbs *limbs = ecs_get(game->world, entity, Limbs);
    if (limbs != NULL) {
        *limbs = (Limbs){.length = limbs->length};
    }
    body_occupy(game, entity);
    if (limbs != NULL) {
        limbs_sprout(game, entity);
    }
    return true;
}

Mismatch snapshot_place_bodies(Game *game)
{
    const TerrainMap *map = terrain_of(game);
    if (stays_put(game, game->hero)) {
        body_occupy(game, game->hero);
    } else if (!make_do(game, game->hero, int_max(map->width, map->height))) {
        return MISMATCH_HERO_PLACE;
    }
    Entities bodies = entities_in_order(game, WITH(Footprint), WITHOUT(Player));
    Entities misfits = {0};
    FOR_EACH (const Entity, body, &bodies) {
        if (stays_put(game, *body)) {
            body_occupy(game, *body);
        } else {
            array_push(&misfits, *body);
        }
    }
    bool all_fit = true;
    FOR_EACH (const Entity, misfit, &misfits) {
        all_fit = all_fit && make_do(game, *misfit, FARTHEST_MONSTER_MOVE);
    }
    array_free(&misfits);
    array_free(&bodies);
    ecs_flush(game->world);
    if (all_fit && game->mount != 0 && mount_of(game) == NO_ENTITY) {
        return MISMATCH_MOUNT;
    }
    return all_fit ? MISMATCH_NONE : MISMATCH_CREATURE_PLACE;
}
