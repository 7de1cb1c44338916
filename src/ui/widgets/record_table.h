/* The best run of each hero on each rung. */
#ifndef UNDERFOOT_UI_WIDGETS_RECORD_TABLE_H
#define UNDERFOOT_UI_WIDGETS_RECORD_TABLE_H

#include "frame.h"

#include "underfoot/store/scores.h"

typedef struct RecordTable {
    const Content *content;
    Tileset *tiles;
    const Scores *scores;
    ScoreTable which;
    const Score *selected; /* whose cell is framed, and whose hero is always shown; may be NULL */
} RecordTable;

/* In points. */
int record_table_height(const Content *content);

void record_table_draw(const RecordTable *table, const Frame *frame, Rect area);

#endif
