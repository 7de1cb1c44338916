#include "dice.h"

#include "underfoot/base/hash.h"

/* The seeds of dug floors are as old as the game, and keep the one stream that they have always had. */
static bool has_one_stream(const FloorDef *floor)
{
    return floor->generator != GENERATOR_ENCOUNTERS;
}

Rng floor_stream(const FloorDef *floor, uint64_t seed, const char *purpose)
{
    return rng_stream(hash_text(seed, floor->label.id), purpose, floor->depth);
}

Dice dice_create(Destination destination, uint64_t seed)
{
    const FloorDef *floor = destination.floor;
    return (Dice){destination, seed,
                  has_one_stream(floor) ? rng_stream(seed, "floor", floor->depth)
                                        : floor_stream(floor, seed, "layout"),
                  floor_stream(floor, seed, "cast"), floor_stream(floor, seed, "items")};
}

Kind dice_pick(Dice *dice, Picks picks)
{
    Rng *own = picks_are_items(picks) ? &dice->items : &dice->cast;
    return picks_draw(picks, dice->destination.floor->depth,
                      has_one_stream(dice->destination.floor) ? &dice->layout : own);
}

const CreatureDef *draw_variant(const Content *content, const FloorDef *floor, const CreatureDef *creature,
                                Rng *rng)
{
    const bool is_listed = floor->variants.count > 0;
    const int count = is_listed ? floor->variants.count : content_count(content, SECTION_VARIANTS);
    Pick picks[VARIANTS_MAX];
    int suited = 0;
    for (int i = 0; i < count; i++) {
        const VariantDef *variant =
            is_listed ? floor->variants.items[i] : content_at(content, SECTION_VARIANTS, i);
        const bool is_offered = is_listed || depths_include(variant->label.pool.depths, floor->depth);
        const CreatureDef *varied = is_offered ? content_vary(content, creature, variant) : NULL;
        if (varied != NULL) {
            picks[suited++] = (Pick){.kind.creature = varied, .weight = variant->label.pool.weight};
        }
    }
    Rng own = {.key = rng_next(rng)};
    return suited > 0 && rng_percent(&own, floor->variant_chance)
               ? picks_draw((Picks){picks, suited}, floor->depth, &own).creature
               : creature;
}
