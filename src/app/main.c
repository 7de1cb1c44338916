#include "underfoot/app/app.h"

#include <SDL_main.h>

int main(int argc, char **argv)
{
    return (int)app_main(argc, argv);
}
