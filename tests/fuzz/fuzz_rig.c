/* The input is a rig, then a zero byte and a set of clips for it to borrow. What loads is drawn in each clip.
 */
#include "fuzz.h"

#include "underfoot/base/file.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/rng.h"
#include "underfoot/gfx/tileset.h"

#include <string.h>

static const char DOLL[] = "<svg viewBox='0 0 64 64'><rect id='ground_shadow' y='60' width='64' height='4'/>"
                           "<rect id='body' x='24' y='24' width='16' height='36'/><rect id='head' x='26' "
                           "y='8' width='12' height='16'/>"
                           "<g id='arm'><rect x='32' y='28' width='24' height='8'/><rect id='weapon' x='56' "
                           "width='8' height='36'/></g>"
                           "<rect id='stump' x='32' y='28' width='9' height='8'/><rect id='hat' y='-16' "
                           "width='16' height='8'/></svg>";

static void put(const char *name, const void *data, size_t size)
{
    free(fuzz_file(name, data, size));
}

static void draw_clips(Tileset *set, Rng *rng)
{
    tileset_zoom(set, rng_between(rng, CELL_MIN_HEIGHT, 24));
    Subject subject = {.sprite = "doll", .glyph = 'D'};
    subject.shape = shape_rectangle(rng_between(rng, 1, 3), rng_between(rng, 1, 3));
    for (Clip clip = 0; clip < CLIPS; clip++) {
        Pose pose = {.clip = clip, .progress = rng_below(rng, FULL + 1)};
        pose.attack = rng_percent(rng, 50) ? "sweep" : NULL;
        pose.broken[0] = rng_percent(rng, 50) ? "club" : NULL;
        pose.held = rng_percent(rng, 50) ? "doll" : NULL;
        subject.pose = &pose;
        subject.is_mirrored = rng_percent(rng, 50);
        tileset_figure(set, &subject);
        tileset_icon(set, &subject, (Extent){24, 24});
    }
    subject.pose = NULL;
    tileset_find_part(set, &subject, (Extent){24, 24}, "club", &(Point){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const size_t rig_size = strnlen((const char *)data, size);
    const bool has_clips = rig_size < size;
    put("set/sprites/doll.svg", DOLL, strlen(DOLL));
    put("set/sprites/doll.rig.yaml", data, rig_size);
    put("set/clips/own.yaml", has_clips ? (const void *)(data + rig_size + 1) : "{}",
        has_clips ? size - rig_size - 1 : 2);

    Problems problems = {0};
    Tileset *set = tileset_load(FUZZ_SCRATCH_DIR "/set", ASSETS_DIR "/tilesets", &problems);
    if (set != NULL) {
        Rng rng = rng_stream(hash_bytes(0, data, size), "poses", 0);
        draw_clips(set, &rng);
    }
    tileset_free(set);
    problems_free(&problems);
    return 0;
}
