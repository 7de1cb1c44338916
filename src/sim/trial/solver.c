/* Depth first. A state's hash covers its turn, so one that is met again has no more turns left than it had.
 */
#include "underfoot/sim/solver.h"

#include "underfoot/game/imagine.h"

enum {
    FIRST_CAPACITY = 1024
};

/* Open addressing, with 0 for a free slot. */
typedef struct HashSet {
    uint64_t *slots;
    int capacity; /* a power of two */
    int count;
} HashSet;

typedef struct Solver {
    const Challenge *challenge;
    Outset outset;
    Quest quest;
    HashSet seen;
    Commands path;
    Solutions solutions;
} Solver;

static uint64_t *slot_for(const HashSet *set, uint64_t hash)
{
    const uint64_t mask = (uint64_t)set->capacity - 1;
    uint64_t index = hash & mask;
    while (set->slots[index] != 0 && set->slots[index] != hash) {
        index = (index + 1) & mask;
    }
    return &set->slots[index];
}

static void grow(HashSet *set)
{
    const HashSet old = *set;
    set->capacity = int_max(FIRST_CAPACITY, 2 * old.capacity);
    set->slots = NEW(uint64_t, set->capacity);
    for (int i = 0; i < old.capacity; i++) {
        *slot_for(set, old.slots[i]) = old.slots[i];
    }
    free(old.slots);
}

/* Returns whether it is new. */
static bool add_hash(HashSet *set, uint64_t hash)
{
    if (2 * set->count >= set->capacity) {
        grow(set);
    }
    uint64_t *slot = slot_for(set, hash);
    const bool is_new = *slot == 0;
    *slot = hash;
    set->count += is_new;
    return is_new;
}

static bool is_trick(const Fact *fact)
{
    switch (fact->kind) {
    case FACT_HURT:
        return !fact->subject.is_hero && !(fact->other.is_hero && fact->harm == HARM_BLOW);
    case FACT_PUSHED:
    case FACT_BROKE:
    case FACT_FELL:
    case FACT_CRASHED:
    case FACT_MAIMED:
        return true;
    default:
        return false;
    }
}

static bool was_dull(Command command, const Facts *facts)
{
    int cells_moved = 0;
    FOR_EACH (const Fact, fact, facts) {
        cells_moved += fact->kind == FACT_MOVED && fact->subject.is_hero;
        if (is_trick(fact) || cells_moved > 2) {
            return false;
        }
    }
    return command.kind == COMMAND_WAIT || command.kind == COMMAND_MOVE;
}

static bool needs_jump(const Facts *facts)
{
    FOR_EACH (const Fact, fact, facts) {
        if (refusal_yields_to_jump(fact->refusal)) {
            return true;
        }
    }
    return false;
}

static bool is_done(const Solver *solver)
{
    return solver->solutions.gave_up || (solver->solutions.found.count > 0 && !solver->quest.wants_all);
}

static void keep_path(Solver *solver)
{
    Commands solution = {0};
    array_assign(&solution, &solver->path);
    array_push(&solver->solutions.found, solution);
}

static void try_all(Solver *solver, const Game *game, const View *all);

static void arrive(Solver *solver, Game *game)
{
    const View *all = game_reveal(game);
    const Verdict verdict = challenge_verdict(solver->challenge, solver->outset, all);
    const bool goes_on = verdict == VERDICT_OPEN && solver->path.count < solver->quest.turns;
    solver->solutions.gave_up = ++solver->solutions.states >= SOLVER_MAX_STATES;
    if (verdict == VERDICT_WON && add_hash(&solver->seen, game_hash(game))) {
        keep_path(solver);
    } else if (goes_on && add_hash(&solver->seen, game_hash(game))) {
        try_all(solver, game, all);
    }
}

static void try_one(Solver *solver, const Game *game, Command command)
{
    Game *after = game_copy(game);
    bool took_turn = game_play(after, command);
    if (!took_turn && needs_jump(game_facts(after))) {
        command.kind = COMMAND_JUMP;
        took_turn = game_play(after, command);
    }
    if (took_turn && (!solver->quest.is_dull || was_dull(command, game_facts(after)))) {
        array_push(&solver->path, command);
        arrive(solver, after);
        solver->path.count--;
    }
    game_free(after);
}

static void try_all(Solver *solver, const Game *game, const View *all)
{
    Commands commands = {0};
    commands_list(&commands, all, solver->quest.is_dull ? AIMS_AT_BODIES : AIMS_ANYWHERE);
    /* The list has the shoves of only a large hero's first cell. */
    for (Direction way = NORTH; way <= NORTH_WEST && body_is_large(&all->hero.body); way++) {
        array_push(&commands, (Command){.kind = COMMAND_SHOVE, .direction = way});
    }
    for (int i = 0; i < commands.count && !is_done(solver); i++) {
        try_one(solver, game, commands.items[i]);
    }
    array_free(&commands);
}

Solutions solve(const Trial *trial, Quest quest)
{
    Solver solver = {.challenge = trial_challenge(trial), .outset = trial_outset(trial), .quest = quest};
    Game *start = game_mirror(trial_game(trial));
    arrive(&solver, start);
    game_free(start);
    free(solver.seen.slots);
    array_free(&solver.path);
    return solver.solutions;
}

Solutions solve_shortest(const Trial *trial, Quest quest)
{
    const int most = quest.turns;
    Solutions solutions = {0};
    for (quest.turns = 1; quest.turns <= most && solutions.found.count == 0 && !solutions.gave_up;
         quest.turns++) {
        solutions = solve(trial, quest);
    }
    return solutions;
}

void solutions_free(Solutions *solutions)
{
    FOR_EACH (Commands, solution, &solutions->found) {
        array_free(solution);
    }
    array_free(&solutions->found);
}
