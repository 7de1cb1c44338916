/* underfoot-sim: the game with no window. */
#include "cli/commands.h"

#include "underfoot/base/file.h"
#include "underfoot/base/platform.h"
#include "underfoot/mapgen/beast_check.h"

#include <getopt.h>
#include <string.h>

static const char HELP[] =
    "usage: underfoot-sim COMMAND [--assets DIR] [--mod PATH]...\n"
    "\n"
    "  run FILE|DIR... [--trace] [--check]   Run scenarios. --trace prints each state as JSON,\n"
    "                                        --forecast adds what was foretold of it,\n"
    "                                        --check tests the invariants after each turn, and\n"
    "                                        --junit FILE also writes the results as JUnit XML\n"
    "  floor --seed N --floor K              Print the state on arriving at a floor, by the first way\n"
    "                                        at each fork, or on the kind of floor that --kind ID names\n"
    "  picture ID... [--seed N]              Draw a floor, by its kind or its depth, or a vault or a\n"
    "                                        creature's room, as text with a legend\n"
    "  play --bot NAME --seeds A-B [--check] Let a bot play whole runs: careful, hasty, sloppy,\n"
    "                                        stabber, camper, runner, brawler or rush. In place of\n"
    "                                        a line a run, --trace prints each state as JSON, and\n"
    "                                        --steps the commands of a single seed. --hero ID\n"
    "                                        plays as another hero, and --draw-relics leaves each\n"
    "                                        choice of relic to the seed. --rung N plays on that rung,\n"
    "                                        and --record FILE writes a single seed as a scenario\n"
    "  solve FILE... [--all]                 Search a trial for its shortest solution, and check its\n"
    "                                        par. --all prints one for each way that it can end\n"
    "  show FILE.save                        Print the saved state, with the mods that it holds\n"
    "  check                                 List every error in the content, or else what it holds\n"
    "\n"
    "  --assets DIR   Read content from DIR/content\n"
    "  --mod PATH     Load a mod's folder or zip too; it can be repeated\n"
    "  --help         Show this text\n"
    "  --version      Show the version\n";

/* The letters only name the options within this file. */
static const struct option OPTIONS[] = {
    {"assets", required_argument, NULL, 'a'}, {"trace", no_argument, NULL, 't'},
    {"forecast", no_argument, NULL, 'F'},     {"junit", required_argument, NULL, 'j'},
    {"check", no_argument, NULL, 'c'},        {"seed", required_argument, NULL, 's'},
    {"floor", required_argument, NULL, 'f'},  {"kind", required_argument, NULL, 'k'},
    {"help", no_argument, NULL, 'h'},         {"version", no_argument, NULL, 'v'},
    {"bot", required_argument, NULL, 'b'},    {"seeds", required_argument, NULL, 'S'},
    {"steps", no_argument, NULL, 'p'},        {"record", required_argument, NULL, 'R'},
    {"draw-relics", no_argument, NULL, 'd'},  {"hero", required_argument, NULL, 'H'},
    {"rung", required_argument, NULL, 'r'},   {"all", no_argument, NULL, 'A'},
    {"mod", required_argument, NULL, 'm'},    {0},
};

typedef struct Verb {
    const char *name;
    SimCommand *command;
    const char *options; /* the letters of those that it takes */
    bool takes_paths;
} Verb;

static const Verb VERBS[] = {
    {"run", command_run, "amtcFj", true},          {"floor", command_floor, "amsfkr", false},
    {"play", command_play, "ambcdrHpRsSt", false}, {"show", command_show, "am", true},
    {"check", command_check, "am", false},         {"solve", command_solve, "amA", true},
    {"picture", command_picture, "amsr", true},
};

/* "A-B", or one seed alone. */
static Status read_seeds(const char *value, Arguments *arguments)
{
    const char *dash = strchr(value, '-');
    char *first = text_format("%.*s", (int)strcspn(value, "-"), value);
    const bool is_range = text_to_u64(first, &arguments->seed) &&
                          text_to_u64(dash != NULL ? dash + 1 : first, &arguments->last_seed) &&
                          arguments->seed <= arguments->last_seed;
    free(first);
    return is_range ? STATUS_OK
                    : usage_error("--seeds takes A or A-B, from 0 to 2^64 - 1 and the lower first, not '%s'",
                                  value);
}

static Status add_mod(const char *path, Arguments *arguments)
{
    if (arguments->mod_count == MODS_MAX) {
        return usage_error("more than the limit of %d mods", MODS_MAX);
    }
    arguments->mods[arguments->mod_count++] = path;
    return STATUS_OK;
}

static Status read_option(int letter, const char *value, Arguments *arguments)
{
    switch (letter) {
    case 'a':
        arguments->assets = value;
        return STATUS_OK;
    case 'j':
        arguments->junit = value;
        return STATUS_OK;
    case 'R':
        arguments->record = value;
        return STATUS_OK;
    case 'm':
        return add_mod(value, arguments);
    case 't':
        arguments->trace = true;
        return STATUS_OK;
    case 'F':
        arguments->forecast = true;
        return STATUS_OK;
    case 'c':
        arguments->check = true;
        return STATUS_OK;
    case 'b':
        arguments->bot = value;
        return STATUS_OK;
    case 'H':
        arguments->hero = value;
        return STATUS_OK;
    case 'k':
        arguments->kind = value;
        return STATUS_OK;
    case 'd':
        arguments->draws_relics = true;
        return STATUS_OK;
    case 'A':
        arguments->all = true;
        return STATUS_OK;
    case 'p':
        arguments->steps = true;
        return STATUS_OK;
    case 'S':
        return read_seeds(value, arguments);
    case 's':
        return text_to_u64(value, &arguments->seed) && text_to_u64(value, &arguments->last_seed)
                   ? STATUS_OK
                   : usage_error("--seed takes a whole number from 0 to 2^64 - 1, not '%s'", value);
    case 'r':
        return text_to_int(value, &arguments->rung) && arguments->rung >= 0
                   ? STATUS_OK
                   : usage_error("--rung takes a whole number from 0, not '%s'", value);
    case 'f':
        arguments->names_floor = true;
        return text_to_int(value, &arguments->floor) ? STATUS_OK
                                                     : usage_error("--floor takes a number, not '%s'", value);
    default:
        return usage_error("the options are not right");
    }
}

static Status check_use(const Verb *verb, const bool given[], const Arguments *arguments)
{
    for (const struct option *option = OPTIONS; option->name != NULL; option++) {
        if (given[option->val] && strchr(verb->options, option->val) == NULL) {
            return usage_error("'%s' does not take --%s", verb->name, option->name);
        }
    }
    if (arguments->forecast && !arguments->trace) {
        return usage_error("--forecast needs --trace");
    }
    if (verb->takes_paths && arguments->path_count == 0) {
        return usage_error("'%s' needs %s", verb->name,
                           verb->command == command_picture ? "an id" : "a file");
    }
    if (!verb->takes_paths && arguments->path_count > 0) {
        return usage_error("'%s' does not take '%s'", verb->name, arguments->paths[0]);
    }
    return STATUS_OK;
}

static Status perform(const Verb *verb, Arguments *arguments)
{
    char *beside = path_beside_program("assets");
    arguments->assets = arguments->assets != NULL ? arguments->assets : beside;
    Problems problems = {0};
    Content *content =
        content_load_named(arguments->assets, arguments->mods, arguments->mod_count, &problems);
    if (content != NULL) {
        warn_of_unplaced_beasts(content, &problems);
    }
    const Content *on_rung =
        content != NULL ? content_on_rung(content, arguments->rung, "underfoot-sim", &problems) : NULL;
    problems_print(&problems, stderr);
    const Status status = on_rung != NULL ? verb->command(on_rung, arguments) : STATUS_FAILED;
    content_free(content);
    problems_free(&problems);
    free(beside);
    return status;
}

static Status dispatch(char **words, int count, const bool given[], Arguments *arguments)
{
    if (count == 0) {
        return usage_error("name a command");
    }
    arguments->paths = words + 1;
    arguments->path_count = count - 1;
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (strcmp(words[0], VERBS[i].name) == 0) {
            const Status status = check_use(&VERBS[i], given, arguments);
            return status != STATUS_OK ? status : perform(&VERBS[i], arguments);
        }
    }
    return usage_error("there is no command '%s'", words[0]);
}

int main(int argc, char **argv)
{
    platform_open_console();
    Arguments arguments = {.seed = 1, .last_seed = 1, .floor = 1};
    bool given[128] = {false};
    for (int letter = 0; (letter = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        if (letter == 'h' || letter == 'v') {
            fputs(letter == 'h' ? HELP : "underfoot-sim " UNDERFOOT_VERSION "\n", stdout);
            return STATUS_OK;
        }
        if (read_option(letter, optarg, &arguments) != STATUS_OK) {
            return STATUS_USAGE;
        }
        given[letter] = true;
    }
    return (int)dispatch(argv + optind, argc - optind, given, &arguments);
}
