#include "underfoot/ui/pose_sheet.h"

#include "content_pictures.h"
#include "sprite_names.h"
#include "subjects.h"

#include "underfoot/gfx/draw.h"

enum {
    STRIP = 4,          /* frames of each clip */
    CLOSE_UP_STRIP = 9, /* of a clip that is shown alone */
    SHEET_MAX_WIDTH = 2300,
    SMALL_SIDE = 80, /* in pixels, of a body of one cell */
    SIDE_PER_CELL = 20,
    CAPTION_SIZE = 14,
    GROUND = 0x5a4e56,
};

typedef ARRAY(Pose) Poses;

static void add_strip(Poses *poses, Pose pose, int frames)
{
    /* The others start at rest, which has been seen. */
    const bool shows_start = frames == CLOSE_UP_STRIP || pose.clip == CLIP_REST;
    const bool is_held = pose.clip == CLIP_TOPPLED || pose.clip == CLIP_DEATH;
    for (int i = 0; i < frames; i++) {
        pose.progress =
            shows_start ? i * FULL / (frames - 1) : (i + 1) * FULL / (is_held ? frames : frames + 1);
        array_push(poses, pose);
    }
}

static void add_attack(Poses *poses, Pose pose)
{
    static const Pose MOMENTS[STRIP] = {{.clip = CLIP_WINDUP, .progress = FULL / 2},
                                        {.clip = CLIP_WINDUP, .progress = FULL},
                                        {.clip = CLIP_STRIKE, .progress = STRIKE_IMPACT},
                                        {.clip = CLIP_STRIKE, .progress = FULL * 2 / 3}};
    for (int i = 0; i < STRIP; i++) {
        pose.clip = MOMENTS[i].clip;
        pose.progress = MOMENTS[i].progress;
        array_push(poses, pose);
    }
}

static void add_attacks(Poses *poses, const CreatureDef *creature)
{
    if (creature->damage > 0 || creature->attacks.count == 0) {
        add_attack(poses, (Pose){0});
    }
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        add_attack(poses, (Pose){.attack = attack_kind_name(attack->kind),
                                 .attack_id = attack->id,
                                 .broken = {attack->without != NULL ? attack->without->label.id : NULL}});
    }
}

static void add_stills(Poses *poses, const Content *content, const CreatureDef *creature)
{
    const bool is_hero = content_is_hero(content, creature);
    array_push(poses, (Pose){.clip = CLIP_CARCASS, .progress = FULL});
    FOR_EACH (const PartDef, part, &creature->parts) {
        if (part->health > 0) {
            array_push(poses, (Pose){.broken = {part->label.id}});
        }
    }
    for (int i = 0; i < content_count(content, SECTION_ITEMS) && is_hero; i++) {
        const ItemDef *item = content_at(content, SECTION_ITEMS, i);
        if (item->role == ROLE_WEAPON) {
            array_push(poses, (Pose){.held = item->label.id});
        }
    }
}

static Poses list_poses(const PoseSheet *sheet, const CreatureDef *creature)
{
    Poses poses = {0};
    if (sheet->clip != NULL) {
        Pose pose = {0};
        pose.clip = clip_from_name(sheet->clip, &pose.attack_id);
        const int attack = pose.attack_id != NULL ? creature_find_attack(creature, pose.attack_id) : -1;
        pose.attack = attack >= 0 ? attack_kind_name(creature->attacks.items[attack].kind) : pose.attack_id;
        add_strip(&poses, pose, CLOSE_UP_STRIP);
        return poses;
    }
    for (Clip clip = 0; clip < CLIP_CARCASS; clip++) {
        if (!clip_is_attack(clip)) {
            add_strip(&poses, (Pose){.clip = clip}, STRIP);
        }
    }
    add_attacks(&poses, creature);
    add_stills(&poses, sheet->content, creature);
    return poses;
}

static void draw_caption(const PoseSheet *sheet, Canvas *canvas, Rect slot, const Pose *pose)
{
    char caption[4 * ID_MAX_BYTES];
    const char *attack =
        pose->attack_id != NULL && pose->attack_id[0] != '\0' ? pose->attack_id : pose->attack;
    text_print(caption, sizeof caption, "%s%s%s %d%%", clip_name(pose->clip), attack != NULL ? "-" : "",
               attack != NULL ? attack : "", (pose->progress * 100 + FULL / 2) / FULL);
    if (pose->clip == CLIP_REST && pose->broken[0] != NULL) {
        text_print(caption, sizeof caption, "%s broken", pose->broken[0]);
    } else if (pose->held != NULL) {
        text_print(caption, sizeof caption, "with %s", pose->held);
    }
    const Pen pen = {.fonts = sheet->fonts, .size = CAPTION_SIZE, .color = 0xf0e8dc};
    pen_draw_cut(&pen, canvas,
                 (Point){slot.x + CAPTION_SIZE / 2, slot.y + slot.height - pen_line_height(&pen)}, slot.width,
                 caption);
}

/* Over the cells of its footprint. */
static void draw_pose(const PoseSheet *sheet, Canvas *canvas, const Subject *subject, Point at, Extent cell)
{
    for (ShapeWalk walk = shape_walk(subject->shape, (Point){0}); shape_next(&walk);) {
        draw_fill(canvas,
                  (Rect){at.x + walk.cell.x * cell.width, at.y + walk.cell.y * cell.height, cell.width - 1,
                         cell.height - 1},
                  0xffffff, FULL / 10);
    }
    const Figure *figure = tileset_figure(sheet->tiles, subject);
    const Paint paint = paint_plain(0xffffff);
    FOR_EACH_CELL (place, figure->cells) {
        tile_draw(canvas, figure_tile(figure, place),
                  (Point){at.x + place.x * cell.width, at.y + place.y * cell.height}, &paint);
    }
}

static Canvas draw_sheet(const PoseSheet *sheet, const CreatureDef *creature, const Poses *poses)
{
    Subject subject = subject_of_creature(creature);
    if (creature->limbs.kind == LIMBS_CHAIN && shape_count(subject.shape) == 1) {
        subject.sides = 1U << NORTH; /* the head, as the map shows it */
    }
    const int longest = int_max(subject.shape.width, subject.shape.height);
    const int side = (SMALL_SIDE + SIDE_PER_CELL * (longest - 1)) * (sheet->clip != NULL ? 2 : 1);
    const Extent cell = tileset_zoom(sheet->tiles, side / longest);
    const Extent body = {subject.shape.width * cell.width, subject.shape.height * cell.height};
    const int margin = int_max(body.height, SMALL_SIDE) / 3;
    const Extent slot = {body.width + 2 * margin, body.height + margin * 3 / 2 + CAPTION_SIZE};
    const int columns = int_clamp(SHEET_MAX_WIDTH / slot.width / STRIP, 1, 3) * STRIP;
    Canvas canvas = canvas_new(columns * slot.width, (poses->count + columns - 1) / columns * slot.height);
    draw_fill(&canvas, canvas_bounds(&canvas), GROUND, FULL);
    for (int i = 0; i < poses->count; i++) {
        const Rect place = {i % columns * slot.width, i / columns * slot.height, slot.width, slot.height};
        subject.pose = &poses->items[i];
        draw_pose(sheet, &canvas, &subject, (Point){place.x + margin, place.y + margin}, cell);
        draw_caption(sheet, &canvas, place, subject.pose);
    }
    return canvas;
}

bool pose_sheet_save(const PoseSheet *sheet, const char *path, Problems *problems)
{
    const CreatureDef *creature = content_find(sheet->content, SECTION_CREATURES, sheet->creature);
    const char *attack = NULL;
    if (creature == NULL) {
        problems_add(problems, "--poses", 0, "no creature has the id '%s'", sheet->creature);
        return false;
    }
    if (sheet->clip != NULL && clip_from_name(sheet->clip, &attack) == CLIPS) {
        problems_add(problems, "--clip", 0, "'%s' is not a clip, such as walk or strike-stomp", sheet->clip);
        return false;
    }
    content_pictures_add(sheet->content, sheet->tiles, problems);
    warn_of_rig(sheet->tiles, sheet->content, creature->label.id, problems);
    Poses poses = list_poses(sheet, creature);
    Canvas canvas = draw_sheet(sheet, creature, &poses);
    const bool is_saved = canvas_save_png(&canvas, path, problems);
    canvas_free(&canvas);
    array_free(&poses);
    return is_saved;
}
