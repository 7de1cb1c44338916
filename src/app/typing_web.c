/* No input method takes keys from a canvas, so text input simply stays on. */
#include "typing.h"

#include <SDL.h>

void typing_prepare(void)
{
}

void typing_start(void)
{
    SDL_StartTextInput();
}

void typing_stop(void)
{
}

void typing_rest(void)
{
}
