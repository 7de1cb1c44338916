#include "underfoot/content/picks.h"

#include "pools.h"

#include "underfoot/content/fields.h"

typedef struct Picking {
    ARRAY(Pick) picks;
    Catalog pooled;
} Picking;

static void add_pool(Reader *reader, const YamlNode *name, int weight, Picking *picking)
{
    const int first = picking->pooled.count;
    pool_list(reader, name, SECTION_CREATURES, SECTION_PROPS, &picking->pooled);
    for (int i = first; i < picking->pooled.count; i++) {
        const Label *label = picking->pooled.items[i];
        array_push(&picking->picks, (Pick){content_kind_of(reader->context, label),
                                           weight * label->pool.weight, true, label->pool.depths});
    }
}

/* From "goblin" or "any roamer", or from "goblin: 4" in a map. */
static void add_pick(Reader *reader, const YamlNode *node, bool is_weighted, Picking *picking)
{
    const YamlNode key = {.path = node->path, .line = node->line, .text = node->key};
    const YamlNode *name = is_weighted ? &key : node;
    Pick pick = {.weight = 1};
    if (is_weighted) {
        read_int(reader, node, &(Field){.min = 1, .max = PICK_MAX_WEIGHT}, &pick.weight);
    }
    if (names_pool(name)) {
        add_pool(reader, name, pick.weight, picking);
    } else {
        read_kind(reader, name, NULL, &pick.kind);
        array_push(&picking->picks, pick);
    }
}

void read_picks(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const bool is_single = node->kind == YAML_TEXT;
    const int count = is_single ? 1 : node->count;
    if (count == 0 || count > PICKS_MAX) {
        reader_fail(reader, node, "name from 1 to %d creatures or items", PICKS_MAX);
        return;
    }
    Picking picking = {0};
    for (int i = 0; i < count; i++) {
        if (node->kind == YAML_MAP) {
            reader_refuse_repeat(reader, node, &node->items[i]);
        }
        add_pick(reader, is_single ? node : &node->items[i], node->kind == YAML_MAP, &picking);
    }
    Pick *picks = ARENA_NEW(reader->arena, Pick, picking.picks.count);
    for (int i = 0; i < picking.picks.count; i++) {
        picks[i] = picking.picks.items[i];
    }
    *(Picks *)out = (Picks){picks, picking.picks.count};
    array_free(&picking.picks);
    array_free(&picking.pooled);
}

void read_range(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const bool is_pair = node->kind == YAML_LIST && node->count == 2;
    const YamlNode *low = is_pair ? &node->items[0] : node;
    const YamlNode *high = is_pair ? &node->items[1] : node;
    Range range;
    const bool is_read = text_to_int(low->text, &range.low) && text_to_int(high->text, &range.high);
    if (is_read && field->min <= range.low && range.low <= range.high && range.high <= field->max) {
        *(Range *)out = range;
    } else {
        reader_fail(reader, node, "expected a whole number from %d to %d, or two as [fewest, most]",
                    field->min, field->max);
    }
}

bool picks_are_items(Picks picks)
{
    bool are_items = true;
    FOR_EACH (const Pick, pick, &picks) {
        are_items &= pick->kind.creature == NULL;
    }
    return are_items;
}

static int weight_at(const Pick *pick, int depth)
{
    return depth == 0 || depths_include(pick->depths, depth) ? pick->weight : 0;
}

Kind picks_draw(Picks picks, int depth, Rng *rng)
{
    int total = 0;
    FOR_EACH (const Pick, pick, &picks) {
        total += weight_at(pick, depth);
    }
    if (total == 0 && depth > 0) {
        return picks_draw(picks, 0, rng);
    }
    const Pick *pick = picks.items;
    for (int ticket = rng_below(rng, total); ticket >= weight_at(pick, depth); pick++) {
        ticket -= weight_at(pick, depth);
    }
    return pick->kind;
}
