#include "rules/terrain.h"

#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/inflict.h"
#include "rules/spawn.h"

static void set_ground(Game *game, Point cell, const TerrainDef *terrain)
{
    game->floor.sight_changed |= level_set(&game->floor.level, cell, terrain);
}

static void disturb(Game *game, Point cell)
{
    if (occupant_at(game, cell) != NO_ENTITY) {
        tread(game, occupant_at(game, cell));
    }
}

void change_ground(Game *game, Point cell, const TerrainDef *terrain)
{
    set_ground(game, cell, terrain);
    disturb(game, cell);
}

static void replace_broken(Game *game, Entity breaker, Point cell, const TerrainDef *remains)
{
    emit(game, NO_ENTITY, breaker,
         (Fact){.kind = FACT_BROKE, .thing = &ground_at(game, cell)->label, .to = cell});
    set_ground(game, cell, remains);
}

static void fall(Game *game, Entity entity)
{
    ecs_defer_add(game->world, entity, Falling);
    emit(game, entity, NO_ENTITY, (Fact){.kind = FACT_FELL});
    if (entity != game->hero) {
        slay(game, entity);
    }
}

void tread(Game *game, Entity entity)
{
    if (is_rider(game, entity)) {
        return;
    }
    const Placement placement = placement_of(game, entity);
    const Point at = ecs_get(game->world, entity, Position)->at;
    const TerrainDef *yielded = NULL;
    Point yielded_at = at;
    for (ShapeWalk walk = shape_walk(placement.size.shape, at); shape_next(&walk);) {
        const TerrainDef *terrain = ground_at(game, walk.cell);
        if (terrain->opens_into != NULL) {
            set_ground(game, walk.cell, terrain->opens_into);
        } else if (terrain_yields_to(terrain, placement.mover)) {
            replace_broken(game, entity, walk.cell, terrain->yields.into);
            yielded = terrain;
            yielded_at = walk.cell;
        }
    }
    if (yielded != NULL) {
        emit(game, entity, NO_ENTITY,
             (Fact){.kind = FACT_GAVE_WAY, .thing = &yielded->label, .to = yielded_at});
        hurt(game, entity,
             (Hit){NO_ENTITY, yielded->yields.damage, yielded_at, HARM_COLLAPSE, &yielded->label, 0});
        if (yielded->yields.topple > 0 && is_alive(game, entity) && ecs_has(game->world, entity, Statuses)) {
            inflict(game, entity, NO_ENTITY, &TOPPLED, yielded->yields.topple);
        }
        if (yielded->yields.hold > 0 && is_alive(game, entity) && ecs_has(game->world, entity, Statuses)) {
            inflict(game, entity, NO_ENTITY, &HELD, yielded->yields.hold);
        }
    }
    if (is_alive(game, entity) && body_fit(game, &placement, at) != FIT_FIRM) {
        fall(game, entity);
    }
}

bool break_ground(Game *game, Entity breaker, Point cell)
{
    if (!terrain_can_break(terrain_of(game), cell)) {
        return false;
    }
    replace_broken(game, breaker, cell, ground_at(game, cell)->breaks_into);
    disturb(game, cell);
    return true;
}

static bool blocks(const Game *game, const Placement *placement, Point cell)
{
    return terrain_footing(ground_at(game, cell), placement->mover) == FOOTING_BLOCKED;
}

int cells_to_smash(const Game *game, const Placement *placement, Point at)
{
    Mover digger = placement->mover;
    digger.digs = true;
    if (terrain_bears(terrain_of(game), digger, placement->size.shape, at) != FOOTING_FIRM) {
        return -1;
    }
    int count = 0;
    for (ShapeWalk walk = shape_walk(placement->size.shape, at); shape_next(&walk);) {
        if (blocks(game, placement, walk.cell) && !terrain_can_break(terrain_of(game), walk.cell)) {
            return -1;
        }
        count += blocks(game, placement, walk.cell);
    }
    return count;
}

void smash(Game *game, const Placement *placement, Point at)
{
    for (ShapeWalk walk = shape_walk(placement->size.shape, at); shape_next(&walk);) {
        if (blocks(game, placement, walk.cell)) {
            break_ground(game, placement->self, walk.cell);
        }
    }
}

/* Nothing may hide a plate or a bridge, or be raised under a body that it would not bear as floor does. Fuel
 * does not put out a fire. */
static bool takes_raised(const Game *game, Point cell, const TerrainDef *terrain)
{
    const TerrainDef *before = ground_at(game, cell);
    const Entity occupant = occupant_at(game, cell);
    if (before->ground != GROUND_FLOOR || (before->ignites && terrain->kindles_into != NULL)) {
        return false;
    }
    if (terrain->ground != GROUND_FLOOR) {
        return occupant == NO_ENTITY;
    }
    return before->yields.into == NULL &&
           (occupant == NO_ENTITY || !terrain_yields_to(terrain, mover_of(game, occupant)));
}

/* What was raised there before, and has yet to run its time, lasts as long as the new. Returns its cells. */
static Area prolong_raised(Game *game, const Area *area, const TerrainDef *terrain, int until)
{
    Area prolonged = {.origin = area->origin};
    for (EcsQuery q = ecs_query(game->world, WITH(Crumbles), ECS_NONE); ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        Crumbles *crumbles = ecs_column(&q, Crumbles);
        for (int i = 0; i < q.count; i++) {
            if (area_has(area, position[i].at) && takes_raised(game, position[i].at, terrain)) {
                crumbles[i].until = until;
                area_add(&prolonged, position[i].at);
            }
        }
    }
    return prolonged;
}

bool raise_ground(Game *game, const Area *area, const TerrainDef *terrain, int turns)
{
    /* So that an earlier step of the same effect is found. */
    ecs_flush(game->world);
    const Area prolonged = prolong_raised(game, area, terrain, deadline(game, turns));
    bool changed = false;
    for (AreaWalk walk = area_walk(area); area_next(&walk);) {
        if (!takes_raised(game, walk.cell, terrain)) {
            continue;
        }
        if (!area_has(&prolonged, walk.cell)) {
            const TerrainDef *before = ground_at(game, walk.cell);
            const bool is_burnt = before->kindles_into != NULL && terrain->ignites;
            const Entity raised = defer_spawn(game, ECS_NONE);
            ecs_defer_set(game->world, raised, Position, walk.cell);
            ecs_defer_set(game->world, raised, Crumbles, deadline(game, turns),
                          is_burnt ? game->content->floor : before);
        }
        set_ground(game, walk.cell, terrain);
        emit(game, NO_ENTITY, NO_ENTITY,
             (Fact){.kind = FACT_RAISED, .thing = &terrain->label, .to = walk.cell});
        changed = true;
    }
    return changed;
}
