/* The cells that an attack marks, round the cells of its attacker. */
#ifndef UNDERFOOT_UI_WIDGETS_ATTACK_DIAGRAM_H
#define UNDERFOOT_UI_WIDGETS_ATTACK_DIAGRAM_H

#include "frame.h"

void attack_diagram_draw(const Frame *frame, Rect area, const Content *content, const CreatureDef *creature,
                         const AttackDef *attack);

#endif
