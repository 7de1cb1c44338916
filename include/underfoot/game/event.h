/* What the hero noticed during one command, in order. */
#ifndef UNDERFOOT_GAME_EVENT_H
#define UNDERFOOT_GAME_EVENT_H

#include "underfoot/game/area.h"

typedef enum EventKind {
    EVENT_NOTE,    /* only words */
    EVENT_REFUSED, /* the command took no turn; a plain bump has no words */
    EVENT_BRINK,   /* the move was refused for a fall or a trap; COMMAND_JUMP makes it */
    EVENT_ARRIVED, /* on a new floor */
    EVENT_MOVED,   /* the subject's core, `from` and `to` being its top-left */
    EVENT_TREAD,   /* a giant stepped nearby, out of sight; `amount` is its stature */
    EVENT_STRUCK,  /* the subject swung `from` one cell `to` another */
    EVENT_SHOT,    /* something flew `from` one cell `to` another */
    EVENT_HURT,    /* the subject, by `amount`, in the cell `to`; 0 if armour took it all */
    EVENT_HEALED,  /* likewise */
    EVENT_DIED,    /* the subject, in the cells of `area` */
    EVENT_MARKED,  /* the subject began a wind-up */
    EVENT_IMPACT,  /* a marked attack or a blast landed on `area`; `amount` is the stature of its source */
    EVENT_BROKE,   /* the terrain at `to` */
    EVENT_TOOK,    /* an item, at `to` */
} EventKind;

typedef enum Tone {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_DANGER,
} Tone;

typedef struct Event {
    EventKind kind;
    int subject; /* a CreatureView's id, or 0 */
    Point from;
    Point to;
    int amount;
    Area area;
    Tone tone;
    char text[256]; /* for the log; often empty */
} Event;

typedef ARRAY(Event) Events;

#endif
