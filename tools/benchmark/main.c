#include "bench.h"
#include "report.h"

#include <getopt.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

typedef struct Options {
    const char *filter;
    const char *map;
    bool json;
} Options;

static void print_usage(FILE *stream)
{
    fputs("usage: underfoot-bench [--filter WORD] [--map FILE] [--json]\n"
          "Times the game's own code beside its peers.\n\n"
          "  --filter WORD  run only the cases with WORD in their name\n"
          "  --map FILE     run the grid cases on these rows of '#' and '.'\n"
          "  --json         print a line of JSON for each case and map or size\n"
          "  --help         print this\n"
          "  --version      print the version\n\nCases:\n",
          stream);
    for (int i = 0; i < CASE_COUNT; i++) {
        fprintf(stream, "  %s\n", CASES[i].name);
    }
}

static _Noreturn void refuse_usage(void)
{
    print_usage(stderr);
    exit(EXIT_USAGE);
}

static Options read_options(int argc, char **argv)
{
    static const struct option KNOWN[] = {
        {"filter", required_argument, NULL, 'f'}, {"map", required_argument, NULL, 'm'},
        {"json", no_argument, NULL, 'j'},         {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},      {0}};
    Options options = {.filter = ""};
    for (int option = 0; (option = getopt_long(argc, argv, "h", KNOWN, NULL)) != -1;) {
        switch (option) {
        case 'f':
            options.filter = optarg;
            break;
        case 'm':
            options.map = optarg;
            break;
        case 'j':
            options.json = true;
            break;
        case 'h':
            print_usage(stdout);
            exit(EXIT_SUCCESS);
        case 'v':
            puts("underfoot-bench " UNDERFOOT_VERSION);
            exit(EXIT_SUCCESS);
        default:
            refuse_usage();
        }
    }
    if (optind < argc) {
        fprintf(stderr, "underfoot-bench: unexpected argument '%s'\n", argv[optind]);
        refuse_usage();
    }
    return options;
}

/* The first case from `first` on that passes the filter, or CASE_COUNT. */
static int next_case(int first, const char *filter)
{
    while (first < CASE_COUNT && strstr(CASES[first].name, filter) == NULL) {
        first++;
    }
    return first;
}

int main(int argc, char **argv)
{
    const Options options = read_options(argc, argv);
    if (next_case(0, options.filter) == CASE_COUNT) {
        fprintf(stderr, "underfoot-bench: no case has '%s' in its name\n", options.filter);
        refuse_usage();
    }
    Bench bench = {.json = options.json};
    Problems problems = {0};
    if (options.map != NULL && !maps_read(&bench.maps, options.map, &problems)) {
        problems_print(&problems, stderr);
        problems_free(&problems);
        return EXIT_FAILURE;
    }
    if (!options.json) {
        report_heading();
    }
    for (int i = next_case(0, options.filter); i < CASE_COUNT; i = next_case(i + 1, options.filter)) {
        bench_run(&bench, &CASES[i]);
    }
    maps_free(&bench.maps);
    workbench_close(&bench.workbench);
    return bench.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
