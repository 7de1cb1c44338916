#include "rules/stairs.h"

static void set_destinations(Game *game)
{
    Floor *floor = &game->floor;
    const Fork fork = fork_to(game->content, game->seed, game->depth + 1);
    const Point cells[FORK_MAX_WAYS] = {floor->goal, game->second_stair};
    const bool has_second =
        ground_at(game, cells[1])->ground == GROUND_STAIRS && !point_equal(cells[0], cells[1]);
    const bool leads_down = floor->has_goal && fork.count > 0 && !content_ends_at(game->content, game->depth);
    floor->stairs.count = leads_down ? 1 + has_second : 0;
    for (int i = 0; i < floor->stairs.count; i++) {
        const FloorDef *way = fork.ways[int_min(i, fork.count - 1)];
        floor->stairs.items[i] = (Stair){cells[i], destination_of(game->content, way, game->seed)};
    }
}

void stairs_find(Game *game)
{
    Floor *floor = &game->floor;
    FOR_EACH_CELL (cell, terrain_bounds(terrain_of(game))) {
        const bool is_second = floor->has_goal && point_equal(cell, game->second_stair);
        if (ground_at(game, cell)->ground == GROUND_STAIRS && !is_second) {
            floor->has_goal = true;
            floor->goal = cell;
        }
    }
    set_destinations(game);
}
