/* Changed content takes its new definition. Each step here leaves what is already right as it is. */
#include "save/internal.h"

#include "rules/abilities.h"
#include "rules/pack.h"
#include "rules/parts.h"
#include "rules/senses.h"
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
    item->uses =
        item->def->per_floor > 0 ? int_clamp(item->uses, 0, item->def->per_floor) : int_max(item->uses, 1);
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

static bool has_lost_its_floor(const Game *game)
{
    const bool leads_down =
        game->floor.has_goal && ground_at(game, game->floor.goal)->ground == GROUND_STAIRS;
    return game->depth + leads_down > game->content->depths;
}

static bool can_still_land(const Game *game, Entity body, const WindUp *wind_up)
{
    const CreatureDef *def = def_of(game, body);
    const bool is_now_carcass = ecs_has(game->world, body, Inert) && !def->is_prop;
    if (is_now_carcass || wind_up->attack >= def->attacks.count) {
        return false;
    }
    return wind_up->run <= 0 || def->attacks.items[wind_up->attack].kind == ATTACK_CHARGE;
}

static void mend_body(Game *game, Entity body)
{
    const CreatureDef *def = def_of(game, body);
    const WindUp *wind_up = ecs_get(game->world, body, WindUp);
    set_tag(game, body, ECS_ID_Overhead, creature_has(def, TRAIT_OVERHEAD));
    if (def->is_prop) {
        ecs_defer_add(game->world, body, MarkedAttacks);
    }
    if (wind_up != NULL && !can_still_land(game, body, wind_up)) {
        ecs_defer_remove(game->world, body, WindUp);
    }
}

/* Wounds are kept, but the change itself never kills. What it spares is owed, so changing back heals nothing.
 */
static void mend_numbers(Game *game, const RestoredBody *body)
{
    const Premise now = premise_of(game, body->entity);
    const int gain = now.health - body->saved.health;
    Health *health = ecs_get(game->world, body->entity, Health);
    const Shortfall *before = ecs_get(game->world, body->entity, Shortfall);
    if (gain != 0) {
        const Shortfall owed = before != NULL ? *before : (Shortfall){0};
        const Health due = {health->current + gain - owed.health, health->max + gain - owed.max_health};
        health->max = int_clamp(due.max, 1, HEALTH_MOST_FORTIFIED);
        health->current = int_clamp(due.current, 1, health->max);
        ecs_remove(game->world, body->entity, Shortfall);
        if (due.current < 1 || due.max < 1) {
            ecs_set(game->world, body->entity, Shortfall, int_max(0, 1 - due.current),
                    int_max(0, 1 - due.max));
        }
    }
    if (body->entity == game->hero) {
        game->base_sight = int_clamp(game->base_sight + now.sight - body->saved.sight, 0, FOV_MAX_RADIUS);
        total_perks(game);
        Viewshed *viewshed = ecs_get(game->world, game->hero, Viewshed);
        viewshed->range = int_clamp(viewshed->range, 0, FOV_MAX_RADIUS);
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
    viewshed->dirty = true;
    if (body->saved.has_looked != 0) {
        refresh_sight(game, body->entity);
    }
}

Mismatch snapshot_mend(Game *game, const RestoredBodies *bodies)
{
    if (has_lost_its_floor(game)) {
        return MISMATCH_FLOOR;
    }
    /* Once a floor is made, its kind gives it only a name and a look, so another can stand in. */
    if (game->floor_kind == NULL || game->floor_kind->depth != game->depth) {
        game->floor_kind = content_floor(game->content, game->depth);
    }
    act_in_order(game, WITH(Item), ECS_NONE, mend_item);
    act_in_order(game, WITH(Crumbles), ECS_NONE, mend_raised_ground);
    act_in_order(game, WITH(Statuses), ECS_NONE, abilities_update);
    act_in_order(game, WITH(Statuses), ECS_NONE, update_maiming);
    act_in_order(game, WITH(Creature), ECS_NONE, mend_body);
    game->base_sight = int_clamp(game->base_sight, 0, FOV_MAX_RADIUS);
    total_perks(game);
    FOR_EACH (const RestoredBody, body, bodies) {
        mend_numbers(game, body);
    }
    const Mismatch misfit = snapshot_place_bodies(game);
    if (misfit != MISMATCH_NONE) {
        return misfit;
    }
    FOR_EACH (const RestoredBody, body, bodies) {
        recall_sight(game, body);
    }
    game->floor.sight_changed = false;
    system_sight(game);
    return MISMATCH_NONE;
}
