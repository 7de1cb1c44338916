/* With no threads, the Mixer runs on a timer, between frames. */
#include "sound/speaker.h"

#include "page.h"
#include "sound/mixer.h"
#include "sound/order.h"

#include <SDL.h>
#include <emscripten/eventloop.h>

struct Speaker {
    Mixer *mixer;
    void (*announce)(void *unused);
    int timer;
    SoundOrder order;
    Problems problems;
};

static void serve(void *context)
{
    Speaker *speaker = context;
    const SoundOrder order = sound_order_take(&speaker->order);
    if (!page_has_had_input()) {
        return;
    }
    const int wait = mixer_update(speaker->mixer, &order.scape, order.volumes, (Millis)SDL_GetTicks64(),
                                  &speaker->problems);
    if (wait != MIXER_ASLEEP) {
        speaker->timer = emscripten_set_timeout(serve, wait, speaker);
    }
    if (speaker->problems.count > 0 || speaker->problems.warnings.count > 0) {
        speaker->announce(NULL);
    }
}

Speaker *speaker_create(SoundFolders folders, void (*announce)(void *unused))
{
    Speaker *speaker = NEW(Speaker, 1);
    *speaker = (Speaker){.mixer = mixer_create(folders), .announce = announce};
    return speaker;
}

void speaker_free(Speaker *speaker)
{
    emscripten_clear_timeout(speaker->timer);
    mixer_free(speaker->mixer);
    problems_free(&speaker->problems);
    free(speaker);
}

Problems speaker_play(Speaker *speaker, const Soundscape *scape, Volumes volumes)
{
    if (sound_order_amend(&speaker->order, scape, volumes)) {
        emscripten_clear_timeout(speaker->timer);
        speaker->timer = emscripten_set_timeout(serve, 0, speaker);
    }
    const Problems problems = speaker->problems;
    speaker->problems = (Problems){0};
    return problems;
}
