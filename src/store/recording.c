#include "underfoot/store/recording.h"

Recording recording_from(const char *steps)
{
    Recording recording = {.has_start = steps != NULL};
    text_add(&recording.steps, "%s", steps != NULL ? steps : "");
    return recording;
}

void recording_free(Recording *recording)
{
    free(recording->steps.text);
    arena_free(&recording->taken_up.arena);
    array_free(&recording->marks);
    *recording = (Recording){0};
}

static void start_afresh(Recording *recording)
{
    arena_free(&recording->taken_up.arena);
    recording->has_start = false;
    recording->steps.length = recording->marks.count = 0;
    text_add(&recording->steps, "%s", "");
}

void recording_prepare(Recording *recording, Game *game)
{
    if (recording->steps.length > RECORDING_MAX_KIB * 1024) {
        start_afresh(recording);
    }
    if (recording->marks.count == 0 && game_state(game) == STATE_AWAITING_INPUT) {
        recording->taken_up = snapshot_take(game);
        array_push(&recording->marks, (StepMark){game_view(game)->turn, recording->steps.length});
    }
}

void recording_add(Recording *recording, const char *step, int turn)
{
    text_add(&recording->steps, "%s\n", step);
    array_push(&recording->marks, (StepMark){turn, recording->steps.length});
}

static int count_marks_until(const Recording *recording, int turn)
{
    int count = recording->marks.count;
    while (count > 0 && recording->marks.items[count - 1].turn > turn) {
        count--;
    }
    return count;
}

void recording_rewind(Recording *recording, RewindPoint point)
{
    const int kept = count_marks_until(recording, point.turn);
    if (kept == 0) {
        start_afresh(recording);
        return;
    }
    recording->marks.count = kept;
    recording->steps.length = recording->marks.items[kept - 1].length;
    text_add(&recording->steps, "%s", "");
    if (point.heals) {
        recording_add(recording, HEAL_STEP, point.turn);
    }
}

char *recording_to_save(const Recording *recording, const RewindPoint *rewind)
{
    if (!recording->has_start || rewind == NULL) {
        return recording->has_start ? text_format("%s", recording_all_steps(recording)) : NULL;
    }
    const int kept = count_marks_until(recording, rewind->turn);
    return kept > 0 ? text_format("%.*s%s", recording->marks.items[kept - 1].length,
                                  recording_all_steps(recording), rewind->heals ? HEAL_STEP "\n" : "")
                    : NULL;
}

const char *recording_all_steps(const Recording *recording)
{
    return recording->steps.text != NULL ? recording->steps.text : "";
}

const char *recording_steps_since_taken_up(const Recording *recording)
{
    return recording_all_steps(recording) + recording->marks.items[0].length;
}
