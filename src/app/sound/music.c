#include "sound/music.h"

#include "sound/sound_file.h"

enum {
    FADE_MS = 1600,
    /* A calm piece makes way sooner for a great beast. */
    QUICK_FADE_MS = 600,
};

static Sound piece_for(Mood mood, Mood before)
{
    switch (mood) {
    case MOOD_TITLE:
        return SOUND_MUSIC_TITLE;
    case MOOD_BEAST:
        return SOUND_MUSIC_BEAST;
    default:
        return mood == MOOD_RESPITE && before == MOOD_BEAST ? SOUND_MUSIC_RESPITE : SOUND_MUSIC_EXPLORE;
    }
}

bool music_is_due(const Music *music, Mood mood, bool is_lively, Millis now)
{
    return music->piece == NULL && mood != MOOD_SILENT &&
           (mood != music->mood || (is_lively && now >= music->next_piece));
}

void music_start(Music *music, SoundLibrary *library, Mood mood, int volume, Millis now, Problems *problems)
{
    const SoundCue cue = {.sound = piece_for(mood, music->mood)};
    const bool is_beast = mood == MOOD_BEAST;
    *music = (Music){.mood = mood, .fader = {is_beast ? 0 : 1, true, now}, .next_piece = now + MUSIC_GAP_MS};
    Mix_VolumeMusic(fader_volume(&music->fader, volume));
    for (SoundFile *file = sound_library_pick(library, &cue); file != NULL;
         file = sound_library_pick(library, &cue)) {
        music->piece = Mix_LoadMUS_RW(sound_file_open(file->path), SDL_TRUE);
        if (music->piece != NULL && Mix_PlayMusic(music->piece, is_beast ? -1 : 1) == 0) {
            return;
        }
        sound_library_reject(file, problems);
        music_stop(music);
    }
}

void music_update(Music *music, Mood mood, int volume, Millis now)
{
    if (music->piece != NULL) {
        const bool is_wanted = mood == music->mood;
        fader_move(&music->fader, is_wanted, mood == MOOD_BEAST && !is_wanted ? QUICK_FADE_MS : FADE_MS, now);
        Mix_VolumeMusic(fader_volume(&music->fader, volume));
        if (fader_is_out(&music->fader) || Mix_PlayingMusic() == 0) {
            music_stop(music);
            music->next_piece = now + MUSIC_GAP_MS;
        }
    }
    if (music->piece == NULL && mood == MOOD_SILENT) {
        music->mood = MOOD_SILENT;
    }
}

void music_stop(Music *music)
{
    Mix_FreeMusic(music->piece);
    music->piece = NULL;
}
