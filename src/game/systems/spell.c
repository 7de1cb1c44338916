/* Spellcasters help their own side: they summon, or cast on an ally. */
#include "systems/systems.h"

#include "rules/effect.h"
#include "rules/report.h"
#include "rules/senses.h"

static int count_summons(const Game *game, int summoner)
{
    int count = 0;
    for (EcsQuery q = ecs_query(game->world, WITH(Summoned), ECS_NONE); ecs_next(&q);) {
        const Summoned *summoned = ecs_column(&q, Summoned);
        for (int i = 0; i < q.count; i++) {
            count += summoned[i].by == summoner;
        }
    }
    return count;
}

static bool cast_on(Game *game, Entity caster, Entity target)
{
    const Body body = body_core(body_of(game, target));
    const Point cell = body_nearest_cell(&body, body_of(game, caster).at);
    Casting casting = {caster, &def_of(game, caster)->spell.effect, area_around(cell), cell,
                       target == caster};
    area_add(&casting.area, cell);
    const int events_before = game->events.count;
    tell_seen(game, caster, TONE_BAD, "%s calls out.", name_of(game, caster).text);
    if (!cast(game, &casting)) {
        game->events.count = events_before;
        return false;
    }
    return true;
}

/* The chaser in the caster's sight, at its own size and not busy, that is nearest the hero. */
static Entity find_ally(const Game *game, Entity caster)
{
    const Point hero = body_of(game, game->hero).at;
    Entity best = NO_ENTITY;
    int least = INT_MAX;
    FOR_EACH_CELL (cell, ecs_get(game->world, caster, Viewshed)->seen.bounds) {
        const Entity other = occupant_at(game, cell);
        const bool suits = (ecs_mask(game->world, other) &
                            WITH(ChasingPlayer, Resized, Limbs, WindUp, Spellcaster)) == WITH(ChasingPlayer);
        if (suits && point_distance_squared(cell, hero) < least && monster_sees_cell(game, caster, cell)) {
            least = point_distance_squared(cell, hero);
            best = other;
        }
    }
    return best;
}

static void spell(Game *game, Entity caster)
{
    const SpellDef *def = &def_of(game, caster)->spell;
    Spellcaster *state = ecs_get(game->world, caster, Spellcaster);
    if (state->ready_at > game->round || !monster_sees_hero(game, caster) ||
        count_summons(game, serial_of(game, caster)) >= def->most) {
        return;
    }
    const Entity target = def->on == SPELL_ON_SELF ? caster : find_ally(game, caster);
    if (target != NO_ENTITY && cast_on(game, caster, target)) {
        state->ready_at = game->round + def->every;
        ecs_defer_set(game->world, caster, Resting, deadline(game, 0));
    }
}

void system_spell(Game *game)
{
    act_in_order(game, WITH(Spellcaster, ChasingPlayer), BUSY, spell);
}
