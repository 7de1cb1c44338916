/* Warnings of names in a set that the game will never ask for. */
#include "tileset/tileset_private.h"

static void check_part(const Sprite *sprite, const Piece *piece, const char *part, const NameTests *tests,
                       Problems *problems)
{
    if (part != NULL && !tests->is_part(tests->context, sprite->name, part)) {
        problems_warn(problems, sprite->rig->path, piece->line, "'%s' has no part named '%s'", sprite->name,
                      part);
    }
}

static void check_rig(const Sprite *own, const NameTests *tests, Problems *problems)
{
    if (own == NULL || own->rig == NULL) {
        return;
    }
    FOR_EACH (const Piece, piece, &own->rig->pieces) {
        check_part(own, piece, piece->if_whole, tests, problems);
        check_part(own, piece, piece->if_broken, tests, problems);
    }
    FOR_EACH (const Animation, animation, &own->rig->clips) {
        const char *attack = NULL;
        clip_from_name(animation->name, &attack);
        if (attack != NULL && !tests->is_attack(tests->context, own->name, attack)) {
            problems_warn(problems, own->rig->path, animation->line,
                          "'%s' has no attack of the kind or id '%s'", own->name, attack);
        }
    }
}

void tileset_check_rig(const Tileset *set, const char *sprite, const NameTests *tests, Problems *problems)
{
    check_rig(sprites_find(&set->own, sprite), tests, problems);
}

void sprite_check_names(const Sprite *sprite, const NameTests *tests, Problems *problems)
{
    if (sprite->is_piece) {
        return;
    }
    if (tests->is_sprite(tests->context, sprite->name)) {
        check_rig(sprite, tests, problems);
    } else {
        problems_warn(problems, sprite->path, sprite->line,
                      "the sprite '%s' matches no id in the content, so it is never shown", sprite->name);
    }
}

void tileset_check_names(const Tileset *set, const NameTests *tests, Problems *problems)
{
    FOR_EACH (const Sprite, sprite, &set->own.all) {
        const bool is_in_options = sprite->line > 0;
        if (!set->is_default || is_in_options) {
            sprite_check_names(sprite, tests, problems);
        }
    }
}
