/* Joins a set's rigs to its pictures. */
#ifndef UNDERFOOT_GFX_TILESET_RIGGING_H
#define UNDERFOOT_GFX_TILESET_RIGGING_H

#include "tileset/sprites.h"

/* Each file is named after its sprite. None is opened. */
bool rigging_list_files(Sprites *sprites, const Paths *files, const ClipSets *shared, Problems *problems);

/* Reads whatever is still unread of a sprite's picture, rig and pieces. A picture with a ground shadow and no
 * file gets a bare rig. Returns whether there is a picture to draw. */
bool rigging_read(Sprites *sprites, const Sprite *listed, Problems *problems);

/* The file of a piece that is painted apart, such as ogre.head.png, or NULL. */
const Sprite *rigging_piece_file(const Sprites *sprites, const Sprite *sprite, const Piece *piece);

/* All of a rigged picture, in the units of its rig. */
Box rigging_picture_box(const Sprite *sprite);

#endif
