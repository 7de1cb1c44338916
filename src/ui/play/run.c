#include "state.h"

void run_free(Run *run)
{
    if (run->owns_game) {
        game_free(run->game);
    }
    if (run->traveller != NULL) {
        traveller_free(run->traveller);
    }
    array_free(&run->log);
    array_free(&run->motion.cues);
    array_free(&run->vigil.creatures);
    array_free(&run->route);
    *run = (Run){.motion.now = run->motion.now};
}

const View *run_view(const Ui *ui)
{
    return game_view(ui->run.game);
}

void ui_join_run(Ui *ui, Game *game)
{
    run_leave(ui);
    ui->run.game = game;
    ui->run.traveller = traveller_create();
    ui->run.hint = HINT_COUNT;
    screen_reset(ui, &SCREEN_PLAY);
    log_add(&ui->run.log, run_view(ui)->turn, TONE_GOOD, ui_goal(ui).text);
    ui_catch_up(ui);
}

void ui_catch_up(Ui *ui)
{
    const View *view = run_view(ui);
    const Events *events = game_events(ui->run.game);
    FOR_EACH (const Event, event, events) {
        if (event->text[0] != '\0') {
            log_add(&ui->run.log, view->turn, event->tone, event->text);
        }
    }
    motion_add(&ui->run.motion, events, ui->setup.settings->reduced_motion);
    motion_lean(&ui->run.motion, view, ui->setup.settings->reduced_motion);
    ui->run.sounds |= sounds_of(events, view);
    slots_update(&ui->run.slots, view);
    hint_update(ui);
    screen_reset(ui, view->state == STATE_AWAITING_INPUT ? &SCREEN_PLAY : &SCREEN_ENDING);
    if (view->state == STATE_AWAITING_INPUT && view->offer.count > 0) {
        screen_open(ui, &SCREEN_RELICS, 0);
    }
}

Sounds ui_take_sounds(Ui *ui)
{
    const Sounds sounds = ui->run.sounds;
    ui->run.sounds = 0;
    return sounds;
}

bool run_play(Ui *ui, Command command)
{
    const bool took_turn = game_play(ui->run.game, command);
    if (ui->run.autosave != NULL) {
        autosave_record(ui->run.autosave, ui->run.game);
    }
    ui_catch_up(ui);
    FOR_EACH (const Event, event, game_events(ui->run.game)) {
        if (event->kind == EVENT_BRINK) {
            screen_open(ui, &SCREEN_BRINK, (int)command.direction);
        }
    }
    if (!took_turn || screen_top(ui)->screen != &SCREEN_PLAY) {
        ui->run.vigil.is_alarmed = true;
    }
    return took_turn;
}

bool run_step(Ui *ui, Direction direction)
{
    return run_play(ui, (Command){.kind = COMMAND_MOVE, .direction = direction});
}

void run_say(Ui *ui, const char *text)
{
    log_add(&ui->run.log, run_view(ui)->turn, TONE_PLAIN, text);
}

void run_use(Ui *ui, int index)
{
    const View *view = run_view(ui);
    const ItemDef *item = view->pack.items[index].def;
    if (item->role == ROLE_TOOL && item->use.aim != AIM_SELF) {
        screen_reset(ui, &SCREEN_PLAY);
        cursor_start(ui, item);
    } else {
        run_play(ui, (Command){.kind = COMMAND_USE, .item = item, .target = view->hero.body.at});
    }
}
