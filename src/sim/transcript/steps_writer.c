#include "transcript/steps_writer.h"

#include "json/state_json.h"
#include "json/yaml_json.h"

#include <string.h>

enum {
    COMMENT_COLUMN = 14
};

/* Each list is of the keys to keep, at any depth, and ends with NULL. */
static const char *const ON_ARRIVAL[] = {"floor", "floor_kind", "turn", "player", "at", "health", NULL};
static const char *const AFTER_BLOWS[] = {"turn", "player", "seen", "kind", "at", "health", NULL};
static const char *const AT_THE_END[] = {"state",  "floor", "turn", "killer", "player", "at",
                                         "health", "nerve", "pack", "seen",   "kind",   NULL};
static const char *const ALL_ELSE[] = {"hash", NULL};

typedef struct StepsWriter {
    TextBuffer *text;
    Game *game;
    StepText pending; /* has been played `repeats` times, and is yet to be written */
    int repeats;
} StepsWriter;

static bool is_among(const char *key, const char *const *keys)
{
    while (*keys != NULL && strcmp(*keys, key) != 0) {
        keys++;
    }
    return *keys != NULL;
}

static void keep_only(cJSON *value, const char *const *keys)
{
    for (cJSON *member = value->child, *next = NULL; member != NULL; member = next) {
        next = member->next;
        /* That what is under `seen` is seen goes without saying. */
        if (cJSON_IsObject(value) && (!is_among(member->string, keys) || cJSON_IsBool(member))) {
            cJSON_Delete(cJSON_DetachItemViaPointer(value, member));
        } else {
            keep_only(member, keys);
        }
    }
}

static void flush(StepsWriter *writer, const char *comment)
{
    if (writer->repeats == 0) {
        return;
    }
    StepText step = writer->pending;
    if (writer->repeats > 1) {
        text_append(step.text, sizeof step.text, " %d", writer->repeats);
    }
    if (comment != NULL) {
        text_add(writer->text, "  - %-*s # %s\n", COMMENT_COLUMN, step.text, comment);
    } else {
        text_add(writer->text, "  - %s\n", step.text);
    }
    writer->repeats = 0;
}

/* With `is_spread`, each key gets a line. */
static void add_expectation(StepsWriter *writer, const char *const *keys, bool is_spread)
{
    flush(writer, NULL);
    const View *all = game_reveal(writer->game);
    cJSON *expected = cJSON_CreateObject();
    for (const StateKey *key = STATE_KEYS; key->name != NULL; key++) {
        if (is_among(key->name, keys)) {
            cJSON_AddItemToObjectCS(expected, key->name, key->build(writer->game, all));
        }
    }
    keep_only(expected, keys);
    text_add(writer->text, "  - expect:%s", is_spread ? "" : " ");
    for (const cJSON *entry = expected->child; is_spread && entry != NULL; entry = entry->next) {
        text_add(writer->text, "\n      %s: ", entry->string);
        yaml_add_value(writer->text, entry);
    }
    if (!is_spread) {
        yaml_add_value(writer->text, expected);
    }
    text_add(writer->text, "\n");
    cJSON_Delete(expected);
}

static void add_step(StepsWriter *writer, StepText step, bool may_repeat, const char *comment)
{
    if (!may_repeat || comment != NULL || strcmp(step.text, writer->pending.text) != 0) {
        flush(writer, NULL);
    }
    writer->pending = step;
    writer->repeats++;
    if (comment != NULL) {
        flush(writer, comment);
    }
}

static void add_command(StepsWriter *writer, Command command)
{
    TextBuffer told = {0};
    step_narrate(writer->game, &told);
    if (told.length > 0) {
        told.text[told.length - 1] = '\0';
        text_make_printable(told.text);
    }
    add_step(writer, step_text(command), command.kind == COMMAND_WAIT || command.kind == COMMAND_MOVE,
             told.text);
    free(told.text);
}

/* A refusal too must be followed by an expectation. */
static bool is_turning_point(Game *game)
{
    FOR_EACH (const Event, event, game_events(game)) {
        const Fact *fact = &event->fact;
        if (fact->kind == FACT_DIED || fact->kind == FACT_REFUSED ||
            (fact->kind == FACT_HURT && fact->subject.id == game_view(game)->hero.id)) {
            return true;
        }
    }
    return false;
}

static void add_check(StepsWriter *writer, const Situation *before)
{
    if (before[1].depth != before->depth) {
        add_expectation(writer, ON_ARRIVAL, false);
        text_add(writer->text, "\n");
    } else if (is_turning_point(writer->game)) {
        add_expectation(writer, AFTER_BLOWS, false);
    }
}

void steps_write(TextBuffer *text, const Playback *playback, Game *game, int first, int end)
{
    StepsWriter writer = {.text = text, .game = game};
    text_add(text, "\nsteps:\n");
    for (int i = first; i < end; i++) {
        playback_play(playback, i, game);
        if (playback->steps.items[i].heals) {
            add_step(&writer, (StepText){HEAL_STEP}, false, "A death was rewound to here.");
            continue;
        }
        add_command(&writer, playback->steps.items[i].command);
        if (i + 1 < end) {
            add_check(&writer, &playback->situations.items[i]);
        }
    }
    add_expectation(&writer, AT_THE_END, true);
    text_add(text, "  # The hash covers everything. Without it, the test outlasts more changes.\n");
    add_expectation(&writer, ALL_ELSE, false);
}
