/* Choosing a picture for each thing: the list of things, the one whose turn it is, and the sheet. */
#include "screens/screens.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "shell/pictures.h"
#include "shell/tiles.h"
#include "widgets/cast_list.h"
#include "widgets/menu_rows.h"

enum {
    MARGIN = 14,
    PADDING = 10,
    LIST_WIDTH = 280,
    BAR_HEIGHT = 38,
    CARD_HEIGHT = 116,
    UPRIGHT_BUTTONS = 3, /* to a line */
    LEAP = 8,            /* cells */
};

static void select_member(Ui *ui, int index)
{
    chooser_select(&ui->chooser, index);
    /* The list must not move under the mouse. */
    ui->chooser.followed = index;
}

static Words count_left(const Chooser *chooser)
{
    return words("%d left", chooser_count_left(chooser));
}

static void draw_list(Ui *ui, const Frame *frame, Rect area)
{
    Chooser *chooser = &ui->chooser;
    frame_panel(frame, area, INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    chooser->list_area = area;
    const CastList list = {&chooser->cast,     picture_pack_tileset(chooser->pack),
                           chooser->member,    &chooser->scrolled,
                           &chooser->followed, select_member};
    cast_list_draw(&list, frame, area);
}

static Words prompt_for(const Chooser *chooser)
{
    const PicturePage page = picture_pack_page(chooser->pack);
    const char *file = picture_pack_name_at(chooser->pack, chooser->cursor);
    if (page.is_loose) {
        return words("%s", file != NULL ? file : "");
    }
    if (chooser->marking == MARKING_FIRST_CORNER || chooser->marking == MARKING_SECOND_CORNER) {
        return words("Pick %s corner of the block.",
                     chooser->marking == MARKING_FIRST_CORNER ? "one" : "the opposite");
    }
    const CastMember *member = chooser_member(chooser);
    const char *facing = "";
    if (member->sought.family == FAMILY_CREATURES && !member->subject.is_limb) {
        facing = member->subject.faces_west ? " It should face left." : " It should face right.";
    }
    if (page.ruling.cell.width == 0) {
        return words("Pick its picture, or drag a box round it.%s", facing);
    }
    const bool is_large = cast_member_size(member).text[0] != '\0';
    return words("%s%s",
                 is_large ? "Pick one picture to enlarge, or drag over a block." : "Pick its picture.",
                 facing);
}

static void draw_card(const Chooser *chooser, const Frame *frame, Rect area)
{
    const CastMember *member = chooser_member(chooser);
    cast_member_draw(member, frame, picture_pack_tileset(chooser->pack), cut_left(&area, area.height));
    cut_left(&area, px(frame, MARGIN));
    Rect line = cut_top(&area, area.height * 2 / 5);
    frame_pill_at_right(frame, frame_pen(frame, TYPE_BOLD, INK_GOLD), &line, count_left(chooser).text);
    frame_text(frame, frame_pen(frame, TYPE_TITLE, INK_GOLD), line,
               words_name(&(Label){.name = member->sought.name}).text);
    const Words size = cast_member_size(member);
    const char *about = member->label->description;
    frame_text(frame, frame_pen(frame, TYPE_BODY, INK_DIM), cut_top(&area, area.height / 2),
               words("%s%s%s%s%s", member->role, size.text[0] != '\0' ? ", " : "", size.text,
                     about[0] != '\0' ? "  ·  " : "", about)
                   .text);
    frame_text(frame, frame_pen(frame, TYPE_BODY, INK_AIM), area, prompt_for(chooser).text);
}

static void draw_sheet(Chooser *chooser, const Frame *frame, Rect area)
{
    page_view_draw(&chooser->view, frame, area, chooser->pack);
    FOR_EACH (const CastMember, member, &chooser->cast.members) {
        page_view_mark(&chooser->view, frame, picture_pack_find(chooser->pack, member->sought.sprite),
                       INK_GOOD);
    }
    page_view_mark(&chooser->view, frame,
                   picture_pack_find(chooser->pack, chooser_member(chooser)->sought.sprite), INK_GOLD);
    const Rect aim = chooser_aim(chooser);
    if (chooser->marking != MARKING_DRAG) {
        page_view_mark(&chooser->view, frame, aim.width > 0 ? aim : rect_around(chooser->cursor, 1), INK_AIM);
    }
}

static void add_button(Menu *bar, const char *label, Action action)
{
    row_show_action(menu_add(bar, label, (Choice){screen_send, (int)action}), action);
}

static void draw_bar(const Chooser *chooser, const Frame *frame, Rect *area)
{
    Menu bar = {.has_bar = true, .is_in_body = true};
    add_button(&bar, "Previous", ACTION_FIRST_SKILL);
    add_button(&bar, "Skip", ACTION_SECOND_SKILL);
    add_button(&bar, "Mirror", ACTION_WAIT);
    add_button(&bar, "Default", ACTION_EXPLORE);
    if (!picture_pack_page(chooser->pack).is_loose) {
        add_button(&bar, "Block", ACTION_MANEUVER);
    }
    if (picture_pack_count_pages(chooser->pack) > 1) {
        add_button(&bar, "Sheet", ACTION_PACK);
    }
    add_button(&bar, "Zoom", ACTION_MAP);
    add_button(&bar, "Grid", ACTION_BACK);
    add_button(&bar, "Done", ACTION_STAIRS);
    const int across = frame_is_upright(frame) ? UPRIGHT_BUTTONS : bar.rows.count;
    for (int first = (bar.rows.count - 1) / across * across; first >= 0; first -= across) {
        Menu line = bar;
        line.rows.items += first;
        line.rows.count = int_min(across, bar.rows.count - first);
        menu_draw_bar(&line, &(MenuPlace){0}, frame, cut_bottom(area, px_to_hit(frame, BAR_HEIGHT)), NULL);
        cut_bottom(area, px(frame, PADDING));
    }
    array_free(&bar.rows);
}

static void draw(Ui *ui, const Frame *frame)
{
    Chooser *chooser = &ui->chooser;
    Rect area = rect_grow(canvas_bounds(frame->canvas), -px(frame, MARGIN));
    screen_draw_hall(ui, frame);
    draw_bar(chooser, frame, &area);
    chooser->list_area = (Rect){0};
    if (!frame_is_upright(frame)) {
        draw_list(ui, frame, cut_left(&area, int_min(px(frame, LIST_WIDTH), area.width * 27 / 100)));
        cut_left(&area, px(frame, MARGIN));
    }
    frame_panel(frame, area, INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    draw_card(chooser, frame, cut_top(&area, int_min(px(frame, CARD_HEIGHT - 2 * PADDING), area.height / 4)));
    cut_top(&area, px(frame, PADDING));
    draw_sheet(chooser, frame, area);
}

static void take_pointer(Ui *ui, const Input *input)
{
    Chooser *chooser = &ui->chooser;
    const bool is_dragging = chooser->marking == MARKING_DRAG && input->is_held;
    if (chooser->marking == MARKING_DRAG && !is_dragging) {
        chooser->marking = MARKING_PICTURE;
    }
    if (!is_dragging && !page_view_holds(&chooser->view, input->at)) {
        return;
    }
    chooser->cursor = page_view_pixel(&chooser->view, input->at);
    if (is_dragging) {
        chooser_drag(chooser);
    } else if (input->kind == INPUT_CLICK || input->by_finger) {
        chooser_press(chooser);
    }
}

/* The page keys, which are diagonal steps on the map, leap. */
static Point step_of(const Input *input, Action action)
{
    const Point leap = {(input->place == KEY_END) - (input->place == KEY_HOME),
                        (input->place == KEY_PAGE_DOWN) - (input->place == KEY_PAGE_UP)};
    const bool is_leap = leap.x != 0 || leap.y != 0;
    const Point step = is_leap ? leap : point_step((Point){0, 0}, (Direction)action);
    const int cells = is_leap || input->shift ? LEAP : 1;
    return (Point){step.x * cells, step.y * cells};
}

/* What a held key goes on doing. */
static bool take_move(Chooser *chooser, const Input *input, Action action)
{
    const bool goes_on = action == ACTION_SECOND_SKILL || action == ACTION_LOOK;
    if (action_is_step(action)) {
        chooser_move_cursor(chooser, step_of(input, action));
    } else if (action == ACTION_FIRST_SKILL || action == ACTION_UNDO || (goes_on && input->shift)) {
        chooser_select(chooser, chooser->member - 1);
    } else if (goes_on) {
        chooser_select(chooser, chooser->member + 1);
    } else {
        return input->repeat;
    }
    return true;
}

static bool take_command(Ui *ui, const Input *input, Action action)
{
    Chooser *chooser = &ui->chooser;
    const bool is_marking = chooser->marking != MARKING_PICTURE;
    if (action == ACTION_CONFIRM) {
        chooser_confirm(chooser);
    } else if (action == ACTION_MANEUVER || (is_marking && input_goes_back(input))) {
        const bool starts = !is_marking && !picture_pack_page(chooser->pack).is_loose;
        chooser->marking = starts ? MARKING_FIRST_CORNER : MARKING_PICTURE;
    } else if (action == ACTION_EXPLORE || action == ACTION_RESTART) {
        chooser_use_default(chooser);
    } else if (action == ACTION_WAIT) {
        chooser_mirror(chooser);
    } else if (action == ACTION_PACK) {
        chooser_turn_page(chooser, input->shift ? -1 : 1);
    } else if (action == ACTION_MAP || action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        page_view_zoom(&chooser->view, action == ACTION_ZOOM_OUT ? -1 : 1, action == ACTION_MAP);
    } else if (action == ACTION_STAIRS) {
        tiles_use_chosen(ui, 0);
    } else {
        return action == ACTION_NEXT_TILESET || action == ACTION_TILESETS;
    }
    return true;
}

static bool route_input(Ui *ui, const Input *input, Action action)
{
    Chooser *chooser = &ui->chooser;
    if (input->kind == INPUT_WHEEL && rect_contains(chooser->list_area, ui->pointer)) {
        chooser->scrolled -= input->notches * chooser->list_area.height / 4;
        return true;
    }
    if (page_view_take_input(&chooser->view, input)) {
        return true;
    }
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        take_pointer(ui, input);
        return true;
    }
    chooser->marking = chooser->marking == MARKING_DRAG ? MARKING_PICTURE : chooser->marking;
    return take_move(chooser, input, action) || take_command(ui, input, action);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    const bool is_used = route_input(ui, input, action);
    pictures_report(ui);
    return is_used;
}

const Screen PICTURES_SCREEN = {"Pictures", .draw_backdrop = draw, .take_input = take_input};
