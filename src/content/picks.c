#include "underfoot/content/picks.h"

#include "underfoot/content/fields.h"

enum {
    PICK_MAX_WEIGHT = 1000
};

/* From "goblin", or from "goblin: 4" in a map. */
static Pick read_pick(Reader *reader, const YamlNode *node, bool is_weighted)
{
    Pick pick = {.weight = 1};
    if (is_weighted) {
        read_kind(reader, &(YamlNode){.line = node->line, .text = node->key}, NULL, &pick.kind);
        read_int(reader, node, &(Field){.min = 1, .max = PICK_MAX_WEIGHT}, &pick.weight);
    } else {
        read_kind(reader, node, NULL, &pick.kind);
    }
    return pick;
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
    Pick *picks = ARENA_NEW(reader->arena, Pick, count);
    for (int i = 0; i < count; i++) {
        if (node->kind == YAML_MAP) {
            reader_refuse_repeat(reader, node, &node->items[i]);
        }
        picks[i] = read_pick(reader, is_single ? node : &node->items[i], node->kind == YAML_MAP);
    }
    *(Picks *)out = (Picks){picks, count};
}

void read_range(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const bool is_pair = node->kind == YAML_LIST && node->count == 2;
    Range range;
    if (text_to_int(is_pair ? node->items[0].text : node->text, &range.low) &&
        text_to_int(is_pair ? node->items[1].text : node->text, &range.high) && field->min <= range.low &&
        range.low <= range.high && range.high <= field->max) {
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

Kind picks_draw(Picks picks, Rng *rng)
{
    int total = 0;
    FOR_EACH (const Pick, pick, &picks) {
        total += pick->weight;
    }
    const Pick *pick = picks.items;
    for (int ticket = rng_below(rng, total); ticket >= pick->weight; pick++) {
        ticket -= pick->weight;
    }
    return pick->kind;
}
