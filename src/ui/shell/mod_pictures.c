#include "shell/mod_pictures.h"

#include "content_pictures.h"

#include "underfoot/base/hash.h"

const Mods *ui_mods(const Ui *ui)
{
    return content_mods(ui_content(ui));
}

uint64_t ui_mods_stamp(const Ui *ui)
{
    const Content *content = ui_content(ui);
    const bool has_mods = content_mods(content)->count > 0 && ui->setup.mods != NULL;
    return hash_u64(content_pictures_stamp(content), has_mods ? ui->setup.mods->stamp : 0) | 1U;
}

/* A set that can no longer be read stays as it is. */
static bool renew_set(Ui *ui)
{
    Problems told_before = {0};
    const bool is_new = live_tileset_load(&ui->tiles, &ui->setup.library, ui->tiles.path, &told_before);
    problems_free(&told_before);
    return is_new;
}

void mod_pictures_follow(Ui *ui, Problems *problems)
{
    const uint64_t stamp = ui_mods_stamp(ui);
    if (stamp != ui->tiles.additions && (ui->tiles.additions == 0 || renew_set(ui))) {
        content_pictures_add(ui_content(ui), ui->tiles.set, problems);
    }
    ui->tiles.additions = stamp;
}

void mod_pictures_report(Ui *ui)
{
    Problems problems = {0};
    mod_pictures_follow(ui, &problems);
    ui_report(ui, &problems);
    problems_free(&problems);
}
