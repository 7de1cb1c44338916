#include "rules/parts.h"

#include "rules/status.h"

bool is_mirrored(const Game *game, Entity entity)
{
    return ecs_get(game->world, entity, Footprint)->is_mirrored != 0;
}

Size own_size_of(const Game *game, Entity entity)
{
    const Size size = def_of(game, entity)->size;
    return is_mirrored(game, entity) ? size_mirrored(size) : size;
}

Direction facing_of(const Game *game, Entity entity)
{
    return (def_of(game, entity)->faces == FACING_WEST) != is_mirrored(game, entity) ? WEST : EAST;
}

void glance_toward(Game *game, Entity entity, int dx)
{
    const CreatureDef *def = def_of(game, entity);
    if (dx != 0 && def->parts.count == 0 && def->size.shape.bits == 1 && def->faces == FACING_FRONT &&
        !def->is_prop) {
        ecs_get(game->world, entity, Footprint)->is_mirrored = dx < 0;
    }
}

const PartDef *part_at(const Game *game, Entity entity, Point cell)
{
    if (!ecs_has(game->world, entity, Parts) || has_status(game, entity, STATUS_RESIZED)) {
        return NULL;
    }
    const Body body = body_of(game, entity);
    return body_part_at(&body, def_of(game, entity), is_mirrored(game, entity), cell);
}

static int *wounds_of(const Game *game, Entity entity, const PartDef *part)
{
    return &ecs_get(game->world, entity, Parts)->wounds[part - def_of(game, entity)->parts.items];
}

bool is_broken(const Game *game, Entity entity, const PartDef *part)
{
    return part != NULL && part->health > 0 && ecs_has(game->world, entity, Parts) &&
           *wounds_of(game, entity, part) >= part->health;
}

bool is_icy_at(const Game *game, Entity entity, Point cell)
{
    const PartDef *part = part_at(game, entity, cell);
    return part_has(part, PART_ICY) && !is_broken(game, entity, part);
}

bool wound_part(Game *game, Entity entity, const PartDef *part, int amount)
{
    if (part->health == 0 || is_broken(game, entity, part)) {
        return false;
    }
    int *wounds = wounds_of(game, entity, part);
    *wounds = int_min(*wounds + amount, part->health);
    update_maiming(game, entity);
    return *wounds == part->health;
}

void update_maiming(Game *game, Entity entity)
{
    Statuses *statuses = ecs_get(game->world, entity, Statuses);
    statuses->lasting = 0;
    FOR_EACH (const PartDef, part, &def_of(game, entity)->parts) {
        statuses->lasting |= is_broken(game, entity, part) ? part->leaves : 0;
    }
    status_end(game, entity, 0);
}
