#include "scenario/scenario_stage.h"

#include "json/yaml_json.h"

#include "underfoot/game/inspect.h"
#include "underfoot/mapgen/lone_vault.h"
#include "underfoot/store/save.h"

#include <assert.h>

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

static bool add_vault(Reader *reader, const YamlNode *node, const ScenarioFile *file, Layout *layout)
{
    const Content *content = reader->context;
    const VaultDef *vault = file->vault.kind;
    const LoneVault lone = {
        vault, file->floor_kind != NULL ? file->floor_kind : content_floor(content, file->floor), file->seed};
    if (!lone_vault_is_stocked(lone)) {
        reader_fail(reader, node, "%s holds treasure, and the floor '%s' has none; name another 'floor_kind'",
                    vault->label.id, lone.floor->label.id);
        return false;
    }
    if (file->map.count == 0) {
        *layout = lone_vault_layout(content, lone);
        return true;
    }
    lone_vault_stamp(lone, file->vault.at, layout);
    if (terrain_footing(terrain_at(&layout->terrain, layout->start), PLAIN_HERO) != FOOTING_FIRM) {
        reader_fail(reader, node, "%s leaves no ground under the '@'", vault->label.id);
        return false;
    }
    return true;
}

/* The vault's creatures come first, and then those under `spawn`. */
static bool lay_out(Reader *reader, const YamlNode *root, const ScenarioFile *file, Layout *layout)
{
    if (file->map.count > 0) {
        layout->terrain = terrain_map_create(reader->context, file->map.width, file->map.count);
        if (!draw_map(reader, yaml_find(root, "map"), &file->map, layout)) {
            return false;
        }
    }
    if (file->vault.kind != NULL && !add_vault(reader, yaml_find(root, "vault"), file, layout)) {
        return false;
    }
    FOR_EACH (const Spawn, spawn, &file->spawn) {
        array_push(&layout->spawns, *spawn);
    }
    return true;
}

static void report_misfit(Reader *reader, const YamlNode *node, const Spawns *spawns, int index)
{
    assert(spawns->items != NULL);
    const Spawn *spawn = &spawns->items[index];
    const Label *label =
        spawn->kind.creature != NULL ? &spawn->kind.creature->label : &spawn->kind.item->label;
    reader_fail(reader, node,
                "%s does not fit at [%d, %d]: the terrain, the map's edge or another body is in the way",
                label->id, spawn->at.x, spawn->at.y);
}

static Stage stage_of(const ScenarioFile *file, const Layout *layout)
{
    const PlayerFile *player = &file->player;
    return (Stage){.layout = scenario_file_is_drawn(file) ? layout : NULL,
                   .seed = file->seed,
                   .health = player->health,
                   .sight = player->sight,
                   .pack = {player->pack.items, player->pack.count},
                   .hero = player->hero,
                   .depth = file->floor,
                   .kind = file->floor_kind,
                   .extra_nerve = player->nerve - STARTING_NERVE,
                   .wrath = file->wrath,
                   .is_mapped = file->mapped || file->trial.goal != NULL};
}

static Game *restore_state(Reader *reader, const ScenarioFile *file)
{
    cJSON *state = yaml_to_json(file->state);
    char *place = text_format("%s:%d: state", reader->path, file->state->line);
    Game *game = save_state_from_json(place, state, file->seed, reader->context, reader->problems);
    free(place);
    cJSON_Delete(state);
    return game;
}

Game *scenario_stage(Reader *reader, const YamlNode *root, const ScenarioFile *file)
{
    if (file->state != NULL) {
        return restore_state(reader, file);
    }
    Layout layout = {0};
    const Stage stage = stage_of(file, &layout);
    int misfit = -1;
    Game *game = lay_out(reader, root, file, &layout) ? game_stage(reader->context, &stage, &misfit) : NULL;
    if (misfit >= 0) {
        const int index = misfit - (layout.spawns.count - file->spawn.count);
        report_misfit(reader, index >= 0 ? &yaml_find(root, "spawn")->items[index] : yaml_find(root, "vault"),
                      &layout.spawns, misfit);
    }
    layout_free(&layout);
    return game;
}
