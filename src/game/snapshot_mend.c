/* Changed content takes its new definition. Each step here leaves what is already right as it is. */
#include "snapshot_parts.h"

#include "rules/abilities.h"
#include "rules/ground.h"
#include "rules/pack.h"
#include "rules/spawn.h"
#include "systems/systems.h"

static void set_tag(Game *game, Entity entity, EcsId tag, bool is_wanted)
{
    if (is_wanted) {
        ecs_defer_add_id(game->world, entity, tag, NULL);
    } else {
        ecs_defer_remove_id(game->world, entity, tag);
    }
}

static void mend_item(Game *game, Entity entity)
{
    Item *item = ecs_get(game->world, entity, Item);
    const Position *position = ecs_get(game->world, entity, Position);
    const Role role = item->def->role;
    item->uses = int_max(item->uses, 1);
    set_tag(game, entity, ECS_ID_AmuletOfYala, role == ROLE_AMULET);
    set_tag(game, entity, ECS_ID_Worn, ecs_has(game->world, entity, Worn) && role != ROLE_TOOL);
    if (role == ROLE_AMULET && position != NULL) {
        game->floor.has_goal = true;
        game->floor.goal = position->at;
    }
}

static void mend_raised_ground(Game *game, Entity raised)
{
    Crumbles *crumbles = ecs_get(game->world, raised, Crumbles);
    if (crumbles->into->ground != GROUND_FLOOR) {
        crumbles->into = game->content->floor;
    }
}

/* Where the floors below are gone, the amulet takes the place of the stairs. */
static void mend_depth(Game *game)
{
    const Content *content = game->content;
    const Point goal = game->floor.goal;
    game->depth = int_min(game->depth, content_count(content, SECTION_FLOORS));
    if (game->floor.has_goal && ground_at(game, goal)->ground == GROUND_STAIRS &&
        content_ends_at(content, game->depth)) {
        change_ground(game, goal, content->floor);
        const Entity amulet = spawn_item(game, content->amulet, WITH(Position));
        ecs_set(game->world, amulet, Position, goal);
    }
}

/* The abilities that it would have by now, had it been spawned from this definition. */
static EcsMask abilities_due(const Game *game, Entity monster)
{
    const EcsMask has = ecs_mask(game->world, monster);
    EcsMask due = abilities_of(def_of(game, monster)) & (has | ~WITH(Asleep));
    due |= (due & WITH(Hunts)) != 0 ? has & WITH(ChasingPlayer) : ECS_NONE;
    due &= (has & WITH(Summoned)) != 0 ? ~WITH(Merges) : abilities_of(NULL);
    return due;
}

static void mend_abilities(Game *game, Entity monster)
{
    const CreatureDef *def = def_of(game, monster);
    const EcsMask due = abilities_due(game, monster);
    for (EcsId id = 0; id < COMPONENT_COUNT; id++) {
        if ((abilities_of(NULL) & ECS_BIT(id)) != 0) {
            set_tag(game, monster, id, (due & ECS_BIT(id)) != 0);
        }
    }
    if ((due & WITH(Hunts)) == 0) {
        ecs_defer_remove(game->world, monster, Band);
    }
    if ((due & ~ecs_mask(game->world, monster) & WITH(Post)) != 0) {
        ecs_defer_set(game->world, monster, Post, body_of(game, monster).at);
    }
    const WindUp *wind_up = ecs_get(game->world, monster, WindUp);
    if (wind_up != NULL &&
        (wind_up->attack >= def->attacks.count ||
         (wind_up->run > 0 && def->attacks.items[wind_up->attack].kind != ATTACK_CHARGE))) {
        ecs_defer_remove(game->world, monster, WindUp);
    }
}

/* Wounds are kept, but the change itself never kills. */
static void mend_numbers(Game *game, const RestoredBody *body)
{
    const Premise now = premise_of(game, body->entity);
    const int gain = now.health - body->saved.health;
    Health *health = ecs_get(game->world, body->entity, Health);
    health->max = int_clamp(health->max + gain, 1, HEALTH_MOST_FORTIFIED);
    health->current = int_clamp(health->current + gain, 1, HEALTH_MOST_FORTIFIED);
    if (body->entity == game->hero) {
        game->base_sight = int_clamp(game->base_sight + now.sight - body->saved.sight, 0, FOV_MAX_RADIUS);
        total_perks(game);
    } else if (ecs_has(game->world, body->entity, Viewshed)) {
        ecs_get(game->world, body->entity, Viewshed)->range = now.sight;
    }
}

/* A monster far from the hero still knows what it saw when it last looked. */
static void recall_sight(Game *game, const RestoredBody *body)
{
    Viewshed *viewshed = ecs_get(game->world, body->entity, Viewshed);
    if (viewshed == NULL) {
        return;
    }
    viewshed->dirty = body->saved.has_looked == 0;
    if (!viewshed->dirty) {
        const Body core = body_of(game, body->entity);
        fov_compute(&viewshed->seen, game->floor.sight, core.size.shape, core.at, viewshed->range);
    }
}

bool snapshot_mend(Game *game, const RestoredBodies *bodies)
{
    act_in_order(game, WITH(Item), ECS_NONE, mend_item);
    act_in_order(game, WITH(Crumbles), ECS_NONE, mend_raised_ground);
    act_in_order(game, WITH(Monster), ECS_NONE, mend_abilities);
    mend_depth(game);
    game->base_sight = int_clamp(game->base_sight, 0, FOV_MAX_RADIUS);
    total_perks(game);
    FOR_EACH (const RestoredBody, body, bodies) {
        mend_numbers(game, body);
    }
    if (!snapshot_place_bodies(game)) {
        return false;
    }
    FOR_EACH (const RestoredBody, body, bodies) {
        recall_sight(game, body);
    }
    game->floor.sight_changed = false;
    system_sight(game);
    return true;
}
