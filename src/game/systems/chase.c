/* Chasers walk down shared Dijkstra maps, one for each shape and way of moving. */
#include "systems/systems.h"

#include "rules/course.h"

enum {
    LOOKAHEAD = 16 /* in chasers, whose part of a large map would otherwise be waited for */
};

/* The chasers that can share a map. */
typedef struct Troop {
    Mould mould;
    bool crushes;
    Entities members;
    Points places; /* of each */
} Troop;

typedef ARRAY(Troop) Troops;

#define HOLDING (PINNED | WITH(Stunned, WindUp, WantsToAttack))

/* Weight first, and then everything else but shape that a map depends on. */
static int troop_rank(const Troop *troop)
{
    const Mover mover = troop->mould.mover;
    return mover.weight << 5 | (int)mover.gait << 3 | mover.is_long << 2 | mover.opens_doors << 1 |
           troop->crushes;
}

/* Heaviest first. No two troops tie, so the order never depends on which was met first. */
static int compare_troops(const void *a, const void *b)
{
    const uint64_t first = ((const Troop *)a)->mould.size.shape.bits;
    const uint64_t second = ((const Troop *)b)->mould.size.shape.bits;
    const int by_rank = int_compare(troop_rank(b), troop_rank(a));
    return by_rank != 0 ? by_rank : (first > second) - (first < second);
}

/* Raises it, if this is the first of its kind. */
static Troop *troop_for(Troops *troops, const CreatureDef *def, Size size)
{
    const Troop wanted = {{NO_ENTITY, creature_mover(def, size), size}, def->crush > 0, {0}, {0}};
    int index = 0;
    while (index < troops->count && compare_troops(&troops->items[index], &wanted) != 0) {
        index++;
    }
    if (index == troops->count) {
        array_push(troops, wanted);
    }
    return &troops->items[index];
}

static Troops muster(const Game *game, EcsMask with)
{
    Troops troops = {0};
    for (EcsQuery q = ecs_query(game->world, with, BUSY | PINNED); ecs_next(&q);) {
        const Creature *creature = ecs_column(&q, Creature);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        Troop *troop = NULL;
        for (int i = 0; i < q.count; i++) {
            if (i == 0 || creature[i].def != creature[i - 1].def ||
                !size_equal(footprint[i].size, troop->mould.size)) {
                troop = troop_for(&troops, creature[i].def, footprint[i].size);
            }
            array_push(&troop->members, q.entities[i]);
            array_push(&troop->places, position[i].at);
        }
    }
    array_sort(&troops, compare_troops);
    return troops;
}

/* The bodies that will be where they are for a while, and so are worth going round. */
static Entities find_obstacles(const Game *game)
{
    Entities obstacles = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(Footprint), WITHOUT(Player, Dying)); ecs_next(&q);) {
        const EcsMask mask = ecs_mask(game->world, q.entities[0]);
        const bool roams =
            (mask & WITH(ChasingPlayer, Wanders)) != 0 && (mask & (HOLDING | WITH(Asleep, Band))) == 0;
        for (int i = 0; !roams && i < q.count; i++) {
            array_push(&obstacles, q.entities[i]);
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

/* One that stays where it is becomes an obstacle to the lighter troops that follow. */
static void follow(Game *game, const Troop *troop, int member, const Course *course, Entities *obstacles)
{
    const Entity chaser = troop->members.items[member];
    note_thwarted(game, chaser, course->is_thwarted);
    /* The wary risk a trap only to reach the hero. */
    const bool balks =
        course->is_thwarted && course->move.count > 0 && has_trait(game, chaser, TRAIT_WARY) &&
        would_yield(game, &troop->mould, point_step(troop->places.items[member], course->move.steps[0]));
    if (course->move.count > 0 && !balks) {
        *ecs_get(game->world, chaser, WantsToMove) = course->move;
    } else {
        ecs_defer_remove(game->world, chaser, WantsToMove);
        array_push(obstacles, chaser);
    }
}

static void march(Game *game, const Troop *troop, int slot, Entities *obstacles)
{
    ChaseMap *map = chase_map_of(game, slot, troop->mould, troop->crushes, obstacles);
    const Points *places = &troop->places;
    for (int i = 0; i < places->count; i++) {
        dijkstra_prefetch(map->shared, places->items[int_min(i + LOOKAHEAD, places->count - 1)]);
        const Course course = course_from(map, places->items[i]);
        follow(game, troop, i, &course, obstacles);
    }
}

static void chase(Game *game, EcsMask with, int first_map)
{
    Troops troops = muster(game, with);
    Entities obstacles = troops.count > 0 ? find_obstacles(game) : (Entities){0};
    /* Nearly all will move, so they get the intent together, and the few that stay give it up. */
    ecs_add_to_all(game->world, with, BUSY | PINNED, WantsToMove);
    FOR_EACH (Troop, troop, &troops) {
        march(game, troop, first_map + (int)(troop - troops.items), &obstacles);
        array_free(&troop->places);
        array_free(&troop->members);
    }
    array_free(&obstacles);
    array_free(&troops);
}

void system_chase(Game *game)
{
    chase(game, WITH(ChasingPlayer), 0);
}

/* The fast take a step before their turn. Other bodies are in the way then, so they keep maps of their own.
 */
void system_dash(Game *game)
{
    chase(game, WITH(ChasingPlayer, Fast), CHASE_MAPS_KEPT / 2);
}
