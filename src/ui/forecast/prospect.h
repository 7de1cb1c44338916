/* The forecast of one command, sorted into what the map shows. */
#ifndef UNDERFOOT_UI_FORECAST_PROSPECT_H
#define UNDERFOOT_UI_FORECAST_PROSPECT_H

#include "forecast/notes.h"

/* All the notes on one body, or on one patch of cells. */
typedef struct Tag {
    int id; /* 0 for cells */
    Rect cells;
    Words all;   /* "−2, then dies" */
    Words harms; /* the same, less what is no harm; may be empty */
    Words sign;  /* only its death or its loss, for where there is no room; may be empty */
} Tag;

/* A body that ends up elsewhere, at another size, or where there was none. */
typedef struct Shift {
    Rect from; /* the cells of its core; those of `to` if it is new */
    Fate to;   /* with no health if it dies there */
    bool is_later;
} Shift;

/* A plain blow that is coming. */
typedef struct Swing {
    int attacker;
    Point from;
    Point to;
    int amount; /* as the victim takes it */
    bool is_at_hero;
} Swing;

/* Ground that is about to appear, such as fire. */
typedef struct Raising {
    const Label *terrain;
    Point at;
} Raising;

/* A zeroed one is ready to use. */
typedef struct Prospect {
    bool is_fresh; /* clear it when the game changes */
    Command command;
    Forecast forecast;
    Notes notes;
    ARRAY(Tag) tags;
    ARRAY(Shift) shifts;
    ARRAY(Swing) swings;
    ARRAY(Area) new_marks;
    Points broken;
    ARRAY(Raising) raised;
} Prospect;

/* Does nothing if it is fresh, and of that command. A step that needs a jump is forecast as the jump. */
void prospect_update(Prospect *prospect, Game *game, Command command);
void prospect_free(Prospect *prospect);

/* The body's, or NULL. */
const Tag *prospect_tag(const Prospect *prospect, int id);

/* Whether the hero falls or dies before the next command. */
bool prospect_ends_badly(const Prospect *prospect);

/* Whether a fact of that kind befalls the hero before the next command. */
bool prospect_befalls_hero(const Prospect *prospect, FactKind kind);

#endif
