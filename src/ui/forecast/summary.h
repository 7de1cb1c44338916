/* A prospect in sentences: for the forecast card and a creature's card. */
#ifndef UNDERFOOT_UI_FORECAST_SUMMARY_H
#define UNDERFOOT_UI_FORECAST_SUMMARY_H

#include "forecast/prospect.h"
#include "forecast/sentences.h"

/* Any but the title may be empty. */
typedef struct Summary {
    Words title;      /* "Strike the ogre" */
    Words hero;       /* "You take no damage.", or why the command is refused */
    Words hero_later; /* "If you then stay, you take 5." */
    Words others;     /* "2 creatures die. The ogre takes 4. Also 3 hurt." */
    Words later;      /* "Later, the goblin dies." */
} Summary;

/* With at most that many sentences in each line on others. The rest are counted. */
Summary summarize(const Prospect *prospect, int sentences);

/* "hits you for 2", "marks: pounces": the creature's part in the monsters' next turn. Empty if it only walks.
 */
Words summary_plan(const Prospect *prospect, const CreatureView *creature);

/* "After the bow: −3.", for the item that the prospect's command uses. */
Words summary_result(const Prospect *prospect, const CreatureView *creature);

#endif
