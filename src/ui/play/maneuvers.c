#include "play/maneuvers.h"

#include "parts.h"

#include "underfoot/game/forecast.h"

Maneuvers maneuvers_list(Game *game)
{
    static const CommandKind BEST_FIRST[] = {COMMAND_CLIMB, COMMAND_GOAD, COMMAND_SHOVE};
    Maneuvers maneuvers = {0};
    if (game_view(game)->mount != 0) {
        maneuvers.items[maneuvers.count++] = (Command){.kind = COMMAND_STAB};
    }
    Forecast forecast = {0};
    for (int i = 0; i < COUNT_OF(BEST_FIRST) * ALL_DIRECTIONS; i++) {
        const Command command = view_maneuver(game_view(game), (Direction)(i % ALL_DIRECTIONS));
        if (command.kind == BEST_FIRST[i / ALL_DIRECTIONS]) {
            forecast_make(&forecast, game, command);
            if (forecast.takes_turn) {
                maneuvers.items[maneuvers.count++] = command;
            }
        }
    }
    forecast_free(&forecast);
    return maneuvers;
}

Point maneuver_cell(const View *view, Command command)
{
    const Body *hero = &view->hero.body;
    Point cell = rect_center(body_bounds(hero));
    if (command.kind == COMMAND_STAB) {
        return cell;
    }
    /* A diagonal lies off a corner, so that pointing at it means no other direction. */
    for (int i = 0; i < shape_count(hero->size.shape); i++) {
        cell = body_nearest_cell(hero, point_step(cell, command.direction));
    }
    return point_step(cell, command.direction);
}

const char *maneuver_name(CommandKind kind)
{
    static const char *const NAMES[] = {[COMMAND_CLIMB] = "Climb",
                                        [COMMAND_SHOVE] = "Shove",
                                        [COMMAND_STAB] = "Stab",
                                        [COMMAND_GOAD] = "Goad"};
    return NAMES[kind];
}

const CreatureView *giant_to_climb(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        const Point hero = view->hero.body.at;
        if (creature->can_be_climbed && point_distance(nearest_hold(creature, hero), hero) == 1) {
            return creature;
        }
    }
    return NULL;
}
