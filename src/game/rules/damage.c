#include "rules/damage.h"

#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/placement.h"
#include "rules/status.h"

enum {
    OPENING_FACTOR = 2,
    /* A vine is mostly leaf, so pruning alone is a slow way to kill. */
    VINE_DAMAGE = 1,
};

int damage_at_size(const Game *game, Entity entity, int base)
{
    return creature_damage_at(def_of(game, entity), ecs_get(game->world, entity, Footprint)->size, base);
}

/* What its gear and its statuses add up to. */
static Perks boons_of(const Game *game, Entity entity)
{
    Perks boons = *perks_of(game, entity);
    const Statuses *statuses = ecs_get(game->world, entity, Statuses);
    for (int i = 0; statuses != NULL && i < statuses->count; i++) {
        boons.damage += statuses->items[i].def->damage;
        boons.armor += statuses->items[i].def->armor;
    }
    return boons;
}

int blow_damage(const Game *game, Entity entity)
{
    return damage_at_size(game, entity,
                          int_max(0, def_of(game, entity)->damage + boons_of(game, entity).damage));
}

bool is_armored(const Game *game, Entity entity)
{
    return def_of(game, entity)->armor.blocks > 0 && ecs_has(game->world, entity, Monster) &&
           !has_status(game, entity, STATUS_RESIZED);
}

Point tenderest_cell(const Game *game, Entity entity, Point cell)
{
    return is_armored(game, entity)
               ? point_add(body_of(game, entity).at, def_of(game, entity)->armor.weak_cell)
               : cell;
}

static bool is_limb(const Game *game, Entity entity, Point cell)
{
    const Body body = body_of(game, entity);
    return body_covers(&body, cell) && !shape_has(body.size.shape, point_sub(cell, body.at));
}

static int tenderness(const Game *game, Entity entity, Point cell)
{
    return !is_limb(game, entity, cell) + point_equal(cell, tenderest_cell(game, entity, cell));
}

void victims_add(const Game *game, Victims *victims, Point cell)
{
    const Entity entity = occupant_at(game, cell);
    if (entity == NO_ENTITY) {
        return;
    }
    FOR_EACH (Victim, victim, victims) {
        if (victim->entity == entity) {
            victim->at =
                tenderness(game, entity, cell) > tenderness(game, entity, victim->at) ? cell : victim->at;
            return;
        }
    }
    array_push(victims, (Victim){entity, cell});
}

int damage_taken(const Game *game, Entity victim, Hit hit)
{
    if (ecs_has(game->world, victim, Rooted) && is_limb(game, victim, hit.at)) {
        return int_min(hit.amount, VINE_DAMAGE);
    }
    int amount = hit.amount;
    if (has_status(game, victim, STATUS_OPEN)) {
        amount = amount * OPENING_FACTOR + perks_of(game, hit.source)->opening;
    }
    if (!point_equal(hit.at, tenderest_cell(game, victim, hit.at))) {
        amount = int_max(0, amount - def_of(game, victim)->armor.blocks);
    }
    return int_min(amount, int_max(1, amount - boons_of(game, victim).armor));
}

static void strike_dead(Game *game, Entity victim, Entity killer)
{
    const Body body = body_of(game, victim);
    const Cells cells = body_cells(&body);
    Area area = area_around(body.at);
    FOR_EACH (const Point, cell, &cells) {
        area_add(&area, *cell);
    }
    ecs_get(game->world, victim, Health)->current = 0;
    emit_over(game, victim, killer, (Fact){.kind = FACT_DIED, .to = body.at}, &area);
    body_vacate(game, victim);
    ecs_defer_add(game->world, victim, Dying);
}

void hurt(Game *game, Entity victim, Hit hit)
{
    if (!is_alive(game, victim) || hit.amount == 0 || ecs_has(game->world, victim, Falling)) {
        return;
    }
    Health *health = ecs_get(game->world, victim, Health);
    const int taken = damage_taken(game, victim, hit);
    const Fact wound = {.kind = FACT_HURT,
                        .thing = hit.thing,
                        .to = hit.at,
                        .amount = taken,
                        .is_final = taken >= health->current,
                        .is_marked = game->play.is_landing || hit.harm == HARM_BURN,
                        .harm = hit.harm,
                        .lost = int_min(taken, health->current)};
    health->current -= wound.lost;
    emit(game, victim, hit.source, wound);
    if (hit.source != victim) {
        alert(game, victim);
    }
    if (wound.is_final && victim == game->hero) {
        const bool has_killer = hit.source != NO_ENTITY && hit.harm != HARM_STATUS;
        game->killer = has_killer ? &def_of(game, hit.source)->label : hit.thing;
    } else if (wound.is_final) {
        strike_dead(game, victim, hit.source);
    } else if (taken > 0 && is_limb(game, victim, hit.at)) {
        limbs_cut(game, victim, hit.at);
    }
}

void slay(Game *game, Entity victim)
{
    if (victim == game->hero) {
        ecs_get(game->world, victim, Health)->current = 0;
        game->killer = &def_of(game, victim)->label;
    } else if (is_alive(game, victim)) {
        strike_dead(game, victim, NO_ENTITY);
    }
}

bool heal(Game *game, Entity entity, Entity healer, int amount)
{
    Health *health = ecs_get(game->world, entity, Health);
    const int gained = is_alive(game, entity) ? int_min(amount, health->max - health->current) : 0;
    if (gained == 0) {
        return false;
    }
    health->current += gained;
    emit(game, entity, healer, (Fact){.kind = FACT_HEALED, .to = body_of(game, entity).at, .amount = gained});
    return true;
}

void alert(Game *game, Entity entity)
{
    if (ecs_has(game->world, entity, Hunts)) {
        ecs_defer_remove(game->world, entity, Asleep);
        ecs_defer_add(game->world, entity, ChasingPlayer);
    }
}
