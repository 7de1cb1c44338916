/* Turns the player's command into intents, or refuses it with the reason. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/pack.h"
#include "rules/status.h"
#include "rules/terrain.h"

/* Adds the blow, unless it is on a body that is struck already and would tell no more. */
static void add_blow(const Game *game, Victims *victims, WantsToAttack *attack, Blow blow)
{
    const Entity other = occupant_at(game, blow.at);
    if (is_friendly(game, other) || is_mount(game, other) || is_prop(game, other) ||
        victims->count == BLOWS_MAX) {
        return;
    }
    victims_add(game, victims, blow.at, (Hit){.source = game->hero, .harm = HARM_BLOW});
    attack->count = victims->count;
    for (int i = 0; i < victims->count; i++) {
        if (point_equal(victims->items[i].at, blow.at)) {
            attack->blows[i] = blow;
        }
    }
}

/* The blows that the hero's body, were it at `at`, would strike in one direction. */
static void add_blows(const Game *game, Victims *victims, WantsToAttack *attack, Point at,
                      Direction direction)
{
    for (ShapeWalk walk = shape_walk(body_of(game, game->hero).size.shape, at); shape_next(&walk);) {
        const Blow blow = {walk.cell, point_step(walk.cell, direction)};
        if (terrain_allows_blow(terrain_of(game), blow.from, blow.at)) {
            add_blow(game, victims, attack, blow);
        }
    }
}

static WantsToAttack blows_toward(const Game *game, Point at, Direction direction)
{
    WantsToAttack attack = {0};
    Victims victims = {0};
    add_blows(game, &victims, &attack, at, direction);
    for (Direction other = NORTH; attack.count > 0 && game->perks.sweep > 0 && other <= NORTH_WEST; other++) {
        add_blows(game, &victims, &attack, at, other);
    }
    array_free(&victims);
    return attack;
}

static bool can_strike_from(const Game *game, const Placement *hero, Point at)
{
    return game->perks.fins > 0 || game->mount != 0 ||
           !terrain_swamps(terrain_of(game), hero->mover, hero->size.shape, at);
}

/* A plain bump into a wall needs no words, but every step that fails for size gets its reason. */
static bool refuse_step(Game *game, const Placement *hero, Point from, Direction direction)
{
    bool meets_opening = false;
    for (ShapeWalk walk = shape_walk(hero->size.shape, point_step(from, direction)); shape_next(&walk);) {
        const TerrainDef *terrain = ground_at(game, walk.cell);
        if (terrain->ground == GROUND_CRACK && !hero->size.tiny) {
            return refuse_with(game, game->hero, (Fact){.refusal = REFUSAL_CRACK, .thing = &terrain->label});
        }
        meets_opening |= terrain->ground != GROUND_WALL && occupant_at(game, walk.cell) != game->hero;
    }
    if (meets_opening && hero->mover.weight > 1) {
        return refuse_with(
            game, game->hero,
            (Fact){.refusal = REFUSAL_TOO_LARGE, .to = {hero->size.shape.width, hero->size.shape.height}});
    }
    return refuse(game, meets_opening ? REFUSAL_CORNER : REFUSAL_BUMP, game->hero);
}

/* The pit of a sealed chamber is the way out for one who floats too, by pushing off from a wall. */
static bool floats_over_pit(const Game *game, const Placement *hero, Point at)
{
    const Mover grounded = {.gait = GAIT_WALK, .weight = hero->mover.weight};
    return terrain_bears(terrain_of(game), grounded, hero->size.shape, at) == FOOTING_NONE;
}

static bool want_drop(Game *game)
{
    if (game->play.command.kind != COMMAND_JUMP) {
        return refuse(game, REFUSAL_PIT, game->hero);
    }
    ecs_defer_add(game->world, game->hero, Falling);
    emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_FELL});
    return true;
}

static bool want_step(Game *game, const Placement *hero, Point at, Direction direction)
{
    const Point to = point_step(at, direction);
    const bool jumps = game->play.command.kind == COMMAND_JUMP;
    const Fit fit = step_fit(game, hero, at, direction,
                             body_fit(game, hero, to) == FIT_FALLS ? FOOTING_NONE : FOOTING_FIRM);
    const bool digs = !direction_is_diagonal(direction) && can_smash(game, game->hero) &&
                      cells_to_smash(game, hero, to) > 0;
    const bool passes_ally =
        fit == FIT_OCCUPIED && hero->mover.weight <= 1 && ecs_has(game->world, occupant_at(game, to), Ally);
    if (fit >= FIT_OCCUPIED && !digs && !passes_ally) {
        return floats_over_pit(game, hero, at) ? want_drop(game) : refuse_step(game, hero, at, direction);
    }
    if (has_status(game, game->hero, STATUS_STUCK)) {
        return refuse(game, REFUSAL_HELD, game->hero);
    }
    if (fit == FIT_FALLS && !jumps) {
        return refuse(game, REFUSAL_FALL, game->hero);
    }
    /* Ground that only clings is walked on like any other. */
    if (!digs && !jumps && would_yield(game, hero, to) && ground_at(game, to)->yields.hold == 0) {
        return refuse(game, REFUSAL_GIVES_WAY, game->hero);
    }
    ecs_defer_set(game->world, game->hero, WantsToMove, .steps = {direction}, .forward = 1, .count = 1);
    if (game->perks.lunge > 0 && fit == FIT_FIRM && can_strike_from(game, hero, to)) {
        const WantsToAttack lunge = blows_toward(game, to, direction);
        ecs_defer_add_id(game->world, game->hero, ECS_ID_WantsToAttack, &lunge);
    }
    return true;
}

static bool want_maneuver(Game *game, CommandKind kind)
{
    ecs_defer_set(game->world, game->hero, WantsToManeuver, kind, game->play.command.direction);
    return true;
}

static bool bumps_prop(const Game *game, const Placement *hero, Point at, Direction direction)
{
    for (ShapeWalk walk = shape_walk(hero->size.shape, at); shape_next(&walk);) {
        const Point cell = point_step(walk.cell, direction);
        if (is_prop(game, occupant_at(game, cell)) &&
            terrain_allows_blow(terrain_of(game), walk.cell, cell)) {
            return true;
        }
    }
    return false;
}

static bool want_move(Game *game)
{
    const Placement hero = placement_of(game, game->hero);
    const Point at = body_of(game, game->hero).at;
    const WantsToAttack attack = blows_toward(game, at, game->play.command.direction);
    if (attack.count == 0 && bumps_prop(game, &hero, at, game->play.command.direction)) {
        return want_maneuver(game, COMMAND_SHOVE);
    }
    if (attack.count == 0 && game->mount != 0) {
        return want_maneuver(game, game->play.command.kind);
    }
    if (attack.count == 0) {
        return want_step(game, &hero, at, game->play.command.direction);
    }
    if (!can_strike_from(game, &hero, at)) {
        return refuse(game, REFUSAL_SWIMMING, game->hero);
    }
    ecs_defer_add_id(game->world, game->hero, ECS_ID_WantsToAttack, &attack);
    return true;
}

static Refusal skill_refusal(Game *game, const ItemDef *skill)
{
    const CreatureDef *hero = def_of(game, game->hero);
    for (int i = 0; i < hero->skills.count; i++) {
        if (hero->skills.items[i] == skill) {
            return view_skill_refusal(game_view(game), skill);
        }
    }
    return REFUSAL_NO_SKILL;
}

static bool want_use(Game *game)
{
    const Command *command = &game->play.command;
    Refusal refusal = command->kind == COMMAND_SKILL ? skill_refusal(game, command->item) : REFUSAL_NONE;
    if (command->kind == COMMAND_USE && find_item(game, command->item, WITH(Carried)) == NO_ENTITY) {
        refusal = REFUSAL_NOT_CARRIED;
    }
    refusal =
        refusal != REFUSAL_NONE ? refusal : view_aim_refusal(game_view(game), command->item, command->target);
    if (refusal != REFUSAL_NONE) {
        return refuse(game, refusal, game->hero);
    }
    ecs_defer_set(game->world, game->hero, WantsToUse, command->item, command->target);
    return true;
}

static bool choose_relic(Game *game)
{
    const Entity relic = find_item(game, game->play.command.item, WITH(Offered));
    if (relic == NO_ENTITY) {
        return refuse(game, REFUSAL_NOT_OFFERED, game->hero);
    }
    ecs_defer_set(game->world, game->hero, WantsToUse, game->play.command.item, {0, 0});
    return true;
}

static bool accept(Game *game)
{
    switch (game->play.command.kind) {
    case COMMAND_MOVE:
    case COMMAND_JUMP:
        return want_move(game);
    case COMMAND_CLIMB:
    case COMMAND_SHOVE:
    case COMMAND_STAB:
    case COMMAND_GOAD:
        return want_maneuver(game, game->play.command.kind);
    case COMMAND_SKILL:
    case COMMAND_USE:
        return want_use(game);
    case COMMAND_CHOOSE:
        return choose_relic(game);
    case COMMAND_REVERT:
        ecs_defer_add(game->world, game->hero, WantsToUse);
        return true;
    case COMMAND_DESCEND:
        return game_view(game)->is_on_stairs || refuse(game, REFUSAL_NO_STAIRS, game->hero);
    case COMMAND_WAIT:
        break;
    }
    return true;
}

void system_input(Game *game)
{
    game->play.result = RESULT_TURN;
    if (!accept(game)) {
        emit_refusal(game);
    }
}
