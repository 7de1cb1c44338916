#include "support/test.h"
#include "support/zip_writer.h"

#include "underfoot/base/text.h"
#include "underfoot/base/utf16.h"
#include "underfoot/base/zip.h"

#define FILE_OF(path, words)            \
    {                                   \
        .name = (path), .text = (words) \
    }

static char *make(const Zipped *files)
{
    char *folder = scratch_folder("zip");
    char *path = write_zip(folder, "a.zip", files);
    free(folder);
    return path;
}

/* `expected` has "name=text " for each file. */
static void assert_holds(const Zipped *files, const char *expected)
{
    Problems problems = {0};
    char *path = make(files);
    Zip *zip = zip_open(path, &problems);
    assert_no_problems(&problems);
    Paths found = {0};
    assert_true(folder_find_files(zip_root(zip), path_is_any, &found, &problems));
    char listing[256] = "";
    for (int i = 0; i < found.count; i++) {
        Bytes bytes;
        assert_true(file_read(found.items[i], 1, &bytes, &problems));
        text_append(listing, sizeof listing, "%s=%s ", found.items[i] + strlen(zip_root(zip)), bytes.data);
        free(bytes.data);
    }
    assert_string_equal(listing, expected);
    paths_free(&found);
    zip_close(zip);
    free(path);
}

static void assert_refused(const Zipped *files, const char *cause)
{
    Problems problems = {0};
    char *path = make(files);
    assert_null(zip_open(path, &problems));
    assert_problem(&problems, cause);
    problems_free(&problems);
    free(path);
}

TEST(a_zip_from_windows_reads)
{
    assert_holds((Zipped[]){FILE_OF("H\x94hle\\", ""),
                            FILE_OF("H\x94hle\\content\\b\x84r.yaml", "1"),
                            FILE_OF("Höhle/龍.png", "2"),
                            {0}},
                 "Höhle/content/bär.yaml=1 Höhle/龍.png=2 ");
}

TEST(a_zip_from_macos_reads_without_its_litter)
{
    assert_holds((Zipped[]){FILE_OF("m/", ""),
                            FILE_OF("m/.DS_Store", "x"),
                            FILE_OF("m/a.yaml", "1"),
                            FILE_OF("m/._a.yaml", "x"),
                            FILE_OF("__MACOSX/m/._a.yaml", "x"),
                            {0}},
                 "m/a.yaml=1 ");
}

TEST(roundabout_names_read)
{
    assert_holds((Zipped[]){FILE_OF("./", ""), FILE_OF("./a//b/./c", "1"), FILE_OF("d..e", ""), {0}},
                 "a/b/c=1 d..e= ");
}

TEST(a_name_that_leads_outside_is_refused)
{
    static const char *const NAMES[] = {"../a",     "a/../../b", "..\\a", "/a",
                                        "\\\\a\\b", "C:\\a",     "a/..",  "./../a"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_refused((Zipped[]){FILE_OF("mod.yaml", ""), FILE_OF(NAMES[i], ""), {0}},
                       "leads outside the zip");
    }
    assert_refused((Zipped[]){{.name = "a", .text = "../b", .mode = 0120777}, {0}}, "'a' is a link");
}

TEST(a_zip_past_a_limit_is_refused)
{
    const uint32_t half = ZIP_MAX_MIB << 19;
    assert_refused(
        (Zipped[]){{.name = "a", .text = "", .size = half}, {.name = "b", .text = "", .size = half + 1}, {0}},
        "unpacks to more than the limit of 256 MiB");
    assert_refused((Zipped[]){FILE_OF("a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a", ""), {0}}, "16 levels");
    Zipped *crowd = NEW(Zipped, ZIP_MAX_ENTRIES + 2);
    for (int i = 0; i <= ZIP_MAX_ENTRIES; i++) {
        crowd[i] = (Zipped)FILE_OF("a", "");
    }
    assert_refused(crowd, "limit of 20000 files");
    free(crowd);
}

TEST(what_cannot_be_read_says_why)
{
    assert_refused((Zipped[]){{.name = "a", .text = "", .flags = 1}, {0}}, "needs a password");
    assert_refused((Zipped[]){{.name = "a", .text = "", .method = 14}, {0}}, "zip it again with Deflate");
    assert_refused((Zipped[]){{.name = "a.yaml", .text = "b", .checksum = 1}, {0}}, "a.yaml: it is damaged");
}

TEST(a_zip_cut_short_anywhere_is_refused)
{
    char *path = make((Zipped[]){FILE_OF("a.yaml", "b: c"), {0}});
    Bytes whole;
    assert_true(file_read(path, 1, &whole, NULL));
    for (size_t size = 0; size < whole.size; size += 7) {
        Problems problems = {0};
        assert_true(file_write(path, whole.data, size, NULL));
        assert_null(zip_open(path, &problems));
        assert_problem(&problems, "damaged or cut short");
        problems_free(&problems);
    }
    free(whole.data);
    free(path);
}

TEST(its_paths_last_until_its_last_opening_is_closed)
{
    char *path = make((Zipped[]){FILE_OF("a", "1"), {0}});
    char *inner = path_join(path, "a");
    Zip *first = zip_open(path, NULL);
    Zip *second = zip_open(path, NULL);
    zip_close(first);
    assert_true(file_exists(inner) && file_exists(path) && folder_exists(zip_root(second)));
    zip_close(second);
    assert_false(file_exists(inner));
    free(inner);
    free(path);
}

TEST(utf16_of_either_order_becomes_utf8)
{
    static const char TEXTS[][10] = {"\xff\xfe"
                                     "a\0\xe4\0\x3d\xd8\x09\xdc",
                                     "\xfe\xff\0a\0\xe4\xd8\x3d\xdc\x09"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Bytes bytes = {mem_copy(TEXTS[i], sizeof TEXTS[i], 1), sizeof TEXTS[i]};
        utf16_to_utf8(&bytes);
        assert_string_equal(bytes.data, "\ufeffaä\U0001f409");
        free(bytes.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zip_from_windows_reads),
        cmocka_unit_test(a_zip_from_macos_reads_without_its_litter),
        cmocka_unit_test(roundabout_names_read),
        cmocka_unit_test(a_name_that_leads_outside_is_refused),
        cmocka_unit_test(a_zip_past_a_limit_is_refused),
        cmocka_unit_test(what_cannot_be_read_says_why),
        cmocka_unit_test(a_zip_cut_short_anywhere_is_refused),
        cmocka_unit_test(its_paths_last_until_its_last_opening_is_closed),
        cmocka_unit_test(utf16_of_either_order_becomes_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
