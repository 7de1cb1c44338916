#include "shell/records.h"

#include <string.h>

void records_load_runs(Records *records, const char *data)
{
    run_list_free(&records->runs);
    records->runs = data != NULL ? run_list_load(data) : (RunList){0};
}

void records_load_scores(Records *records, const char *data, Problems *problems)
{
    scores_free(&records->scores);
    records->scores = data != NULL ? scores_load(data, problems) : (Scores){0};
}

static int compare_acquaintances(const void *a, const void *b)
{
    const CreatureDef *first = ((const Acquaintance *)a)->def;
    const CreatureDef *second = ((const Acquaintance *)b)->def;
    const int by_size = int_compare(creature_cell_count(first), creature_cell_count(second));
    return by_size != 0 ? by_size : strcmp(first->label.name, second->label.name);
}

void records_load_bestiary(Records *records, const char *data, const Content *content, Problems *problems)
{
    Tallies tallies = data != NULL ? bestiary_load(data, problems) : (Tallies){0};
    records->bestiary.count = 0;
    FOR_EACH (const Tally, tally, &tallies) {
        const CreatureDef *def = content_find(content, SECTION_CREATURES, tally->id);
        if (def != NULL) {
            array_push(&records->bestiary, (Acquaintance){def, *tally});
        }
    }
    array_sort(&records->bestiary, compare_acquaintances);
    array_free(&tallies);
}

void records_free(Records *records)
{
    run_list_free(&records->runs);
    scores_free(&records->scores);
    paths_free(&records->exports);
    array_free(&records->bestiary);
}
