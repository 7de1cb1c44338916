#include "knowledge/appearance.h"

#include "rules/parts.h"
#include "rules/senses.h"
#include "rules/status.h"

static Intent intent_of(const Game *game, Entity entity)
{
    const EcsMask mask = ecs_mask(game->world, entity);
    const Health *health = ecs_get(game->world, entity, Health);
    if ((mask & WITH(WindUp)) != 0) {
        return INTENT_WINDING_UP;
    }
    if (has_status(game, entity, STATUS_HELPLESS)) {
        return INTENT_STUNNED;
    }
    if ((mask & WITH(Asleep)) != 0) {
        return INTENT_ASLEEP;
    }
    if ((mask & WITH(Post)) != 0) {
        return INTENT_GUARDING;
    }
    if ((mask & WITH(Retreats, Thwarted)) == WITH(Retreats, Thwarted) && health->current < health->max) {
        return INTENT_RETREATING;
    }
    if ((mask & WITH(ChasingPlayer)) != 0) {
        return (mask & WITH(Ally)) != 0 ? INTENT_FOLLOWING : INTENT_HUNTING;
    }
    return (mask & WITH(Wanders, Rooted)) == WITH(Wanders) ? INTENT_WANDERING : INTENT_NONE;
}

static bool is_guardian(const Game *game, Entity entity)
{
    const Post *post = ecs_get(game->world, entity, Post);
    const Point goal = game->floor.goal;
    return post != NULL && game->floor.has_goal && ground_at(game, goal)->ground != GROUND_STAIRS &&
           shape_has(def_of(game, entity)->size.shape, point_sub(goal, post->at));
}

static void view_timers(const Game *game, Entity entity, CreatureView *view)
{
    const Statuses *statuses = ecs_get(game->world, entity, Statuses);
    if (statuses != NULL && statuses->count > 0) {
        view->statuses.items = statuses->items;
        view->statuses.count = statuses->count;
        view->intent_turns = status_turns(game, entity, STATUS_HELPLESS);
        view->resized_turns = status_turns(game, entity, STATUS_RESIZED);
        view->held_turns =
            status_turns(game, entity, STATUS_HELD | (entity == game->hero ? STATUS_HELPLESS : 0));
    }
    const WindUp *wind_up = ecs_get(game->world, entity, WindUp);
    if (wind_up != NULL) {
        view->intent_turns = wind_up->lands_at - game->round;
        view->attack = &view->def->attacks.items[wind_up->attack];
    }
    const MarkedAttacks *attacks = ecs_get(game->world, entity, MarkedAttacks);
    for (int i = 0; attacks != NULL && i < view->def->attacks.count; i++) {
        view->ready_in[i] = int_max(0, attacks->ready_at[i] - game->round);
    }
    const Spellcaster *caster = ecs_get(game->world, entity, Spellcaster);
    view->spell_ready_in = caster != NULL ? int_max(0, caster->ready_at - game->round) : 0;
    const Rage *rage = ecs_get(game->world, entity, Rage);
    view->rage_turns = rage != NULL ? rage->turns : 0;
}

CreatureView view_appearance(const Game *game, Entity entity)
{
    const Health *health = ecs_get(game->world, entity, Health);
    const Parts *parts =
        has_status(game, entity, STATUS_RESIZED) ? NULL : ecs_get(game->world, entity, Parts);
    CreatureView view = {
        .id = serial_of(game, entity),
        .def = def_of(game, entity),
        .body = body_of(game, entity),
        .mover = mover_of(game, entity),
        .health = health->current,
        .max_health = health->max,
        .intent = intent_of(game, entity),
        .is_great_beast = ecs_has(game->world, entity, GreatBeast),
        .is_guardian = is_guardian(game, entity),
        .is_seen = hero_sees(game, entity),
        .is_ally = ecs_has(game->world, entity, Ally),
        .is_mirrored = is_mirrored(game, entity),
        .facing = facing_of(game, entity),
        .wounds = parts != NULL ? parts->wounds : NULL,
        .is_toppled = has_status(game, entity, STATUS_TOPPLED),
        .wrath_turns = status_turns(game, entity, STATUS_WRATHFUL),
    };
    view_timers(game, entity, &view);
    return view;
}
