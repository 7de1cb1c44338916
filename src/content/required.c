#include "required.h"

#include "schemas.h"

static const void *require(Content *content, const char *folder, Problems *problems, Section section,
                           const char *id)
{
    const void *found = content_find(content, section, id);
    if (found == NULL) {
        problems_add(problems, folder, 0, "the game needs '%s' under '%s:', and no file defines it", id,
                     SECTION_NAMES[section]);
    }
    return found;
}

static const TerrainDef *require_terrain(Content *content, const char *folder, Problems *problems,
                                         const char *id, Ground ground)
{
    const TerrainDef *terrain = require(content, folder, problems, SECTION_TERRAIN, id);
    if (terrain != NULL && terrain->ground != ground) {
        problems_add(problems, terrain->label.path, terrain->label.line,
                     "%s: the game relies on its ground being '%s'; give other terrain another id", id,
                     GROUND_NAMES[ground]);
    }
    return terrain;
}

void find_required(Content *content, const char *folder, Problems *problems)
{
    content->hero = require(content, folder, problems, SECTION_CREATURES, "hero");
    content->amulet = require(content, folder, problems, SECTION_ITEMS, "amulet_of_yala");
    content->floor = require_terrain(content, folder, problems, "floor", GROUND_FLOOR);
    content->wall = require_terrain(content, folder, problems, "wall", GROUND_WALL);
    content->bedrock = require_terrain(content, folder, problems, "bedrock", GROUND_WALL);
    content->stairs = require_terrain(content, folder, problems, "stairs", GROUND_STAIRS);
    content->door = require_terrain(content, folder, problems, "door", GROUND_DOOR);
    content->crack = require_terrain(content, folder, problems, "crack", GROUND_CRACK);
    content->water = require_terrain(content, folder, problems, "water", GROUND_WATER);
    content->chasm = require_terrain(content, folder, problems, "chasm", GROUND_CHASM);
    content->bridge = require_terrain(content, folder, problems, "bridge", GROUND_FLOOR);
    if (content_count(content, SECTION_FLOORS) == 0) {
        problems_add(problems, folder, 0, "no file defines any 'floors:'");
    }
    const ItemDef *amulet = content->amulet;
    if (amulet != NULL && amulet->role != ROLE_AMULET) {
        problems_add(problems, amulet->label.path, amulet->label.line, "%s: it needs 'role: amulet'",
                     amulet->label.id);
    }
}
