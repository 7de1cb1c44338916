/* libtcod's SDL2 renderer at its best. With its cache of the last frame, it draws changed cells straight on
 * the surface, and is spared the texture and the copy that its own window would add. */
#include "draw_cases.h"

#ifdef HAVE_LIBTCOD
#include <SDL.h>
#include <libtcod/renderer_sdl2.h>

typedef struct Peer {
    const DrawJob *job;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    TCOD_TilesetAtlasSDL2 *atlas;
    TCOD_Console *console;
    TCOD_Console *cache;
} Peer;

static TCOD_ColorRGBA rgba_of(Color color)
{
    return (TCOD_ColorRGBA){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, FULL};
}

static void run(void *state)
{
    const Peer *peer = state;
    for (int frame = 0; frame < FRAMES; frame++) {
        TCOD_ConsoleTile *tiles = peer->console->tiles;
        for (int i = 0; i < CONSOLE_CELLS; i++) {
            const ConsoleCell cell = peer->job->frames[frame][i];
            tiles[i] = (TCOD_ConsoleTile){cell.glyph, rgba_of(cell.ink), rgba_of(cell.ground)};
        }
        TCOD_sdl2_render_texture(peer->atlas, peer->console, peer->cache, NULL);
        SDL_RenderFlush(peer->renderer);
    }
}

static void finish(void *state)
{
    Peer *peer = state;
    TCOD_console_delete(peer->cache);
    TCOD_console_delete(peer->console);
    TCOD_sdl2_atlas_delete(peer->atlas);
    SDL_DestroyRenderer(peer->renderer);
    SDL_FreeSurface(peer->surface);
    free(peer);
}

static TCOD_TilesetAtlasSDL2 *make_atlas(const DrawJob *job, SDL_Renderer *renderer)
{
    TCOD_Tileset *tileset = TCOD_tileset_new(CELL_SIDE, CELL_SIDE);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        const Canvas *picture = &job->tiles[glyph]->picture;
        TCOD_ColorRGBA pixels[CELL_SIDE * CELL_SIDE];
        FOR_EACH_CELL (at, picture->clip) {
            pixels[at.y * CELL_SIDE + at.x] =
                (TCOD_ColorRGBA){FULL, FULL, FULL, (uint8_t)(*canvas_at(picture, at.x, at.y) >> 24)};
        }
        if (TCOD_tileset_set_tile_(tileset, glyph, pixels) < 0) {
            fprintf(stderr, "underfoot-bench: libtcod: %s\n", TCOD_get_error());
        }
    }
    TCOD_TilesetAtlasSDL2 *atlas = TCOD_sdl2_atlas_new(renderer, tileset);
    TCOD_tileset_delete(tileset);
    return atlas;
}

Side libtcod_draw(const DrawJob *job, const Canvas *canvas)
{
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    Peer *peer = NEW(Peer, 1);
    peer->job = job;
    peer->surface =
        SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 32,
                                           canvas->stride * (int)sizeof(Pixel), SDL_PIXELFORMAT_RGB888);
    peer->renderer = SDL_CreateSoftwareRenderer(peer->surface);
    peer->atlas = make_atlas(job, peer->renderer);
    peer->console = TCOD_console_new(CONSOLE_WIDTH, CONSOLE_HEIGHT);
    peer->cache = TCOD_console_new(CONSOLE_WIDTH, CONSOLE_HEIGHT);
    return (Side){.state = peer, .run = run, .finish = finish};
}
#endif
