#include "error_box.h"

#include "underfoot/base/platform.h"
#include "underfoot/base/text.h"

#include <SDL.h>
#include <string.h>

/* On X11 the box neither wraps nor scrolls. */
enum {
    MOST_PROBLEMS = 3,
    LINE_BYTES = 100,
};

static void wrap(char *text)
{
    while (strlen(text) > LINE_BYTES) {
        char *gap = strchr(text + LINE_BYTES * 4 / 5, ' ');
        if (gap == NULL) {
            return;
        }
        *gap = '\n';
        text = gap + 1;
    }
}

void error_box_show(const Problems *problems)
{
    TextBuffer message = {0};
    for (int i = 0; i < problems->count && i < MOST_PROBLEMS; i++) {
        const int start = message.length;
        text_add(&message, "%s\n", problems->items[i]);
        wrap(message.text + start);
    }
    /* SDL would turn SIGTERM into an event, which nothing reads while the box is up. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    platform_end_forks_with_program();
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Underfoot", message.text, NULL);
    free(message.text);
}
