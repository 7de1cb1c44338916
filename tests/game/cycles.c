/* All the cycles advance together, a turn at a time. Most are then in a position that others are in too, so
 * each move is played once from each distinct position, and not once for each cycle. */
#include "cycles.h"

#include "support/test.h"

#include "underfoot/game/imagine.h"

enum {
    /* Turns in a row with no new wound on the beast, after which a cycle is going nowhere. */
    PATIENCE = 18,
    MOST_PRINTED = 8,
};

/* The eight steps come first, each as its Direction. */
typedef enum Move {
    MOVE_STAB = ALL_DIRECTIONS,
    MOVE_CLIMB, /* in whichever direction allows it */
    MOVE_WAIT,  /* which also stands in for any move that is refused */
    MOVES
} Move;

typedef enum Verdict {
    VERDICT_REFUSED,
    VERDICT_GOES_ON,
    VERDICT_HERO_HURT,
    VERDICT_WON,
} Verdict;

typedef struct Outcome {
    Verdict verdict;
    int gain; /* health that the beast lost */
    int spot; /* among the next turn's, if it goes on */
} Outcome;

/* A position that one or more cycles have reached. */
typedef struct Spot {
    Game *game;
    uint64_t hash;
    unsigned wanted; /* a bit for each move that some cycle makes from here */
    Outcome outcomes[MOVES];
} Spot;

typedef struct Cycle {
    uint8_t moves[CYCLE_MAX_LENGTH];
    uint8_t length;
    uint8_t idle; /* turns since `best` last rose */
    int16_t gained;
    int16_t best;
    int spot;
} Cycle;

/* All that is in play after some number of turns. */
typedef struct Front {
    ARRAY(Spot) spots;
    ARRAY(Cycle) cycles;
} Front;

typedef struct Search {
    int beast; /* its id */
    int turn;
    Front now;
    Front next;
    int *slots; /* a hash table of the next spots: an index from 1, or 0 */
    int slot_count;
    CycleCounts counts;
} Search;

/* Returns whether it took a turn. */
static bool play_move(Game *game, Move move)
{
    if (move < MOVE_STAB) {
        return game_play(game, (Command){.kind = COMMAND_MOVE, .direction = (Direction)move});
    }
    if (move != MOVE_CLIMB) {
        return game_play(game, (Command){.kind = move == MOVE_STAB ? COMMAND_STAB : COMMAND_WAIT});
    }
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        if (game_play(game, (Command){.kind = COMMAND_CLIMB, .direction = way})) {
            return true;
        }
    }
    return false;
}

static Outcome judge(const Game *game, int beast)
{
    bool is_hurt = game_state(game) != STATE_AWAITING_INPUT;
    Outcome outcome = {.verdict = VERDICT_GOES_ON};
    FOR_EACH (const Fact, fact, game_facts(game)) {
        is_hurt |= fact->kind == FACT_HURT && fact->subject.is_hero;
        if (fact->subject.id == beast) {
            outcome.verdict = fact->kind == FACT_DIED ? VERDICT_WON : outcome.verdict;
            outcome.gain += fact->lost - (fact->kind == FACT_HEALED) * fact->amount;
        }
    }
    outcome.verdict = is_hurt ? VERDICT_HERO_HURT : outcome.verdict;
    return outcome;
}

/* The index among the next spots of one that equals the game. It is kept only if there was none. */
static int intern(Search *search, Game *game)
{
    const uint64_t hash = game_hash(game);
    int slot = (int)(hash % (uint64_t)search->slot_count);
    for (; search->slots[slot] != 0; slot = (slot + 1) % search->slot_count) {
        if (search->next.spots.items[search->slots[slot] - 1].hash == hash) {
            game_free(game);
            return search->slots[slot] - 1;
        }
    }
    array_push(&search->next.spots, (Spot){.game = game, .hash = hash});
    search->slots[slot] = search->next.spots.count;
    return search->slots[slot] - 1;
}

/* Takes the game. */
static Outcome settle(Search *search, Game *game)
{
    Outcome outcome = judge(game, search->beast);
    if (outcome.verdict == VERDICT_GOES_ON) {
        outcome.spot = intern(search, game);
    } else {
        game_free(game);
    }
    return outcome;
}

/* Copies are the dearest part. So the last move uses up the spot's own game, and a refusal, which changes
 * nothing, leaves its copy to the next move. */
static void play_wanted_moves(Search *search, Spot *spot)
{
    Game *game = NULL;
    while (spot->wanted != 0) {
        const Move move = (Move)__builtin_ctz(spot->wanted);
        spot->wanted &= ~(1U << move);
        if (game == NULL) {
            game = spot->wanted == 0 ? spot->game : game_copy(spot->game);
            spot->game = spot->wanted == 0 ? NULL : spot->game;
        }
        if (play_move(game, move) || move == MOVE_WAIT) {
            spot->outcomes[move] = settle(search, game);
            game = NULL;
        } else {
            spot->wanted |= 1U << MOVE_WAIT;
        }
    }
    game_free(spot->game);
}

static void print_win(const Cycle *cycle, int turns)
{
    static const char *const NAMES[MOVES] = {
        [NORTH] = "n",        [EAST] = "e",         [SOUTH] = "s",         [WEST] = "w",
        [NORTH_EAST] = "ne",  [SOUTH_EAST] = "se",  [SOUTH_WEST] = "sw",   [NORTH_WEST] = "nw",
        [MOVE_WAIT] = "wait", [MOVE_STAB] = "stab", [MOVE_CLIMB] = "climb"};
    for (int i = 0; i < cycle->length; i++) {
        print_error("%s ", NAMES[cycle->moves[i]]);
    }
    print_error("wins in %d turns\n", turns);
}

static Move move_now(const Search *search, const Cycle *cycle)
{
    return cycle->moves[search->turn % cycle->length];
}

static Outcome outcome_of(const Search *search, const Cycle *cycle)
{
    const Outcome *outcomes = search->now.spots.items[cycle->spot].outcomes;
    const Outcome outcome = outcomes[move_now(search, cycle)];
    return outcome.verdict == VERDICT_REFUSED ? outcomes[MOVE_WAIT] : outcome;
}

/* Patience runs only once a cycle has begun to repeat. */
static void advance(Search *search, Cycle cycle)
{
    const Outcome outcome = outcome_of(search, &cycle);
    if (search->turn >= cycle.length) {
        cycle.gained = (int16_t)(cycle.gained + outcome.gain);
        cycle.idle = cycle.gained > cycle.best ? 0 : cycle.idle + 1;
        cycle.best = (int16_t)int_max(cycle.best, cycle.gained);
    }
    if (outcome.verdict == VERDICT_GOES_ON && cycle.idle < PATIENCE) {
        cycle.spot = outcome.spot;
        array_push(&search->next.cycles, cycle);
        return;
    }
    search->counts.wounding += cycle.best > 0;
    if (outcome.verdict == VERDICT_WON && search->counts.wins++ < MOST_PRINTED) {
        print_win(&cycle, search->turn + 1);
    }
}

/* Adds the cycles that are `stem` and one more move. */
static void branch(Front *front, Cycle stem)
{
    stem.length++;
    for (int move = 0; move < MOVES; move++) {
        stem.moves[stem.length - 1] = (uint8_t)move;
        array_push(&front->cycles, stem);
    }
}

/* Each cycle that has been played just once is also the start of longer ones. */
static void lengthen(Search *search)
{
    const int count = search->now.cycles.count;
    for (int i = 0; i < count; i++) {
        if (search->now.cycles.items[i].length == search->turn) {
            branch(&search->now, search->now.cycles.items[i]);
        }
    }
}

static void play_turn(Search *search)
{
    Front *now = &search->now;
    FOR_EACH (const Cycle, cycle, &now->cycles) {
        now->spots.items[cycle->spot].wanted |= 1U << move_now(search, cycle);
    }
    search->slot_count = 2 * MOVES * now->spots.count;
    search->slots = NEW(int, search->slot_count);
    for (int i = 0; i < now->spots.count; i++) {
        play_wanted_moves(search, &now->spots.items[i]);
    }
    free(search->slots);
    FOR_EACH (const Cycle, cycle, &now->cycles) {
        advance(search, *cycle);
    }
    array_free(&now->spots);
    array_free(&now->cycles);
    *now = search->next;
    search->next = (Front){0};
    search->turn++;
}

CycleCounts cycles_search(Game *game, int longest)
{
    Search search = {.beast = game_view(game)->creatures.items[0].id};
    array_push(&search.now.spots, (Spot){.game = game_imagine(game)});
    branch(&search.now, (Cycle){0});
    while (search.now.spots.count > 0) {
        play_turn(&search);
        if (search.turn < longest) {
            lengthen(&search);
        }
    }
    return search.counts;
}
