#include "cli/commands.h"

#include "balance/tally.h"
#include "scenario/step.h"
#include "json/state_json.h"

#include "underfoot/base/file.h"
#include "underfoot/sim/bot.h"
#include "underfoot/sim/transcript.h"

#include <inttypes.h>
#include <string.h>

enum {
    /* Runs are played a batch at a time on every core, and then reported in order.
     * Traced runs print as they go, and so keep to one core. */
    BATCH = 250
};

static void print_result(const Playthrough *run)
{
    static const char *const RESULTS[] = {
        [STATE_AWAITING_INPUT] = "stuck", [STATE_GAME_OVER] = "death", [STATE_VICTORY] = "victory"};
    cJSON *line = cJSON_CreateObject();
    cJSON_AddItemToObject(line, "seed", json_seed(run->seed));
    cJSON_AddStringToObject(line, "result", RESULTS[run->state]);
    cJSON_AddNumberToObject(line, "floor", run->depth);
    cJSON_AddNumberToObject(line, "turns", run->turns);
    cJSON_AddItemToObject(line, "killer",
                          run->killer != NULL ? cJSON_CreateString(run->killer->id) : cJSON_CreateNull());
    cJSON_AddItemToObject(line, "hash", json_hash(run->hash));
    json_print_line(line);
}

static bool write_scenario(const PlayRequest *request, const Playthrough *run, const char *path)
{
    Game *game = game_start_as(request->content, request->hero, run->seed, 1);
    Recording recording = recording_from("");
    FOR_EACH (const Command, command, &run->commands) {
        recording_note(&recording, game, *command, game_play(game, *command));
    }
    char *text = transcript_make(&recording, game, EXCERPT_RUN).text;
    Problems problems = {0};
    if (text == NULL) {
        problems_add(&problems, path, 0, "no scenario would play the same as this run did");
    }
    const bool is_written = text != NULL && file_write(path, text, strlen(text), &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    free(text);
    recording_free(&recording);
    game_free(game);
    return is_written;
}

/* Returns false if the run broke an invariant, or could not be recorded. */
static bool report(const Arguments *arguments, const PlayRequest *request, const Playthrough *run)
{
    for (int i = 0; arguments->steps && i < run->commands.count; i++) {
        step_print(run->commands.items[i], stdout);
    }
    if (!arguments->steps && !arguments->trace) {
        print_result(run);
    }
    if (run->broken != NULL) {
        fprintf(stderr, "underfoot-sim: seed %" PRIu64 ", turn %d: %s\n", run->seed, run->turns, run->broken);
    }
    return (arguments->record == NULL || write_scenario(request, run, arguments->record)) &&
           run->broken == NULL;
}

static bool play_batch(const Arguments *arguments, const PlayRequest *request, uint64_t first, int count,
                       BotTally *tally)
{
    Playthrough runs[BATCH];
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic) if (request->trace == NULL)
#endif
    for (int i = 0; i < count; i++) {
        runs[i] = play_through(request, first + (uint64_t)i);
    }
    bool is_sound = true;
    for (int i = 0; i < count; i++) {
        is_sound &= report(arguments, request, &runs[i]);
        tally_add(tally, &runs[i]);
        playthrough_free(&runs[i]);
    }
    fflush(stdout);
    return is_sound;
}

static Status check_arguments(const Arguments *arguments)
{
    Bot *bot = arguments->bot != NULL ? bot_create(arguments->bot) : NULL;
    const bool is_named = bot != NULL;
    bot_free(bot);
    if (!is_named) {
        char names[128] = "";
        for (int i = 0; bot_name(i) != NULL; i++) {
            text_append(names, sizeof names, " %s", bot_name(i));
        }
        return usage_error("'play' needs --bot with one of:%s", names);
    }
    if ((arguments->steps || arguments->record != NULL) && arguments->seed != arguments->last_seed) {
        return usage_error("%s takes a single seed", arguments->steps ? "--steps" : "--record");
    }
    if (arguments->steps && arguments->trace) {
        return usage_error("--steps and --trace cannot be used together");
    }
    return STATUS_OK;
}

Status command_play(const Content *content, const Arguments *arguments)
{
    if (check_arguments(arguments) != STATUS_OK) {
        return STATUS_USAGE;
    }
    const CreatureDef *hero =
        arguments->hero != NULL ? content_find(content, SECTION_CREATURES, arguments->hero) : content->hero;
    if (hero == NULL || !content_is_hero(content, hero)) {
        return usage_error("there is no hero '%s'; 'check' lists them", arguments->hero);
    }
    const PlayRequest request = {content,
                                 arguments->bot,
                                 arguments->check,
                                 arguments->steps || arguments->record != NULL,
                                 arguments->trace ? state_print : NULL,
                                 hero,
                                 arguments->draws_relics};
    BotTally tally = {0};
    bool is_sound = true;
    uint64_t first = arguments->seed;
    for (; arguments->last_seed - first >= BATCH; first += BATCH) {
        is_sound &= play_batch(arguments, &request, first, BATCH, &tally);
        fprintf(stderr, "Played %" PRId64 " runs so far.\n", tally.runs);
    }
    is_sound &= play_batch(arguments, &request, first, (int)(arguments->last_seed - first) + 1, &tally);
    tally_print(&tally, content, stderr);
    tally_free(&tally);
    return is_sound ? STATUS_OK : STATUS_FAILED;
}
