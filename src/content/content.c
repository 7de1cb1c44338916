#include "underfoot/content/content.h"

#include "ladder.h"

#include <strings.h>

static void ladder_free(Ladder *ladder)
{
    for (int i = 0; i < RUNGS_MAX; i++) {
        content_free(ladder->rungs[i]);
    }
    array_free(&ladder->files);
    mods_free(&ladder->mods);
    pthread_mutex_destroy(&ladder->varying);
    free(ladder);
}

void content_free(Content *content)
{
    if (content == NULL) {
        return;
    }
    if (content->base == NULL && content->rung == 0) {
        ladder_free(content->ladder);
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        array_free(&content->sections[section]);
    }
    array_free(&content->variations->asked);
    arena_free(&content->variations->arena);
    free(content->variations);
    arena_free(&content->arena);
    free(content);
}

const Mods *content_mods(const Content *content)
{
    return &content->ladder->mods;
}

static int compare_id_to_label(const void *id, const void *entry)
{
    return strcasecmp(id, (*(Label *const *)entry)->id);
}

const void *content_find(const Content *content, Section section, const char *id)
{
    const Catalog *catalog = &content->sections[section];
    if (catalog->count == 0) {
        return NULL;
    }
    Label *const *found =
        bsearch(id, catalog->items, (size_t)catalog->count, sizeof(Label *), compare_id_to_label);
    return found == NULL ? NULL : *found;
}

Kind content_kind_of(const Content *content, const Label *label)
{
    return label == content_find(content, SECTION_ITEMS, label->id)
               ? (Kind){.item = (const ItemDef *)label}
               : (Kind){.creature = (const CreatureDef *)label};
}

bool floor_comes_before(const FloorDef *a, const FloorDef *b)
{
    return a->first != b->first ? a->first : strcmp(a->label.id, b->label.id) < 0;
}

const FloorDef *content_floor(const Content *content, int depth)
{
    const FloorDef *first = NULL;
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        if (floor->depth == depth && (first == NULL || floor_comes_before(floor, first))) {
            first = floor;
        }
    }
    return first;
}

int content_count_kinds(const Content *content, int depth)
{
    int count = 0;
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        count += ((const FloorDef *)content_at(content, SECTION_FLOORS, i))->depth == depth;
    }
    return count;
}

const TerrainDef *content_terrain_by_symbol(const Content *content, char symbol)
{
    const unsigned char code = (unsigned char)symbol;
    return code < COUNT_OF(content->terrain_by_symbol) ? content->terrain_by_symbol[code] : NULL;
}

const CreatureDef *content_hero(const Content *content, int index)
{
    for (int i = 0; index > 0 && i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(content, SECTION_CREATURES, i);
        if (creature != content->hero && content_is_hero(content, creature) && --index == 0) {
            return creature;
        }
    }
    return index == 0 ? content->hero : NULL;
}

int content_count_heroes(const Content *content)
{
    int count = 1; /* any content has the first */
    while (content_hero(content, count) != NULL) {
        count++;
    }
    return count;
}

/* A user's takes the number from one that gives way. */
const RungDef *content_rung(const Content *content, int number)
{
    const RungDef *found = NULL;
    for (int i = 0; i < content_count(content, SECTION_RUNGS); i++) {
        const RungDef *rung = content_at(content, SECTION_RUNGS, i);
        if (rung->number == number && (found == NULL || found->label.gives_way > rung->label.gives_way)) {
            found = rung;
        }
    }
    return found;
}

int content_count_rungs(const Content *content)
{
    int count = 0;
    while (content_rung(content, count + 1) != NULL) {
        count++;
    }
    return count;
}

int content_relics_offered(const Content *content)
{
    for (int number = content->rung; number > 0; number--) {
        if (content_rung(content, number)->offer > 0) {
            return content_rung(content, number)->offer;
        }
    }
    return RELICS_OFFERED;
}
