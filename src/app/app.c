#include "underfoot/app/app.h"

#include "error_box.h"
#include "host.h"

#include "underfoot/base/platform.h"
#include "underfoot/gfx/authoring.h"
#include "underfoot/ui/pose_sheet.h"
#include "underfoot/ui/template.h"

static bool inspect_tileset(const Flags *flags, const Folders *folders, Problems *problems)
{
    const Library library = {folders->shipped_tilesets, folders->user_tilesets};
    char *path = library_find(&library, flags->inspect_tileset, problems);
    Inspection found = {0};
    const bool is_done = path != NULL && authoring_inspect(path, library.shipped, &found, problems) &&
                         (flags->atlas == NULL || canvas_save_png(&found.atlas, flags->atlas, problems));
    if (is_done) {
        printf("{\"cell\": [%d, %d], \"layout\": \"%s\", \"background\": \"%s\"}\n", found.cell.width,
               found.cell.height, found.layout, found.background);
    }
    canvas_free(&found.atlas);
    free(path);
    return is_done;
}

/* With only the mods that are named. */
static Content *load_content(const Flags *flags, const Folders *folders, Problems *problems)
{
    return content_load_named(folders->assets, flags->mods, flags->mod_count, problems);
}

static bool export_template(const Flags *flags, const Folders *folders, Problems *problems)
{
    Content *content = load_content(flags, folders, problems);
    const bool is_done = content != NULL && template_export(content, folders->shipped_tilesets,
                                                            flags->export_template, problems);
    content_free(content);
    return is_done;
}

static bool export_poses(const Flags *flags, const Folders *folders, Problems *problems)
{
    const Library library = {folders->shipped_tilesets, folders->user_tilesets};
    char *path = library_find(&library, flags->tileset != NULL ? flags->tileset : TILESET_DEFAULT, problems);
    char *fonts = path_beside_program("fonts");
    Content *content = load_content(flags, folders, problems);
    const PoseSheet sheet = {content, path != NULL ? tileset_load(path, library.shipped, problems) : NULL,
                             fonts_open(fonts, problems), flags->poses, flags->clip};
    const bool is_done = content != NULL && sheet.tiles != NULL && sheet.fonts != NULL &&
                         tileset_check_default(sheet.tiles, problems) &&
                         pose_sheet_save(&sheet, flags->screenshot, problems);
    fonts_close(sheet.fonts);
    tileset_free(sheet.tiles);
    content_free(content);
    free(fonts);
    free(path);
    return is_done;
}

static bool take_screenshot(Session *session, const Flags *flags, Problems *problems)
{
    Canvas canvas = canvas_new(flags->size.width, flags->size.height);
    session_start(session, flags);
    ui_settle(session->ui);
    ui_draw(session->ui, &canvas);
    const bool is_saved = canvas_save_png(&canvas, flags->screenshot, problems);
    canvas_free(&canvas);
    return is_saved && !session->has_failed_expectation && !mod_library_lacks_named(&session->mods);
}

static bool play(Session *session, const Flags *flags, Problems *problems)
{
    Window window;
    if (!window_open(&window, session, flags, problems)) {
        return false;
    }
    host_run(&window);
    return window_close(&window, problems);
}

/* How a command came out. */
typedef enum Result {
    RESULT_DONE,
    RESULT_FAILED,
    RESULT_FAILED_UNATTENDED, /* while the system was ending the program, which no dialog may hold up */
} Result;

static Result show_game(const Flags *flags, const Folders *folders, Problems *problems)
{
    Session session;
    const bool is_done = session_open(&session, flags, folders, problems) &&
                         (flags->screenshot != NULL ? take_screenshot(&session, flags, problems)
                                                    : play(&session, flags, problems));
    const Result failure = session.was_ended_by_system ? RESULT_FAILED_UNATTENDED : RESULT_FAILED;
    session_close(&session);
    return is_done ? RESULT_DONE : failure;
}

static bool wants_window(const Flags *flags)
{
    return flags->screenshot == NULL && flags->inspect_tileset == NULL && flags->export_template == NULL;
}

static Result carry_out(const Flags *flags, const Folders *folders, Problems *problems)
{
    if (flags->inspect_tileset != NULL) {
        return inspect_tileset(flags, folders, problems) ? RESULT_DONE : RESULT_FAILED;
    }
    if (flags->export_template != NULL) {
        return export_template(flags, folders, problems) ? RESULT_DONE : RESULT_FAILED;
    }
    if (flags->poses != NULL) {
        return export_poses(flags, folders, problems) ? RESULT_DONE : RESULT_FAILED;
    }
    return show_game(flags, folders, problems);
}

static Result obey(const Flags *flags, Problems *problems)
{
    Folders folders;
    const Result result = folders_find(&folders, flags, wants_window(flags), problems)
                              ? carry_out(flags, &folders, problems)
                              : RESULT_FAILED;
    folders_free(&folders);
    return result;
}

ExitStatus app_main(int count, char **arguments)
{
    platform_open_console();
    Flags flags;
    Problems problems = {0};
    ExitStatus status = STATUS_SUCCESS;
    Result result = RESULT_DONE;
    if (!flags_parse(&flags, count, arguments, &problems)) {
        problems_add(&problems, "underfoot", 0, "--help lists the flags");
        status = STATUS_USAGE;
    } else if (flags.help != NULL) {
        flags_print_help(stdout);
    } else if (flags.version != NULL) {
        puts("underfoot " UNDERFOOT_VERSION);
    } else {
        result = obey(&flags, &problems);
        status = result == RESULT_DONE ? STATUS_SUCCESS : STATUS_REFUSED;
    }
    problems_print(&problems, stderr);
    if (result == RESULT_FAILED && problems.count > 0 && wants_window(&flags) && !platform_is_stderr_read()) {
        error_box_show(&problems);
    }
    problems_free(&problems);
    return status;
}
