/* Finds the parts of a mod in its folder or zip, and reads its mod.yaml and its content. */
#include "underfoot/content/mod.h"

#include "schemas.h"

#include "underfoot/base/utf16.h"

static const char *const PARTS[] = {"mod.yaml", "mod.yml", "content", "sprites",
                                    "clips",    "sounds",  "trials",  NULL};

static const Field MOD_FIELDS[] = {
    FIELD(Mod, name, read_text, .max = NAME_MAX_BYTES),
    FIELD(Mod, version, read_text, .max = MOD_VERSION_MAX_BYTES),
    FIELD(Mod, author, read_text, .max = NAME_MAX_BYTES),
    FIELD(Mod, description, read_text, .max = DESCRIPTION_MAX_BYTES),
    {0},
};

const Schema MOD_SCHEMA = {.fields = MOD_FIELDS, .size = sizeof(Mod)};

static bool has_any(const char *folder, const char *const *parts)
{
    char *found = NULL;
    for (; *parts != NULL && found == NULL; parts++) {
        found = folder_find(folder, *parts);
    }
    const bool is_there = found != NULL;
    free(found);
    return is_there;
}

/* NULL unless there is exactly one. The caller frees it. */
static char *only_folder_in(const char *top)
{
    Paths paths = folder_list(top);
    const char *only = NULL;
    int count = 0;
    for (int i = 0; i < paths.count; i++) {
        if (folder_exists(paths.items[i]) && !text_same(path_name(paths.items[i]), MACOS_LITTER)) {
            only = paths.items[i];
            count++;
        }
    }
    char *copy = count == 1 ? text_format("%s", only) : NULL;
    paths_free(&paths);
    return copy;
}

/* The top or the one folder in it, whichever has a part; or NULL. The caller frees it. */
static char *find_root(const char *top)
{
    char *root = has_any(top, PARTS) ? text_format("%s", top) : only_folder_in(top);
    if (root != NULL && !has_any(root, PARTS)) {
        free(root);
        root = NULL;
    }
    return root;
}

bool path_is_mod_part(const char *path)
{
    const char *const *part = PARTS;
    while (*part != NULL && !text_same(path_name(path), *part)) {
        part++;
    }
    return *part != NULL;
}

static bool has_foreign_folder(const char *root)
{
    Paths paths = folder_list(root);
    bool is_there = false;
    for (int i = 0; i < paths.count; i++) {
        is_there |= folder_exists(paths.items[i]) && !path_is_mod_part(paths.items[i]);
    }
    paths_free(&paths);
    return is_there;
}

/* A tile set has sprites/ too, and another game's download may have sounds/ beside its pictures. */
static bool is_plainly_mod(const char *root)
{
    return has_any(root, (const char *const[]){"mod.yaml", "mod.yml", "content", NULL}) ||
           (has_any(root, (const char *const[]){"sounds", "trials", NULL}) && !has_foreign_folder(root));
}

bool path_is_mod(const char *path)
{
    Zip *zip = file_is_zip(path) ? zip_open(path, NULL) : NULL;
    char *root = find_root(zip != NULL ? zip_root(zip) : path);
    const bool is_mod = root != NULL && is_plainly_mod(root);
    free(root);
    zip_close(zip);
    return is_mod;
}

static const char *keep(Mod *mod, char *text)
{
    const char *kept = text != NULL ? arena_text(&mod->arena, text, strlen(text)) : NULL;
    free(text);
    return kept;
}

static bool open_top(Mod *mod, Problems *problems)
{
    if (file_is_zip(mod->path)) {
        mod->zip = zip_open(mod->path, problems);
        return mod->zip != NULL;
    }
    if (!folder_exists(mod->path)) {
        problems_add(problems, mod->path, 0, "%s",
                     file_stamp(mod->path) == 0 ? "there is no such mod"
                                                : "a mod is a folder or a zip, and this is neither");
    }
    return folder_exists(mod->path);
}

static bool locate_parts(Mod *mod, Problems *problems)
{
    const char *top = mod->zip != NULL ? zip_root(mod->zip) : mod->path;
    mod->root = keep(mod, find_root(top));
    if (mod->root == NULL) {
        problems_add(
            problems, mod->path, 0,
            "it holds no mod.yaml, content/, sprites/, sounds/ or trials/, at its top or inside one folder");
    }
    return mod->root != NULL;
}

static bool read_label(Mod *mod, Problems *problems)
{
    char *found = mod_part(mod, "mod.yaml");
    const char *path = keep(mod, found != NULL ? found : mod_part(mod, "mod.yml"));
    if (path == NULL) {
        return true;
    }
    const YamlNode *root = yaml_load(path, &mod->arena, problems);
    const char *fallback = mod->name;
    const bool is_read =
        root != NULL && schema_read(&(Reader){path, &mod->arena, problems, NULL}, root, &MOD_SCHEMA, mod);
    mod->name = mod->name[0] != '\0' ? mod->name : fallback;
    return is_read;
}

static bool read_file(Mod *mod, const char *path, size_t *total, Problems *problems)
{
    Bytes bytes;
    if (!file_read(path, MODS_MAX_CONTENT_MIB, &bytes, problems)) {
        return false;
    }
    utf16_to_utf8(&bytes);
    const char *name = path + strlen(mod->root);
    mod_add_file(mod, name + strspn(name, "/"), (const char *)bytes.data, bytes.size);
    free(bytes.data);
    *total += bytes.size;
    if (*total > (size_t)MODS_MAX_CONTENT_MIB << 20) {
        problems_add(problems, mod->path, 0, "its content is larger than the limit of %d MiB",
                     MODS_MAX_CONTENT_MIB);
        return false;
    }
    return true;
}

static bool read_content(Mod *mod, Problems *problems)
{
    char *folder = mod_part(mod, "content");
    Paths paths = {0};
    size_t total = 0;
    bool is_read = folder == NULL || folder_find_yaml(folder, &paths, problems);
    for (int i = 0; is_read && i < paths.count; i++) {
        is_read = read_file(mod, paths.items[i], &total, problems);
    }
    paths_free(&paths);
    free(folder);
    return is_read;
}

/* YAML beside the parts is most likely content that was meant to be read. */
static void warn_of_strays(const Mod *mod, Problems *problems)
{
    Paths paths = mod->files.count == 0 ? folder_list(mod->root) : (Paths){0};
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (path_is_yaml(name) && !text_same(name, "mod.yaml") && !text_same(name, "mod.yml")) {
            problems_warn(problems, paths.items[i], 0, "it is not read here; definitions go in content/");
        }
    }
    paths_free(&paths);
}

/* "Yaks (2).zip", as a browser or the game names a second copy, gives "Yaks". The caller frees it. */
static char *name_from_file(const char *file)
{
    const size_t ending = text_ends_with(file, ".zip") ? strlen(".zip") : 0;
    char *name = text_format("%.*s", (int)(strlen(file) - ending), file);
    char *bracket = strrchr(name, '(');
    if (bracket != NULL && bracket > name && bracket[-1] == ' ' &&
        strcmp(bracket + 1 + strspn(bracket + 1, "0123456789"), ")") == 0) {
        bracket[-1] = '\0';
    }
    return name;
}

static Mod *create_at(const char *path)
{
    char *real = platform_resolve(path);
    char *trimmed = path_trim(path);
    const char *last = path_name(path_name(trimmed)[0] == '.' ? real : trimmed);
    char *name = name_from_file(last);
    Mod *mod = mod_create(name, "", trimmed);
    mod->real_path = keep(mod, real);
    free(trimmed);
    free(name);
    return mod;
}

Mod *mod_open(const char *path, Problems *problems)
{
    Mod *mod = create_at(path);
    if (!open_top(mod, problems) || !locate_parts(mod, problems) || !read_label(mod, problems) ||
        !read_content(mod, problems)) {
        mod_release(mod);
        return NULL;
    }
    warn_of_strays(mod, problems);
    return mod;
}

char *mod_locate(const char *assets, const char *name_or_path)
{
    char *folder = path_join(assets, MODS_FOLDER);
    char *shipped = file_stamp(name_or_path) == 0 ? folder_find(folder, name_or_path) : NULL;
    free(folder);
    return shipped != NULL ? shipped : path_trim(name_or_path);
}

static bool has_path(const Mods *mods, const char *path)
{
    bool is_there = false;
    for (int i = 0; i < mods->count && !is_there; i++) {
        is_there = file_stamp(mods->items[i]->path) == file_stamp(path);
    }
    return is_there;
}

bool mods_open(Mods *mods, const char *assets, const char *const *names, int count, Problems *problems)
{
    const int before = problems->count;
    for (int i = 0; i < count; i++) {
        char *path = mod_locate(assets, names[i]);
        Mod *mod = has_path(mods, path) ? NULL : mod_open(path, problems);
        if (mod != NULL) {
            array_push(mods, mod);
        }
        free(path);
    }
    return problems->count == before;
}
