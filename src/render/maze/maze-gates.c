/* The marks of a floor's gates. How each looks when shut is drawn with the other edges. */

#include "render/maze/maze-layers.h"

#include "render/maze/event-symbols.h"

/* In hundredths of a tile. */
#define MARK_SIZE 48

/* All that the map shows of a gate, but for its edge. */
typedef struct {
  TwPoint at;
  TwSide side;
  TwEventSymbol symbol;
  gboolean hidden, is_bare;
} Mark;

static void
add_mark (GArray *marks, const TwFloor *floor, const TwGate *gate, TwPoint at, TwSide side)
{
  Mark mark = { at, side, tw_gate_get_symbol (gate), gate->hidden, tw_gate_get_look (gate, floor) == TW_EDGE_NOTHING };

  g_array_append_val (marks, mark);
}

/* On a floor that wraps, a gate on the rim shows at both ends. */
static void
add_far_marks (GArray *marks, const TwFloor *floor, TwRect tiles, TwSide side)
{
  TwPoint back = tw_point_step ((TwPoint){ 0, 0 }, tw_side_opposite (side));
  TwRect rim = tw_rect_intersect (
    tiles, (TwRect){ back.x * (1 - floor->width), back.y * (1 - floor->height), floor->width, floor->height });

  TW_FOR_EACH_POINT (at, rim) {
    const TwGate *gate = tw_floor_get_gate (floor, at, side);

    if (gate && gate->side != side)
      add_mark (marks, floor, gate, at, side);
  }
}

static GArray *
list_marks (const TwFloor *floor, TwRect tiles)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));

  tiles = tw_rect_intersect (tiles, tw_floor_get_bounds (floor));
  for (int y = tiles.y; y < tiles.y + tiles.height; y++) {
    guint end = tw_floor_seek_gate (floor, (TwPoint){ tiles.x + tiles.width, y });

    for (guint i = tw_floor_seek_gate (floor, (TwPoint){ tiles.x, y }); i < end; i++) {
      const TwGate *gate = floor->gates->pdata[i];

      add_mark (marks, floor, gate, gate->at, gate->side);
    }
  }
  for (TwSide side = 0; floor->wrap && side < TW_N_SIDES; side++)
    add_far_marks (marks, floor, tiles, side);
  return marks;
}

/* Two thin lines stand in for an edge on which nothing is drawn. */
static void
paint_barrier (TwPainter *painter, const TwFloor *floor, const Mark *mark)
{
  int cell = tw_painter_get_cell (painter), thickness = tw_hairline (cell), depth = MAX (3, cell / 8);
  gboolean horizontal = tw_side_is_horizontal (mark->side);
  int line = horizontal ? mark->at.y + (mark->side == TW_SIDE_SOUTH) : mark->at.x + (mark->side == TW_SIDE_EAST);
  int first = CLAMP (line * cell - depth / 2, 0, (horizontal ? floor->height : floor->width) * cell - depth);

  for (int across = first; across < first + depth; across += depth - thickness)
    tw_painter_fill (painter,
                     horizontal ? (TwRect){ mark->at.x * cell, across, cell, thickness }
                                : (TwRect){ across, mark->at.y * cell, thickness, cell },
                     tw_painter_get_theme (painter)->wall);
}

/* Two marks lie across the edge, so that its ends still show. At the rim they lie inside, as a picture has no room
 * outside. */
static void
paint_mark (TwPainter *painter, const TwFloor *floor, const Mark *mark)
{
  TwPoint out = tw_point_step ((TwPoint){ 0, 0 }, mark->side);
  int apart = mark->hidden && mark->symbol != TW_SYMBOL_SECRET_DOOR ? MARK_SIZE * 2 / 5 : 0;
  int reach = tw_floor_contains (floor, tw_point_step (mark->at, mark->side)) ? 50 : 50 - MARK_SIZE / 2 - apart;
  TwPoint middle = { 50 + reach * out.x, 50 + reach * out.y }, across = { apart * ABS (out.x), apart * ABS (out.y) };

  if (mark->is_bare)
    paint_barrier (painter, floor, mark);
  if (apart)
    tw_paint_badge (painter, mark->at, TW_SYMBOL_SECRET_DOOR, (TwPoint){ middle.x - across.x, middle.y - across.y },
                    MARK_SIZE);
  tw_paint_badge (painter, mark->at, mark->symbol, (TwPoint){ middle.x + across.x, middle.y + across.y }, MARK_SIZE);
}

void
tw_paint_gates (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  g_autoptr (GArray) marks = NULL;

  if (!scene->floor->gates->len || tw_painter_get_cell (painter) < TW_CELL_FOR_GRID / 2)
    return;
  marks = list_marks (scene->floor, tiles);
  for (guint i = 0; i < marks->len; i++)
    paint_mark (painter, scene->floor, &g_array_index (marks, Mark, i));
}

/* A neighbour's gate changes the door between the tiles, and the size of an event's symbol. */
void
tw_sign_gates (const TwMazeScene *scene, TwRect tiles, GByteArray *signature)
{
  g_autoptr (GArray) marks = scene->floor->gates->len ? list_marks (scene->floor, tw_rect_grow (tiles, 1)) : NULL;

  if (marks)
    g_byte_array_append (signature, (const guint8 *) marks->data, marks->len * sizeof (Mark));
}
