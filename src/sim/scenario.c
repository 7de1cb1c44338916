#include "underfoot/sim/scenario.h"

#include "expect.h"
#include "step.h"

#include "underfoot/base/file.h"
#include "underfoot/content/fields.h"
#include "underfoot/game/inspect.h"
#include "underfoot/narration/narration.h"

#include <string.h>

enum {
    SCENARIO_MAX_SPAWNS = 100000
};

typedef struct PlayerFile {
    const CreatureDef *hero;
    int health;
    int sight;
    int nerve;
    LIST(const ItemDef *) pack;
    LIST(const ItemDef *) skills;
} PlayerFile;

typedef struct ScenarioFile {
    const char *name;
    uint64_t seed;
    int floor;
    int rung;
    const FloorDef *floor_kind;
    const YamlNode *definitions; /* content_extend reads them */
    Rows map;
    PlayerFile player;
    LIST(Spawn) spawn;
    LIST(Step) steps;
    Challenge trial;
} ScenarioFile;

struct Scenario {
    Arena arena;
    const char *path;
    Content *content; /* the game's, with the scenario's own creatures and items */
    const YamlNode *root;
    ScenarioFile file;
    Game *game;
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

static const Field SCENARIO_FIELDS[] = {
    FIELD(ScenarioFile, name, read_text, .max = DESCRIPTION_MAX_BYTES),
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
    FIELD(ScenarioFile, player, read_struct, .schema = &PLAYER_SCHEMA),
    FIELD(ScenarioFile, spawn, LIST_OF(Spawn, read_struct), .schema = &SPAWN_SCHEMA),
    FIELD(ScenarioFile, steps, LIST_OF(Step, read_step)),
    FIELD(ScenarioFile, trial, read_struct, .schema = &CHALLENGE_SCHEMA),
    {0},
};

static void check_limits(Reader *reader, const YamlNode *node, void *value)
{
    const ScenarioFile *file = value;
    int64_t commands = 0;
    FOR_EACH (const Step, step, &file->steps) {
        commands += step->times;
    }
    if (commands > SCENARIO_MAX_COMMANDS) {
        reader_fail(reader, yaml_find(node, "steps"), "more than the limit of %d turns",
                    SCENARIO_MAX_COMMANDS);
    }
    if (content_floor(reader->context, file->floor) == NULL) {
        reader_fail(reader, yaml_find(node, "floor"), "the content has no floor that deep");
    }
    if (file->floor_kind != NULL && yaml_find(node, "floor") != NULL &&
        file->floor_kind->depth != file->floor) {
        reader_fail(reader, yaml_find(node, "floor_kind"), "'%s' is a kind of floor %d, not of floor %d",
                    file->floor_kind->label.id, file->floor_kind->depth, file->floor);
    }
    if (file->map.count == 0 && file->spawn.count > 0) {
        reader_fail(reader, yaml_find(node, "spawn"),
                    "the key 'map' is missing; a generated floor brings its own creatures");
    }
    if (file->map.count == 0 && file->trial.goal != NULL) {
        reader_fail(reader, yaml_find(node, "trial"), "the key 'map' is missing; a trial needs one");
    }
    if (file->spawn.count > SCENARIO_MAX_SPAWNS) {
        reader_fail(reader, yaml_find(node, "spawn"), "more than the limit of %d spawns",
                    SCENARIO_MAX_SPAWNS);
    }
}

static const Schema SCENARIO_SCHEMA = {SCENARIO_FIELDS, sizeof(ScenarioFile), NULL, check_limits};

/* Fills in the layout's terrain and start. Returns false after adding a problem. */
static bool draw_map(Reader *reader, const YamlNode *node, const Rows *rows, Layout *layout)
{
    const Content *content = reader->context;
    int heroes = 0;
    int stairs = 0;
    FOR_EACH_CELL (cell, terrain_bounds(&layout->terrain)) {
        const YamlNode row = {.key = node->key, .line = rows->lines[cell.y]};
        const char symbol = rows->items[cell.y][cell.x];
        const TerrainDef *terrain =
            symbol == '@' ? content->floor : content_terrain_by_symbol(content, symbol);
        if (terrain == NULL) {
            reader_fail(reader, &row, "'%c' at [%d, %d] is no terrain; put creatures and items under 'spawn'",
                        symbol, cell.x, cell.y);
            return false;
        }
        if (symbol == '@' && heroes++ > 0) {
            reader_fail(reader, &row, "a second '@' at [%d, %d]; there is only one hero", cell.x, cell.y);
            return false;
        }
        layout->start = symbol == '@' ? cell : layout->start;
        terrain_set(&layout->terrain, cell, terrain);
        if (terrain->ground == GROUND_STAIRS && stairs++ == 0) {
            layout->second_stair = cell;
        }
    }
    if (heroes == 0) {
        reader_fail(reader, node, "there is no '@' to show where the hero starts");
    }
    return heroes == 1;
}

static Game *set_stage(Reader *reader, const YamlNode *root, const ScenarioFile *file)
{
    const Content *content = reader->context;
    Layout layout = {.terrain = terrain_map_create(content, file->map.width, file->map.count)};
    FOR_EACH (const Spawn, spawn, &file->spawn) {
        array_push(&layout.spawns, *spawn);
    }
    const PlayerFile *player = &file->player;
    const bool is_drawn = file->map.count > 0;
    const Stage stage = {is_drawn ? &layout : NULL,
                         file->seed,
                         player->health,
                         player->sight,
                         {player->pack.items, player->pack.count},
                         player->hero,
                         file->floor,
                         file->floor_kind,
                         .extra_nerve = player->nerve - STARTING_NERVE,
                         .is_mapped = file->trial.goal != NULL};
    int misfit = -1;
    Game *game = !is_drawn || draw_map(reader, yaml_find(root, "map"), &file->map, &layout)
                     ? game_stage(content, &stage, &misfit)
                     : NULL;
    if (misfit >= 0) {
        const Spawn *spawn = &file->spawn.items[misfit];
        const Label *label =
            spawn->kind.creature != NULL ? &spawn->kind.creature->label : &spawn->kind.item->label;
        reader_fail(reader, &yaml_find(root, "spawn")->items[misfit],
                    "%s does not fit at [%d, %d]: the terrain, the map's edge or another body is in the way",
                    label->id, spawn->at.x, spawn->at.y);
    }
    layout_free(&layout);
    return game;
}

/* The rung is read first, since all else names its definitions. NULL after adding a problem. */
static Content *content_for(const Content *content, const char *path, const YamlNode *root,
                            Problems *problems)
{
    const YamlNode *node = yaml_find(root, "rung");
    int rung = 0;
    if (node != NULL) {
        Reader reader = {.path = path, .problems = problems};
        const int before = problems->count;
        read_int(&reader, node, &(Field){.max = content_count_rungs(content)}, &rung);
        content = problems->count == before ? content_on_rung(content, rung, path, problems) : NULL;
    }
    return content != NULL ? content_extend(content, path, root, problems) : NULL;
}

/* With no floor below, its stairs lead nowhere and a fall is death. */
static void confine_trial(Scenario *scenario)
{
    const ScenarioFile *file = &scenario->file;
    if (file->trial.goal != NULL) {
        scenario->content->depths = file->floor_kind != NULL ? file->floor_kind->depth : file->floor;
    }
}

Scenario *scenario_load(const Content *content, const char *path, Problems *problems)
{
    Scenario *scenario = NEW(Scenario, 1);
    scenario->path = arena_text(&scenario->arena, path, strlen(path));
    const YamlNode *root = scenario->root = yaml_load(path, &scenario->arena, problems);
    if (root != NULL) {
        scenario->content = content_for(content, path, root, problems);
    }
    const CreatureDef *hero = (scenario->content != NULL ? scenario->content : content)->hero;
    scenario->file = (ScenarioFile){
        .name = path_name(scenario->path),
        .seed = 1,
        .floor = 1,
        .player = {.hero = hero, .health = hero->health, .sight = hero->sight, .nerve = STARTING_NERVE}};
    Reader reader = {scenario->path, &scenario->arena, problems, scenario->content};
    if (scenario->content != NULL && schema_read(&reader, root, &SCENARIO_SCHEMA, &scenario->file)) {
        confine_trial(scenario);
        scenario->game = set_stage(&reader, root, &scenario->file);
    }
    if (scenario->game == NULL) {
        scenario_free(scenario);
        return NULL;
    }
    return scenario;
}

void scenario_free(Scenario *scenario)
{
    if (scenario == NULL) {
        return;
    }
    game_free(scenario->game);
    content_free(scenario->content);
    arena_free(&scenario->arena);
    free(scenario);
}

const char *scenario_name(const Scenario *scenario)
{
    return scenario->file.name;
}

Game *scenario_game(const Scenario *scenario)
{
    return scenario->game;
}

const Challenge *scenario_challenge(Scenario *scenario, Problems *problems)
{
    const int before = problems->count;
    const YamlNode *node = yaml_find(scenario->root, "trial");
    if (node == NULL) {
        problems_add(problems, scenario->path, scenario->root->line, "the key 'trial' is missing");
        return NULL;
    }
    Reader reader = {scenario->path, &scenario->arena, problems, scenario->content};
    challenge_check_room(&scenario->file.trial, game_reveal(scenario->game), &reader, node);
    return problems->count == before ? &scenario->file.trial : NULL;
}

void scenario_reset(Scenario *scenario)
{
    Reader reader = {scenario->path, &scenario->arena, NULL, scenario->content};
    game_free(scenario->game);
    scenario->game = set_stage(&reader, scenario->root, &scenario->file);
}

typedef ARRAY(char) Transcript;

static void transcribe(Transcript *told, const Events *events)
{
    FOR_EACH (const Event, event, events) {
        const Sentence sentence = narrate(&event->fact);
        for (const char *c = sentence.text; *c != '\0'; c++) {
            array_push(told, *c);
        }
        if (sentence.text[0] != '\0') {
            array_push(told, ' ');
        }
    }
}

/* The log is kept only for an expectation that asks about it. */
static bool is_listening(const Step *step, const Step *end)
{
    while (step != end && step->expect == NULL) {
        step++;
    }
    return step != end && yaml_find(step->expect, "says") != NULL;
}

/* Returns false after adding a problem if the step's command has just been refused. */
static bool check_accepted(Reader *reader, const Step *step, const Events *events)
{
    FOR_EACH (const Event, event, events) {
        if (event->fact.kind == FACT_REFUSED) {
            problems_add(reader->problems, reader->path, step->source->line,
                         "'%s' was refused: \"%s\" If that is meant, put an 'expect' straight after it",
                         step->source->text, narrate(&event->fact).text);
            return false;
        }
    }
    return true;
}

bool scenario_play(Scenario *scenario, const Observer *observer, Problems *problems)
{
    Game *game = scenario->game;
    Reader reader = {scenario->path, &scenario->arena, problems, scenario->content};
    const Step *steps = scenario->file.steps.items;
    const int count = scenario->file.steps.count;
    Transcript told = {0};
    bool listens = count > 0 && is_listening(steps, steps + count);
    bool passed = true;
    for (int i = 0; i < count; i++) {
        const bool may_be_refused =
            step_may_be_refused(&steps[i]) || (i + 1 < count && steps[i + 1].expect != NULL);
        for (int time = 0; time < steps[i].times && game_state(game) == STATE_AWAITING_INPUT; time++) {
            if (observer != NULL && observer->will_play != NULL) {
                observer->will_play(observer->context, game, steps[i].command);
            }
            const bool took_turn = game_play(game, steps[i].command);
            passed &= may_be_refused || check_accepted(&reader, &steps[i], game_events(game));
            if (listens) {
                transcribe(&told, game_events(game));
            }
            if (observer != NULL) {
                observer->played(observer->context, game, took_turn);
            }
        }
        if (steps[i].expect != NULL) {
            array_push(&told, '\0');
            passed &= expect_holds(&reader, steps[i].expect, game, told.items);
            told.count = 0;
            listens = is_listening(steps + i + 1, steps + count);
        }
    }
    array_free(&told);
    return passed;
}
