#include "cli/commands.h"

#include "scenario/step.h"

#include "underfoot/sim/solver.h"

enum {
    /* So that a par that is a little low is put right, and not only refused. */
    TURNS_PAST_PAR = 2
};

static void print_solutions(const Solutions *solutions)
{
    FOR_EACH (const Commands, solution, &solutions->found) {
        puts("  solution:");
        FOR_EACH (const Command, command, solution) {
            fputs("    - ", stdout);
            step_print(*command, stdout);
        }
    }
}

static void warn_if_dull(const Trial *trial, const char *path, Problems *problems)
{
    Solutions dull = solve(trial, (Quest){.turns = trial_challenge(trial)->par, .is_dull = true});
    if (dull.found.count > 0) {
        problems_warn(problems, path, 0, "plain steps and blows meet its par");
    }
    solutions_free(&dull);
}

static void prove(const Trial *trial, const char *path, bool wants_all, Problems *problems)
{
    const int par = trial_challenge(trial)->par;
    Solutions best = solve_shortest(trial, (Quest){.turns = par + TURNS_PAST_PAR, .wants_all = wants_all});
    if (best.found.count > 0) {
        const int turns = best.found.items[0].count;
        printf("%s: %d turns at best, after %d states\n", trial_name(trial), turns, best.states);
        print_solutions(&best);
        warn_if_dull(trial, path, problems);
        if (turns != par) {
            problems_add(problems, path, 0, "its par is %d, and should be %d", par, turns);
        }
    } else if (best.gave_up) {
        problems_add(problems, path, 0,
                     "more than the limit of %d states; try a smaller room or fewer skills",
                     SOLVER_MAX_STATES);
    } else {
        problems_add(problems, path, 0, "it has no solution in %d turns or fewer", par + TURNS_PAST_PAR);
    }
    solutions_free(&best);
}

Status command_solve(const Content *content, const Arguments *arguments)
{
    Status status = STATUS_OK;
    for (int i = 0; i < arguments->path_count; i++) {
        Problems problems = {0};
        Trial *trial = trial_load(content, arguments->paths[i], &problems);
        if (trial != NULL) {
            prove(trial, arguments->paths[i], arguments->all, &problems);
        }
        status = problems.count > 0 ? STATUS_FAILED : status;
        fflush(stdout);
        problems_print(&problems, stderr);
        problems_free(&problems);
        trial_free(trial);
    }
    return status;
}
