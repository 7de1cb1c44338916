/* A room drawn by hand, to be set into a floor. docs/floors.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_VAULT_H
#define UNDERFOOT_CONTENT_VAULT_H

#include "underfoot/content/fields.h"
#include "underfoot/content/picks.h"
#include "underfoot/grid/point.h"

enum {
    VAULT_MAX_SIDE = 48,
    VAULT_MAX_OCCUPANTS = 64,
    /* Stands for one of the floor's treasures. */
    VAULT_TREASURE = '$',
    /* In an arena whose legend makes it an item, marks the prize. */
    VAULT_PRIZE = '!',
};

typedef struct LegendEntry {
    char symbol;
    Picks pick;                /* empty for bare terrain */
    int chance;                /* the per cent of its cells that get the pick */
    const TerrainDef *terrain; /* NULL for whatever suits the pick */
    bool asleep;
} LegendEntry;

typedef LIST(LegendEntry) Legend;

/* A creature or an item, which is drawn at the top-left of its body. */
typedef struct Occupant {
    Point at;
    Picks pick; /* empty for a treasure */
    int chance; /* per cent */
    bool is_great_beast;
    bool is_asleep;
} Occupant;

struct VaultDef {
    Label label;
    Rows map;
    Legend legend;
    Picks key;        /* an item that solves it, to be left elsewhere on the floor; may be empty */
    char great_beast; /* its symbol in the legend, or 0 */
    Sides entry;      /* the sides, as drawn, by which a chain of encounters may lead in */

    /* Worked out from the map. */
    const TerrainDef *const *terrains; /* by symbol; stairs stand for the goal */
    LIST(Occupant) occupants;
    const Occupant *beast; /* the great one, or NULL */
    const Occupant *prize; /* or NULL */
    bool holds_goal;
    bool may_turn; /* on its side: bodies never rotate, so only if its creatures are all square */
};

static inline Rect vault_bounds(const VaultDef *vault)
{
    return (Rect){0, 0, vault->map.width, vault->map.count};
}

static inline const TerrainDef *vault_terrain(const VaultDef *vault, Point cell)
{
    return vault->terrains[(unsigned char)vault->map.items[cell.y][cell.x]];
}

/* Whether any of its occupants is drawn from the floor's treasure. */
bool vault_holds_treasure(const VaultDef *vault);

#endif
