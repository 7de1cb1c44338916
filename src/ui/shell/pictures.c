#include "shell/pictures.h"

void pictures_report(Ui *ui)
{
    ui_report(ui, &ui->chooser.problems);
    problems_free(&ui->chooser.problems);
}

void pictures_close(Ui *ui)
{
    while (screen_is_open(ui, SCREEN_PICTURE_GRID)) {
        screen_close(ui, 0);
    }
    chooser_free(&ui->chooser);
}

bool pictures_open(Ui *ui, const char *folder)
{
    pictures_close(ui);
    const bool is_open = chooser_open(&ui->chooser, folder, ui->setup.library.shipped, ui->setup.content);
    if (is_open) {
        screen_open(ui, SCREEN_PICTURE_GRID);
    }
    pictures_report(ui);
    return is_open;
}
