/* What is written beside things, where it hides least: a prospect's tags, and the name of each large body. */
#include "map/layers.h"
#include "words.h"

enum {
    MOST_LABELS = 12,
    MOST_TAGS = 32,
    LABEL_NAME_BYTES = 28,
};

static Words short_name(const CreatureView *creature)
{
    const Words name = words_name(&creature->def->label);
    char start[LABEL_NAME_BYTES];
    text_print(start, sizeof start, "%s", name.text);
    return text_same(start, name.text) ? name : words("%s…", start);
}

/* Takes the room for a label of that text, near the anchor. */
static Rect place_label(const Scene *scene, Clutter *clutter, Rect anchor, const Pen *pen, const char *text)
{
    const Extent size = frame_pill_size(pen, text);
    Rect box = {0, 0, size.width, size.height};
    return clutter_place(clutter, scene->camera.area, anchor, &box) ? box : (Rect){0};
}

static const Words *tag_text(const Scene *scene, const Tag *tag)
{
    return scene->guides.is_proposed ? &tag->all : &tag->harms;
}

static void draw_name(const Scene *scene, const CreatureView *creature, Clutter *clutter)
{
    const Frame *frame = scene->frame;
    Words intent = words_intent(scene->view, creature);
    if (creature->can_be_climbed) {
        intent = words_in(INK_AIM, words("%s · climb it", intent.text));
    }
    const Prospect *prospect = scene->guides.prospect;
    const Tag *tag = prospect != NULL ? prospect_tag(prospect, creature->id) : NULL;
    /* A bare name gives way to a tag. */
    if (intent.ink == INK_DIM && tag != NULL && tag_text(scene, tag)->text[0] != '\0') {
        return;
    }
    const Words name = short_name(creature);
    const Words text =
        intent.ink == INK_DIM ? name : words_in(intent.ink, words("%s: %s", name.text, intent.text));
    const Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, text.ink);
    const Rect box = place_label(scene, clutter, scene_core_rect(scene, creature), &pen, text.text);
    draw_box(frame->canvas, box, px(frame, 4), frame_color(frame, INK_VOID), 170);
    draw_frame(frame->canvas, box, px(frame, 4), px(frame, 1), pen.color, 200);
    frame_text_centered(frame, pen, box, text.text);
}

typedef struct PlacedTag {
    const Words *text;
    bool is_heros;
    Rect anchor;
    Rect box;
} PlacedTag;

/* The hero's is filled in, which tells it from the rest without hue. */
static Pen tag_pen(const Frame *frame, const PlacedTag *tag)
{
    Pen pen = frame_pen(frame, TYPE_BOLD, tag->is_heros ? INK_VOID : tag->text->ink);
    pen.size = px(frame, 13);
    return pen;
}

/* So that there is no doubt in a crowd whose it is. */
static void draw_leader(const Frame *frame, const PlacedTag *tag)
{
    const Leader leader = leader_between(tag->box, rect_grow(tag->anchor, -px(frame, 3)));
    draw_line(frame->canvas, leader.from, leader.to, px(frame, 4), frame_color(frame, INK_VOID), 150);
    draw_line(frame->canvas, leader.from, leader.to, px(frame, 2), frame_color(frame, tag->text->ink), FULL);
}

static void draw_tag(const Frame *frame, const PlacedTag *tag)
{
    const Rect box = tag->box;
    const Color color = frame_color(frame, tag->text->ink);
    draw_box(frame->canvas, rect_grow(box, px(frame, 1)), box.height, frame_color(frame, INK_VOID), 200);
    draw_box(frame->canvas, box, box.height, tag->is_heros ? color : frame_color(frame, INK_PANEL), FULL);
    draw_frame(frame->canvas, box, box.height, px(frame, 1), color, FULL);
    frame_text_centered(frame, tag_pen(frame, tag), box, tag->text->text);
}

static void draw_tags(const Scene *scene, Clutter *clutter)
{
    PlacedTag tags[MOST_TAGS];
    int count = 0;
    FOR_EACH (const Tag, tag, &scene->guides.prospect->tags) {
        PlacedTag placed = {tag_text(scene, tag), tag->id == scene->view->hero.id,
                            .anchor = camera_rect(&scene->camera, tag->cells)};
        if (placed.text->text[0] != '\0' && rects_meet(placed.anchor, scene->camera.area) &&
            count < MOST_TAGS) {
            const Pen pen = tag_pen(scene->frame, &placed);
            placed.box = place_label(scene, clutter, placed.anchor, &pen, placed.text->text);
            draw_leader(scene->frame, &placed);
            tags[count++] = placed;
        }
    }
    for (int i = 0; i < count; i++) {
        draw_tag(scene->frame, &tags[i]);
    }
}

/* Tags come first, and so get the best places. */
void scene_draw_labels(const Scene *scene, Clutter *clutter)
{
    if (scene->guides.prospect != NULL) {
        draw_tags(scene, clutter);
    }
    int named = 0;
    FOR_EACH (const CreatureView, creature, &scene->view->creatures) {
        const bool is_on_screen = rects_meet(scene_core_rect(scene, creature), scene->camera.area);
        /* A name is several cells wide, and in a pack would hide the very creatures that it names. */
        if (body_is_large(&creature->body) && is_on_screen && named < MOST_LABELS) {
            draw_name(scene, creature, clutter);
            named++;
        }
    }
}
