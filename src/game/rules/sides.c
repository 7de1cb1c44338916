#include "rules/sides.h"

#include "rules/ranking.h"
#include "rules/senses.h"
#include "rules/status.h"

static bool hates(const CreatureDef *one, const CreatureDef *other)
{
    for (int i = 0; i < one->rivals.count; i++) {
        if (one->rivals.items[i] == creature_plain(other)) {
            return true;
        }
    }
    return one->side == SIDE_WILD && creature_plain(one) != creature_plain(other);
}

static bool holds_grudge(const Game *game, Entity a, Entity b)
{
    const Grudge *grudge = ecs_get(game->world, a, Grudge);
    return grudge != NULL && ecs_alive(game->world, b) && grudge->against == serial_of(game, b);
}

bool is_foe(const Game *game, Entity a, Entity b)
{
    const EcsMask first = ecs_mask(game->world, a);
    const EcsMask second = ecs_mask(game->world, b);
    if (((first | second) & WITH(Grudge)) != 0 && (holds_grudge(game, a, b) || holds_grudge(game, b, a))) {
        return true;
    }
    if ((first & WITH(Monster)) != 0 && is_prop(game, b)) {
        return has_trait(game, a, TRAIT_HUNGRY) && has_trait(game, b, TRAIT_BAIT);
    }
    if (a == b || (first & second & WITH(Statuses)) == 0) {
        return false;
    }
    if (is_friendly(game, a) || is_friendly(game, b)) {
        return is_friendly(game, a) != is_friendly(game, b);
    }
    return hates(def_of(game, a), def_of(game, b)) || hates(def_of(game, b), def_of(game, a));
}

Entity target_of(const Game *game, Entity actor)
{
    const Target *target = ecs_get(game->world, actor, Target);
    return target != NULL && !is_mount(game, actor) && ecs_alive(game->world, target->entity) ? target->entity
                                                                                              : game->hero;
}

bool is_ready_to_fight(const Game *game, Entity monster)
{
    const Entity target = target_of(game, monster);
    return !has_status(game, monster, STATUS_IDLE) && is_foe(game, monster, target) &&
           (is_mount(game, monster) || sees_actor(game, monster, target));
}

Entity nearest_foe(const Game *game, Entity actor)
{
    const Body core = body_core(body_of(game, actor));
    const Rect in_range = ecs_get(game->world, actor, Viewshed)->seen.bounds;
    Ranked nearest = {.key = UINT64_MAX};
    FOR_EACH_CELL (cell, in_range) {
        const Entity other = occupant_at(game, cell);
        if (other != NO_ENTITY && is_foe(game, actor, other) && is_alive(game, other) &&
            sees_cell(game, actor, cell)) {
            const bool comes_first = holds_grudge(game, actor, other) || is_prop(game, other);
            const int distance = comes_first ? 0 : point_distance(body_nearest_cell(&core, cell), cell);
            const Ranked found = ranked(other, distance, serial_of(game, other));
            nearest = found.key < nearest.key ? found : nearest;
        }
    }
    return nearest.entity;
}
