#include "rig/rig.h"

#include "underfoot/base/path.h"

#include <string.h>

enum {
    PLACE_MAX = 100000,
    HELD_MAX_PERCENT = 200,
    BORROWS_MAX = 8,
};

static const char *const FACING_NAMES[] = {"east", "west", NULL};

static void read_spot(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    Spot *spot = out;
    read_vector(reader, node, &(Field){.min = -PLACE_MAX, .max = PLACE_MAX}, &spot->at);
    spot->is_given = true;
}

/* For what is read once all the pieces are known. */
static void read_later(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    (void)out;
    reader_expect(reader, node, YAML_TEXT);
}

static const Field HOLD_FIELDS[] = {
    FIELD(Hold, turn, read_decimal, .min = -360, .max = 360),
    FIELD(Hold, size, read_int, .min = 1, .max = HELD_MAX_PERCENT, .required = true),
    {0},
};
static const Schema HOLD_SCHEMA = {.fields = HOLD_FIELDS, .size = sizeof(Hold)};

static const Field PIECE_FIELDS[] = {
    FIELD(Piece, parent, read_later),
    FIELD(Piece, pivot, read_spot),
    FIELD(Piece, if_whole, read_text, .max = RIG_NAME_MAX_BYTES),
    FIELD(Piece, if_broken, read_text, .max = RIG_NAME_MAX_BYTES),
    FIELD(Piece, hidden, read_bool),
    FIELD(Piece, grounded, read_bool),
    FIELD(Piece, holds, read_struct, .schema = &HOLD_SCHEMA),
    {0},
};
const Schema PIECE_SCHEMA = {.fields = PIECE_FIELDS, .size = sizeof(Piece)};

static void make_room_for_pieces(Rig *rig, int count, Arena *arena)
{
    rig->pieces.items = ARENA_NEW(arena, Piece, IMPLIED_PIECES + count);
    rig->pieces.items[PIECE_SHADOW] = (Piece){.name = GROUND_SHADOW, .depth = PIECE_SHADOW, .grounded = true};
    rig->pieces.items[PIECE_BASE] = (Piece){.name = "", .depth = PIECE_BASE};
    rig->pieces.count = IMPLIED_PIECES;
}

Rig *rig_new(Arena *arena)
{
    Rig *rig = ARENA_NEW(arena, Rig, 1);
    make_room_for_pieces(rig, 0, arena);
    return rig;
}

/* NULL after adding a problem. */
static const Piece *find_piece(Reader *reader, const Rig *rig, const char *name, int line)
{
    FOR_EACH (const Piece, piece, &rig->pieces) {
        if (text_same(piece->name, name)) {
            return piece;
        }
    }
    Suggestion suggestion = {.typed = name};
    FOR_EACH (const Piece, piece, &rig->pieces) {
        suggestion_offer(&suggestion, piece->name);
    }
    reader_fail_unknown(reader, &(YamlNode){.line = line}, "piece", suggestion);
    return NULL;
}

static void link_parent(Reader *reader, const Rig *rig, Piece *piece, const YamlNode *node)
{
    const Piece *parent = find_piece(reader, rig, node->text, node->line);
    for (const Piece *above = parent; above != NULL; above = above->parent) {
        if (above == piece) {
            reader_fail(reader, node, "'%s' would hang from itself", piece->name);
            return;
        }
    }
    piece->parent = parent;
}

static void read_pieces(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    Rig *rig = out;
    const int count = reader_expect(reader, node, YAML_MAP) ? int_min(node->count, RIG_MAX_PIECES + 1) : 0;
    make_room_for_pieces(rig, count, reader->arena);
    for (int i = 0; i < count; i++) {
        const YamlNode *entry = &node->items[i];
        const Piece named = {.name = read_name(reader, node, entry, RIG_MAX_PIECES),
                             .line = entry->line,
                             .depth = rig->pieces.count};
        Piece *piece = &rig->pieces.items[rig->pieces.count++];
        *piece = named;
        if (keyframe_reserves(piece->name) || text_same(piece->name, GROUND_SHADOW)) {
            reader_fail(reader, entry,
                        "this word has a meaning of its own, so it cannot be listed as a piece");
        }
        schema_read(reader, entry, &PIECE_SCHEMA, piece);
    }
    for (int i = 0; i < count; i++) {
        const YamlNode *parent = yaml_find(&node->items[i], "parent");
        if (parent != NULL && parent->text[0] != '\0') {
            link_parent(reader, rig, &rig->pieces.items[IMPLIED_PIECES + i], parent);
        }
    }
}

static void read_borrowed(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const ClipSets *shared = reader->context;
    Animations *clips = out;
    *clips = clip_sets_find(shared, node->text);
    if (reader_expect(reader, node, YAML_TEXT) && clips->items == NULL) {
        Suggestion suggestion = {.typed = node->text};
        FOR_EACH (ClipSet *const, set, shared) {
            suggestion_offer(&suggestion, (*set)->name);
        }
        reader_fail_unknown(reader, node, "set of clips", suggestion);
    }
}

static void check_piece_name(Reader *reader, const Rig *rig, const char *name, int line)
{
    if (!text_same(name, WHOLE_BODY) && !problems_are_full(reader->problems)) {
        find_piece(reader, rig, name, line);
    }
}

static void check_keyframe(Reader *reader, const Rig *rig, const Keyframe *key)
{
    FOR_EACH (const Shift, shift, &key->shifts) {
        check_piece_name(reader, rig, shift->piece, key->line);
    }
    FOR_EACH (const char *const, name, &key->show) {
        check_piece_name(reader, rig, *name, key->line);
    }
    FOR_EACH (const char *const, name, &key->hide) {
        check_piece_name(reader, rig, *name, key->line);
    }
}

/* Borrowed clips may name pieces that a rig lacks, but its own may not. */
static void check_rig(Reader *reader, const YamlNode *node, void *value)
{
    const Rig *rig = value;
    if (rig->borrows.count > BORROWS_MAX) {
        reader_fail(reader, yaml_find(node, "borrows"), "the limit is %d sets of clips", BORROWS_MAX);
    }
    FOR_EACH (const Animation, animation, &rig->clips) {
        FOR_EACH (const Keyframe, key, &animation->keys) {
            check_keyframe(reader, rig, key);
        }
    }
}

static const Field BOX_FIELDS[] = {
    FIELD(Box, corner, read_vector, .min = -PLACE_MAX, .max = PLACE_MAX),
    FIELD(Box, size, read_vector, .min = 1, .max = PLACE_MAX, .required = true),
    {0},
};
static const Schema BOX_SCHEMA = {.fields = BOX_FIELDS, .size = sizeof(Box)};

static const Field RIG_FIELDS[] = {
    {.key = "pieces", .read = read_pieces},
    FIELD(Rig, pivot, read_spot),
    FIELD(Rig, grip, read_spot),
    FIELD(Rig, footprint, read_struct, .schema = &BOX_SCHEMA),
    FIELD(Rig, cameo, read_struct, .schema = &BOX_SCHEMA),
    FIELD_AS("faces", Rig, faces_west, read_enum, .names = FACING_NAMES),
    FIELD(Rig, borrows, LIST_OF(Animations, read_borrowed)),
    FIELD(Rig, clips, read_animations),
    {0},
};

const Schema RIG_SCHEMA = {.fields = RIG_FIELDS, .size = sizeof(Rig), .check = check_rig};

Rig *rig_read(const char *path, const ClipSets *shared, Arena *arena, Problems *problems)
{
    ClipSets context = *shared;
    Reader reader = {.path = path, .arena = arena, .problems = problems, .context = &context};
    Arena tree = {0};
    const YamlNode *root = yaml_load(path, &tree, problems);
    Rig *rig = rig_new(arena);
    rig->path = arena_text(arena, path, strlen(path));
    const bool is_read = root != NULL && schema_read(&reader, root, &RIG_SCHEMA, rig);
    arena_free(&tree);
    return is_read ? rig : NULL;
}

void clip_sets_list(ClipSets *sets, const char *path, Arena *arena, Problems *late)
{
    const char *name = path_name(path);
    ClipSet *set = ARENA_NEW(arena, ClipSet, 1);
    *set = (ClipSet){arena_text(arena, name, strcspn(name, ".")), arena_text(arena, path, strlen(path)),
                     arena, .late = late};
    array_push(sets, set);
}

static void read_clip_set(ClipSet *set, Problems *problems)
{
    Reader reader = {.path = set->path, .arena = set->arena, .problems = problems};
    Arena tree = {0};
    const YamlNode *root = set->path != NULL ? yaml_load(set->path, &tree, problems) : NULL;
    if (root != NULL) {
        read_animations(&reader, root, NULL, &set->clips);
    }
    arena_free(&tree);
    set->path = NULL;
}

bool clip_sets_read(const ClipSets *sets, int first, Problems *problems)
{
    const int before = problems->count;
    for (int i = first; i < sets->count; i++) {
        read_clip_set(sets->items[i], problems);
    }
    return problems->count == before;
}

Animations clip_sets_find(const ClipSets *sets, const char *name)
{
    for (int i = sets->count - 1; i >= 0; i--) {
        ClipSet *set = sets->items[i];
        if (text_same(set->name, name)) {
            read_clip_set(set, set->late);
            return set->clips;
        }
    }
    return (Animations){0};
}
