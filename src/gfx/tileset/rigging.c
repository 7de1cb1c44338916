#include "tileset/rigging.h"

#include "svg/layers.h"
#include "tileset/set_files.h"

#include <string.h>

const Sprite *rigging_piece_file(const Sprites *sprites, const Sprite *sprite, const Piece *piece)
{
    char name[SPRITE_NAME_SIZE];
    text_print(name, sizeof name, "%s.%s", sprite->name, piece->name);
    return sprites_find(sprites, name);
}

Box rigging_picture_box(const Sprite *sprite)
{
    return sprite_is_svg(sprite) ? svg_view_box(&sprite->svg)
                                 : (Box){{0, 0}, {sprite->picture.width, sprite->picture.height}};
}

/* The pieces of an SVG keep its order, and painted ones that of the rig. */
static void find_pieces(Sprites *sprites, const Sprite *sprite, Rig *rig, Problems *problems)
{
    for (int i = 0; i < rig->pieces.count; i++) {
        Piece *piece = &rig->pieces.items[i];
        const Sprite *file = rigging_piece_file(sprites, sprite, piece);
        if (file != NULL) {
            sprites_edit(sprites, file)->is_piece = true;
            sprite_read(sprites_edit(sprites, file), problems);
        } else if (i >= IMPLIED_PIECES) {
            const int place = sprite_is_svg(sprite) ? svg_find_id(&sprite->svg, piece->name) : -1;
            piece->depth = PIECES_MAX + place;
            if (place < 0) {
                problems_add(problems, rig->path, piece->line,
                             "%s has no group with the id '%s', and there is no %s.%s.png",
                             path_name(sprite->path), piece->name, sprite->name, piece->name);
            }
        }
    }
}

/* Its size bounds that of the pieces' pictures. */
static bool is_footprint_fair(Box footprint, Box picture)
{
    return footprint.size.x == 0 ||
           (2 * footprint.size.x >= picture.size.x && 2 * footprint.size.y >= picture.size.y);
}

/* Likewise. */
static bool is_cameo_fair(Box cameo, Box picture)
{
    return cameo.size.x == 0 || (4 * cameo.size.x >= picture.size.x && 4 * cameo.size.y >= picture.size.y);
}

static void attach(Sprites *sprites, Sprite *sprite, Problems *problems)
{
    Rig *rig = rig_read(sprite->rig_path, &sprites->clips, &sprites->arena, problems);
    if (rigging_picture_box(sprite).size.x == 0) {
        problems_add(problems, sprite->path, 0,
                     "a picture with a rig needs a viewBox, from 1 to 100000 units a side");
    } else if (rig != NULL && !is_footprint_fair(rig->footprint, rigging_picture_box(sprite))) {
        problems_add(problems, sprite->rig_path, 0,
                     "the footprint must be at least half as wide and as high as the picture");
    } else if (rig != NULL && !is_cameo_fair(rig->cameo, rigging_picture_box(sprite))) {
        problems_add(problems, sprite->rig_path, 0,
                     "the cameo must be at least a quarter as wide and as high as the picture");
    } else if (rig != NULL) {
        find_pieces(sprites, sprite, rig, problems);
        sprite->rig = rig;
    }
}

static bool has_ground_shadow(const Sprite *sprite)
{
    return sprite_is_svg(sprite) && strstr((const char *)sprite->svg.text.data, GROUND_SHADOW) != NULL &&
           rigging_picture_box(sprite).size.x > 0;
}

bool rigging_read(Sprites *sprites, const Sprite *listed, Problems *problems)
{
    Sprite *sprite = sprites_edit(sprites, listed);
    if (!sprite_read(sprite, problems)) {
        return false;
    }
    if (sprite->rig_path != NULL) {
        attach(sprites, sprite, problems);
        free(sprite->rig_path);
        sprite->rig_path = NULL;
    }
    if (sprite->rig == NULL && has_ground_shadow(sprite)) {
        sprite->rig = sprites->bare_rig;
    }
    return true;
}

static void list_file(Sprites *sprites, const char *path, Problems *problems)
{
    char name[SPRITE_NAME_SIZE];
    text_print(name, sizeof name, "%.*s", (int)(strlen(path_name(path)) - strlen(RIG_ENDING)),
               path_name(path));
    const Sprite *sprite = sprites_find(sprites, name);
    if (sprite == NULL) {
        problems_add(problems, path, 0, "the set has no picture named '%s' for this rig", name);
        return;
    }
    /* Two files may differ only in letter case. */
    free(sprite->rig_path);
    sprites_edit(sprites, sprite)->rig_path = text_format("%s", path);
}

bool rigging_list_files(Sprites *sprites, const Paths *files, const ClipSets *shared, Problems *problems)
{
    const int before = problems->count;
    for (int i = 0; i < files->count; i++) {
        list_file(sprites, files->items[i], problems);
    }
    FOR_EACH (ClipSet *const, clips, shared) {
        array_push(&sprites->clips, *clips);
    }
    sprites->bare_rig = rig_new(&sprites->arena);
    return problems->count == before;
}
