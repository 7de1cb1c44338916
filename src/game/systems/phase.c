/* A creature hurt badly enough becomes its next phase, keeping its place, its wounds and its statuses. */
#include "systems/systems.h"

#include "rules/abilities.h"
#include "rules/facts.h"
#include "rules/parts.h"
#include "rules/resize.h"
#include "rules/spawn.h"
#include "rules/status.h"
#include "rules/terrain.h"

/* A part keeps its wounds if the next phase has one of the same name. */
static void carry_wounds(Game *game, Entity entity, const CreatureDef *next)
{
    const PartDefs *before = &def_of(game, entity)->parts;
    Parts *parts = ecs_get(game->world, entity, Parts);
    Parts carried = {0};
    for (int i = 0; parts != NULL && i < next->parts.count * before->count; i++) {
        if (text_same(next->parts.items[i / before->count].label.id,
                      before->items[i % before->count].label.id)) {
            carried.wounds[i / before->count] = parts->wounds[i % before->count];
        }
    }
    if (parts != NULL) {
        *parts = carried;
    }
}

static void change_phase(Game *game, Entity entity)
{
    const PhaseDef *phase = &def_of(game, entity)->phase;
    if (ecs_get(game->world, entity, Health)->current > phase->at_health) {
        return;
    }
    /* It needs its own size, and regaining that can put it on a trap. */
    if (has_status(game, entity, STATUS_RESIZED) && (!revert_size(game, entity) || !is_alive(game, entity))) {
        return;
    }
    emit(game, entity, NO_ENTITY, (Fact){.kind = FACT_CHANGED, .thing = &phase->becomes->label});
    carry_wounds(game, entity, phase->becomes);
    ecs_get(game->world, entity, Creature)->def = phase->becomes;
    Viewshed *viewshed = ecs_get(game->world, entity, Viewshed);
    viewshed->range = phase->becomes->sight;
    viewshed->dirty = true;
    /* Its new attacks and its spell start ready. */
    const ComponentId lost[] = {ECS_ID_WindUp, ECS_ID_MarkedAttacks, ECS_ID_Spellcaster, ECS_ID_Thwarted};
    for (int i = 0; i < COUNT_OF(lost); i++) {
        ecs_defer_remove_id(game->world, entity, (EcsId)lost[i]);
    }
    ecs_flush(game->world);
    abilities_update(game, entity);
    ecs_flush(game->world);
    update_maiming(game, entity);
    tread(game, entity);
    join_the_fight(game, entity);
}

void system_phase(Game *game)
{
    act_in_order(game, WITH(Phased), WITHOUT(Dying), change_phase);
}
