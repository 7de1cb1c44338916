#include "effects/spell.h"

#include "effects/effect.h"
#include "rules/facts.h"
#include "rules/parts.h"
#include "rules/senses.h"
#include "rules/sides.h"
#include "rules/status.h"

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

static bool cast_on(Game *game, Entity caster, Entity recipient)
{
    const Effect *effect = &def_of(game, caster)->spell.effect;
    const Body body = body_core(body_of(game, recipient));
    const Point cell = body_nearest_cell(&body, body_of(game, caster).at);
    const Area area = area_of_cell(cell);
    Casting casting = casting_over(game, caster, effect, &area, cell);
    casting.only = (Victim){recipient, cell, 0};
    const Entity foe = target_of(game, caster);
    const Body prey = body_core(body_of(game, foe));
    casting.other = (Victim){foe, body_nearest_cell(&prey, cell), 0};
    const Bookmark before = facts_bookmark(game);
    emit(game, caster, recipient, (Fact){.kind = FACT_CAST});
    if (!cast(game, &casting)) {
        facts_take_back(game, before);
        return false;
    }
    return true;
}

/* The chaser of its own side in its sight, at its own size and not busy, that is nearest its target. */
static Entity find_ally(const Game *game, Entity caster)
{
    const Point target = body_of(game, target_of(game, caster)).at;
    Entity best = NO_ENTITY;
    int least = INT_MAX;
    FOR_EACH_CELL (cell, ecs_get(game->world, caster, Viewshed)->seen.bounds) {
        const Entity other = occupant_at(game, cell);
        const bool suits = (ecs_mask(game->world, other) & WITH(ChasingPlayer, Limbs, WindUp, Spellcaster)) ==
                               WITH(ChasingPlayer) &&
                           !has_status(game, other, STATUS_RESIZED) && !is_foe(game, caster, other);
        if (suits && point_distance_squared(cell, target) < least && sees_cell(game, caster, cell)) {
            least = point_distance_squared(cell, target);
            best = other;
        }
    }
    return best;
}

bool cast_spell(Game *game, Entity caster)
{
    const SpellDef *def = &def_of(game, caster)->spell;
    if (ecs_get(game->world, caster, Spellcaster)->ready_at > game->round ||
        is_broken(game, caster, def->part) || count_summons(game, serial_of(game, caster)) >= def->most) {
        return false;
    }
    const Entity recipient = def->on == SPELL_ON_SELF ? caster : find_ally(game, caster);
    if (recipient == NO_ENTITY || !cast_on(game, caster, recipient)) {
        return false;
    }
    ecs_get(game->world, caster, Spellcaster)->ready_at = game->round + def->every;
    return true;
}
