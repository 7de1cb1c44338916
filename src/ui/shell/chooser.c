#include "shell/chooser.h"

enum {
    GRIDLESS_STEP = 8 /* pixels */
};

const CastMember *chooser_member(const Chooser *chooser)
{
    return &chooser->cast.members.items[chooser->member];
}

bool chooser_has_picture(const Chooser *chooser, const CastMember *member)
{
    return tileset_source(picture_pack_tileset(chooser->pack), &member->subject) == SOURCE_OWN;
}

int chooser_count_left(const Chooser *chooser)
{
    int left = 0;
    FOR_EACH (const CastMember, member, &chooser->cast.members) {
        left += !chooser_has_picture(chooser, member);
    }
    return left;
}

static void show(Chooser *chooser, Rect area)
{
    if (area.width > 0) {
        chooser->cursor = rect_center(area);
        chooser->view.wanted = area;
    }
}

void chooser_select(Chooser *chooser, int member)
{
    chooser->member = int_wrap(member, chooser->cast.members.count);
    chooser->marking = MARKING_PICTURE;
    const Sought *sought = &chooser_member(chooser)->sought;
    const Rect own = picture_pack_find(chooser->pack, sought->sprite);
    show(chooser, own.width > 0 ? own : picture_pack_suggest(chooser->pack, sought));
}

/* Stays where it is if every member from there on has one. */
static void select_next_without(Chooser *chooser, int from)
{
    int member = from;
    while (member < chooser->cast.members.count &&
           chooser_has_picture(chooser, &chooser->cast.members.items[member])) {
        member++;
    }
    chooser->marking = MARKING_PICTURE;
    if (member < chooser->cast.members.count) {
        chooser_select(chooser, member);
    }
}

static void start_page(Chooser *chooser)
{
    const Ruling ruling = picture_pack_page(chooser->pack).ruling;
    chooser->view = (PageView){0};
    chooser->cursor = (Point){ruling.margin + ruling.cell.width / 2, ruling.margin + ruling.cell.height / 2};
}

bool chooser_open(Chooser *chooser, const char *folder, const char *shipped, const Content *content)
{
    chooser_free(chooser);
    chooser->pack = picture_pack_open(folder, shipped, &chooser->problems);
    if (chooser->pack != NULL) {
        chooser->cast = cast_list(content);
        start_page(chooser);
        chooser_reorder(chooser, 0);
    }
    return chooser->pack != NULL;
}

void chooser_free(Chooser *chooser)
{
    picture_pack_free(chooser->pack);
    cast_free(&chooser->cast);
    problems_free(&chooser->problems);
    *chooser = (Chooser){0};
}

int chooser_match_names(Chooser *chooser)
{
    int matched = 0;
    FOR_EACH (const CastMember, member, &chooser->cast.members) {
        matched += picture_pack_match(chooser->pack, &member->sought);
    }
    picture_pack_save(chooser->pack, &chooser->problems);
    select_next_without(chooser, 0);
    return matched;
}

void chooser_turn_page(Chooser *chooser, int step)
{
    picture_pack_turn_to(chooser->pack, picture_pack_page(chooser->pack).index + step, &chooser->problems);
    start_page(chooser);
    chooser_select(chooser, chooser->member);
}

void chooser_reorder(Chooser *chooser, int step)
{
    cast_sort(&chooser->cast, (CastOrder)int_wrap((int)chooser->cast.order + step, CAST_ORDERS));
    chooser->member = 0;
    select_next_without(chooser, 0);
    chooser->latest = -1;
    chooser->followed = -1;
}

static Extent pitch_of(const PicturePage *page)
{
    const Ruling ruling = page->ruling;
    return ruling.cell.width > 0
               ? (Extent){ruling.cell.width + ruling.spacing, ruling.cell.height + ruling.spacing}
               : (Extent){GRIDLESS_STEP, GRIDLESS_STEP};
}

void chooser_move_cursor(Chooser *chooser, Point step)
{
    const PicturePage page = picture_pack_page(chooser->pack);
    const Extent pitch = pitch_of(&page);
    chooser->cursor = (Point){int_clamp(chooser->cursor.x + step.x * pitch.width, 0, page.size.width - 1),
                              int_clamp(chooser->cursor.y + step.y * pitch.height, 0, page.size.height - 1)};
    chooser->view.wanted = rect_around(chooser->cursor, pitch.height / 2);
}

Rect chooser_aim(const Chooser *chooser)
{
    const Point from = chooser->marking == MARKING_SECOND_CORNER ? chooser->anchor : chooser->cursor;
    return picture_pack_area(chooser->pack, from, chooser->cursor);
}

static void give(Chooser *chooser, int member, Rect area)
{
    chooser->latest = member;
    picture_pack_choose(chooser->pack, chooser->cast.members.items[member].sought.sprite, area);
    picture_pack_save(chooser->pack, &chooser->problems);
}

void chooser_confirm(Chooser *chooser)
{
    if (chooser->marking == MARKING_FIRST_CORNER) {
        chooser->anchor = chooser->cursor;
        chooser->marking = MARKING_SECOND_CORNER;
        return;
    }
    const Rect area = chooser_aim(chooser);
    if (picture_pack_has_ink(chooser->pack, area)) {
        give(chooser, chooser->member, area);
        select_next_without(chooser, chooser->member + 1);
    }
}

/* A block may well start on a blank corner, so a press that takes nothing can still start a drag. */
void chooser_press(Chooser *chooser)
{
    const bool may_drag = chooser->marking != MARKING_FIRST_CORNER &&
                          chooser->marking != MARKING_SECOND_CORNER &&
                          !picture_pack_page(chooser->pack).is_loose;
    const Point pressed = chooser->cursor;
    const int member = chooser->member;
    chooser_confirm(chooser);
    if (may_drag) {
        chooser->anchor = pressed;
        chooser->latest = member;
        chooser->marking = MARKING_DRAG;
    }
}

/* A hasty click slides a little, and may well slide over the edge of a cell. */
void chooser_drag(Chooser *chooser)
{
    const PicturePage page = picture_pack_page(chooser->pack);
    const bool has_slid = point_distance(chooser->anchor, chooser->cursor) * 2 < pitch_of(&page).width;
    const Rect area =
        picture_pack_area(chooser->pack, chooser->anchor, has_slid ? chooser->anchor : chooser->cursor);
    const Rect had =
        picture_pack_find(chooser->pack, chooser->cast.members.items[chooser->latest].sought.sprite);
    if (memcmp(&area, &had, sizeof area) != 0 && picture_pack_has_ink(chooser->pack, area)) {
        give(chooser, chooser->latest, area);
        select_next_without(chooser, chooser->latest + 1);
        chooser->marking = MARKING_DRAG;
    }
}

void chooser_mirror(Chooser *chooser)
{
    const int member =
        chooser_has_picture(chooser, chooser_member(chooser)) ? chooser->member : chooser->latest;
    if (member >= 0 &&
        picture_pack_mirror(chooser->pack, chooser->cast.members.items[member].sought.sprite)) {
        picture_pack_save(chooser->pack, &chooser->problems);
    }
}

void chooser_use_default(Chooser *chooser)
{
    picture_pack_forget(chooser->pack, chooser_member(chooser)->sought.sprite, &chooser->problems);
}
