#include "text/face.h"

#include "image/image.h"
#include "text/font_file.h"

bool face_open(Face *face, const char *path, Problems *problems)
{
    enum {
        ANY_SIZE = 16
    };
    *face = (Face){.size = ANY_SIZE};
    /* SDL_ttf counts its users, so each face starts and stops it. */
    if (TTF_Init() == 0) {
        SDL_RWops *stream = font_file_open(path);
        face->font = stream != NULL ? TTF_OpenFontRW(stream, SDL_TRUE, face->size) : NULL;
        if (face->font != NULL) {
            return true;
        }
        TTF_Quit();
    }
    problems_add(problems, path, 0, "cannot read it as a font: %s", TTF_GetError());
    return false;
}

void face_close(Face *face)
{
    if (face->font != NULL) {
        TTF_CloseFont(face->font);
        TTF_Quit();
    }
    *face = (Face){0};
}

TTF_Font *face_at(Face *face, int size)
{
    if (face->size != size) {
        face->size = size;
        TTF_SetFontSize(face->font, int_max(1, size));
    }
    return face->font;
}

bool face_has(const Face *face, uint32_t code_point)
{
    return face->font != NULL && TTF_GlyphIsProvided32(face->font, code_point) != 0;
}

Letter face_render(Face *face, int size, uint32_t code_point)
{
    TTF_Font *font = face_at(face, size);
    Letter letter = {0};
    int top = 0;
    TTF_GlyphMetrics32(font, code_point, &letter.left, NULL, NULL, &top, &letter.advance);
    letter.left = int_min(letter.left, 0);
    letter.baseline = int_max(top, TTF_FontAscent(font));
    const SDL_Color white = {FULL, FULL, FULL, FULL};
    letter.picture = image_from_surface(TTF_RenderGlyph32_Blended(font, code_point, white));
    return letter;
}
