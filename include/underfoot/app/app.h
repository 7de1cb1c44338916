/* The game as a program: its command line, its files and its window. */
#ifndef UNDERFOOT_APP_APP_H
#define UNDERFOOT_APP_APP_H

typedef enum ExitStatus {
    STATUS_SUCCESS,
    STATUS_REFUSED, /* a file or the display was, or a scenario's expectation failed */
    STATUS_USAGE,
} ExitStatus;

ExitStatus app_main(int count, char **arguments);

#endif
