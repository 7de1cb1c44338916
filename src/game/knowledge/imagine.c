#include "underfoot/game/imagine.h"

#include "knowledge/remember.h"
#include "lifetime.h"
#include "rules/entities.h"
#include "rules/placement.h"
#include "rules/senses.h"
#include "rules/spawn.h"

#include <assert.h>
#include <string.h>

typedef struct Copier {
    const Game *real;
    Game *game;
    int highest_serial;
    int known; /* of the real game's entities */
} Copier;

static Entity take_over(Copier *copier, Entity original, EcsMask mask)
{
    const EcsWorld *from = copier->real->world;
    EcsWorld *to = copier->game->world;
    const Entity copy = ecs_spawn(to, mask);
    for (EcsMask rest = mask & ecs_mask(from, original) & ~WITH(Viewshed); rest != 0; rest &= rest - 1) {
        const EcsId id = __builtin_ctzll(rest);
        if (COMPONENTS[id].size > 0) {
            memcpy(ecs_get_id(to, copy, id), ecs_get_id(from, original, id), COMPONENTS[id].size);
        }
    }
    copier->highest_serial = int_max(copier->highest_serial, serial_of(copier->real, original));
    copier->known++;
    return copy;
}

/* A body in sight must be standing on something, whatever the hero remembers of its hidden cells. */
static void assume_footing(Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    const Cells cells = body_cells(&body);
    const Mover mover = mover_of(game, entity);
    for (int i = 0; i < cells.count && !ecs_has(game->world, entity, Overhead); i++) {
        const TerrainDef *ground = ground_at(game, cells.items[i]);
        const bool is_core = i < shape_count(body.size.shape);
        if (is_core ? terrain_footing(ground, mover) == FOOTING_BLOCKED : ground->ground == GROUND_WALL) {
            const Content *content = game->content;
            level_set(&game->floor.level, cells.items[i],
                      mover.gait == GAIT_SWIM ? content->water : content->floor);
        }
    }
}

static void imagine_body(Copier *copier, Entity original)
{
    const Entity copy = take_over(copier, original, ecs_mask(copier->real->world, original));
    const Viewshed *viewshed = ecs_get(copier->real->world, original, Viewshed);
    Game *game = copier->game;
    if (original == copier->real->hero) {
        game->hero = copy;
        *ecs_get(game->world, copy, Viewshed) = (Viewshed){viewshed->range, false, fov_copy(&viewshed->seen)};
    } else if (viewshed != NULL) {
        *ecs_get(game->world, copy, Viewshed) = (Viewshed){.range = viewshed->range, .dirty = true};
    }
    body_occupy(game, copy);
    if (original != copier->real->hero) {
        assume_footing(game, copy);
    }
}

/* One out of sight is known only by its marks, and is taken to be at the far end of them. It has no health,
 * so nothing can move it or be drawn to it. */
static void imagine_phantom(Copier *copier, Entity original)
{
    const WindUp *wind_up = ecs_get(copier->real->world, original, WindUp);
    const Area marks = area_known(&wind_up->marks, memory_of(copier->real));
    if (area_is_empty(&marks)) {
        return;
    }
    const Point hero = body_of(copier->real, copier->real->hero).at;
    Point farthest = hero;
    for (AreaWalk walk = area_walk(&marks); area_next(&walk);) {
        if (point_distance_squared(walk.cell, hero) > point_distance_squared(farthest, hero)) {
            farthest = walk.cell;
        }
    }
    EcsWorld *world = copier->game->world;
    const CreatureDef *def = def_of(copier->real, original);
    const Entity phantom =
        ecs_spawn(world, WITH(Serial, Creature, Position, Footprint, Health, WindUp, Phantom));
    ecs_set(world, phantom, Creature, def);
    ecs_set(world, phantom, Position, farthest);
    ecs_set(world, phantom, Footprint, .size = def->size);
    ecs_set(world, phantom, WindUp, .attack = wind_up->attack, .lands_at = wind_up->lands_at, .marks = marks,
            .aim = farthest);
}

/* A lane that leaves the known ground is taken to end there, and not in a crash. */
static void forget_unknown_marks(Game *game, Entity attacker)
{
    WindUp *wind_up = ecs_get(game->world, attacker, WindUp);
    wind_up->marks = area_known(&wind_up->marks, memory_of(game));
    const Body body = body_of(game, attacker);
    Point at = body.at;
    for (int run = 0; run < wind_up->run; run++) {
        at = point_step(at, wind_up->direction);
        for (ShapeWalk walk = shape_walk(body.size.shape, at); shape_next(&walk);) {
            const bool is_on_map = rect_contains(terrain_bounds(terrain_of(game)), walk.cell);
            wind_up->run = is_on_map && !terrain_is_known(terrain_of(game), walk.cell) ? run : wind_up->run;
        }
    }
}

static void imagine_entity(Copier *copier, Entity entity)
{
    const Game *real = copier->real;
    const EcsMask mask = ecs_mask(real->world, entity);
    if ((mask & WITH(Footprint)) != 0 && hero_sees(real, entity)) {
        imagine_body(copier, entity);
    } else if ((mask & WITH(WindUp)) != 0) {
        imagine_phantom(copier, entity);
    } else if (((mask & WITH(Item)) != 0 && (mask & WITH(Seen, Carried, Offered)) != 0) ||
               ((mask & WITH(Crumbles)) != 0 &&
                remembers_raised(real, ecs_get(real->world, entity, Position)->at))) {
        take_over(copier, entity, mask);
    }
}

/* It counts as the carcass or prop that it stands for, wherever nothing in sight has taken its place. */
static void imagine_recalled(Copier *copier, Entity entity)
{
    Game *game = copier->game;
    const Recalled *recalled = ecs_get(copier->real->world, entity, Recalled);
    const Placement placement = {NO_ENTITY, carcass_mover(recalled->size), recalled->size};
    if (creature_has(recalled->def, TRAIT_OVERHEAD) ||
        !is_taken(game, &placement, recalled_body(copier->real, entity).at)) {
        const Entity copy = take_over(copier, entity, inert_components(recalled->def) | WITH(Seen));
        ecs_set(game->world, copy, Creature, recalled->def);
        ecs_set(game->world, copy, Footprint, .size = recalled->size);
        ecs_set(game->world, copy, Health, recalled->health,
                int_max(recalled->health, recalled->def->carcass));
        body_occupy(game, copy);
        assume_footing(game, copy);
    }
}

/* Returns the count of all the real game's entities. */
static int imagine_entities(Copier *copier)
{
    const EcsWorld *world = copier->real->world;
    int count = 0;
    imagine_body(copier, copier->real->hero);
    for (EcsQuery q = ecs_query(world, WITH(Serial), ECS_NONE); ecs_next(&q); count += q.count) {
        for (int i = 0; i < q.count && q.entities[i] != copier->real->hero; i++) {
            imagine_entity(copier, q.entities[i]);
        }
    }
    Entities recalled = entities_in_order(copier->real, WITH(Recalled), ECS_NONE);
    FOR_EACH (const Entity, entity, &recalled) {
        imagine_recalled(copier, *entity);
    }
    array_free(&recalled);
    return count;
}

Game *game_imagine(Game *game)
{
    assert(!game->is_imagined);
    Copier copier = {game, game_borrow(game), 0, 0};
    Game *imagined = copier.game;
    ecs_clear(imagined->world);
    /* Made here, so that it is made once for all that share it. */
    level_sight(game->floor.memory);
    imagined->floor.level = level_share(game->floor.memory);
    imagined->hero = NO_ENTITY;
    const int hidden = imagine_entities(&copier) - copier.known;
    imagined->last_serial = int_max(copier.highest_serial, game->last_serial - hidden);
    const View *view = game_view(game);
    imagined->floor.has_goal = view->knows_goal;
    imagined->floor.goal = view->goal;
    imagined->floor.stairs = view->stairs;
    act_in_order(imagined, WITH(WindUp), WITHOUT(Phantom), forget_unknown_marks);
    refresh_all_sight(imagined);
    return imagined;
}

Game *game_mirror(const Game *game)
{
    Game *copy = game_borrow(game);
    copy->seed = game->seed;
    ecs_assign(copy->world, game->world);
    copy->floor.level = level_share(game->floor.level);
    for (EcsQuery q = ecs_query(copy->world, WITH(Footprint), ECS_NONE); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            body_occupy(copy, q.entities[i]);
        }
    }
    return copy;
}

Game *game_copy(const Game *imagined)
{
    assert(imagined->is_imagined);
    return game_mirror(imagined);
}
