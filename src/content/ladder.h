/* The content on a rung is the same files read again, with the changes of the rungs up to it laid over their
 * definitions. So the rules, the cards and the forecast meet only ordinary definitions. */
#ifndef UNDERFOOT_CONTENT_LADDER_H
#define UNDERFOOT_CONTENT_LADDER_H

#include "underfoot/content/content.h"

#include <pthread.h>

typedef struct LoadedFile {
    const char *path;
    const YamlNode *root;
    const Mod *mod; /* NULL if it is shipped */
} LoadedFile;

/* Shared by a content, its rungs and all that extends them. */
struct Ladder {
    const Content *ground; /* on no rung; it owns this, and all that this points to */
    Mods mods;
    ARRAY(LoadedFile) files;
    Content *rungs[RUNGS_MAX]; /* each is read on first use */
    pthread_mutex_t varying;   /* guards the Variations of them all, since games on many threads share them */
};

typedef struct Variation {
    const CreatureDef *giant;
    const VariantDef *variant;
    CreatureDef *varied; /* NULL if the one does not suit the other */
} Variation;

struct Variations {
    ARRAY(Variation) asked;
    Arena arena;
};

/* Lays the changes of the rungs up to that one over a definition. */
void ladder_apply(Reader *reader, const Content *ground, int rung, Section section, YamlNode *definition);

/* That they count from 1, and that each change suits something. */
void rungs_check_all(const Content *content, Problems *problems);

#endif
