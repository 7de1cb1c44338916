#include "arrival.h"

#include "lifetime.h"
#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/luck.h"
#include "rules/pack.h"
#include "rules/spawn.h"
#include "rules/status.h"
#include "rules/terrain.h"
#include "rules/wrath.h"

static void clear_entities(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Serial), WITHOUT(Player, Carried, Offered));
         ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            ecs_defer_destroy(game->world, q.entities[i]);
        }
    }
    ecs_defer_remove(game->world, game->hero, WindUp);
    status_end(game, game->hero, STATUS_HELD);
    ecs_flush(game->world);
}

/* At the hero's present size if that fits, and otherwise at the hero's own. */
static void place_hero(Game *game, Point start)
{
    const Placement placement = placement_of(game, game->hero);
    Point at = start;
    if (!find_room(game, &placement, (Rect){start.x, start.y, 1, 1}, &at)) {
        ecs_get(game->world, game->hero, Footprint)->size = def_of(game, game->hero)->size;
        status_end(game, game->hero, STATUS_RESIZED);
    }
    ecs_set(game->world, game->hero, Position, at);
    body_occupy(game, game->hero);
}

/* Returns NO_ENTITY if it does not fit. */
static Entity place_item(Game *game, const Spawn *spawn)
{
    if (terrain_footing(ground_at(game, spawn->at), TINY_HERO) != FOOTING_FIRM) {
        return NO_ENTITY;
    }
    const Entity item = spawn_item(game, spawn->kind.item, WITH(Position));
    ecs_set(game->world, item, Position, spawn->at);
    if (spawn->kind.item->role == ROLE_AMULET) {
        game->floor.has_goal = true;
        game->floor.goal = spawn->at;
    }
    return item;
}

static bool is_turned(const Spawn *spawn)
{
    const Facing drawn = spawn->kind.creature->faces == FACING_WEST ? FACING_WEST : FACING_EAST;
    return spawn->facing != FACING_FRONT && spawn->facing != drawn;
}

/* Places the creature at `first`, and all like it that follow. Returns how many that is. */
static int place_pack(Game *game, const Layout *layout, int first, Entity *placed)
{
    const Spawn *spawns = layout->spawns.items;
    const CreatureDef *def = spawns[first].kind.creature;
    Points *places = &game->floor.scratch->points;
    places->count = 0;
    for (int i = first; i < layout->spawns.count && spawns[i].kind.creature == def &&
                        spawns[i].facing == spawns[first].facing;
         i++) {
        array_push(places, spawns[i].at);
    }
    spawn_pack(game, def, is_turned(&spawns[first]), places->items, places->count, &placed[first]);
    return places->count;
}

/* Returns the entity of each spawn, or NO_ENTITY for one that does not fit. Free the result. */
static Entity *place_spawns(Game *game, const Layout *layout)
{
    Entity *placed = NEW(Entity, layout->spawns.count);
    for (int i = 0; i < layout->spawns.count;) {
        const CreatureDef *def = layout->spawns.items[i].kind.creature;
        if (def != NULL && def->is_prop) {
            placed[i] = spawn_inert(game, def, def->size, layout->spawns.items[i].at);
            i++;
        } else if (def != NULL) {
            i += place_pack(game, layout, i, placed);
        } else {
            placed[i] = place_item(game, &layout->spawns.items[i]);
            i++;
        }
    }
    return placed;
}

int floor_enter(Game *game, const Layout *layout, const FloorDef *def)
{
    clear_entities(game);
    recharge_pack(game);
    game->mount = 0;
    game->arena = layout->arena;
    game->second_stair = layout->second_stair;
    floor_free(game);
    floor_lay(game, &layout->terrain);
    draw_luck(game);
    place_hero(game, layout->start);

    /* Limbs sprout once every core is down, so that they take no cell that is spoken for. */
    Entity *placed = place_spawns(game, layout);
    int misfit = -1;
    for (int i = 0; i < layout->spawns.count; i++) {
        const Entity entity = placed[i];
        if (layout->spawns.items[i].is_great_beast && ecs_has(game->world, entity, Monster)) {
            ecs_add(game->world, entity, GreatBeast);
        }
        if (layout->spawns.items[i].band != 0 && ecs_has(game->world, entity, Hunts)) {
            ecs_set(game->world, entity, Band, layout->spawns.items[i].band);
        }
        if (layout->spawns.items[i].is_asleep && ecs_has(game->world, entity, Hunts)) {
            ecs_add(game->world, entity, Asleep);
        }
        if (ecs_has(game->world, entity, GreatBeast)) {
            wrath_rouse(game, entity);
        }
        Health *health = ecs_get(game->world, entity, Health);
        if (layout->spawns.items[i].health > 0 && health != NULL) {
            *health = (Health){layout->spawns.items[i].health,
                               int_max(health->max, layout->spawns.items[i].health)};
        }
        const bool fits =
            entity != NO_ENTITY && (!ecs_has(game->world, entity, Limbs) || limbs_sprout(game, entity));
        misfit = !fits && misfit < 0 ? i : misfit;
    }
    free(placed);
    emit(game, game->hero, NO_ENTITY,
         (Fact){.kind = FACT_ARRIVED, .thing = def != NULL ? &def->label : NULL, .to = layout->start});
    return misfit;
}

void floor_descend(Game *game, const FloorDef *def)
{
    Layout layout = layout_generate(game->content, def, game->seed);
    game->depth = def->depth;
    game->floor_kind = def;
    floor_enter(game, &layout, def);
    layout_free(&layout);
}
