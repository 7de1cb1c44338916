#include "map/rehearsal.h"

#include "subjects.h"

enum {
    /* A larger pool is not worth the memory. */
    MOST_REHEARSED = 4
};

/* Of those that the floor may have, or NULL after the last. */
static const CreatureDef *beast_at(const FloorDef *floor, int index)
{
    for (int i = 0; i <= floor->arena.count; i++) {
        const Occupant *of_arena = i < floor->arena.count ? floor->arena.items[i]->beast : NULL;
        const Picks picks = of_arena != NULL ? of_arena->pick : floor->great_beast.pick;
        if (index < picks.count) {
            return picks.items[index].kind.creature;
        }
        index -= picks.count;
    }
    return NULL;
}

void rehearsal_continue(Rehearsal *rehearsal, const FloorDef *floor, Tileset *tiles, Extent cell)
{
    if (rehearsal->floor != floor || rehearsal->cell_height != cell.height) {
        *rehearsal = (Rehearsal){floor, cell.height, 0};
        return;
    }
    const CreatureDef *beast = rehearsal->done < MOST_REHEARSED ? beast_at(floor, rehearsal->done) : NULL;
    if (beast != NULL) {
        Subject subject = subject_of(&beast->label);
        subject.shape = beast->size.shape;
        rehearsal->done += !tileset_figure(tiles, &subject)->is_pending;
    }
}
