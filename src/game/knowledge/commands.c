/* All that the hero could try, from the View alone. */
#include "underfoot/game/forecast.h"

static void add_aimed(Commands *commands, const View *view, const ItemDef *item, Point target)
{
    if (view_aim_refusal(view, item, target) == REFUSAL_NONE) {
        array_push(commands, (Command){.kind = COMMAND_USE, .item = item, .target = target});
    }
}

static void add_uses(Commands *commands, const View *view, const ItemDef *item, Aims aims)
{
    if (item->use.aim == AIM_SELF) {
        array_push(commands, (Command){.kind = COMMAND_USE, .item = item});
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
    }
}

void commands_list(Commands *commands, const View *view, Aims aims)
{
    commands->count = 0;
    array_push(commands, (Command){.kind = COMMAND_WAIT});
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        array_push(commands, (Command){.kind = COMMAND_MOVE, .direction = direction});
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
