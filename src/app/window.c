#include "window.h"

#include "keyboard.h"
#include "typing.h"

#include "underfoot/base/platform.h"

#include <string.h>

enum {
    /* From any activity to the next check on the settings and the saves. */
    SYNC_MS = 900,
};

Millis window_now(void)
{
    return (Millis)SDL_GetTicks64();
}

static void sync_within(Window *window, Millis delay)
{
    const Millis due = window_now() + delay;
    window->next_sync = due < window->next_sync ? due : window->next_sync;
}

void window_expect_edits(Window *window, Millis delay)
{
    window->has_edits = true;
    sync_within(window, delay);
}

/* On the watcher's thread, or the speaker's. */
static void announce_change(void *unused)
{
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool start_video(Problems *problems)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Before 2.28 this leaves the surface smaller than the window. The manifest asks for real pixels. */
    SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "0", SDL_HINT_OVERRIDE);
    /* So that SDL_QUIT is the system's order, while closing the window is the player's wish. */
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    typing_prepare();
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    if (driver == NULL || text_same(driver, "offscreen") || text_same(driver, "dummy")) {
        problems_add(
            problems, "underfoot", 0,
            "there is no display to open a window on; start the game from a desktop, or use --screenshot");
        return false;
    }
    /* The frame is composed on the CPU, so OpenGL would only cost memory and time. */
    if (text_same(driver, "x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

/* Returns false if there was nothing to draw on. */
static bool present(Window *window)
{
    Ui *ui = window->session->ui;
    window->next_frame = window_now() + ui_frame_ms(ui);
    window->pixels = display_show(window->display, window->dirty_cells);
    const Caption caption = ui_caption(ui);
    if (strcmp(caption.text, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, caption.text);
    }
    window->is_stale = false;
    return window->pixels.width > 0;
}

void window_send(Window *window, Input input)
{
    /* A click is meant for the screen that the input before it led to. */
    if ((input.kind == INPUT_CLICK || input.kind == INPUT_FINGER_UP) && window->is_stale) {
        present(window);
    }
    ui_input(window->session->ui, &input, window_now());
    window->is_stale = true;
}

static void play_sounds(Window *window)
{
    Session *session = window->session;
    const Soundscape scape = ui_take_sounds(session->ui);
    Speaker *speaker =
        live_speaker_follow(&window->speaker, ui_mods(session->ui), ui_mods_stamp(session->ui));
    Problems problems = speaker_play(speaker, &scape, session->settings.volumes);
    if (problems.count > 0 || problems.warnings.count > 0) {
        session_warn(session, &problems);
        present(window);
    }
}

static void sync_now(Window *window)
{
    Session *session = window->session;
    display_remember_size(window->display);
    window->next_sync = ui_is_saving(session->ui) ? window_now() + SYNC_MS : WINDOW_NEVER;
    window->is_stale |= session_sync(session);
    window->is_stale |= window->has_edits && session_take_edits(session, window->watcher);
    window->has_edits = false;
    if (!ui_is_moving(session->ui)) {
        platform_return_memory();
    }
}

/* They start only once there is a picture, since finding them can be slow. */
static Millis poll_gamepads(Window *window)
{
    if (!window->gamepads.has_started) {
        gamepads_start(&window->gamepads, "/dev/input");
    }
    /* The system does not count a gamepad's use as a sign of life. */
    const bool is_in_use =
        window->gamepads.attached.count > 0 && window->session->settings.in_hand.device == DEVICE_PAD;
    (is_in_use ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    return gamepads_poll(&window->gamepads, window_now());
}

Millis window_update(Window *window)
{
    Session *session = window->session;
    if (ui_is_moving(session->ui) && (window->is_stale || window_now() >= window->next_frame)) {
        ui_advance(session->ui, window_now());
        window->is_stale = true;
    }
    if (window_now() >= window->next_sync) {
        sync_now(window);
    }
    display_follow_settings(window->display);
    if (window->is_stale) {
        present(window);
        sync_within(window, SYNC_MS);
    }
    play_sounds(window);
    const Millis due = ui_is_moving(session->ui) ? window->next_frame : window->next_sync;
    const Millis next_poll = poll_gamepads(window);
    return next_poll < due ? next_poll : due;
}

bool window_is_done(const Window *window)
{
    return window->is_closed || ui_has_quit(window->session->ui);
}

static bool show_first_frame(Window *window, const Flags *flags)
{
    window->handle = display_handle(window->display);
    typing_start();
    window->session->settings.layout = keyboard_layout();
    session_start(window->session, flags);
    return present(window);
}

bool window_open(Window *window, Session *session, const Flags *flags, Problems *problems)
{
    if (!start_video(problems)) {
        SDL_Quit();
        return false;
    }
    *window =
        (Window){.display = display_open(session, flags),
                 .session = session,
                 .watcher = watcher_create(announce_change, NULL),
                 .has_edits = true,
                 .dirty_cells = dirty_cells_create(),
                 .speaker = {.folders = {.assets = session->folders->assets, .data = session->folders->data},
                             .announce = announce_change}};
    platform_soften_signals();
    if (window->display == NULL || !show_first_frame(window, flags)) {
        problems_add(problems, "underfoot", 0, "cannot open a window: %s", SDL_GetError());
        window_close(window, problems);
        return false;
    }
    return true;
}

bool window_close(Window *window, Problems *problems)
{
    Session *session = window->session;
    watcher_free(window->watcher);
    gamepads_stop(&window->gamepads);
    if (window->display != NULL) {
        display_remember_size(window->display);
        display_close(window->display);
    }
    session_sync(session);
    /* While SDL still catches signals, so that a second one cannot cut the last save short. */
    const bool is_saved = ui_stop_saving(session->ui, problems);
    live_speaker_free(&window->speaker);
    dirty_cells_free(window->dirty_cells);
    session->was_ended_by_system = window->is_closed || SDL_QuitRequested();
    SDL_Quit();
    return is_saved;
}
