#include "balance/measures.h"

#include "underfoot/game/inspect.h"

static const char *const NAMES[MEASURE_COUNT] = {
    [MEASURE_QUIET] = "turns with no awake foe in sight",
    [MEASURE_ROOM] = "damage to giants from creatures, props and ground",
    [MEASURE_UNMARKED] = "the hero's damage that came with no mark",
    [MEASURE_MASTERED] = "great beasts ridden, or with a part broken",
    [MEASURE_RIDDEN] = "great beasts ridden",
    [MEASURE_BROKEN] = "great beasts with a part broken",
};

static void count(Share *share, int amount, bool is_part)
{
    share->part += is_part ? amount : 0;
    share->whole += amount;
}

static bool has_kind(const Kinds *kinds, const CreatureDef *def)
{
    for (int i = 0; i < kinds->count; i++) {
        if (creature_plain(kinds->items[i]) == creature_plain(def)) {
            return true;
        }
    }
    return false;
}

static void note_wound(Measures *measures, const Fact *wound)
{
    if (wound->subject.is_hero) {
        count(&measures->shares[MEASURE_UNMARKED], wound->lost, !wound->is_marked);
    } else if (!wound->subject.is_carcass && !party_is_prop(wound->subject) &&
               creature_is_large(wound->subject.def)) {
        count(&measures->shares[MEASURE_ROOM], wound->lost, wound_agent(wound) != AGENT_HERO);
    }
}

static void meet_beast(Measures *measures, int depth, int id)
{
    if (measures->beast.depth != depth) {
        measures->beast = (BeastMet){.depth = depth, .id = id};
        for (Measure measure = MEASURE_MASTERED; measure <= MEASURE_BROKEN; measure++) {
            measures->shares[measure].whole++;
        }
    }
}

/* Each counts once for a beast. */
static void note_deed(Measures *measures, int depth, int id, Measure deed)
{
    BeastMet *beast = &measures->beast;
    if (beast->depth == depth && beast->id == id) {
        measures->shares[deed].part += !beast->has_been[deed];
        measures->shares[MEASURE_MASTERED].part += !beast->has_been[MEASURE_MASTERED];
        beast->has_been[deed] = beast->has_been[MEASURE_MASTERED] = true;
    }
}

void measures_note_turn(Measures *measures, Game *game)
{
    const View *view = game_view(game);
    bool is_quiet = true;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast || creature->is_guardian) {
            meet_beast(measures, view->depth, creature->id);
        }
        is_quiet &= creature->is_ally || creature->intent == INTENT_ASLEEP || creature->def->ai == AI_STILL;
        if (!has_kind(&measures->kinds, creature->def)) {
            array_push(&measures->kinds, creature->def);
        }
    }
    count(&measures->shares[MEASURE_QUIET], 1, is_quiet);
    FOR_EACH (const Fact, fact, game_facts(game)) {
        if (fact->kind == FACT_HURT) {
            note_wound(measures, fact);
        } else if (fact->kind == FACT_CLIMBED) {
            note_deed(measures, view->depth, fact->other.id, MEASURE_RIDDEN);
        } else if (fact->kind == FACT_MAIMED) {
            note_deed(measures, view->depth, fact->subject.id, MEASURE_BROKEN);
        }
    }
}

void measures_free(Measures *measures)
{
    array_free(&measures->kinds);
}

static double jaccard(const Kinds *a, const Kinds *b)
{
    int shared = 0;
    for (int i = 0; i < a->count; i++) {
        shared += has_kind(b, a->items[i]);
    }
    const int all = a->count + b->count - shared;
    return all == 0 ? 1 : (double)shared / all;
}

void measure_totals_add(MeasureTotals *totals, const Measures *run, bool was_won)
{
    for (int i = 0; i < MEASURE_COUNT; i++) {
        totals->shares[i].part += run->shares[i].part;
        totals->shares[i].whole += run->shares[i].whole;
    }
    totals->runs++;
    if (was_won) {
        totals->likeness += totals->wins > 0 ? jaccard(&totals->last_win, &run->kinds) : 0;
        totals->wins++;
        array_assign(&totals->last_win, &run->kinds);
    }
}

void measure_totals_print(const MeasureTotals *totals, FILE *out)
{
    fputs("\nmeasure\n", out);
    for (int i = 0; i < MEASURE_COUNT; i++) {
        const Share share = totals->shares[i];
        if (share.whole > 0) {
            fprintf(out, "%-50s %5.1f%%\n", NAMES[i], 100.0 * (double)share.part / (double)share.whole);
        }
    }
    fprintf(out, "%-50s %6.1f\n", "health lost in a run",
            (double)totals->shares[MEASURE_UNMARKED].whole / (double)totals->runs);
    if (totals->wins > 1) {
        fprintf(out, "%-50s %6.2f\n", "creature kinds that two wins share (Jaccard)",
                totals->likeness / (double)(totals->wins - 1));
    }
}

void measure_totals_free(MeasureTotals *totals)
{
    array_free(&totals->last_win);
}
