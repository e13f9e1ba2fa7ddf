/* A tileset as an 8-bit machine holds it: characters of 8 × 8 pixels, each with a pattern and its colours. Every pixel
 * becomes the machine's nearest colour. The export and the editor's outlines both come from here. */

#pragma once

#include "model/tiles/tile-grid.h"
#include "render/core/viewport.h"

#include <cairo.h>

#define TW_CHARACTER_SIDE 8

/* In pixels. Larger tiles are not cut into characters. */
#define TW_MAX_MACHINE_TILE 64

typedef struct {
  guint8 pattern[TW_CHARACTER_SIDE]; /* from the top row; bit 7 is leftmost, and 1 is ink */
  guint8 colours[TW_CHARACTER_SIDE]; /* the machine's bytes */
  gboolean is_wrong;                 /* the machine cannot show it, and this is the nearest that it can */
} TwCharacter;

typedef struct {
  TwMachine machine;
  int n_tiles;
  int across, down;   /* characters to a tile; one that is cut short is filled with the background */
  int n_colour_bytes; /* to a character */
  int background;     /* the machine's number for what is clear */
  int n_foreign;      /* how many of the picture's colours are not the machine's own */
  int count, n_wrong;
  TwCharacter all[]; /* tile by tile, and row by row within one */
} TwCharacters;

/* Of the first n_tiles at most. NULL if the tiles are too large. Free it with g_free. */
TwCharacters *tw_characters_new (const TwTileset *tileset, int n_tiles, TwMachine machine);

/* A picture of the tiles, `columns` to a row, drawn from the bytes that the machine gets. What is clear is black. */
cairo_surface_t *tw_characters_render (const TwCharacters *self, int columns);

/* A translated sentence that says what the machine can show. */
const char *tw_characters_describe_rule (TwMachine machine);

/* Translated: how the tiles fare on their tileset's machine, which must not be TW_MACHINE_NONE. */
char *tw_characters_summarise (const TwTileGrid *tiles);

/* Outlines what the tileset's machine cannot show, on tiles that lie in the viewport row by row. */
void tw_characters_outline (cairo_t *cr, const TwViewport *viewport, const TwTileGrid *tiles);
