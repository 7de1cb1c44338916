/* What is written beside things: a badge for each mark, a prospect's tags, and the state of a creature that
 * is down, held or open. None lies on a body, a panel or another label. The first to be placed get the best
 * places. */
#include "frame_widgets.h"
#include "map/layers.h"
#include "map/strokes.h"
#include "parts.h"
#include "view_words.h"

enum {
    MOST_LABELS = 32,
    /* With more tags than this, they are cut short, and a small creature's is only a sign on its cell. */
    CROWD = 5,
    /* The cells of a mark that has room to name the attack. */
    LARGE_MARK = 10,
    MOST_NAMED_MARKS = 3,
    PACK_REACH = 2,
    MOST_BADGES = 10,
};

typedef struct Pill {
    Words text;
    const Label *icon; /* may be NULL */
    bool is_filled;    /* the hero's, which tells it from the rest without hue */
    Rect anchor;
    Rect box;
} Pill;

typedef struct Labels {
    const Scene *scene;
    Clutter *clutter;
    Pill items[MOST_LABELS];
    int count;
} Labels;

/* Smaller where the cells are. */
static Pen pill_pen(const Scene *scene, const Pill *pill)
{
    Pen pen = frame_pen(scene->frame, TYPE_SMALL_BOLD, pill->is_filled ? INK_VOID : pill->text.ink);
    pen.size = int_clamp(scene->camera.cell.height / 3, px(scene->frame, 11), pen.size);
    return pen;
}

static Rect measure(const Scene *scene, const Pill *pill)
{
    const Pen pen = pill_pen(scene, pill);
    const Extent size = frame_pill_size(&pen, pill->text.text);
    return (Rect){0, 0, size.width + (pill->icon != NULL ? size.height : 0), size.height};
}

static bool place_beside(Labels *labels, Pill pill)
{
    const Scene *scene = labels->scene;
    pill.box = measure(scene, &pill);
    const bool is_placed = labels->count < MOST_LABELS && rects_meet(pill.anchor, scene->camera.area) &&
                           clutter_place(labels->clutter, scene->camera.area, pill.anchor, &pill.box);
    if (is_placed) {
        labels->items[labels->count++] = pill;
    }
    return is_placed;
}

/* On the mark itself, as near its middle as is free. */
static bool place_within(Labels *labels, Pill pill, const MarkView *mark)
{
    const Scene *scene = labels->scene;
    const Point middle = scene_mark_center(scene, mark);
    const Rect size = measure(scene, &pill);
    int64_t least = INT64_MAX;
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk) && labels->count < MOST_LABELS;) {
        const Point center = rect_center(camera_cell_rect(&scene->camera, walk.cell));
        const Rect box = {center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
        if (rect_area(rect_intersection(box, scene->camera.area)) == rect_area(box) &&
            clutter_spares_loot(labels->clutter, box) && !clutter_meets(labels->clutter, box, SIGHT_GHOST)) {
            const int64_t cost =
                clutter_cost(labels->clutter, box) + (int64_t)stroke_length(center, middle) * size.width * 2;
            pill.box = pill.anchor = cost < least ? box : pill.box;
            least = cost < least ? cost : least;
        }
    }
    if (least != INT64_MAX) {
        array_push(labels->clutter, (Sight){pill.box, SIGHT_WRITING});
        labels->items[labels->count++] = pill;
    }
    return least != INT64_MAX;
}

/* "Charges in 2 turns: 7 damage", or "7 damage in 2 turns". */
static Words badge_words(const View *view, const MarkView *mark, bool names_attack)
{
    const Words when = mark->turns > 0 ? words("in %s", words_delay(view, mark->turns).text) : words("now");
    Words badge =
        mark->damage > 0 ? words("%d damage %s", mark->damage, when.text) : words("Goes off %s", when.text);
    if (names_attack) {
        const Words damage = mark->damage > 0 ? words(": %d damage", mark->damage) : (Words){0};
        badge =
            words("%s %s%s", words_name(&(Label){.name = mark->attack->verb}).text, when.text, damage.text);
    }
    return words_in(mark->is_knock_on ? INK_GOLD : INK_DANGER, badge);
}

/* A small mark's goes by its attacker, where that is at hand, since the mark itself is likely under the hero.
 */
static void add_badge(Labels *labels, const MarkView *mark, bool is_crowded)
{
    const Scene *scene = labels->scene;
    const CreatureView *attacker = view_body_with_id(scene->view, mark->attacker);
    int count = 0;
    Point last = {0};
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk); count++) {
        last = walk.cell;
    }
    const bool is_prominent = count >= LARGE_MARK || scene_mark_has_hero(scene, mark);
    const bool names_attack =
        mark->attack != NULL && !mark->is_knock_on && (mark->damage == 0 || (!is_crowded && is_prominent));
    Pill pill = {badge_words(scene->view, mark, names_attack),
                 attacker != NULL ? &attacker->def->label : NULL,
                 .anchor = camera_cell_rect(&scene->camera, last)};
    if (place_within(labels, pill, mark)) {
        return;
    }
    if (attacker != NULL && !mark->is_knock_on &&
        point_distance(body_nearest_cell(&attacker->body, last), last) <= 2) {
        pill.anchor = scene_core_rect(scene, attacker);
    }
    place_beside(labels, pill);
}

/* Of a shower from the roof, or a pack that strikes together, one badge will do. */
static bool share_a_badge(const View *view, const MarkView *a, const MarkView *b)
{
    const CreatureView *attacker = view_body_with_id(view, a->attacker);
    const int reach = attacker == NULL || attacker->def->is_prop ? 2 * QUAKE_REACH : PACK_REACH;
    return a->attack != NULL && a->attack == b->attack && a->turns == b->turns && a->damage == b->damage &&
           point_distance(a->cells.origin, b->cells.origin) <= reach;
}

static void add_badges(Labels *labels, const MarkView *marks, int count)
{
    const MarkView *badged[MOST_BADGES];
    int badges = 0;
    for (int i = 0; i < count && badges < MOST_BADGES; i++) {
        bool is_shared = false;
        for (int other = 0; other < badges; other++) {
            is_shared = is_shared || share_a_badge(labels->scene->view, badged[other], &marks[i]);
        }
        /* The hero's tag sums up a long chain, so one badge will do. */
        const bool is_spare = marks[i].is_knock_on && count > SHORT_CHAIN &&
                              (badges > 0 || !scene_mark_has_hero(labels->scene, &marks[i]));
        if (!is_shared && !is_spare) {
            badged[badges++] = &marks[i];
        }
    }
    for (int i = 0; i < badges; i++) {
        add_badge(labels, badged[i], badges > MOST_NAMED_MARKS);
    }
}

static const Words *tag_text(const Scene *scene, const Tag *tag)
{
    return scene->guides.is_proposed ? &tag->all : &tag->harms;
}

static void add_tag(Labels *labels, const Tag *tag, bool is_crowded)
{
    const Scene *scene = labels->scene;
    const bool is_heros = tag->id == scene->view->hero.id;
    Pill pill = {*tag_text(scene, tag), .is_filled = is_heros,
                 .anchor = camera_rect(&scene->camera, tag->cells)};
    if (pill.text.text[0] == '\0' || ((is_heros || !is_crowded) && place_beside(labels, pill))) {
        return;
    }
    pill.text = tag->sign;
    if (pill.text.text[0] == '\0' || (rect_area(tag->cells) > 1 && place_beside(labels, pill))) {
        return;
    }
    const Point corner = {pill.anchor.x + pill.anchor.width / 5, pill.anchor.y + pill.anchor.height / 6};
    scene_text(scene, corner, 40, frame_pen(scene->frame, TYPE_BOLD, pill.text.ink), pill.text.text);
}

static void add_tags(Labels *labels, const Prospect *prospect)
{
    int count = 0;
    FOR_EACH (const Tag, tag, &prospect->tags) {
        count += tag_text(labels->scene, tag)->text[0] != '\0';
    }
    FOR_EACH (const Tag, tag, &prospect->tags) {
        const CreatureView *body = view_body_with_id(labels->scene->view, tag->id);
        /* In a crowd, the dots round a prop say enough. */
        const bool is_spare = count > CROWD && body != NULL && body->def->is_prop;
        if (tag->id != labels->scene->view->hero.id && !is_spare) {
            add_tag(labels, tag, count > CROWD);
        }
    }
}

/* "strike its head for 8, or climb it". A blow that only scratches is not worth advising. */
static Words opening_advice(const CreatureView *giant)
{
    const Words climb = words("climb it%s", has_icy_part(giant) ? " at the ladder" : "");
    const Words blow = words_best_blow(giant);
    if (!giant->can_be_climbed) {
        return words_in(INK_GOLD, blow);
    }
    return words_in(INK_AIM, blow.ink == INK_DIM ? climb : words("%s, or %s", blow.text, climb.text));
}

static void add_opening(Labels *labels, const CreatureView *giant)
{
    if (giant->wrath_turns > 0) {
        const Words text =
            words("Wrathful: stay beside it for %s", words_count(giant->wrath_turns, "turn").text);
        place_beside(labels,
                     (Pill){words_in(INK_DANGER, text), .anchor = scene_core_rect(labels->scene, giant)});
    } else if (giant->intent == INTENT_STUNNED) {
        const Words advice = opening_advice(giant);
        const Words text = words("%s for %s: %s", giant->is_toppled ? "Toppled" : "Stunned",
                                 words_count(giant->intent_turns, "turn").text, advice.text);
        place_beside(labels,
                     (Pill){words_in(advice.ink, text), .anchor = scene_core_rect(labels->scene, giant)});
    }
}

/* A stun only holds the hero fast, but is still called by its name. */
static const char *hindrance_of(const CreatureView *creature)
{
    FOR_EACH (const StatusTimer, timer, &creature->statuses) {
        if ((timer->def->flags & (STATUS_HELD | STATUS_HELPLESS)) != 0) {
            return timer->def->label.name;
        }
    }
    return HELD.label.name;
}

static void add_state(Labels *labels, const CreatureView *creature)
{
    const Rect anchor = scene_core_rect(labels->scene, creature);
    /* A giant's opening has a label of its own. */
    const bool is_told = body_is_large(&creature->body) && creature->intent == INTENT_STUNNED;
    if (creature->is_toppled && !is_told) {
        place_beside(labels, (Pill){words_in(INK_GOLD, words("★ down ★")), .anchor = anchor});
    } else if (creature->held_turns > 0 && creature->intent != INTENT_STUNNED) {
        place_beside(labels, (Pill){words("%s", hindrance_of(creature)), .anchor = anchor});
    }
}

/* So that there is no doubt in a crowd whose it is. */
static void draw_leader(const Frame *frame, const Pill *pill)
{
    if (!rects_meet(pill->box, pill->anchor)) {
        const Leader leader = leader_between(pill->box, rect_grow(pill->anchor, -px(frame, 3)));
        stroke_line(frame, leader.from, leader.to, frame_color(frame, pill->text.ink));
    }
}

static void draw_pill(const Scene *scene, const Pill *pill)
{
    const Frame *frame = scene->frame;
    Rect box = pill->box;
    frame_pill(frame, frame_pen(frame, TYPE_SMALL_BOLD, pill->text.ink), box, "");
    if (pill->is_filled) {
        draw_box(frame->canvas, box, box.height / 2, frame_color(frame, pill->text.ink), FULL);
    }
    if (pill->icon != NULL) {
        frame_icon(frame, scene->tiles, (Rect){box.x + box.height / 5, box.y, box.height, box.height},
                   pill->icon);
        cut_left(&box, box.height);
    }
    frame_text_centered(frame, pill_pen(scene, pill), box, pill->text.text);
}

void scene_draw_labels(const Scene *scene, Clutter *clutter)
{
    /* They tell of the turn to come. */
    if (motion_is_behind(scene->motion)) {
        return;
    }
    Labels labels = {scene, clutter, .count = 0};
    const View *view = scene->view;
    const Prospect *prospect = scene->guides.prospect;
    const Tag *heros = prospect != NULL ? prospect_tag(prospect, view->hero.id) : NULL;
    if (heros != NULL) {
        add_tag(&labels, heros, false);
    }
    add_badges(&labels, view->marks.items, view->marks.count);
    if (prospect != NULL) {
        add_tags(&labels, prospect);
        add_badges(&labels, prospect->forecast.knock_ons.items, prospect->forecast.knock_ons.count);
    }
    add_state(&labels, &view->hero);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        add_state(&labels, creature);
        if (body_is_large(&creature->body)) {
            add_opening(&labels, creature);
        }
    }
    FOR_EACH (const Pill, pill, &labels) {
        draw_leader(scene->frame, pill);
    }
    FOR_EACH (const Pill, pill, &labels) {
        draw_pill(scene, pill);
    }
}
