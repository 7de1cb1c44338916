/* Loading gathers the files' definitions and merges them as YAML. It then declares each id before it reads
 * any, so that any definition can point to any other, whatever the order of the files. */
#include "clashes.h"
#include "drafts.h"
#include "ladder.h"
#include "schemas.h"
#include "unused_keys.h"

#include "catalog.h"
#include "required.h"
#include "underfoot/base/file.h"
#include "underfoot/base/yaml_batch.h"

#include <ctype.h>
#include <string.h>

const Schema *const SECTION_SCHEMAS[SECTION_COUNT] = {
    &TERRAIN_SCHEMA, &STATUS_SCHEMA,  &CREATURE_SCHEMA, &ITEM_SCHEMA,  &PROP_SCHEMA,
    &SKILL_SCHEMA,   &VARIANT_SCHEMA, &VAULT_SCHEMA,    &FLOOR_SCHEMA, &RUNG_SCHEMA};

typedef struct ContentFile {
    const YamlNode *sections[SECTION_COUNT];
    bool gives_way;
} ContentFile;

static const Field FILE_FIELDS[] = {
    FIELD_AS("terrain", ContentFile, sections[SECTION_TERRAIN], read_node),
    FIELD_AS("statuses", ContentFile, sections[SECTION_STATUSES], read_node),
    FIELD_AS("creatures", ContentFile, sections[SECTION_CREATURES], read_node),
    FIELD_AS("items", ContentFile, sections[SECTION_ITEMS], read_node),
    FIELD_AS("props", ContentFile, sections[SECTION_PROPS], read_node),
    FIELD_AS("skills", ContentFile, sections[SECTION_SKILLS], read_node),
    FIELD_AS("variants", ContentFile, sections[SECTION_VARIANTS], read_node),
    FIELD_AS("vaults", ContentFile, sections[SECTION_VAULTS], read_node),
    FIELD_AS("floors", ContentFile, sections[SECTION_FLOORS], read_node),
    FIELD_AS("rungs", ContentFile, sections[SECTION_RUNGS], read_node),
    FIELD(ContentFile, gives_way, read_bool),
    {0},
};

const Schema CONTENT_FILE_SCHEMA = {.fields = FILE_FIELDS, .size = sizeof(ContentFile)};

typedef struct Loader {
    Content *content;
    Problems *problems;
    Drafts drafts[SECTION_COUNT];
    Catalog declared[SECTION_COUNT];
} Loader;

static Reader reader_for(Loader *loader, const char *path)
{
    return (Reader){path, &loader->content->arena, loader->problems, loader->content};
}

/* An id is also the name of a sprite's file, so it must not hold a path. */
static bool is_valid_id(const char *id)
{
    for (const char *c = id; *c != '\0'; c++) {
        if (isascii(*c) && !isalnum(*c) && *c != '_' && *c != '-') {
            return false;
        }
    }
    return id[0] != '\0' && strlen(id) <= ID_MAX_BYTES;
}

static void gather(Loader *loader, const char *path, Section section, const YamlNode *map, bool gives_way)
{
    Reader reader = reader_for(loader, path);
    if (map == NULL || !reader_expect(&reader, map, YAML_MAP)) {
        return;
    }
    FOR_EACH (const YamlNode, node, map) {
        if (loader->drafts[section].count == SECTION_MAX_DEFINITIONS) {
            reader_fail(&reader, map, "more than the limit of %d definitions", SECTION_MAX_DEFINITIONS);
            return;
        }
        if (!is_valid_id(node->key)) {
            reader_fail(&reader, node, "an id is up to %d letters, digits, dashes and underscores",
                        ID_MAX_BYTES);
            continue;
        }
        array_push(&loader->drafts[section], (DefinitionDraft){.written = node, .gives_way = gives_way});
    }
}

/* Returns false after adding a problem. */
static bool declare(Loader *loader, Section section, const Content *base)
{
    const Schema *schema = SECTION_SCHEMAS[section];
    Reader reader = reader_for(loader, "");
    if (!drafts_merge(&reader, &loader->drafts[section], section, base)) {
        return false;
    }
    FOR_EACH (DefinitionDraft, draft, &loader->drafts[section]) {
        if (draft->is_change) {
            continue;
        }
        if (base == NULL) {
            ladder_apply(&reader, loader->content->ladder->ground, loader->content->rung, section,
                         &draft->merged);
        }
        Label *label = arena_alloc(reader.arena, schema->size);
        if (schema->defaults != NULL) {
            memcpy(label, schema->defaults, schema->size);
        }
        reader.path = draft->merged.path;
        *label = label_from_key(&reader, &draft->merged);
        label->gives_way = draft->gives_way;
        label->sprite = draft->original != NULL ? id_from_key(reader.arena, draft->original) : NULL;
        label->source = memcpy(ARENA_NEW(reader.arena, YamlNode, 1), &draft->merged, sizeof draft->merged);
        array_push(&loader->declared[section], label);
    }
    return true;
}

static void read_section(Loader *loader, Section section)
{
    /* The defaults went in on declaring, and would now wipe the label. */
    Schema schema = *SECTION_SCHEMAS[section];
    schema.defaults = NULL;
    for (int i = 0; i < loader->declared[section].count; i++) {
        Label *label = loader->declared[section].items[i];
        Reader reader = reader_for(loader, label->path);
        loader->content->is_reading_own = label->gives_way;
        const YamlNode *depth = section == SECTION_FLOORS ? yaml_find(label->source, "depth") : NULL;
        if (depth == NULL || !text_to_int(depth->text, &loader->content->reading_depth)) {
            loader->content->reading_depth = 0;
        }
        schema_read(&reader, label->source, &schema, label);
    }
    loader->content->reading_depth = 0;
    loader->content->is_reading_own = false;
}

/* Returns false if it could not begin, since some definition could not be merged. */
static bool read_all(Loader *loader, const Content *base)
{
    bool is_merged = true;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        is_merged &= declare(loader, section, base);
    }
    if (!is_merged) {
        return false;
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        catalog_fill(loader->content, section, &loader->declared[section], base, loader->problems);
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        read_section(loader, section);
        if (section == SECTION_TERRAIN) {
            terrain_index_all(loader->content, base, loader->problems);
        }
    }
    creatures_check_all(loader->content, loader->problems);
    catalogs_check_all(loader->content, loader->problems);
    return true;
}

static void gather_sections(Loader *loader, const LoadedFile *loaded)
{
    Reader reader = reader_for(loader, loaded->path);
    ContentFile file = {0};
    schema_read(&reader, loaded->root, &CONTENT_FILE_SCHEMA, &file);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        gather(loader, reader.path, section, file.sections[section], file.gives_way);
    }
}

/* Returns whether it was YAML at all. */
static bool gather_file(Loader *loader, const char *path, const YamlNode *root, const Mod *mod)
{
    Arena *arena = &loader->content->arena;
    const LoadedFile loaded = {arena_text(arena, path, strlen(path)), root, mod};
    if (loaded.root != NULL) {
        array_push(&loader->content->ladder->files, loaded);
        gather_sections(loader, &loaded);
    }
    return loaded.root != NULL;
}

static void warn_of_section(Loader *loader, Section section)
{
    for (int i = 0; i < loader->declared[section].count; i++) {
        Label *label = loader->declared[section].items[i];
        Reader reader = reader_for(loader, label->path);
        warn_of_unused_keys(&reader, section, label->source, label);
    }
}

/* Gives the content only if loading added no problem to the `before` that there were. */
static Content *finish(Loader *loader, int before)
{
    if (loader->problems->count == before && !problems_are_full(loader->problems)) {
        variants_check_all(loader->content, loader->problems);
    }
    const bool is_sound = loader->problems->count == before && !problems_are_full(loader->problems);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (is_sound && (loader->content->rung == 0 || loader->content->base != NULL)) {
            warn_of_section(loader, section);
        }
        array_free(&loader->drafts[section]);
        array_free(&loader->declared[section]);
    }
    if (is_sound) {
        return loader->content;
    }
    content_free(loader->content);
    return NULL;
}

/* Its changes follow those of all that was gathered before. Returns whether all its ids are known. */
static bool gather_mod(Loader *loader, Mod *mod)
{
    Arena *arena = &loader->content->arena;
    Mods *mods = &loader->content->ladder->mods;
    mods_add(mods, mod);
    bool has_all_ids = true;
    FOR_EACH (const ModFile, file, &mod->files) {
        char *path = path_join(mod->root != NULL ? mod->root : mod->name, file->name);
        has_all_ids &=
            gather_file(loader, path, yaml_parse(path, file->text, file->size, arena, loader->problems), mod);
        free(path);
    }
    return has_all_ids;
}

/* Returns whether all its ids are known. */
static bool gather_shipped(Loader *loader, const char *folder)
{
    Paths paths = {0};
    const bool is_listed = folder_find_yaml(folder, &paths, loader->problems);
    bool has_all_ids = is_listed && paths.count > 0;
    if (is_listed) {
        Arena *arena = &loader->content->arena;
        const YamlNode **roots = yaml_load_batch(&paths, arena);
        for (int i = 0; i < paths.count; i++) {
            const YamlNode *root =
                roots[i] != NULL ? roots[i] : yaml_load(paths.items[i], arena, loader->problems);
            has_all_ids &= gather_file(loader, paths.items[i], root, NULL);
        }
        free((void *)roots);
    }
    if (is_listed && paths.count == 0) {
        problems_add(
            loader->problems, folder, 0,
            "the game's assets are missing; keep assets/ beside the program, or name it with --assets");
    }
    paths_free(&paths);
    return has_all_ids;
}

static void read_whole(Loader *loader, const char *folder)
{
    const int before = loader->problems->count;
    if (!read_all(loader, NULL)) {
        return;
    }
    if (loader->problems->count == before) {
        rungs_check_all(loader->content, loader->problems);
    }
    floors_check_all(loader->content, loader->problems);
    find_required(loader->content, folder, loader->problems);
}

/* Each save must hold them all. */
static bool are_within_limits(const Mods *mods, Problems *problems)
{
    size_t total = 0;
    for (int i = 0; i < mods->count; i++) {
        FOR_EACH (const ModFile, file, &mods->items[i]->files) {
            total += strlen(file->name) + file->size;
        }
        if (i == MODS_MAX || total > (size_t)MODS_MAX_CONTENT_MIB << 20) {
            problems_add(problems, mods->items[i]->path, 0,
                         "with it, the mods are past the limit of %d, or of %d MiB of content", MODS_MAX,
                         MODS_MAX_CONTENT_MIB);
            return false;
        }
    }
    return true;
}

Content *content_load(const char *assets, Problems *problems)
{
    return content_load_with(assets, &(Mods){0}, problems);
}

Content *content_load_with(const char *assets, const Mods *mods, Problems *problems)
{
    if (!are_within_limits(mods, problems)) {
        return NULL;
    }
    const int before = problems->count;
    Loader loader = {.content = NEW(Content, 1), .problems = problems};
    loader.content->ladder = NEW(Ladder, 1);
    loader.content->ladder->ground = loader.content;
    pthread_mutex_init(&loader.content->ladder->varying, NULL);
    loader.content->variations = NEW(Variations, 1);
    char *folder = path_join(assets, "content");
    bool has_all_ids = gather_shipped(&loader, folder);
    for (int i = 0; i < mods->count; i++) {
        has_all_ids &= gather_mod(&loader, mods->items[i]);
    }
    /* Otherwise the one real mistake would drown in reports of the ids that its file defines. */
    if (has_all_ids) {
        read_whole(&loader, folder);
    }
    free(folder);
    Content *content = finish(&loader, before);
    if (content != NULL) {
        warn_of_clashes(content->ladder, problems);
    }
    return content;
}

Content *content_load_named(const char *assets, const char *const *names, int count, Problems *problems)
{
    Mods mods = {0};
    const bool are_open = mods_open(&mods, assets, names, count, problems);
    Content *content = are_open ? content_load_with(assets, &mods, problems) : NULL;
    mods_free(&mods);
    return content;
}

static Content *read_rung(Ladder *ladder, int rung, Problems *problems)
{
    const Label *label = &content_rung(ladder->ground, rung)->label;
    Problems found = {0};
    Loader loader = {.content = NEW(Content, 1), .problems = &found};
    *loader.content = (Content){.variations = NEW(Variations, 1), .ladder = ladder, .rung = rung};
    FOR_EACH (const LoadedFile, loaded, &ladder->files) {
        gather_sections(&loader, loaded);
    }
    read_whole(&loader, label->path);
    Content *content = finish(&loader, 0);
    for (int i = 0; i < found.count; i++) {
        problems_add(problems, label->path, label->line, "on rung %d: %s", rung, found.items[i]);
    }
    problems_free(&found);
    return content;
}

const Content *content_on_rung(const Content *content, int rung, const char *asker, Problems *problems)
{
    Ladder *ladder = content->ladder;
    if (rung == content->rung || rung == 0) {
        return rung == content->rung ? content : ladder->ground;
    }
    if (content_rung(content, rung) == NULL) {
        problems_add(problems, asker, 0, "there is no rung %d; the content has %d", rung,
                     content_count_rungs(content));
        return NULL;
    }
    if (ladder->rungs[rung - 1] == NULL) {
        ladder->rungs[rung - 1] = read_rung(ladder, rung, problems);
    }
    return ladder->rungs[rung - 1];
}

Content *content_extend(const Content *base, const char *path, const YamlNode *root, Problems *problems)
{
    const int before = problems->count;
    Loader loader = {.content = NEW(Content, 1), .problems = problems};
    *loader.content = *base;
    loader.content->arena = (Arena){0};
    loader.content->base = base;
    loader.content->variations = NEW(Variations, 1);
    memset(loader.content->sections, 0, sizeof loader.content->sections);
    const char *kept_path = arena_text(&loader.content->arena, path, strlen(path));
    for (Section section = 0; section <= SECTION_VARIANTS; section++) {
        gather(&loader, kept_path, section, yaml_find(root, FILE_FIELDS[section].key), false);
    }
    if (!read_all(&loader, base)) {
        return finish(&loader, before);
    }
    const Label *hero = content_find(loader.content, SECTION_CREATURES, base->hero->label.id);
    if (hero != &base->hero->label) {
        problems_add(problems, hero->path, hero->line,
                     "hero: it cannot be defined again; use 'player', or another id");
    }
    return finish(&loader, before);
}
