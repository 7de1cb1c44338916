/* The list of mods in the order of loading, beside a page on the one that is selected. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "shell/contents.h"
#include "shell/mods.h"
#include "shell/transfers.h"
#include "widgets/mod_page.h"
#include "widgets/typeset.h"

enum {
    PADDING = 16,
    BUTTON_HEIGHT = 34,
    BUTTON_WIDTH = 150,
};

static void prepare(Ui *ui)
{
    contents_use_chosen(ui);
    FOR_EACH (ListedMod, entry, &ui->setup.mods->entries) {
        listed_mod_open(entry);
    }
}

static void move_selected(Ui *ui, int step)
{
    const int row = screen_top(ui)->place.row;
    if (mods_can_move(ui, row, step)) {
        mods_move(ui, row, step);
        screen_top(ui)->place.row = row + step;
    }
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    const int step = (action == ACTION_EAST) - (action == ACTION_WEST);
    if (step != 0 && !input->repeat) {
        move_selected(ui, step);
    }
    return step != 0;
}

static void draw_buttons(Ui *ui, const Frame *frame, Rect bar, int row)
{
    const int gap = px(frame, PADDING / 2);
    const int width = int_min(px(frame, BUTTON_WIDTH), (bar.width - gap) / 2);
    for (int step = -1; step <= 1; step += 2) {
        const Rect place = cut_left(&bar, width);
        cut_left(&bar, gap);
        if (mods_can_move(ui, row, step)) {
            frame_button(frame, place, step < 0 ? "←" : "→", step < 0 ? "Load earlier" : "Load later",
                         (Choice){move_selected, step});
        }
    }
}

static void draw_ways_to_add(const Ui *ui, const Frame *frame, Rect *area)
{
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    if (ui->setup.exchange.pick_files != NULL) {
        frame_paragraph(frame, pen, area, "Drop its folder or zip here, or choose this row to pick a zip.");
        return;
    }
    frame_paragraph(frame, pen, area, "Drop its folder or zip on this window, or put that into this folder:");
    cut_top(area, px(frame, PADDING / 2));
    const char *data = ui->setup.mods->data;
    char *folder = path_join(data != NULL ? data : ".", MODS_FOLDER);
    frame_paragraph(frame, frame_pen(frame, TYPE_BOLD, INK_AIM), area, folder);
    free(folder);
}

static void draw_guide(const Ui *ui, const Frame *frame, Rect area)
{
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    typeset_caption(frame, &area, "Adding a mod");
    draw_ways_to_add(ui, frame, &area);
    cut_top(&area, px(frame, PADDING));
    typeset_caption(frame, &area, "Runs and scores");
    frame_page(frame, pen, &area,
               "A run keeps the mods that it began with, even if they are switched off, changed or deleted. "
               "Modded runs are scored apart.");
}

static void draw_page(Ui *ui, const Frame *frame, Rect area)
{
    const ModLibrary *library = ui->setup.mods;
    const int row = screen_top(ui)->place.row;
    const ListedMod *entry = row < library->entries.count ? &library->entries.items[row] : NULL;
    frame_panel(frame, area, entry != NULL && entry->problems.count > 0 ? INK_BAD : INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    if (entry == NULL) {
        draw_guide(ui, frame, area);
        return;
    }
    draw_buttons(ui, frame, cut_bottom(&area, px_to_hit(frame, BUTTON_HEIGHT)), row);
    cut_bottom(&area, px(frame, PADDING / 2));
    mod_page_draw(frame, ui->tiles.set, area, entry, ui->setup.content);
}

static Ink ink_of(const ListedMod *entry)
{
    if (entry->problems.count > 0) {
        return INK_BAD;
    }
    if (!entry->is_on) {
        return INK_DIM;
    }
    return entry->problems.warnings.count > 0 ? INK_GOLD : INK_TEXT;
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Mods"), "They load from the top down. Where two differ, the later wins.",
                   .style = MENU_DOCK, .draw_aside = draw_page};
    FOR_EACH (const ListedMod, entry, &ui->setup.mods->entries) {
        Row *row = menu_add(menu, listed_mod_name(entry), (Choice){mods_switch, menu->rows.count});
        row->label.ink = ink_of(entry);
        row->control = CONTROL_SWITCH;
        row->level = entry->is_on;
    }
    menu_add(menu, "Adding a mod",
             (Choice){ui->setup.exchange.pick_files != NULL ? transfers_choose_import : NULL, 0});
    menu_add_back(menu);
}

const Screen MODS_SCREEN = {"Mods", .prepare = prepare, .draw_backdrop = screen_draw_hall, .fill_menu = fill,
                            .take_input = take_input};
