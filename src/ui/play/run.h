/* A game, and what the interface remembers about it. */
#ifndef UNDERFOOT_UI_PLAY_RUN_H
#define UNDERFOOT_UI_PLAY_RUN_H

#include "map/motion.h"
#include "play/log.h"
#include "play/slots.h"
#include "play/vigil.h"

#include "underfoot/game/travel.h"
#include "underfoot/store/autosave.h"

typedef enum JourneyKind {
    JOURNEY_NONE,
    JOURNEY_EXPLORE,
    JOURNEY_TRAVEL,
} JourneyKind;

typedef struct Journey {
    JourneyKind kind;
    Point target;
    Millis next_step;
} Journey;

typedef struct Run {
    Game *game; /* NULL before the first run */
    bool owns_game;
    Autosave *autosave; /* NULL where the run is not saved */
    Trouble trouble;    /* as the player was last told */
    Log log;
    Motion motion;
    Sounds sounds;
    Slots slots;
    Vigil vigil;
    Journey journey;
    Traveller *traveller;
    Points route;  /* the latest that was planned */
    Hint hint;     /* HINT_COUNT for none */
    int hint_turn; /* when it appeared */
} Run;

/* Finishes saving the run and frees it. */
void run_leave(Ui *ui);

/* For run_leave. */
void run_free(Run *run);

/* Plays on from a save, or says why not and returns false. */
bool run_resume(Ui *ui, const char *name);

/* One sentence on what leaving the run would lose. */
Words run_saving_state(const Ui *ui);

const View *run_view(const Ui *ui);

/* Plays the command and shows what came of it. Returns whether a turn passed. */
bool run_play(Ui *ui, Command command);
bool run_step(Ui *ui, Direction direction);

/* Adds a line of the interface's own to the log. */
void run_say(Ui *ui, const char *text);

/* Uses the pack's item at that index, or starts aiming it. */
void run_use(Ui *ui, int index);

/* Each takes its first step at once, or says why it cannot. */
void journey_explore(Ui *ui);
void journey_to_stairs(Ui *ui);
void journey_to(Ui *ui, Point target);

/* Takes the next step, if it is time to. */
void journey_continue(Ui *ui);

/* Picks the first-time hint that suits the moment. */
void hint_update(Ui *ui);
void hint_draw(const Ui *ui, const Frame *frame, Rect map);

#endif
