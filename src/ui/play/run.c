#include "play/run.h"

#include "underfoot/sim/transcript.h"

void run_join(Run *run, Game *game, const Settings *settings)
{
    run->game = game;
    run->settings = settings;
    run->traveller = traveller_create();
    traveller_observe(run->traveller, game_view(game));
    run->hint.hint = HINT_COUNT;
}

void run_free(Run *run)
{
    if (run->owns_game) {
        game_free(run->game);
    }
    if (run->traveller != NULL) {
        traveller_free(run->traveller);
    }
    recording_free(&run->recording);
    array_free(&run->log);
    array_free(&run->untold);
    array_free(&run->scars);
    story_free(&run->story);
    motion_free(&run->motion);
    array_free(&run->interrupt.creatures);
    array_free(&run->route);
    prospect_free(&run->of_waiting);
    prospect_free(&run->of_other);
    array_free(&run->wary_view.marks);
    *run = (Run){.motion.now = run->motion.now};
}

const View *run_view(const Run *run)
{
    return game_view(run->game);
}

static Outcome outcome_of(const Run *run)
{
    const View *view = run_view(run);
    if (view->state != STATE_AWAITING_INPUT ||
        (run->trial != NULL && trial_verdict(run->trial) != VERDICT_OPEN)) {
        return OUTCOME_END;
    }
    return view->offer.count > 0 ? OUTCOME_RELICS : OUTCOME_PLAY_ON;
}

/* The log keeps the order of the rules, and gains a sentence as the picture shows one. */
static void tell(Run *run, int count)
{
    for (; count > 0 && run->told < run->untold.count; count--) {
        const Sentence *sentence = &run->untold.items[run->told++];
        log_add(&run->log, run->telling_turn, sentence->tone, sentence->text);
    }
}

/* Each event comes here once: at the moment when the map shows it, or when a key skips past it. */
static void witness(Run *run, const Events *shown)
{
    FOR_EACH (const Event, event, shown) {
        hearing_note(&run->hearing, event, run_view(run));
        scars_note(&run->scars, event);
        tell(run, narrate(&event->fact).text[0] != '\0');
    }
}

static void take_shown(Run *run)
{
    if (run->motion.shown.count > 0) {
        witness(run, &run->motion.shown);
        run->motion.shown.count = 0;
    }
    if (run->game != NULL && !motion_is_behind(&run->motion)) {
        hearing_catch_up(&run->hearing, run_view(run));
        tell(run, run->untold.count);
    }
}

const View *run_shown_view(Run *run)
{
    return motion_view(&run->motion, run_view(run));
}

void run_advance(Run *run, Millis now)
{
    motion_advance(&run->motion, now);
    take_shown(run);
}

void run_skip(Run *run)
{
    motion_skip(&run->motion);
    take_shown(run);
}

void run_settle(Run *run)
{
    motion_settle(&run->motion);
    take_shown(run);
}

bool run_holds_outcome(const Run *run)
{
    return run->is_outcome_new && (run->outcome == OUTCOME_RELICS || run->outcome == OUTCOME_END) &&
           motion_holds_screen(&run->motion);
}

void run_catch_up(Run *run)
{
    const View *view = run_view(run);
    const Events *events = game_events(run->game);
    motion_skip(&run->motion);
    witness(run, &run->motion.shown);
    tell(run, run->untold.count);
    run->motion.shown.count = run->untold.count = run->told = 0;
    run->telling_turn = view->turn;
    FOR_EACH (const Event, event, events) {
        const Sentence sentence = narrate(&event->fact);
        if (sentence.text[0] != '\0') {
            array_push(&run->untold, sentence);
        }
    }
    motion_add(&run->motion, events, view, run->settings->reduced_motion);
    take_shown(run);
    story_note(&run->story, view, events);
    slots_update(&run->slots, view);
    traveller_observe(run->traveller, view);
    run->has_proposal = run->of_waiting.is_fresh = run->of_other.is_fresh = false;
    run->outcome = outcome_of(run);
    run->is_outcome_new = true;
}

void run_play(Run *run, Command command)
{
    if (run->outcome == OUTCOME_END && run->trial != NULL) {
        return;
    }
    recording_prepare(run_recording(run), run->game);
    const bool took_turn =
        run->trial != NULL ? trial_play(run->trial, command) : game_play(run->game, command);
    recording_note(run_recording(run), run->game, command, took_turn);
    run_catch_up(run);
    if (run->autosave != NULL) {
        *autosave_pack_keys(run->autosave) = slots_to_keys(&run->slots);
        autosave_record(run->autosave, run->game);
    }
    if (!took_turn || run->outcome != OUTCOME_PLAY_ON) {
        run->interrupt.is_raised = true;
    }
}

static void ask(Run *run, Command command)
{
    run->unconfirmed = command;
    run->outcome = OUTCOME_CONFIRM;
    run->is_outcome_new = run->interrupt.is_raised = true;
    run->has_proposal = false;
}

static bool wants_jump(const Run *run)
{
    FOR_EACH (const Event, event, game_events(run->game)) {
        if (refusal_yields_to_jump(event->fact.refusal)) {
            return true;
        }
    }
    return false;
}

void run_try(Run *run, Command command)
{
    if (run_awaits_move(run) && forecast_peril(run->game, command) != PERIL_NONE) {
        ask(run, command);
        return;
    }
    run_play(run, command);
    if (wants_jump(run)) {
        command.kind = COMMAND_JUMP;
        const bool is_no_worse = prospect_ends_badly(run_prospect(run, command)) &&
                                 forecast_peril(run->game, command) == PERIL_NONE;
        (is_no_worse ? run_play : ask)(run, command);
    }
}

void run_step(Run *run, Direction direction)
{
    run_try(run, (Command){.kind = COMMAND_MOVE, .direction = direction});
}

bool run_awaits_move(const Run *run)
{
    return outcome_of(run) == OUTCOME_PLAY_ON;
}

const Prospect *run_prospect(Run *run, Command command)
{
    Prospect *prospect = command.kind == COMMAND_WAIT ? &run->of_waiting : &run->of_other;
    prospect_update(prospect, run->game, command);
    return prospect;
}

const View *run_wary_view(Run *run)
{
    const View *view = run_view(run);
    if (!run_awaits_move(run)) {
        return view;
    }
    const Forecast *forecast = &run_prospect(run, (Command){.kind = COMMAND_WAIT})->forecast;
    View wary = *view;
    wary.marks = run->wary_view.marks;
    wary.marks.count = 0;
    FOR_EACH (const MarkView, mark, &view->marks) {
        array_push(&wary.marks, *mark);
    }
    FOR_EACH (const MarkView, mark, &forecast->knock_ons) {
        array_push(&wary.marks, *mark);
    }
    run->wary_view = wary;
    return &run->wary_view;
}

void run_say(Run *run, const char *text)
{
    if (run->told < run->untold.count) {
        Sentence sentence = {.tone = TONE_PLAIN};
        text_print(sentence.text, sizeof sentence.text, "%s", text);
        array_push(&run->untold, sentence);
    } else {
        log_add(&run->log, run_view(run)->turn, TONE_PLAIN, text);
    }
}

Recording *run_recording(Run *run)
{
    return run->autosave != NULL ? autosave_recording(run->autosave) : &run->recording;
}

Terms run_terms(const Run *run)
{
    return run->autosave != NULL ? autosave_terms(run->autosave)
                                 : (Terms){.rung = run_view(run)->terrain->content->rung};
}

Words run_saving_state(const Run *run)
{
    if (run->autosave == NULL) {
        return words("This run is not saved.");
    }
    return run->save_error.text[0] == '\0'
               ? words("This run is saved. Continue it from the title screen.")
               : words("Saving is failing, so quitting would lose your latest turns.");
}
