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

static bool draws_again(int draws, const CreatureDef *drawn, const CreatureDef *taken)
{
    return draws == 0 || (draws < MOST_DRAWS && taken != NULL && drawn == taken);
}

static bool is_gear(const ItemDef *item)
{
    return item->role == ROLE_WEAPON || item->role == ROLE_ARMOR;
}

/* Gear and a draught are a harder choice than two swords. */
static int contrast(const ItemDef *item, const ItemDef *other)
{
    return item == NULL || other == NULL ? 0 : (item != other) + (is_gear(item) != is_gear(other));
}

/* From those of the picks that are least like `other`. */
static const ItemDef *draw_prize(const FloorDef *floor, Picks picks, const ItemDef *other, uint64_t seed)
{
    ARRAY(Pick) best = {0};
    int most = 0;
    FOR_EACH (const Pick, pick, &picks) {
        const int own = depths_include(pick->depths, floor->depth) ? contrast(pick->kind.item, other) : 0;
        best.count = own > most ? 0 : best.count;
        most = int_max(most, own);
        if (own == most) {
            array_push(&best, *pick);
        }
    }
    Rng rng = floor_stream(floor, seed, "prize");
    const ItemDef *prize = draw_promised(floor, (Picks){best.items, best.count}, &rng).item;
    array_free(&best);
    return prize;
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
    to.prize = draw_prize(floor, has_arenas_prize ? to.arena->prize->pick : floor->prize, other.prize, seed);
    return to;
}

Destination destination_of(const Content *content, const FloorDef *floor, uint64_t seed)
{
    const Fork fork = fork_to(content, seed, floor->depth);
    /* The higher lot draws first, so that no place is always the one that gives way. */
    const FloorDef *rival = fork.ways[0] == floor   ? fork.ways[1]
                            : fork.ways[1] == floor ? fork.ways[0]
                                                    : NULL;
    const bool draws_second = rival != NULL && lot_of(rival, seed) > lot_of(floor, seed);
    const Destination first =
        draws_second ? draw_unlike(content, rival, seed, (Destination){0}) : (Destination){0};
    Destination to = draw_unlike(content, floor, seed, first);
    Rng rng = floor_stream(floor, seed, "beast's variant");
    to.beast = to.beast != NULL ? draw_variant(content, floor, to.beast, &rng) : NULL;
    return to;
}
