#include "report.h"

#include <cJSON.h>

void report_heading(void)
{
    printf("%-23s %-16s %13s %13s %8s  %s\n", "case", "map or size", "ours, ns", "peer, ns", "ratio", "peer");
}

static bool has_ours(Result result)
{
    return result.ours > 0 || result.skipped == NULL;
}

static bool has_peer(const Case *measured, Result result)
{
    return measured->peer != NULL && result.skipped == NULL;
}

static void print_figure(double figure, bool is_taken)
{
    if (is_taken) {
        printf(" %13.*f", figure < 100 ? 2 : 0, figure);
    } else {
        printf(" %13s", "-");
    }
}

static const char *verdict(bool is_met)
{
    return is_met ? "met" : "MISSED";
}

void report_row(const Case *measured, Result result)
{
    if (result.input.map != NULL) {
        printf("%-23s %-16s", measured->name, result.input.map);
    } else {
        printf("%-23s %-16d", measured->name, result.input.size);
    }
    print_figure(result.ours, has_ours(result));
    print_figure(result.peer, has_peer(measured, result));
    if (result.skipped != NULL) {
        printf(" %8s  skipped: %s", "-", result.skipped);
    } else if (result_ratio(result) > 0) {
        printf(" %7.2fx  %s", result_ratio(result), measured->peer);
    } else if (measured->peer != NULL) {
        printf(" %8s  %s", "-", measured->peer);
    } else if (result.input.guide_ns > 0) {
        printf(" %8s  guide %g ms: %s", "-", result.input.guide_ns / 1e6,
               verdict(result.ours <= result.input.guide_ns));
    }
    puts(result.is_memory ? " (in KiB)" : "");
}

void report_median(const Case *measured, double ratio)
{
    printf("%-23s %-44s %7.2fx", measured->name, "median", ratio);
    if (measured->goal > 0) {
        printf("  goal %gx: %s", measured->goal, verdict(ratio >= measured->goal));
    }
    puts("\n");
}

static void add_figure(cJSON *line, const char *name, double figure, bool is_taken)
{
    const double rounded = (double)(int64_t)(figure * 1000 + 0.5) / 1000;
    cJSON_AddItemToObject(line, name, is_taken ? cJSON_CreateNumber(rounded) : cJSON_CreateNull());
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
    add_figure(line, result.is_memory ? "ours_kib" : "ours_ns", result.ours, has_ours(result));
    cJSON_AddItemToObject(line, "peer",
                          measured->peer ? cJSON_CreateString(measured->peer) : cJSON_CreateNull());
    add_figure(line, result.is_memory ? "peer_kib" : "peer_ns", result.peer, has_peer(measured, result));
    add_figure(line, "ratio", result_ratio(result), result_ratio(result) > 0);
    if (result.input.guide_ns > 0) {
        add_figure(line, "guide_ns", result.input.guide_ns, true);
    }
    if (result.skipped != NULL) {
        cJSON_AddStringToObject(line, "skipped", result.skipped);
    }
    char *text = cJSON_PrintUnformatted(line);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(line);
}
