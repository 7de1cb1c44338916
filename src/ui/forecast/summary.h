/* A prospect in sentences: for the forecast card, a creature's card and the question before a peril. */
#ifndef UNDERFOOT_UI_FORECAST_SUMMARY_H
#define UNDERFOOT_UI_FORECAST_SUMMARY_H

#include "forecast/prospect.h"

/* Any but the title may be empty. */
typedef struct Summary {
    Words title;  /* "Strike the ogre" */
    Words others; /* "2 creatures die. The ogre takes 4." */
    Words hero;   /* "You take no damage.", or why the command is refused */
    Words later;  /* "Then, if you stay: You take 5." */
} Summary;

Summary summarize(const Prospect *prospect);

/* "hits you for 2", "marks: pounces": the creature's part in the monsters' next turn. Empty if it only walks.
 */
Words summary_plan(const Prospect *prospect, const CreatureView *creature);

/* "After the bow: −3.", for the item that the prospect's command uses. */
Words summary_result(const Prospect *prospect, const CreatureView *creature);

/* "You would fall", and why. */
typedef struct Warning {
    Words title;
    Words cause;
} Warning;

Warning summary_warning(const Prospect *prospect);

#endif
