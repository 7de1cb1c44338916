/* What a command would lead to, by playing it in the hero's imagination. With all in sight it is never wrong.
 */
#ifndef UNDERFOOT_GAME_FORECAST_H
#define UNDERFOOT_GAME_FORECAST_H

#include "underfoot/game/game.h"

/* How one creature ends up. */
typedef struct Fate {
    int id;
    const CreatureDef *def;
    Point at;
    Size size;
    Cells cells;
    int health;
    Intent intent;
} Fate;

typedef struct Outlook {
    TurnState state;
    Fate hero;
    ARRAY(Fate) creatures; /* the living, by id; the dead are among the facts */
    ARRAY(MarkView) marks;
    Facts facts; /* all since the command, in order */
} Outlook;

/* A zeroed one is ready to use, and to use again. It points only into the content. */
typedef struct Forecast {
    bool takes_turn; /* if not, any refusal is the only fact */
    bool is_free;    /* the monsters do not answer it */
    Outlook next;    /* when the hero can act again */
    int waits;       /* that would then pass before the monsters have answered, and the marks of now
                      * landed, with those of any prop that is set off */
    Outlook landed;  /* after those */
    int answered;    /* how many of its facts there are by the end of the monsters' first turn */

    /* The cells that props and the like come to strike, though nothing marks them yet. Their turns count from
     * before the command, and are 0 for what the command itself sets off. */
    ARRAY(MarkView) knock_ons;
} Forecast;

void forecast_make(Forecast *forecast, Game *game, Command command);
void forecast_free(Forecast *forecast);

/* The cells that a prop would mark if it began its attack now, as when it falls. Empty if it has none. */
Area forecast_prop_attack(Game *game, int id);

/* The health that one creature loses in all. */
int outlook_loss(const Outlook *outlook, int id);

/* From best to worst. */
typedef enum Peril {
    PERIL_NONE,
    PERIL_WRATH,
    PERIL_FALL,
    PERIL_DEATH,
} Peril;

/* What the player should be asked about first: leaving a great beast alive, a fall, or a death before the
 * next command, unless every command would end as badly. */
Peril forecast_peril(Game *game, Command command);

/* Whether, as far as the hero knows, no commands would see the hero through that many turns. */
bool forecast_is_doomed(Game *game, int turns);

typedef ARRAY(Command) Commands;

typedef enum Aims {
    AIMS_AT_BODIES, /* each item is aimed at the nearest cell and the weak cell of each */
    AIMS_ANYWHERE,
} Aims;

/* Replaces `commands` with those that may take a turn: some will still be refused. A step that needs
 * COMMAND_JUMP is listed as a move. */
void commands_list(Commands *commands, const View *view, Aims aims);

#endif
