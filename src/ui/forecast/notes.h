/* What is worth telling of a forecast's facts, and the words for it. One table in notes.c has a row for each
 * kind of fact that is told. */
#ifndef UNDERFOOT_UI_FORECAST_NOTES_H
#define UNDERFOOT_UI_FORECAST_NOTES_H

#include "words.h"

#include "underfoot/game/forecast.h"

/* One fact, or the sum of several that are alike. */
typedef struct Note {
    FactKind kind;
    Party who;          /* nobody, if it is about the cell `at` */
    const Label *thing; /* where the words name it */
    const char *verb;   /* of what a prop or a trigger does */
    Point at;
    int amount;
    bool is_later; /* it comes after the hero's next command, and supposes that to be a wait */
} Note;

typedef ARRAY(Note) Notes;

/* Replaces `notes`. They are in the order of the facts. */
void notes_take(Notes *notes, const Forecast *forecast);

/* Whether they are about the same body, or about the same thing in cells close together. */
bool notes_share_subject(const Note *a, const Note *b);

/* Whether its subject is the worse for it. */
bool note_is_harm(const Note *note);

/* "−3", "dies". */
Words note_label(const Note *note);

/* "The goblin dies.", or with a count above 1, "2 creatures die." */
Words note_sentence(const Note *note, int count);

/* "It is stunned.", or with another subject, "Another goblin dies." */
Words note_sentence_on(const Note *note, const char *subject);

#endif
