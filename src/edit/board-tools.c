/* The two tools of the Boards page. Each draws along a line as the maze's wall tool does, and takes away again if the
 * whole run is already what it draws. */

#include "edit/board-editor.h"
#include "edit/wall-run.h"

#include <glib/gi18n.h>

static TwEdges
get_edges (const TwMark *run)
{
  TwEdges edges = 0;

  TW_FOR_EACH_POINT (at, run->tiles)
    edges |= tw_edges_at (at, run->side);
  return edges;
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwDocument *document = tw_editor_get_document (editor);
  const TwBoard *before = tw_adventure_get_board (tw_document_is_busy (document) ? tw_document_get_base (document)
                                                                                 : tw_document_get (document),
                                                  tw_board_editor_get_index (TW_BOARD_EDITOR (editor)));
  TwMark run = { TW_MARK_EDGE, tw_wall_run_get_tiles (stroke, TW_BOARD_BOUNDS), tw_wall_run_get_side (stroke), FALSE };
  TwEdges edges = get_edges (&run);

  run.removes = !(edges & ~(tw_editor_get_tool (editor) == &tw_tool_board_door ? before->doors : before->walls));
  return edges ? run : (TwMark){ .kind = TW_MARK_NONE };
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
  TwMark run;

  tw_wall_run_decide_axis (stroke);
  run = hover (editor, stroke);
  if (run.removes) {
    *drawn &= ~get_edges (&run);
    board->doors &= board->walls;
  } else {
    *drawn |= get_edges (&run);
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
  .hover = hover,
  .begin = begin,
  .update = update,
};
