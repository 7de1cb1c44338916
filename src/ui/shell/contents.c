#include "shell/contents.h"

static int index_of_hero(const Content *content, const char *id)
{
    for (int i = 0; content_hero(content, i) != NULL; i++) {
        if (text_same(content_hero(content, i)->label.id, id)) {
            return i;
        }
    }
    return 0;
}

void contents_use(Ui *ui, const Content *content)
{
    const Content *old = ui->setup.content;
    if (content == old) {
        return;
    }
    const Content *on_rung = content_on_rung(content, ui->next_content->rung, "underfoot", NULL);
    ui->hero = index_of_hero(content, content_hero(old, ui->hero)->label.id);
    ui->granted_hero = index_of_hero(content, content_hero(old, ui->granted_hero)->label.id);
    ui->setup.content = content;
    ui->next_content = on_rung != NULL ? on_rung : content;
    ui->records.bestiary.count = 0;
}

/* All but `kept`. */
static void free_loaded(Ui *ui, const Content *kept)
{
    int count = 0;
    for (int i = 0; i < ui->loaded_contents.count; i++) {
        Content *content = ui->loaded_contents.items[i];
        if (content == kept) {
            ui->loaded_contents.items[count++] = content;
        } else {
            content_free(content);
        }
    }
    ui->loaded_contents.count = count;
}

void contents_use_chosen(Ui *ui)
{
    contents_use(ui, ui->chosen_content);
    if (ui->run.game == NULL && ui->backlog.count == 0) {
        trial_list_unload(&ui->trials);
        free_loaded(ui, ui->chosen_content);
    }
}

static const Content *find_loaded(const Ui *ui, const Mods *mods)
{
    const Content *found = mods_play_as(mods, content_mods(ui->chosen_content)) ? ui->chosen_content : NULL;
    for (int i = 0; i < ui->loaded_contents.count && found == NULL; i++) {
        const Content *content = ui->loaded_contents.items[i];
        found = mods_play_as(mods, content_mods(content)) ? content : NULL;
    }
    return found;
}

static const Content *keep(Ui *ui, Content *content)
{
    if (content != NULL) {
        array_push(&ui->loaded_contents, content);
    }
    return content;
}

const Content *contents_with(Ui *ui, const Mods *mods, Problems *problems)
{
    const Content *found = find_loaded(ui, mods);
    if (found != NULL || ui->setup.mods == NULL) {
        return found != NULL ? found : ui->chosen_content;
    }
    for (int i = 0; i < mods->count; i++) {
        mod_library_furnish(ui->setup.mods, mods->items[i]);
    }
    return keep(ui, content_load_with(ui->setup.mods->assets, mods, problems));
}

void contents_choose(Ui *ui, Problems *problems)
{
    const Content *content = keep(ui, mod_library_load(ui->setup.mods, problems));
    ui->chosen_content = content != NULL ? content : ui->chosen_content;
}

void contents_free(Ui *ui)
{
    free_loaded(ui, NULL);
    array_free(&ui->loaded_contents);
}
