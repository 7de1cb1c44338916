/* Putting entities in an order that owes nothing to how tables and rows happen to lie. */
#ifndef UNDERFOOT_GAME_RULES_RANKING_H
#define UNDERFOOT_GAME_RULES_RANKING_H

#include "underfoot/base/array.h"
#include "underfoot/ecs/ecs.h"

typedef struct Ranked {
    uint64_t key;
    Entity entity;
} Ranked;

typedef ARRAY(Ranked) Ranking;

/* Sorts by `rank`, and then by serial number. Neither may be negative. */
static inline Ranked ranked(Entity entity, int rank, int serial)
{
    return (Ranked){(uint64_t)rank << 32 | (uint32_t)serial, entity};
}

void ranking_sort(Ranking *ranking);

#endif
