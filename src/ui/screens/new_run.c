/* Starting a run as one of the heroes, from a random seed, the day's seed or a typed one. */
#include "screens/screens.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "shell/heroes.h"
#include "shell/runs.h"
#include "shell/seeds.h"
#include "shell/unlocks.h"

#include <inttypes.h>
#include <string.h>

enum {
    RUB_OUT = 10, /* the key after the digits */
    KEYPAD_KEYS,
    FIELD_HEIGHT = 45,
    KEY_HEIGHT = 39,
};

static void start_daily_run(Ui *ui, int unused)
{
    (void)unused;
    ui_start_run(ui, ui->setup.daily_seed);
}

static void start_typed_run(Ui *ui, int unused)
{
    (void)unused;
    uint64_t seed = 0;
    if (text_to_u64(ui->typed_seed, &seed)) {
        ui_start_run(ui, seed);
    } else {
        ui_notify(ui, INK_BAD, "A seed is a whole number from 0 to 18446744073709551615.");
    }
}

static void type_digit(Ui *ui, int digit)
{
    const size_t length = strlen(ui->typed_seed);
    if (digit == RUB_OUT) {
        ui->typed_seed[length > 0 ? length - 1 : 0] = '\0';
    } else {
        text_print(ui->typed_seed + length, sizeof ui->typed_seed - length, "%d", digit);
    }
}

/* The keys lie in one line or, for fingers, in as many as it takes. */
static int keypad_columns(const Frame *frame, Rect area)
{
    return area.width >= KEYPAD_KEYS * px_to_hit(frame, 0) * 11 / 10 ? KEYPAD_KEYS : KEYPAD_KEYS / 3 + 1;
}

static bool has_pad(const Ui *ui)
{
    return ui->setup.settings->in_hand.device == DEVICE_PAD;
}

/* The screen's value is the key that a gamepad is on, and its page is 1 once that has left for the buttons.
 */
static bool is_on_keypad(const Ui *ui)
{
    return has_pad(ui) && screen_top(ui)->page == 0;
}

static void draw_keypad(Ui *ui, const Frame *frame, Rect area)
{
    const Rect field = cut_top(&area, px(frame, FIELD_HEIGHT));
    frame_panel(frame, field, INK_LINE);
    frame_text_centered(frame, frame_pen(frame, TYPE_HEADING, INK_TEXT), field,
                        words("%s_", ui->typed_seed).text);
    cut_top(&area, px(frame, 6));
    const int columns = keypad_columns(frame, area);
    const Extent pitch = {area.width / columns, px_to_hit(frame, KEY_HEIGHT)};
    for (int digit = 0; digit < KEYPAD_KEYS; digit++) {
        const Rect place = {area.x + digit % columns * pitch.width, area.y + digit / columns * pitch.height,
                            pitch.width, pitch.height};
        const bool is_lit = frame_hotspot(frame, (Hotspot){place, .click = {type_digit, digit}}) ||
                            (is_on_keypad(ui) && digit == screen_top(ui)->value);
        const Rect key = rect_grow(place, -px(frame, 2));
        frame_slot(frame, key, is_lit ? INK_GOLD : INK_LINE, is_lit);
        frame_text_centered(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), key,
                            digit == RUB_OUT ? "←" : key_name('0' + digit).text);
    }
}

static void fill_seed(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Type a seed"), "The same seed always gives the same dungeon.",
                   draw_keypad,          90,
                   .width = 600,         .phone_heights = {190, 100},
                   .has_bar = true,      .is_in_body = is_on_keypad(ui)};
    row_show_key(menu_add(menu, "Start", (Choice){start_typed_run, 0}), "Enter");
    row_show_key(menu_add(menu, "Paste", (Choice){seeds_paste, 0}), "Ctrl+V");
    menu_add_back(menu);
}

static bool take_keypad_action(Ui *ui, const Input *input, Action action)
{
    OpenScreen *top = screen_top(ui);
    if (action == ACTION_NORTH || action == ACTION_SOUTH) {
        top->page = action == ACTION_SOUTH;
    } else if (is_on_keypad(ui) && (action == ACTION_EAST || action == ACTION_WEST)) {
        top->value = (top->value + (action == ACTION_EAST ? 1 : KEYPAD_KEYS - 1)) % KEYPAD_KEYS;
    } else if (is_on_keypad(ui) && action == ACTION_CONFIRM && !input->repeat) {
        type_digit(ui, top->value);
    } else {
        return false;
    }
    return true;
}

static bool take_seed_input(Ui *ui, const Input *input, Action action)
{
    if (input->kind == INPUT_ACTION) {
        return take_keypad_action(ui, input, action);
    }
    const bool types_digit = input->typed >= '0' && input->typed <= '9';
    const int digit = types_digit ? input->typed - '0' : binding_digit(input, ACTION_NONE);
    if (digit >= 0 || input->place == KEY_BACKSPACE) {
        type_digit(ui, digit >= 0 ? digit : RUB_OUT);
        return true;
    }
    return false;
}

const Screen SEED_SCREEN = {"Seed", .fill_menu = fill_seed, .take_input = take_seed_input};

/* A rung that only gentle wins have opened is left with them. */
static void switch_gentle(Ui *ui, int unused)
{
    (void)unused;
    const bool was_earned = ui->next_content->rung <= unlocks_top_rung(ui);
    ui->is_gentle = !ui->is_gentle;
    if (was_earned) {
        ui_choose_rung(ui, int_min(ui->next_content->rung, unlocks_top_rung(ui)), NULL);
    }
    if (ui->is_gentle) {
        ui_notify(ui, INK_GOOD, "In a gentle run, a death can be rewound. It is scored apart.");
    }
}

static void leave(Ui *ui, int unused)
{
    heroes_settle(ui);
    screen_close(ui, unused);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    if (input_goes_back(input)) {
        leave(ui, 0);
        return true;
    }
    return heroes_take_card_input(ui, input, action);
}

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words("Choose your hero"), .style = MENU_PAGE, .draw_body = heroes_draw_cards};
    if (screen_is_open(ui, SCREEN_PLAY)) {
        text_print(menu->text, sizeof menu->text, "%s", run_saving_state(&ui->run).text);
    }
    menu_add_numbered(menu, "Begin", (Choice){runs_start_random, 0});
    menu_add_numbered(menu, "Today's seed", (Choice){start_daily_run, 0})->value =
        words("%" PRIu64, ui->setup.daily_seed);
    menu_add_numbered(menu, "Type a seed", (Choice){screen_open, SCREEN_SEED});
    if (content_count_rungs(ui->setup.content) > 0) {
        menu_add_numbered(menu, words("Rung %d", ui->next_content->rung).text,
                          (Choice){screen_open, SCREEN_LADDER});
    }
    menu_add_numbered(menu, "Gentle", (Choice){switch_gentle, 0})->value =
        words(ui->is_gentle ? "on" : "off");
    menu_add_back(menu)->choice.run = leave;
}

const Screen NEW_RUN_SCREEN = {"New run", .draw_backdrop = screen_draw_hall, .fill_menu = fill,
                               .take_input = take_input};
