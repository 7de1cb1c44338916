/* The pictured cards from which the hero of the next run is chosen, on the screens that start runs. */
#ifndef UNDERFOOT_UI_SHELL_HEROES_H
#define UNDERFOOT_UI_SHELL_HEROES_H

#include "shell/state.h"

enum {
    /* In points, where there is room. */
    HERO_CARDS_HEIGHT = 210
};

int heroes_count(const Content *content);

/* As a Menu's body. */
void heroes_draw(Ui *ui, const Frame *frame, Rect area);

/* As a Screen's: left and right choose. */
bool heroes_take_input(Ui *ui, const Input *input, Action action);

#endif
