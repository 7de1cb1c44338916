#include "shell/tiles.h"

#include "shell/pictures.h"
#include "sprite_names.h"

static bool load_set(Ui *ui, const char *name_or_path, Problems *problems)
{
    const bool is_loaded = live_tileset_load(&ui->tiles, &ui->setup.library, name_or_path, problems);
    if (is_loaded) {
        warn_of_unknown_sprites(ui->tiles.set, ui->setup.content, problems);
    }
    return is_loaded;
}

bool tiles_load_first(Ui *ui, Problems *problems)
{
    const UiSetup *setup = &ui->setup;
    if (setup->tileset != NULL) {
        return load_set(ui, setup->tileset, problems);
    }
    Problems forgiven = {0};
    if (setup->settings->tileset[0] != '\0') {
        load_set(ui, setup->settings->tileset, &forgiven);
    }
    problems_take_warnings(problems, &forgiven);
    ui_report(ui, &forgiven);
    problems_free(&forgiven);
    return ui->tiles.set != NULL || load_set(ui, TILESET_DEFAULT, problems);
}

bool tiles_use(Ui *ui, const char *path, Problems *problems)
{
    if (!load_set(ui, path, problems)) {
        return false;
    }
    text_print(ui_edit_settings(ui)->tileset, TILESET_NAME_BYTES, "%s", path_name(ui->tiles.path));
    ui_notify(ui, INK_LINE, words("Tile set: %s", path_name(ui->tiles.path)).text);
    return true;
}

void tiles_report_problems(Ui *ui)
{
    Problems problems = tileset_take_problems(ui->tiles.set);
    ui_report(ui, &problems);
    problems_free(&problems);
}

static void list_sets(Ui *ui)
{
    picker_list(&ui->picker, &ui->setup.library);
    ui->hotspots.count = 0;
}

void tiles_use_next(Ui *ui)
{
    list_sets(ui);
    const Paths *paths = &ui->picker.paths;
    const int present = picker_index_of(&ui->picker, ui->tiles.path);
    Problems problems = {0};
    bool is_done = false;
    for (int i = 1; i <= paths->count && !is_done; i++) {
        is_done = tiles_use(ui, paths->items[(present + i) % paths->count], &problems);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
}

void tiles_use_chosen(Ui *ui, int unused)
{
    (void)unused;
    Problems problems = {0};
    char *folder = text_format("%s", picture_pack_folder(ui->chooser.pack));
    pictures_close(ui);
    if (tiles_use(ui, folder, &problems)) {
        ui_notify(ui, INK_LINE,
                  words("Tile set: %s. To choose more, open the list of tile sets.", path_name(folder)).text);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
    free(folder);
}

static void open_pack(Ui *ui, const Import *import)
{
    if (pictures_open(ui, import->path) && import->is_new) {
        const int matched = chooser_match_names(&ui->chooser);
        if (import->count > 1) {
            ui_notify(ui, INK_GOOD,
                      words("Also added %s, to the list of tile sets.",
                            words_count(import->count - 1, "glyph sheet").text)
                          .text);
        } else if (matched > 0) {
            ui_notify(ui, INK_GOOD, words("Matched %s by name.", words_count(matched, "picture").text).text);
        }
        pictures_report(ui);
    }
}

static void use_import(Ui *ui, const Import *import, Problems *problems)
{
    ui->notice[0] = '\0';
    pictures_close(ui);
    if (import->is_pack) {
        open_pack(ui, import);
    } else if (import->count == 1) {
        /* The copy gives the same warnings. */
        problems_free(problems);
        tiles_use(ui, import->path, problems);
    } else if (tiles_use(ui, import->path, problems)) {
        ui_notify(ui, INK_LINE,
                  words("Added %d tile sets. This is %s.", import->count, path_name(import->path)).text);
    }
}

void ui_install_tileset(Ui *ui, const char *path)
{
    Problems problems = {0};
    const NameTests tests = sprite_name_tests(ui->setup.content);
    const Import import = library_import(&ui->setup.library, path, &tests, &problems);
    if (import.path != NULL) {
        use_import(ui, &import, &problems);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
    free(import.path);
}

const char *ui_tileset_path(const Ui *ui)
{
    return ui->tiles.path;
}

bool ui_refresh_tilesets(Ui *ui)
{
    /* Each choice is a save, and the set is read once they are done. */
    if (screen_is_open(ui, SCREEN_PICTURE_GRID)) {
        return false;
    }
    Problems problems = {0};
    bool has_changed = live_tileset_refresh(&ui->tiles, &ui->setup.library, &problems);
    if (has_changed) {
        warn_of_unknown_sprites(ui->tiles.set, ui->setup.content, &problems);
        ui_notify(ui, INK_LINE, words("Reloaded %s", path_name(ui->tiles.path)).text);
        ui_report(ui, &problems);
    }
    problems_free(&problems);
    if (screen_is_open(ui, SCREEN_TILESETS) && library_stamp(&ui->setup.library) != ui->picker.stamp) {
        list_sets(ui);
        has_changed = true;
    }
    return has_changed;
}
