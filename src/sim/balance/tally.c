#include "balance/tally.h"

#include <inttypes.h>
#include <string.h>

static TallyRow *row_of(TallyRows *rows, const Label *label)
{
    FOR_EACH (TallyRow, row, rows) {
        if (row->label == label || (label->source != NULL && row->label->source == label->source)) {
            return row;
        }
    }
    array_push(rows, (TallyRow){.label = label});
    return &rows->items[rows->count - 1];
}

void tally_add(BotTally *tally, const Playthrough *run)
{
    const bool won = run->state == STATE_VICTORY;
    tally->runs++;
    tally->wins += won;
    tally->winning_turns += won ? run->turns : 0;
    measure_totals_add(&tally->measures, &run->measures, won);
    relic_tally_add(&tally->relics, run);
    if (run->state == STATE_GAME_OVER) {
        tally->deaths++;
        row_of(&tally->floors, &run->floor->label)->runs++;
        row_of(&tally->killers, run->killer)->runs++;
    }
    FOR_EACH (const Find, find, &run->finds) {
        if (find->item->role != ROLE_AMULET && find->item->role != ROLE_RELIC) {
            TallyRow *row = row_of(&tally->items, &find->item->label);
            row->runs++;
            row->used += find->was_used;
            row->won += find->was_used && won;
        }
    }
}

static double per_cent(int64_t part, int64_t whole)
{
    return whole == 0 ? 0 : 100.0 * (double)part / (double)whole;
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const TallyRow *)a)->label->id, ((const TallyRow *)b)->label->id);
}

static int compare_runs(const void *a, const void *b)
{
    const int64_t more = ((const TallyRow *)b)->runs - ((const TallyRow *)a)->runs;
    return more != 0 ? (more > 0) - (more < 0) : compare_ids(a, b);
}

static void print_deaths(BotTally *tally, const Content *content, FILE *out)
{
    fprintf(out, "\n%-20s %7s %8s\n", "floor", "deaths", "of runs");
    for (int depth = 1; depth <= content->depths; depth++) {
        for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
            const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
            if (floor->depth == depth) {
                const int64_t deaths = row_of(&tally->floors, &floor->label)->runs;
                fprintf(out, "%-2d %-17s %7" PRId64 " %7.1f%%\n", depth, floor->label.id, deaths,
                        per_cent(deaths, tally->runs));
            }
        }
    }
    fprintf(out, "\n%-20s %7s %8s\n", "killer", "deaths", "of all");
    array_sort(&tally->killers, compare_runs);
    FOR_EACH (const TallyRow, row, &tally->killers) {
        fprintf(out, "%-20s %7" PRId64 " %7.1f%%\n", row->label->id, row->runs,
                per_cent(row->runs, tally->deaths));
    }
}

void tally_print(BotTally *tally, const Content *content, FILE *out)
{
    fprintf(out, "Won %" PRId64 " of %" PRId64 " (%.1f%%); %" PRId64 " died, %" PRId64 " stuck.\n",
            tally->wins, tally->runs, per_cent(tally->wins, tally->runs), tally->deaths,
            tally->runs - tally->wins - tally->deaths);
    if (tally->wins > 0) {
        fprintf(out, "A win took %" PRId64 " turns on average.\n", tally->winning_turns / tally->wins);
    }
    measure_totals_print(&tally->measures, out);
    print_deaths(tally, content, out);
    fprintf(out, "\n%-20s %7s %8s %9s\n", "runs with item", "found", "used", "then won");
    array_sort(&tally->items, compare_ids);
    FOR_EACH (const TallyRow, row, &tally->items) {
        fprintf(out, "%-20s %7" PRId64 " %8" PRId64 " %8.1f%%\n", row->label->id, row->runs, row->used,
                per_cent(row->won, row->used));
    }
    relic_tally_print(&tally->relics, out);
}

void tally_free(BotTally *tally)
{
    measure_totals_free(&tally->measures);
    array_free(&tally->killers);
    array_free(&tally->items);
    array_free(&tally->relics);
    array_free(&tally->floors);
}
