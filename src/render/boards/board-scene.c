#include "render/boards/board-scene.h"

#include "analysis/boards/board-facts.h"
#include "render/boards/board-art.h"

/* Where the pieces go: to a painter, or else straight to cairo. */
typedef struct {
  TwPainter *painter;
  cairo_t *cr;
  const TwTheme *theme;
  guint plain;
} Target;

/* `halves` is the piece's north-west corner, in half squares. */
static void
put (const Target *target, TwPoint halves, int n_squares, TwSymbolFunc draw, guint variant)
{
  if (target->painter) {
    int cell = tw_painter_get_cell (target->painter);

    tw_painter_symbol (target->painter, (TwPoint){ halves.x * cell / 2, halves.y * cell / 2 }, n_squares * cell, draw,
                       variant);
    return;
  }
  cairo_save (target->cr);
  cairo_translate (target->cr, halves.x / 2.0, halves.y / 2.0);
  cairo_scale (target->cr, n_squares, n_squares);
  cairo_set_line_cap (target->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (target->cr, CAIRO_LINE_JOIN_ROUND);
  draw (target->cr, target->theme, variant);
  cairo_restore (target->cr);
}

static TwPoint
on_square (TwPoint at)
{
  return (TwPoint){ 2 * at.x, 2 * at.y };
}

static TwPoint
on_side (TwPoint at, TwSide side)
{
  return tw_point_step (on_square (at), side);
}

static void
put_floor (const Target *target, const TwBoard *board, guint style)
{
  TwBoardFacts facts = tw_board_find_facts (board->walls);

  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS) {
    put (target, on_square (at), 1, tw_board_art_ground, target->plain ? target->plain : (guint) tw_square_index (at));
    if (style & TW_BOARD_DEAD_ENDS && tw_squares_contain (facts.cut_off, at))
      put (target, on_square (at), 1, tw_board_art_cut_off, 0);
    if (style & TW_BOARD_DEAD_ENDS && tw_squares_contain (facts.dead_ends, at))
      put (target, on_square (at), 1, tw_board_art_dead_end, 0);
  }
  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS)
    if (style & TW_BOARD_FOURS && tw_squares_contain (facts.fours, at))
      put (target, on_square (at), 2, tw_board_art_four, 0);
  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS) {
    if (tw_square_get_kind (at) == TW_SQUARE_HOME)
      put (target, on_square (at), 1, tw_board_art_home, board->player);
    else if (tw_square_get_kind (at) == TW_SQUARE_TREASURE)
      put (target, on_square (at), 1, tw_board_art_treasure, board->player);
  }
}

/* Whether a wall ends at the north-west corner of a square. */
static gboolean
needs_pillar (TwEdges walls, TwPoint at)
{
  TwPoint opposite = { at.x - 1, at.y - 1 };

  return at.x > 0 && at.y > 0 &&
         walls & (tw_edges_at (at, TW_SIDE_NORTH) | tw_edges_at (at, TW_SIDE_WEST) |
                  tw_edges_at (opposite, TW_SIDE_SOUTH) | tw_edges_at (opposite, TW_SIDE_EAST));
}

static void
put_walls (const Target *target, const TwBoard *board)
{
  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS)
    for (TwSide side = TW_SIDE_EAST; side <= TW_SIDE_SOUTH; side++)
      if (board->walls & tw_edges_at (at, side))
        put (target, on_side (at, side), 1,
             board->doors & tw_edges_at (at, side) ? tw_board_art_door : tw_board_art_wall,
             (side == TW_SIDE_EAST) | target->plain);
  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS) {
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      if (!tw_edges_at (at, side))
        put (target, on_square (at), 1,
             tw_square_get_kind (at) == TW_SQUARE_EXIT ? tw_board_art_exit : tw_board_art_rim, side | target->plain);
    if (needs_pillar (board->walls, at))
      put (target, (TwPoint){ 2 * at.x - 1, 2 * at.y - 1 }, 1, tw_board_art_pillar, target->plain);
  }
}

static void
put_numbers (const Target *target, const TwBoard *board, guint style)
{
  TwBreadcrumbs crumbs = tw_board_find_breadcrumbs (board->walls & ~board->doors);
  TwCode code = tw_code_from_edges (board->walls);
  TwDoorIdea ideas[TW_INNER_EDGES];
  int n_ideas = style & TW_BOARD_DOOR_IDEAS ? tw_board_suggest_doors (board->walls & ~board->doors, ideas) : 0;

  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS)
    if (style & TW_BOARD_BREADCRUMBS && crumbs.steps[tw_square_index (at)] > 0)
      put (target, on_square (at), 1, tw_board_art_breadcrumb, crumbs.steps[tw_square_index (at)]);
  for (int i = 0; style & TW_BOARD_CODE && i < TW_CODE_LENGTH; i++)
    put (target, on_square (tw_square_from_number (i)), 1, tw_board_art_code_number, code.numbers[i]);
  for (int i = 0; i < MIN (n_ideas, TW_SHOWN_IDEAS); i++)
    put (target, on_side (ideas[i].at, ideas[i].side), 1, tw_board_art_door_idea, i + 1);
}

static void
put_board (Target target, const TwBoard *board, guint style)
{
  target.plain = style & TW_BOARD_PLAIN ? TW_ART_PLAIN : 0;
  put_floor (&target, board, style);
  put_walls (&target, board);
  put_numbers (&target, board, style);
}

void
tw_board_draw (const TwBoard *board, guint style, cairo_t *cr, const TwTheme *theme)
{
  put_board ((Target){ .cr = cr, .theme = theme }, board, style);
}

/* One wall can change every square's marks, so the board is painted and signed whole. */
static void
paint (const TwScene *scene, TwPainter *painter, G_GNUC_UNUSED TwRect tiles)
{
  const TwBoardScene *self = (const TwBoardScene *) scene;

  put_board ((Target){ .painter = painter }, self->board, self->style);
}

static void
sign (const TwScene *scene, G_GNUC_UNUSED TwRect tiles, GByteArray *signature)
{
  const TwBoardScene *self = (const TwBoardScene *) scene;
  const guint64 look[] = { self->board->walls, self->board->doors, self->board->player, self->style };

  g_byte_array_append (signature, (const guint8 *) look, sizeof look);
}

TwBoardScene
tw_board_scene (const TwBoard *board, guint style)
{
  return (TwBoardScene){ .scene = { .columns = TW_BOARD_SIDE, .rows = TW_BOARD_SIDE, .paint = paint, .sign = sign },
                         .board = board,
                         .style = style };
}
