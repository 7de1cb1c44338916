/* Chooses which part of a recording to write, and proves what is written. */
#include "underfoot/sim/transcript.h"

#include "transcript/scenario_writer.h"

#include "underfoot/sim/scenario.h"

enum {
    LAST_TURNS = 20,
    /* Fewer turns than this with no foe in sight do not end a fight. */
    LULL_TURNS = 8,
};

void recording_note(Recording *recording, Game *game, Command command, bool took_turn)
{
    if (step_had_effect(game, took_turn)) {
        recording_add(recording, step_text(command).text, game_view(game)->turn);
    }
}

const char *shortfall_words(Shortfall shortfall)
{
    static const char *const WORDS[] = {
        [SHORTFALL_NONE] = "",
        [SHORTFALL_NOT_RECORDED] = "What came before was not recorded.",
        [SHORTFALL_PLAYS_OTHERWISE] =
            "What came before no longer plays the same: the content or the rules have changed.",
    };
    return WORDS[shortfall];
}

const Content *transcript_content(Game *game)
{
    const Content *content = game_view(game)->terrain->content;
    return content->base != NULL ? content->base : content;
}

/* From the step that brought a foe into sight to the one that left none. Returns false if there is none. */
static bool find_fight(const Playback *playback, Clip *clip)
{
    const Situation *situations = playback->situations.items;
    int last = playback->steps.count;
    while (last >= 0 && !situations[last].is_fight) {
        last--;
    }
    if (last < 0) {
        return false;
    }
    int first = last;
    for (int i = last; i >= 0 && situations[i].depth == situations[last].depth &&
                       situations[first].turn - situations[i].turn <= LULL_TURNS;
         i--) {
        first = situations[i].is_fight ? i : first;
    }
    clip->first = int_max(0, first - 1);
    clip->end = playback->steps.count - last <= LULL_TURNS ? playback->steps.count : last + 1;
    return true;
}

static int find_last_turns(const Playback *playback)
{
    const Situation *situations = playback->situations.items;
    int first = playback->steps.count;
    while (first > 0 && situations[playback->steps.count].turn - situations[first].turn < LAST_TURNS) {
        first--;
    }
    return first;
}

static bool find_clip(const Playback *playback, Clip *clip)
{
    clip->first = clip->excerpt == EXCERPT_LAST_TURNS ? find_last_turns(playback) : 0;
    clip->end = playback->steps.count;
    return clip->excerpt != EXCERPT_FIGHT || find_fight(playback, clip);
}

static bool passes(const Content *content, const char *text)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(content, "", text, &problems);
    const bool has_passed = scenario != NULL && scenario_play(scenario, NULL, &problems);
    scenario_free(scenario);
    problems_free(&problems);
    return has_passed;
}

/* Nothing came before a game that was taken up on its first turn, as a scenario's is. */
static Shortfall shortfall_of(const Playback *playback)
{
    const bool lacks_nothing =
        playback->shortfall == SHORTFALL_NOT_RECORDED && playback->situations.items[0].turn == 0;
    return lacks_nothing ? SHORTFALL_NONE : playback->shortfall;
}

static Transcript transcribe(const Playback *playback, Excerpt excerpt)
{
    Clip clip = {.excerpt = excerpt};
    if (!find_clip(playback, &clip)) {
        return (Transcript){.shortfall = shortfall_of(playback), .lacks_fight = true};
    }
    const Shortfall shortfall = clip.first == 0 ? shortfall_of(playback) : SHORTFALL_NONE;
    clip.note = shortfall_words(shortfall);
    char *text = scenario_write(playback, clip);
    if (!passes(transcript_content(playback->end), text)) {
        free(text);
        return (Transcript){0};
    }
    const Situation *situations = playback->situations.items;
    return (Transcript){text, situations[clip.first].turn, situations[clip.end].turn, .shortfall = shortfall};
}

Transcript transcript_make(const Recording *recording, Game *game, Excerpt excerpt)
{
    Playback playback;
    const Transcript transcript = playback_load(&playback, recording, game)
                                      ? transcribe(&playback, excerpt)
                                      : (Transcript){.shortfall = playback.shortfall};
    playback_free(&playback);
    return transcript;
}
