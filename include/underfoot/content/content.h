/* All the definitions, read from every YAML file under a folder and checked against one another. */
#ifndef UNDERFOOT_CONTENT_CONTENT_H
#define UNDERFOOT_CONTENT_CONTENT_H

#include "underfoot/base/schema.h"
#include "underfoot/content/creature.h"
#include "underfoot/content/floor.h"
#include "underfoot/content/item.h"
#include "underfoot/content/mod.h"
#include "underfoot/content/rung.h"
#include "underfoot/content/variant.h"
#include "underfoot/content/vault.h"

enum {
    SECTION_MAX_DEFINITIONS = 20000
};

/* The top-level keys of a content file. */
typedef enum Section {
    SECTION_TERRAIN,
    SECTION_STATUSES,
    SECTION_CREATURES,
    SECTION_ITEMS,
    SECTION_PROPS,
    SECTION_SKILLS,
    SECTION_VARIANTS,
    SECTION_VAULTS,
    SECTION_FLOORS,
    SECTION_RUNGS,
    SECTION_COUNT,
} Section;

/* Sorted by id. Each label is the first member of its definition. */
typedef ARRAY(Label *) Catalog;

typedef struct Ladder Ladder;
typedef struct Variations Variations;

typedef struct Content {
    Catalog sections[SECTION_COUNT];
    Variations *variations;     /* giants under variants, as content_vary has read them */
    const struct Content *base; /* that a scenario extended, or NULL */
    int depths;                 /* of a run; each has one kind of floor or more */
    Ladder *ladder;
    int rung; /* whose rules it has, with those of all below; 0 for none */

    /* What the rules and the generators name. Loading fails without them. */
    const CreatureDef *hero;
    const ItemDef *amulet;
    const TerrainDef *floor, *wall, *bedrock, *stairs, *door, *crack, *water, *chasm, *bridge;

    const TerrainDef *terrain_by_index[TERRAIN_MAX_KINDS + 1];
    const TerrainDef *terrain_by_symbol[128];
    bool is_reading_own; /* while loading: this file gives way, and names its own kind first */
    int reading_depth;   /* while loading: that of the floor being read, or 0 */
    Arena arena;
} Content;

/* Reads content/ in the assets folder. Returns NULL after adding every problem that it finds.
 * Content that loads may still add warnings. */
Content *content_load(const char *assets, Problems *problems);

/* The same, and then each mod. The content holds them for as long as it lasts. */
Content *content_load_with(const char *assets, const Mods *mods, Problems *problems);

/* The same, with mods that a command line names. */
Content *content_load_named(const char *assets, const char *const *names, int count, Problems *problems);

const Mods *content_mods(const Content *content);

/* `base` with the definitions of a scenario, vaults and floors aside, which
 * hide any of the same id.
 * `base` and the nodes must outlive the result. Returns NULL after adding problems. */
Content *content_extend(const Content *base, const char *path, const YamlNode *root, Problems *problems);

/* The content as it is on that rung, which lasts as long as what content_load gave. It is read on first use,
 * so only one thread may ask. NULL after adding problems: if there is no such rung, under the name `asker`.
 */
const Content *content_on_rung(const Content *content, int rung, const char *asker, Problems *problems);

/* Safe on NULL. */
void content_free(Content *content);

/* By id, in any letter case; NULL if there is none. */
const void *content_find(const Content *content, Section section, const char *id);

/* Of the label of a creature, a prop or an item. */
Kind content_kind_of(const Content *content, const Label *label);

/* The giant with the variant laid over it, under the same id. NULL if the variant does not suit it. */
const CreatureDef *content_vary(const Content *content, const CreatureDef *giant, const VariantDef *variant);

static inline int content_count(const Content *content, Section section)
{
    return content->sections[section].count;
}

static inline const void *content_at(const Content *content, Section section, int index)
{
    return content->sections[section].items[index];
}

/* The first kind of floor at a depth from 1 to `depths`. NULL for any other. */
const FloorDef *content_floor(const Content *content, int depth);

/* How many kinds of floor that depth has. */
int content_count_kinds(const Content *content, int depth);

static inline bool content_ends_at(const Content *content, int depth)
{
    return depth >= content->depths;
}

static inline bool content_is_hero(const Content *content, const CreatureDef *creature)
{
    return creature == content->hero || creature_has(creature, TRAIT_PLAYABLE);
}

/* From index 0, which is `hero`; NULL after the last. */
const CreatureDef *content_hero(const Content *content, int index);

int content_count_heroes(const Content *content);

/* By its number; NULL if there is none. */
const RungDef *content_rung(const Content *content, int number);

/* They are numbered from 1 to this. */
int content_count_rungs(const Content *content);

int content_relics_offered(const Content *content);

/* NULL if no terrain has that symbol. */
const TerrainDef *content_terrain_by_symbol(const Content *content, char symbol);

#endif
