/* A floor is attempted until one keeps every promise. A definition that asks too much gets lenient attempts,
 * which leave out what does not fit, and at last one bare room. */
#include "encounters/encounters.h"
#include "generators/generators.h"
#include "spawn_fit.h"
#include "stages.h"

enum {
    STRICT_ATTEMPTS = 32,
    LENIENT_ATTEMPTS = 8,
};

static void (*const GENERATORS[])(MapBuilder *) = {
    [GENERATOR_ROOMS] = generate_rooms,     [GENERATOR_HALLS] = generate_halls,
    [GENERATOR_CAVES] = generate_caves,     [GENERATOR_BURROWS] = generate_burrows,
    [GENERATOR_FLOODED] = generate_flooded, [GENERATOR_CANALS] = generate_canals,
    [GENERATOR_CHASMS] = generate_chasms,
};

static bool build(MapBuilder *builder, bool is_lenient)
{
    if (!place_vaults(builder) && !is_lenient) {
        return false;
    }
    GENERATORS[builder->floor->generator](builder);
    furnish_rooms(builder);
    scatter_on_floors(builder);
    dig_porches(builder);
    join_regions(builder);
    add_shortcuts(builder);
    hang_doors(builder);
    scatter_in_walls(builder);
    return place_start_and_goal(builder, is_lenient) && populate(builder, is_lenient);
}

static bool attempt_dug(const Content *content, const FloorDef *floor, Dice *dice, bool is_lenient,
                        Layout *layout)
{
    MapBuilder builder = builder_create(content, floor, dice);
    const bool is_built = build(&builder, is_lenient);
    *layout = builder_finish(&builder);
    return is_built;
}

static Layout build_bare(const Content *content, const FloorDef *floor, Dice *dice)
{
    MapBuilder builder = builder_create(content, floor, dice);
    builder_fill(&builder, builder.inside, content->floor);
    settle_start_and_goal(&builder, (Point){2, 2}, (Point){floor->width - 2, floor->height - 2});
    populate(&builder, true);
    return builder_finish(&builder);
}

static Layout attempt_until_built(const Content *content, const FloorDef *floor, uint64_t seed)
{
    Dice dice = dice_create(destination_of(content, floor, seed), seed);
    for (int attempt = 0; attempt < STRICT_ATTEMPTS + LENIENT_ATTEMPTS; attempt++) {
        const bool is_lenient = attempt >= STRICT_ATTEMPTS;
        Layout layout = {0};
        const bool is_built = floor->generator == GENERATOR_ENCOUNTERS
                                  ? attempt_encounters(content, floor, &dice, attempt, is_lenient, &layout)
                                  : attempt_dug(content, floor, &dice, is_lenient, &layout);
        if (is_built) {
            return layout;
        }
        layout_free(&layout);
    }
    return build_bare(content, floor, &dice);
}

/* Last, so that variants move nothing. A great beast that a sign promised has had its draw. */
static void vary_giants(const Content *content, const FloorDef *floor, uint64_t seed, Layout *layout)
{
    const bool is_beast_promised = destination_of(content, floor, seed).beast != NULL;
    Rng rng = floor_stream(floor, seed, "variants");
    FOR_EACH (Spawn, spawn, &layout->spawns) {
        if (is_giant(spawn->kind) && !(spawn->is_great_beast && is_beast_promised)) {
            const Kind varied = {.creature = draw_variant(content, floor, spawn->kind.creature, &rng)};
            spawn->kind = spawn_threatens(content, varied, spawn->at, layout->start) ? spawn->kind : varied;
        }
    }
}

Layout layout_generate(const Content *content, const FloorDef *floor, uint64_t seed)
{
    Layout layout = attempt_until_built(content, floor, seed);
    vary_giants(content, floor, seed, &layout);
    return layout;
}

void layout_free(Layout *layout)
{
    terrain_map_free(&layout->terrain);
    array_free(&layout->spawns);
}
