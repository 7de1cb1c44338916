/* What was chosen at the start of a run, beside its hero and its seed. */
#ifndef UNDERFOOT_STORE_TERMS_H
#define UNDERFOOT_STORE_TERMS_H

#include <stdbool.h>

typedef struct Terms {
    int rung;
    bool is_gentle; /* a death can be rewound */
} Terms;

#endif
