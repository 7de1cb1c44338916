#include "schemas.h"

#include "underfoot/content/spawn_room.h"

#include <string.h>

/* In the order of Direction. */
static const char *const SIDE_NAMES[] = {"north", "east", "south", "west", NULL};

static const Field ENTRY_FIELDS[] = {
    FIELD(LegendEntry, pick, read_picks),
    FIELD(LegendEntry, chance, read_int, .min = 1, .max = 100),
    FIELD(LegendEntry, terrain, read_terrain),
    FIELD(LegendEntry, asleep, read_bool),
    {0},
};

static void check_entry(Reader *reader, const YamlNode *node, void *value)
{
    const LegendEntry *entry = value;
    if (entry->pick.count == 0 && (entry->chance < 100 || entry->asleep)) {
        reader_fail(reader, node, "'%s' needs a 'pick'", entry->asleep ? "asleep" : "chance");
    }
}

const Schema LEGEND_ENTRY_SCHEMA = {ENTRY_FIELDS, sizeof(LegendEntry), NULL, check_entry};

/* A pick with weights is a map too, and a creature may be called "pick", but a weight is a number. */
static bool is_spelled_out(const YamlNode *entry)
{
    for (int i = 0; entry->kind == YAML_MAP && i < entry->count; i++) {
        const YamlNode *value = &entry->items[i];
        int weight = 0;
        if ((text_same(value->key, "pick") || text_same(value->key, "terrain")) &&
            !(value->kind == YAML_TEXT && text_to_int(value->text, &weight))) {
            return true;
        }
    }
    return false;
}

static void read_legend(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_MAP)) {
        return;
    }
    LegendEntry *entries = ARENA_NEW(reader->arena, LegendEntry, node->count);
    bool is_used[UINT8_MAX + 1] = {[VAULT_TREASURE] = true};
    for (int i = 0; i < node->count; i++) {
        const YamlNode *entry = &node->items[i];
        const char symbol = entry->key[0];
        if (strlen(entry->key) != 1) {
            reader_fail(reader, entry, "a symbol is one ASCII character");
        } else if (is_used[(uint8_t)symbol]) {
            reader_fail(reader, entry, "this symbol already stands for something else");
        }
        is_used[(uint8_t)symbol] = true;
        entries[i] = (LegendEntry){.symbol = symbol, .chance = 100};
        if (is_spelled_out(entry)) {
            schema_read(reader, entry, &LEGEND_ENTRY_SCHEMA, &entries[i]);
        } else {
            read_picks(reader, entry, field, &entries[i].pick);
        }
    }
    *(Legend *)out = (Legend){entries, node->count};
}

static const Field VAULT_FIELDS[] = {
    FIELD_AS("description", VaultDef, label.description, read_text, .max = DESCRIPTION_MAX_BYTES),
    POOL_FIELDS(VaultDef),
    FIELD(VaultDef, map, read_rows, .max = VAULT_MAX_SIDE, .required = true),
    FIELD(VaultDef, legend, read_legend),
    FIELD(VaultDef, key, read_picks),
    FIELD(VaultDef, great_beast, read_glyph),
    FIELD(VaultDef, entry, read_flags, .names = SIDE_NAMES),
    {0},
};

/* Empty if the legend does not have it. */
static LegendEntry look_up(const VaultDef *vault, char symbol)
{
    FOR_EACH (const LegendEntry, entry, &vault->legend) {
        if (entry->symbol == symbol) {
            return *entry;
        }
    }
    return (LegendEntry){.chance = 100};
}

static bool is_occupant(LegendEntry entry, char symbol)
{
    return entry.pick.count > 0 || symbol == VAULT_TREASURE;
}

/* The legend comes first, so that no new terrain can change a vault. */
static const TerrainDef *terrain_for(const Content *content, LegendEntry entry, char symbol)
{
    if (entry.terrain != NULL || !is_occupant(entry, symbol)) {
        return entry.terrain != NULL ? entry.terrain : content_terrain_by_symbol(content, symbol);
    }
    const CreatureDef *first = entry.pick.count > 0 ? entry.pick.items[0].kind.creature : NULL;
    return content_find(content, SECTION_TERRAIN,
                        first != NULL && first->moves == GAIT_SWIM ? "water" : "floor");
}

/* Returns false if any cell is left without terrain. */
static bool interpret_map(Reader *reader, VaultDef *vault)
{
    const Rect bounds = vault_bounds(vault);
    const TerrainDef **terrains = ARENA_NEW(reader->arena, const TerrainDef *, '~' + 1);
    Occupant occupants[VAULT_MAX_OCCUPANTS];
    int count = 0;
    FOR_EACH_CELL (cell, bounds) {
        const char symbol = vault->map.items[cell.y][cell.x];
        const LegendEntry entry = look_up(vault, symbol);
        if (is_occupant(entry, symbol)) {
            if (count == VAULT_MAX_OCCUPANTS) {
                problems_add(reader->problems, reader->path, vault->map.lines[cell.y],
                             "%s: more than the limit of %d creatures and items", vault->label.id,
                             VAULT_MAX_OCCUPANTS);
                return false;
            }
            occupants[count++] =
                (Occupant){cell, entry.pick, entry.chance, symbol == vault->great_beast, entry.asleep};
        }
        const TerrainDef **terrain = &terrains[(unsigned char)symbol];
        *terrain = *terrain != NULL ? *terrain : terrain_for(reader->context, entry, symbol);
        if (*terrain == NULL) {
            problems_add(reader->problems, reader->path, vault->map.lines[cell.y],
                         "%s: '%c' is neither a terrain nor in the legend", vault->label.id, symbol);
            return false;
        }
        vault->holds_goal |= (*terrain)->ground == GROUND_STAIRS;
    }
    vault->terrains = terrains;
    vault->occupants.items =
        memcpy(ARENA_NEW(reader->arena, Occupant, count), occupants, sizeof(Occupant) * (size_t)count);
    vault->occupants.count = count;
    return true;
}

static bool has_room(const VaultDef *vault, const CreatureDef *creature, Point at)
{
    const Rect room = creature_room(creature, at);
    FOR_EACH_CELL (cell, room) {
        if (!rect_contains(vault_bounds(vault), cell) ||
            !creature_may_start(creature, point_sub(cell, at), vault_terrain(vault, cell))) {
            return false;
        }
    }
    return true;
}

/* A pool's members that do not fit here are left out, unless that is all of them. */
static Picks keep_fitting(Arena *arena, const VaultDef *vault, const Occupant *occupant)
{
    Pick *kept = ARENA_NEW(arena, Pick, occupant->pick.count);
    int count = 0;
    FOR_EACH (const Pick, pick, &occupant->pick) {
        if (!pick->is_pooled || pick->kind.creature == NULL ||
            has_room(vault, pick->kind.creature, occupant->at)) {
            kept[count++] = *pick;
        }
    }
    return count > 0 ? (Picks){kept, count} : occupant->pick;
}

static void check_occupant(Reader *reader, VaultDef *vault, Occupant *occupant)
{
    occupant->pick = keep_fitting(reader->arena, vault, occupant);
    FOR_EACH (const Pick, pick, &occupant->pick) {
        const CreatureDef *creature = pick->kind.creature;
        if (creature == NULL) {
            continue;
        }
        vault->may_turn &= creature->size.shape.width == creature->size.shape.height;
        if (has_room(vault, creature, occupant->at)) {
            continue;
        }

        const Rect room = creature_room(creature, occupant->at);
        problems_add(reader->problems, reader->path, vault->map.lines[occupant->at.y],
                     "%s: %s needs %dx%d cells of ground that suits it, from [%d, %d]", vault->label.id,
                     creature->label.id, room.width, room.height, room.x, room.y);
    }
}

static bool has_entrance(const VaultDef *vault)
{
    const Rect bounds = vault_bounds(vault);
    FOR_EACH_CELL (cell, bounds) {
        if (!rect_contains(rect_grow(bounds, -1), cell) &&
            vault_terrain(vault, cell)->ground != GROUND_WALL) {
            return true;
        }
    }
    return false;
}

static void check_great_beast(Reader *reader, const YamlNode *node, const VaultDef *vault)
{
    int count = 0;
    FOR_EACH (const Occupant, occupant, &vault->occupants) {
        count += occupant->is_great_beast;
    }
    const LegendEntry entry = look_up(vault, vault->great_beast);
    bool is_creature = entry.pick.count > 0 && entry.chance == 100;
    FOR_EACH (const Pick, pick, &entry.pick) {
        is_creature &= pick->kind.item == NULL;
    }
    if (!is_creature) {
        reader_fail(reader, node, "the legend must have '%c', and it must always be a creature",
                    vault->great_beast);
    } else if (count != 1) {
        reader_fail(reader, node, "the map must have '%c' once, but has it %d times", vault->great_beast,
                    count);
    }
}

static void check_vault(Reader *outer, const YamlNode *node, void *value)
{
    /* Mistakes are reported by the row, and the map may come from a vault that this one extends. */
    Reader *reader = &(Reader){yaml_find(node, "map")->path, outer->arena, outer->problems, outer->context};
    VaultDef *vault = value;
    if (!interpret_map(reader, vault)) {
        return;
    }
    if (!has_entrance(vault)) {
        reader_fail(reader, yaml_find(node, "map"),
                    "a vault needs a way in: a cell on its edge that is not wall");
    }
    if (vault->great_beast != '\0') {
        check_great_beast(reader, yaml_find(node, "great_beast"), vault);
    }
    vault->entry = vault->entry == 0 ? SIDES_ALL : vault->entry;
    vault->may_turn = true;
    FOR_EACH (const Occupant, occupant, &vault->occupants) {
        check_occupant(reader, vault, (Occupant *)occupant);
        const bool is_prize = vault->map.items[occupant->at.y][occupant->at.x] == VAULT_PRIZE &&
                              occupant->chance == 100 && picks_are_items(occupant->pick);
        vault->prize = is_prize && vault->prize == NULL ? occupant : vault->prize;
        vault->beast = occupant->is_great_beast ? occupant : vault->beast;
    }
}

const Schema VAULT_SCHEMA = {.fields = VAULT_FIELDS, .size = sizeof(VaultDef), .check = check_vault};

bool vault_holds_treasure(const VaultDef *vault)
{
    FOR_EACH (const Occupant, occupant, &vault->occupants) {
        if (occupant->pick.count == 0) {
            return true;
        }
    }
    return false;
}
