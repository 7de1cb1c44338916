/* The one place that decides what the player may know. */
#include "view_build.h"

#include "rules/damage.h"
#include "rules/memory.h"
#include "rules/ranking.h"
#include "rules/senses.h"

#include "underfoot/game/force.h"
#include "underfoot/game/inspect.h"

static Intent intent_of(const Game *game, Entity entity)
{
    const EcsMask mask = ecs_mask(game->world, entity);
    const Health *health = ecs_get(game->world, entity, Health);
    if ((mask & WITH(Stunned)) != 0) {
        return INTENT_STUNNED;
    }
    if ((mask & WITH(WindUp)) != 0) {
        return INTENT_WINDING_UP;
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
        return INTENT_HUNTING;
    }
    return (mask & WITH(Wanders, Rooted)) == WITH(Wanders) ? INTENT_WANDERING : INTENT_NONE;
}

/* 0 if they take nothing. */
static int blows_to_take(int health, int loss)
{
    return loss == 0 ? 0 : (health + loss - 1) / loss;
}

/* What a hit would take, on the victim's weakest cell. */
static int loss_from(const Game *game, Entity attacker, int damage, Entity victim)
{
    const Body core = body_core(body_of(game, victim));
    const Point cell =
        is_armored(game, victim) ? weak_cell_of(game, victim) : body_nearest_cell(&core, core.at);
    return damage_taken(game, victim, hit_by(game, attacker, damage, cell));
}

/* With the hero's back to a wall, so that knockback and crushing tell in full. */
static int worst_loss(const Game *game, Entity monster, int damage, int force, int crush)
{
    const Entity hero = game->hero;
    const int impact = knockback_cells(body_of(game, hero).size, force - game->perks.steady);
    return loss_from(game, monster, damage, hero) + loss_from(game, monster, impact, hero) +
           loss_from(game, monster, crush, hero);
}

static int hardest_hit(const Game *game, Entity monster)
{
    const CreatureDef *def = def_of(game, monster);
    if (def->ai == AI_STILL || !ecs_has(game->world, monster, Monster)) {
        return 0;
    }
    const int force = blow_force(def, body_of(game, monster).size);
    int hardest =
        int_max(worst_loss(game, monster, blow_damage(game, monster), def->damage > 0 ? force : 0, 0),
                worst_loss(game, monster, def->limbs.damage, 0, 0));
    FOR_EACH (const AttackDef, attack, &def->attacks) {
        const int damage = damage_at_size(game, monster, attack->effect.damage);
        const int crush = attack->kind == ATTACK_CHARGE ? def->crush : 0;
        hardest = int_max(hardest, worst_loss(game, monster, damage, attack->effect.knockback, crush));
    }
    return hardest;
}

/* Each is on the weakest cell, and only those within a stun tell double. */
static int blows_to_slay(const Game *game, Entity victim)
{
    const int blow = blow_damage(game, game->hero);
    const int first = loss_from(game, game->hero, blow, victim);
    const int stunned = turns_left(game, ecs_get(game->world, victim, Stunned));
    const int health = ecs_get(game->world, victim, Health)->current;
    const int left = health - stunned * first;
    return stunned > 0 && left > 0 && blow > 0 ? stunned + blows_to_take(left, blow)
                                               : blows_to_take(health, first);
}

static CreatureView view_creature(const Game *game, Entity entity)
{
    const EcsWorld *world = game->world;
    const CreatureDef *def = def_of(game, entity);
    const Health *health = ecs_get(world, entity, Health);
    const WindUp *wind_up = ecs_get(world, entity, WindUp);
    return (CreatureView){
        .id = serial_of(game, entity),
        .def = def,
        .body = body_of(game, entity),
        .mover = mover_of(game, entity),
        .health = health->current,
        .max_health = health->max,
        .damage = blow_damage(game, entity),
        .intent = intent_of(game, entity),
        .intent_turns = wind_up != NULL ? wind_up->lands_at - game->round
                                        : turns_left(game, ecs_get(world, entity, Stunned)),
        .attack = wind_up != NULL ? &def->attacks.items[wind_up->attack] : NULL,
        .resized_turns = turns_left(game, ecs_get(world, entity, Resized)),
        .held_turns = turns_left(game, ecs_get(world, entity, Held)),
        .is_armored = is_armored(game, entity),
        .weak_cell = weak_cell_of(game, entity),
        .is_great_beast = ecs_has(world, entity, GreatBeast),
        .blows_to_kill = blows_to_slay(game, entity),
        .blows_to_kill_hero =
            blows_to_take(ecs_get(world, game->hero, Health)->current, hardest_hit(game, entity)),
    };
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
    }
    array_free(&ranking);
}

static void list_marks(const Game *game, View *view, Entity attacker, bool reveal)
{
    const WindUp *wind_up = ecs_get(game->world, attacker, WindUp);
    MarkView mark = {.cells.origin = wind_up->marks.origin,
                     .attack = &def_of(game, attacker)->attacks.items[wind_up->attack],
                     .attacker = reveal || hero_sees(game, attacker) ? serial_of(game, attacker) : 0,
                     .turns = wind_up->lands_at - game->round};
    bool is_known = false;
    for (AreaWalk walk = area_walk(&wind_up->marks); area_next(&walk);) {
        if (terrain_is_known(view->terrain, walk.cell)) {
            area_add(&mark.cells, walk.cell);
            is_known = true;
        }
    }
    if (is_known) {
        array_push(&view->marks, mark);
    }
}

static CreatureView view_recalled(const Game *game, Entity entity)
{
    const Recalled *recalled = ecs_get(game->world, entity, Recalled);
    const int blow = int_max(1, blow_damage(game, game->hero));
    return (CreatureView){.id = serial_of(game, entity),
                          .def = recalled->def,
                          .body = recalled_body(game, entity),
                          .mover = carcass_mover(recalled->size),
                          .health = recalled->health,
                          .max_health = int_max(recalled->health, recalled->def->carcass),
                          .blows_to_kill = blows_to_take(recalled->health, blow)};
}

static void list_thing(const Game *game, View *view, Entity entity)
{
    const Item *item = ecs_get(game->world, entity, Item);
    const Position *position = ecs_get(game->world, entity, Position);
    if (ecs_has(game->world, entity, Recalled)) {
        array_push(&view->carcasses, view_recalled(game, entity));
    } else if (item == NULL) {
        array_push(&view->carcasses, view_creature(game, entity));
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

static void describe_run(const Game *game, View *view, bool reveal)
{
    const Floor *floor = &game->floor;
    const Viewshed *viewshed = ecs_get(game->world, game->hero, Viewshed);
    view->state = game->state;
    view->seed = game->seed;
    view->depth = game->depth;
    view->turn = game->turn;
    view->floor = content_floor(game->content, game->depth);
    view->killer = game->killer;
    view->terrain = reveal ? &floor->terrain : &floor->memory;
    view->sight = &viewshed->seen;
    view->knows_goal =
        floor->has_goal && (reveal || terrain_at(view->terrain, floor->goal)->ground == GROUND_STAIRS);
    view->hero = view_creature(game, game->hero);
    view->perks = game->perks;
    view->sight_range = viewshed->range;
    view->hasted_turns = turns_left(game, ecs_get(game->world, game->hero, Hasted));
    view->has_free_move = view->hasted_turns > 0 && game->hasted_turn != game->turn;
    view->is_swimming =
        terrain_swamps(&floor->terrain, view->hero.mover, view->hero.body.size.shape, view->hero.body.at);
}

/* Refills a View with what the hero knows or, with `reveal`, with everything. */
static void view_build(const Game *game, View *view, bool reveal)
{
    view->pack.count = view->offer.count = view->items.count = 0;
    view->creatures.count = view->carcasses.count = view->marks.count = 0;
    describe_run(game, view, reveal);
    list_creatures(game, view, reveal);
    list_things(game, view, WITH(Position) | (reveal ? ECS_NONE : WITH(Seen)),
                WITHOUT(Viewshed, Crumbles, Recalled));
    if (!reveal) {
        list_things(game, view, WITH(Recalled), ECS_NONE);
    }
    list_things(game, view, WITH(Item), WITHOUT(Position));
    view->goal = view->knows_goal ? game->floor.goal : (Point){0, 0};

    Entities attackers = entities_in_order(game, WITH(WindUp), ECS_NONE);
    FOR_EACH (const Entity, attacker, &attackers) {
        list_marks(game, view, *attacker, reveal);
    }
    array_free(&attackers);
}

const View *game_view(Game *game)
{
    if (!game->view_is_current) {
        view_build(game, &game->view, false);
        game->view_is_current = true;
    }
    return &game->view;
}

const View *game_reveal(Game *game)
{
    view_build(game, &game->revealed, true);
    return &game->revealed;
}

void view_free(View *view)
{
    array_free(&view->pack);
    array_free(&view->offer);
    array_free(&view->creatures);
    array_free(&view->carcasses);
    array_free(&view->items);
    array_free(&view->marks);
}
