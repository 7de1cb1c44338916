#include "report.h"

#include <cJSON.h>

void report_heading(void)
{
    printf("%-23s %-16s %13s %13s %8s  %s\n", "case", "map or size", "ours, ns", "peer, ns", "ratio", "peer");
}

static void print_time(double ns)
{
    if (ns > 0) {
        printf(" %13.*f", ns < 100 ? 2 : 0, ns);
    } else {
        printf(" %13s", "-");
    }
}

void report_row(const Case *measured, Result result)
{
    if (result.input.map != NULL) {
        printf("%-23s %-16s", measured->name, result.input.map);
    } else {
        printf("%-23s %-16d", measured->name, result.input.size);
    }
    print_time(result.ours_ns);
    print_time(result.peer_ns);
    if (result.skipped != NULL) {
        printf(" %8s  skipped: %s", "-", result.skipped);
    } else if (result.peer_ns > 0) {
        printf(" %7.2fx  %s", result.peer_ns / result.ours_ns, measured->peer);
    }
    putchar('\n');
}

void report_median(const Case *measured, double ratio)
{
    printf("%-23s %-44s %7.2fx  goal %gx: %s\n\n", measured->name, "median", ratio, measured->goal,
           ratio >= measured->goal ? "met" : "MISSED");
}

static void add_figure(cJSON *line, const char *name, double figure)
{
    const double rounded = (double)(int64_t)(figure * 1000 + 0.5) / 1000;
    cJSON_AddItemToObject(line, name, figure > 0 ? cJSON_CreateNumber(rounded) : cJSON_CreateNull());
}

void report_json(const Case *measured, Result result)
{
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "case", measured->name);
    if (result.input.map != NULL) {
        cJSON_AddStringToObject(line, "map", result.input.map);
    } else {
        cJSON_AddNumberToObject(line, "size", result.input.size);
    }
    add_figure(line, "ours_ns", result.ours_ns);
    cJSON_AddItemToObject(line, "peer",
                          measured->peer ? cJSON_CreateString(measured->peer) : cJSON_CreateNull());
    add_figure(line, "peer_ns", result.peer_ns);
    add_figure(line, "ratio", result.peer_ns > 0 ? result.peer_ns / result.ours_ns : 0);
    if (result.skipped != NULL) {
        cJSON_AddStringToObject(line, "skipped", result.skipped);
    }
    char *text = cJSON_PrintUnformatted(line);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(line);
}
