/* The layers of a floor's map, from the bottom up, and the measures that they share. */

#pragma once

#include "model/maze/note.h"
#include "render/core/viewport.h"
#include "render/maze/glyphs.h"
#include "render/maze/maze-scene.h"

/* Detail drops away below these cell sizes. */
#define TW_CELL_FOR_GRID 6
#define TW_CELL_FOR_SYMBOLS 8
#define TW_CELL_FOR_TEXTURE 14
#define TW_CELL_FOR_NUMBERS 48
#define TW_CELL_FOR_DRESSING 64

static inline gboolean
tw_maze_shows (const TwMazeScene *scene, TwLayer layer)
{
  return !(scene->style.hidden & TW_LAYER_BIT (layer));
}

static inline gboolean
tw_maze_holds (const TwMazeScene *scene, TwLayer layer)
{
  return (scene->style.in_hand & TW_LAYER_BIT (layer)) != 0;
}

/* Whether a layer's dressing shows. Painting has settled TW_DRESSING_WHEN_CLOSE by then. */
static inline gboolean
tw_maze_dresses (const TwMazeScene *scene, TwLayer layer)
{
  return tw_maze_shows (scene, layer) &&
         (scene->style.dressing == TW_DRESSING_ALL || scene->style.textured || tw_maze_holds (scene, layer));
}

/* A palette that has just been painted must not seem lost, so the editor's map is tinted from afar too. */
static inline gboolean
tw_maze_tints (const TwMazeScene *scene)
{
  return tw_maze_shows (scene, TW_LAYER_PALETTE) &&
         (scene->style.dressing != TW_DRESSING_NONE || tw_maze_dresses (scene, TW_LAYER_PALETTE));
}

static inline int
tw_hairline (int cell)
{
  return MAX (1, cell / 40);
}

static inline TwRect
tw_tile_box (TwPoint at, int cell)
{
  return (TwRect){ at.x * cell, at.y * cell, cell, cell };
}

void tw_paint_ground (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_flat_masks (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_fillings (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_shadows (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_ghost (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_wall_masks (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_edges (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_objects (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_links (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_things (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_palette_numbers (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_notes (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_selection (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);

typedef struct {
  TwGlyph glyph;
  TwPoint at;
  TwPoint centre; /* this and the size are in hundredths of the tile */
  int size;
  int slot;      /* if not 0, the symbol of this built-in picture stands in for the glyph */
  TwThing thing; /* whose row, if it has a picture, is painted too */
} TwPlacedGlyph;

/* An array of TwPlacedGlyph: all that tw_paint_things paints for those tiles. */
GArray *tw_maze_list_glyphs (const TwMazeScene *scene, TwRect tiles, int cell);

/* Where a tile has glyphs, which the layers under them keep clear of. */
typedef struct {
  int n_standing;
  guint walls;          /* a bit for each side */
  gboolean has_picture; /* its floor object only pictures one of them */
} TwTileUse;

TwTileUse tw_maze_get_tile_use (const TwMazeScene *scene, TwPoint at);

/* Whether the map shows what a tile has in a field of objects or masked textures. */
gboolean tw_maze_shows_slot (const TwMazeScene *scene, TwPoint at, TwField field);

/* A TwSymbolFunc: a built-in floor object or masked floor texture, in the ink of things. */
void tw_draw_slot_as_thing (cairo_t *cr, const TwTheme *theme, guint slot);

/* Without dressing, built-in floor objects of a family share a symbol. This is the family's name, or NULL for a slot
 * that is drawn as itself. */
const char *tw_maze_describe_family (const TwMazeScene *scene, int slot);

/* Whether the scene has any dotted line of a link, and any mark where one lands. */
void tw_maze_find_links (const TwMazeScene *scene, gboolean *lines, gboolean *landings);

/* Whether a note has the mark in its tile's corner, and that mark in the square from (0, 0) to (1, 1). */
gboolean tw_maze_marks_note (const TwMazeScene *scene, const TwNote *note);
void tw_draw_note_mark (cairo_t *cr, const TwTheme *theme, guint variant);

/* For a printed key, in the square from (0, 0) to (1, 1). */
void tw_draw_note_number (cairo_t *cr, const TwTheme *theme, guint number);
void tw_draw_wrap_mark (cairo_t *cr, const TwTheme *theme);

/* Whether it has more to say than fits on the map. Such notes are numbered from 1, in the floor's order. */
gboolean tw_note_is_numbered (const TwNote *note);

guint tw_stamp_things (const TwMazeScene *scene);
void tw_sign_things (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);
void tw_sign_links (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);
void tw_sign_notes (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);

void tw_paint_overlay (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_sign_overlay (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);
void tw_paint_pins (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_sign_pins (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);

void tw_paint_tracing (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_tracing_pin (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_sign_tracing (const TwMazeScene *scene, GByteArray *signature);
