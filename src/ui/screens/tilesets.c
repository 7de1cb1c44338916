/* The list of tile sets, beside a preview of the selected one. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "map/preview.h"
#include "shell/pictures.h"
#include "shell/tiles.h"
#include "widgets/menu_layout.h"

static void prepare(Ui *ui)
{
    picker_list(&ui->picker, &ui->setup.library);
    screen_top(ui)->place.row = int_max(0, picker_index_of(&ui->picker, ui->tiles.path));
}

static void draw_preview(Ui *ui, const Frame *frame)
{
    Picker *picker = &ui->picker;
    const OpenScreen *top = screen_top(ui);
    if (top->id == SCREEN_TILESETS && top->place.row < picker->paths.count) {
        picker_preview(picker, &ui->setup.library, top->place.row);
    }
    const Rect panel = menu_beside_dock(frame);
    const Rect area = rect_grow(panel, -px(frame, 5));
    screen_draw_hall(ui, frame);
    frame_panel(frame, panel, INK_GOLD);
    if (picker->problems.count > 0) {
        frame_banner(frame, rect_grow(area, -area.width / 8), BANNER_TOP, INK_BAD, picker->problems.items[0]);
    } else {
        preview_draw(frame, area, ui->setup.content,
                     picker->preview.set != NULL ? picker->preview.set : ui->tiles.set);
    }
}

static void pick(Ui *ui, int index)
{
    Problems problems = {0};
    if (tiles_use(ui, ui->picker.paths.items[index], &problems)) {
        picker_free(&ui->picker);
        screen_close(ui, 0);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
}

static void choose_pictures(Ui *ui, int unused)
{
    picker_free(&ui->picker);
    screen_close(ui, unused);
    pictures_open(ui, ui->tiles.path);
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Tile sets"), .style = MENU_DOCK};
    text_print(menu->text, sizeof menu->text,
               "To add one, drop a glyph sheet, a font or a pack of pictures on this window.");
    const int present = picker_index_of(&ui->picker, ui->tiles.path);
    for (int i = 0; i < ui->picker.paths.count; i++) {
        menu_add(menu, path_name(ui->picker.paths.items[i]), (Choice){pick, i})->value =
            words("%s", i == present ? "in use" : "");
    }
    if (tileset_has_atlases(ui->tiles.set)) {
        menu_add(menu, "Choose pictures", (Choice){choose_pictures, 0})->label.ink = INK_AIM;
    }
    menu_add_back(menu);
}

const Screen TILESETS_SCREEN = {"Tile sets", .prepare = prepare, .draw_backdrop = draw_preview,
                                .fill_menu = fill};
