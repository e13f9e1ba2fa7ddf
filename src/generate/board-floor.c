#include "generate/board-floor.h"

#include "model/maze/note.h"

#include <glib/gi18n.h>

const TwArrangement tw_arrangements[] = {
  { N_ ("One board"), 1, { { 0, 0 } } },
  { N_ ("Two in a row"), 2, { { 0, 0 }, { 1, 0 } } },
  { N_ ("Two in a column"), 2, { { 0, 0 }, { 0, 1 } } },
  { N_ ("Three in a row"), 3, { { 0, 0 }, { 1, 0 }, { 2, 0 } } },
  { N_ ("Three in an L"), 3, { { 0, 0 }, { 0, 1 }, { 1, 1 } } },
  { N_ ("Four in a square"), 4, { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } } },
  { N_ ("Four in a row"), 4, { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 } } },
  { 0 },
};

static TwPoint
place_square (TwPoint place, TwPoint square)
{
  return (TwPoint){ place.x * TW_BOARD_SIDE + square.x, place.y * TW_BOARD_SIDE + square.y };
}

static TwEdge
choose_edge (const TwFloor *floor, TwPoint at, const TwBoard *board, TwPoint square, TwSide side)
{
  TwEdges edge = tw_edges_at (square, side);
  const TwTile *beyond = tw_floor_get_neighbour (floor, at, side);

  if (edge)
    return board->doors & edge ? TW_EDGE_DOOR : board->walls & edge ? TW_EDGE_WALL : TW_EDGE_NOTHING;
  return tw_square_get_kind (square) == TW_SQUARE_EXIT && beyond && !tw_tile_is_solid (beyond) ? TW_EDGE_NOTHING
                                                                                               : TW_EDGE_WALL;
}

static void
draw_board (TwFloor *floor, TwPoint place, const TwBoard *board)
{
  TW_FOR_EACH_POINT (square, TW_BOARD_BOUNDS) {
    TwPoint at = place_square (place, square);
    TwSquareKind kind = tw_square_get_kind (square);

    for (TwSide side = 0; side < TW_N_SIDES; side++)
      tw_floor_set_edge (floor, at, side, choose_edge (floor, at, board, square, side));
    if (kind == TW_SQUARE_HOME || kind == TW_SQUARE_TREASURE) {
      /* A word would be wider than its tile, and hide the walls beside it. */
      g_autofree char *text =
        g_strdup_printf ("%s · %s", kind == TW_SQUARE_HOME ? _ ("Home") : _ ("Treasure"), board->name);
      g_autoptr (TwNote) note = tw_note_new (at, kind == TW_SQUARE_HOME ? "⌂" : "◆", text);

      tw_floor_put_note (floor, at, note);
    }
  }
}

TwFloor *
tw_floor_new_from_boards (const char *name, const TwArrangement *arrangement, const TwBoard *const *boards,
                          gboolean wrap)
{
  TwPoint last = { 0, 0 };
  TwFloor *floor;

  for (int i = 0; i < arrangement->n_boards; i++)
    last = (TwPoint){ MAX (last.x, arrangement->places[i].x), MAX (last.y, arrangement->places[i].y) };
  floor = tw_floor_new (name, (last.x + 1) * TW_BOARD_SIDE, (last.y + 1) * TW_BOARD_SIDE, TW_GROUND_ROCK);
  floor->wrap = wrap != FALSE;
  for (int i = 0; i < arrangement->n_boards; i++)
    TW_FOR_EACH_POINT (square, TW_BOARD_BOUNDS)
      tw_tile_set (tw_floor_edit (floor, place_square (arrangement->places[i], square)), TW_FIELD_SOLID, 0);
  for (int i = 0; i < arrangement->n_boards; i++)
    draw_board (floor, arrangement->places[i], boards[i]);
  return floor;
}
