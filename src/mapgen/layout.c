#include "underfoot/mapgen/layout.h"

void layout_free(Layout *layout)
{
    terrain_map_free(&layout->terrain);
    array_free(&layout->spawns);
}
