/* Chooses which part of a recording to write, and proves what is written. */
#include "underfoot/sim/transcript.h"

#include "scenario_writer.h"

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
static bool find_fight(const Reel *reel, Clip *clip)
{
    const Situation *situations = reel->situations.items;
    int last = reel->steps.count;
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
    clip->end = reel->steps.count - last <= LULL_TURNS ? reel->steps.count : last + 1;
    return true;
}

static int find_last_turns(const Reel *reel)
{
    const Situation *situations = reel->situations.items;
    int first = reel->steps.count;
    while (first > 0 && situations[reel->steps.count].turn - situations[first].turn < LAST_TURNS) {
        first--;
    }
    return first;
}

static bool find_clip(const Reel *reel, Clip *clip)
{
    clip->first = clip->excerpt == EXCERPT_LAST_TURNS ? find_last_turns(reel) : 0;
    clip->end = reel->steps.count;
    return clip->excerpt != EXCERPT_FIGHT || find_fight(reel, clip);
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
static Shortfall shortfall_of(const Reel *reel)
{
    const bool lacks_nothing =
        reel->shortfall == SHORTFALL_NOT_RECORDED && reel->situations.items[0].turn == 0;
    return lacks_nothing ? SHORTFALL_NONE : reel->shortfall;
}

static Transcript transcribe(const Reel *reel, Excerpt excerpt)
{
    Clip clip = {.excerpt = excerpt};
    if (!find_clip(reel, &clip)) {
        return (Transcript){.shortfall = shortfall_of(reel), .lacks_fight = true};
    }
    const Shortfall shortfall = clip.first == 0 ? shortfall_of(reel) : SHORTFALL_NONE;
    clip.note = shortfall_words(shortfall);
    char *text = scenario_write(reel, clip);
    if (!passes(transcript_content(reel->end), text)) {
        free(text);
        return (Transcript){0};
    }
    const Situation *situations = reel->situations.items;
    return (Transcript){text, situations[clip.first].turn, situations[clip.end].turn, .shortfall = shortfall};
}

Transcript transcript_make(const Recording *recording, Game *game, Excerpt excerpt)
{
    Reel reel;
    const Transcript transcript = reel_load(&reel, recording, game)
                                      ? transcribe(&reel, excerpt)
                                      : (Transcript){.shortfall = reel.shortfall};
    reel_free(&reel);
    return transcript;
}
