/* Writes the JSON Schemas with which an editor completes and checks the keys of the game's files. */
#include "../lib/about.h"
#include "notations.h"

#include "content/schemas.h"
#include "rig/rig.h"
#include "sheet/options.h"
#include "sim/scenario/scenario_file.h"
#include "underfoot/base/file.h"
#include "underfoot/content/mod.h"

static const char USAGE[] = "usage: underfoot-schemas DIR\n"
                            "Writes the JSON Schemas there. The shipped ones are in assets/schemas.\n";

static const Format FORMATS[] = {
    {"content.json", "Underfoot content", {.read = read_struct, .schema = &CONTENT_FILE_SCHEMA}},
    {"scenario.json", "An Underfoot scenario or trial", {.read = read_struct, .schema = &SCENARIO_SCHEMA}},
    {"mod.json", "An Underfoot mod", {.read = read_struct, .schema = &MOD_SCHEMA}},
    {"tileset.json", "An Underfoot tile set", {.read = read_struct, .schema = &OPTIONS_SCHEMA}},
    {"rig.json", "An Underfoot rig", {.read = read_struct, .schema = &RIG_SCHEMA}},
    {"clips.json", "A set of clips for Underfoot rigs", {.read = read_animations}},
};

static void write_format(const Format *format, const char *folder, Problems *problems)
{
    char *path = path_join(folder, format->name);
    char *text = document_write(format, describe_value);
    file_write(path, text, strlen(text), problems);
    free(text);
    free(path);
}

int main(int argc, char **argv)
{
    if (about_answer("underfoot-schemas", USAGE, argc, argv)) {
        return 0;
    }
    if (argc != 2 || argv[1][0] == '-') {
        fputs(USAGE, stderr);
        return 2;
    }
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(FORMATS) && folder_make(argv[1], &problems); i++) {
        write_format(&FORMATS[i], argv[1], &problems);
    }
    problems_print(&problems, stderr);
    const bool failed = problems.count > 0;
    problems_free(&problems);
    return failed;
}
