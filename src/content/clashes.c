#include "clashes.h"

#include <strings.h>

/* That a mod decides something. */
typedef struct Claim {
    char *subject; /* "creatures.ogre.health", "sprites/ogre" */
    const Mod *mod;
    char *path;
    const YamlNode *value; /* NULL for a whole file */
    int order;
} Claim;

typedef ARRAY(Claim) Claims;

static bool adds(const YamlNode *value)
{
    return value != NULL && text_ends_with(value->key, "+");
}

static void add_claim(Claims *claims, const char *subject, const Mod *mod, const char *path,
                      const YamlNode *value)
{
    const Claim claim = {text_format("%s", subject), mod, text_format("%s", path), value, claims->count};
    array_push(claims, claim);
}

static void claim_keys(Claims *claims, const LoadedFile *file, const char *above, const YamlNode *map)
{
    FOR_EACH (const YamlNode, entry, map) {
        char *subject = text_format("%s.%.*s", above, (int)strlen(entry->key) - adds(entry), entry->key);
        if (entry->kind == YAML_MAP) {
            claim_keys(claims, file, subject, entry);
        } else {
            add_claim(claims, subject, file->mod, file->path, entry);
        }
        free(subject);
    }
}

static void claim_changes(Claims *claims, const LoadedFile *file, const YamlNode *section)
{
    FOR_EACH (const YamlNode, definition, section) {
        if (section->kind == YAML_MAP && yaml_says(yaml_find(definition, "extends"), definition->key)) {
            char *subject = text_format("%s.%s", section->key, definition->key);
            claim_keys(claims, file, subject, definition);
            free(subject);
        }
    }
}

static void claim_files(Claims *claims, const Mod *mod, const char *part)
{
    char *folder = mod_part(mod, part);
    Paths paths = folder != NULL ? folder_list(folder) : (Paths){0};
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (!text_ends_with(name, ".txt") && !text_ends_with(name, ".md")) {
            char *subject = text_format("%s/%.*s", part, (int)strcspn(name, "."), name);
            add_claim(claims, subject, mod, paths.items[i], NULL);
            free(subject);
        }
    }
    paths_free(&paths);
    free(folder);
}

static Claims list_claims(const Ladder *ladder)
{
    static const char *const PARTS[] = {"sprites", "clips", "sounds"};
    Claims claims = {0};
    FOR_EACH (const LoadedFile, file, &ladder->files) {
        for (int i = 0; file->mod != NULL && i < file->root->count; i++) {
            claim_changes(&claims, file, &file->root->items[i]);
        }
    }
    for (int i = 0; i < ladder->mods.count * COUNT_OF(PARTS); i++) {
        claim_files(&claims, ladder->mods.items[i / COUNT_OF(PARTS)], PARTS[i % COUNT_OF(PARTS)]);
    }
    return claims;
}

static int compare_claims(const void *a, const void *b)
{
    const Claim *first = a;
    const Claim *second = b;
    const int by_subject = strcasecmp(first->subject, second->subject);
    return by_subject != 0 ? by_subject : int_compare(first->order, second->order);
}

static bool agree(const YamlNode *first, const YamlNode *second)
{
    return first != NULL && second != NULL && !adds(first) && first->kind == YAML_TEXT &&
           second->kind == YAML_TEXT && text_same(first->text, second->text);
}

static bool undoes(const Claim *later, const Claim *earlier)
{
    return later->mod != earlier->mod && text_same(later->subject, earlier->subject) && !adds(later->value) &&
           !agree(earlier->value, later->value);
}

static void warn(const Claim *later, const Claim *earlier, Problems *problems)
{
    char line[16] = "";
    if (earlier->value != NULL) {
        text_print(line, sizeof line, ":%d", earlier->value->line);
    }
    problems_warn(problems, later->path, later->value != NULL ? later->value->line : 0,
                  "'%s' clashes with '%s' over %s, and wins as the later; the other is at %s%s",
                  later->mod->name, earlier->mod->name, later->subject, earlier->path, line);
}

void warn_of_clashes(const Ladder *ladder, Problems *problems)
{
    Claims claims = ladder->mods.count > 1 ? list_claims(ladder) : (Claims){0};
    array_sort(&claims, compare_claims);
    for (int i = 1; i < claims.count; i++) {
        if (undoes(&claims.items[i], &claims.items[i - 1])) {
            warn(&claims.items[i], &claims.items[i - 1], problems);
        }
    }
    FOR_EACH (Claim, claim, &claims) {
        free(claim->subject);
        free(claim->path);
    }
    array_free(&claims);
}
