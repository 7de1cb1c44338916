#include "scenario/scenario_file.h"

#include "underfoot/content/fields.h"
#include "underfoot/game/inspect.h"
#include "underfoot/mapgen/lone_vault.h"

enum {
    SCENARIO_MAX_SPAWNS = 100000
};

static const Field PLAYER_FIELDS[] = {
    FIELD(PlayerFile, hero, read_creature),
    FIELD(PlayerFile, health, read_int, .min = 1, .max = HEALTH_MAX),
    FIELD(PlayerFile, sight, read_int, .max = FOV_MAX_RADIUS),
    FIELD(PlayerFile, nerve, read_int, .max = NERVE_MAX),
    FIELD(PlayerFile, skills, LIST_OF(const ItemDef *, read_skill)),
    FIELD(PlayerFile, pack, LIST_OF(const ItemDef *, read_item)),
    {0},
};

/* The copy keeps the hero's id, and so its name and picture. */
static void replace_skills(Reader *reader, const YamlNode *node, PlayerFile *player)
{
    if (player->skills.count > SKILLS_MAX) {
        reader_fail(reader, node, "a hero has %d skills at most", SKILLS_MAX);
    }
    CreatureDef *hero = ARENA_NEW(reader->arena, CreatureDef, 1);
    *hero = *player->hero;
    hero->skills.items = player->skills.items;
    hero->skills.count = player->skills.count;
    player->hero = hero;
}

static void check_player(Reader *reader, const YamlNode *node, void *value)
{
    PlayerFile *player = value;
    if (!content_is_hero(reader->context, player->hero)) {
        reader_fail(reader, yaml_find(node, "hero"), "'%s' is no hero; it needs the trait 'playable'",
                    player->hero->label.id);
    }
    player->health = yaml_find(node, "health") != NULL ? player->health : player->hero->health;
    player->sight = yaml_find(node, "sight") != NULL ? player->sight : player->hero->sight;
    if (yaml_find(node, "skills") != NULL) {
        replace_skills(reader, yaml_find(node, "skills"), player);
    }
}

static const Schema PLAYER_SCHEMA = {
    .fields = PLAYER_FIELDS, .size = sizeof(PlayerFile), .check = check_player};

/* In the order of Facing. */
static const char *const FACING_NAMES[] = {"drawn", "e", "w", NULL};

static const Field SPAWN_FIELDS[] = {
    FIELD(Spawn, kind, read_kind, .required = true),
    FIELD_AS("variant", Spawn, kind, read_later),
    FIELD(Spawn, at, read_point, .required = true),
    FIELD_AS("great_beast", Spawn, is_great_beast, read_bool),
    FIELD(Spawn, health, read_int, .min = 1, .max = HEALTH_MAX),
    FIELD(Spawn, facing, read_enum, .names = FACING_NAMES),
    FIELD_AS("asleep", Spawn, is_asleep, read_bool),
    FIELD(Spawn, band, read_int, .min = 1, .max = 1000000),
    {0},
};

static void check_spawn(Reader *reader, const YamlNode *node, void *value)
{
    Kind *kind = &((Spawn *)value)->kind;
    const YamlNode *name = yaml_find(node, "variant");
    const VariantDef *variant = NULL;
    if (name != NULL) {
        read_variant(reader, name, NULL, (void *)&variant);
    }
    if (variant == NULL) {
        return;
    }
    kind->creature = kind->creature != NULL ? content_vary(reader->context, kind->creature, variant) : NULL;
    if (kind->creature == NULL) {
        reader_fail(reader, name, "'%s' does not suit '%s'", variant->label.id,
                    yaml_find(node, "kind")->text);
    }
}

static const Schema SPAWN_SCHEMA = {.fields = SPAWN_FIELDS, .size = sizeof(Spawn), .check = check_spawn};

static const Field VAULT_FIELDS[] = {
    FIELD(VaultFile, kind, read_vault, .required = true),
    FIELD(VaultFile, at, read_point, .required = true),
    {0},
};

static const Schema PLACED_VAULT_SCHEMA = {.fields = VAULT_FIELDS, .size = sizeof(VaultFile)};

static void read_vault_file(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (node->kind == YAML_MAP) {
        read_struct(reader, node, field, out);
    } else {
        read_vault(reader, node, field, (void *)&((VaultFile *)out)->kind);
    }
}

static const Field SCENARIO_FIELDS[] = {
    FIELD(ScenarioFile, name, read_text, .max = DESCRIPTION_MAX_BYTES),
    FIELD(ScenarioFile, mods, LIST_OF(const char *, read_text)),
    FIELD(ScenarioFile, seed, read_u64),
    FIELD(ScenarioFile, floor, read_int, .min = 1, .max = FLOOR_MAX_DEPTH),
    FIELD(ScenarioFile, rung, read_int, .max = RUNGS_MAX),
    FIELD(ScenarioFile, floor_kind, read_floor),
    FIELD_AS("creatures", ScenarioFile, definitions, read_node),
    FIELD_AS("items", ScenarioFile, definitions, read_node),
    FIELD_AS("statuses", ScenarioFile, definitions, read_node),
    FIELD_AS("terrain", ScenarioFile, definitions, read_node),
    FIELD_AS("props", ScenarioFile, definitions, read_node),
    FIELD_AS("skills", ScenarioFile, definitions, read_node),
    FIELD_AS("variants", ScenarioFile, definitions, read_node),
    FIELD(ScenarioFile, map, read_rows, .max = GRID_MAX_SIDE),
    FIELD(ScenarioFile, vault, read_vault_file, .schema = &PLACED_VAULT_SCHEMA),
    FIELD(ScenarioFile, mapped, read_bool),
    FIELD(ScenarioFile, wrath, read_int, .max = WRATH_MOST_A_FLOOR),
    FIELD(ScenarioFile, state, read_node),
    FIELD(ScenarioFile, player, read_struct, .schema = &PLAYER_SCHEMA),
    FIELD(ScenarioFile, spawn, LIST_OF(Spawn, read_struct), .schema = &SPAWN_SCHEMA),
    FIELD(ScenarioFile, steps, LIST_OF(Step, read_step)),
    FIELD(ScenarioFile, trial, read_struct, .schema = &CHALLENGE_SCHEMA),
    {0},
};

static void check_limits(Reader *reader, const YamlNode *node, const ScenarioFile *file)
{
    int64_t commands = 0;
    FOR_EACH (const Step, step, &file->steps) {
        commands += step->times;
    }
    if (commands > SCENARIO_MAX_COMMANDS) {
        reader_fail(reader, yaml_find(node, "steps"), "more than the limit of %d turns",
                    SCENARIO_MAX_COMMANDS);
    }
    if (file->spawn.count > SCENARIO_MAX_SPAWNS) {
        reader_fail(reader, yaml_find(node, "spawn"), "more than the limit of %d spawns",
                    SCENARIO_MAX_SPAWNS);
    }
}

static void check_floor(Reader *reader, const YamlNode *node, const ScenarioFile *file)
{
    if (content_floor(reader->context, file->floor) == NULL) {
        reader_fail(reader, yaml_find(node, "floor"), "the content has no floor that deep");
    }
    if (file->floor_kind != NULL && yaml_find(node, "floor") != NULL &&
        file->floor_kind->depth != file->floor) {
        reader_fail(reader, yaml_find(node, "floor_kind"), "'%s' is a kind of floor %d, not of floor %d",
                    file->floor_kind->label.id, file->floor_kind->depth, file->floor);
    }
    if (!scenario_file_is_drawn(file) && file->spawn.count > 0) {
        reader_fail(reader, yaml_find(node, "spawn"),
                    "the key 'map' is missing; a generated floor brings its own creatures");
    }
    if (file->map.count == 0 && file->trial.goal != NULL) {
        reader_fail(reader, yaml_find(node, "trial"), "the key 'map' is missing; a trial needs one");
    }
}

static void check_vault(Reader *reader, const YamlNode *node, const ScenarioFile *file)
{
    const VaultFile *vault = &file->vault;
    const Rows *rows = &vault->kind->map;
    if (file->map.count == 0) {
        if (node->kind == YAML_MAP) {
            reader_fail(reader, node, "'at' needs a 'map'; to have it alone, write 'vault: %s'",
                        vault->kind->label.id);
        }
    } else if (node->kind != YAML_MAP) {
        reader_fail(reader, node, "say where on the map, as in {kind: %s, at: [1, 1]}",
                    vault->kind->label.id);
    } else if (vault->at.x < 0 || vault->at.x > file->map.width - rows->width || vault->at.y < 0 ||
               vault->at.y > file->map.count - rows->count) {
        reader_fail(reader, node, "%s is %dx%d, and at [%d, %d] it runs off the map", vault->kind->label.id,
                    rows->width, rows->count, vault->at.x, vault->at.y);
    }
}

static void check_state(Reader *reader, const YamlNode *node)
{
    static const char *const SETTLED[] = {"map",        "vault",  "spawn", "player", "floor",
                                          "floor_kind", "mapped", "wrath", "trial"};
    reader_expect(reader, yaml_find(node, "state"), YAML_MAP);
    for (int i = 0; i < COUNT_OF(SETTLED); i++) {
        if (yaml_find(node, SETTLED[i]) != NULL) {
            reader_fail(reader, yaml_find(node, SETTLED[i]),
                        "this cannot go with 'state', which holds the whole game");
        }
    }
}

static void check_scenario(Reader *reader, const YamlNode *node, void *value)
{
    ScenarioFile *file = value;
    if (file->vault.kind != NULL && file->floor_kind == NULL && yaml_find(node, "floor") == NULL) {
        file->floor_kind = lone_vault_home(reader->context, file->vault.kind);
    }
    check_limits(reader, node, file);
    if (file->state != NULL) {
        check_state(reader, node);
        return;
    }
    check_floor(reader, node, file);
    if (file->vault.kind != NULL) {
        check_vault(reader, yaml_find(node, "vault"), file);
    }
}

const Schema SCENARIO_SCHEMA = {SCENARIO_FIELDS, sizeof(ScenarioFile), NULL, check_scenario};

ScenarioFile scenario_file_defaults(const Content *content, const char *name)
{
    const CreatureDef *hero = content->hero;
    return (ScenarioFile){
        .name = name,
        .seed = 1,
        .floor = 1,
        .player = {.hero = hero, .health = hero->health, .sight = hero->sight, .nerve = STARTING_NERVE}};
}
