#include "cli/commands.h"

Status usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = text_vformat(format, arguments);
    va_end(arguments);
    fprintf(stderr, "underfoot-sim: %s\nTry 'underfoot-sim --help'.\n", message);
    free(message);
    return STATUS_USAGE;
}
