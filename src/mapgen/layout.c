/* A floor is attempted until one keeps every promise. A definition that asks too much gets lenient attempts,
 * which leave out what does not fit, and at last one bare room. */
#include "generators/generators.h"
#include "stages.h"

enum {
    STRICT_ATTEMPTS = 32,
    LENIENT_ATTEMPTS = 8,
};

static void (*const GENERATORS[])(Site *) = {
    [GENERATOR_ROOMS] = generate_rooms,     [GENERATOR_HALLS] = generate_halls,
    [GENERATOR_CAVES] = generate_caves,     [GENERATOR_BURROWS] = generate_burrows,
    [GENERATOR_FLOODED] = generate_flooded, [GENERATOR_CANALS] = generate_canals,
    [GENERATOR_CHASMS] = generate_chasms,
};

static bool build(Site *site, bool is_lenient)
{
    if (!place_vaults(site) && !is_lenient) {
        return false;
    }
    GENERATORS[site->floor->generator](site);
    furnish_rooms(site);
    scatter_on_floors(site);
    dig_porches(site);
    join_regions(site);
    add_shortcuts(site);
    hang_doors(site);
    scatter_in_walls(site);
    return place_ends(site, is_lenient) && populate(site, is_lenient);
}

static Layout build_bare(const Content *content, const FloorDef *floor, Rng *rng)
{
    Site site = site_create(content, floor, rng);
    site_fill(&site, site.inside, content->floor);
    settle_ends(&site, (Point){2, 2}, (Point){floor->width - 2, floor->height - 2});
    populate(&site, true);
    return site_finish(&site);
}

Layout layout_generate(const Content *content, const FloorDef *floor, uint64_t seed)
{
    Rng rng = rng_stream(seed, "floor", floor->depth);
    for (int attempt = 0; attempt < STRICT_ATTEMPTS + LENIENT_ATTEMPTS; attempt++) {
        Site site = site_create(content, floor, &rng);
        const bool is_built = build(&site, attempt >= STRICT_ATTEMPTS);
        Layout layout = site_finish(&site);
        if (is_built) {
            return layout;
        }
        layout_free(&layout);
    }
    return build_bare(content, floor, &rng);
}

void layout_free(Layout *layout)
{
    terrain_map_free(&layout->terrain);
    array_free(&layout->spawns);
}
