/* The layers of a floor's map, from the bottom up, and the measures that they share. */

#pragma once

#include "model/maze/note.h"
#include "render/core/viewport.h"
#include "render/maze/maze-scene.h"

/* Detail drops away below these cell sizes. */
#define TW_CELL_FOR_GRID 6
#define TW_CELL_FOR_SYMBOLS 8
#define TW_CELL_FOR_TEXTURE 14
#define TW_CELL_FOR_NUMBERS 48

static inline gboolean
tw_maze_shows (const TwMazeScene *scene, TwLayer layer)
{
  return !(scene->style.hidden & TW_LAYER_BIT (layer));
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
void tw_paint_events (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_gates (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_palette_numbers (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_notes (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_selection (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);

/* One of event-symbols.h. `centre` and `size` are in hundredths of the tile. */
void tw_paint_badge (TwPainter *painter, TwPoint at, guint badge, TwPoint centre, int size);

/* For a printed key, in the square from (0, 0) to (1, 1). */
void tw_draw_note_number (cairo_t *cr, const TwTheme *theme, guint number);
void tw_draw_wrap_mark (cairo_t *cr, const TwTheme *theme);

/* Whether it has more to say than fits on the map. Such notes are numbered from 1, in the floor's order. */
gboolean tw_note_is_numbered (const TwNote *note);

guint tw_stamp_events (const TwMazeScene *scene);
void tw_sign_events (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);
void tw_sign_gates (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);
void tw_sign_links (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);
void tw_sign_notes (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);

void tw_paint_overlay (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_sign_overlay (const TwMazeScene *scene, TwRect tiles, GByteArray *signature);

void tw_paint_tracing (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_paint_tracing_pin (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
void tw_sign_tracing (const TwMazeScene *scene, GByteArray *signature);
