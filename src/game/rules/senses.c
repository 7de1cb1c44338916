#include "rules/senses.h"

#include "rules/reach.h"

static bool fov_sees_body(const Fov *fov, const Body *body)
{
    for (ShapeWalk walk = shape_walk(body->size.shape, body->at); shape_next(&walk);) {
        if (fov_sees(fov, walk.cell)) {
            return true;
        }
    }
    FOR_EACH (const Segment, segment, &body->limbs) {
        if (fov_sees(fov, segment->at)) {
            return true;
        }
    }
    return false;
}

static const Fov *hero_fov(const Game *game)
{
    return &ecs_get(game->world, game->hero, Viewshed)->seen;
}

bool hero_sees_cell(const Game *game, Point cell)
{
    return fov_sees(hero_fov(game), cell);
}

bool hero_sees_body(const Game *game, const Body *body)
{
    return fov_sees_body(hero_fov(game), body);
}

bool hero_sees(const Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    return entity == game->hero || (hero_sees_body(game, &body) && !ecs_has(game->world, entity, Phantom));
}

void refresh_sight(Game *game, Entity actor)
{
    Viewshed *viewshed = ecs_get(game->world, actor, Viewshed);
    if (viewshed != NULL && viewshed->dirty) {
        const Body body = body_of(game, actor);
        fov_compute(&viewshed->seen, level_sight(game->floor.level), body.size.shape, body.at,
                    viewshed->range);
        viewshed->dirty = false;
    }
}

bool is_in_arena(const Game *game, Entity entity)
{
    return rect_contains(game->arena, ecs_get(game->world, entity, Position)->at);
}

static void update_hero_range(Game *game)
{
    const int lit = is_in_arena(game, game->hero) ? game->arena.width + game->arena.height / 2 : 0;
    const int range = int_min(int_max(game->base_sight + game->perks.sight, lit), FOV_MAX_RADIUS);
    Viewshed *viewshed = ecs_get(game->world, game->hero, Viewshed);
    viewshed->dirty |= viewshed->range != range;
    viewshed->range = range;
}

static void dirty_all(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Viewshed), ECS_NONE); ecs_next(&q);) {
        Viewshed *viewshed = ecs_column(&q, Viewshed);
        for (int i = 0; i < q.count; i++) {
            viewshed[i].dirty = true;
        }
    }
}

/* A monster too far off to see the hero, and with no other target, stays dirty until that changes. */
void refresh_all_sight(Game *game)
{
    if (game->floor.sight_changed) {
        dirty_all(game);
        game->floor.sight_changed = false;
    }
    update_hero_range(game);
    const Body hero = body_of(game, game->hero);
    for (EcsQuery q = ecs_query(game->world, WITH(Viewshed), WITHOUT(Dying)); ecs_next(&q);) {
        const Viewshed *viewshed = ecs_column(&q, Viewshed);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        const bool has_target = ecs_column(&q, Target) != NULL;
        for (int i = 0; i < q.count; i++) {
            const Shape shape = footprint[i].size.shape;
            const bool is_near =
                point_distance(position[i].at, hero.at) <= FOV_MAX_RADIUS + SHAPE_MAX_SIDE &&
                viewshed[i].dirty &&
                rect_contains(rect_grow(places_touching(shape, &hero), viewshed[i].range), position[i].at);
            if (is_near || has_target) {
                refresh_sight(game, q.entities[i]);
            }
        }
    }
}

bool sees_cell(const Game *game, Entity actor, Point cell)
{
    const Viewshed *viewshed = ecs_get(game->world, actor, Viewshed);
    return viewshed != NULL && !viewshed->dirty && fov_sees(&viewshed->seen, cell);
}

bool sees_actor(const Game *game, Entity actor, Entity other)
{
    if (!is_alive(game, other)) {
        return false;
    }
    const Viewshed *viewshed = ecs_get(game->world, actor, Viewshed);
    const Body seen = body_of(game, other);

    const Body body = body_of(game, actor);
    if (ground_at(game, seen.at)->hides && mover_is_low(mover_of(game, other)) && !is_rider(game, other) &&
        body_distance(&body, &seen) > HIDING_DISTANCE) {
        return false;
    }
    /* Sight runs both ways, so a limb needs no field of view of its own. */
    FOR_EACH (const Segment, segment, &body.limbs) {
        const int squared = point_distance_squared(segment->at, body_nearest_cell(&seen, segment->at));
        if (squared <= viewshed->range * (viewshed->range + 1) &&
            (other == game->hero ? hero_sees_cell(game, segment->at) : sees_cell(game, other, segment->at))) {
            return true;
        }
    }
    return !viewshed->dirty && fov_sees_body(&viewshed->seen, &seen);
}
