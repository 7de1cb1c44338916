/* Reads the headers themselves, since a new member can hide in a struct's padding and change no size. */
#include "support/test.h"

#include "save/internal.h"
#include "state.h"

#include "underfoot/base/file.h"

#include <ctype.h>
#include <string.h>

static char *read_header(const char *name)
{
    char *path = path_join(SOURCE_DIR "/src/game", name);
    Problems problems = {0};
    Bytes bytes;
    file_read(path, 1, &bytes, &problems);
    assert_no_problems(&problems);
    free(path);
    return (char *)bytes.data;
}

static const Member *find_member(const ComponentInfo *info, const char *name)
{
    for (const Member *member = info->members; member != NULL && member->name != NULL; member++) {
        if (strcmp(member->name, name) == 0) {
            return member;
        }
    }
    return NULL;
}

/* `line` declares one member. `unsaved` has a space on both sides of each name. */
static void check_member(const char *line, const ComponentInfo *info, const char *unsaved)
{
    const char *end = line + strcspn(line, "[;");
    const char *start = end;
    while (isalnum((unsigned char)start[-1]) || start[-1] == '_') {
        start--;
    }
    char name[64];
    char spaced[66];
    text_print(name, sizeof name, "%.*s", (int)(end - start), start);
    text_print(spaced, sizeof spaced, " %s ", name);
    const Member *member = find_member(info, name);
    if (member == NULL && strstr(unsaved, spaced) == NULL) {
        fail_msg("'%s' of %s is not saved: list it among the members, or say here why not", name, info->name);
    }
    if (member != NULL && member->type == MEMBER_INTS) {
        assert_true(member->size % sizeof(int) == 0 && start[-1] != '*');
    }
}

static void check_struct(const char *header, const char *type, const ComponentInfo *info, const char *unsaved)
{
    char opening[64];
    text_print(opening, sizeof opening, "struct %s {\n", type);
    const char *line = strstr(header, opening);
    assert_non_null(line);
    int members = 0;
    for (line += strlen(opening); *line != '}'; line = strchr(line, '\n') + 1) {
        if (line[strcspn(line, ";/\n")] == ';') {
            check_member(line, info, unsaved);
            members++;
        }
    }
    assert_true(members > 0);
}

TEST(every_member_of_a_lasting_component_is_saved)
{
    char *header = read_header("components.h");
    for (EcsId id = 0; id < COMPONENT_COUNT; id++) {
        const ComponentInfo *info = &COMPONENTS[id];
        if (info->members != NULL && id != ECS_ID_Statuses) {
            check_struct(header, info->name, info, id == ECS_ID_Viewshed ? " dirty seen " : "");
        }
    }
    free(header);
}

TEST(every_field_of_a_game_is_saved_or_can_be_done_without)
{
    char *header = read_header("state.h");
    check_struct(header, "Game", &COUNTERS,
                 " seed world floor "                   /* saved in ways of their own */
                 " content hero perks pack_whens luck " /* worked out on loading */
                 " state killer is_imagined "           /* a run that is over, or imagined, is never saved */
                 " play buffers ");                     /* last one command */
    check_struct(header, "Floor", &(ComponentInfo){.name = "Floor"},
                 " level memory " /* saved as rows */
                 " sight_changed occupants occupied has_goal goal stairs scratch ");
    free(header);
}

/* A component with data but no list of members would be saved empty, so it must never outlast a turn. */
TEST(the_only_components_without_members_are_known_to_pass)
{
    EcsMask passing = ECS_NONE;
    for (EcsId id = 0; id < COMPONENT_COUNT; id++) {
        passing |= COMPONENTS[id].size > 0 && COMPONENTS[id].members == NULL ? ECS_BIT(id) : ECS_NONE;
    }
    assert_int_equal(
        passing, WITH(WantsToMove, WantsToAttack, WantsToUse, Severed, Summoning, Target, WantsToManeuver));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_a_lasting_component_is_saved),
        cmocka_unit_test(every_field_of_a_game_is_saved_or_can_be_done_without),
        cmocka_unit_test(the_only_components_without_members_are_known_to_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
