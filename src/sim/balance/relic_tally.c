#include "balance/relic_tally.h"

#include <inttypes.h>
#include <string.h>

static RelicRow *row_of(RelicTally *tally, const ItemDef *relic, int depth)
{
    FOR_EACH (RelicRow, row, tally) {
        if (row->relic == relic && row->depth == depth) {
            return row;
        }
    }
    array_push(tally, (RelicRow){.relic = relic, .depth = depth});
    return &tally->items[tally->count - 1];
}

void relic_tally_add(RelicTally *tally, const Playthrough *run)
{
    FOR_EACH (const RelicOffer, offer, &run->offers) {
        RelicRow *row = row_of(tally, offer->relic, offer->depth);
        row->offered++;
        if (offer->was_taken) {
            row->taken++;
            row->won += run->state == STATE_VICTORY;
            row->floors += run->depth - offer->depth;
            row->lost += measures_health_lost(&run->measures) - offer->lost_before;
        }
    }
}

static double ratio(double part, int64_t whole)
{
    return whole == 0 ? 0 : part / (double)whole;
}

static void add_row(RelicRow *sum, const RelicRow *row)
{
    sum->offered += row->offered;
    sum->taken += row->taken;
    sum->won += row->won;
    sum->floors += row->floors;
    sum->lost += row->lost;
}

/* All the others at its depth. */
static RelicRow rivals_of(const RelicTally *tally, const RelicRow *own)
{
    RelicRow sum = {0};
    FOR_EACH (const RelicRow, row, tally) {
        if (row != own && row->depth == own->depth) {
            add_row(&sum, row);
        }
    }
    return sum;
}

/* Prints the relic whose rows begin at `first`, and returns the row after them. */
static const RelicRow *print_relic(const RelicTally *tally, const RelicRow *first, FILE *out)
{
    RelicRow sum = {0};
    double rivals_won = 0;
    double rivals_lost = 0;
    const RelicRow *row = first;
    for (; row != tally->items + tally->count && row->relic == first->relic; row++) {
        const RelicRow rivals = rivals_of(tally, row);
        add_row(&sum, row);
        rivals_won += ratio((double)(rivals.won * row->taken), rivals.taken);
        rivals_lost += ratio((double)(rivals.lost * row->floors), rivals.floors);
    }
    fprintf(out, "%-20s %7" PRId64 " %6" PRId64 " %6.1f%% %6.1f%% %13.2f %7.2f\n", first->relic->label.id,
            sum.offered, sum.taken, 100 * ratio((double)sum.won, sum.taken),
            100 * ratio(rivals_won, sum.taken), ratio((double)sum.lost, sum.floors),
            ratio(rivals_lost, sum.floors));
    return row;
}

static int compare_rows(const void *a, const void *b)
{
    const RelicRow *first = a;
    const RelicRow *second = b;
    const int by_id = strcmp(first->relic->label.id, second->relic->label.id);
    return by_id != 0 ? by_id : int_compare(first->depth, second->depth);
}

void relic_tally_print(RelicTally *tally, FILE *out)
{
    fprintf(out, "\n%-20s %7s %6s %7s %7s %13s %7s\n", "relic", "offered", "taken", "won", "others",
            "lost a floor", "others");
    array_sort(tally, compare_rows);
    for (const RelicRow *row = tally->items; tally->count > 0 && row != tally->items + tally->count;) {
        row = print_relic(tally, row, out);
    }
}
