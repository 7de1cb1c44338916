/* Lends a set's sprites to its Landscape. */
#include "tileset/tileset_private.h"

#include "underfoot/base/hash.h"

static Source find_source(const Tileset *set, const Subject *subject)
{
    if (sprites_choose(&set->own, subject).sprite != NULL) {
        return SOURCE_OWN;
    }
    return sprites_choose(&set->borrowed, subject).sprite != NULL ? SOURCE_BORROWED : SOURCE_NONE;
}

Source tileset_source(Tileset *set, const Subject *subject)
{
    const uint64_t key =
        hash_text(hash_text(subject->sides, subject->sprite), subject->look != NULL ? subject->look : "");
    Source *source = cache_find(&set->sources, key);
    if (source == NULL) {
        source = cache_add(&set->sources, key, sizeof *source);
        char name[SPRITE_NAME_SIZE];
        const Subject shown = tileset_resolve(set, subject, name);
        *source = find_source(set, &shown);
    }
    return *source;
}

static void paint_texture(void *context, TextureName name, Canvas *target)
{
    Tileset *set = context;
    const Subject subject = {.sprite = name.sprite, .look = name.scenery, .variant = (uint64_t)name.variant};
    const SpriteChoice choice = tileset_choose(set, &subject);
    if (choice.sprite != NULL) {
        sprite_draw(choice, target, true, set->scaling);
    }
}

Landscape *tileset_landscape(Tileset *set, const Scenery *scenery, Extent span)
{
    for (TextureKind kind = TEXTURE_GROUND; kind <= TEXTURE_ROCK; kind++) {
        const Subject texture = {.sprite = TEXTURE_RULES[kind].name, .look = scenery->name};
        if (tileset_source(set, &texture) == SOURCE_NONE) {
            return NULL;
        }
    }
    if (set->landscape == NULL) {
        set->landscape = landscape_create(paint_texture, set, &set->budget);
    }
    landscape_prepare(set->landscape, scenery, set->cell, span);
    return set->landscape;
}
