/* The Mixer has a thread of its own. */
#include "sound/speaker.h"

#include "sound/mixer.h"
#include "sound/order.h"

#include "underfoot/base/platform.h"

#include <SDL.h>

struct Speaker {
    Mixer *mixer;
    void (*announce)(void *unused);
    SDL_Thread *thread;
    SDL_mutex *lock; /* of all that follows */
    SDL_cond *news;
    bool has_news;
    bool is_closing;
    SoundOrder order;
    Problems problems;
};

/* Called with the lock, which it lets go of meanwhile. Returns what mixer_update does. */
static int serve(Speaker *speaker, Problems *found)
{
    const SoundOrder order = sound_order_take(&speaker->order);
    speaker->has_news = false;
    SDL_UnlockMutex(speaker->lock);
    const int wait =
        mixer_update(speaker->mixer, &order.scape, order.volumes, (Millis)SDL_GetTicks64(), found);
    SDL_LockMutex(speaker->lock);
    return wait;
}

static bool has_any(const Problems *problems)
{
    return problems->count > 0 || problems->warnings.count > 0;
}

static int run(void *context)
{
    Speaker *speaker = context;
    Problems found = {0};
    SDL_LockMutex(speaker->lock);
    while (!speaker->is_closing) {
        const int wait = serve(speaker, &found);
        if (has_any(&found) && !has_any(&speaker->problems)) {
            speaker->problems = found;
            found = (Problems){0};
            speaker->announce(NULL);
        }
        if (!speaker->has_news && !speaker->is_closing) {
            SDL_CondWaitTimeout(speaker->news, speaker->lock,
                                wait == MIXER_ASLEEP ? SDL_MUTEX_MAXWAIT : (Uint32)wait);
        }
    }
    SDL_UnlockMutex(speaker->lock);
    problems_free(&found);
    /* On Windows, the thread that started SDL's audio must be the one to stop it. */
    mixer_free(speaker->mixer);
    return 0;
}

Speaker *speaker_create(SoundFolders folders, void (*announce)(void *unused))
{
    Speaker *speaker = NEW(Speaker, 1);
    *speaker = (Speaker){.mixer = mixer_create(folders),
                         .announce = announce,
                         .lock = SDL_CreateMutex(),
                         .news = SDL_CreateCond()};
    platform_share_heap();
    speaker->thread = SDL_CreateThread(run, "speaker", speaker);
    return speaker;
}

void speaker_free(Speaker *speaker)
{
    SDL_LockMutex(speaker->lock);
    speaker->is_closing = true;
    SDL_CondSignal(speaker->news);
    SDL_UnlockMutex(speaker->lock);
    if (speaker->thread != NULL) {
        SDL_WaitThread(speaker->thread, NULL);
    } else {
        mixer_free(speaker->mixer);
    }
    SDL_DestroyCond(speaker->news);
    SDL_DestroyMutex(speaker->lock);
    problems_free(&speaker->problems);
    free(speaker);
}

Problems speaker_play(Speaker *speaker, const Soundscape *scape, Volumes volumes)
{
    SDL_LockMutex(speaker->lock);
    if (sound_order_amend(&speaker->order, scape, volumes)) {
        speaker->has_news = true;
        SDL_CondSignal(speaker->news);
    }
    const Problems problems = speaker->problems;
    speaker->problems = (Problems){0};
    SDL_UnlockMutex(speaker->lock);
    return problems;
}
