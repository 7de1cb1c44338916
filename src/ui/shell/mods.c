#include "shell/mods.h"

#include "shell/contents.h"
#include "shell/replays.h"
#include "shell/runs.h"
#include "shell/transfers.h"

#include "underfoot/store/transfer.h"

/* Any other screen may point into the content, which then stays until the title screen is back. */
static bool is_between_games(const Ui *ui)
{
    return screen_top(ui)->id == SCREEN_TITLE || screen_top(ui)->id == SCREEN_MODS;
}

static void reload(Ui *ui, Problems *problems)
{
    contents_choose(ui, problems);
    if (is_between_games(ui)) {
        screen_top(ui)->screen->prepare(ui);
        ui->hotspots.count = 0;
    }
}

/* The list shows what is wrong with each mod. */
static void apply_choice(Ui *ui)
{
    Problems problems = {0};
    reload(ui, &problems);
    problems_free(&problems);
    mod_library_store(ui->setup.mods, &problems);
    runs_report(ui, &problems);
}

void mods_switch(Ui *ui, int index)
{
    ListedMod *entry = &ui->setup.mods->entries.items[index];
    entry->is_on = !entry->is_on;
    apply_choice(ui);
}

static bool is_installed(const ModLibrary *library, int index)
{
    return index >= 0 && index < library->entries.count && !library->entries.items[index].is_named;
}

bool mods_can_move(const Ui *ui, int index, int step)
{
    return is_installed(ui->setup.mods, index) && is_installed(ui->setup.mods, index + step);
}

void mods_move(Ui *ui, int index, int step)
{
    ListedMod *entries = ui->setup.mods->entries.items;
    const ListedMod moved = entries[index];
    entries[index] = entries[index + step];
    entries[index + step] = moved;
    apply_choice(ui);
}

Words mods_summary(const Ui *ui)
{
    int left_out = 0;
    FOR_EACH (const ListedMod, entry, &ui->setup.mods->entries) {
        left_out += entry->is_on && entry->problems.count > 0;
    }
    const int on = content_mods(ui->chosen_content)->count;
    if (left_out > 0) {
        return words_in(INK_BAD, words("%d left out", left_out));
    }
    return on > 0 ? words("%d on", on) : (Words){0};
}

bool ui_refresh_mods(Ui *ui)
{
    if (ui->setup.mods == NULL || !mod_library_is_stale(ui->setup.mods)) {
        return false;
    }
    Problems problems = {0};
    mod_library_scan(ui->setup.mods, &problems);
    reload(ui, &problems);
    ui_notify(ui, INK_LINE, ui->run.owns_game ? "Reloaded the mods, for your next run" : "Reloaded the mods");
    if (!screen_is_open(ui, SCREEN_MODS)) {
        ui_report(ui, &problems);
    }
    problems_free(&problems);
    return true;
}

static void show_installed(Ui *ui, const ListedMod *entry)
{
    if (is_between_games(ui)) {
        screen_reset(ui, SCREEN_TITLE);
        screen_open(ui, SCREEN_MODS);
        screen_top(ui)->place.row = (int)(entry - ui->setup.mods->entries.items);
    } else if (entry->problems.count > 0) {
        ui_report(ui, &entry->problems);
    } else {
        ui_notify(ui, INK_GOOD,
                  words("%s is installed, and on for your next run.", listed_mod_name(entry)).text);
    }
}

static void install_mod(Ui *ui, const char *path)
{
    Problems problems = {0};
    const ListedMod *entry = mod_library_install(ui->setup.mods, path, &problems);
    ui->notice[0] = '\0';
    if (problems.count > 0) {
        ui_report(ui, &problems);
    }
    if (entry != NULL) {
        reload(ui, &problems);
        show_installed(ui, entry);
    }
    problems_free(&problems);
}

void ui_drop(Ui *ui, const char *path)
{
    if (transfer_is_run(path)) {
        replays_end(ui, 0);
        transfers_import(ui, path);
    } else if (path_is_scenario(path)) {
        replays_drop(ui, path);
    } else if (ui->setup.mods != NULL && (screen_is_open(ui, SCREEN_MODS) || path_is_mod(path))) {
        install_mod(ui, path);
    } else {
        ui_install_tileset(ui, path);
    }
}
