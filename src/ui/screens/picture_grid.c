/* The sheets of a picture pack, and the grid of each. The pictures are chosen from here. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "shell/pictures.h"
#include "shell/tiles.h"

enum {
    LEAST_SIDE = 4,
    MOST_SIDE = 256,
    MOST_GAP = 32,
    PADDING = 10,
    NAME_HEIGHT = 26,
};

static PicturePage page_of(const Ui *ui)
{
    return picture_pack_page(ui->chooser.pack);
}

static void rule(Ui *ui, Ruling ruling)
{
    picture_pack_rule(ui->chooser.pack, ruling);
    picture_pack_save(ui->chooser.pack, &ui->chooser.problems);
    pictures_report(ui);
}

static bool is_likely_side(const PicturePage *page, int side)
{
    const int room = page->size.width - 2 * page->ruling.margin + page->ruling.spacing;
    return side >= 2 * LEAST_SIDE && (side % 8 == 0 || room % (side + page->ruling.spacing) == 0);
}

/* Goes through the square cells that the sheet is likely to have. Below the least, it has no grid. */
static void step_cell(Ui *ui, int step)
{
    PicturePage page = page_of(ui);
    int side = page.ruling.cell.width + step;
    while (side > 0 && side < MOST_SIDE && !is_likely_side(&page, side)) {
        side += step;
    }
    side = int_clamp(side, 0, MOST_SIDE);
    page.ruling.cell = (Extent){side, side};
    rule(ui, page.ruling);
}

static void step_width(Ui *ui, int step)
{
    Ruling ruling = page_of(ui).ruling;
    ruling.cell.width = int_clamp(ruling.cell.width + step, LEAST_SIDE, MOST_SIDE);
    rule(ui, ruling);
}

static void step_height(Ui *ui, int step)
{
    Ruling ruling = page_of(ui).ruling;
    ruling.cell.height = int_clamp(ruling.cell.height + step, LEAST_SIDE, MOST_SIDE);
    rule(ui, ruling);
}

static void step_margin(Ui *ui, int step)
{
    Ruling ruling = page_of(ui).ruling;
    ruling.margin = int_clamp(ruling.margin + step, 0, MOST_GAP);
    rule(ui, ruling);
}

static void step_spacing(Ui *ui, int step)
{
    Ruling ruling = page_of(ui).ruling;
    ruling.spacing = int_clamp(ruling.spacing + step, 0, MOST_GAP);
    rule(ui, ruling);
}

static void step_page(Ui *ui, int step)
{
    chooser_turn_page(&ui->chooser, step);
    pictures_report(ui);
}

static void step_order(Ui *ui, int step)
{
    chooser_reorder(&ui->chooser, step);
}

static void set_keyed(Ui *ui, int is_keyed)
{
    picture_pack_set_keyed(ui->chooser.pack, is_keyed, &ui->chooser.problems);
    pictures_report(ui);
}

static void add_stepper(Menu *menu, const char *label, Handler *step, Words value)
{
    Row *row = menu_add(menu, label, (Choice){step, 1});
    row->control = CONTROL_STEPPER;
    row->value = value;
}

static void add_ruling(Menu *menu, Ruling ruling)
{
    const Extent cell = ruling.cell;
    add_stepper(menu, "Grid", step_cell,
                cell.width > 0 ? words("%d×%d", cell.width, cell.height) : words("none"));
    if (cell.width > 0) {
        add_stepper(menu, "Width", step_width, words("%d", cell.width));
        add_stepper(menu, "Height", step_height, words("%d", cell.height));
        add_stepper(menu, "Margin", step_margin, words("%d", ruling.margin));
        add_stepper(menu, "Spacing", step_spacing, words("%d", ruling.spacing));
    }
}

static const char *advice_for(const PicturePage *page)
{
    if (page->is_loose) {
        return "Each of these is a file of its own.";
    }
    return page->ruling.cell.width > 0 ? "Check that the lines run between the pictures."
                                       : "With no grid, click a picture or drag a box round it.";
}

static void draw_page(Ui *ui, const Frame *frame, Rect area)
{
    const PicturePage page = page_of(ui);
    frame_panel(frame, area, INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    Rect line = cut_top(&area, px(frame, NAME_HEIGHT));
    frame_text(frame, frame_pen(frame, TYPE_BODY, INK_AIM), cut_top(&area, px(frame, NAME_HEIGHT)),
               advice_for(&page));
    cut_top(&area, px(frame, PADDING) / 2);
    frame_pill_at_right(frame, frame_pen(frame, TYPE_SMALL_BOLD, INK_DIM), &line,
                        page.is_loose ? words_count(page.loose_count, "file").text
                                      : words("%d×%d", page.size.width, page.size.height).text);
    frame_text(frame, frame_pen(frame, TYPE_HEADING, INK_GOLD), line,
               page.is_loose ? page.name : path_name(page.name));
    page_view_draw(&ui->chooser.view, frame, area, ui->chooser.pack);
}

static void fill(Ui *ui, Menu *menu)
{
    static const char *const ORDERS[CAST_ORDERS] = {
        [CAST_BY_FREQUENCY] = "usual", [CAST_GIANTS_FIRST] = "giants", [CAST_BY_NAME] = "A to Z"};
    const PicturePage page = page_of(ui);
    const int pages = picture_pack_count_pages(ui->chooser.pack);
    *menu = (Menu){words("Pictures"), .style = MENU_DOCK, .draw_aside = draw_page};
    const int left = chooser_count_left(&ui->chooser);
    text_print(menu->text, sizeof menu->text, "%d chosen, %d left. Any that you leave keep their defaults.",
               ui->chooser.cast.members.count - left, left);
    menu_add(menu, "Choose pictures", (Choice){screen_open, SCREEN_PICTURES});
    if (pages > 1) {
        add_stepper(menu, "Sheet", step_page, words("%d/%d", page.index + 1, pages));
    }
    if (!page.is_fixed) {
        add_ruling(menu, page.ruling);
    }
    if (page.has_key) {
        Row *row = menu_add(menu, "See-through", (Choice){set_keyed, !page.is_keyed});
        row->control = CONTROL_SWITCH;
        row->level = page.is_keyed;
    }
    add_stepper(menu, "Order", step_order, words("%s", ORDERS[ui->chooser.cast.order]));
    row_show_action(menu_add(menu, "Done", (Choice){tiles_use_chosen, 0}), ACTION_BACK);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    PageView *view = &ui->chooser.view;
    if (input_goes_back(input)) {
        tiles_use_chosen(ui, 0);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        page_view_zoom(view, action == ACTION_ZOOM_IN ? 1 : -1, false);
    } else if ((input->kind == INPUT_CLICK || input->by_finger) && page_view_holds(view, input->at)) {
        screen_open(ui, SCREEN_PICTURES);
    } else {
        return page_view_take_input(view, input) || action == ACTION_NEXT_TILESET ||
               action == ACTION_TILESETS;
    }
    return true;
}

const Screen PICTURE_GRID_SCREEN = {"Picture grid", .draw_backdrop = screen_draw_hall, .fill_menu = fill,
                                    .take_input = take_input, .has_zoom = true};
