/* How files pass between the game and its player, which differs between a desktop and a page. */
#ifndef UNDERFOOT_UI_EXCHANGE_H
#define UNDERFOOT_UI_EXCHANGE_H

/* Every member may be NULL. */
typedef struct Exchange {
    const char *folder;                   /* that runs are exported to, and listed from for import */
    void (*offer_file)(const char *path); /* hands over a file that the player could not reach */
    void (*pick_files)(void);             /* lets the player choose some, which arrive as a drop */
} Exchange;

#endif
