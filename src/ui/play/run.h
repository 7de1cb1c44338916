/* A game, and what the interface remembers about it. It knows of no screen. */
#ifndef UNDERFOOT_UI_PLAY_RUN_H
#define UNDERFOOT_UI_PLAY_RUN_H

#include "forecast/prospect.h"
#include "map/framing.h"
#include "play/hearing.h"
#include "play/hints.h"
#include "play/interrupt.h"
#include "play/log.h"
#include "play/slots.h"

#include "underfoot/game/travel.h"
#include "underfoot/sim/trial.h"
#include "underfoot/store/autosave.h"

typedef enum JourneyKind {
    JOURNEY_NONE,
    JOURNEY_EXPLORE,
    JOURNEY_TRAVEL,
} JourneyKind;

typedef struct Journey {
    JourneyKind kind;
    Millis next_step;
} Journey;

/* What the latest command has led to. */
typedef enum Outcome {
    OUTCOME_PLAY_ON,
    OUTCOME_CONFIRM, /* it would end in a fall, a death or a trap, so it was not played */
    OUTCOME_RELICS,
    OUTCOME_END,
} Outcome;

/* A zeroed Run has no game. */
typedef struct Run {
    const Settings *settings;
    Autosave *autosave;    /* NULL where the run is not saved */
    WriteError save_error; /* of its latest save */
    Recording recording;   /* of one that is not; see run_recording */

    Game *game;
    Trial *trial; /* whose game it is, or NULL */
    bool owns_game;
    bool shows_trial_hint;

    Outcome outcome;
    bool is_outcome_new; /* the screens have yet to follow it */
    Command unconfirmed; /* the one that was not played */

    int way_depth; /* of the fork where a way was last chosen; 0 before any */
    int way;       /* among the View's stairs */

    bool has_proposal; /* a key has shown its forecast, and waits to be pressed again */
    Command proposal;
    Prospect of_waiting;
    Prospect of_other;
    View wary_view; /* it owns only its marks */

    Scars scars; /* of the events that have been shown */
    Log log;
    ARRAY(Sentence) untold; /* of the latest turn, whose events have yet to be shown */
    int told;               /* how many of those are in the log by now */
    int telling_turn;
    Story story;
    Motion motion;
    Framing framing;
    Hearing hearing;
    Slots slots;
    ShownHint hint;
    Words unlocked; /* by the run's last turn, for its ending to tell */

    Interrupt interrupt;
    Journey journey;
    Traveller *traveller;
    Points route; /* the latest that was planned */
} Run;

/* For a Run that has no game. */
void run_join(Run *run, Game *game, const Settings *settings);

/* Its autosave must have been closed or handed on. */
void run_free(Run *run);

const View *run_view(const Run *run);

/* What to draw: that View, or an earlier one while the latest turn is being played. */
const View *run_shown_view(Run *run);

/* Each moves the playing of the latest turn on: to that time, to its end, or to a standstill. */
void run_advance(Run *run, Millis now);
void run_skip(Run *run);
void run_settle(Run *run);

/* Whether the screen that the latest turn leads to is waiting for that to be played. */
bool run_holds_outcome(const Run *run);

/* Takes in what came of the game's latest command: the messages, motion and sounds, and the outcome. */
void run_catch_up(Run *run);

/* Plays a command, catches up and saves, with no question asked. */
void run_play(Run *run, Command command);

/* Each does the same, unless the player should be asked first: the outcome is then OUTCOME_CONFIRM. */
void run_try(Run *run, Command command);
void run_step(Run *run, Direction direction);

/* Whether the hero can act, and so has something to forecast. */
bool run_awaits_move(const Run *run);

/* Worked out only if the command or the turn has changed. That of waiting is good until the next turn, and
 * any other until the next call. */
const Prospect *run_prospect(Run *run, Command command);

/* The View, with what waiting would set off among its marks. Travel, warnings and panels heed those alike. */
const View *run_wary_view(Run *run);

/* Adds a line of the interface's own to the log. */
void run_say(Run *run, const char *text);

/* The commands that have been played, from before it was continued too. */
Recording *run_recording(Run *run);

Terms run_terms(const Run *run);

/* One sentence on what leaving the run would lose. */
Words run_saving_state(const Run *run);

#endif
