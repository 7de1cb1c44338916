#include "rules/placement.h"

#include <limits.h>

Placement placement_of(const Game *game, Entity entity)
{
    const Size size = ecs_get(game->world, entity, Footprint)->size;
    return (Placement){entity, mover_at_size(game, entity, size), size};
}

Placement placement_for(const CreatureDef *def)
{
    return (Placement){NO_ENTITY, creature_mover(def, def->size), def->size};
}

bool is_taken(const Game *game, const Placement *placement, Point at)
{
    for (ShapeWalk walk = shape_walk(placement->size.shape, at); shape_next(&walk);) {
        const Entity occupant = occupant_at(game, walk.cell);
        if (occupant != NO_ENTITY && occupant != placement->self) {
            return true;
        }
    }
    return false;
}

Fit body_fit(const Game *game, const Placement *placement, Point at)
{
    const Footing footing = terrain_bears(terrain_of(game), placement->mover, placement->size.shape, at);
    if (footing == FOOTING_BLOCKED) {
        return FIT_BLOCKED;
    }
    if (is_taken(game, placement, at)) {
        return FIT_OCCUPIED;
    }
    return footing == FOOTING_FIRM ? FIT_FIRM : FIT_FALLS;
}

Fit step_fit(const Game *game, const Placement *placement, Point from, Direction direction, Footing corners)
{
    const TerrainMap *terrain = terrain_of(game);
    const Point to = point_step(from, direction);
    const Fit fit = body_fit(game, placement, to);
    if (fit != FIT_BLOCKED && direction_is_diagonal(direction) &&
        (terrain_bears(terrain, placement->mover, placement->size.shape, (Point){to.x, from.y}) < corners ||
         terrain_bears(terrain, placement->mover, placement->size.shape, (Point){from.x, to.y}) < corners)) {
        return FIT_BLOCKED;
    }
    return fit;
}

bool would_yield(const Game *game, const Placement *placement, Point at)
{
    for (ShapeWalk walk = shape_walk(placement->size.shape, at); shape_next(&walk);) {
        if (terrain_yields_to(ground_at(game, walk.cell), placement->mover)) {
            return true;
        }
    }
    return false;
}

static bool would_burn(const Game *game, const Placement *placement, Point at)
{
    const TerrainMap *map = terrain_of(game);
    return terrain_may_burn(map) && terrain_burning(map, placement->mover, placement->size.shape, at) != NULL;
}

bool steps_into_fire(const Game *game, const Placement *placement, Point from, Point to)
{
    return would_burn(game, placement, to) && !would_burn(game, placement, from);
}

typedef bool Suits(const Game *game, Shape shape, Point at, Rect near);

int peril_at(const Game *game, const Placement *placement, Point at)
{
    if (placement->self != game->hero) {
        return 0;
    }
    bool is_marked = false;
    for (EcsQuery q = ecs_query(game->world, WITH(WindUp), ECS_NONE); ecs_next(&q);) {
        const WindUp *wind_up = ecs_column(&q, WindUp);
        for (int i = 0; i < q.count; i++) {
            is_marked |= area_touches(&wind_up[i].marks, placement->size.shape, at);
        }
    }
    const bool burns = would_burn(game, placement, at);
    return (4 * would_yield(game, placement, at) + 2 * is_marked + burns) * (INT_MAX / 8);
}

static bool search(const Game *game, const Placement *placement, Rect near, Suits *suits, Point *at)
{
    const Shape shape = placement->size.shape;
    const Rect places = shape_places_beside(shape, near);
    /* Doubled, so that the middle of an even side is a whole number. */
    const Point middle = {2 * near.x + near.width - shape.width, 2 * near.y + near.height - shape.height};
    int least = INT_MAX;
    FOR_EACH_CELL (place, places) {
        const int squared =
            point_distance_squared(point_add(place, place), middle) + peril_at(game, placement, place);
        if (squared < least && body_fit(game, placement, place) == FIT_FIRM &&
            suits(game, shape, place, near)) {
            least = squared;
            *at = place;
        }
    }
    return least != INT_MAX;
}

static bool overlaps(const Game *game, Shape shape, Point at, Rect near)
{
    (void)game;
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (rect_contains(near, walk.cell)) {
            return true;
        }
    }
    return false;
}

static bool touches(const Game *game, Shape shape, Point at, Rect near)
{
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        const Point inside = {int_clamp(walk.cell.x, near.x, near.x + near.width - 1),
                              int_clamp(walk.cell.y, near.y, near.y + near.height - 1)};
        if (point_equal(inside, walk.cell) || terrain_allows_blow(terrain_of(game), inside, walk.cell)) {
            return true;
        }
    }
    return false;
}

bool find_room(const Game *game, const Placement *placement, Rect near, Point *at)
{
    return search(game, placement, near, overlaps, at);
}

bool find_room_beside(const Game *game, const Placement *placement, Rect near, Point *at)
{
    return search(game, placement, near, touches, at);
}

static void set_occupant(Game *game, Point cell, Entity owner)
{
    game->floor.occupants[cell.y * game->floor.occupied.width + cell.x] = owner;
    bitgrid_set(&game->floor.occupied, cell, owner != NO_ENTITY);
}

void core_reserve(Game *game, Shape shape, Point at, Entity owner)
{
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        set_occupant(game, walk.cell, owner);
    }
}

void body_occupy(Game *game, Entity entity)
{
    if ((ecs_mask(game->world, entity) & WITH(Phantom, Overhead)) != 0 || is_rider(game, entity)) {
        return;
    }
    const Body body = body_of(game, entity);
    core_reserve(game, body.size.shape, body.at, entity);
    FOR_EACH (const Segment, segment, &body.limbs) {
        set_occupant(game, segment->at, entity);
    }
}

/* In a swap, the other body may be here already. */
static void vacate_cell(Game *game, Point cell, Entity entity)
{
    if (occupant_at(game, cell) == entity) {
        set_occupant(game, cell, NO_ENTITY);
    }
}

void body_vacate(Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    for (ShapeWalk walk = shape_walk(body.size.shape, body.at); shape_next(&walk);) {
        vacate_cell(game, walk.cell, entity);
    }
    FOR_EACH (const Segment, segment, &body.limbs) {
        vacate_cell(game, segment->at, entity);
    }
}
