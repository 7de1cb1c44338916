#include "scenes.h"

int scenes_load_content(void **state)
{
    Problems problems = {0};
    *state = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return 0;
}

int scenes_free_content(void **state)
{
    content_free(*state);
    return 0;
}
