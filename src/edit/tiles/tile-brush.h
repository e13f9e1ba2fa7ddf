/* Painting with a tileset's scatter and terrain brushes, and changing those. */

#pragma once

#include "edit/tiles/tile-editor.h"

/* Paints one tile, and gives it and its neighbours the edges that their terrain brushes call for. `seed` decides a
 * scatter. A NULL brush paints tile 0. */
void tw_tile_brush_paint (const TwTileBrush *brush, const TwTileGrid *grid, TwPoint at, guint seed);

/* When tiles are erased, moved or pasted, the terrain round them gets new edges. Only the pieces that fitted their
 * neighbours before do, so edges that were laid by hand stay. List those in and round an area, change it, and refit. */
GArray *tw_terrain_list_fitted (const TwTileGrid *grid, TwRect area);
void tw_terrain_refit (const TwTileGrid *grid, const GArray *fitted);

/* Keeps those that are in a region, at their places once it has moved to `corner`. */
void tw_terrain_move_fitted (GArray *fitted, const TwRegion *region, TwPoint corner);

/* As tw_tile_block_put, and refits what lies round the block. */
void tw_terrain_put_block (const TwTileBlock *block, TwPoint corner, const TwTileGrid *grid, TwRegion *covered);

/* Fills a small grid with what sets a brush apart: a terrain's south-west corner, or a scatter's tiles in turn, with
 * the plain first tile last. */
void tw_tile_brush_paint_sample (const TwTileBrush *brush, const TwTileGrid *grid);

/* The first of a tileset's terrain brushes that paints a tile, or NULL. */
const TwTileBrush *tw_tileset_find_terrain (const TwTileset *tileset, int tile);

/* The brush that paints in place of the stamp, until another stamp is chosen: NULL and -1 if there is none. */
const TwTileBrush *tw_tile_editor_get_brush (TwTileEditor *self);
int tw_tile_editor_get_brush_index (TwTileEditor *self);
void tw_tile_editor_choose_brush (TwTileEditor *self, int index);

/* A brush of the stamp's tiles. They are a terrain's pieces as brush.h lays them out, but one tile is its middle, and
 * one above another are the top and the face of a wall. */
TwTileBrush *tw_tiles_draft_brush (TwTileEditor *editor, TwTileBrushKind kind);

/* Each is one step. An index of -1 adds the brush, for which there must be room. It is then the chosen one. */
void tw_tiles_put_brush (TwTileEditor *editor, int index, const TwTileBrush *brush);
void tw_tiles_delete_brush (TwTileEditor *editor);
