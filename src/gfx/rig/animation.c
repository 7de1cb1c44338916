#include "rig/animation.h"

#include "svg/markup.h"

#include <string.h>
#include <strings.h>

enum {
    TURN_MAX = 720,
    SHIFT_MAX_PERCENT = 400,
};

static const char *const CLIP_NAMES[CLIPS] = {"rest",    "sleep",  "walk",    "windup", "strike", "flinch",
                                              "stagger", "ridden", "toppled", "death",  "carcass"};
static const char *const EASE_NAMES[] = {"both", "in", "out", "none", NULL};
static const Shift NO_SHIFT = {.scale = {PERCENT, PERCENT}};

const char *clip_name(Clip clip)
{
    return CLIP_NAMES[clip];
}

Clip clip_from_name(const char *name, const char **attack)
{
    const size_t length = strcspn(name, "-");
    *attack = name[length] == '-' ? name + length + 1 : NULL;
    for (Clip clip = 0; clip < CLIPS; clip++) {
        if (strlen(CLIP_NAMES[clip]) == length && strncasecmp(name, CLIP_NAMES[clip], length) == 0) {
            return *attack == NULL || clip_is_attack(clip) ? clip : CLIPS;
        }
    }
    return CLIPS;
}

void read_decimal(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    Slice rest = {node->text, node->text + strlen(node->text)};
    double value = 0;
    if (svg_next_number(&rest, &value) && rest.start == rest.end && value >= field->min &&
        value <= field->max) {
        *(double *)out = value;
    } else {
        reader_fail(reader, node, "expected a number from %d to %d, but found '%.60s'", field->min,
                    field->max, node->text);
    }
}

void read_vector(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    Vector *vector = out;
    if (node->kind == YAML_TEXT) {
        read_decimal(reader, node, field, &vector->x);
        vector->y = vector->x;
    } else if (node->kind == YAML_LIST && node->count == 2) {
        read_decimal(reader, &node->items[0], field, &vector->x);
        read_decimal(reader, &node->items[1], field, &vector->y);
    } else {
        reader_fail(reader, node, "expected two numbers, as in [12, 30]");
    }
}

const char *read_name(Reader *reader, const YamlNode *map, const YamlNode *entry, int most)
{
    const size_t length = strlen(entry->key);
    if (entry - map->items == most) {
        reader_fail(reader, entry, "this is one more than the limit of %d", most);
    } else if (length == 0 || length > RIG_NAME_MAX_BYTES) {
        reader_fail(reader, entry, "a name takes from 1 to %d bytes", RIG_NAME_MAX_BYTES);
    } else {
        reader_refuse_repeat(reader, map, entry);
    }
    char *name = arena_text(reader->arena, entry->key, length);
    text_make_printable(name);
    return name;
}

static const Field SHIFT_FIELDS[] = {
    FIELD(Shift, turn, read_decimal, .min = -TURN_MAX, .max = TURN_MAX),
    FIELD(Shift, move, read_vector, .min = -SHIFT_MAX_PERCENT, .max = SHIFT_MAX_PERCENT),
    FIELD(Shift, scale, read_vector, .min = -SHIFT_MAX_PERCENT, .max = SHIFT_MAX_PERCENT),
    FIELD(Shift, fade, read_decimal, .max = PERCENT),
    {0},
};

const Schema SHIFT_SCHEMA = {.fields = SHIFT_FIELDS, .size = sizeof(Shift)};

/* A bare number is a turn. */
static Shift read_shift(Reader *reader, const YamlNode *key, const YamlNode *entry)
{
    Shift shift = NO_SHIFT;
    shift.piece = read_name(reader, key, entry, 2 * RIG_MAX_PIECES);
    if (entry->kind == YAML_TEXT) {
        read_decimal(reader, entry, &SHIFT_FIELDS[0], &shift.turn);
    } else {
        schema_read(reader, entry, &SHIFT_SCHEMA, &shift);
    }
    return shift;
}

const Field KEYFRAME_FIELDS[] = {
    FIELD(Keyframe, ease, read_enum, .names = EASE_NAMES),
    FIELD(Keyframe, drain, read_decimal, .max = PERCENT),
    FIELD(Keyframe, show, LIST_OF(const char *, read_text), .max = RIG_NAME_MAX_BYTES),
    FIELD(Keyframe, hide, LIST_OF(const char *, read_text), .max = RIG_NAME_MAX_BYTES),
    {0},
};

static const Field *keyframe_field(const char *word)
{
    for (const Field *field = KEYFRAME_FIELDS; field->key != NULL; field++) {
        if (text_same(field->key, word)) {
            return field;
        }
    }
    return NULL;
}

bool keyframe_reserves(const char *word)
{
    return keyframe_field(word) != NULL || text_same(word, WHOLE_BODY);
}

static Keyframe read_keyframe(Reader *reader, const YamlNode *node, int earliest)
{
    Keyframe key = {.line = node->line};
    if (!text_to_int(node->key, &key.at) || key.at < earliest || key.at > PERCENT) {
        reader_fail(reader, node,
                    "a keyframe's key is a whole percentage up to 100, and later than the one before");
        key.at = earliest;
    }
    if (!reader_expect(reader, node, YAML_MAP)) {
        return key;
    }
    Shift *shifts = ARENA_NEW(reader->arena, Shift, node->count);
    key.shifts.items = shifts;
    for (int i = 0; i < node->count && i <= 2 * RIG_MAX_PIECES; i++) {
        const YamlNode *entry = &node->items[i];
        const Field *field = keyframe_field(entry->key);
        if (field == NULL) {
            shifts[key.shifts.count++] = read_shift(reader, node, entry);
        } else if (!reader_refuse_repeat(reader, node, entry)) {
            field->read(reader, entry, field, (char *)&key + field->offset);
        }
    }
    return key;
}

static void read_keyframes(Reader *reader, const YamlNode *node, Animation *animation)
{
    if (node->kind != YAML_MAP || node->count == 0) {
        reader_fail(reader, node, "expected keyframes, as in {50: {head: 10}}, or the name of a clip above");
        return;
    }
    Keyframe *keys = ARENA_NEW(reader->arena, Keyframe, node->count);
    for (int i = 0; i < node->count && !problems_are_full(reader->problems); i++) {
        keys[i] = read_keyframe(reader, &node->items[i], i == 0 ? 0 : keys[i - 1].at + 1);
    }
    animation->keys.items = keys;
    animation->keys.count = node->count;
}

static void check_clip_name(Reader *reader, const YamlNode *entry)
{
    const char *attack = NULL;
    if (clip_from_name(entry->key, &attack) == CLIPS) {
        Suggestion suggestion = {.typed = entry->key};
        for (Clip clip = 0; clip < CLIPS; clip++) {
            suggestion_offer(&suggestion, CLIP_NAMES[clip]);
        }
        reader_fail_unknown(reader, &(YamlNode){.line = entry->line}, "clip", suggestion);
    }
}

void read_animations(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (!reader_expect(reader, node, YAML_MAP)) {
        return;
    }
    Animation *items = ARENA_NEW(reader->arena, Animation, node->count);
    Animations *animations = out;
    *animations = (Animations){items, 0};
    for (int i = 0; i < node->count && i <= RIG_MAX_CLIPS; i++) {
        const YamlNode *entry = &node->items[i];
        items[i] = (Animation){.name = read_name(reader, node, entry, RIG_MAX_CLIPS), .line = entry->line};
        check_clip_name(reader, entry);
        const Animation *same = animations_find(animations, entry->text);
        if (same != NULL) {
            items[i].keys = same->keys;
        } else {
            read_keyframes(reader, entry, &items[i]);
        }
        animations->count++;
    }
}

const Animation *animations_find(const Animations *animations, const char *name)
{
    FOR_EACH (const Animation, animation, animations) {
        if (text_same(animation->name, name)) {
            return animation;
        }
    }
    return NULL;
}

Shift keyframe_shift(const Keyframe *key, const char *piece)
{
    FOR_EACH (const Shift, shift, &key->shifts) {
        if (text_same(shift->piece, piece)) {
            return *shift;
        }
    }
    return NO_SHIFT;
}
