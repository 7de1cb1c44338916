/* Joins notes into a line of sentences. */
#ifndef UNDERFOOT_UI_FORECAST_SENTENCES_H
#define UNDERFOOT_UI_FORECAST_SENTENCES_H

#include "forecast/notes.h"

enum {
    MOST_SENTENCES = 4
};

/* Those who have been named so far, in order. */
typedef struct Named {
    Party items[2 * MOST_SENTENCES];
    int count;
} Named;

/* On the hero or on the others, now or later: the gravest few that there is room for, and then a count of the
 * rest. The first sentence gives the ink. */
Words sentences_on(const Notes *notes, bool of_hero, bool is_later, int room, Named *named);

/* Whether they are two, though a sentence would call them the same. */
bool are_namesakes(Party a, Party b);

#endif
