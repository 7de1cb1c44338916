#include "rules/abilities.h"

#define GRANT(Component, condition) (def == NULL || (condition) ? WITH(Component) : ECS_NONE)

EcsMask abilities_of(const CreatureDef *def)
{
    EcsMask abilities = GRANT(Hunts, def->ai == AI_HUNT);
    abilities |= GRANT(Wanders, def->ai == AI_HUNT || def->ai == AI_WANDER);
    abilities |= GRANT(ChasingPlayer, def->ai == AI_CHASE);
    abilities |= GRANT(Asleep, def->ai == AI_HUNT && creature_has(def, TRAIT_SLEEPS));
    abilities |= GRANT(Fast, def->speed == SPEED_FAST);
    abilities |= GRANT(Limbs, def->limbs.kind != LIMBS_NONE);
    abilities |= GRANT(Rooted, def->limbs.kind == LIMBS_VINES);
    abilities |= GRANT(PlansRoute,
                       def->limbs.kind == LIMBS_CHAIN || (def->traits & (TRAIT_SMASHES | TRAIT_WARY)) != 0);
    abilities |= GRANT(Post, creature_has(def, TRAIT_GUARDS));
    abilities |= GRANT(MarkedAttacks, def->attacks.count > 0);
    abilities |= GRANT(Spellcaster, def->spell.every > 0);
    abilities |= GRANT(Rage, def->rage.every > 0);
    abilities |= GRANT(Merges, def->merges_into != NULL);
    abilities |= GRANT(Phased, def->phase.becomes != NULL);
    abilities |= GRANT(Retreats, def->retreats > 0);
    abilities |= GRANT(Ally, def->side == SIDE_HERO);
    abilities |=
        GRANT(Feuds, def->side != SIDE_DUNGEON || def->rivals.count > 0 || creature_has(def, TRAIT_HUNGRY));
    abilities |= GRANT(Parts, def->parts.count > 0);
    abilities |= GRANT(Turns, def->faces != FACING_FRONT);
    return abilities;
}

/* Those that it would have by now, had it been spawned from its definition. */
static EcsMask abilities_due(const Game *game, Entity actor)
{
    const EcsMask has = ecs_mask(game->world, actor);
    EcsMask due = abilities_of(def_of(game, actor)) & ~WITH(Asleep);
    due |= (due & WITH(Hunts)) != 0 ? has & WITH(ChasingPlayer, Asleep) : ECS_NONE;
    if ((has & WITH(Summoned)) != 0) {
        /* Or what a slime bursts into would merge and burst for ever. */
        due &= ~WITH(Merges);
        due |= (has & WITH(Ally)) != 0 ? WITH(Ally, Feuds) : ECS_NONE;
    }
    return actor == game->hero ? due & HERO_ABILITIES : due;
}

void abilities_update(Game *game, Entity actor)
{
    const EcsMask has = ecs_mask(game->world, actor);
    const EcsMask due = abilities_due(game, actor);
    for (EcsId id = 0; id < COMPONENT_COUNT; id++) {
        if ((due & ~has & ECS_BIT(id)) != 0) {
            ecs_defer_add_id(game->world, actor, id, NULL);
        } else if ((abilities_of(NULL) & has & ~due & ECS_BIT(id)) != 0) {
            ecs_defer_remove_id(game->world, actor, id);
        }
    }
    if ((due & WITH(Hunts)) == 0) {
        ecs_defer_remove(game->world, actor, Band);
    }
    if ((due & ~has & WITH(Post)) != 0) {
        ecs_defer_set(game->world, actor, Post, body_of(game, actor).at);
    }
}
