/* What the rules take for granted about one entity, whatever the content. */
#include "save/internal.h"

#include "rules/abilities.h"
#include "rules/actors.h"

#define BODY WITH(Creature, Position, Footprint, Health)
#define MARKERS WITH(Player, Monster, Inert, Item, Crumbles, Recalled, Phantom)
#define OF_ITEMS WITH(Carried, Worn, Offered, AmuletOfYala)
#define OF_ACTORS WITH(Viewshed, Statuses, Spellcaster)
#define OF_MONSTERS \
    ((abilities_of(NULL) & ~HERO_ABILITIES) | WITH(Summoned, GreatBeast, Thwarted, Band, Grudge))
#define OF_BODIES \
    (WITH(Creature, Footprint, Health, Shortfall, MarkedAttacks, WindUp, Overhead) | OF_ACTORS | OF_MONSTERS)

typedef struct Sort {
    EcsMask needs;
    EcsMask never; /* besides the markers of the other sorts */
} Sort;

static bool is_of_a_sort(EcsMask mask)
{
    const Sort sorts[] = {
        {WITH(Player, Viewshed, Statuses) | BODY, OF_ITEMS | OF_MONSTERS | WITH(Overhead)},
        {WITH(Monster, Viewshed, Statuses) | BODY, OF_ITEMS | WITH(Overhead)},
        {WITH(Inert) | BODY, OF_ITEMS | OF_MONSTERS | OF_ACTORS},
        {WITH(Item, Position), OF_BODIES | WITH(Carried, Worn, Offered)},
        {WITH(Item, Carried), OF_BODIES | WITH(Position, Offered)},
        {WITH(Item, Offered), OF_BODIES | WITH(Position, Carried, Worn)},
        {WITH(Crumbles, Position), OF_BODIES | OF_ITEMS},
        {WITH(Recalled, Position), OF_BODIES | OF_ITEMS},
    };
    for (int i = 0; i < COUNT_OF(sorts); i++) {
        if ((mask & (sorts[i].needs | sorts[i].never | MARKERS)) == sorts[i].needs) {
            return true;
        }
    }
    return false;
}

/* A shape's top-left need not be covered, but it is never outside the map. */
static bool is_on_map(const Game *game, Point cell)
{
    return rect_contains(terrain_bounds(terrain_of(game)), cell);
}

static bool is_sound_wind_up(const Game *game, const WindUp *wind_up, Point at)
{
    /* A giant can be goaded at a wall, and so at a cell beyond the map's edge. */
    const Rect aims = rect_grow(terrain_bounds(terrain_of(game)), EFFECT_MAX_REACH);
    return wind_up->attack >= 0 && wind_up->run >= 0 && wind_up->run <= EFFECT_MAX_REACH &&
           (unsigned)wind_up->direction < ALL_DIRECTIONS && rect_contains(aims, wind_up->aim) &&
           point_equal(wind_up->marks.origin, area_around(at).origin);
}

const char *snapshot_entity_fault(const Game *game, Entity entity)
{
    const EcsWorld *world = game->world;
    if (!is_of_a_sort(ecs_mask(world, entity))) {
        return "is no creature, carcass, item or wall";
    }
    if ((ecs_mask(world, entity) & PASSING) != 0) {
        return "has an intent that outlasted its turn";
    }
    if (ecs_has(world, entity, Player) &&
        (game->hero != NO_ENTITY || !content_is_hero(game->content, def_of(game, entity)))) {
        return "is a false hero";
    }
    if (ecs_has(world, entity, Statuses) && def_of(game, entity)->is_prop) {
        return "is a prop with a mind";
    }
    const Position *position = ecs_get(world, entity, Position);
    const Post *post = ecs_get(world, entity, Post);
    if ((position != NULL && !is_on_map(game, position->at)) ||
        (post != NULL && !is_on_map(game, post->at))) {
        return "is off the map";
    }
    const Health *health = ecs_get(world, entity, Health);
    if (health != NULL && (health->current < 1 || health->current > health->max)) {
        return "has health out of range";
    }
    const Limbs *limbs = ecs_get(world, entity, Limbs);
    if (limbs != NULL && (limbs->count < 0 || limbs->count > LIMBS_MAX_CELLS)) {
        return "has too many limbs";
    }
    const Rage *rage = ecs_get(world, entity, Rage);
    if (rage != NULL && (rage->turns < 0 || rage->turns > game->round + 1)) {
        return "has raged for longer than the run";
    }
    const WindUp *wind_up = ecs_get(world, entity, WindUp);
    return wind_up == NULL || is_sound_wind_up(game, wind_up, body_of(game, entity).at)
               ? NULL
               : "has an impossible attack";
}
