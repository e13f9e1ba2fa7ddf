/* The two tools of the Boards page. Each draws along the lines as the maze's wall tool does, and takes away again if
 * the whole path is already what it draws. */

#include "edit/boards/board-editor.h"
#include "edit/core/wall-path.h"

#include <glib/gi18n.h>

static TwEdges
get_edges (const TwStroke *stroke)
{
  g_autoptr (GArray) sides = tw_wall_path_list_sides (stroke, TW_BOARD_BOUNDS);
  TwEdges edges = 0;

  for (guint i = 0; i < sides->len; i++) {
    TwWallSide edge = g_array_index (sides, TwWallSide, i);

    if (tw_rect_contains (TW_BOARD_BOUNDS, edge.tile))
      edges |= tw_edges_at (edge.tile, edge.side);
  }
  return edges;
}

static gboolean
removes (TwEditor *editor, TwEdges edges)
{
  TwDocument *document = tw_editor_get_document (editor);
  const TwBoard *before = tw_adventure_get_board (tw_document_is_busy (document) ? tw_document_get_base (document)
                                                                                 : tw_document_get (document),
                                                  tw_maps_get_shown (editor).index);

  return !(edges & ~(tw_editor_get_tool (editor) == &tw_tool_board_door ? before->doors : before->walls));
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  g_autoptr (GArray) sides = tw_wall_path_list_sides (stroke, TW_BOARD_BOUNDS);
  TwEdges edges = get_edges (stroke);

  return edges ? tw_wall_path_mark (sides, TW_MARK_EDGE, removes (editor, edges)) : (TwMark){ .kind = TW_MARK_NONE };
}

static const char *
begin (TwEditor *editor, G_GNUC_UNUSED TwStroke *stroke)
{
  return tw_editor_get_tool (editor) == &tw_tool_board_door ? _ ("Change Doors") : _ ("Change Walls");
}

static void
update (TwEditor *editor, TwStroke *stroke)
{
  TwBoard *board = tw_board_editor_edit_board (TW_BOARD_EDITOR (editor));
  TwEdges *drawn = tw_editor_get_tool (editor) == &tw_tool_board_door ? &board->doors : &board->walls;
  TwEdges edges = get_edges (stroke);

  if (removes (editor, edges)) {
    *drawn &= ~edges;
    board->doors &= board->walls;
  } else {
    *drawn |= edges;
    board->walls |= board->doors;
  }
}

const TwTool tw_tool_board_wall = {
  .id = "wall",
  .label = N_ ("Wall"),
  .icon = "tw-wall-symbolic",
  .key = "w",
  .hint = N_ ("Click a line, or drag along it, to add or remove walls"),
  .is_shape = TRUE,
  .follows_lines = TRUE,
  .hover = hover,
  .begin = begin,
  .update = update,
};

const TwTool tw_tool_board_door = {
  .id = "door",
  .label = N_ ("Door"),
  .icon = "tw-edge-door-symbolic",
  .key = "d",
  .hint = N_ ("Click a wall to add or remove a door"),
  .is_shape = TRUE,
  .follows_lines = TRUE,
  .hover = hover,
  .begin = begin,
  .update = update,
};
