#include "flags.h"

#include "underfoot/base/text.h"
#include "underfoot/store/settings.h"

#include <string.h>

static const char PROGRAM[] = "underfoot";
static const Extent DEFAULT_SIZE = {1280, 760};

typedef struct Flag {
    const char *name;
    const char *value; /* empty if it takes none */
    size_t offset;
    const char *help;
} Flag;

static const Flag FLAGS[] = {
    {"--seed", "N", offsetof(Flags, seed_text), "start a new run at once"},
    {"--hero", "ID", offsetof(Flags, hero), "the hero of a new run, locked or not"},
    {"--rung", "N", offsetof(Flags, rung_text), "its rung, likewise"},
    {"--scenario", "FILE", offsetof(Flags, scenario),
     "play a scenario's steps, then hand over; saving it restarts it"},
    {"--replay", "FILE", offsetof(Flags, replay), "watch a scenario, with pause, step and speed"},
    {"--open", "ID", offsetof(Flags, open), "try a floor, vault, creature, prop or item; likewise live"},
    {"--mod", "PATH", offsetof(Flags, mod), "load a mod's folder or zip too; it can be repeated"},
    {"--tileset", "NAME|PATH", offsetof(Flags, tileset), "an installed set, or a sheet, font or folder"},
    {"--assets", "DIR", offsetof(Flags, assets), "another folder of assets"},
    {"--data", "DIR", offsetof(Flags, data), "another folder for the player's files"},
    {"--size", "WxH", offsetof(Flags, size_text), "the window's size"},
    {"--screenshot", "FILE.png", offsetof(Flags, screenshot), "write the first settled frame, and exit"},
    {"--inspect-tileset", "PATH", offsetof(Flags, inspect_tileset), "print how a sheet is read, and exit"},
    {"--atlas", "FILE.png", offsetof(Flags, atlas), "with that, also write the sheet as it is used"},
    {"--export-template", "DIR", offsetof(Flags, export_template),
     "write a tile set to paint over, and exit"},
    {"--poses", "ID", offsetof(Flags, poses), "with --screenshot, write a creature's poses, and exit"},
    {"--clip", "NAME", offsetof(Flags, clip), "with that, write one clip, larger and in more frames"},
    {"--version", "", offsetof(Flags, version), "print the version"},
    {"--help", "", offsetof(Flags, help), "print this"},
};

void flags_print_help(FILE *stream)
{
    fprintf(stream, "usage: %s [FLAG...]\nA roguelike about being small among giants.\n\n", PROGRAM);
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        fprintf(stream, "  %s %-*s %s\n", FLAGS[i].name, 24 - (int)strlen(FLAGS[i].name), FLAGS[i].value,
                FLAGS[i].help);
    }
}

static const Flag *find_flag(const char *argument, Problems *problems)
{
    const size_t length = strcspn(argument, "=");
    Suggestion suggestion = {.typed = argument};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (strlen(FLAGS[i].name) == length && strncmp(FLAGS[i].name, argument, length) == 0) {
            return &FLAGS[i];
        }
        suggestion_offer(&suggestion, FLAGS[i].name);
    }
    if (suggestion.best != NULL) {
        problems_add(problems, PROGRAM, 0, "unknown flag '%s'; did you mean '%s'?", argument,
                     suggestion.best);
    } else {
        problems_add(problems, PROGRAM, 0, "unknown flag '%s'", argument);
    }
    return NULL;
}

/* A scenario's file says all about the game that it starts. */
static void check_start(const Flags *flags, Problems *problems)
{
    const char *scenario = flags->replay != NULL ? "--replay" : "--scenario";
    const struct {
        const char *name;
        bool is_given;
        const char *reason;
    } rivals[] = {
        {"--seed", flags->seed_text != NULL, ": a scenario has its own seed"},
        {"--hero", flags->hero != NULL, ": a scenario names its own hero"},
        {"--rung", flags->rung_text != NULL, ": a scenario names its own rung"},
        {"--open", flags->open != NULL, ""},
        {"--scenario", flags->scenario != NULL && flags->replay != NULL, ""},
    };
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        if (rivals[i].is_given && (flags->scenario != NULL || flags->replay != NULL)) {
            problems_add(problems, PROGRAM, 0, "give %s or %s, not both%s", rivals[i].name, scenario,
                         rivals[i].reason);
        }
    }
}

static void check_values(Flags *flags, Problems *problems)
{
    if (flags->seed_text != NULL && !text_to_u64(flags->seed_text, &flags->seed)) {
        problems_add(problems, PROGRAM, 0,
                     "--seed takes a whole number from 0 to 18446744073709551615, not '%s'",
                     flags->seed_text);
    }
    if (flags->rung_text != NULL && (!text_to_int(flags->rung_text, &flags->rung) || flags->rung < 0)) {
        problems_add(problems, PROGRAM, 0, "--rung takes a whole number from 0, not '%s'", flags->rung_text);
    }
    Extent *size = &flags->size;
    if (flags->size_text != NULL && !window_size_parse(flags->size_text, &size->width, &size->height)) {
        problems_add(problems, PROGRAM, 0,
                     "--size takes a size such as 1600x900, from %d to %d a side, not '%s'", WINDOW_SIDE_MIN,
                     WINDOW_SIDE_MAX, flags->size_text);
    }
    if (flags->atlas != NULL && flags->inspect_tileset == NULL) {
        problems_add(problems, PROGRAM, 0, "--atlas goes with --inspect-tileset");
    }
    if (flags->poses != NULL && flags->screenshot == NULL) {
        problems_add(problems, PROGRAM, 0, "--poses goes with --screenshot, which names the file to write");
    }
    if (flags->clip != NULL && flags->poses == NULL) {
        problems_add(problems, PROGRAM, 0, "--clip goes with --poses");
    }
}

static bool add_mod(Flags *flags, Problems *problems)
{
    if (flags->mod_count == MODS_MAX) {
        problems_add(problems, PROGRAM, 0, "more than the limit of %d mods", MODS_MAX);
        return false;
    }
    flags->mods[flags->mod_count++] = flags->mod;
    return true;
}

bool flags_parse(Flags *flags, int count, char **arguments, Problems *problems)
{
    *flags = (Flags){.size = DEFAULT_SIZE};
    for (int i = 1; i < count; i++) {
        const Flag *flag = find_flag(strcmp(arguments[i], "-h") == 0 ? "--help" : arguments[i], problems);
        if (flag == NULL) {
            return false;
        }
        const char *equals = strchr(arguments[i], '=');
        const char *value = equals != NULL ? equals + 1 : "";
        if (equals == NULL && flag->value[0] != '\0' && i + 1 < count &&
            strncmp(arguments[i + 1], "--", 2) != 0) {
            value = arguments[++i];
        }
        if (flag->value[0] != '\0' && value[0] == '\0') {
            problems_add(problems, PROGRAM, 0, "%s needs its %s", flag->name, flag->value);
            return false;
        }
        *(const char **)((char *)flags + flag->offset) = value;
        if (flag->offset == offsetof(Flags, mod) && !add_mod(flags, problems)) {
            return false;
        }
    }
    check_values(flags, problems);
    check_start(flags, problems);
    return problems->count == 0;
}
