/* Plain, slow measurements of a layout, which share no search with the generator. */
#ifndef UNDERFOOT_TESTS_MAPGEN_SURVEY_H
#define UNDERFOOT_TESTS_MAPGEN_SURVEY_H

#include "underfoot/mapgen/layout.h"

enum {
    NO_WAY = -1
};

/* A body, and the ground that it will not use. */
typedef struct Walker {
    Mover mover;
    Shape shape;
    bool keeps_dry; /* no water, and no bridges */
    bool avoids_stairs;
    bool avoids_props;
} Walker;

typedef struct Survey {
    int steps[FLOOR_MAX_SIDE][FLOOR_MAX_SIDE];
    int reached;
    int farthest;
} Survey;

Walker walker_of(const CreatureDef *creature);

/* Counts steps from the nearest of the origins at which the walker fits. Free the result. */
Survey *survey_from(const Layout *layout, Walker walker, const Point *origins, int count);

/* For the hero at normal size, from the start. */
Survey *survey_for_hero(const Layout *layout);

static inline int steps_to(const Survey *survey, Point cell)
{
    return survey->steps[cell.y][cell.x];
}

static inline bool is_giant(const Spawn *spawn)
{
    return spawn->kind.creature != NULL && creature_cell_count(spawn->kind.creature) > 1;
}

static inline bool is_foe(const Spawn *spawn)
{
    return spawn->kind.creature != NULL && !spawn->kind.creature->is_prop;
}

static inline bool hangs_overhead(const Spawn *spawn)
{
    return spawn->kind.creature != NULL && creature_has(spawn->kind.creature, TRAIT_OVERHEAD);
}

/* Fails unless there is exactly one flight of stairs, besides a fork's second, or one amulet. */
Point find_goal(const Layout *layout);

int count_terrain(const Layout *layout, const TerrainDef *terrain);
int count_spawns(const Layout *layout, const char *id);

/* Of the terrain's symbols, the start and the spawns. */
uint64_t layout_hash(const Layout *layout);

/* The shipped content with `yaml` in place of its floors. NULL after adding problems. */
Content *load_with_floors(const char *name, const char *yaml, Problems *problems);

/* The shipped content and one more file, which must load. */
Content *load_with_mod(const char *name, const char *yaml);

#endif
