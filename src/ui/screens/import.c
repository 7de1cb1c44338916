/* The exported runs that can be imported, where the system has no dialog to pick a file with. */
#include "screens/screens.h"

#include "shell/transfers.h"

#include "underfoot/store/transfer.h"

static void list(Ui *ui)
{
    const char *folder = ui->setup.exchange.folder;
    paths_free(&ui->records.exports);
    ui->records.exports = folder != NULL ? transfer_list(folder) : (Paths){0};
}

static void import(Ui *ui, int index)
{
    transfers_import(ui, ui->records.exports.items[index]);
}

static void fill(Ui *ui, Menu *menu)
{
    const Paths *exports = &ui->records.exports;
    *menu = (Menu){words("Import a run"), "Drop a run's .save file on this window.", .width = 560};
    if (ui->setup.exchange.folder != NULL) {
        text_append(menu->text, sizeof menu->text,
                    exports->count > 0 ? " Or pick one of those in %s."
                                       : " Or put it in %s, to be listed here.",
                    ui->setup.exchange.folder);
    }
    for (int i = 0; i < exports->count; i++) {
        menu_add_numbered(menu, path_name(exports->items[i]), (Choice){import, i});
    }
    menu_add_back(menu);
}

const Screen IMPORT_SCREEN = {"Import a run", .prepare = list, .fill_menu = fill};
