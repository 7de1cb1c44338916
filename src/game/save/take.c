#include "save/internal.h"

#include "rules/actors.h"
#include "rules/entities.h"
#include "rules/spawn.h"

#include <assert.h>
#include <string.h>

enum {
    /* Longer lists of numbers lose their trailing zeros. */
    NUMBERS_ALWAYS_KEPT = 2
};

static const Member COUNTER_MEMBERS[] = {INTS(Game, depth),
                                         INTS(Game, turn),
                                         INTS(Game, round),
                                         INTS(Game, last_serial),
                                         INTS(Game, hasted_turn),
                                         INTS(Game, base_sight),
                                         INTS(Game, mount),
                                         INTS(Game, nerve),
                                         INTS(Game, wrath),
                                         INTS(Game, arena),
                                         INTS(Game, second_stair),
                                         /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a pointer */
                                         MEMBER(Game, floor_kind, MEMBER_FLOOR),
                                         {0}};
const ComponentInfo COUNTERS = {"counters", sizeof(Game), COUNTER_MEMBERS};

static const Member PREMISE_MEMBERS[] = {
    INTS(Premise, health), INTS(Premise, sight), INTS(Premise, has_looked), {0}};
const ComponentInfo PREMISE = {"Premise", sizeof(Premise), PREMISE_MEMBERS};

Premise premise_of(const Game *game, Entity body)
{
    const CreatureDef *def = def_of(game, body);
    const Viewshed *viewshed = ecs_get(game->world, body, Viewshed);
    if (viewshed == NULL) {
        return (Premise){.health = inert_health(def)};
    }
    return (Premise){def->health + (body == game->hero ? game->perks.health : 0), def->sight,
                     !viewshed->dirty};
}

/* "tiny", or rows such as ".#./###/.#.". */
static const char *size_text(Arena *arena, Size size)
{
    if (size.tiny) {
        return "tiny";
    }
    const int stride = size.shape.width + 1;
    char *text = ARENA_NEW(arena, char, stride *size.shape.height);
    for (int i = 0; i < stride * size.shape.height - 1; i++) {
        const Point cell = {i % stride, i / stride};
        text[i] = (char)(shape_has(size.shape, cell) ? '#' : '.');
        text[i] = (char)(cell.x == size.shape.width ? '/' : text[i]);
    }
    return text;
}

/* Such as "stunned:12 held:5", each with the round in which it ends. */
static const char *statuses_text(Arena *arena, const Statuses *statuses)
{
    char text[STATUSES_MAX * (ID_MAX_BYTES + 16)];
    text[0] = '\0';
    FOR_EACH (const StatusTimer, timer, statuses) {
        text_append(text, sizeof text, "%s%s:%d", timer == statuses->items ? "" : " ", timer->def->label.id,
                    timer->until);
    }
    return arena_text(arena, text, strlen(text));
}

static SavedValue take_value(Arena *arena, const Member *member, const char *bytes)
{
    SavedValue value = {.name = member->name};
    if (member->type == MEMBER_INTS) {
        const int *numbers = memcpy(arena_alloc(arena, member->size), bytes, member->size);
        int count = (int)(member->size / sizeof(int));
        while (count > NUMBERS_ALWAYS_KEPT && numbers[count - 1] == 0) {
            count--;
        }
        value.numbers.items = numbers;
        value.numbers.count = count;
    } else if (member->type == MEMBER_SIZE) {
        value.text = size_text(arena, *(const Size *)bytes);
    } else if (member->type == MEMBER_STATUSES) {
        value.text = statuses_text(arena, (const Statuses *)bytes);
    } else {
        const Label *label = NULL;
        memcpy((void *)&label, bytes, member->size);
        value.text = label->id;
        /* A creature may have the same id. */
        if (member->type == MEMBER_CREATURE && ((const CreatureDef *)label)->is_prop) {
            char *text = ARENA_NEW(arena, char, sizeof PROP_PREFIX + ID_MAX_BYTES);
            text_print(text, sizeof PROP_PREFIX + ID_MAX_BYTES, PROP_PREFIX "%s", label->id);
            value.text = text;
        } else if (member->type == MEMBER_CREATURE && ((const CreatureDef *)label)->variant != NULL) {
            char text[ID_MAX_BYTES + sizeof VARIANT_MARK + ID_MAX_BYTES];
            text_print(text, sizeof text, "%s" VARIANT_MARK "%s", label->id,
                       ((const CreatureDef *)label)->variant->label.id);
            value.text = arena_text(arena, text, strlen(text));
        }
    }
    return value;
}

static SavedRecord take_record(Arena *arena, const ComponentInfo *info, const void *object)
{
    int count = 0;
    while (info->members != NULL && info->members[count].name != NULL) {
        count++;
    }
    SavedValue *values = ARENA_NEW(arena, SavedValue, count);
    for (int i = 0; i < count; i++) {
        values[i] = take_value(arena, &info->members[i], (const char *)object + info->members[i].offset);
    }
    return (SavedRecord){info->name, {values, count}};
}

static SavedEntity take_entity(Arena *arena, const Game *game, Entity entity)
{
    const EcsMask mask = ecs_mask(game->world, entity);
    SavedRecord *records = ARENA_NEW(arena, SavedRecord, __builtin_popcountll(mask) + 1);
    int count = 0;
    for (EcsId id = 0; id < COMPONENT_COUNT; id++) {
        if ((mask & ECS_BIT(id)) != 0) {
            records[count++] = take_record(arena, &COMPONENTS[id], ecs_get_id(game->world, entity, id));
        }
    }
    if ((mask & WITH(Creature)) != 0) {
        const Premise premise = premise_of(game, entity);
        records[count++] = take_record(arena, &PREMISE, &premise);
    }
    return (SavedEntity){records, count};
}

static SavedRows take_rows(Snapshot *snapshot, const TerrainMap *map)
{
    const char **rows = ARENA_NEW(&snapshot->arena, const char *, map->height);
    for (int y = 0; y < map->height; y++) {
        char *row = ARENA_NEW(&snapshot->arena, char, map->width + 1);
        for (int x = 0; x < map->width; x++) {
            const TerrainDef *terrain = terrain_at(map, (Point){x, y});
            row[x] = terrain->symbol;
            snapshot->legend[(unsigned char)terrain->symbol] = terrain->index != 0 ? terrain->label.id : NULL;
        }
        rows[y] = row;
    }
    return (SavedRows){rows, map->height};
}

Snapshot snapshot_take(const Game *game)
{
    assert(game->state == STATE_AWAITING_INPUT);
    Snapshot snapshot = {.seed = game->seed};
    snapshot.counters = take_record(&snapshot.arena, &COUNTERS, game);
    snapshot.terrain = take_rows(&snapshot, terrain_of(game));
    snapshot.memory = take_rows(&snapshot, memory_of(game));

    Entities entities = entities_in_order(game, WITH(Serial), ECS_NONE);
    SavedEntity *saved = ARENA_NEW(&snapshot.arena, SavedEntity, entities.count);
    for (int i = 0; i < entities.count; i++) {
        saved[i] = take_entity(&snapshot.arena, game, entities.items[i]);
    }
    snapshot.entities.items = saved;
    snapshot.entities.count = entities.count;
    array_free(&entities);
    return snapshot;
}
