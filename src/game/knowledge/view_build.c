/* The one place that decides what the player may know. */
#include "knowledge/view_build.h"

#include "knowledge/appearance.h"
#include "knowledge/remember.h"
#include "rules/damage.h"
#include "rules/parts.h"
#include "rules/ranking.h"
#include "rules/riding.h"
#include "rules/senses.h"
#include "rules/sides.h"
#include "rules/status.h"
#include "rules/wrath.h"

#include "rules/entities.h"
#include "underfoot/game/inspect.h"

static CreatureView view_creature(const Game *game, Entity entity)
{
    CreatureView view = view_appearance(game, entity);
    const Body core = body_core(view.body);
    const Hit blow = {.source = game->hero, .amount = blow_damage(game, game->hero), .harm = HARM_BLOW};
    view.damage = blow_damage(game, entity);
    view.is_armored = is_armored(game, entity);
    view.weak_cell = tenderest_cell(game, entity, body_nearest_cell(&core, core.at));
    view.can_be_climbed = climb_refusal(game, entity, true) == REFUSAL_NONE;
    view.blow_taken =
        damage_through(game, entity, view.is_armored ? part_at(game, entity, view.weak_cell) : NULL, blow);
    for (int i = 0; view.wounds != NULL && i < view.def->named_parts; i++) {
        view.blow_taken_on[i] = damage_at_part(game, entity, &view.def->parts.items[i], blow);
    }
    return view;
}

/* A grudge outlasts its object. It counts while that is in sight, or is still being hunted. */
static int live_grudge(const Game *game, Entity holder, const Ranking *in_sight, const View *view)
{
    const Grudge *grudge = ecs_get(game->world, holder, Grudge);
    if (grudge == NULL) {
        return 0;
    }
    bool is_live = serial_of(game, target_of(game, holder)) == grudge->against;
    FOR_EACH (const CreatureView, bait, &view->props) {
        is_live |= bait->id == grudge->against;
    }
    FOR_EACH (const Ranked, entry, in_sight) {
        is_live |= serial_of(game, entry->entity) == grudge->against;
    }
    return is_live ? grudge->against : 0;
}

static void list_creatures(const Game *game, View *view, bool reveal)
{
    Ranking ranking = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(Monster), ECS_NONE); ecs_next(&q);) {
        const Serial *serial = ecs_column(&q, Serial);
        for (int i = 0; i < q.count; i++) {
            const Body body = body_of(game, q.entities[i]);
            if (reveal || hero_sees_body(game, &body)) {
                const int distance = reveal ? 0 : body_distance(&body, &view->hero.body);
                array_push(&ranking, ranked(q.entities[i], distance, serial[i].number));
            }
        }
    }
    ranking_sort(&ranking);
    FOR_EACH (const Ranked, entry, &ranking) {
        array_push(&view->creatures, view_creature(game, entry->entity));
        view->creatures.items[view->creatures.count - 1].grudge =
            live_grudge(game, entry->entity, &ranking, view);
    }
    array_free(&ranking);
}

static void list_marks(const Game *game, View *view, Entity attacker, bool reveal)
{
    const WindUp *wind_up = ecs_get(game->world, attacker, WindUp);
    MarkView mark = {.cells = area_known(&wind_up->marks, view->terrain),
                     .attack = &def_of(game, attacker)->attacks.items[wind_up->attack],
                     .attacker = (reveal && !game->is_imagined) || hero_sees(game, attacker)
                                     ? serial_of(game, attacker)
                                     : 0,
                     .turns = wind_up->lands_at - game->round};
    mark.damage = effect_damage(&mark.attack->effect);
    if (mark.attacker != 0 && mark.damage > 0) {
        mark.damage = damage_at_size(game, attacker, mark.damage);
    }
    if (!area_is_empty(&mark.cells)) {
        array_push(&view->marks, mark);
    }
}

static CreatureView view_recalled(const Game *game, Entity entity)
{
    const Recalled *recalled = ecs_get(game->world, entity, Recalled);

    return (CreatureView){.id = serial_of(game, entity),
                          .def = recalled->def,
                          .body = recalled_body(game, entity),
                          .mover = carcass_mover(recalled->size),
                          .health = recalled->health,
                          .max_health = int_max(recalled->health, recalled->def->carcass),
                          .blow_taken = blow_damage(game, game->hero)};
}

static void list_thing(const Game *game, View *view, Entity entity)
{
    const Item *item = ecs_get(game->world, entity, Item);
    const Position *position = ecs_get(game->world, entity, Position);
    if (item == NULL) {
        const CreatureView body = ecs_has(game->world, entity, Recalled) ? view_recalled(game, entity)
                                                                         : view_creature(game, entity);
        if (body.def->is_prop) {
            array_push(&view->props, body);
        } else {
            array_push(&view->carcasses, body);
        }
    } else if (position != NULL) {
        array_push(&view->items, (ItemView){item->def, position->at});
        view->knows_goal |= item->def->role == ROLE_AMULET;
    } else if (ecs_has(game->world, entity, Offered)) {
        array_push(&view->offer, item->def);
    } else {
        array_push(&view->pack, (PackView){item->def, item->uses, ecs_has(game->world, entity, Worn)});
    }
}

static void list_things(const Game *game, View *view, EcsMask with, EcsMask without)
{
    Entities things = entities_in_order(game, with, without);
    FOR_EACH (const Entity, thing, &things) {
        list_thing(game, view, *thing);
    }
    array_free(&things);
}

static void list_stairs(const Game *game, View *view)
{
    view->stairs.count = 0;
    FOR_EACH (const Stair, stair, &game->floor.stairs) {
        if (terrain_at(view->terrain, stair->at)->ground == GROUND_STAIRS) {
            view->stairs.items[view->stairs.count++] = *stair;
        }
    }
    if (!view->knows_goal && view->stairs.count > 0) {
        view->knows_goal = true;
        view->goal = view->stairs.items[0].at;
    }
}

static void describe_run(const Game *game, View *view, bool reveal)
{
    const Floor *floor = &game->floor;
    const Viewshed *viewshed = ecs_get(game->world, game->hero, Viewshed);
    view->state = game->state;
    view->seed = game->seed;
    view->depth = game->depth;
    view->turn = game->turn;
    view->round = game->round;
    view->floor = game->floor_kind;
    view->killer = game->killer;
    view->terrain = reveal ? terrain_of(game) : memory_of(game);
    view->sight = &viewshed->seen;
    view->knows_goal =
        floor->has_goal && (reveal || terrain_at(view->terrain, floor->goal)->ground == GROUND_STAIRS);
    view->hero = view_creature(game, game->hero);
    view->perks = game->perks;
    view->sight_range = viewshed->range;
    view->hasted_turns = status_turns(game, game->hero, STATUS_HASTED);
    view->has_free_move = view->hasted_turns > 0 && game->hasted_turn != game->turn;
    view->mount = game->mount;
    view->nerve = game->nerve;
    view->wrath = game->wrath;
    view->wrath_at_stake = wrath_at_stake(game);
    view->is_on_stairs = game->mount == 0 && stands_on(game, game->hero, GROUND_STAIRS);
    view->is_swimming = game->mount == 0 && terrain_swamps(terrain_of(game), view->hero.mover,
                                                           view->hero.body.size.shape, view->hero.body.at);
}

/* Refills a View with what the hero knows or, with `reveal`, with everything. */
static void view_build(const Game *game, View *view, bool reveal)
{
    view->pack.count = view->offer.count = view->items.count = 0;
    view->creatures.count = view->carcasses.count = view->props.count = view->marks.count = 0;
    describe_run(game, view, reveal);
    list_things(game, view, WITH(Position) | (reveal ? ECS_NONE : WITH(Seen)),
                WITHOUT(Viewshed, Crumbles, Recalled, Phantom));
    if (!reveal) {
        list_things(game, view, WITH(Recalled), ECS_NONE);
    }
    list_things(game, view, WITH(Item), WITHOUT(Position));
    list_creatures(game, view, reveal);
    view->goal = view->knows_goal ? game->floor.goal : (Point){0, 0};
    list_stairs(game, view);

    Entities attackers = entities_in_order(game, WITH(WindUp), ECS_NONE);
    FOR_EACH (const Entity, attacker, &attackers) {
        list_marks(game, view, *attacker, reveal);
    }
    array_free(&attackers);
}

const View *game_view(Game *game)
{
    if (!game->play.view_is_current) {
        view_build(game, &game->buffers->view, false);
        game->play.view_is_current = true;
    }
    return &game->buffers->view;
}

const View *game_reveal(Game *game)
{
    view_build(game, &game->buffers->revealed, true);
    return &game->buffers->revealed;
}

void view_free(View *view)
{
    array_free(&view->pack);
    array_free(&view->offer);
    array_free(&view->creatures);
    array_free(&view->carcasses);
    array_free(&view->props);
    array_free(&view->items);
    array_free(&view->marks);
}
