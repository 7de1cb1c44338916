#include "underfoot/content/mod.h"

#include "underfoot/base/text.h"
#include "underfoot/content/label.h"

static const char *keep_printable(Mod *mod, const char *text, size_t most)
{
    char *kept = arena_alloc(&mod->arena, most + 1);
    text_print(kept, most + 1, "%s", text);
    text_make_printable(kept);
    return kept;
}

Mod *mod_create(const char *name, const char *version, const char *path)
{
    Mod *mod = NEW(Mod, 1);
    *mod = (Mod){.author = "", .description = "", .holders = 1};
    mod->name = keep_printable(mod, name[0] != '\0' ? name : "unnamed", NAME_MAX_BYTES);
    mod->version = keep_printable(mod, version, MOD_VERSION_MAX_BYTES);
    mod->path = mod->real_path = arena_text(&mod->arena, path, strlen(path));
    return mod;
}

void mod_borrow_parts(Mod *mod, Mod *lender)
{
    mod->lender = mod_hold(lender);
    mod->root = lender->root;
    mod->real_path = lender->real_path;
}

void mod_add_file(Mod *mod, const char *name, const char *text, size_t size)
{
    const ModFile file = {arena_text(&mod->arena, name, strlen(name)), arena_text(&mod->arena, text, size),
                          size};
    array_push(&mod->files, file);
}

Mod *mod_hold(Mod *mod)
{
    mod->holders++;
    return mod;
}

void mod_release(Mod *mod)
{
    if (mod != NULL && --mod->holders == 0) {
        mod_release(mod->lender);
        zip_close(mod->zip);
        array_free(&mod->files);
        arena_free(&mod->arena);
        free(mod);
    }
}

char *mod_part(const Mod *mod, const char *part)
{
    return mod->root != NULL ? folder_find(mod->root, part) : NULL;
}

bool mod_plays_as(const Mod *mod, const Mod *other)
{
    bool is_same = mod->files.count == other->files.count;
    for (int i = 0; is_same && i < mod->files.count; i++) {
        is_same = strcmp(mod->files.items[i].text, other->files.items[i].text) == 0;
    }
    return is_same;
}

bool mods_play_as(const Mods *mods, const Mods *others)
{
    bool is_same = mods->count == others->count;
    for (int i = 0; is_same && i < mods->count; i++) {
        is_same = text_same(mods->items[i]->name, others->items[i]->name) &&
                  mod_plays_as(mods->items[i], others->items[i]);
    }
    return is_same;
}

void mods_add(Mods *mods, Mod *mod)
{
    array_push(mods, mod_hold(mod));
}

Paths mods_parts(const Mods *mods, const char *part)
{
    Paths paths = {0};
    for (int i = 0; i < mods->count; i++) {
        char *path = mod_part(mods->items[i], part);
        if (path != NULL) {
            array_push(&paths, path);
        }
    }
    return paths;
}

void mods_free(Mods *mods)
{
    for (int i = 0; i < mods->count; i++) {
        mod_release(mods->items[i]);
    }
    array_free(mods);
}
