/* A radix sort, since a horde is ranked several times a turn. Few bytes of the keys differ, and it skips the
 * rest. */
#include "rules/ranking.h"

enum {
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    /* Fewer than this are sorted sooner than the digits could be counted. */
    FEW = 32,
};

static void distribute(const Ranking *from, Ranking *to, int shift)
{
    int next[DIGITS + 1] = {0};
    FOR_EACH (const Ranked, entry, from) {
        next[(entry->key >> shift) % DIGITS + 1]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) {
        next[digit] += next[digit - 1];
    }
    FOR_EACH (const Ranked, entry, from) {
        to->items[next[(entry->key >> shift) % DIGITS]++] = *entry;
    }
}

static void insertion_sort(Ranking *ranking)
{
    for (int i = 1; i < ranking->count; i++) {
        const Ranked entry = ranking->items[i];
        int slot = i;
        for (; slot > 0 && ranking->items[slot - 1].key > entry.key; slot--) {
            ranking->items[slot] = ranking->items[slot - 1];
        }
        ranking->items[slot] = entry;
    }
}

void ranking_sort(Ranking *ranking)
{
    if (ranking->count < FEW) {
        insertion_sort(ranking);
        return;
    }
    uint64_t differing = 0;
    FOR_EACH (const Ranked, entry, ranking) {
        differing |= entry->key ^ ranking->items[0].key;
    }

    Ranking spare = {NEW(Ranked, ranking->count), ranking->count, ranking->count};
    for (int shift = 0; differing != 0; shift += DIGIT_BITS, differing >>= DIGIT_BITS) {
        if (differing % DIGITS != 0) {
            const Ranking unsorted = *ranking;
            distribute(&unsorted, &spare, shift);
            *ranking = spare;
            spare = unsorted;
        }
    }
    array_free(&spare);
}
