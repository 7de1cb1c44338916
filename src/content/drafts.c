#include "drafts.h"

#include "merge.h"

#include <strings.h>

typedef struct Merger {
    Reader *reader;
    Drafts *drafts;
    Section section;
    const Content *base;
    int values; /* in all that merging has made, since copies of copies could multiply a file's size */
} Merger;

/* Within an id: the definition that wins it, any that gives way, and the changes, shipped ones first. */
static int compare_drafts(const void *a, const void *b)
{
    const DefinitionDraft *first = a;
    const DefinitionDraft *second = b;
    const int by_id = strcasecmp(first->written->key, second->written->key);
    const int by_role = by_id != 0 ? by_id : int_compare(first->is_change, second->is_change);
    const int by_rank = int_compare(first->gives_way, second->gives_way) * (first->is_change ? -1 : 1);
    if (by_role != 0) {
        return by_role;
    }
    return by_rank != 0 ? by_rank : int_compare(first->order, second->order);
}

/* The index of the first draft whose id is not before that one. */
static int first_with_id(const Drafts *drafts, const char *id)
{
    int low = 0;
    for (int high = drafts->count; low < high;) {
        const int middle = (low + high) / 2;
        const bool is_before = strcasecmp(drafts->items[middle].written->key, id) < 0;
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return low;
}

static bool defines(const Drafts *drafts, int index, const char *id)
{
    return index < drafts->count && !drafts->items[index].is_change &&
           text_same(drafts->items[index].written->key, id);
}

/* What an id means in a file: one that gives way means its own kind first. NULL if no draft defines it. */
static DefinitionDraft *find_draft(const Drafts *drafts, const char *id, bool gives_way)
{
    const int first = first_with_id(drafts, id);
    if (gives_way && defines(drafts, first + 1, id) && drafts->items[first + 1].gives_way) {
        return &drafts->items[first + 1];
    }
    return defines(drafts, first, id) ? &drafts->items[first] : NULL;
}

static int count_values(const YamlNode *node)
{
    int count = 1;
    FOR_EACH (const YamlNode, item, node) {
        count += count_values(item);
    }
    return count;
}

/* Returns false after adding a problem. */
static bool lay_over(Merger *merger, YamlNode *merged, const YamlNode *written)
{
    Reader *reader = merger->reader;
    const int before = reader->problems->count;
    if (merger->values > YAML_MAX_VALUES) {
        return false;
    }
    const YamlNode changes = map_without(reader->arena, written, "extends");
    /* Each is another way to write the other. */
    *merged = yaml_find(&changes, "size") != NULL ? map_without(reader->arena, merged, "shape") : *merged;
    *merged = yaml_find(&changes, "shape") != NULL ? map_without(reader->arena, merged, "size") : *merged;
    *merged = merge_maps(reader, merged, &changes);
    merger->values += count_values(merged);
    if (merger->values > YAML_MAX_VALUES) {
        reader_fail(reader, written, "'extends' makes more than the limit of %d values", YAML_MAX_VALUES);
    }
    return reader->problems->count == before;
}

static void fail_unknown(Merger *merger, const YamlNode *extends)
{
    Suggestion suggestion = {.typed = extends->text};
    for (int i = 0; i < merger->drafts->count && merger->reader->problems->count == 0; i++) {
        if (!text_same(merger->drafts->items[i].written->key, extends->text)) {
            suggestion_offer(&suggestion, merger->drafts->items[i].written->key);
        }
    }
    reader_fail_unknown(merger->reader, extends, "id", suggestion);
}

static bool merge_draft(Merger *merger, DefinitionDraft *draft, int waiting);

/* Sets `merged` to what it extends. `waiting` counts the copies that are being made of it. */
static bool copy_original(Merger *merger, DefinitionDraft *draft, const YamlNode *extends, int waiting)
{
    Reader *reader = merger->reader;
    const bool is_own_id = text_same(extends->text, draft->written->key);
    DefinitionDraft *original =
        is_own_id ? NULL : find_draft(merger->drafts, extends->text, draft->gives_way);
    const Label *inherited =
        merger->base != NULL ? content_find(merger->base, merger->section, extends->text) : NULL;
    if (original == NULL && inherited == NULL) {
        fail_unknown(merger, extends);
        return false;
    }
    if (original != NULL && original->state == DRAFT_MERGING) {
        reader_fail(reader, extends, "'%s' leads back to '%s'; a definition cannot be a copy of itself",
                    extends->text, draft->written->key);
        return false;
    }
    if (original != NULL && waiting < EXTENDS_MAX_DEPTH && !merge_draft(merger, original, waiting + 1)) {
        return false;
    }
    draft->depth = 1 + (original != NULL ? original->depth : 0);
    if (waiting + draft->depth > EXTENDS_MAX_DEPTH) {
        reader_fail(reader, extends, "more than the limit of %d copies of copies", EXTENDS_MAX_DEPTH);
        return false;
    }
    draft->merged = original != NULL ? original->merged : *inherited->source;
    draft->original = is_own_id ? inherited->sprite : extends->text;
    if (!is_own_id) {
        draft->merged = map_without(reader->arena, &draft->merged, "sprite");
        draft->merged = map_without(reader->arena, &draft->merged, "name");
        draft->merged = map_without(reader->arena, &draft->merged, "first");
    }
    return true;
}

static bool apply_changes(Merger *merger, DefinitionDraft *draft)
{
    const Drafts *drafts = merger->drafts;
    const char *id = draft->written->key;
    if (find_draft(drafts, id, draft->gives_way) != draft) {
        return true;
    }
    bool is_sound = true;
    for (int i = first_with_id(drafts, id); i < drafts->count && text_same(drafts->items[i].written->key, id);
         i++) {
        const DefinitionDraft *change = &drafts->items[i];
        if (change->is_change && find_draft(drafts, id, change->gives_way) == draft) {
            is_sound = is_sound && lay_over(merger, &draft->merged, change->written);
        }
    }
    return is_sound;
}

static bool merge_draft(Merger *merger, DefinitionDraft *draft, int waiting)
{
    if (draft->state == DRAFT_WRITTEN) {
        const YamlNode *extends = yaml_find(draft->written, "extends");
        draft->state = DRAFT_MERGING;
        draft->merged = *draft->written;
        const bool is_copied = extends == NULL || (reader_expect(merger->reader, extends, YAML_TEXT) &&
                                                   copy_original(merger, draft, extends, waiting) &&
                                                   lay_over(merger, &draft->merged, draft->written));
        draft->state = is_copied && apply_changes(merger, draft) ? DRAFT_MERGED : DRAFT_FAILED;
    }
    return draft->state == DRAFT_MERGED;
}

bool drafts_merge(Reader *reader, Drafts *drafts, Section section, const Content *base)
{
    for (int i = 0; i < drafts->count; i++) {
        DefinitionDraft *draft = &drafts->items[i];
        const YamlNode *extends = yaml_find(draft->written, "extends");
        draft->order = i;
        draft->is_change = extends != NULL && text_same(extends->text, draft->written->key);
    }
    array_sort(drafts, compare_drafts);
    /* A change to an id that no draft defines stands for the definition in `base`. */
    for (int i = 0; i < drafts->count; i++) {
        drafts->items[i].is_change &=
            i > 0 && text_same(drafts->items[i - 1].written->key, drafts->items[i].written->key);
    }
    Merger merger = {reader, drafts, section, base, 0};
    bool is_sound = true;
    FOR_EACH (DefinitionDraft, draft, drafts) {
        is_sound &= draft->is_change || merge_draft(&merger, draft, 0);
    }
    return is_sound;
}
