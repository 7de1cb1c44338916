#include "schemas.h"

const char *const GROUND_NAMES[] = {"floor", "wall", "door", "crack", "water", "chasm", "stairs", NULL};

static const Field YIELD_FIELDS[] = {
    FIELD(Yield, weight, read_int, .min = 1, .max = SHAPE_MAX_CELLS, .required = true),
    FIELD(Yield, into, read_terrain, .required = true),
    FIELD(Yield, damage, read_int, .max = HEALTH_MAX),
    FIELD(Yield, topple, read_int, .max = EFFECT_MAX_TURNS),
    FIELD(Yield, hold, read_int, .max = EFFECT_MAX_TURNS),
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
    FIELD(TerrainDef, scorches, read_bool),
    FIELD(TerrainDef, ignites, read_bool),
    FIELD(TerrainDef, kindles_into, read_terrain),
    FIELD(TerrainDef, hides, read_bool),
    FIELD(TerrainDef, slippery, read_bool),
    FIELD(TerrainDef, stands_alone, read_bool),
    FIELD(TerrainDef, track, read_bool),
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
    const TerrainDef *const results[] = {terrain->breaks_into, terrain->opens_into, terrain->yields.into,
                                         terrain->kindles_into};
    for (int i = 0; i < COUNT_OF(results); i++) {
        if (results[i] != NULL && terrain_is_solid(results[i])) {
            problems_add(problems, terrain->label.path, terrain->label.line,
                         "%s: terrain cannot turn into '%s', which is solid", terrain->label.id,
                         results[i]->label.id);
        }
    }
}

static void claim_symbol(Content *content, TerrainDef *terrain, bool is_in_scenario, Problems *problems)
{
    for (char spare = '~'; terrain->label.gives_way && spare > ' ' &&
                           content_terrain_by_symbol(content, terrain->symbol) != NULL;
         spare--) {
        terrain->symbol = (char)(spare != '@' ? spare : terrain->symbol);
    }
    const TerrainDef *rival = content_terrain_by_symbol(content, terrain->symbol);
    const Label *label = &terrain->label;
    if (rival != NULL && terrain->symbol != '\0' && (!is_in_scenario || rival->label.path == label->path)) {
        problems_add(problems, label->path, label->line,
                     "%s: '%c' already stands for %s, at %s:%d; give the newer another 'symbol'", label->id,
                     terrain->symbol, rival->label.id, rival->label.path, rival->label.line);
    }
    content->terrain_by_symbol[(unsigned char)terrain->symbol] = terrain;
}

/* A scenario's terrain takes the index of any that it hides, so that whatever turned into that turns into it.
 */
void terrain_index_all(Content *content, const Content *base, Problems *problems)
{
    static const TerrainDef UNKNOWN = {
        .label = {"unknown", "unknown", "", ' ', .path = ""}, .symbol = ' ', .ground = GROUND_WALL};
    content->terrain_by_index[0] = &UNKNOWN;
    const Catalog *catalog = &content->sections[SECTION_TERRAIN];
    if (catalog->count > TERRAIN_MAX_KINDS) {
        const Label *label = catalog->items[TERRAIN_MAX_KINDS];
        problems_add(problems, label->path, label->line, "more than the limit of %d kinds of terrain",
                     TERRAIN_MAX_KINDS);
        return;
    }
    int count = base != NULL ? content_count(base, SECTION_TERRAIN) : 0;
    /* Twice through, so that those that give way choose their symbols last. */
    for (int i = 0; i < 2 * catalog->count; i++) {
        TerrainDef *terrain = (TerrainDef *)catalog->items[i % catalog->count];
        const TerrainDef *hidden =
            base != NULL ? content_find(base, SECTION_TERRAIN, terrain->label.id) : NULL;
        if (terrain != hidden && terrain->label.gives_way == (i >= catalog->count)) {
            if (hidden != NULL && hidden->ground != terrain->ground) {
                problems_add(problems, terrain->label.path, terrain->label.line,
                             "%s: it must keep the ground '%s'; give other terrain another id",
                             hidden->label.id, GROUND_NAMES[hidden->ground]);
            }
            claim_symbol(content, terrain, base != NULL, problems);
            check_changes(terrain, problems);
            terrain->index = hidden != NULL ? hidden->index : ++count;
            content->terrain_by_index[terrain->index] = terrain;
        }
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
