#include "sample.h"

#include "support/test.h"

Sample *sample_create(Content *content)
{
    Sample *sample = NEW(Sample, 1);
    sample->content = content;
    assert_int_equal(content->depths, FLOORS);
    for (int i = 0; i < FLOORS * SEEDS; i++) {
        sample->layouts[i / SEEDS][i % SEEDS] =
            layout_generate(content, content_floor(content, i / SEEDS + 1), (uint64_t)(i % SEEDS));
    }
    return sample;
}

int free_sample(void **state)
{
    Sample *sample = *state;
    for (int i = 0; i < FLOORS * SEEDS; i++) {
        layout_free(&sample->layouts[i / SEEDS][i % SEEDS]);
    }
    content_free(sample->content);
    free(sample);
    return 0;
}

void check_floors(void **state, int first, int last, void (*check)(const Layout *))
{
    const Sample *sample = *state;
    for (int i = (first - 1) * SEEDS; i < last * SEEDS; i++) {
        check(&sample->layouts[i / SEEDS][i % SEEDS]);
    }
}
