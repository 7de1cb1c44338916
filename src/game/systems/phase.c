/* A creature hurt badly enough becomes its next phase, keeping its place, its wounds and its number. */
#include "systems/systems.h"

#include "rules/placement.h"
#include "rules/report.h"
#include "rules/resize.h"
#include "rules/spawn.h"

static void change_phase(Game *game, Entity old)
{
    const PhaseDef *phase = &def_of(game, old)->phase;
    if (ecs_get(game->world, old, Health)->current > phase->at_health) {
        return;
    }
    /* It needs its own size, and regaining that can put it on a trap. */
    if (ecs_has(game->world, old, Resized) && (!revert_size(game, old) || !is_alive(game, old))) {
        return;
    }
    tell_seen(game, old, TONE_DANGER, "%s becomes the %s!", name_of(game, old).text,
              phase->becomes->label.name);
    body_vacate(game, old);
    const Entity next = spawn_monster(game, phase->becomes, body_of(game, old).at);
    if (next == NO_ENTITY) {
        body_occupy(game, old);
        return;
    }
    const ComponentId kept[] = {ECS_ID_Serial,  ECS_ID_Health, ECS_ID_Post,      ECS_ID_Summoned,
                                ECS_ID_Stunned, ECS_ID_Held,   ECS_ID_GreatBeast};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        const bool applies = kept[i] != ECS_ID_Post || ecs_has(game->world, next, Post);
        if (applies && (ecs_mask(game->world, old) & ECS_BIT(kept[i])) != 0) {
            ecs_defer_add_id(game->world, next, (EcsId)kept[i], ecs_get_id(game->world, old, (EcsId)kept[i]));
        }
    }
    ecs_defer_destroy(game->world, old);
    join_the_fight(game, next);
}

void system_phase(Game *game)
{
    act_in_order(game, WITH(Phased), WITHOUT(Dying), change_phase);
}
