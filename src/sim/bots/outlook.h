/* What one command would come to. A bot scores each that it could give, in hundredths of a point of health.
 */
#ifndef UNDERFOOT_SIM_BOTS_OUTLOOK_H
#define UNDERFOOT_SIM_BOTS_OUTLOOK_H

#include "bots/mind.h"

#include "underfoot/game/force.h"

enum {
    POINT = 100
};

typedef struct Outlook {
    Command command;
    Point at;      /* where the hero ends up */
    Foes struck;   /* those that it hurts */
    Foes foiled;   /* those that it kills, stuns or throws off their aim */
    Point cut;     /* a limb's cell that it lops off */
    int healed;    /* points of health */
    bool is_quick; /* the monsters miss this turn */
    int gain;      /* health that it should save later on */
} Outlook;

/* Of standing still. */
Outlook outlook_of(const Bot *bot, Command command);

/* The health that a foe should cost for each turn that it lives. */
int menace_of(const View *view, const CreatureView *foe);

/* What a foe would lose to the hero's hit on that cell. */
int damage_to(const View *view, const CreatureView *foe, Point cell, int damage);

void outlook_wound(const Bot *bot, Outlook *outlook, const CreatureView *foe, Point cell, int damage);
void outlook_push(const Bot *bot, Outlook *outlook, const CreatureView *foe, int force);

/* Adds the hero's blows in one direction, from the outlook's place. Returns whether any would land. */
bool outlook_strike(const Bot *bot, Outlook *outlook, Direction direction);

#endif
