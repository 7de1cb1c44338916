#include "underfoot/mapgen/fork.h"

#include "dice.h"

enum {
    LAIR_DRAWS = 16
};

/* Each kind draws a lot of its own, so that a new one changes only the forks that it appears in. */
static uint64_t lot_of(const FloorDef *floor, uint64_t seed)
{
    Rng rng = floor_stream(floor, seed, "fork");
    return rng_next(&rng);
}

Fork fork_to(const Content *content, uint64_t seed, int depth)
{
    const FloorDef *best = NULL;
    const FloorDef *next = NULL;
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        if (floor->depth != depth) {
            continue;
        }
        if (best == NULL || lot_of(floor, seed) > lot_of(best, seed)) {
            next = best;
            best = floor;
        } else if (next == NULL || lot_of(floor, seed) > lot_of(next, seed)) {
            next = floor;
        }
    }
    if (next == NULL || depth == 1) {
        return (Fork){{best}, best != NULL};
    }
    return floor_comes_before(best, next) ? (Fork){{best, next}, 2} : (Fork){{next, best}, 2};
}

static Kind draw_promised(const FloorDef *floor, uint64_t seed, const char *purpose, Picks picks)
{
    Rng rng = floor_stream(floor, seed, purpose);
    return picks.count > 0 ? picks_draw(picks, floor->depth, &rng) : (Kind){0};
}

/* A dug floor tries another beast where one does not fit, and gives that up only to keep a fork's sign true.
 */
static Picks promised_beasts(const Content *content, const FloorDef *floor, const VaultDef *arena)
{
    if (arena != NULL && arena->beast != NULL) {
        return arena->beast->pick;
    }
    const bool is_signed = arena != NULL || content_count_kinds(content, floor->depth) > 1;
    return is_signed && floor->great_beast.count.low > 0 ? floor->great_beast.pick : (Picks){0};
}

typedef struct Lair {
    const VaultDef *arena;
    const CreatureDef *beast;
} Lair;

/* It draws again while the beast is `taken`, but a floor may have no other. */
static Lair draw_lair(const Content *content, const FloorDef *floor, uint64_t seed, const CreatureDef *taken)
{
    Rng rng = floor_stream(floor, seed, "arena");
    Lair lair = {0};
    for (int i = 0; i < LAIR_DRAWS && (i == 0 || (taken != NULL && lair.beast == taken)); i++) {
        lair.arena = floor->arena.count > 0 ? floor->arena.items[vault_pool_draw(floor->arena, &rng)] : NULL;
        lair.beast =
            draw_promised(floor, seed, "beast", promised_beasts(content, floor, lair.arena)).creature;
    }
    return lair;
}

Destination destination_of(const Content *content, const FloorDef *floor, uint64_t seed)
{
    const Fork fork = fork_to(content, seed, floor->depth);
    const bool is_second_way = fork.count == 2 && fork.ways[1] == floor;
    const Lair lair = draw_lair(content, floor, seed,
                                is_second_way ? draw_lair(content, fork.ways[0], seed, NULL).beast : NULL);
    const bool has_arenas_prize = floor->prize.count == 0 && lair.arena != NULL && lair.arena->prize != NULL;
    Rng rng = floor_stream(floor, seed, "beast's variant");
    return (Destination){
        floor, lair.arena, lair.beast != NULL ? draw_variant(content, floor, lair.beast, &rng) : NULL,
        draw_promised(floor, seed, "prize", has_arenas_prize ? lair.arena->prize->pick : floor->prize).item};
}
