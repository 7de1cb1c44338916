#include "underfoot/gfx/tileset_mods.h"

#include "tileset/rigging.h"
#include "tileset/set_files.h"
#include "tileset/tileset_private.h"

#include "underfoot/base/hash.h"

enum {
    STAND_INS_MAX_DEPTH = 32 /* two ids may stand in for each other */
};

/* Returns the index of the first that it added. */
static int add_sprites(Sprites *sprites, const SetFiles *files, Problems *problems)
{
    const int first = sprites->all.count;
    ClipSets clips = {0};
    for (int i = 0; i < files->parts[PART_CLIPS].count; i++) {
        clip_sets_list(&clips, files->parts[PART_CLIPS].items[i], &sprites->arena, NULL);
    }
    clip_sets_read(&clips, 0, problems);
    sprites_list_files(sprites, &files->parts[PART_SPRITES]);
    rigging_list_files(sprites, &files->parts[PART_RIGS], &clips, problems);
    array_free(&clips);
    for (int i = first; i < sprites->all.count; i++) {
        rigging_read(sprites, &sprites->all.items[i], problems);
    }
    return first;
}

void tileset_add_mod(Tileset *set, const char *folder, const NameTests *tests, Problems *problems)
{
    if (set->glyphs.own.picture.pixels != NULL) {
        return;
    }
    Sprites *sprites = set->is_default ? &set->own : &set->borrowed;
    SetFiles files = set_files_list(folder, problems);
    for (int i = add_sprites(sprites, &files, problems); i < sprites->all.count; i++) {
        sprite_check_names(&sprites->all.items[i], tests, problems);
    }
    set_files_free(&files);
}

void tileset_add_stand_in(Tileset *set, const char *id, const char *other)
{
    const size_t size = strlen(other) + 1;
    memcpy(cache_add(&set->stand_ins, hash_bytes(0, id, strlen(id)), size), other, size);
}

/* Returns false if nothing stands in for it. */
static bool find_stand_in(const Tileset *set, const char *name, char other_name[SPRITE_NAME_SIZE])
{
    const char *ending = name + strlen(name);
    const char *other = cache_find(&set->stand_ins, hash_bytes(0, name, strlen(name)));
    if (other == NULL && strrchr(name, '-') != NULL) {
        ending = strrchr(name, '-');
        other = cache_find(&set->stand_ins, hash_bytes(0, name, (size_t)(ending - name)));
    }
    if (other != NULL) {
        text_print(other_name, SPRITE_NAME_SIZE, "%s%s", other, ending);
    }
    return other != NULL;
}

static bool has_sprite(const Tileset *set, const Subject *subject)
{
    return sprites_choose(&set->own, subject).sprite != NULL ||
           sprites_choose(&set->borrowed, subject).sprite != NULL;
}

Subject tileset_resolve(const Tileset *set, const Subject *subject, char name[SPRITE_NAME_SIZE])
{
    Subject shown = *subject;
    char other[SPRITE_NAME_SIZE];
    for (int steps = 0; steps < STAND_INS_MAX_DEPTH && shown.sprite != NULL; steps++) {
        if (!find_stand_in(set, shown.sprite, other) || has_sprite(set, &shown)) {
            break;
        }
        shown.sprite = memcpy(name, other, sizeof other);
    }
    return shown;
}
