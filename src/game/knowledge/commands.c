/* All that the hero could try, from the View alone. */
#include "underfoot/game/forecast.h"

static void add_aimed(Commands *commands, const View *view, const ItemDef *item, Point target)
{
    if (view_aim_refusal(view, item, target) == REFUSAL_NONE) {
        array_push(commands, command_to_use(item, target));
    }
}

static void add_uses(Commands *commands, const View *view, const ItemDef *item, Aims aims)
{
    if (item->use.aim == AIM_SELF) {
        array_push(commands, command_to_use(item, (Point){0, 0}));
    } else if (aims == AIMS_ANYWHERE) {
        FOR_EACH_CELL (cell, view->sight->bounds) {
            add_aimed(commands, view, item, cell);
        }
    } else {
        FOR_EACH (const CreatureView, creature, &view->creatures) {
            const Point nearest = body_nearest_cell(&creature->body, view->hero.body.at);
            add_aimed(commands, view, item, nearest);
            if (creature->is_armored && !point_equal(nearest, creature->weak_cell)) {
                add_aimed(commands, view, item, creature->weak_cell);
            }
        }
        FOR_EACH (const CreatureView, prop, &view->props) {
            add_aimed(commands, view, item, prop->body.at);
        }
        /* What is set down needs an empty cell. */
        for (Direction way = NORTH; way <= NORTH_WEST && effect_has(&item->use.effect, STEP_PLACE); way++) {
            add_aimed(commands, view, item, point_step(view->hero.body.at, way));
        }
    }
}

static void add_maneuvers(Commands *commands, const View *view)
{

    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        const Command command = view_maneuver(view, direction);
        const CreatureView *other = view_body_at(view, point_step(view->hero.body.at, direction));
        const bool is_shovable =
            command.kind == COMMAND_SHOVE && other != NULL && other != &view->hero && !other->def->is_prop;
        if (is_shovable || command.kind == COMMAND_GOAD ||
            (command.kind == COMMAND_CLIMB && other->can_be_climbed)) {
            array_push(commands, command);
        }
    }
    if (view->mount != 0) {
        array_push(commands, (Command){.kind = COMMAND_STAB});
    }
}

void commands_list(Commands *commands, const View *view, Aims aims)
{
    commands->count = 0;
    array_push(commands, (Command){.kind = COMMAND_WAIT});
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        array_push(commands, (Command){.kind = COMMAND_MOVE, .direction = direction});
    }
    add_maneuvers(commands, view);
    for (int i = 0; i < view->hero.def->skills.count; i++) {
        if (view_skill_refusal(view, view->hero.def->skills.items[i]) == REFUSAL_NONE) {
            add_uses(commands, view, view->hero.def->skills.items[i], aims);
        }
    }
    if (view->is_on_stairs) {
        array_push(commands, (Command){.kind = COMMAND_DESCEND});
    }
    if (view->hero.resized_turns > 0) {
        array_push(commands, (Command){.kind = COMMAND_REVERT});
    }
    FOR_EACH (const PackView, entry, &view->pack) {
        if (!entry->is_worn) {
            add_uses(commands, view, entry->def, aims);
        }
    }
}
