#include "schemas.h"

enum {
    MOST_OF_A_KIND = 50,
    MOST_IN_COMPANY = 12,
    LARGEST_PATCH = 200,
};

static const char *const GENERATOR_NAMES[] = {"rooms",  "halls",  "caves",      "burrows", "flooded",
                                              "canals", "chasms", "encounters", NULL};

static const Field SCATTER_FIELDS[] = {
    FIELD(Scatter, terrain, read_terrain, .required = true),
    FIELD(Scatter, count, read_range, .max = MOST_OF_A_KIND),
    FIELD(Scatter, cells, read_range, .min = 1, .max = LARGEST_PATCH),
    {0},
};

static void check_scatter(Reader *reader, const YamlNode *node, void *value)
{
    if (((const Scatter *)value)->terrain->ground == GROUND_STAIRS) {
        reader_fail(reader, yaml_find(node, "terrain"), "a floor's stairs are placed for you");
    }
}

static const Schema SCATTER_SCHEMA = {SCATTER_FIELDS, sizeof(Scatter),
                                      &(const Scatter){.count = {1, 1}, .cells = {1, 1}}, check_scatter};

static const Field COMPANY_FIELDS[] = {
    FIELD(Company, pick, read_picks, .required = true),
    FIELD(Company, count, read_range, .max = MOST_IN_COMPANY),
    {0},
};

static const Schema COMPANY_SCHEMA = {COMPANY_FIELDS, sizeof(Company), &(const Company){.count = {1, 1}},
                                      NULL};

static const Field ENCOUNTER_FIELDS[] = {
    FIELD(Encounter, pick, read_picks, .required = true),
    FIELD(Encounter, count, read_range, .max = MOST_OF_A_KIND),
    FIELD(Encounter, pack, read_range, .min = 1, .max = MOST_IN_COMPANY),
    FIELD(Encounter, roam, read_int, .min = 1, .max = 1000),
    FIELD(Encounter, refuge, read_int, .max = FLOOR_MAX_SIDE),
    FIELD(Encounter, escort, read_struct, .schema = &COMPANY_SCHEMA),
    FIELD(Encounter, reward, read_struct, .schema = &COMPANY_SCHEMA),
    FIELD(Encounter, traps, read_struct, .schema = &SCATTER_SCHEMA),
    {0},
};

static void check_encounter(Reader *reader, const YamlNode *node, void *value)
{
    const TerrainDef *trap = ((const Encounter *)value)->traps.terrain;
    if (trap != NULL && (trap->ground != GROUND_FLOOR || terrain_can_drop(trap))) {
        reader_fail(reader, yaml_find(node, "traps"), "'%s' could block the way; a trap must stay firm floor",
                    trap->label.id);
    }
}

static const Schema ENCOUNTER_SCHEMA = {ENCOUNTER_FIELDS, sizeof(Encounter),
                                        &(const Encounter){.count = {1, 1}, .pack = {1, 1}, .roam = 30},
                                        check_encounter};

/* Of ids and pools: a list, or one alone. */
static void read_vault_list(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const YamlNode alone = {.kind = YAML_LIST, .items = node, .count = 1};
    const YamlNode *list = node->kind == YAML_TEXT ? &alone : node;
    if (node->count > PICKS_MAX) {
        reader_fail(reader, node, "more than the limit of %d vaults", PICKS_MAX);
        return;
    }
    Catalog vaults = {0};
    for (int i = 0, count = reader_expect(reader, list, YAML_LIST) ? list->count : 0; i < count; i++) {
        if (names_pool(&list->items[i])) {
            pool_list(reader, &list->items[i], SECTION_VAULTS, SECTION_VAULTS, &vaults);
        } else {
            VaultRef vault = NULL;
            read_vault(reader, &list->items[i], field, (void *)&vault);
            array_push(&vaults, (Label *)vault);
        }
    }
    VaultRef *items = ARENA_NEW(reader->arena, VaultRef, vaults.count);
    for (int i = 0; i < vaults.count; i++) {
        items[i] = (VaultRef)vaults.items[i];
    }
    *(VaultPool *)out = (VaultPool){items, vaults.count};
    array_free(&vaults);
}

static const Field VAULT_GROUP_FIELDS[] = {
    FIELD(VaultGroup, pick, read_vault_list, .required = true),
    FIELD(VaultGroup, count, read_range, .max = MOST_IN_COMPANY),
    {0},
};

static void check_vault_group(Reader *reader, const YamlNode *node, void *value)
{
    const VaultGroup *group = value;
    if (group->count.high > group->pick.count) {
        reader_fail(reader, node, "asks for %d vaults out of %d, but none is used twice", group->count.high,
                    group->pick.count);
    }
}

static const Schema VAULT_GROUP_SCHEMA = {VAULT_GROUP_FIELDS, sizeof(VaultGroup),
                                          &(const VaultGroup){.count = {1, 1}}, check_vault_group};

static const Field SCENERY_FIELDS[] = {
    FIELD(SceneryDef, name, read_text, .max = ID_MAX_BYTES),
    FIELD(SceneryDef, bed, read_text, .max = ID_MAX_BYTES),
    FIELD(SceneryDef, rough, read_bool),
    FIELD(SceneryDef, gloom, read_color),
    FIELD(SceneryDef, wash, read_color),
    FIELD(SceneryDef, growth, read_color),
    {0},
};

static const Schema SCENERY_SCHEMA = {.fields = SCENERY_FIELDS, .size = sizeof(SceneryDef)};

static const Field FLOOR_FIELDS[] = {
    FIELD_AS("name", FloorDef, label.name, read_text, .max = NAME_MAX_BYTES),
    FIELD_AS("description", FloorDef, label.description, read_text, .max = DESCRIPTION_MAX_BYTES),
    FIELD_AS("light", FloorDef, label.color, read_color),
    FIELD(FloorDef, depth, read_int, .min = 1, .max = FLOOR_MAX_DEPTH, .required = true),
    FIELD(FloorDef, first, read_bool),
    FIELD(FloorDef, look, read_text, .max = ID_MAX_BYTES),
    FIELD(FloorDef, scenery, read_struct, .schema = &SCENERY_SCHEMA),
    FIELD(FloorDef, generator, read_enum, .names = GENERATOR_NAMES),
    FIELD(FloorDef, width, read_int, .min = FLOOR_MIN_SIDE, .max = FLOOR_MAX_SIDE),
    FIELD(FloorDef, height, read_int, .min = FLOOR_MIN_SIDE, .max = FLOOR_MAX_SIDE),
    FIELD(FloorDef, loops, read_int, .max = MOST_OF_A_KIND),
    FIELD(FloorDef, cracks, read_int, .max = MOST_OF_A_KIND),
    FIELD(FloorDef, bridges, read_int, .max = MOST_OF_A_KIND),
    FIELD(FloorDef, doors, read_int, .max = 100),
    FIELD(FloorDef, furnish, LIST_OF(Scatter, read_struct), .schema = &SCATTER_SCHEMA),
    FIELD(FloorDef, scatter, LIST_OF(Scatter, read_struct), .schema = &SCATTER_SCHEMA),
    FIELD(FloorDef, rooms, LIST_OF(VaultGroup, read_struct), .schema = &VAULT_GROUP_SCHEMA),
    FIELD(FloorDef, arena, read_vault_list),
    FIELD(FloorDef, vaults, LIST_OF(VaultGroup, read_struct), .schema = &VAULT_GROUP_SCHEMA),
    FIELD(FloorDef, treasure, read_picks),
    FIELD(FloorDef, wrath, read_int, .max = WRATH_MOST_A_FLOOR),
    FIELD(FloorDef, variant_chance, read_int, .max = 100),
    FIELD(FloorDef, variants, LIST_OF(const VariantDef *, read_variant)),
    FIELD(FloorDef, prize, read_picks),
    FIELD(FloorDef, great_beast, read_struct, .schema = &ENCOUNTER_SCHEMA),
    FIELD(FloorDef, spawns, LIST_OF(Encounter, read_struct), .schema = &ENCOUNTER_SCHEMA),
    {0},
};

static void check_great_beast(Reader *reader, const YamlNode *node, const Encounter *beast)
{
    if (beast->count.high > 1) {
        reader_fail(reader, node, "a floor has one great beast at most");
    }
    FOR_EACH (const Pick, pick, &beast->pick) {
        if (pick->kind.item != NULL) {
            reader_fail(reader, node, "'%s' is an item, not a creature", pick->kind.item->label.id);
        }
    }
}

static void check_vault_suits(Reader *reader, const YamlNode *node, const FloorDef *floor,
                              const VaultDef *vault)
{
    const Rect bounds = vault_bounds(vault);
    /* A chain of encounters takes the room that it needs. */
    if (floor->generator != GENERATOR_ENCOUNTERS &&
        (bounds.width > floor->width - 2 || bounds.height > floor->height - 2)) {
        reader_fail(reader, node, "%s is %dx%d, too large for the inside of a floor of %dx%d",
                    vault->label.id, bounds.width, bounds.height, floor->width, floor->height);
    }
    if (vault_holds_treasure(vault) && floor->treasure.count == 0) {
        reader_fail(reader, node, "%s holds a treasure, so the floor needs the key 'treasure'",
                    vault->label.id);
    }
}

/* For the vaults under one key, none of which is an arena. */
static void check_groups(Reader *reader, const YamlNode *node, const FloorDef *floor, VaultGroups groups)
{
    FOR_EACH (const VaultGroup, group, &groups) {
        FOR_EACH (const VaultRef, vault, &group->pick) {
            check_vault_suits(reader, node, floor, *vault);
            if ((*vault)->great_beast != '\0') {
                reader_fail(reader, node, "%s holds a great beast, so it can only be an 'arena'",
                            (*vault)->label.id);
            } else if ((*vault)->holds_goal && floor->generator == GENERATOR_ENCOUNTERS) {
                reader_fail(reader, node, "%s holds the goal, which on this floor lies in the 'arena'",
                            (*vault)->label.id);
            }
        }
    }
}

/* A chain keeps the shipped room that it names: a user's vault of the same id may not suit a chain. */
static void prefer_displaced(VaultPool rooms)
{
    for (int i = 0; i < rooms.count; i++) {
        VaultRef *room = (VaultRef *)&rooms.items[i];
        *room = (*room)->label.displaced != NULL ? (VaultRef)(*room)->label.displaced : *room;
    }
}

static void check_chain(Reader *reader, const YamlNode *node, const FloorDef *floor)
{
    if (floor->arena.count == 0) {
        reader_fail(reader, node, "the generator 'encounters' needs the key 'arena'");
    }
    prefer_displaced(floor->arena);
    int rooms = 0;
    FOR_EACH (const VaultGroup, group, &floor->rooms) {
        prefer_displaced(group->pick);
        rooms += int_max(1, group->count.high);
    }
    if (rooms > FLOOR_MAX_ROOMS) {
        reader_fail(reader, yaml_find(node, "rooms"), "more than the limit of %d rooms", FLOOR_MAX_ROOMS);
    }
    check_groups(reader, yaml_find(node, "rooms"), floor, floor->rooms);
    FOR_EACH (const VaultRef, arena, &floor->arena) {
        check_vault_suits(reader, yaml_find(node, "arena"), floor, *arena);
        if ((*arena)->great_beast != '\0' && floor->great_beast.pick.count > 0) {
            reader_fail(reader, yaml_find(node, "great_beast"),
                        "a floor has one great beast at most, and %s brings its own", (*arena)->label.id);
        }
    }
}

static int most_in(const Encounter *encounter)
{
    return encounter->count.high * (encounter->pack.high + encounter->escort.count.high +
                                    encounter->reward.count.high + encounter->traps.count.high);
}

/* Each line counts for at least one, so that no list is longer than the limit either. */
static int count_features(const FloorDef *floor)
{
    int count = most_in(&floor->great_beast) + floor->furnish.count;
    FOR_EACH (const Encounter, encounter, &floor->spawns) {
        count += int_max(1, most_in(encounter));
    }
    FOR_EACH (const Scatter, scatter, &floor->scatter) {
        count += int_max(1, scatter->count.high);
    }
    FOR_EACH (const VaultGroup, group, &floor->vaults) {
        count += int_max(1, group->count.high);
    }
    return count;
}

static void check_floor(Reader *reader, const YamlNode *node, void *value)
{
    const FloorDef *floor = value;
    check_great_beast(reader, yaml_find(node, "great_beast"), &floor->great_beast);
    if (floor->variants.count > VARIANTS_MAX) {
        reader_fail(reader, yaml_find(node, "variants"), "more than the limit of %d variants", VARIANTS_MAX);
    }
    if (!picks_are_items(floor->prize)) {
        reader_fail(reader, yaml_find(node, "prize"), "a prize is an item, not a creature or a prop");
    }
    check_groups(reader, yaml_find(node, "vaults"), floor, floor->vaults);
    if (floor->generator == GENERATOR_ENCOUNTERS) {
        check_chain(reader, node, floor);
    } else if (floor->rooms.count > 0 || floor->arena.count > 0) {
        reader_fail(reader, yaml_find(node, floor->arena.count > 0 ? "arena" : "rooms"),
                    "this needs 'generator: encounters'");
    }
    if (count_features(floor) > FLOOR_MAX_FEATURES) {
        reader_fail(reader, node, "asks for more than the limit of %d patches, vaults, creatures and items",
                    FLOOR_MAX_FEATURES);
    }
}

const Schema FLOOR_SCHEMA = {
    FLOOR_FIELDS, sizeof(FloorDef),
    &(const FloorDef){.look = "",
                      .scenery = {.gloom = 0x9892b8, .wash = 0xb094a8, .growth = 0x708850},
                      .width = 80,
                      .height = 50},
    check_floor};

/* These also meet definitions that failed to read, and so hold NULL. */
void floors_check_all(Content *content, Problems *problems)
{
    bool has_depth[FLOOR_MAX_DEPTH + 1] = {false};
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        has_depth[floor->depth] = true;
        content->depths = int_max(content->depths, floor->depth);
    }
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        const Label *label = &floor->label;
        if (floor->depth > 1 && !has_depth[floor->depth - 1]) {
            problems_add(problems, label->path, label->line,
                         "%s: no floor has depth %d to lead to it; the depths must run from 1 with no gap",
                         label->id, floor->depth - 1);
        }
        if (content_ends_at(content, floor->depth) && floor_can_drop(floor)) {
            problems_add(problems, label->path, label->line,
                         "%s: a fall leads to the next floor, so the last can have no chasm or bridge",
                         label->id);
        }
    }
}
