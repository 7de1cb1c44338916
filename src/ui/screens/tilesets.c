/* Switching tile sets: the picker with its preview, the next-set key, dropped files and files that change. */
#include "map/diorama.h"
#include "state.h"

#include <string.h>

void picker_free(Picker *picker)
{
    paths_free(&picker->paths);
    live_tileset_free(&picker->preview);
    problems_free(&picker->problems);
    *picker = (Picker){.previewed = -1};
}

static void list_sets(Ui *ui)
{
    picker_free(&ui->picker);
    ui->picker.stamp = library_stamp(&ui->setup.library);
    ui->picker.paths = library_list(&ui->setup.library);
    ui->hotspots.count = 0;
}

/* -1 for a set from outside the library. */
static int index_in_use(const Ui *ui)
{
    int index = ui->picker.paths.count - 1;
    while (index >= 0 && strcmp(ui->picker.paths.items[index], ui->tiles.path) != 0) {
        index--;
    }
    return index;
}

static bool use_set(Ui *ui, const char *path, Problems *problems)
{
    if (!live_tileset_load(&ui->tiles, &ui->setup.library, path, problems)) {
        return false;
    }
    text_print(ui_edit_settings(ui)->tileset, TILESET_NAME_BYTES, "%s", path_name(ui->tiles.path));
    ui_notify(ui, INK_LINE, words("Tile set: %s", path_name(ui->tiles.path)).text);
    return true;
}

void tileset_use_next(Ui *ui)
{
    list_sets(ui);
    const Paths *paths = &ui->picker.paths;
    const int present = index_in_use(ui);
    Problems problems = {0};
    bool is_done = false;
    for (int i = 1; i <= paths->count && !is_done; i++) {
        is_done = use_set(ui, paths->items[(present + i) % paths->count], &problems);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
}

void ui_install_tileset(Ui *ui, const char *path)
{
    Problems problems = {0};
    char *installed = library_install(&ui->setup.library, path, &problems);
    if (installed != NULL) {
        use_set(ui, installed, &problems);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
    free(installed);
}

bool ui_refresh_tilesets(Ui *ui)
{
    Problems problems = {0};
    bool has_changed = live_tileset_refresh(&ui->tiles, &ui->setup.library, &problems);
    if (has_changed) {
        ui_notify(ui, INK_LINE, words("Reloaded %s", path_name(ui->tiles.path)).text);
        ui_report(ui, &problems);
    }
    problems_free(&problems);
    if (screen_is_open(ui, &SCREEN_TILESETS) && library_stamp(&ui->setup.library) != ui->picker.stamp) {
        list_sets(ui);
        has_changed = true;
    }
    return has_changed;
}

void screen_open_tilesets(Ui *ui, int unused)
{
    list_sets(ui);
    screen_open(ui, &SCREEN_TILESETS, unused);
    screen_top(ui)->place.row = int_max(0, index_in_use(ui));
}

static void preview_selected(Ui *ui)
{
    Picker *picker = &ui->picker;
    const int row = screen_top(ui)->place.row;
    if (screen_top(ui)->screen == &SCREEN_TILESETS && row != picker->previewed && row < picker->paths.count) {
        picker->previewed = row;
        problems_free(&picker->problems);
        live_tileset_free(&picker->preview);
        live_tileset_load(&picker->preview, &ui->setup.library, picker->paths.items[row], &picker->problems);
    }
}

static void draw_preview(Ui *ui, const Frame *frame)
{
    preview_selected(ui);
    const Picker *picker = &ui->picker;
    const Rect area = menu_clear_dock(frame);
    if (picker->problems.count > 0) {
        draw_fill(frame->canvas, area, frame_color(frame, INK_VOID), FULL);
        frame_banner(frame, rect_grow(area, -area.width / 8), BANNER_TOP, INK_BAD, picker->problems.items[0]);
    } else {
        diorama_draw(frame, area, ui->setup.content,
                     picker->preview.set != NULL ? picker->preview.set : ui->tiles.set);
    }
}

static void pick(Ui *ui, int index)
{
    Problems problems = {0};
    if (use_set(ui, ui->picker.paths.items[index], &problems)) {
        picker_free(&ui->picker);
        screen_close(ui, 0);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Tile sets");
    text_print(menu->text, sizeof menu->text,
               "To add one, drop a glyph sheet, a font or a folder on this window.");
    const int present = index_in_use(ui);
    for (int i = 0; i < ui->picker.paths.count; i++) {
        menu_add(menu, path_name(ui->picker.paths.items[i]), (Choice){pick, i})->value =
            words("%s", i == present ? "in use" : "");
    }
    menu_add_back(menu);
}

const Screen SCREEN_TILESETS = {"Tile sets", draw_preview, .fill_menu = fill};
