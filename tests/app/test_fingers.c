/* SDL's finger events, into the interface on a phone. */
#include "ui/rig.h"

#include "fingers.h"

#include "hud/actions.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"

enum {
    SEED = 3,
    SHOVING_TRIAL = 6,
};

static const Extent UPRIGHT = {390, 844};
static const Extent ON_ITS_SIDE = {844, 390};

static const char ARENA[] = ".........\n"
                            ".........\n"
                            "....@g...\n"
                            ".........\n"
                            ".........\n";

static Rig *open_phone(Extent points)
{
    Rig *rig = rig_open("fingers");
    rig_resize(rig, points, 100);
    /* Where things lie is wanted, and not how they look. */
    rig->canvas.clip = (Rect){0};
    rig_draw(rig);
    return rig;
}

static void finger(Rig *rig, SDL_EventType type, int id, Point at)
{
    const Extent pixels = {rig->canvas.width, rig->canvas.height};
    const SDL_TouchFingerEvent event = {.type = type,
                                        .fingerId = id,
                                        .x = ((float)at.x + 0.5F) / (float)pixels.width,
                                        .y = ((float)at.y + 0.5F) / (float)pixels.height};
    Input input;
    assert_true(fingers_translate(&event, pixels, &input));
    ui_input(rig->ui, &input, rig->now);
}

static void drag(Rig *rig, Point from, Point way)
{
    finger(rig, SDL_FINGERDOWN, 7, from);
    finger(rig, SDL_FINGERMOTION, 7, point_add(from, way));
    finger(rig, SDL_FINGERUP, 7, point_add(from, way));
    rig->now += 1000;
    ui_settle(rig->ui);
    rig_draw(rig);
}

/* No finger is quite still. */
static void tap(Rig *rig, Point at)
{
    drag(rig, at, (Point){3, -4});
}

static Point pixel_of(const Rig *rig, Point cell)
{
    return rect_center(camera_cell_rect(&rig->ui->camera, cell));
}

static const Hotspot *find_button(const Rig *rig, Choice wanted)
{
    const Hotspot *found = NULL;
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        const bool is_wanted = hotspot->click.run != NULL && hotspot->click.value == wanted.value &&
                               (wanted.run == NULL || hotspot->click.run == wanted.run);
        found = is_wanted && hotspot_at(&rig->ui->hotspots, rect_center(hotspot->area)) == hotspot &&
                        found == NULL
                    ? hotspot
                    : found;
    }
    return found;
}

/* The rows if they scroll, and otherwise whatever does. */
static Rect scrolling_list(const Rig *rig)
{
    Rect area = {0};
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        if (hotspot->scrolled == &screen_top(rig->ui)->place.rows_scrolled) {
            return hotspot->area;
        }
        area = hotspot->scrolled != NULL ? hotspot->area : area;
    }
    return area;
}

/* Scrolls down to it if need be, and taps it twice if it has something to show first. */
static void tap_button(Rig *rig, Choice wanted)
{
    for (int i = 0; i < 30 && find_button(rig, wanted) == NULL; i++) {
        drag(rig, rect_center(scrolling_list(rig)), (Point){0, -100});
    }
    assert_non_null(find_button(rig, wanted));
    const Hotspot button = *find_button(rig, wanted);
    for (int taps = button.shows_first ? 2 : 1; taps > 0; taps--) {
        tap(rig, rect_center(button.area));
    }
}

static void tap_row(Rig *rig, int row)
{
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        if (hotspot->hover.run != NULL && hotspot->hover.value == row) {
            tap(rig, rect_center(hotspot->area));
            return;
        }
    }
    fail_msg("there is no row %d", row);
}

static ScreenId top(const Rig *rig)
{
    return screen_top(rig->ui)->id;
}

/* Drags it into the clear first, if it is not there. */
static void tap_cell(Rig *rig, Point cell)
{
    const Point at = pixel_of(rig, cell);
    if (!rect_contains(rig->ui->camera.clear, at) || hotspot_at(&rig->ui->hotspots, at) != NULL) {
        const Point middle = rect_center(rig->ui->camera.clear);
        drag(rig, middle, point_sub(middle, at));
    }
    tap(rig, pixel_of(rig, cell));
}

static void use(Rig *rig, Command command)
{
    const bool is_first = command.item == hud_skill(rig_view(rig), ACTION_FIRST_SKILL);
    if (command.kind == COMMAND_SKILL) {
        tap_button(rig, (Choice){hud_act, is_first ? ACTION_FIRST_SKILL : ACTION_SECOND_SKILL});
    } else {
        tap_button(rig, (Choice){screen_send, ACTION_PACK});
        tap_button(rig, (Choice){hud_use, rig_pack_index(rig, command.item)});
    }
    if (top(rig) == SCREEN_AIM && !point_equal(rig->ui->cursor, command.target)) {
        tap_cell(rig, command.target);
    }
    if (top(rig) == SCREEN_AIM) {
        tap_cell(rig, command.target);
    }
}

static void play(Rig *rig, Command command)
{
    const Point beside = maneuver_cell(rig_view(rig), command);
    switch (command.kind) {
    case COMMAND_MOVE:
    case COMMAND_JUMP:
        tap_cell(rig, beside);
        tap_cell(rig, beside);
        break;
    case COMMAND_WAIT:
    case COMMAND_DESCEND:
        tap_button(rig, (Choice){screen_send, command.kind == COMMAND_WAIT ? ACTION_WAIT : ACTION_STAIRS});
        break;
    case COMMAND_REVERT:
        tap_button(rig, (Choice){screen_open, SCREEN_MORE});
        tap_button(rig, (Choice){.value = ACTION_OWN_SIZE});
        break;
    case COMMAND_USE:
    case COMMAND_SKILL:
        use(rig, command);
        break;
    case COMMAND_CHOOSE:
        tap_button(rig, (Choice){.value = rig_offer_index(rig, command.item)});
        break;
    default:
        tap_button(rig, (Choice){hud_act, ACTION_MANEUVER});
        tap_cell(rig, beside);
        tap_button(rig, (Choice){screen_send, ACTION_CONFIRM});
    }
    if (top(rig) == SCREEN_CONFIRM) {
        tap_row(rig, 1);
    }
}

TEST(fingers_type_a_seed_and_play_that_run_to_its_end)
{
    Rig *rig = open_phone(UPRIGHT);
    tap_button(rig, (Choice){screen_open, SCREEN_NEW_RUN});
    tap_button(rig, (Choice){screen_open, SCREEN_SEED});
    tap_button(rig, (Choice){.value = SEED});
    tap_row(rig, 0);
    assert_int_equal(rig_view(rig)->seed, SEED);

    Game *twin = game_start(rig->content, SEED, 1);
    Bot *bot = bot_create("careful");
    while (rig_view(rig)->state == STATE_AWAITING_INPUT) {
        const Command command = bot_decide(bot, twin);
        game_play(twin, command);
        play(rig, command);
        assert_int_equal(game_hash(rig->ui->run.game), game_hash(twin));
    }
    bot_free(bot);
    game_free(twin);
    assert_int_equal(top(rig), SCREEN_ENDING);
    tap_button(rig, (Choice){screen_open, SCREEN_SCORES});
    assert_int_equal(top(rig), SCREEN_SCORES);
    rig_close(rig);
}

TEST(fingers_scroll_to_a_trial_take_a_turn_back_and_win)
{
    Rig *rig = open_phone(ON_ITS_SIDE);
    tap_button(rig, (Choice){screen_open, SCREEN_TRIALS});
    tap_button(rig, (Choice){.value = SHOVING_TRIAL});
    Commands solution = rig_solve_trial(rig);
    play(rig, solution.items[0]);
    tap_button(rig, (Choice){screen_send, ACTION_UNDO});
    FOR_EACH (const Command, command, &solution) {
        play(rig, *command);
    }
    assert_int_equal(trial_verdict(rig->ui->run.trial), VERDICT_WON);
    assert_int_equal(trial_turns(rig->ui->run.trial), solution.count);
    array_free(&solution);
    rig_close(rig);
}

TEST(a_tap_shows_the_forecast_and_only_a_second_on_that_cell_commits)
{
    Rig *rig = open_phone(UPRIGHT);
    rig_stage(rig, ARENA, 10, NULL);
    tap_cell(rig, (Point){4, 3});
    tap_cell(rig, (Point){5, 2});
    assert_int_equal(rig_prospect(rig)->command.direction, EAST);
    assert_int_equal(rig_view(rig)->turn, 0);
    tap(rig, point_add(pixel_of(rig, (Point){5, 2}), (Point){15, 15}));
    assert_int_equal(rig_view(rig)->turn, 1);
    tap_cell(rig, (Point){5, 2});
    assert_int_equal(rig_view(rig)->turn, 1);
    rig_close(rig);
}

TEST(a_drag_pans_until_the_next_turn_and_a_pinch_zooms)
{
    Rig *rig = open_phone(UPRIGHT);
    rig_stage(rig, ARENA, 10, NULL);
    const Point origin = rig->ui->camera.origin;
    tap_cell(rig, (Point){5, 2});
    drag(rig, pixel_of(rig, (Point){5, 2}), (Point){-60, 30});
    assert_true(point_equal(rig->ui->camera.origin, point_add(origin, (Point){-60, 30})));
    tap_button(rig, (Choice){screen_send, ACTION_WAIT});
    assert_true(point_equal(rig->ui->camera.origin, origin));

    const int cell = rig->ui->camera.cell.width;
    finger(rig, SDL_FINGERDOWN, 1, (Point){150, 300});
    drag(rig, (Point){250, 300}, (Point){50, 0});
    assert_true(rig->ui->camera.cell.width > cell);
    drag(rig, (Point){300, 300}, (Point){-50, 0});
    finger(rig, SDL_FINGERUP, 1, (Point){150, 300});
    assert_int_equal(rig->ui->camera.cell.width, cell);
    assert_true(point_equal(rig->ui->pointer, NOWHERE));
    assert_int_equal(rig_view(rig)->turn, 1);
    rig_close(rig);
}

TEST(a_pinch_zooms_a_replay_and_a_sheet_of_pictures)
{
    Rig *rig = open_phone(UPRIGHT);
    rig_replay(rig, "walk.yaml", "map: '@..'\nsteps: [move e]\n");
    const int zoom = rig->settings.zoom;
    finger(rig, SDL_FINGERDOWN, 1, (Point){150, 300});
    drag(rig, (Point){250, 300}, (Point){50, 0});
    assert_true(rig->settings.zoom > zoom);
    rig_drop_atlas(rig);
    const int percent = rig->ui->chooser.view.zoom;
    drag(rig, (Point){250, 300}, (Point){50, 0});
    assert_true(rig->ui->chooser.view.zoom > percent);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fingers_type_a_seed_and_play_that_run_to_its_end),
        cmocka_unit_test(fingers_scroll_to_a_trial_take_a_turn_back_and_win),
        cmocka_unit_test(a_tap_shows_the_forecast_and_only_a_second_on_that_cell_commits),
        cmocka_unit_test(a_drag_pans_until_the_next_turn_and_a_pinch_zooms),
        cmocka_unit_test(a_pinch_zooms_a_replay_and_a_sheet_of_pictures),
    };
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    SDL_Init(SDL_INIT_VIDEO);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
