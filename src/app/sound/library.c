#include "sound/library.h"

#include "sound/sound_file.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <SDL.h>

enum {
    ENDING_LENGTH = sizeof ".ogg" - 1,
};

/* "Hit-large-2 .OGG" gives "hit-large". */
static char *name_of(const char *path)
{
    const char *start = path_name(path) + strspn(path_name(path), " ");
    int length = (int)strlen(start) - ENDING_LENGTH;
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    char *name = SDL_strlwr(text_format("%.*s", length, start));
    char *dash = strrchr(name, '-');
    int variant = 0;
    if (dash != NULL && text_to_int(dash + 1, &variant)) {
        *dash = '\0';
    }
    return name;
}

static bool belongs_to(const char *name, Sound sound)
{
    for (Heft heft = HEFT_SMALL; heft < HEFT_COUNT; heft++) {
        if (strcmp(name, sound_name(sound, NULL, heft).text) == 0) {
            return true;
        }
    }
    const SoundName plain = sound_name(sound, NULL, HEFT_SMALL);
    const size_t length = strlen(plain.text);
    return strncmp(name, plain.text, length) == 0 && name[length] == '_';
}

static void warn_of_name(const char *path, const char *name, Problems *problems)
{
    SoundName names[SOUND_COUNT];
    Suggestion suggestion = {.typed = name};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        names[sound] = sound_name(sound, NULL, HEFT_SMALL);
        suggestion_offer(&suggestion, names[sound].text);
    }
    if (suggestion.best != NULL) {
        problems_warn(problems, path, 0, "no sound has this name; did you mean '%s'?", suggestion.best);
    } else {
        problems_warn(problems, path, 0, "no sound has this name; docs/sound.md lists them");
    }
}

static void add_file(SoundLibrary *library, const char *path, int folder, Problems *problems)
{
    char *name = name_of(path);
    Sound sound = 0;
    while (sound < SOUND_COUNT && !belongs_to(name, sound)) {
        sound++;
    }
    if (sound == SOUND_COUNT) {
        warn_of_name(path, name, problems);
    } else if (sound_file_check(path, sound_channel(sound), problems)) {
        array_push(&library->files, (SoundFile){text_format("%s", path), name, .folder = folder});
        return;
    }
    free(name);
}

/* After all that it has. */
static void add_folder(SoundLibrary *library, const char *path, Problems *problems)
{
    const int folder = library->folder_count++;
    Paths paths = folder_read(path, problems);
    for (int i = 0; i < paths.count; i++) {
        const char *file = paths.items[i];
        if (file_exists(file) && (text_ends_with(file, ".ogg") || text_ends_with(file, ".wav"))) {
            add_file(library, file, folder, problems);
        } else if (text_ends_with(file, ".mp3") || text_ends_with(file, ".flac")) {
            problems_warn(problems, file, 0, "only OGG and WAV files are played");
        }
    }
    paths_free(&paths);
}

static void add_folder_in(SoundLibrary *library, const char *base, const char *name, Problems *problems)
{
    char *path = path_join(base, name);
    add_folder(library, path, problems);
    free(path);
}

SoundLibrary sound_library_read(SoundFolders folders, Problems *problems)
{
    SoundLibrary library = {.luck = rng_stream(SDL_GetPerformanceCounter(), "variants", 0)};
    if (folders.data != NULL) {
        add_folder_in(&library, folders.data, "sounds", problems);
    }
    add_folder_in(&library, folders.assets, "sounds", problems);
    for (int i = folders.mods.count - 1; i >= 0; i--) {
        add_folder(&library, folders.mods.items[i], problems);
    }
    add_folder_in(&library, folders.assets, "sounds/shipped", problems);
    return library;
}

void sound_library_free(SoundLibrary *library)
{
    FOR_EACH (SoundFile, file, &library->files) {
        free(file->path);
        free(file->name);
    }
    array_free(&library->files);
}

static SoundFile *pick_variant(SoundLibrary *library, int folder, const char *name)
{
    SoundFile *latest = NULL;
    SoundFile *picked = NULL;
    int others = 0;
    FOR_EACH (SoundFile, file, &library->files) {
        if (file->folder != folder || file->is_broken || !text_same(file->name, name)) {
            continue;
        }
        if (file->was_latest) {
            latest = file;
        } else if (rng_below(&library->luck, ++others) == 0) {
            picked = file;
        }
        file->was_latest = false;
    }
    picked = picked != NULL ? picked : latest;
    if (picked != NULL) {
        picked->was_latest = true;
    }
    return picked;
}

/* Of that weight, or else the heaviest that is lighter. */
static SoundFile *pick_weight(SoundLibrary *library, int folder, Sound sound, const char *thing, Heft heft)
{
    SoundFile *file = NULL;
    for (int lighter = (int)heft; lighter >= 0 && file == NULL; lighter--) {
        file = pick_variant(library, folder, sound_name(sound, thing, (Heft)lighter).text);
    }
    return file;
}

SoundFile *sound_library_pick(SoundLibrary *library, const SoundCue *cue)
{
    SoundFile *file = NULL;
    for (int folder = 0; folder < library->folder_count && file == NULL; folder++) {
        file = pick_weight(library, folder, cue->sound, cue->thing, cue->heft);
        file = file != NULL ? file : pick_weight(library, folder, cue->sound, NULL, cue->heft);
        file =
            file != NULL ? file : pick_weight(library, folder, sound_stand_in(cue->sound), NULL, cue->heft);
    }
    return file;
}

void sound_library_reject(SoundFile *file, Problems *problems)
{
    problems_add(problems, file->path, 0, "it cannot be played (%s)", SDL_GetError());
    file->is_broken = true;
}
