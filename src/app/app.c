#include "underfoot/app/app.h"

#include "window.h"

#include "underfoot/base/platform.h"
#include "underfoot/gfx/workshop.h"
#include "underfoot/ui/template.h"

#include <SDL.h>

static bool inspect_tileset(const Flags *flags, const Folders *folders, Problems *problems)
{
    const Library library = {folders->shipped_tilesets, folders->user_tilesets};
    char *path = library_find(&library, flags->inspect_tileset, problems);
    Inspection found = {0};
    const bool is_done = path != NULL && workshop_inspect(path, library.shipped, &found, problems) &&
                         (flags->atlas == NULL || canvas_save_png(&found.atlas, flags->atlas, problems));
    if (is_done) {
        printf("{\"cell\": [%d, %d], \"layout\": \"%s\", \"background\": \"%s\"}\n", found.cell.width,
               found.cell.height, found.layout, found.background);
    }
    canvas_free(&found.atlas);
    free(path);
    return is_done;
}

static bool export_template(const Flags *flags, const Folders *folders, Problems *problems)
{
    Content *content = content_load(folders->assets, problems);
    const bool is_done = content != NULL && template_export(content, folders->shipped_tilesets,
                                                            flags->export_template, problems);
    content_free(content);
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
    return is_saved && !session->has_failed_expectation;
}

static bool show_game(const Flags *flags, const Folders *folders, Problems *problems)
{
    Session session;
    const bool is_done = session_open(&session, flags, folders, problems) &&
                         (flags->screenshot != NULL ? take_screenshot(&session, flags, problems)
                                                    : window_run(&session, flags, problems));
    session_close(&session);
    return is_done;
}

static bool wants_window(const Flags *flags)
{
    return flags->screenshot == NULL && flags->inspect_tileset == NULL && flags->export_template == NULL;
}

static bool obey(const Flags *flags, Problems *problems)
{
    Folders folders;
    bool is_done = folders_find(&folders, flags, wants_window(flags), problems);
    if (is_done && flags->inspect_tileset != NULL) {
        is_done = inspect_tileset(flags, &folders, problems);
    } else if (is_done && flags->export_template != NULL) {
        is_done = export_template(flags, &folders, problems);
    } else if (is_done) {
        is_done = show_game(flags, &folders, problems);
    }
    folders_free(&folders);
    return is_done;
}

ExitStatus app_main(int count, char **arguments)
{
    platform_open_console();
    Flags flags;
    Problems problems = {0};
    ExitStatus status = STATUS_SUCCESS;
    if (!flags_parse(&flags, count, arguments, &problems)) {
        problems_add(&problems, "underfoot", 0, "--help lists the flags");
        status = STATUS_USAGE;
    } else if (flags.help != NULL) {
        flags_print_help(stdout);
    } else if (flags.version != NULL) {
        puts("underfoot " UNDERFOOT_VERSION);
    } else if (!obey(&flags, &problems)) {
        status = STATUS_REFUSED;
    }
    problems_print(&problems, stderr);
    if (status == STATUS_REFUSED && problems.count > 0 && wants_window(&flags) &&
        !platform_is_stderr_read()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Underfoot", problems.items[0], NULL);
    }
    problems_free(&problems);
    return status;
}
