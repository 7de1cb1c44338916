/* What taking, restoring and mending a snapshot share. */
#ifndef UNDERFOOT_GAME_SAVE_INTERNAL_H
#define UNDERFOOT_GAME_SAVE_INTERNAL_H

#include "state.h"

#include "underfoot/game/snapshot.h"

#define PROP_PREFIX "prop:"
/* Between a giant's id and its variant's. */
#define VARIANT_MARK "+"

/* What a body's values were worked out from. It is saved as one more component. */
typedef struct Premise {
    int health; /* that the content gave it, gear included */
    int sight;
    int has_looked; /* whether its Viewshed was up to date */
} Premise;

extern const ComponentInfo PREMISE;

/* The fields of Game that are saved as they are. */
extern const ComponentInfo COUNTERS;

/* As the content is now. */
Premise premise_of(const Game *game, Entity body);

typedef struct RestoredBody {
    Entity entity;
    Premise saved;
} RestoredBody;

typedef ARRAY(RestoredBody) RestoredBodies;

/* Brings restored entities into line with the content, and works out all that a snapshot leaves out.
 * Changes nothing that was saved unless the content has changed. Where that would lose something for
 * good, it returns why. */
Mismatch snapshot_mend(Game *game, const RestoredBodies *bodies);

/* The part of mending that puts each body on the floor. */
Mismatch snapshot_place_bodies(Game *game);

/* Why the entity's components make no sense together, or NULL. */
const char *snapshot_entity_fault(const Game *game, Entity entity);

#endif
