/* Reads a snapshot's values back into a game, refusing any that no game could have held. */
#include "save/internal.h"

#include "lifetime.h"
#include "rules/actors.h"
#include "rules/facts.h"
#include "rules/luck.h"
#include "rules/status.h"

#include "underfoot/game/inspect.h"

#include <string.h>

enum {
    /* Far above any real count of turns or health, yet safe to multiply by a body's count of limbs. */
    LARGEST_NUMBER = 1 << 25
};

typedef struct Restorer {
    Game *game;
    const Snapshot *snapshot;
    SnapshotFault *fault;
    RestoredBodies bodies;
    int serial; /* of the latest entity */
} Restorer;

static bool fail(Restorer *restorer, const char *format, ...) PRINTF_LIKE(2);

static bool fail(Restorer *restorer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprint(restorer->fault->detail, sizeof restorer->fault->detail, format, arguments);
    va_end(arguments);
    return false;
}

static const void *find_definition(Restorer *restorer, MemberType type, const char *id)
{
    static const Section SECTIONS[] = {[MEMBER_CREATURE] = SECTION_CREATURES,
                                       [MEMBER_STATUSES] = SECTION_STATUSES,
                                       [MEMBER_ITEM] = SECTION_ITEMS,
                                       [MEMBER_TERRAIN] = SECTION_TERRAIN};
    const bool is_prop = type == MEMBER_CREATURE && strncmp(id, PROP_PREFIX, strlen(PROP_PREFIX)) == 0;
    const Section section = is_prop ? SECTION_PROPS : SECTIONS[type];
    const char *own_id = is_prop ? id + strlen(PROP_PREFIX) : id;
    const void *found = content_find(restorer->game->content, section, own_id);
    if (found == NULL) {
        *restorer->fault = (SnapshotFault){.mismatch = MISMATCH_ID, .section = section};
        fail(restorer, "%s", own_id);
    }
    return found;
}

/* A giant whose variant is gone, or no longer suits it, goes on plain. */
static const CreatureDef *find_creature(Restorer *restorer, const char *text)
{
    const Content *content = restorer->game->content;
    const size_t length = strcspn(text, VARIANT_MARK);
    char *id = text_format("%.*s", (int)length, text);
    const CreatureDef *plain = find_definition(restorer, MEMBER_CREATURE, id);
    free(id);
    const VariantDef *variant =
        text[length] != '\0' ? content_find(content, SECTION_VARIANTS, text + length + 1) : NULL;
    const CreatureDef *varied =
        plain != NULL && variant != NULL ? content_vary(content, plain, variant) : NULL;
    return varied != NULL ? varied : plain;
}

static bool read_size_text(const char *text, Size *size)
{
    *size = (Size){.tiny = strcmp(text, "tiny") == 0};
    Point cell = {0, 0};
    for (text = size->tiny ? "#" : text; *text != '\0'; text++) {
        if (*text == '#' && int_max(cell.x, cell.y) >= SHAPE_MAX_SIDE) {
            return false;
        }
        if (*text == '#') {
            shape_add(&size->shape, cell);
        }
        cell = *text == '/' ? (Point){0, cell.y + 1} : (Point){cell.x + 1, cell.y};
    }
    return size->shape.bits != 0 && shape_is_connected(size->shape);
}

static bool read_statuses_text(Restorer *restorer, const char *text, Statuses *statuses)
{
    for (; *text != '\0'; text += *text == ' ') {
        char id[ID_MAX_BYTES + 16];
        text_print(id, sizeof id, "%.*s", (int)strcspn(text, " "), text);
        text += strcspn(text, " ");
        char *colon = strchr(id, ':');
        StatusTimer timer = {0};
        if (colon == NULL || !text_to_int(colon + 1, &timer.until) || timer.until < 0 ||
            timer.until > LARGEST_NUMBER) {
            return fail(restorer, "'%s' is no status", id);
        }
        *colon = '\0';
        timer.def = status_built_in(id) != NULL ? status_built_in(id)
                                                : find_definition(restorer, MEMBER_STATUSES, id);
        if (timer.def == NULL) {
            return false;
        }
        statuses_add(statuses, timer);
    }
    return true;
}

static bool read_numbers(const Member *member, const SavedValue *value, char *out)
{
    if (value->text != NULL || (size_t)value->numbers.count > member->size / sizeof(int)) {
        return false;
    }
    /* An Area's rows are bits, and may be any number. */
    const bool is_bits = member->size == sizeof(Area);
    FOR_EACH (const int, number, &value->numbers) {
        if (!is_bits && (*number < -LARGEST_NUMBER || *number > LARGEST_NUMBER)) {
            return false;
        }
        out = (char *)memcpy(out, number, sizeof *number) + sizeof *number;
    }
    return true;
}

static bool restore_member(Restorer *restorer, const Member *member, const SavedValue *value, char *out)
{
    if (member->type == MEMBER_INTS) {
        return value == NULL || read_numbers(member, value, out) ||
               fail(restorer, "'%s' is out of range", member->name);
    }
    if (member->type == MEMBER_FLOOR) {
        const bool is_named = value != NULL && value->text != NULL;
        *(const FloorDef **)out =
            is_named ? content_find(restorer->game->content, SECTION_FLOORS, value->text) : NULL;
        return true;
    }
    if (value == NULL || value->text == NULL) {
        return fail(restorer, "'%s' is missing", member->name);
    }
    if (member->type == MEMBER_SIZE) {
        return read_size_text(value->text, (Size *)out) || fail(restorer, "'%s' is no size", value->text);
    }
    if (member->type == MEMBER_STATUSES) {
        return read_statuses_text(restorer, value->text, (Statuses *)out);
    }
    const void *definition = member->type == MEMBER_CREATURE
                                 ? find_creature(restorer, value->text)
                                 : find_definition(restorer, member->type, value->text);
    memcpy(out, (const void *)&definition, member->size);
    return definition != NULL;
}

static const SavedValue *find_value(const SavedRecord *record, const char *name)
{
    FOR_EACH (const SavedValue, value, &record->values) {
        if (strcmp(value->name, name) == 0) {
            return value;
        }
    }
    return NULL;
}

static bool restore_record(Restorer *restorer, const ComponentInfo *info, const SavedRecord *record,
                           void *object)
{
    int known = 0;
    for (const Member *member = info->members; member != NULL && member->name != NULL; member++) {
        const SavedValue *value = find_value(record, member->name);
        if (!restore_member(restorer, member, value, (char *)object + member->offset)) {
            return false;
        }
        known += value != NULL;
    }
    return known == record->values.count || fail(restorer, "'%s' has an unknown member", info->name);
}

/* COMPONENT_COUNT if there is none by that name. */
static EcsId find_component(const char *name)
{
    EcsId id = 0;
    while (id < COMPONENT_COUNT && strcmp(COMPONENTS[id].name, name) != 0) {
        id++;
    }
    return id;
}

static bool restore_components(Restorer *restorer, const SavedEntity *saved, RestoredBody *body)
{
    EcsWorld *world = restorer->game->world;
    EcsMask mask = WITH(Serial);
    FOR_EACH (const SavedRecord, record, saved) {
        const EcsId id = find_component(record->name);
        if (id == COMPONENT_COUNT && strcmp(record->name, PREMISE.name) != 0) {
            return fail(restorer, "'%s' is no component", record->name);
        }
        mask |= id < COMPONENT_COUNT ? ECS_BIT(id) : ECS_NONE;
    }
    body->entity = ecs_spawn(world, mask);
    bool is_read = true;
    FOR_EACH (const SavedRecord, record, saved) {
        const EcsId id = find_component(record->name);
        is_read = is_read && (id == COMPONENT_COUNT ? restore_record(restorer, &PREMISE, record, &body->saved)
                                                    : restore_record(restorer, &COMPONENTS[id], record,
                                                                     ecs_get_id(world, body->entity, id)));
    }
    return is_read;
}

static bool restore_entity(Restorer *restorer, const SavedEntity *saved)
{
    Game *game = restorer->game;
    RestoredBody body = {0};
    if (!restore_components(restorer, saved, &body)) {
        return false;
    }
    const int serial = serial_of(game, body.entity);
    const char *fault = serial <= restorer->serial || serial > game->last_serial
                            ? "is out of order"
                            : snapshot_entity_fault(game, body.entity);
    if (fault != NULL) {
        return fail(restorer, "entity %d %s", serial, fault);
    }
    restorer->serial = serial;
    if (ecs_has(game->world, body.entity, Player)) {
        game->hero = body.entity;
    }
    if (ecs_has(game->world, body.entity, Creature)) {
        array_push(&restorer->bodies, body);
    }
    return true;
}

static bool restore_entities(Restorer *restorer)
{
    if (restorer->snapshot->entities.count > SNAPSHOT_MAX_ENTITIES) {
        return fail(restorer, "it has more than the limit of %d entities", SNAPSHOT_MAX_ENTITIES);
    }
    FOR_EACH (const SavedEntity, saved, &restorer->snapshot->entities) {
        if (!restore_entity(restorer, saved)) {
            return false;
        }
    }
    return restorer->game->hero != NO_ENTITY || fail(restorer, "there is no hero");
}

static bool restore_rows(Restorer *restorer, SavedRows rows, bool may_be_unknown, TerrainMap *map)
{
    const TerrainDef *legend[SNAPSHOT_SYMBOLS] = {NULL};
    for (int symbol = 0; symbol < SNAPSHOT_SYMBOLS; symbol++) {
        const char *id = restorer->snapshot->legend[symbol];
        if (id != NULL && (legend[symbol] = find_definition(restorer, MEMBER_TERRAIN, id)) == NULL) {
            return false;
        }
    }
    FOR_EACH_CELL (cell, terrain_bounds(map)) {
        if (cell.x == 0 && (rows.count != map->height || strlen(rows.items[cell.y]) != (size_t)map->width)) {
            return fail(restorer, "the map is ragged");
        }
        const unsigned char symbol = (unsigned char)rows.items[cell.y][cell.x];
        if (symbol < SNAPSHOT_SYMBOLS && legend[symbol] != NULL) {
            terrain_set(map, cell, legend[symbol]);
        } else if (symbol != ' ' || !may_be_unknown) {
            return fail(restorer, "the map has a symbol that is not in its legend");
        }
    }
    return true;
}

static bool restore_floor(Restorer *restorer)
{
    Game *game = restorer->game;
    const SavedRows rows = restorer->snapshot->terrain;
    const int width = rows.count > 0 ? (int)strlen(rows.items[0]) : 0;
    if (width == 0 || int_max(width, rows.count) > GRID_MAX_SIDE) {
        return fail(restorer, "the map is empty or too large");
    }
    TerrainMap terrain = terrain_map_create(game->content, width, rows.count);
    const bool is_read = restore_rows(restorer, rows, false, &terrain);
    if (is_read) {
        floor_lay(game, &terrain);
    }
    terrain_map_free(&terrain);
    return is_read && restore_rows(restorer, restorer->snapshot->memory, true, &game->floor.memory->terrain);
}

static bool has_sound_counters(const Game *game)
{
    const bool is_sound_time = game->turn >= 0 && game->round >= 0;
    const bool is_sound_nerve = game->nerve >= 0 && game->nerve <= NERVE_MAX;
    const bool is_sound_wrath = game->wrath >= 0 && (game->wrath - 1) / WRATH_MOST_A_FLOOR < game->depth;
    return game->depth >= 1 && is_sound_time && is_sound_nerve && is_sound_wrath;
}

static bool restore(Restorer *restorer)
{
    Game *game = restorer->game;
    if (!restore_record(restorer, &COUNTERS, &restorer->snapshot->counters, game)) {
        return false;
    }
    if (!has_sound_counters(game)) {
        return fail(restorer, "the depth or the turn is out of range");
    }
    if (!restore_floor(restorer) || !restore_entities(restorer)) {
        return false;
    }
    draw_luck(game);
    const Mismatch mismatch = snapshot_mend(game, &restorer->bodies);
    const char *broken = mismatch == MISMATCH_NONE ? game_broken_invariant(game) : NULL;
    if (game->last_serial > LARGEST_NUMBER) {
        return fail(restorer, "'last_serial' is out of range");
    }
    restorer->fault->mismatch = broken != NULL ? MISMATCH_INVARIANT : mismatch;
    return broken != NULL ? fail(restorer, "%s", broken) : mismatch == MISMATCH_NONE;
}

Game *snapshot_restore(const Content *content, const Snapshot *snapshot, SnapshotFault *fault)
{
    Game *game = game_create(content, snapshot->seed);
    *fault = (SnapshotFault){0};
    Restorer restorer = {.game = game, .snapshot = snapshot, .fault = fault};
    const bool is_sound = restore(&restorer);
    array_free(&restorer.bodies);
    if (!is_sound) {
        game_free(game);
        return NULL;
    }
    facts_take_back(game, (Bookmark){0});
    emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_ARRIVED, .to = body_of(game, game->hero).at});
    return game;
}
