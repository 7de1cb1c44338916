/* The keys of a scenario, as they are written. */
#ifndef UNDERFOOT_SIM_SCENARIO_SCENARIO_FILE_H
#define UNDERFOOT_SIM_SCENARIO_SCENARIO_FILE_H

#include "scenario/step.h"

#include "underfoot/mapgen/layout.h"
#include "underfoot/sim/challenge.h"

typedef struct PlayerFile {
    const CreatureDef *hero;
    int health;
    int sight;
    int nerve;
    LIST(const ItemDef *) pack;
    LIST(const ItemDef *) skills;
} PlayerFile;

typedef struct VaultFile {
    const VaultDef *kind;
    Point at;
} VaultFile;

typedef struct ScenarioFile {
    const char *name;
    LIST(const char *) mods;
    uint64_t seed;
    int floor;
    int rung;
    const FloorDef *floor_kind;
    const YamlNode *definitions; /* content_extend reads them */
    Rows map;
    VaultFile vault;
    bool mapped;
    int wrath;
    const YamlNode *state;
    PlayerFile player;
    LIST(Spawn) spawn;
    Steps steps;
    Challenge trial;
} ScenarioFile;

/* Needs the Content as the Reader's context. */
extern const Schema SCENARIO_SCHEMA;

/* What it holds before it is read. */
ScenarioFile scenario_file_defaults(const Content *content, const char *name);

/* Whether its floor is its own, and not a generated one. */
static inline bool scenario_file_is_drawn(const ScenarioFile *file)
{
    return file->map.count > 0 || file->vault.kind != NULL;
}

#endif
