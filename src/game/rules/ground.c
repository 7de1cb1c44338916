#include "rules/ground.h"

#include "rules/damage.h"
#include "rules/fits.h"
#include "rules/report.h"
#include "rules/senses.h"
#include "rules/spawn.h"

static void set_ground(Game *game, Point cell, const TerrainDef *terrain)
{
    Floor *floor = &game->floor;
    if (terrain_is_opaque(terrain) != terrain_is_opaque(ground_at(game, cell))) {
        sight_map_set_opaque(floor->sight, cell, terrain_is_opaque(terrain));
        floor->sight_changed = true;
    }
    terrain_set(&floor->terrain, cell, terrain);
    fits_forget(game);
}

void change_ground(Game *game, Point cell, const TerrainDef *terrain)
{
    set_ground(game, cell, terrain);
    if (occupant_at(game, cell) != NO_ENTITY) {
        tread(game, occupant_at(game, cell));
    }
}

static void report_broken(Game *game, Point cell)
{
    if (hero_sees_cell(game, cell)) {
        report(game, (Event){.kind = EVENT_BROKE, .to = cell});
    }
}

static void fall(Game *game, Entity entity)
{
    ecs_defer_add(game->world, entity, Falling);
    if (entity != game->hero) {
        tell_seen(game, entity, TONE_GOOD, "%s falls into the dark.", name_of(game, entity).text);
        slay(game, entity);
    }
}

void tread(Game *game, Entity entity)
{
    const Mould mould = mould_of(game, entity);
    const Point at = ecs_get(game->world, entity, Position)->at;
    const TerrainDef *yielded = NULL;
    Point yielded_at = at;
    for (ShapeWalk walk = shape_walk(mould.size.shape, at); shape_next(&walk);) {
        const TerrainDef *terrain = ground_at(game, walk.cell);
        if (terrain->opens_into != NULL) {
            set_ground(game, walk.cell, terrain->opens_into);
        } else if (terrain_yields_to(terrain, mould.mover)) {
            set_ground(game, walk.cell, terrain->yields.into);
            report_broken(game, walk.cell);
            yielded = terrain;
            yielded_at = walk.cell;
        }
    }
    if (yielded != NULL) {
        tell_seen(game, entity, TONE_PLAIN, "The %s gives way under %s.", yielded->label.name,
                  name_of(game, entity).text);
        hurt(game, entity,
             (Hit){.cause = &yielded->label, .amount = yielded->yields.damage, .at = yielded_at});
    }
    if (is_alive(game, entity) && body_fit(game, &mould, at) != FIT_FIRM) {
        fall(game, entity);
    }
}

bool break_ground(Game *game, Point cell)
{
    if (!terrain_can_break(&game->floor.terrain, cell)) {
        return false;
    }
    report_broken(game, cell);
    change_ground(game, cell, ground_at(game, cell)->breaks_into);
    return true;
}

static bool blocks(const Game *game, const Mould *mould, Point cell)
{
    return terrain_footing(ground_at(game, cell), mould->mover) == FOOTING_BLOCKED;
}

int cells_to_smash(const Game *game, const Mould *mould, Point at)
{
    Mover digger = mould->mover;
    digger.digs = true;
    if (terrain_bears(&game->floor.terrain, digger, mould->size.shape, at) != FOOTING_FIRM) {
        return -1;
    }
    int count = 0;
    for (ShapeWalk walk = shape_walk(mould->size.shape, at); shape_next(&walk);) {
        if (blocks(game, mould, walk.cell) && !terrain_can_break(&game->floor.terrain, walk.cell)) {
            return -1;
        }
        count += blocks(game, mould, walk.cell);
    }
    return count;
}

void smash(Game *game, const Mould *mould, Point at)
{
    for (ShapeWalk walk = shape_walk(mould->size.shape, at); shape_next(&walk);) {
        if (blocks(game, mould, walk.cell)) {
            break_ground(game, walk.cell);
        }
    }
}

/* That of what was raised on the cell before and has yet to run its time, or NULL. */
static Crumbles *find_crumbles(const Game *game, Point cell)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Crumbles), ECS_NONE); ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        for (int i = 0; i < q.count; i++) {
            if (point_equal(position[i].at, cell)) {
                return &ecs_column(&q, Crumbles)[i];
            }
        }
    }
    return NULL;
}

bool raise_ground(Game *game, Point cell, const TerrainDef *terrain, int turns)
{
    const TerrainDef *before = ground_at(game, cell);
    /* A wall needs the cell empty. Anything lower must not hide a plate or a bridge. */
    const bool suits =
        terrain->ground == GROUND_FLOOR ? before->yields.into == NULL : occupant_at(game, cell) == NO_ENTITY;
    if (before->ground != GROUND_FLOOR || !suits) {
        return false;
    }
    Crumbles *earlier = find_crumbles(game, cell);
    if (earlier != NULL) {
        earlier->until = deadline(game, turns);
    } else {
        const Entity raised = defer_spawn(game, ECS_NONE);
        ecs_defer_set(game->world, raised, Position, cell);
        ecs_defer_set(game->world, raised, Crumbles, deadline(game, turns), before);
    }
    set_ground(game, cell, terrain);
    return true;
}
