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

/* Where a browser puts those of the page, unless all is to stay within a folder that was named. */
static char *exports_folder(const Flags *flags, const char *data)
{
    const char *home = SDL_getenv("USERPROFILE") != NULL ? SDL_getenv("USERPROFILE") : SDL_getenv("HOME");
    char *downloads = home != NULL && flags->data == NULL ? path_join(home, "Downloads") : NULL;
    if (downloads != NULL && folder_exists(downloads)) {
        return downloads;
    }
    free(downloads);
    return path_join(data, "exports");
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
        folders->exports = exports_folder(flags, folders->data);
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
    free(folders->exports);
}
