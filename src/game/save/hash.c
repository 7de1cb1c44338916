/* The hash names content by id and never reads a struct's bytes, so it is the same on every system. */
#include "save/internal.h"

#include "underfoot/base/hash.h"
#include "underfoot/game/inspect.h"

#include <string.h>

static uint64_t hash_member(uint64_t hash, const Member *member, const char *value)
{
    if (member->type == MEMBER_INTS) {
        for (size_t offset = 0; offset < member->size; offset += sizeof(int)) {
            int number = 0;
            memcpy(&number, value + offset, sizeof number);
            hash = hash_int(hash, number);
        }
        return hash;
    }
    if (member->type == MEMBER_SIZE) {
        const Size *size = (const Size *)value;
        return hash_int(hash_u64(hash, size->shape.bits), size->tiny);
    }
    if (member->type == MEMBER_STATUSES) {
        FOR_EACH (const StatusTimer, timer, (const Statuses *)value) {
            hash = hash_int(hash_text(hash, timer->def->label.id), timer->until);
        }
        return hash;
    }
    const Label *label = NULL;
    memcpy((void *)&label, value, member->size);
    const VariantDef *variant =
        member->type == MEMBER_CREATURE ? ((const CreatureDef *)label)->variant : NULL;
    return hash_text(variant != NULL ? hash_text(hash, variant->label.id) : hash, label->id);
}

static uint64_t hash_record(uint64_t hash, const ComponentInfo *info, const void *record)
{
    hash = hash_text(hash, info->name);
    for (const Member *member = info->members; member != NULL && member->name != NULL; member++) {
        hash = hash_member(hash, member, (const char *)record + member->offset);
    }
    return hash;
}

/* By name and as a sum, so that a new component changes the hash only of what has it. */
static uint64_t hash_entity(const EcsWorld *world, Entity entity)
{
    uint64_t hash = 0;
    for (EcsMask rest = ecs_mask(world, entity); rest != 0; rest &= rest - 1) {
        const EcsId id = __builtin_ctzll(rest);
        hash += hash_record(0, &COMPONENTS[id], ecs_get_id(world, entity, id));
    }
    return hash_u64(0, hash);
}

static uint64_t hash_terrain(uint64_t hash, const TerrainMap *map)
{
    const TerrainDef *const *kinds = map->content->terrain_by_index;
    char row[GRID_MAX_SIDE];
    for (int y = 0; y < map->height; y++) {
        const uint8_t *cells = &map->cells[y * map->width];
        for (int x = 0; x < map->width; x++) {
            row[x] = kinds[cells[x]]->symbol;
        }
        hash = hash_bytes(hash, row, (size_t)map->width);
    }
    return hash;
}

uint64_t game_hash(const Game *game)
{
    /* A sum, so that the order of tables and rows does not count. */
    uint64_t hash = 0;
    for (EcsQuery q = ecs_query(game->world, WITH(Serial), ECS_NONE); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            hash += hash_entity(game->world, q.entities[i]);
        }
    }
    hash = hash_record(hash, &COUNTERS, game);
    return hash_terrain(hash_terrain(hash_u64(hash, game->seed), terrain_of(game)), memory_of(game));
}
