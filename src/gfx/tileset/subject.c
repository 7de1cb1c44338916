#include "tileset/tileset_private.h"

#include "tileset/rigging.h"
#include "underfoot/base/hash.h"

uint64_t subject_key(const Subject *subject)
{
    const int details = subject->glyph | (int)subject->sides << 8 | subject->is_limb << 12 |
                        subject->is_mirrored << 13 | subject->faces_west << 14 | subject->is_cameo << 15 |
                        subject->shape.width << 16 | subject->shape.height << 24;
    uint64_t key = hash_u64(hash_int(0, details), subject->shape.bits);
    key = subject->sprite == NULL ? key : hash_text(key, subject->sprite);
    return subject->look == NULL ? key : hash_text(key, subject->look);
}

static SpriteChoice choose_from(Tileset *set, Sprites *sprites, const Subject *subject)
{
    const SpriteChoice choice = sprites_choose(sprites, subject);
    return choice.sprite != NULL && rigging_read(sprites, choice.sprite, &set->late) ? choice
                                                                                     : (SpriteChoice){0};
}

SpriteChoice tileset_choose(Tileset *set, const Subject *subject)
{
    char name[SPRITE_NAME_SIZE];
    const Subject shown = tileset_resolve(set, subject, name);
    const SpriteChoice own = choose_from(set, &set->own, &shown);
    return own.sprite != NULL ? own : choose_from(set, &set->borrowed, &shown);
}
