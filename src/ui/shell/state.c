#include "shell/state.h"

const View *ui_view(const Ui *ui)
{
    return run_view(&ui->run);
}

Settings *ui_edit_settings(Ui *ui)
{
    ui->has_changed_settings = true;
    return ui->setup.settings;
}

bool ui_take_settings_change(Ui *ui)
{
    const bool has_changed = ui->has_changed_settings;
    ui->has_changed_settings = false;
    return has_changed;
}

void ui_set_pixel_ratio(Ui *ui, int percent)
{
    ui->pixel_ratio = percent;
}

void ui_notify(Ui *ui, Ink ink, const char *text)
{
    text_print(ui->notice, sizeof ui->notice, "%s", text);
    ui->notice_ink = ink;
}

void ui_report(Ui *ui, const Problems *problems)
{
    if (problems->count > 0) {
        ui_notify(ui, INK_BAD, problems->items[0]);
    } else if (problems->warnings.count > 0 && (ui->notice[0] == '\0' || ui->notice_ink != INK_BAD)) {
        ui_notify(ui, INK_GOLD, problems->warnings.items[0]);
        if (problems->warnings.count > 1) {
            text_append(ui->notice, sizeof ui->notice, " (and %d more)", problems->warnings.count - 1);
        }
    }
}

const Content *ui_content(const Ui *ui)
{
    return ui->run.game != NULL ? ui_view(ui)->terrain->content : ui->next_content;
}
