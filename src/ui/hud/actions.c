#include "hud/actions.h"

#include "bindings.h"
#include "hud/zoom.h"
#include "play/journey.h"
#include "shell/state.h"

void hud_act(Ui *ui, int action)
{
    screen_reset(ui, SCREEN_PLAY);
    switch ((Action)action) {
    case ACTION_WAIT:
        run_play(&ui->run, (Command){.kind = COMMAND_WAIT});
        break;
    case ACTION_OWN_SIZE:
        run_play(&ui->run, (Command){.kind = COMMAND_REVERT});
        break;
    case ACTION_EXPLORE:
        journey_explore(&ui->run);
        break;
    case ACTION_STAIRS:
        journey_to_stairs(&ui->run);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        zoom_step(ui, action == ACTION_ZOOM_IN ? 1 : -1);
        break;
    case ACTION_PACK:
        screen_open(ui, SCREEN_PACK);
        break;
    case ACTION_LOOK:
        screen_open(ui, SCREEN_LOOK);
        break;
    case ACTION_MAP:
        screen_open(ui, SCREEN_OVERVIEW);
        break;
    case ACTION_MESSAGES:
        screen_open(ui, SCREEN_MESSAGES);
        break;
    case ACTION_HELP:
        screen_open(ui, SCREEN_HELP);
        break;
    default:
        if (action_is_step((Action)action)) {
            run_step(&ui->run, (Direction)action);
        }
    }
}

void hud_use(Ui *ui, int index)
{
    const View *view = ui_view(ui);
    const ItemDef *item = view->pack.items[index].def;
    if (item->role == ROLE_TOOL && item->use.aim != AIM_SELF) {
        screen_reset(ui, SCREEN_PLAY);
        ui->aimed = item;
        screen_open(ui, SCREEN_AIM);
    } else {
        run_play(&ui->run, (Command){.kind = COMMAND_USE, .item = item, .target = view->hero.body.at});
    }
}

void hud_approach(Ui *ui, int index)
{
    const View *view = ui_view(ui);
    screen_reset(ui, SCREEN_PLAY);
    journey_to(&ui->run, body_nearest_cell(&view->creatures.items[index].body, view->hero.body.at));
}
