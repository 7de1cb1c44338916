/* Saves and scores of earlier versions, brought up to the present one as JSON, before anything is read from
 * them. */
#ifndef UNDERFOOT_STORE_MIGRATE_H
#define UNDERFOOT_STORE_MIGRATE_H

#include "json.h"

enum {
    SAVE_VERSION = 2,
    SCORE_VERSION = 2,
};

/* What makes no sense is left for the reader to refuse. */
void save_migrate(cJSON *root);
void score_migrate(cJSON *root);

#endif
