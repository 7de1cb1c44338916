#include "folders.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <SDL.h>

/* XDG's rule is that an empty or relative folder counts as none, but SDL takes it as it stands. */
static void mend_data_home(void)
{
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home != NULL && data_home[0] != '/' && home != NULL) {
        char *usual = path_join(home, ".local/share");
        SDL_setenv("XDG_DATA_HOME", usual, 1);
        free(usual);
    }
}

static char *preference_folder(void)
{
    mend_data_home();
    char *path = SDL_GetPrefPath("", "underfoot");
    char *copy = path != NULL ? text_format("%s", path) : NULL;
    SDL_free(path);
    return copy;
}

bool folders_find(Folders *folders, const Flags *flags, bool may_store, Problems *problems)
{
    *folders = (Folders){.assets = flags->assets != NULL ? text_format("%s", flags->assets)
                                                         : path_beside_program("assets")};
    folders->content = path_join(folders->assets, "content");
    folders->shipped_tilesets = path_join(folders->assets, "tilesets");
    if (!folder_exists(folders->assets)) {
        problems_add(
            problems, folders->assets, 0,
            "the game's assets are not here; keep that folder beside the program, or name it with --assets");
        return false;
    }
    if (flags->data != NULL) {
        folders->data = text_format("%s", flags->data);
    } else if (may_store) {
        folders->data = preference_folder();
    }
    if (folders->data != NULL) {
        folders->user_tilesets = path_join(folders->data, "tilesets");
        folders->settings = path_join(folders->data, "settings.yaml");
    }
    return true;
}

void folders_free(Folders *folders)
{
    free(folders->assets);
    free(folders->content);
    free(folders->shipped_tilesets);
    free(folders->data);
    free(folders->user_tilesets);
    free(folders->settings);
}
