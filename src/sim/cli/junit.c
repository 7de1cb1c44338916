#include "cli/junit.h"

#include <errno.h>
#include <string.h>

static const char *entity_for(char character)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\n':
        return "\n";
    default:
        return NULL;
    }
}

/* XML cannot hold control characters, broken UTF-8, U+FFFE or U+FFFF in any form. */
static void add_escaped(TextBuffer *xml, const char *text)
{
    while (*text != '\0') {
        const char *start = text;
        const char *entity = entity_for(*text);
        const uint32_t character = text_take_character(&text);
        if (entity != NULL || character == 0 || character == 0xFFFE || character == 0xFFFF) {
            text_add(xml, "%s", entity != NULL ? entity : "?");
        } else {
            text_add(xml, "%.*s", (int)(text - start), start);
        }
    }
}

static void add_attribute(TextBuffer *xml, const char *name, const char *value)
{
    text_add(xml, " %s=\"", name);
    add_escaped(xml, value);
    text_add(xml, "\"");
}

static void add_failure(TextBuffer *xml, const Problems *problems)
{
    text_add(xml, "      <failure");
    add_attribute(xml, "message", problems->items[0]);
    text_add(xml, ">");
    for (int i = 0; i < problems->count; i++) {
        add_escaped(xml, problems->items[i]);
        text_add(xml, "\n");
    }
    text_add(xml, "</failure>\n");
}

void junit_add(JunitReport *report, JunitCase result)
{
    TextBuffer *xml = &report->cases;
    const bool has_failed = result.problems->count > 0;
    report->tests++;
    report->failures += has_failed;
    text_add(xml, "    <testcase");
    add_attribute(xml, "name", result.name);
    add_attribute(xml, "classname", result.path);
    add_attribute(xml, "file", result.path);
    text_add(xml, " time=\"%.3f\"%s>\n", result.seconds, has_failed ? "" : "/");
    if (has_failed) {
        add_failure(xml, result.problems);
        text_add(xml, "    </testcase>\n");
    }
}

static bool print_report(const JunitReport *report, FILE *file)
{
    return fprintf(
               file,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<testsuites>\n"
               "  <testsuite name=\"scenarios\" tests=\"%d\" failures=\"%d\" errors=\"0\" skipped=\"0\">\n"
               "%s"
               "  </testsuite>\n"
               "</testsuites>\n",
               report->tests, report->failures, report->tests > 0 ? report->cases.text : "") > 0;
}

/* In place, since the path may be that of a pipe or a device. */
bool junit_write(const JunitReport *report, const char *path, Problems *problems)
{
    FILE *file = fopen(path, "wb");
    const bool is_printed = file != NULL && print_report(report, file);
    const bool is_written = file != NULL && fclose(file) == 0 && is_printed;
    if (!is_written) {
        problems_add(problems, path, 0, "cannot write it: %s", strerror(errno));
    }
    return is_written;
}

void junit_free(JunitReport *report)
{
    free(report->cases.text);
    *report = (JunitReport){0};
}
