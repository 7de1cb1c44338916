#include "schemas.h"

const char *const GROUND_NAMES[] = {"floor", "wall", "door", "crack", "water", "chasm", "stairs", NULL};

static const Field YIELD_FIELDS[] = {
    FIELD(Yield, weight, read_int, .min = 1, .max = SHAPE_MAX_CELLS, .required = true),
    FIELD(Yield, into, read_terrain, .required = true),
    FIELD(Yield, damage, read_int, .max = HEALTH_MAX),
    {0},
};

static const Schema YIELD_SCHEMA = {.fields = YIELD_FIELDS, .size = sizeof(Yield)};

static const Field TERRAIN_FIELDS[] = {
    LABEL_FIELDS(TerrainDef),
    FIELD(TerrainDef, symbol, read_glyph),
    FIELD(TerrainDef, ground, read_enum, .names = GROUND_NAMES, .required = true),
    FIELD(TerrainDef, breaks_into, read_terrain),
    FIELD(TerrainDef, opens_into, read_terrain),
    FIELD(TerrainDef, yields, read_struct, .schema = &YIELD_SCHEMA),
    FIELD(TerrainDef, burns, read_int, .max = HEALTH_MAX),
    FIELD(TerrainDef, stands_alone, read_bool),
    FIELD(TerrainDef, light, read_color),
    {0},
};

static void check_terrain(Reader *reader, const YamlNode *node, void *value)
{
    TerrainDef *terrain = value;
    if (terrain->symbol == '\0') {
        terrain->symbol = terrain->label.glyph;
    }
    if (terrain->symbol == '@' || terrain->symbol == ' ') {
        reader_fail(reader, node, "'@' and the space cannot be a terrain's symbol");
    }
    if ((terrain->ground == GROUND_DOOR) != (terrain->opens_into != NULL)) {
        reader_fail(reader, node, "a door needs 'opens_into', and nothing else takes it");
    }
}

const Schema TERRAIN_SCHEMA = {.fields = TERRAIN_FIELDS, .size = sizeof(TerrainDef), .check = check_terrain};

/* Changing terrain must never wall a body in. */
static void check_changes(const TerrainDef *terrain, Problems *problems)
{
    const TerrainDef *const results[] = {terrain->breaks_into, terrain->opens_into, terrain->yields.into};
    for (int i = 0; i < COUNT_OF(results); i++) {
        if (results[i] != NULL && terrain_is_solid(results[i])) {
            problems_add(problems, terrain->label.path, terrain->label.line,
                         "%s: terrain cannot turn into '%s', which is solid", terrain->label.id,
                         results[i]->label.id);
        }
    }
}

void terrain_index_all(Content *content, Problems *problems)
{
    static const TerrainDef UNKNOWN = {
        .label = {"unknown", "unknown", "", ' ', 0, "", 0}, .symbol = ' ', .ground = GROUND_WALL};
    content->terrain_by_index[0] = &UNKNOWN;
    const Catalog *catalog = &content->sections[SECTION_TERRAIN];
    for (int i = 0; i < catalog->count; i++) {
        const Label *label = catalog->items[i];
        TerrainDef *terrain = (TerrainDef *)catalog->items[i];
        const TerrainDef *rival = content_terrain_by_symbol(content, terrain->symbol);
        if (i == TERRAIN_MAX_KINDS) {
            problems_add(problems, label->path, label->line, "more than the limit of %d kinds of terrain", i);
            return;
        }
        if (rival != NULL && terrain->symbol != '\0') {
            problems_add(problems, label->path, label->line,
                         "%s: '%c' already stands for %s, at %s:%d; give the newer another 'symbol'",
                         label->id, terrain->symbol, rival->label.id, rival->label.path, rival->label.line);
        }
        check_changes(terrain, problems);
        terrain->index = i + 1;
        content->terrain_by_index[terrain->index] = terrain;
        content->terrain_by_symbol[(unsigned char)terrain->symbol] = terrain;
    }
}

bool terrain_yields_to(const TerrainDef *terrain, Mover mover)
{
    return terrain->yields.into != NULL && mover.gait != GAIT_FLY && mover.weight >= terrain->yields.weight;
}

static Footing footing_on(Ground ground, Mover mover)
{
    if (mover.gait == GAIT_SWIM) {
        return ground == GROUND_WATER ? FOOTING_FIRM : FOOTING_BLOCKED;
    }
    switch (ground) {
    case GROUND_WALL:
        return FOOTING_BLOCKED;
    case GROUND_DOOR:
        return mover.opens_doors ? FOOTING_FIRM : FOOTING_BLOCKED;
    case GROUND_CRACK:
        return mover.weight == WEIGHT_TINY ? FOOTING_FIRM : FOOTING_BLOCKED;
    case GROUND_CHASM:
        return mover.gait == GAIT_FLY ? FOOTING_FIRM : FOOTING_NONE;
    default:
        return FOOTING_FIRM;
    }
}

Footing terrain_footing(const TerrainDef *terrain, Mover mover)
{
    const Footing footing = footing_on(terrain->ground, mover);
    if (footing == FOOTING_BLOCKED) {
        const bool digs_through = mover.digs && terrain_is_solid(terrain) && terrain->breaks_into != NULL;
        return digs_through ? footing_on(terrain->breaks_into->ground, mover) : FOOTING_BLOCKED;
    }
    return terrain_yields_to(terrain, mover) ? footing_on(terrain->yields.into->ground, mover) : footing;
}
