/* Chasers walk down shared Dijkstra maps, one for each shape and way of moving. */
#include "systems/systems.h"

#include "rules/chase_map.h"

typedef struct Chaser {
    Entity entity;
    Point at;
} Chaser;

/* The chasers that can share a map. */
typedef struct Troop {
    Mould mould;
    bool crushes;
    ARRAY(Chaser) members;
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

static void enlist(Troops *troops, Chaser chaser, const CreatureDef *def, Size size)
{
    const Troop wanted = {{NO_ENTITY, creature_mover(def, size), size}, def->crush > 0, {0}};
    int index = 0;
    while (index < troops->count && compare_troops(&troops->items[index], &wanted) != 0) {
        index++;
    }
    if (index == troops->count) {
        array_push(troops, wanted);
    }
    array_push(&troops->items[index].members, chaser);
}

static Troops muster(const Game *game, EcsMask with)
{
    Troops troops = {0};
    for (EcsQuery q = ecs_query(game->world, with, BUSY | PINNED); ecs_next(&q);) {
        const Creature *creature = ecs_column(&q, Creature);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        for (int i = 0; i < q.count; i++) {
            enlist(&troops, (Chaser){q.entities[i], position[i].at}, creature[i].def, footprint[i].size);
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
        const EcsMask mask = q.count > 0 ? ecs_mask(game->world, q.entities[0]) : ECS_NONE;
        const bool roams =
            (mask & WITH(ChasingPlayer, Wanders)) != 0 && (mask & (HOLDING | WITH(Asleep))) == 0;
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
static void follow(Game *game, const Troop *troop, Chaser chaser, const Course *course, Entities *obstacles)
{
    note_thwarted(game, chaser.entity, course->is_thwarted);
    /* The wary risk a trap only to reach the hero. */
    const bool balks = course->is_thwarted && course->move.count > 0 &&
                       has_trait(game, chaser.entity, TRAIT_WARY) &&
                       would_yield(game, &troop->mould, point_step(chaser.at, course->move.steps[0]));
    if (course->move.count > 0 && !balks) {
        *ecs_get(game->world, chaser.entity, WantsToMove) = course->move;
    } else {
        ecs_defer_remove(game->world, chaser.entity, WantsToMove);
        array_push(obstacles, chaser.entity);
    }
}

static void chase(Game *game, EcsMask with)
{
    Troops troops = muster(game, with);
    Entities obstacles = troops.count > 0 ? find_obstacles(game) : (Entities){0};
    /* Nearly all will move, so they get the intent together, and the few that stay give it up. */
    ecs_add_to_all(game->world, with, BUSY | PINNED, WantsToMove);
    FOR_EACH (Troop, troop, &troops) {
        ChaseMap *map =
            chase_map_of(game, (int)(troop - troops.items), troop->mould, troop->crushes, &obstacles);
        FOR_EACH (const Chaser, chaser, &troop->members) {
            const Course course = chase_map_course(map, chaser->at);
            follow(game, troop, *chaser, &course, &obstacles);
        }
        array_free(&troop->members);
    }
    array_free(&obstacles);
    array_free(&troops);
}

void system_chase(Game *game)
{
    chase(game, WITH(ChasingPlayer));
}

/* The fast take a step before their turn. */
void system_dash(Game *game)
{
    chase(game, WITH(ChasingPlayer, Fast));
}
