/* The pictures of a battlemap set's tiles, whether built in or cut from an imported sheet. A tileset borrows the set's
 * sheet. To preview an import, fill one in by hand. */

#pragma once

#include "model/tiles/battlemap-set.h"
#include "render/core/painter.h"

typedef struct {
  const TwPicture *sheet;
  TwSheetCut cut;
} TwTileset;

TwTileset tw_tileset_for_art (TwArt art);
TwTileset tw_tileset_for_set (const TwBattlemapSet *set);

/* Differs between tilesets that look different, for caches. */
guint tw_tileset_hash (const TwTileset *self);

/* Paints a tile at the painter's cell size, over what is there. One without a picture shows a cross and its number. */
void tw_tileset_paint (const TwTileset *self, TwPainter *painter, TwPoint corner, int tile);

/* A new picture of one tile, `size` pixels square, clear where the tile is. */
cairo_surface_t *tw_tileset_render_tile (const TwTileset *self, const TwTheme *theme, int tile, int size);

/* A whole picture as a surface to draw from, never on. It shares the pixels and keeps them alive. */
cairo_surface_t *tw_picture_create_surface (const TwPicture *picture);

/* Keeps what is clear, which tw_png_encode does not. */
GBytes *tw_surface_encode_png (cairo_surface_t *surface);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t tw_append_to_array (void *array, const unsigned char *data, unsigned int length);
