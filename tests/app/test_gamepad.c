/* SDL's virtual joystick, through the game's own polling, into the interface. */
#include "ui/rig.h"

#include "gamepads.h"

#include "bindings.h"
#include "hud/actions.h"
#include "phrases.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

enum {
    SEED = 3,
    CLIMBING_TRIAL = 3,
};

static const char ARENA[] = ".......\n"
                            ".......\n"
                            "...@...\n"
                            ".......\n"
                            "......g\n";

typedef struct Couch {
    Rig *rig;
    Ui *ui;
    Gamepads pads;
    SDL_Joystick *joystick;
} Couch;

/* Returns when the game would next wake. */
static Millis pump(Couch *couch)
{
    gamepads_poll(&couch->pads, couch->rig->now);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (gamepads_take(&couch->pads, &event, couch->rig->now)) {
            ui_input(couch->ui, &(Input){.kind = INPUT_PAD, .pad = couch->pads.state}, couch->rig->now);
        }
    }
    return gamepads_poll(&couch->pads, couch->rig->now);
}

static void plug_in(Couch *couch)
{
    couch->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, PAD(DPAD_RIGHT) + 1, 0));
    assert_non_null(couch->joystick);
    SDL_JoystickSetVirtualAxis(couch->joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(couch->joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pump(couch);
}

static void unplug(Couch *couch)
{
    SDL_JoystickClose(couch->joystick);
    for (int i = SDL_NumJoysticks() - 1; i >= 0; i--) {
        if (SDL_JoystickIsVirtual(i)) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    couch->joystick = NULL;
    pump(couch);
}

static Couch sit_down(void)
{
    /* Whatever is really plugged in is no part of the test. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    Couch couch = {.rig = rig_open("gamepad")};
    couch.ui = couch.rig->ui;
    return couch;
}

static void start(Couch *couch)
{
    gamepads_start(&couch->pads, "");
    plug_in(couch);
}

static void leave(Couch *couch)
{
    gamepads_stop(&couch->pads);
    SDL_Quit();
    rig_close(couch->rig);
}

static void hold(Couch *couch, SDL_GameControllerButton button, bool is_down)
{
    SDL_JoystickSetVirtualButton(couch->joystick, button, is_down);
    pump(couch);
}

static void let_pass(Couch *couch, int milliseconds)
{
    for (const Millis end = couch->rig->now + milliseconds; couch->rig->now < end;) {
        couch->rig->now += 100;
        ui_advance(couch->ui, couch->rig->now);
    }
}

static void press(Couch *couch, SDL_GameControllerButton button)
{
    hold(couch, button, true);
    hold(couch, button, false);
}

static void pull(Couch *couch, SDL_GameControllerAxis trigger)
{
    SDL_JoystickSetVirtualAxis(couch->joystick, trigger, SDL_JOYSTICK_AXIS_MAX);
    pump(couch);
    SDL_JoystickSetVirtualAxis(couch->joystick, trigger, SDL_JOYSTICK_AXIS_MIN);
    pump(couch);
}

/* In per cent. */
static void tilt(Couch *couch, int x, int y)
{
    SDL_JoystickSetVirtualAxis(couch->joystick, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * 327));
    SDL_JoystickSetVirtualAxis(couch->joystick, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * 327));
    pump(couch);
}

static void flick(Couch *couch, Direction direction)
{
    const Point way = point_step((Point){0, 0}, direction);
    tilt(couch, 75 * way.x, 75 * way.y);
    tilt(couch, 0, 0);
}

static ScreenId top(const Couch *couch)
{
    return screen_top(couch->ui)->id;
}

/* Goes down the menu to the row whose choice has that value and, unless it is NULL, that handler. */
static void pick(Couch *couch, Choice wanted)
{
    for (bool is_found = false; !is_found;) {
        Menu menu = {0};
        screen_top(couch->ui)->screen->fill_menu(couch->ui, &menu);
        const int row = screen_top(couch->ui)->place.row;
        const Choice choice = menu.rows.items[row].choice;
        is_found = choice.value == wanted.value && choice.run != NULL &&
                   (wanted.run == NULL || choice.run == wanted.run);
        assert_true(is_found || row < menu.rows.count - 1);
        array_free(&menu.rows);
        press(couch, is_found ? PAD(A) : PAD(DPAD_DOWN));
    }
}

static void aim(Couch *couch, Command command)
{
    const Body *hero = &rig_view(couch->rig)->hero.body;
    if (command.item->use.range == 1 && !body_is_large(hero)) {
        flick(couch, direction_toward(hero->at, command.target));
        return;
    }
    while (!point_equal(couch->ui->cursor, command.target)) {
        flick(couch, direction_toward(couch->ui->cursor, command.target));
    }
}

static void use(Couch *couch, Command command)
{
    const View *view = rig_view(couch->rig);
    if (command.kind == COMMAND_SKILL) {
        press(couch,
              command.item == hud_skill(view, ACTION_FIRST_SKILL) ? PAD(LEFTSHOULDER) : PAD(RIGHTSHOULDER));
    } else {
        press(couch, PAD(Y));
        pick(couch, (Choice){hud_use, rig_pack_index(couch->rig, command.item)});
    }
    if (top(couch) == SCREEN_AIM) {
        aim(couch, command);
    }
}

/* All but confirming it. */
static void propose(Couch *couch, Command command)
{
    switch (command.kind) {
    case COMMAND_MOVE:
    case COMMAND_JUMP:
        flick(couch, command.direction);
        break;
    case COMMAND_WAIT:
        pull(couch, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        break;
    case COMMAND_DESCEND:
        press(couch, PAD(RIGHTSTICK));
        break;
    case COMMAND_REVERT:
        while (top(couch) != SCREEN_MORE) {
            press(couch, PAD(B));
        }
        pick(couch, (Choice){.value = ACTION_OWN_SIZE});
        break;
    case COMMAND_USE:
    case COMMAND_SKILL:
        use(couch, command);
        break;
    case COMMAND_STAB:
        press(couch, PAD(X));
        break;
    default:
        press(couch, PAD(X));
        flick(couch, command.direction);
    }
}

static void play(Couch *couch, Command command)
{
    if (command.kind == COMMAND_CHOOSE) {
        pick(couch, (Choice){.value = rig_offer_index(couch->rig, command.item)});
        return;
    }
    propose(couch, command);
    if (couch->ui->run.has_proposal || top(couch) == SCREEN_AIM) {
        press(couch, PAD(A));
    }
    if (top(couch) == SCREEN_CONFIRM) {
        let_pass(couch, 1000);
        press(couch, PAD(DPAD_DOWN));
        press(couch, PAD(A));
    }
}

TEST(a_pad_types_a_seed_and_plays_that_run_to_its_end)
{
    Couch couch = sit_down();
    start(&couch);
    pick(&couch, (Choice){screen_open, SCREEN_NEW_RUN});
    pick(&couch, (Choice){screen_open, SCREEN_SEED});
    for (int digit = 0; digit < SEED; digit++) {
        press(&couch, PAD(DPAD_RIGHT));
    }
    press(&couch, PAD(A));
    press(&couch, PAD(DPAD_DOWN));
    press(&couch, PAD(A));
    assert_int_equal(rig_view(couch.rig)->seed, SEED);

    Game *twin = game_start(couch.rig->content, SEED, 1);
    Bot *bot = bot_create("careful");
    while (rig_view(couch.rig)->state == STATE_AWAITING_INPUT) {
        const Command command = bot_decide(bot, twin);
        game_play(twin, command);
        play(&couch, command);
        assert_int_equal(game_hash(couch.ui->run.game), game_hash(twin));
        couch.rig->now += 1000;
        ui_settle(couch.ui);
    }
    bot_free(bot);
    game_free(twin);
    assert_int_equal(top(&couch), SCREEN_ENDING);
    press(&couch, PAD(A));
    assert_int_equal(rig_view(couch.rig)->turn, 0);
    leave(&couch);
}

TEST(a_pad_picks_a_trial_takes_a_turn_back_and_wins)
{
    Couch couch = sit_down();
    start(&couch);
    pick(&couch, (Choice){screen_open, SCREEN_TRIALS});
    pick(&couch, (Choice){.value = CLIMBING_TRIAL});
    Commands solution = rig_solve_trial(couch.rig);
    play(&couch, solution.items[0]);
    while (top(&couch) != SCREEN_MORE) {
        press(&couch, PAD(B));
    }
    pick(&couch, (Choice){.value = ACTION_UNDO});
    FOR_EACH (const Command, command, &solution) {
        play(&couch, *command);
    }
    assert_int_equal(trial_verdict(couch.ui->run.trial), VERDICT_WON);
    assert_int_equal(trial_turns(couch.ui->run.trial), solution.count);
    array_free(&solution);
    leave(&couch);
}

TEST(no_tilt_of_a_stick_spends_a_turn)
{
    Couch couch = sit_down();
    start(&couch);
    rig_stage(couch.rig, ARENA, 10, NULL);
    tilt(&couch, 30, -35);
    assert_false(couch.ui->run.has_proposal);
    assert_int_equal(couch.rig->settings.in_hand.device, DEVICE_KEYBOARD);
    Rng rng = rng_stream(1, "drift", 0);
    for (int i = 0; i < 500; i++) {
        tilt(&couch, rng_below(&rng, 201) - 100, rng_below(&rng, 201) - 100);
        let_pass(&couch, i % 7 * 100);
    }
    tilt(&couch, 100, 0);
    let_pass(&couch, 60000);
    assert_int_equal(rig_view(couch.rig)->turn, 0);
    assert_false(ui_is_moving(couch.ui));
    leave(&couch);
}

TEST(a_diagonal_outlasts_the_release_of_the_stick_or_the_d_pad)
{
    Couch couch = sit_down();
    start(&couch);
    rig_stage(couch.rig, ARENA, 10, NULL);
    hold(&couch, PAD(DPAD_UP), true);
    hold(&couch, PAD(DPAD_LEFT), true);
    hold(&couch, PAD(DPAD_UP), false);
    hold(&couch, PAD(DPAD_LEFT), false);
    rig_draw(couch.rig);
    assert_int_equal(rig_prospect(couch.rig)->command.direction, NORTH_WEST);
    tilt(&couch, -70, 70);
    tilt(&couch, -45, 5);
    tilt(&couch, 20, 0);
    press(&couch, PAD(A));
    press(&couch, PAD(A));
    assert_true(point_equal(rig_view(couch.rig)->hero.body.at, (Point){1, 4}));
    leave(&couch);
}

TEST(a_held_confirm_walks_until_it_is_unplugged_and_never_in_a_fight)
{
    Couch couch = sit_down();
    start(&couch);
    rig_stage(couch.rig, "@.............................\n", 10, NULL);
    flick(&couch, EAST);
    hold(&couch, PAD(A), true);
    let_pass(&couch, 1000);
    const int walked = rig_view(couch.rig)->turn;
    assert_in_range(walked, 3, 9);
    unplug(&couch);
    let_pass(&couch, 1000);
    assert_int_equal(rig_view(couch.rig)->turn, walked);

    plug_in(&couch);
    rig_stage(couch.rig, ARENA, 10, NULL);
    flick(&couch, WEST);
    hold(&couch, PAD(A), true);
    let_pass(&couch, 1000);
    assert_int_equal(rig_view(couch.rig)->turn, 1);
    leave(&couch);
}

TEST(buttons_are_rebound_and_prompts_follow_the_device)
{
    static const Phrase PROMPT = {.keys = "{wait}, {first_skill}, {undo}"};
    Couch couch = sit_down();
    start(&couch);
    pick(&couch, (Choice){screen_open, SCREEN_OPTIONS});
    pick(&couch, (Choice){screen_open, SCREEN_KEYS});
    pick(&couch, (Choice){.value = ACTION_WAIT});
    press(&couch, PAD(LEFTSHOULDER));
    assert_true(ui_take_settings_change(couch.ui));
    assert_string_equal(phrase_words(&couch.rig->settings, PROMPT).text, "LB, LT, More ▸ Undo");
    rig_stage(couch.rig, "@.\n", 10, NULL);
    press(&couch, PAD(LEFTSHOULDER));
    assert_int_equal(rig_view(couch.rig)->turn, 1);
    rig_tap(couch.rig, 'i');
    assert_string_equal(phrase_words(&couch.rig->settings, PROMPT).text, "., G, Backspace");
    leave(&couch);
}

TEST(with_no_pad_nothing_is_due_until_the_devices_change)
{
    Couch couch = sit_down();
    gamepads_start(&couch.pads, couch.rig->folder);
    assert_int_equal(pump(&couch), INT64_MAX);
#ifdef __linux__
    write_text_file(couch.rig->folder, "event0", "");
    assert_true(SDL_WaitEventTimeout(NULL, 10000));
    assert_in_range(pump(&couch), 1, 1000);
#endif
    plug_in(&couch);
    assert_in_range(pump(&couch), 1, 20);
    unplug(&couch);
    couch.rig->now += 10000;
    assert_int_equal(gamepads_poll(&couch.pads, couch.rig->now), INT64_MAX);
    leave(&couch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_types_a_seed_and_plays_that_run_to_its_end),
        cmocka_unit_test(a_pad_picks_a_trial_takes_a_turn_back_and_wins),
        cmocka_unit_test(no_tilt_of_a_stick_spends_a_turn),
        cmocka_unit_test(a_diagonal_outlasts_the_release_of_the_stick_or_the_d_pad),
        cmocka_unit_test(a_held_confirm_walks_until_it_is_unplugged_and_never_in_a_fight),
        cmocka_unit_test(buttons_are_rebound_and_prompts_follow_the_device),
        cmocka_unit_test(with_no_pad_nothing_is_due_until_the_devices_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
