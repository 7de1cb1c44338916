/* Chasers walk down shared Dijkstra maps, one for each shape and way of moving. */
#include "systems/systems.h"

#include "rules/chase_steps.h"
#include "rules/status.h"

enum {
    LOOKAHEAD = 16 /* in chasers, whose part of a large map would otherwise be waited for */
};

/* The chasers that can share a map. */
typedef struct ChaseGroup {
    Placement placement;
    bool crushes;
    Entities members;
    Points places; /* of each */
} ChaseGroup;

typedef ARRAY(ChaseGroup) ChaseGroups;

#define HOLDING (PINNED | WITH(WindUp, WantsToAttack))

/* Weight first, and then everything else but shape that a map depends on. */
static int group_rank(const ChaseGroup *group)
{
    const Mover mover = group->placement.mover;
    return mover.weight << 5 | (int)mover.gait << 3 | mover.is_long << 2 | mover.opens_doors << 1 |
           group->crushes;
}

/* Heaviest first. No two groups tie, so the order never depends on which was met first. */
static int compare_groups(const void *a, const void *b)
{
    const uint64_t first = ((const ChaseGroup *)a)->placement.size.shape.bits;
    const uint64_t second = ((const ChaseGroup *)b)->placement.size.shape.bits;
    const int by_rank = int_compare(group_rank(b), group_rank(a));
    return by_rank != 0 ? by_rank : (first > second) - (first < second);
}

/* Adds it, if this is the first of its kind. */
static ChaseGroup *group_for(ChaseGroups *groups, const CreatureDef *def, Mover mover, Size size)
{
    const ChaseGroup wanted = {{NO_ENTITY, mover, size}, def->crush > 0, {0}, {0}};
    int index = 0;
    while (index < groups->count && compare_groups(&groups->items[index], &wanted) != 0) {
        index++;
    }
    if (index == groups->count) {
        array_push(groups, wanted);
    }
    return &groups->items[index];
}

/* Those that cannot move give up the intent that they are about to be given. */
static ChaseGroups group_chasers(const Game *game, EcsMask with, EcsMask without)
{
    ChaseGroups groups = {0};
    for (EcsQuery q = ecs_query(game->world, with, without); ecs_next(&q);) {
        const Creature *creature = ecs_column(&q, Creature);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        const Statuses *statuses = ecs_column(&q, Statuses);
        const CreatureDef *def = NULL;
        ChaseGroup *group = NULL;
        for (int i = 0; i < q.count; i++) {
            if ((statuses[i].flags & STATUS_STANDING) != 0 || is_mount(game, q.entities[i])) {
                ecs_defer_remove(game->world, q.entities[i], WantsToMove);
                continue;
            }
            if (group == NULL || creature[i].def != def || def->moves == GAIT_FLY ||
                !size_equal(footprint[i].size, group->placement.size)) {
                def = creature[i].def;
                group = group_for(&groups, def, mover_of(game, q.entities[i]), footprint[i].size);
            }
            array_push(&group->members, q.entities[i]);
            array_push(&group->places, position[i].at);
        }
    }
    array_sort(&groups, compare_groups);
    return groups;
}

/* The bodies that will be where they are for a while, and so are worth going round. */
static Entities find_obstacles(const Game *game)
{
    Entities obstacles = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(Footprint), WITHOUT(Player, Dying, Phantom, Overhead));
         ecs_next(&q);) {
        const EcsMask mask = ecs_mask(game->world, q.entities[0]);
        const bool roams =
            (mask & WITH(ChasingPlayer, Wanders)) != 0 && (mask & (HOLDING | WITH(Asleep, Band))) == 0;
        const Statuses *statuses = ecs_column(&q, Statuses);
        for (int i = 0; i < q.count; i++) {
            if (!roams || (statuses[i].flags & STATUS_STUCK) != 0) {
                array_push(&obstacles, q.entities[i]);
            }
        }
    }
    return obstacles;
}

static void note_thwarted(Game *game, Entity chaser, bool is_thwarted)
{
    if (is_thwarted && !ecs_has(game->world, chaser, Thwarted)) {
        ecs_defer_add(game->world, chaser, Thwarted);
    } else if (!is_thwarted && ecs_has(game->world, chaser, Thwarted)) {
        ecs_defer_remove(game->world, chaser, Thwarted);
    }
}

/* Only to reach the hero do the wary risk a trap, or a giant wade into what burns it. */
static bool is_shy_of(const Game *game, Entity chaser, const Placement *placement, Point from, Direction step)
{
    const Point to = point_step(from, step);
    if (has_trait(game, chaser, TRAIT_WARY) && would_yield(game, placement, to)) {
        return true;
    }
    return !mover_is_low(placement->mover) && steps_into_fire(game, placement, from, to);
}

/* One that stays where it is becomes an obstacle to the lighter groups that follow. */
static void follow(Game *game, const ChaseGroup *group, int member, const ChaseSteps *steps,
                   Entities *obstacles)
{
    const Entity chaser = group->members.items[member];
    note_thwarted(game, chaser, steps->is_thwarted);
    const bool balks =
        steps->is_thwarted && steps->move.count > 0 &&
        is_shy_of(game, chaser, &group->placement, group->places.items[member], steps->move.steps[0]);
    if (steps->move.count > 0 && !balks) {
        *ecs_get(game->world, chaser, WantsToMove) = steps->move;
    } else {
        ecs_defer_remove(game->world, chaser, WantsToMove);
        array_push(obstacles, chaser);
    }
}

static void lead_group(Game *game, const ChaseGroup *group, int slot, Entities *obstacles)
{
    ChaseMap *map = chase_map_of(game, slot, group->placement, group->crushes, obstacles);
    const Points *places = &group->places;
    for (int i = 0; i < places->count; i++) {
        dijkstra_prefetch(map->shared, places->items[int_min(i + LOOKAHEAD, places->count - 1)]);
        const ChaseSteps steps = chase_steps_from(map, places->items[i]);
        follow(game, group, i, &steps, obstacles);
    }
}

static void chase(Game *game, EcsMask with, EcsMask without, int first_map)
{
    ChaseGroups groups = group_chasers(game, with, without);
    Entities obstacles = groups.count > 0 ? find_obstacles(game) : (Entities){0};
    /* Nearly all will move, so they get the intent together, and the few that stay give it up. */
    ecs_add_to_all(game->world, with, without, WantsToMove);
    FOR_EACH (ChaseGroup, group, &groups) {
        lead_group(game, group, first_map + (int)(group - groups.items), &obstacles);
        array_free(&group->places);
        array_free(&group->members);
    }
    array_free(&obstacles);
    array_free(&groups);
}

void system_chase(Game *game)
{
    chase(game, WITH(ChasingPlayer), BUSY | PINNED, 0);
}

/* The fast take a step before their turn. Other bodies are in the way then, so they keep maps of their own.
 */
void system_dash(Game *game)
{
    chase(game, WITH(ChasingPlayer, Fast), BUSY | PINNED | WITH(Target), CHASE_MAPS_KEPT / 2);
}
