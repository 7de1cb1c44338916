/* Telling the player what happened, and nothing that the hero could not have noticed. */
#ifndef UNDERFOOT_GAME_RULES_REPORT_H
#define UNDERFOOT_GAME_RULES_REPORT_H

#include "rules/actors.h"

typedef struct Name {
    char text[NAME_MAX_BYTES + 20];
} Name;

/* "you", "the ogre", "the ogre's carcass" or, out of sight, "something". */
Name name_of(const Game *game, Entity entity);

/* Picks the form of a verb that goes with name_of. */
const char *verb_for(const Game *game, Entity entity, const char *for_you, const char *for_it);

void report(Game *game, Event event);

/* Reports with the entity as the subject, if the hero sees it. */
void report_seen(Game *game, Entity entity, Event event);

/* A step that the hero sees or, if it is a giant's and near, hears. */
void report_move(Game *game, Entity entity, Point from);

/* Adds a line to the log, with a capital first letter. */
void tell(Game *game, Tone tone, const char *format, ...) PRINTF_LIKE(3);

/* Likewise, if the hero sees the entity. */
void tell_seen(Game *game, Entity entity, Tone tone, const char *format, ...) PRINTF_LIKE(4);

/* Notes why something could not be done, and returns false. */
bool refuse(Game *game, const char *format, ...) PRINTF_LIKE(2);

/* Ends the hero's command without a turn, giving the reason that was noted last. */
void report_refusal(Game *game, EventKind kind);

#endif
