/* After the maneuver key: the play screen, waiting for a direction. The run's proposal is the maneuver whose
 * forecast is shown, and which the same key or Enter carries out. */
#include "screens/screens.h"

#include "bindings.h"
#include "hud/actions.h"
#include "hud/layout.h"
#include "phrases.h"
#include "shell/state.h"

static void propose(Ui *ui, Command command)
{
    ui->run.proposal = command;
    ui->run.has_proposal = true;
}

static void prepare(Ui *ui)
{
    propose(ui, ui->maneuvers.items[0]);
}

static void propose_next(Ui *ui, int step)
{
    const Maneuvers *all = &ui->maneuvers;
    int next = 0;
    for (int i = 0; i < all->count; i++) {
        next = command_equal(all->items[i], ui->run.proposal) ? (i + step + all->count) % all->count : next;
    }
    propose(ui, all->items[next]);
}

/* A rider who points past the mount goads it that way. */
static Command maneuver_at(const Ui *ui, Point cell)
{
    const View *view = ui_view(ui);
    const Body *hero = &view->hero.body;
    if (body_covers(hero, cell)) {
        return ui->maneuvers.items[0];
    }
    const Body pointed = body_of_cell(cell);
    const CreatureView *mount = view_body_with_id(view, view->mount);
    if (body_distance(hero, &pointed) == 1) {
        return view_maneuver(view, direction_toward(body_nearest_cell(hero, cell), cell));
    }
    const bool is_past_mount = mount != NULL && !body_covers(&mount->body, cell);
    return view_maneuver(view, body_direction(is_past_mount ? &mount->body : hero, &pointed));
}

static void take_direction(Ui *ui, Direction direction)
{
    const Command command = view_maneuver(ui_view(ui), direction);
    const Settings *settings = ui->setup.settings;
    if (settings->in_hand.device == DEVICE_PAD ||
        (settings->look_first && !command_equal(command, ui->run.proposal))) {
        propose(ui, command);
    } else {
        run_try(&ui->run, command);
    }
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    const bool is_mouse = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    if (input->repeat || hud_take_camera_input(ui, input)) {
        return true;
    }
    if (is_mouse && rect_contains(ui->camera.area, input->at)) {
        propose(ui, maneuver_at(ui, camera_cell_at(&ui->camera, input->at)));
        if (input->kind == INPUT_CLICK) {
            run_try(&ui->run, ui->run.proposal);
        }
    } else if (action_is_step(action)) {
        take_direction(ui, (Direction)action);
    } else if (action == ACTION_LOOK) {
        propose_next(ui, input->shift ? -1 : 1);
    } else if (action == ACTION_MANEUVER || action == ACTION_CONFIRM) {
        run_try(&ui->run, ui->run.proposal);
    } else if (input_goes_back(input) || action == ACTION_WAIT) {
        ui->run.has_proposal = false;
        screen_close(ui, 0);
        if (action == ACTION_WAIT && !binding_looks_first(ui->setup.settings)) {
            hud_act(ui, ACTION_WAIT);
        }
    } else {
        return false;
    }
    return true;
}

/* Each is named on the cell that it is done to. */
static void draw_offer(const Ui *ui, const Frame *frame, Command command)
{
    static const char *const ARROWS[ALL_DIRECTIONS] = {"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"};
    const bool is_proposed = command_equal(command, ui->run.proposal);
    const Rect cell = camera_cell_rect(&ui->camera, maneuver_cell(ui_view(ui), command));
    const Color color = frame_color(frame, is_proposed ? INK_GOLD : INK_AIM);
    draw_frame(frame->canvas, cell, px(frame, 5), px(frame, is_proposed ? 3 : 1), color, FULL);
    Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, is_proposed ? INK_VOID : INK_AIM);
    pen.size = px(frame, command.kind == COMMAND_GOAD ? 14 : 10);
    const bool has_room = pen_width(&pen, maneuver_name(command.kind)) <= cell.width + px(frame, 4);
    const bool is_arrow =
        command.kind == COMMAND_GOAD || (!has_room && !is_proposed && command.kind != COMMAND_STAB);
    const char *text = is_arrow ? ARROWS[command.direction] : maneuver_name(command.kind);
    const Extent size = {pen_width(&pen, text) + px(frame, 6), pen.size + px(frame, 4)};
    const Rect box = {cell.x + (cell.width - size.width) / 2,
                      cell.y + (cell.height - size.height) / (is_arrow ? 2 : 1), size.width, size.height};
    draw_box(frame->canvas, box, px(frame, 4), is_proposed ? color : frame_color(frame, INK_VOID), 230);
    frame_text_centered(frame, pen, box, text);
}

static Words prompt_for(const Ui *ui)
{
    const Settings *settings = ui->setup.settings;
    bool can_goad = false;
    FOR_EACH (const Command, command, &ui->maneuvers) {
        can_goad = can_goad || command->kind == COMMAND_GOAD;
    }
    static const Phrase AGAIN = {"{maneuver} again", "{confirm}", "{confirm}"};
    static const Phrase ON_FOOT = {"Or press a direction", "Or pick a direction", "Or tap another cell"};
    static const Phrase GOADING = {"A direction: goad it that way",
                                   .touch = "Tap an arrow to goad it that way"};
    static const Phrase RIDING = {.keys = "You cannot goad it now"};
    static const Phrase REST = {"  ·  {look}: next  ·  {back}: back", .touch = ""};
    const Phrase ways = ui_view(ui)->mount == 0 ? ON_FOOT : (can_goad ? GOADING : RIDING);
    return words("%s: %s  ·  %s%s", phrase_words(settings, AGAIN).text, maneuver_name(ui->run.proposal.kind),
                 phrase_words(settings, ways).text, phrase_words(settings, REST).text);
}

static void draw(Ui *ui, const Frame *frame)
{
    hud_draw(ui, frame, NULL, prompt_for(ui).text);
    const Rect outer = canvas_narrow(frame->canvas, ui->camera.area);
    FOR_EACH (const Command, command, &ui->maneuvers) {
        draw_offer(ui, frame, *command);
    }
    frame->canvas->clip = outer;
}

const Screen MANEUVER_SCREEN = {"Maneuver", .prepare = prepare, .draw_backdrop = draw,
                                .take_input = take_input};
