#include "rules/abilities.h"

#define GRANT(Component, condition) (def == NULL || (condition) ? WITH(Component) : ECS_NONE)
#define GRANT_TALENT(key, Tag, sentence) abilities |= GRANT(Tag, def->key > 0);
#define GRANT_KEYED_TALENT(key, Tag, Type, member) abilities |= GRANT(Tag, def->key.member != 0);

EcsMask abilities_of(const CreatureDef *def)
{
    EcsMask abilities = GRANT(Hunts, def->ai == AI_HUNT);
    abilities |= GRANT(Wanders, def->ai == AI_HUNT || def->ai == AI_WANDER);
    abilities |= GRANT(ChasingPlayer, def->ai == AI_CHASE);
    abilities |= GRANT(Asleep, def->ai == AI_HUNT && (def->traits & TRAIT_SLEEPS) != 0);
    abilities |= GRANT(Fast, def->speed == SPEED_FAST);
    abilities |= GRANT(Limbs, def->limbs.kind != LIMBS_NONE);
    abilities |= GRANT(Rooted, def->limbs.kind == LIMBS_VINES);
    abilities |= GRANT(PlansRoute,
                       def->limbs.kind == LIMBS_CHAIN || (def->traits & (TRAIT_SMASHES | TRAIT_WARY)) != 0);
    abilities |= GRANT(Post, (def->traits & TRAIT_GUARDS) != 0);
    abilities |= GRANT(MarkedAttacks, def->attacks.count > 0);
    abilities |= GRANT(Spellcaster, def->spell.every > 0);
    abilities |= GRANT(Merges, def->merges_into != NULL);
    TALENTS(GRANT_TALENT)
    KEYED_TALENTS(GRANT_KEYED_TALENT)
    return abilities;
}
