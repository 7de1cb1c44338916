#include "rules/damage.h"

#include "rules/limbs.h"
#include "rules/placement.h"
#include "rules/report.h"
#include "rules/senses.h"

#include "underfoot/game/force.h"

Hit hit_by(const Game *game, Entity source, int amount, Point at)
{
    return (Hit){.source = source, .cause = &def_of(game, source)->label, .amount = amount, .at = at};
}

int damage_at_size(const Game *game, Entity entity, int base)
{
    return damage_for_size(def_of(game, entity), body_of(game, entity).size, base);
}

int blow_damage(const Game *game, Entity entity)
{
    return damage_at_size(game, entity,
                          def_of(game, entity)->damage + (entity == game->hero ? game->perks.damage : 0));
}

bool is_armored(const Game *game, Entity entity)
{
    return (ecs_mask(game->world, entity) & WITH(Armored, Resized)) == WITH(Armored);
}

Point weak_cell_of(const Game *game, Entity entity)
{
    return point_add(body_of(game, entity).at, def_of(game, entity)->armor.weak_cell);
}

static bool is_limb(const Game *game, Entity entity, Point cell)
{
    const Body body = body_of(game, entity);
    return body_covers(&body, cell) && !shape_has(body.size.shape, point_sub(cell, body.at));
}

static int tenderness(const Game *game, Entity entity, Point cell)
{
    return !is_limb(game, entity, cell) +
           (is_armored(game, entity) && point_equal(cell, weak_cell_of(game, entity)));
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
    if (victim == game->hero) {
        return damage_to_hero(&game->perks, hit.amount);
    }
    const bool glances = is_armored(game, victim) && !point_equal(hit.at, weak_cell_of(game, victim));
    const Exposure exposure = {.is_vine =
                                   ecs_has(game->world, victim, Rooted) && is_limb(game, victim, hit.at),
                               .is_stunned = ecs_has(game->world, victim, Stunned),
                               .armor = glances ? def_of(game, victim)->armor.blocks : 0};
    return damage_to_monster(exposure, hit.amount, hit.source == game->hero ? game->perks.opening : 0);
}

static void report_hit(Game *game, Entity victim, Hit hit, int taken, bool kills)
{
    if (!hero_sees(game, victim)) {
        if (hit.source == game->hero) {
            tell(game, TONE_PLAIN, "You hit something.");
        }
        return;
    }
    const Tone good = hit.source == game->hero && kills ? TONE_GOOD : TONE_PLAIN;
    Event event = {
        .kind = EVENT_HURT, .to = hit.at, .amount = taken, .tone = victim == game->hero ? TONE_BAD : good};
    const Name name = name_of(game, victim);
    const bool is_carcass = ecs_has(game->world, victim, Carcass);
    if (taken == 0) {
        text_print(event.text, sizeof event.text, "The blow glances off %s. Find its weak spot.", name.text);
    } else if (hit.source == NO_ENTITY || hit.how != NULL) {
        text_print(event.text, sizeof event.text, "%s %s %d %s%s.", name.text,
                   verb_for(game, victim, "take", "takes"), taken, hit.how != NULL ? hit.how : "damage",
                   kills && victim != game->hero ? ", and dies" : "");
    } else if (kills) {
        text_print(event.text, sizeof event.text, "%s %s%s %s.", name_of(game, hit.source).text,
                   is_carcass ? "clear" : "kill", verb_for(game, hit.source, "", "s"), name.text);
    } else {
        text_print(event.text, sizeof event.text, "%s hit%s %s for %d.", name_of(game, hit.source).text,
                   verb_for(game, hit.source, "", "s"), name.text, taken);
    }
    report_seen(game, victim, event);
}

void hurt(Game *game, Entity victim, Hit hit)
{
    if (!is_alive(game, victim) || hit.amount == 0 || ecs_has(game->world, victim, Falling)) {
        return;
    }
    Health *health = ecs_get(game->world, victim, Health);
    const int taken = damage_taken(game, victim, hit);
    report_hit(game, victim, hit, taken, taken >= health->current);
    alert(game, victim);
    if (taken < health->current) {
        health->current -= taken;
        if (taken > 0 && is_limb(game, victim, hit.at)) {
            limbs_cut(game, victim, hit.at);
        }
    } else if (victim == game->hero) {
        health->current = 0;
        game->killer = hit.cause;
    } else {
        slay(game, victim);
        /* Summons never run out, so feasting on them would be endless. */
        if (hit.source == game->hero && creature_is_large(def_of(game, victim)) &&
            (ecs_mask(game->world, victim) & WITH(Summoned, Carcass)) == 0) {
            heal(game, game->hero, game->perks.feast);
        }
    }
}

void slay(Game *game, Entity victim)
{
    if (!is_alive(game, victim)) {
        return;
    }
    const Body body = body_of(game, victim);
    const Cells cells = body_cells(&body);
    Event event = {.kind = EVENT_DIED, .to = body.at, .area = area_around(body.at)};
    FOR_EACH (const Point, cell, &cells) {
        area_add(&event.area, *cell);
    }
    report_seen(game, victim, event);
    ecs_get(game->world, victim, Health)->current = 0;
    body_vacate(game, victim);
    ecs_defer_add(game->world, victim, Dying);
}

bool heal(Game *game, Entity entity, int amount)
{
    Health *health = ecs_get(game->world, entity, Health);
    const int gained = is_alive(game, entity) ? int_min(amount, health->max - health->current) : 0;
    if (gained == 0) {
        return false;
    }
    health->current += gained;
    Event event = {.kind = EVENT_HEALED, .to = body_of(game, entity).at, .amount = gained, .tone = TONE_GOOD};
    text_print(event.text, sizeof event.text, "%s %s %d health.", name_of(game, entity).text,
               verb_for(game, entity, "regain", "regains"), gained);
    report_seen(game, entity, event);
    return true;
}

void alert(Game *game, Entity entity)
{
    if (ecs_has(game->world, entity, Hunts)) {
        ecs_defer_remove(game->world, entity, Asleep);
        ecs_defer_add(game->world, entity, ChasingPlayer);
    }
}
