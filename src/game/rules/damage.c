#include "rules/damage.h"

#include "rules/anger.h"
#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/parts.h"
#include "rules/placement.h"
#include "rules/status.h"

enum {
    OPENING_FACTOR = 2,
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
    const Body body = body_of(game, entity);
    const Point weak = def_of(game, entity)->armor.weak_cell;
    const Point offset = {is_mirrored(game, entity) ? body.size.shape.width - 1 - weak.x : weak.x, weak.y};
    return is_armored(game, entity) ? point_add(body.at, offset) : cell;
}

static bool is_limb(const Game *game, Entity entity, Point cell)
{
    const Body body = body_of(game, entity);
    return body_covers(&body, cell) && !shape_has(body.size.shape, point_sub(cell, body.at));
}

/* A plain blow by anyone but a rider. */
static bool is_from_ground(const Game *game, const Hit *hit)
{
    return hit->harm == HARM_BLOW && !is_rider(game, hit->source);
}

/* The part that a hit on that cell meets: none, if it is broken, hidden, or too high for a small one's blow.
 */
static const PartDef *part_met(const Game *game, Entity victim, const PartDef *part, const Hit *hit)
{
    /* A status is of the whole body. */
    if (part == NULL || hit->harm == HARM_STATUS) {
        return NULL;
    }
    const bool is_covered = part->under != NULL && !is_broken(game, victim, part->under);
    if (is_covered || is_broken(game, victim, part)) {
        return NULL;
    }
    const bool is_low_blow = is_from_ground(game, hit) && size_stature(body_of(game, hit->source).size) < 2;
    const bool is_aloft = part_has(part, PART_HIGH) && !has_status(game, victim, STATUS_TOPPLED);
    return is_low_blow && is_aloft ? NULL : part;
}

static int hide_met(const Game *game, Entity victim, const PartDef *part, const Hit *hit)
{
    const bool has_hide = ecs_has(game->world, victim, Monster) && !has_status(game, victim, STATUS_RESIZED);
    const bool is_under_hide = part == NULL || part_has(part, PART_THICK);
    return has_hide && is_under_hide && is_from_ground(game, hit) ? def_of(game, victim)->hide : 0;
}

int damage_through(const Game *game, Entity victim, const PartDef *part, Hit hit)
{
    if (has_status(game, victim, STATUS_WRATHFUL)) {
        return 0;
    }
    if (part != NULL && part->most > 0) {
        return int_min(hit.amount, part->most);
    }
    const CreatureDef *def = def_of(game, victim);
    int amount = hit.amount;
    const bool is_stab = hit.harm == HARM_BLOW && hit.source == game->hero && is_mount(game, victim);
    if (is_stab || has_status(game, victim, STATUS_OPEN)) {
        amount = amount * OPENING_FACTOR + perks_of(game, hit.source)->opening;
    }
    const int body_armor = is_armored(game, victim) ? def->armor.blocks : 0;
    amount = int_max(0, part != NULL ? amount + part->tender - part->armor : amount - body_armor);
    const int blunted = amount - boons_of(game, victim).armor - hide_met(game, victim, part, &hit);
    return int_min(amount, int_max(1, blunted));
}

int damage_at_part(const Game *game, Entity victim, const PartDef *part, Hit hit)
{
    return damage_through(game, victim, part_met(game, victim, part, &hit), hit);
}

static int tenderness(const Game *game, Entity entity, Point cell, Hit hit)
{
    hit.amount = HEALTH_MAX;
    const PartDef *part = part_met(game, entity, part_at(game, entity, cell), &hit);
    return is_limb(game, entity, cell) ? 0 : 2 * damage_through(game, entity, part, hit) + 1 + (part != NULL);
}

void victims_add(const Game *game, Victims *victims, Point cell, Hit like)
{
    const Entity entity = occupant_at(game, cell);
    if (entity == NO_ENTITY) {
        return;
    }
    const PartDef *part = part_at(game, entity, cell);
    const unsigned bit = part != NULL ? 1U << (part - def_of(game, entity)->parts.items) : 0;
    FOR_EACH (Victim, victim, victims) {
        if (victim->entity == entity) {
            victim->at = tenderness(game, entity, cell, like) > tenderness(game, entity, victim->at, like)
                             ? cell
                             : victim->at;
            victim->parts |= bit;
            return;
        }
    }
    array_push(victims, (Victim){entity, cell, bit});
}

static void break_parts(Game *game, Entity victim, const Hit *hit)
{
    const PartDefs *parts = &def_of(game, victim)->parts;
    const PartDef *struck = part_at(game, victim, hit->at);
    /* All are judged first, so that what one hit bares it does not also reach. */
    int amounts[PARTS_MAX + IMPLIED_PARTS] = {0};
    for (int i = 0; i < parts->count && ecs_has(game->world, victim, Parts); i++) {
        const PartDef *part = &parts->items[i];
        const bool is_met =
            (part == struck || (hit->parts >> i & 1U) != 0) && part_met(game, victim, part, hit) != NULL;
        amounts[i] = is_met ? damage_through(game, victim, part, *hit) : 0;
    }
    for (int i = 0; i < parts->count; i++) {
        if (amounts[i] > 0 && wound_part(game, victim, &parts->items[i], amounts[i])) {
            emit(game, victim, hit->source,
                 (Fact){.kind = FACT_MAIMED, .part = &parts->items[i], .to = hit->at});
        }
    }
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

/* As against those that the loader makes from `armor` and `limbs`. */
static bool is_named_part(const CreatureDef *def, const PartDef *part)
{
    return part != NULL && part - def->parts.items < def->named_parts;
}

void hurt(Game *game, Entity victim, Hit hit)
{
    if (!is_alive(game, victim) || hit.amount == 0 || ecs_has(game->world, victim, Falling)) {
        return;
    }
    Health *health = ecs_get(game->world, victim, Health);
    const PartDef *part = part_met(game, victim, part_at(game, victim, hit.at), &hit);
    const int taken = damage_through(game, victim, part, hit);
    const Fact wound = {.kind = FACT_HURT,
                        .thing = hit.thing,
                        .part = is_named_part(def_of(game, victim), part) ? part : NULL,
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
    } else {
        break_parts(game, victim, &hit);
        take_offence(game, victim, hit.source);
        if (taken > 0 && is_limb(game, victim, hit.at)) {
            limbs_cut(game, victim, hit.at);
        }
        limbs_wither(game, victim);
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

bool regain_nerve(Game *game, int amount)
{
    const int gained = int_min(amount, NERVE_MAX - game->nerve);
    if (gained > 0) {
        game->nerve += gained;
        emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_NERVE, .amount = gained});
    }
    return gained > 0;
}
