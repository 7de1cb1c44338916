#include "catalog.h"

#include <string.h>
#include <strings.h>

static int compare_labels(const void *a, const void *b)
{
    const Label *first = *(Label *const *)a;
    const Label *second = *(Label *const *)b;
    const int by_id = strcasecmp(first->id, second->id);
    const int by_rank = by_id != 0 ? by_id : int_compare(first->gives_way, second->gives_way);
    const int by_path = by_rank != 0 ? by_rank : strcmp(first->path, second->path);
    return by_path != 0 ? by_path : int_compare(first->line, second->line);
}

/* What gave way stays under another id, since its own file still names it, and so may a save. */
static void keep_displaced(Content *content, Catalog *catalog)
{
    for (int i = 0, count = catalog->count; i < count; i++) {
        Label *displaced = (Label *)catalog->items[i]->displaced;
        if (displaced != NULL) {
            char *id = text_format("%s_displaced", displaced->id);
            displaced->id = arena_text(&content->arena, id, strlen(id));
            free(id);
            array_push(catalog, displaced);
        }
    }
    array_sort(catalog, compare_labels);
}

void catalog_fill(Content *content, Section section, const Catalog *declared, const Content *base,
                  Problems *problems)
{
    Catalog *catalog = &content->sections[section];
    array_assign(catalog, declared);
    array_sort(catalog, compare_labels);
    int kept = int_min(catalog->count, 1);
    for (int i = 1; i < catalog->count; i++) {
        Label *first = catalog->items[kept - 1];
        Label *again = catalog->items[i];
        if (!text_same(first->id, again->id)) {
            catalog->items[kept++] = catalog->items[i];
        } else if (first->gives_way == again->gives_way) {
            problems_add(problems, again->path, again->line, "'%s' is already defined, at %s:%d", again->id,
                         first->path, first->line);
        } else {
            first->displaced = again;
        }
    }
    catalog->count = kept;
    keep_displaced(content, catalog);
    Catalog inherited = {0};
    for (int i = 0; base != NULL && i < base->sections[section].count; i++) {
        Label *label = base->sections[section].items[i];
        if (content_find(content, section, label->id) == NULL) {
            array_push(&inherited, label);
        }
    }
    for (int i = 0; i < inherited.count; i++) {
        array_push(catalog, inherited.items[i]);
    }
    array_free(&inherited);
    array_sort(catalog, compare_labels);
}

/* An id that names both could not be spawned. */
static void check_kinds_differ(const Content *content, Section section, const char *what, Section other,
                               Problems *problems)
{
    for (int i = 0; i < content_count(content, section); i++) {
        const Label *first = content_at(content, section, i);
        const Label *again = content_find(content, other, first->id);
        if (again != NULL && again->gives_way == first->gives_way) {
            problems_add(problems, again->path, again->line, "'%s' is also %s, at %s:%d; rename one",
                         first->id, what, first->path, first->line);
        }
    }
}

void catalogs_check_all(const Content *content, Problems *problems)
{
    check_kinds_differ(content, SECTION_ITEMS, "an item", SECTION_CREATURES, problems);
    check_kinds_differ(content, SECTION_ITEMS, "an item", SECTION_PROPS, problems);
    check_kinds_differ(content, SECTION_CREATURES, "a creature", SECTION_PROPS, problems);
}
