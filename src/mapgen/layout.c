#include "stages.h"

enum {
    ATTEMPTS = 20
};

Layout layout_generate(const Content *content, const FloorDef *floor, uint64_t seed)
{
    Rng rng = rng_stream(seed, "floor", floor->depth);
    for (int attempt = 1;; attempt++) {
        Site site = site_create(content, floor, &rng);
        generate_rooms(&site);
        scatter_patches(&site);
        const bool is_whole = place_ends(&site) && populate(&site);
        Layout layout = site_finish(&site);
        if (is_whole || attempt == ATTEMPTS) {
            return layout;
        }
        layout_free(&layout);
    }
}

void layout_free(Layout *layout)
{
    terrain_map_free(&layout->terrain);
    array_free(&layout->spawns);
}
