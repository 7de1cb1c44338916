/* A game, and what the interface remembers about it. It knows of no screen. */
#ifndef UNDERFOOT_UI_PLAY_RUN_H
#define UNDERFOOT_UI_PLAY_RUN_H

#include "map/motion.h"
#include "play/hints.h"
#include "play/interrupt.h"
#include "play/log.h"
#include "play/slots.h"

#include "underfoot/game/travel.h"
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
    OUTCOME_CONFIRM, /* the step would end in a fall or a trap, so it was not taken */
    OUTCOME_RELICS,
    OUTCOME_END,
} Outcome;

/* A zeroed Run has no game. */
typedef struct Run {
    Game *game;
    bool owns_game;
    const Settings *settings;
    Autosave *autosave;    /* NULL where the run is not saved */
    WriteError save_error; /* of its latest save */

    Outcome outcome;
    bool is_outcome_new;   /* the screens have yet to follow it */
    Direction unconfirmed; /* the way of the step that was not taken */

    Log log;
    Motion motion;
    Sounds sounds;
    Slots slots;
    ShownHint hint;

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

/* Takes in what came of the game's latest command: the messages, motion and sounds, and the outcome. */
void run_catch_up(Run *run);

/* Each plays a command, catches up and saves. */
void run_play(Run *run, Command command);
void run_step(Run *run, Direction direction);

/* Adds a line of the interface's own to the log. */
void run_say(Run *run, const char *text);

/* One sentence on what leaving the run would lose. */
Words run_saving_state(const Run *run);

#endif
