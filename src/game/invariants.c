/* What must hold between any two commands. Each check returns what is broken, or NULL. */
#include "rules/limbs.h"
#include "rules/parts.h"
#include "rules/placement.h"
#include "rules/status.h"

#include "underfoot/game/inspect.h"

static const char *check_body(const Game *game, Entity entity, int *covered)
{
    const Body body = body_of(game, entity);
    if (is_rider(game, entity)) {
        const Entity mount = mount_of(game);
        return mount == NO_ENTITY || !has_trait(game, mount, TRAIT_CLIMBABLE) || body_is_large(&body)
                   ? "a rider has come loose"
                   : NULL;
    }
    const Cells cells = body_cells(&body);
    FOR_EACH (const Point, cell, &cells) {
        if (occupant_at(game, *cell) != entity) {
            return "a body's cell is not in its name";
        }
    }
    *covered += cells.count;
    const Placement placement = placement_of(game, entity);
    const Health *health = ecs_get(game->world, entity, Health);
    const bool has_died = entity == game->hero && game->state == STATE_GAME_OVER;
    if (!has_died && body_fit(game, &placement, body.at) != FIT_FIRM) {
        return "a body is where it does not fit";
    }
    if (health->current > health->max || (health->current <= 0) != has_died) {
        return "health is out of range";
    }
    const bool is_own_size = size_equal(body.size, own_size_of(game, entity));
    if (!ecs_has(game->world, entity, Inert) && is_own_size == has_status(game, entity, STATUS_RESIZED)) {
        return "a changed size has no timer, or an unchanged one has";
    }
    return limbs_fault(game, entity);
}

static const char *check_bodies(const Game *game)
{
    int covered = 0;
    for (EcsQuery q = ecs_query(game->world, WITH(Footprint), WITHOUT(Phantom, Overhead)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            const char *broken = check_body(game, q.entities[i], &covered);
            if (broken != NULL) {
                return broken;
            }
        }
    }
    const int cells = terrain_of(game)->width * terrain_of(game)->height;
    for (int i = 0; i < cells; i++) {
        covered -= game->floor.occupants[i] != NO_ENTITY;
    }
    return covered != 0 ? "a cell holds a stale handle" : NULL;
}

static const char *check_leftovers(const Game *game)
{
    for (EcsQuery q = ecs_query(game->world, ECS_NONE, ECS_NONE); ecs_next(&q);) {
        if ((ecs_mask(game->world, q.entities[0]) & PASSING) != 0) {
            return "an intent or a consequence outlasted its turn";
        }
    }
    return NULL;
}

static const char *check_sight(const Game *game)
{
    const Body hero = body_of(game, game->hero);
    const Viewshed *viewshed = ecs_get(game->world, game->hero, Viewshed);
    Fov fresh = {0};
    fov_compute(&fresh, level_sight(game->floor.level), hero.size.shape, hero.at, viewshed->range);
    bool is_stale = false;
    const Rect in_range = rect_grow(body_bounds(&hero), viewshed->range);
    FOR_EACH_CELL (cell, in_range) {
        const bool is_seen = fov_sees(&fresh, cell);
        is_stale |= is_seen != fov_sees(&viewshed->seen, cell);
        is_stale |= is_seen && terrain_at(memory_of(game), cell) != ground_at(game, cell);
    }
    fov_free(&fresh);
    return is_stale ? "the hero's sight is out of date" : NULL;
}

const char *game_broken_invariant(const Game *game)
{
    if (game->state == STATE_DESCENDED) {
        return NULL;
    }
    const char *broken = check_leftovers(game);
    broken = broken != NULL ? broken : check_bodies(game);
    return broken != NULL || game->is_imagined ? broken : check_sight(game);
}
