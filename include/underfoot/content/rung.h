/* One rule of the ladder that follows a win, as changes to other definitions. docs/ladder.md lists the keys.
 */
#ifndef UNDERFOOT_CONTENT_RUNG_H
#define UNDERFOOT_CONTENT_RUNG_H

#include "underfoot/content/label.h"

enum {
    RUNGS_MAX = 20,
    RUNG_MAX_CHANGES = 32,
    RELICS_OFFERED = 3, /* unless a rung says otherwise */
};

typedef struct RungChange {
    int section; /* a Section */
    Tags only;
    Tags never;
    const YamlNode *changes;
} RungChange;

typedef struct RungDef {
    Label label; /* its description is the rule */
    int number;  /* from 1 */
    int offer;   /* relics in each; 0 to leave that as it is */
    LIST(RungChange) rules;
} RungDef;

#endif
