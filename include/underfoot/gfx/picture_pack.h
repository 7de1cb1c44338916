/* A tile set that is open for choosing its sprites out of its atlases and loose pictures.
 *
 *     PicturePack *pack = picture_pack_open(folder, shipped, &problems);
 *     picture_pack_choose(pack, "ogre", picture_pack_area(pack, pixel, pixel));
 *     picture_pack_save(pack, &problems);
 *
 * Each atlas is a page, and all the loose pictures make one more. One page is open at a time, and points and
 * areas are in its pixels. */
#ifndef UNDERFOOT_GFX_PICTURE_PACK_H
#define UNDERFOOT_GFX_PICTURE_PACK_H

#include "underfoot/gfx/tileset.h"

typedef struct PicturePack PicturePack;

/* The cell is zeroed where the pictures lie in no grid. */
typedef struct Ruling {
    Extent cell;
    int margin;
    int spacing;
} Ruling;

typedef struct PicturePage {
    int index;
    const char *name;
    Extent size;
    Ruling ruling;
    bool is_loose;
    int loose_count; /* of the pack's loose pictures */
    bool is_fixed;   /* its ruling cannot be changed */
    bool has_key;    /* a colour that may be its background */
    bool is_keyed;   /* that colour is cleared */
} PicturePage;

/* The first two arguments are those of tileset_load. Returns NULL after adding a problem. */
PicturePack *picture_pack_open(const char *folder, const char *shipped, Problems *problems);

/* Safe on NULL. Saves nothing. */
void picture_pack_free(PicturePack *pack);

/* Writes the set's tileset.yaml. One that was written by hand is first copied to tileset.yaml.bak. */
bool picture_pack_save(PicturePack *pack, Problems *problems);

const char *picture_pack_folder(const PicturePack *pack);

/* With every choice so far. Valid until the pack is next changed. */
Tileset *picture_pack_tileset(const PicturePack *pack);

int picture_pack_count_pages(const PicturePack *pack);
PicturePage picture_pack_page(const PicturePack *pack);

/* Pages go round. One that cannot be read adds a problem, and shows as empty. */
void picture_pack_turn_to(PicturePack *pack, int index, Problems *problems);

/* Lays the whole page over `area`, as far as the clip rectangle allows. */
void picture_pack_draw_page(const PicturePack *pack, Canvas *canvas, Rect area);

/* Pictures that were chosen from the page stay as they are. */
void picture_pack_rule(PicturePack *pack, Ruling ruling);

/* Saves the pack too, as it has to be read again. */
bool picture_pack_set_keyed(PicturePack *pack, bool is_keyed, Problems *problems);

/* The picture or the block that runs from one pixel to another. With no grid, it is cut close to the ink,
 * and empty if there is none. */
Rect picture_pack_area(const PicturePack *pack, Point from, Point to);
bool picture_pack_has_ink(const PicturePack *pack, Rect area);

/* The name of the loose picture at that pixel, or NULL. */
const char *picture_pack_name_at(const PicturePack *pack, Point at);

/* The area is one that picture_pack_area gave, and has ink. */
void picture_pack_choose(PicturePack *pack, const char *sprite, Rect area);

/* Makes its picture look the other way. False if none was chosen for it. */
bool picture_pack_mirror(PicturePack *pack, const char *sprite);

/* Gives the sprite its default again. Saves the pack too, as it has to be read again. */
bool picture_pack_forget(PicturePack *pack, const char *sprite, Problems *problems);

/* Where its picture is on the open page. Empty if it is not there. */
Rect picture_pack_find(const PicturePack *pack, const char *sprite);

typedef enum Family {
    FAMILY_TERRAIN,
    FAMILY_CREATURES,
    FAMILY_PROPS,
    FAMILY_ITEMS,
    FAMILIES,
} Family;

/* Something to find a loose picture for, by name. */
typedef struct Sought {
    const char *sprite;
    const char *name;
    Family family;
} Sought;

/* Chooses the loose picture whose name leaves no doubt, if there is one. The loose page need not be open. */
bool picture_pack_match(PicturePack *pack, const Sought *sought);

/* The picture on the open page whose name comes nearest. Empty if none is like it. */
Rect picture_pack_suggest(const PicturePack *pack, const Sought *sought);

#endif
