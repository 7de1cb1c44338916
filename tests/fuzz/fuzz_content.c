/* The input is all the content, in one file. What loads is described, generated and played. */
#include "play.h"

#include "underfoot/content/describe.h"

static void use(const Content *content, uint64_t seed)
{
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(content, SECTION_CREATURES, i);
        describe_creature(creature, creature->size);
    }
    for (int i = 0; i < content_count(content, SECTION_ITEMS); i++) {
        describe_item(content_at(content, SECTION_ITEMS, i));
    }
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        describe_terrain(content_at(content, SECTION_TERRAIN, i));
    }
    Game *game = game_start(content, seed, 1 + (int)(seed % (uint64_t)content->depths));
    fuzz_play(game, 10);
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    free(fuzz_file("content/input.yaml", data, size));
    Problems problems = {0};
    Content *content = content_load(FUZZ_SCRATCH_DIR, &problems);
    if (content != NULL) {
        use(content, size);
        const Content *top = content_on_rung(content, content_count_rungs(content), "fuzz", &problems);
        if (top != NULL && top != content) {
            use(top, size);
        }
    }
    content_free(content);
    problems_free(&problems);
    return 0;
}
