#include "underfoot/ui/ui.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "play/journey.h"
#include "screens/screens.h"
#include "shell/contents.h"
#include "shell/devices.h"
#include "shell/mod_pictures.h"
#include "shell/replays.h"
#include "shell/runs.h"
#include "shell/seeds.h"
#include "shell/tiles.h"
#include "widgets/menu_layout.h"

enum {
    FRAME_MS = 16,
    /* A phone has no margin above a menu, so a notice keeps below its title. */
    PHONE_TITLE_HEIGHT = 52,
};

static const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &TITLE_SCREEN,
    [SCREEN_NEW_RUN] = &NEW_RUN_SCREEN,
    [SCREEN_SEED] = &SEED_SCREEN,
    [SCREEN_CONTINUE] = &CONTINUE_SCREEN,
    [SCREEN_SCORES] = &SCORES_SCREEN,
    [SCREEN_BESTIARY] = &BESTIARY_SCREEN,
    [SCREEN_PLAY] = &PLAY_SCREEN,
    [SCREEN_LOOK] = &LOOK_SCREEN,
    [SCREEN_AIM] = &AIM_SCREEN,
    [SCREEN_PACK] = &PACK_SCREEN,
    [SCREEN_RELICS] = &RELICS_SCREEN,
    [SCREEN_FORK] = &FORK_SCREEN,
    [SCREEN_CONFIRM] = &CONFIRM_SCREEN,
    [SCREEN_OVERVIEW] = &OVERVIEW_SCREEN,
    [SCREEN_MESSAGES] = &MESSAGES_SCREEN,
    [SCREEN_ENDING] = &ENDING_SCREEN,
    [SCREEN_PAUSE] = &PAUSE_SCREEN,
    [SCREEN_GIVE_UP] = &GIVE_UP_SCREEN,
    [SCREEN_UNSAVED] = &UNSAVED_SCREEN,
    [SCREEN_HELP] = &HELP_SCREEN,
    [SCREEN_OPTIONS] = &OPTIONS_SCREEN,
    [SCREEN_KEYS] = &KEYS_SCREEN,
    [SCREEN_NEW_KEY] = &NEW_KEY_SCREEN,
    [SCREEN_TILESETS] = &TILESETS_SCREEN,
    [SCREEN_MANEUVER] = &MANEUVER_SCREEN,
    [SCREEN_RULES] = &RULES_SCREEN,
    [SCREEN_LAST_MOMENT] = &LAST_MOMENT_SCREEN,
    [SCREEN_LADDER] = &LADDER_SCREEN,
    [SCREEN_RUNG_RULES] = &RUNG_RULES_SCREEN,
    [SCREEN_TRIALS] = &TRIALS_SCREEN,
    [SCREEN_TRIAL_PAUSE] = &TRIAL_PAUSE_SCREEN,
    [SCREEN_VERDICT] = &VERDICT_SCREEN,
    [SCREEN_MODS] = &MODS_SCREEN,
    [SCREEN_MORE] = &MORE_SCREEN,
    [SCREEN_IMPORT] = &IMPORT_SCREEN,
    [SCREEN_PICTURE_GRID] = &PICTURE_GRID_SCREEN,
    [SCREEN_PICTURES] = &PICTURES_SCREEN,
    [SCREEN_RECORD] = &RECORD_SCREEN,
    [SCREEN_REPLAY] = &REPLAY_SCREEN,
};

Ui *ui_create(const UiSetup *setup, Problems *problems)
{
    Ui *ui = NEW(Ui, 1);
    *ui = (Ui){.setup = *setup,
               .screens_by_id = SCREENS,
               .luck = rng_stream(setup->luck, "seeds", 0),
               .chosen_content = setup->content,
               .next_content = setup->content,
               .pixel_ratio = 100,
               .pointer = NOWHERE,
               .is_launching = true,
               .map_scale = 100};
    screen_reset(ui, SCREEN_TITLE);
    if (!tiles_load_first(ui, problems)) {
        ui_free(ui);
        return NULL;
    }
    mod_pictures_follow(ui, problems);
    return ui;
}

void ui_free(Ui *ui)
{
    if (ui != NULL) {
        ui_stop_saving(ui, NULL);
        runs_leave(ui);
        records_free(&ui->records);
        trial_list_free(&ui->trials);
        picker_free(&ui->picker);
        chooser_free(&ui->chooser);
        live_tileset_free(&ui->tiles);
        contents_free(ui);
        array_free(&ui->screens);
        array_free(&ui->hotspots);
        free(ui);
    }
}

static void choose(Ui *ui, Choice choice)
{
    if (choice.run != NULL) {
        choice.run(ui, choice.value);
    }
}

static Menu top_menu(Ui *ui)
{
    Menu menu = {0};
    screen_top(ui)->screen->fill_menu(ui, &menu);
    menu.icons = ui->tiles.set;
    return menu;
}

/* Returns whether the mouse was on a hotspot. */
static bool use_hotspot(Ui *ui, const Input *input)
{
    const Hotspot *found = hotspot_at(&ui->hotspots, input->at);
    const Hotspot hotspot = found != NULL ? *found : (Hotspot){0};
    choose(ui, hotspot.hover);
    choose(ui, input->kind == INPUT_CLICK ? hotspot.click : (Choice){0});
    return found != NULL;
}

/* What works on every screen. */
static bool use_anywhere(Ui *ui, const Input *input, Action action)
{
    if (input_goes_back(input)) {
        screen_close(ui, 0);
    } else if (action == ACTION_NEXT_TILESET) {
        tiles_use_next(ui);
    } else if (action == ACTION_TILESETS && !screen_is_open(ui, SCREEN_TILESETS)) {
        screen_open(ui, SCREEN_TILESETS);
    } else if (action == ACTION_HELP && !screen_is_open(ui, SCREEN_HELP)) {
        screen_open(ui, SCREEN_HELP);
    } else if (action == ACTION_RECORD && ui->run.game != NULL && !replays_is_on(ui) &&
               !screen_is_open(ui, SCREEN_RECORD)) {
        screen_open(ui, SCREEN_RECORD);
    } else if (action == ACTION_FULL_SCREEN) {
        ui_edit_settings(ui)->full_screen = !ui->setup.settings->full_screen;
    } else {
        return false;
    }
    return true;
}

static bool use_clipboard(Ui *ui, const Input *input)
{
    const ScreenId top = screen_top(ui)->id;
    const bool starts_runs = top == SCREEN_TITLE || top == SCREEN_NEW_RUN || top == SCREEN_SEED ||
                             top == SCREEN_PAUSE || top == SCREEN_ENDING;
    const Shortcut shortcut = binding_shortcut(input);
    if (shortcut == SHORTCUT_COPY && ui->run.game != NULL && ui->run.trial == NULL) {
        seeds_copy(ui, 0);
    } else if (shortcut == SHORTCUT_PASTE && starts_runs) {
        seeds_paste(ui, 0);
    }
    return shortcut != SHORTCUT_NONE;
}

/* Returns whether something took it before the screen's menu could. */
static bool offer_input(Ui *ui, const Screen *screen, const Input *input, Action action)
{
    const bool is_pointer = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    if (use_clipboard(ui, input) || (is_pointer && use_hotspot(ui, input))) {
        return true;
    }
    if (screen->take_input != NULL && screen->take_input(ui, input, action)) {
        return true;
    }
    return !input->repeat && use_anywhere(ui, input, action);
}

static void route_input(Ui *ui, const Input *input, Action action)
{
    const Screen *screen = screen_top(ui)->screen;
    if (!offer_input(ui, screen, input, action) && screen->fill_menu != NULL) {
        Menu menu = top_menu(ui);
        const Choice choice = menu_input(&menu, &screen_top(ui)->place, input, action);
        array_free(&menu.rows);
        choose(ui, choice);
    }
}

/* Whether it would only skip ahead: a key that people skip with cannot be meant for a screen that has yet to
 * open, nor a click for a map that has been turned away. */
static bool is_only_to_skip(const Ui *ui, const Input *input, Action action)
{
    const bool is_click_or_tap = input->kind == INPUT_CLICK || input->by_finger;
    if (run_holds_outcome(&ui->run)) {
        const bool confirms = action == ACTION_CONFIRM || input->place == KEY_SPACE;
        return is_click_or_tap || confirms || input->repeat || input_goes_back(input);
    }
    return is_click_or_tap && screen_top(ui)->id == SCREEN_PLAY && motion_is_in_entrance(&ui->run.motion);
}

static void skip_ahead(Ui *ui, Millis now)
{
    if (run_holds_outcome(&ui->run)) {
        stray_input_note_opening(&ui->strays, now);
    }
    run_skip(&ui->run);
    runs_follow(ui);
}

/* Menus click by what an input did to them, so no screen need think of it. */
static void sound_menus(Ui *ui, const OpenScreen *before, const Input *input)
{
    const OpenScreen *top = screen_top(ui);
    Hearing *hearing = &ui->run.hearing;
    if (before->screen->fill_menu == NULL && top->screen->fill_menu == NULL) {
        return;
    }
    if (top->id != before->id && hearing->scape.cue_count == 0) {
        hearing_add(hearing, input_goes_back(input) ? SOUND_MENU_BACK : SOUND_MENU_CHOOSE);
    } else if (top->id == before->id && top->place.row != before->place.row) {
        hearing_add(hearing, SOUND_MENU_MOVE);
    }
}

/* As against what only looks about. */
static bool is_deliberate(const Input *input)
{
    const bool only_looks =
        input->kind == INPUT_POINT || input->kind == INPUT_WHEEL || input->kind == INPUT_DRAG;
    return input->by_finger || (!only_looks && !input->repeat);
}

static void take_input(Ui *ui, const Input *input, Millis now)
{
    run_advance(&ui->run, replay_tick(&ui->replay, now));
    runs_follow(ui);
    if (input->kind != INPUT_WHEEL && input->kind != INPUT_DRAG) {
        ui->pointer = input_is_press(input) ? NOWHERE : input->at;
    }
    const Action action = binding_action(ui->setup.settings, input);
    ui->run.hearing.scape.is_lively = true;
    const bool was_travelling = ui->run.journey.kind != JOURNEY_NONE;
    const bool only_skips = is_only_to_skip(ui, input, action);
    const ScreenId before = screen_top(ui)->id;
    if (is_deliberate(input)) {
        skip_ahead(ui, now);
        ui->notice[0] = '\0';
        ui->run.journey.kind = JOURNEY_NONE;
    }
    const bool is_stray = stray_input_catch(&ui->strays, screen_top(ui), input, action, now);
    if (is_stray && (input_is_press(input) || input->by_finger)) {
        ui_notify(ui, INK_LINE, "Pause for a moment, then choose.");
    } else if (!is_stray && !only_skips && (!was_travelling || !input_goes_back(input))) {
        const OpenScreen open = *screen_top(ui);
        route_input(ui, input, action);
        sound_menus(ui, &open, input);
        runs_follow(ui);
    }
    const bool is_on_map = before == SCREEN_PLAY || screen_top(ui)->id == SCREEN_CONFIRM;
    if (input->kind == INPUT_CLICK && !input->by_finger && rect_contains(ui->camera.area, input->at) &&
        is_on_map && screen_top(ui)->id != before) {
        stray_input_note_click(&ui->strays, input->at, now);
    }
}

void ui_input(Ui *ui, const Input *input, Millis now)
{
    devices_take(ui, input, now, take_input);
    const Input sent = ui->sent;
    ui->sent = (Input){0};
    if (sent.kind == INPUT_ACTION) {
        take_input(ui, &sent, now);
    }
}

void ui_advance(Ui *ui, Millis now)
{
    Input held = {0};
    if (pad_repeat(&ui->pad, now, &held)) {
        take_input(ui, &held, now);
    }
    ui->owes_frame = false;
    const Millis shown = replay_tick(&ui->replay, now);
    ui->is_lagging = shown - ui->run.motion.now > (Millis)2 * FRAME_MS;
    run_advance(&ui->run, shown);
    journey_continue(&ui->run);
    replays_continue(ui);
    runs_follow(ui);
}

void ui_settle(Ui *ui)
{
    ui->is_launching = false;
    run_settle(&ui->run);
    runs_follow(ui);
}

static void select_row(Ui *ui, int row)
{
    screen_top(ui)->place.row = row;
}

static void pick_row(Ui *ui, int row)
{
    Menu menu = top_menu(ui);
    const Choice choice = row < menu.rows.count ? menu.rows.items[row].choice : (Choice){0};
    array_free(&menu.rows);
    choose(ui, choice);
}

static void draw_notice(const Ui *ui, const Frame *frame, bool has_menu)
{
    Rect area = canvas_bounds(frame->canvas);
    cut_top(&area, frame->is_phone && has_menu ? px(frame, PHONE_TITLE_HEIGHT) : 0);
    cut_top(&area, screen_top(ui)->id == SCREEN_PLAY ? ui->run.framing.ceiling : 0);
    if (ui->notice[0] != '\0') {
        frame_banner(frame, area, BANNER_TOP, ui->notice_ink, ui->notice);
    } else if (ui->save_error.text[0] != '\0') {
        frame_banner(frame, area, BANNER_TOP, INK_BAD, runs_saving_sign(ui).text);
    }
}

void ui_draw(Ui *ui, Canvas *canvas)
{
    const Settings *settings = ui->setup.settings;
    const bool has_menu = screen_top(ui)->screen->fill_menu != NULL;
    Frame frame = frame_for(canvas, ui->setup.fonts, settings, ui->pixel_ratio);
    frame.pointer = has_menu ? NOWHERE : ui->pointer;
    frame.hotspots = &ui->hotspots;
    if (ui->is_launching && frame.is_phone) {
        ui->setup.settings->in_hand.device = DEVICE_TOUCH;
    }
    ui->map_scale = frame_map_scale(&frame);
    ui->hotspots.count = 0;
    mod_pictures_report(ui);
    tileset_budget(ui->tiles.set, !ui->is_launching && !ui->is_lagging && motion_is_lively(&ui->run.motion));

    const OpenScreen *under = screen_top(ui);
    while (under->screen->draw_backdrop == NULL) {
        under--;
    }
    under->screen->draw_backdrop(ui, &frame);
    if (has_menu) {
        frame.pointer = ui->pointer;
        Menu menu = top_menu(ui);
        menu_draw(&menu, &screen_top(ui)->place, ui, &frame,
                  (MenuHandlers){select_row, pick_row, screen_send});
        array_free(&menu.rows);
    }
    ui->owes_frame = ui->is_launching;
    ui->is_launching = false;
    tiles_report_problems(ui);
    draw_notice(ui, &frame, has_menu);
}

static bool goes_on_by_itself(const Ui *ui)
{
    return ui->run.journey.kind != JOURNEY_NONE || ui->pad.repeats_left > 0 || replays_is_playing(ui);
}

int ui_frame_ms(const Ui *ui)
{
    return motion_is_lively(&ui->run.motion) || goes_on_by_itself(ui) ? FRAME_MS : BREATH_FRAME_MS;
}

bool ui_is_moving(const Ui *ui)
{
    return ui->owes_frame || !motion_is_still(&ui->run.motion) || goes_on_by_itself(ui);
}

Soundscape ui_take_sounds(Ui *ui)
{
    return hearing_take(&ui->run.hearing, ui->run.game != NULL ? ui_view(ui) : NULL);
}

Caption ui_caption(const Ui *ui)
{
    Caption caption = {"Underfoot"};
    const char *name = screen_top(ui)->screen->name;
    if (ui->run.trial != NULL) {
        text_print(caption.text, sizeof caption.text, "Underfoot - %s, turn %d", trial_name(ui->run.trial),
                   trial_turns(ui->run.trial));
    } else if (ui->run.game != NULL) {
        const View *view = ui_view(ui);
        text_print(caption.text, sizeof caption.text, "Underfoot - %s, turn %d", view->floor->label.name,
                   view->turn);
        if (name == NULL && view->state != STATE_AWAITING_INPUT) {
            name = view->state == STATE_VICTORY ? "Victory" : "Game over";
        }
    }
    if (name != NULL) {
        text_append(caption.text, sizeof caption.text, " - %s", name);
    }
    return caption;
}
