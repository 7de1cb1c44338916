/* Turns the player's command into intents, or refuses it with the reason. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/ground.h"
#include "rules/pack.h"
#include "rules/report.h"

#include "underfoot/game/force.h"

/* Adds the blow, unless it is on a body that is struck already and would tell no more. */
static void add_blow(const Game *game, Victims *victims, WantsToAttack *attack, Blow blow)
{
    if (occupant_at(game, blow.at) == game->hero || victims->count == BLOWS_MAX) {
        return;
    }
    victims_add(game, victims, blow.at);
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
        if (terrain_allows_blow(&game->floor.terrain, blow.from, blow.at)) {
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

static bool can_strike_from(const Game *game, const Mould *hero, Point at)
{
    return !hero_flounders(&game->floor.terrain, &game->perks, hero->mover, hero->size.shape, at);
}

/* A plain bump into a wall needs no words, but every step that fails for size gets its reason. */
static bool refuse_step(Game *game, const Mould *hero, Point from, Direction direction)
{
    bool meets_opening = false;
    for (ShapeWalk walk = shape_walk(hero->size.shape, point_step(from, direction)); shape_next(&walk);) {
        const TerrainDef *terrain = ground_at(game, walk.cell);
        if (terrain->ground == GROUND_CRACK && !hero->size.tiny) {
            return refuse(game, "You are too large for the %s. Only the tiny fit through.",
                          terrain->label.name);
        }
        meets_opening |= terrain->ground != GROUND_WALL && occupant_at(game, walk.cell) != game->hero;
    }
    if (meets_opening && hero->mover.weight > 1) {
        return refuse(game, "At %dx%d you are too large to fit there.", hero->size.shape.width,
                      hero->size.shape.height);
    }
    return meets_opening && refuse(game, "You cannot cut the corner.");
}

/* The pit of a sealed chamber is the way out for one who floats too, by pushing off from a wall. */
static bool floats_over_pit(const Game *game, const Mould *hero, Point at)
{
    const Mover grounded = {.gait = GAIT_WALK, .weight = hero->mover.weight};
    return terrain_bears(&game->floor.terrain, grounded, hero->size.shape, at) == FOOTING_NONE;
}

static bool want_drop(Game *game, EventKind *refusal)
{
    if (game->command.kind != COMMAND_JUMP) {
        *refusal = EVENT_BRINK;
        return refuse(game, "You could let yourself drop here, but it is a long way down.");
    }
    ecs_defer_add(game->world, game->hero, Falling);
    return true;
}

static bool want_step(Game *game, const Mould *hero, Point at, Direction direction, EventKind *refusal)
{
    const Point to = point_step(at, direction);
    const bool jumps = game->command.kind == COMMAND_JUMP;
    const Fit fit = step_fit(game, hero, at, direction,
                             body_fit(game, hero, to) == FIT_FALLS ? FOOTING_NONE : FOOTING_FIRM);
    const bool digs = !direction_is_diagonal(direction) && can_smash(game, game->hero) &&
                      cells_to_smash(game, hero, to) > 0;
    if (fit >= FIT_OCCUPIED && !digs) {
        return floats_over_pit(game, hero, at) ? want_drop(game, refusal)
                                               : refuse_step(game, hero, at, direction);
    }
    if (ecs_has(game->world, game->hero, Held)) {
        return refuse(game, "You are stuck fast. Fight, use something, or wait.");
    }
    if (fit == FIT_FALLS && !jumps) {
        *refusal = EVENT_BRINK;
        return refuse(game, "That is a long way down, to the next floor. The fall will hurt.");
    }
    if (!digs && !jumps && would_yield(game, hero, to)) {
        *refusal = EVENT_BRINK;
        return refuse(game, "The ground there will give way under your weight.");
    }
    ecs_defer_set(game->world, game->hero, WantsToMove, .steps = {direction}, .forward = 1, .count = 1);
    if (game->perks.lunge > 0 && fit == FIT_FIRM && can_strike_from(game, hero, to)) {
        const WantsToAttack lunge = blows_toward(game, to, direction);
        ecs_defer_add_id(game->world, game->hero, ECS_ID_WantsToAttack, &lunge);
    }
    return true;
}

static bool want_move(Game *game, EventKind *refusal)
{
    const Mould hero = mould_of(game, game->hero);
    const Point at = body_of(game, game->hero).at;
    const WantsToAttack attack = blows_toward(game, at, game->command.direction);
    if (attack.count == 0) {
        return want_step(game, &hero, at, game->command.direction, refusal);
    }
    if (!can_strike_from(game, &hero, at)) {
        return refuse(game, "You are too small to wade, and cannot strike while you swim.");
    }
    ecs_defer_add_id(game->world, game->hero, ECS_ID_WantsToAttack, &attack);
    return true;
}

static bool want_use(Game *game)
{
    const Command *command = &game->command;
    if (find_item(game, command->item, WITH(Carried)) == NO_ENTITY) {
        return refuse(game, "You are not carrying that.");
    }
    const char *refusal = view_aim_refusal(game_view(game), command->item, command->target);
    if (refusal != NULL) {
        return refuse(game, "%s", refusal);
    }
    ecs_defer_set(game->world, game->hero, WantsToUse, command->item, command->target);
    return true;
}

static bool choose_relic(Game *game)
{
    const Entity relic = find_item(game, game->command.item, WITH(Offered));
    if (relic == NO_ENTITY) {
        return refuse(game, "That is not on offer.");
    }
    ecs_defer_set(game->world, game->hero, WantsToUse, game->command.item, {0, 0});
    return true;
}

static bool accept(Game *game, EventKind *refusal)
{
    switch (game->command.kind) {
    case COMMAND_MOVE:
    case COMMAND_JUMP:
        return want_move(game, refusal);
    case COMMAND_USE:
        return want_use(game);
    case COMMAND_CHOOSE:
        return choose_relic(game);
    case COMMAND_REVERT:
        ecs_defer_add(game->world, game->hero, WantsToUse);
        return true;
    case COMMAND_WAIT:
        break;
    }
    return true;
}

void system_input(Game *game)
{
    EventKind refusal = EVENT_REFUSED;
    game->refusal[0] = '\0';
    game->outcome = OUTCOME_TURN;
    if (!accept(game, &refusal)) {
        report_refusal(game, refusal);
    }
}
