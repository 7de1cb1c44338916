#include "rules/effect.h"

#include "rules/damage.h"
#include "rules/ground.h"
#include "rules/limbs.h"
#include "rules/marks.h"
#include "rules/push.h"
#include "rules/report.h"
#include "rules/resize.h"
#include "rules/spawn.h"

/* A status never stacks: the longer of the old and the new stands. */
static void prolong(Game *game, Entity entity, ComponentId status, int turns)
{
    const Timer *old = ecs_get_id(game->world, entity, (EcsId)status);
    const Timer timer = {int_max(deadline(game, turns), old == NULL ? 0 : old->until)};
    ecs_defer_add_id(game->world, entity, (EcsId)status, &timer);
}

void stun(Game *game, Entity entity, int turns)
{
    prolong(game, entity, entity == game->hero ? ECS_ID_Held : ECS_ID_Stunned, turns);
    spoil_wind_up(game, entity);
}

static bool wound(Game *game, const Casting *casting, Victim victim)
{
    const Entity source = casting->source;
    /* The hero's items do the same in any hand, but a monster's attacks are its own body. */
    const int damage = casting->effect->damage;
    const int amount = source == game->hero ? damage : damage_at_size(game, source, damage);
    hurt(game, victim.entity, hit_by(game, source, amount, victim.at));
    const bool has_soft_limbs = ecs_has(game->world, victim.entity, Limbs) && !is_chain(game, victim.entity);
    for (AreaWalk walk = area_walk(&casting->area); has_soft_limbs && area_next(&walk);) {
        if (occupant_at(game, walk.cell) == victim.entity) {
            limbs_prune(game, victim.entity, walk.cell);
        }
    }
    return true;
}

static bool change_condition(Game *game, const Effect *effect, Entity entity)
{
    const Name name = name_of(game, entity);
    const char *is = verb_for(game, entity, "are", "is");
    const bool hastes = effect->haste > 0 && entity == game->hero;
    Health *health = ecs_get(game->world, entity, Health);
    health->max = int_min(health->max + effect->fortify, HEALTH_MOST_FORTIFIED);
    if (effect->fortify > 0) {
        tell_seen(game, entity, TONE_GOOD, "%s %s %d hardier, for good.", name.text, is, effect->fortify);
    }
    bool healed = false;
    if (effect->heal + effect->fortify > 0) {
        healed = heal(game, entity, effect->heal + effect->fortify) ||
                 refuse(game, "%s %s unhurt.", name.text, is);
    }
    if (effect->stun > 0) {
        stun(game, entity, effect->stun);
        tell_seen(game, entity, TONE_PLAIN, "%s %s stunned.", name.text, is);
    }
    if (effect->hold > 0) {
        prolong(game, entity, ECS_ID_Held, effect->hold);
        tell_seen(game, entity, entity == game->hero ? TONE_BAD : TONE_PLAIN, "%s %s stuck fast.", name.text,
                  is);
    }
    if (hastes) {
        prolong(game, entity, ECS_ID_Hasted, effect->haste);
        tell(game, TONE_GOOD, "The world slows down.");
    }
    return healed || hastes || effect->stun > 0 || effect->hold > 0;
}

static bool change_body(Game *game, const Casting *casting, Entity entity)
{
    const Effect *effect = casting->effect;
    const Entity source = casting->source;
    bool changed = false;
    if (effect->grow != 0 || effect->resize.shape.bits != 0) {
        const Size size = effect->grow != 0 ? size_grown(game, entity, effect->grow) : effect->resize;
        changed |= resize(game, entity, size, effect->turns, source == game->hero);
    }
    changed |= effect->swap && swap_places(game, source, entity);
    changed |=
        effect->pull && source != entity && is_alive(game, source) && pull_together(game, source, entity);
    changed |= effect->knockback > 0 && knock_back(game, source, entity, effect->knockback);
    return changed;
}

static bool affect(Game *game, const Casting *casting, Victim victim)
{
    const Entity entity = victim.entity;
    bool changed = casting->effect->damage > 0 && is_alive(game, entity) && wound(game, casting, victim);
    if (is_alive(game, entity) && !ecs_has(game->world, entity, Carcass)) {
        changed |= change_condition(game, casting->effect, entity);
    }
    changed |= is_alive(game, entity) && change_body(game, casting, entity);
    if (changed) {
        alert(game, entity);
    }
    return changed;
}

static bool affect_creatures(Game *game, const Casting *casting)
{
    /* All are listed first, so that one pushed into or out of the area is neither hit twice nor missed. */
    Victims victims = {0};
    for (AreaWalk walk = area_walk(&casting->area); area_next(&walk);) {
        if ((occupant_at(game, walk.cell) == casting->source) == casting->on_self) {
            victims_add(game, &victims, walk.cell);
        }
    }
    bool changed = false;
    FOR_EACH (const Victim, victim, &victims) {
        changed |= affect(game, casting, *victim);
    }
    array_free(&victims);
    return changed;
}

static bool affect_cells(Game *game, const Casting *casting)
{
    const Effect *effect = casting->effect;
    bool changed = false;
    for (AreaWalk walk = area_walk(&casting->area); area_next(&walk);) {
        changed |= effect->breaks && break_ground(game, walk.cell);
        changed |= effect->raise != NULL && raise_ground(game, walk.cell, effect->raise, effect->turns);
    }
    return changed;
}

static bool borders_open_ground(const Game *game, Point cell)
{
    FOR_EACH_CELL (near, rect_around(cell, 1)) {
        if (ground_at(game, near)->ground != GROUND_WALL) {
            return true;
        }
    }
    return false;
}

static bool reveal(Game *game)
{
    Floor *floor = &game->floor;
    bool learned = false;
    FOR_EACH_CELL (cell, terrain_bounds(&floor->terrain)) {
        if (terrain_at(&floor->memory, cell) != ground_at(game, cell) && borders_open_ground(game, cell)) {
            terrain_set(&floor->memory, cell, ground_at(game, cell));
            learned = true;
        }
    }
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Position), WITHOUT(Seen)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            ecs_defer_add(game->world, q.entities[i], Seen);
            learned = true;
        }
    }
    return learned || refuse(game, "You know this floor already.");
}

static bool summon(Game *game, const Casting *casting)
{
    const CreatureDef *def = casting->effect->summon;
    const Body source = body_of(game, casting->source);
    const Rect near = casting->on_self ? shape_bounds(source.size.shape, source.at)
                                       : (Rect){casting->aim.x, casting->aim.y, 1, 1};
    const Mould mould = mould_for(def);
    Point at;
    if (!find_room_beside(game, &mould, near, &at)) {
        return refuse(game, "There is no room for the %s there.", def->label.name);
    }
    const Entity summoning = defer_spawn(game, ECS_NONE);
    ecs_defer_set(game->world, summoning, Summoning, def, near, serial_of(game, casting->source));
    return true;
}

bool cast(Game *game, const Casting *casting)
{
    const Effect *effect = casting->effect;
    refuse(game, "That would do nothing.");
    bool changed = affect_creatures(game, casting);
    changed |= affect_cells(game, casting);
    changed |= effect->blink && teleport(game, casting->source, casting->aim);
    changed |= effect->reveal && reveal(game);
    changed |= effect->summon != NULL && summon(game, casting);
    return changed;
}
