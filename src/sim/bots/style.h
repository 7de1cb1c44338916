/* The settings that tell one bot from another. */
#ifndef UNDERFOOT_SIM_BOTS_STYLE_H
#define UNDERFOOT_SIM_BOTS_STYLE_H

#include <stdbool.h>

typedef struct Style {
    const char *name;
    int foresight;    /* the turns that it looks ahead in a fight */
    int slip_percent; /* of fight moves that are random */
    bool hurries;     /* makes for the stairs, and picks no fight */
    bool ignores_marks;
    bool only_stabs; /* has no verbs but steps and items, and values only its own damage */
    bool camps;      /* prefers corridors */
} Style;

#endif
