/* Where rules say what has happened. */
#ifndef UNDERFOOT_GAME_RULES_FACTS_H
#define UNDERFOOT_GAME_RULES_FACTS_H

#include "rules/actors.h"

/* Fills in the parties, either of which may be NO_ENTITY, and records the fact. It then goes to the hero,
 * if it can be noticed, and sets off any triggers that listen for it. */
void emit(Game *game, Entity subject, Entity other, Fact fact);

/* The same, for one that covers some cells. */
void emit_over(Game *game, Entity subject, Entity other, Fact fact, const Area *cells);

/* Shows the hero the cells that one step of an effect reaches. It is no fact, and sets nothing off. */
void show_burst(Game *game, Entity source, const Effect *effect, const Area *cells, Point aim);

/* The same for an imagined game, whose forecast shows those cells beforehand. */
void note_burst(Game *game, Entity source, Effect steps, const Area *cells, int damage);

/* For taking back what was emitted by an attempt that came to nothing. */
typedef struct Bookmark {
    int facts;
    int events;
    int reactions;
    int bursts;
} Bookmark;

Bookmark facts_bookmark(const Game *game);
void facts_take_back(Game *game, Bookmark bookmark);

/* Each notes why something could not be done, and returns false. `why` has the refusal and its details. */
bool refuse(Game *game, Refusal refusal, Entity subject);
bool refuse_with(Game *game, Entity subject, Fact why);

/* Ends the hero's command without a turn, giving the reason that was noted last. */
void emit_refusal(Game *game);

#endif
