#include "cast.h"

#include "subjects.h"

#include <strings.h>

enum {
    WHOLE = 1000,   /* one sighting */
    PLENTY = 3000,  /* more on one floor add nothing to how well it is known */
    TIER_SIZE = 36, /* members */
    ESSENTIAL = 1 << 30,
};

/* Sightings on one floor, by section and index. */
typedef struct Census {
    const Content *content;
    int *sightings[SECTION_COUNT];
    int depth;
} Census;

static int compare_id(const void *id, const void *label)
{
    return strcmp(id, (*(Label *const *)label)->id);
}

static void note(Census *census, Section section, const Label *label, int64_t amount)
{
    const Catalog *catalog = &census->content->sections[section];
    Label *const *found =
        bsearch(label->id, catalog->items, (size_t)catalog->count, sizeof(void *), compare_id);
    if (found != NULL) {
        int *sightings = &census->sightings[section][found - catalog->items];
        *sightings = amount < PLENTY - *sightings ? *sightings + (int)amount : PLENTY;
    }
}

static int64_t scaled(int64_t amount, Range count)
{
    return amount * (count.low + count.high) / 2;
}

static int weight_of(const Census *census, const Pick *pick)
{
    return depths_include(pick->depths, census->depth) ? pick->weight : 0;
}

static void note_picks(Census *census, Picks picks, int64_t amount)
{
    int total = 0;
    FOR_EACH (const Pick, pick, &picks) {
        total += weight_of(census, pick);
    }
    FOR_EACH (const Pick, pick, &picks) {
        const CreatureDef *creature = pick->kind.creature;
        const int64_t share = amount * weight_of(census, pick) / int_max(1, total);
        if (creature != NULL) {
            note(census, creature->is_prop ? SECTION_PROPS : SECTION_CREATURES, &creature->label, share);
        } else {
            note(census, SECTION_ITEMS, &pick->kind.item->label, share);
        }
    }
}

static void note_encounter(Census *census, const Encounter *encounter, int64_t amount)
{
    note_picks(census, encounter->pick, scaled(amount, encounter->pack));
    note_picks(census, encounter->escort.pick, scaled(amount, encounter->escort.count));
    note_picks(census, encounter->reward.pick, scaled(amount, encounter->reward.count));
}

static void note_vaults(Census *census, const FloorDef *floor, VaultPool pool, int64_t amount)
{
    FOR_EACH (const VaultRef, vault, &pool) {
        const int64_t share = amount / pool.count;
        const Rect bounds = vault_bounds(*vault);
        FOR_EACH (const Occupant, occupant, &(*vault)->occupants) {
            note_picks(census, occupant->pick.count > 0 ? occupant->pick : floor->treasure, share);
        }
        FOR_EACH_CELL (cell, bounds) {
            const TerrainDef *terrain = vault_terrain(*vault, cell);
            if (terrain != NULL) {
                note(census, SECTION_TERRAIN, &terrain->label, share / 2);
            }
        }
    }
}

static void note_floor(Census *census, const FloorDef *floor)
{
    FOR_EACH (const Encounter, encounter, &floor->spawns) {
        note_encounter(census, encounter, scaled(WHOLE, encounter->count));
    }
    note_picks(census, floor->great_beast.pick, PLENTY);
    note_picks(census, floor->prize, WHOLE);
    note_vaults(census, floor, floor->arena, WHOLE);
    FOR_EACH (const VaultGroup, group, &floor->rooms) {
        note_vaults(census, floor, group->pick, scaled(WHOLE, group->count));
    }
    FOR_EACH (const VaultGroup, group, &floor->vaults) {
        note_vaults(census, floor, group->pick, scaled(WHOLE, group->count));
    }
    FOR_EACH (const Scatter, patch, &floor->scatter) {
        note(census, SECTION_TERRAIN, &patch->terrain->label, scaled(WHOLE, patch->count));
    }
}

/* Fewer runs reach each depth, and each goes through only one of its kinds of floor. */
static void add_frequency(Census *total, const FloorDef *floor)
{
    const Content *content = total->content;
    Census census = {content, .depth = floor->depth};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        census.sightings[section] = NEW(int, content_count(content, section) + 1);
    }
    note_floor(&census, floor);
    const int rarity = int_max(1, floor->depth * content_count_kinds(content, floor->depth));
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (int i = 0; i < content_count(content, section); i++) {
            total->sightings[section][i] += census.sightings[section][i] / rarity;
        }
        free(census.sightings[section]);
    }
}

static int frequency_of(const Census *total, Section section, int index)
{
    const Content *content = total->content;
    const void *const essentials[] = {
        content->hero,  content->floor, content->wall, content->door, content->door->opens_into,
        content->stairs};
    for (int i = 0; i < COUNT_OF(essentials); i++) {
        if (essentials[i] == content_at(content, section, index)) {
            return ESSENTIAL + COUNT_OF(essentials) - i;
        }
    }
    /* A creature is watched for a whole fight and an item is carried, where scenery is only passed. */
    const int attention = section == SECTION_CREATURES ? 4 : 1 + (section == SECTION_ITEMS);
    return total->sightings[section][index] * attention;
}

static const char *keep(Cast *cast, const char *text)
{
    return arena_text(&cast->arena, text, strlen(text));
}

static void add_creature(Cast *cast, CastMember member, const Content *content)
{
    const CreatureDef *creature = (const CreatureDef *)member.label;
    member.subject = subject_of_creature(creature);
    member.role = content_is_hero(content, creature) ? "Hero" : member.role;
    const Shape shape = member.subject.shape;
    member.is_giant =
        !creature->is_prop && (shape.width * shape.height > 1 || creature->limbs.kind != LIMBS_NONE);
    array_push(&cast->members, member);
    if (creature->limbs.kind != LIMBS_NONE) {
        char name[NAME_MAX_BYTES + sizeof " limb"];
        text_print(name, sizeof name, "%s limb", creature->label.name);
        member.sought = (Sought){keep(cast, limb_name(creature).text), keep(cast, name), FAMILY_CREATURES};
        member.subject = (Subject){member.sought.sprite, .is_limb = true, .glyph = member.subject.glyph};
        member.role = "Each cell of a limb";
        array_push(&cast->members, member);
    }
}

static void add_members(Cast *cast, const Census *total)
{
    static const struct {
        Section section;
        Family family;
        const char *role;
    } PARTS[] = {
        {SECTION_TERRAIN, FAMILY_TERRAIN, "Terrain"}, {SECTION_CREATURES, FAMILY_CREATURES, "Creature"},
        {SECTION_PROPS, FAMILY_PROPS, "Prop"},        {SECTION_ITEMS, FAMILY_ITEMS, "Item"},
        {SECTION_SKILLS, FAMILY_ITEMS, "Skill"},
    };
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        const Section section = PARTS[part].section;
        for (int i = 0; i < content_count(total->content, section); i++) {
            const Label *label = content_at(total->content, section, i);
            const CastMember member = {{label->id, label->name, PARTS[part].family},
                                       PARTS[part].role,
                                       label,
                                       subject_of(label),
                                       .frequency = frequency_of(total, section, i)};
            if (section == SECTION_CREATURES || section == SECTION_PROPS) {
                add_creature(cast, member, total->content);
            } else {
                array_push(&cast->members, member);
            }
        }
    }
}

static int compare_frequency(const void *a, const void *b)
{
    const CastMember *first = a;
    const CastMember *second = b;
    const int by_frequency = int_compare(second->frequency, first->frequency);
    return by_frequency != 0 ? by_frequency : strcmp(first->sought.sprite, second->sought.sprite);
}

static int tier_of(const CastMember *member)
{
    return member->frequency >= ESSENTIAL ? -TIER_SIZE
                                          : member->rank / TIER_SIZE * FAMILIES + (int)member->sought.family;
}

static int compare_tiers(const void *a, const void *b)
{
    const int by_tier = int_compare(tier_of(a), tier_of(b));
    return by_tier != 0 ? by_tier : compare_frequency(a, b);
}

static int compare_giants(const void *a, const void *b)
{
    const int by_size = int_compare(((const CastMember *)b)->is_giant, ((const CastMember *)a)->is_giant);
    return by_size != 0 ? by_size : compare_tiers(a, b);
}

static int compare_names(const void *a, const void *b)
{
    const int by_name =
        strcasecmp(((const CastMember *)a)->sought.name, ((const CastMember *)b)->sought.name);
    return by_name != 0 ? by_name : compare_tiers(a, b);
}

void cast_sort(Cast *cast, CastOrder order)
{
    static int (*const COMPARE[CAST_ORDERS])(const void *,
                                             const void *) = {[CAST_BY_FREQUENCY] = compare_tiers,
                                                              [CAST_GIANTS_FIRST] = compare_giants,
                                                              [CAST_BY_NAME] = compare_names};
    cast->order = order;
    array_sort(&cast->members, COMPARE[order]);
}

Cast cast_list(const Content *content)
{
    Cast cast = {0};
    Census total = {.content = content};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        total.sightings[section] = ARENA_NEW(&cast.arena, int, content_count(content, section) + 1);
    }
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        add_frequency(&total, content_at(content, SECTION_FLOORS, i));
    }
    add_members(&cast, &total);
    array_sort(&cast.members, compare_frequency);
    for (int i = 0; i < cast.members.count; i++) {
        cast.members.items[i].rank = i;
    }
    cast_sort(&cast, CAST_BY_FREQUENCY);
    return cast;
}

void cast_free(Cast *cast)
{
    array_free(&cast->members);
    arena_free(&cast->arena);
}
