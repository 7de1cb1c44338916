#include "underfoot/mapgen/fork.h"

#include "dice.h"

enum {
    MOST_DRAWS = 24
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

static Kind draw_promised(const FloorDef *floor, Picks picks, Rng *rng)
{
    return picks.count > 0 ? picks_draw(picks, floor->depth, rng) : (Kind){0};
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

static bool draws_again(int draws, const void *drawn, const void *taken)
{
    return draws == 0 || (draws < MOST_DRAWS && taken != NULL && drawn == taken);
}

/* With a beast of no variant, and with neither the beast nor the prize of `other` if the floor has a choice.
 */
static Destination draw_unlike(const Content *content, const FloorDef *floor, uint64_t seed,
                               Destination other)
{
    Destination to = {.floor = floor};
    Rng rng = floor_stream(floor, seed, "arena");
    for (int draws = 0; draws_again(draws, to.beast, other.beast); draws++) {
        to.arena = floor->arena.count > 0 ? floor->arena.items[vault_pool_draw(floor->arena, &rng)] : NULL;
        Rng of_beast = floor_stream(floor, seed, "beast");
        to.beast = draw_promised(floor, promised_beasts(content, floor, to.arena), &of_beast).creature;
    }
    const bool has_arenas_prize = floor->prize.count == 0 && to.arena != NULL && to.arena->prize != NULL;
    rng = floor_stream(floor, seed, "prize");
    for (int draws = 0; draws_again(draws, to.prize, other.prize); draws++) {
        to.prize = draw_promised(floor, has_arenas_prize ? to.arena->prize->pick : floor->prize, &rng).item;
    }
    return to;
}

Destination destination_of(const Content *content, const FloorDef *floor, uint64_t seed)
{
    const Fork fork = fork_to(content, seed, floor->depth);
    const bool is_second_way = fork.count == 2 && fork.ways[1] == floor;
    const Destination first =
        is_second_way ? draw_unlike(content, fork.ways[0], seed, (Destination){0}) : (Destination){0};
    Destination to = draw_unlike(content, floor, seed, first);
    Rng rng = floor_stream(floor, seed, "beast's variant");
    to.beast = to.beast != NULL ? draw_variant(content, floor, to.beast, &rng) : NULL;
    return to;
}
