#include "session.h"

#include "services.h"
#include "session_scenario.h"

#include "underfoot/base/hash.h"
#include "underfoot/mapgen/beast_check.h"
#include "underfoot/ui/replay.h"

#include <SDL.h>
#include <time.h>

void session_warn(const Session *session, Problems *problems)
{
    problems_print(problems, stderr);
    if (session->ui != NULL) {
        ui_report(session->ui, problems);
    }
    problems_free(problems);
}

static void load_settings(Session *session, Problems *problems)
{
    session->settings_stamp = file_stamp(session->folders->settings);
    session->settings = settings_load(session->folders->settings, problems);
}

/* Today's date in UTC, as in 20270102, so that the whole world shares a seed. */
static uint64_t daily_seed(void)
{
    const time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    const int digits = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
    return (uint64_t)digits;
}

static Ui *create_ui(Session *session, const Flags *flags, Problems *problems)
{
    char *fonts = path_beside_program("fonts");
    session->fonts = fonts_open(fonts, problems);
    free(fonts);
    session->mods = (ModLibrary){.assets = session->folders->assets,
                                 .data = session->folders->data,
                                 .named = {flags->mods, flags->mod_count}};
    mod_library_scan(&session->mods, problems);
    session->content = mod_library_load(&session->mods, problems);
    UiSetup setup = {
        .content = session->content,
        .mods = &session->mods,
        .fonts = session->fonts,
        .library = {session->folders->shipped_tilesets, session->folders->user_tilesets},
        .tileset = flags->tileset,
        .settings = &session->settings,
        .luck = hash_u64((uint64_t)time(NULL), SDL_GetPerformanceCounter()),
        .daily_seed = daily_seed(),
        .data = flags->screenshot == NULL ? session->folders->data : NULL,
        .assets = session->folders->assets,
        .exchange = {.folder = session->folders->exports},
    };
    services_offer(&setup);
    return setup.content != NULL && setup.fonts != NULL ? ui_create(&setup, problems) : NULL;
}

static bool choose_hero(const Session *session, const char *id, Problems *problems)
{
    if (ui_choose_hero(session->ui, id)) {
        return true;
    }
    char ids[512] = "";
    for (int i = 0; content_hero(session->content, i) != NULL; i++) {
        text_append(ids, sizeof ids, "%s%s", i > 0 ? ", " : "", content_hero(session->content, i)->label.id);
    }
    problems_add(problems, "underfoot", 0, "there is no hero '%s'; the heroes are %s", id, ids);
    return false;
}

bool session_open(Session *session, const Flags *flags, const Folders *folders, Problems *problems)
{
    *session =
        (Session){.folders = folders, .settings = settings_default(), .scenario_path = flags->scenario};
    session->showcase =
        (Showcase){flags->open, flags->seed_text != NULL ? flags->seed : 1, flags->rung, flags->hero};
    session->scenario_stamp = session_scenario_stamp(session);
    Problems mistakes = {0};
    if (folders->settings != NULL) {
        load_settings(session, &mistakes);
    }
    session->ui = create_ui(session, flags, problems);
    session_warn(session, &mistakes);
    if (session->ui == NULL) {
        return false;
    }
    warn_of_unplaced_beasts(session->content, problems);
    if (flags->hero != NULL && !choose_hero(session, flags->hero, problems)) {
        return false;
    }
    if (!ui_choose_rung(session->ui, flags->rung, problems)) {
        return false;
    }
    if (session_has_scenario(session)) {
        if (!session_load_scenario(session, problems)) {
            return false;
        }
        Problems failures = {0};
        session_play_scenario(session, &failures);
        session_warn(session, &failures);
    }
    if (flags->replay != NULL && !ui_replay_file(session->ui, flags->replay, problems)) {
        return false;
    }
    session_warn(session, problems);
    return true;
}

void session_start(Session *session, const Flags *flags)
{
    if (flags->seed_text != NULL && !session_has_scenario(session)) {
        ui_start_run(session->ui, flags->seed);
    }
}

void session_close(Session *session)
{
    ui_free(session->ui);
    scenario_free(session->scenario);
    content_free(session->content);
    mod_library_free(&session->mods);
    if (session->fonts != NULL) {
        fonts_close(session->fonts);
    }
}

static void watch_files(const Session *session, Watcher *watcher)
{
    const Folders *folders = session->folders;
    const char *paths[] = {
        ui_tileset_path(session->ui), folders->shipped_tilesets,
        folders->user_tilesets,       folders->settings,
        session->scenario_path,       session_has_scenario(session) ? folders->content : NULL};
    Paths watched = mod_library_places(&session->mods);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] != NULL) {
            array_push(&watched, text_format("%s", paths[i]));
        }
    }
    watcher_arm(watcher, (const char *const *)watched.items, watched.count);
    paths_free(&watched);
}

/* An edit that was made outside the game in the meantime comes first. */
static bool owes_settings(const Session *session)
{
    return session->are_settings_unstored &&
           file_stamp(session->folders->settings) == session->settings_stamp;
}

/* What could not be stored is tried again at each call. Returns whether it had something to report. */
static bool store_settings(Session *session)
{
    const Folders *folders = session->folders;
    const bool is_new = ui_take_settings_change(session->ui) || session->is_window_new;
    session->is_window_new = false;
    if (folders->settings == NULL || !(is_new || owes_settings(session))) {
        return false;
    }
    Problems problems = {0};
    const bool is_stored = folder_make(folders->data, &problems) &&
                           settings_save(&session->settings, folders->settings, &problems);
    session->are_settings_unstored = !is_stored;
    if (is_stored) {
        session->settings_stamp = file_stamp(folders->settings);
    } else if (is_new) {
        session_warn(session, &problems);
    }
    problems_free(&problems);
    return is_new && !is_stored;
}

void session_remember_window(Session *session, WindowSize size)
{
    session->settings.window = size;
    session->is_window_new = true;
}

bool session_sync(Session *session)
{
    const bool has_failed = store_settings(session);
    return ui_check_saving(session->ui) || has_failed;
}

bool session_take_edits(Session *session, Watcher *watcher)
{
    watch_files(session, watcher);
    const char *path = session->folders->settings;
    const bool was_edited = path != NULL && file_stamp(path) != session->settings_stamp;
    if (was_edited) {
        Problems problems = {0};
        const Settings live = session->settings;
        load_settings(session, &problems);
        session->settings = problems.count > 0 ? live : session->settings;
        session->settings.layout = live.layout;
        session->settings.in_hand = live.in_hand;
        session_warn(session, &problems);
    }
    const uint64_t mods_stamp = mod_library_content_stamp(&session->mods);
    const bool are_mods_new = ui_refresh_mods(session->ui);
    if (are_mods_new) {
        watch_files(session, watcher);
    }
    const uint64_t stamp = session_scenario_stamp(session);
    const bool is_scenario_new =
        stamp != session->scenario_stamp ||
        (session_has_scenario(session) && mods_stamp != mod_library_content_stamp(&session->mods));
    if (is_scenario_new) {
        session->scenario_stamp = stamp;
        Problems problems = {0};
        session_restart_scenario(session, &problems);
        session_warn(session, &problems);
    }
    return ui_refresh_tilesets(session->ui) || was_edited || are_mods_new || is_scenario_new;
}
