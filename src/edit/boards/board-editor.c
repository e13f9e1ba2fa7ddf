#include "edit/boards/board-editor.h"

#include "edit/boards/board-ops.h"
#include "edit/core/list-ops.h"

#include <glib/gi18n.h>

/* The first seed is short enough to note down. */
#define FIRST_SEEDS 100000

struct _TwBoardEditor {
  TwEditor parent_instance;

  guint id;
  int index;
  TwBoardOptions options;
  const TwTool *tool; /* as it was at the last change */
  TwBoardScene scene;
  TwCensus *census;
};

G_DEFINE_FINAL_TYPE (TwBoardEditor, tw_board_editor, TW_TYPE_EDITOR)

static const TwTool *const tools[] = { &tw_tool_board_wall, &tw_tool_board_door, NULL };

const TwBoard *
tw_board_editor_get_board (TwBoardEditor *self)
{
  return self->index < 0 ? NULL : tw_adventure_get_board (tw_editor_get_adventure (TW_EDITOR (self)), self->index);
}

TwBoard *
tw_board_editor_edit_board (TwBoardEditor *self)
{
  return tw_adventure_edit_board (tw_document_edit (tw_editor_get_document (TW_EDITOR (self))), self->index);
}

static const TwScene *
get_scene (TwEditor *editor)
{
  TwBoardEditor *self = TW_BOARD_EDITOR (editor);

  if (self->index < 0)
    return NULL;
  self->scene =
    tw_board_scene (tw_board_editor_get_board (self),
                    self->options.style | (self->options.pane == TW_BOARD_PANE_DOORS ? TW_BOARD_DOOR_IDEAS : 0));
  return &self->scene.scene;
}

static TwPlace
get_place (TwEditor *editor)
{
  TwBoardEditor *self = TW_BOARD_EDITOR (editor);

  return (TwPlace){ .page = TW_PAGE_BOARDS, .id = self->id, .index = self->index, .tile = TW_NO_TILE };
}

static void
show_place (TwEditor *editor, const TwPlace *place)
{
  TwBoardEditor *self = TW_BOARD_EDITOR (editor);

  self->id = place->id;
  self->index = place->index;
  tw_parts_locate (tw_editor_get_adventure (editor)->boards, &self->id, &self->index);
}

static void
pick (TwEditor *editor, const TwSpot *spot)
{
  gboolean is_door =
    (tw_board_editor_get_board (TW_BOARD_EDITOR (editor))->doors & tw_edges_at (spot->tile, spot->side)) != 0;

  tw_editor_set_tool (editor, is_door ? tw_tool_board_door.id : tw_tool_board_wall.id);
}

static void
describe (TwEditor *editor, const TwSpot *spot, GString *text)
{
  static const char *const kinds[] = { NULL, N_ ("home"), N_ ("treasure"), N_ ("exit") };
  const TwBoard *board = tw_board_editor_get_board (TW_BOARD_EDITOR (editor));
  int steps = tw_board_find_breadcrumbs (board->walls & ~board->doors).steps[tw_square_index (spot->tile)];
  int number = tw_square_get_number (spot->tile);
  TwSquareKind kind = tw_square_get_kind (spot->tile);

  g_string_append (text, " · ");
  if (steps == TW_CUT_OFF)
    g_string_append (text, _ ("cut off"));
  else
    g_string_append_printf (text, ngettext ("%d step", "%d steps", steps), steps);
  if (kinds[kind])
    g_string_append_printf (text, " · %s", _ (kinds[kind]));
  if (tw_squares_contain (tw_board_find_facts (board->walls).dead_ends, spot->tile))
    g_string_append_printf (text, " · %s", _ ("dead end"));
  if (number >= 0) {
    g_string_append (text, " · ");
    /* Translators: which of the twelve numbers of a board's code a square has. */
    g_string_append_printf (text, _ ("number %d"), number + 1);
  }
}

/* Taking up the door tool brings out the suggestions. */
static void
follow_tool (TwBoardEditor *self)
{
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (self));

  if (tool != self->tool && tool == &tw_tool_board_door)
    self->options.pane = TW_BOARD_PANE_DOORS;
  self->tool = tool;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&TW_BOARD_EDITOR (object)->census, tw_census_free);

  G_OBJECT_CLASS (tw_board_editor_parent_class)->finalize (object);
}

static void
tw_board_editor_class_init (TwBoardEditorClass *klass)
{
  TwEditorClass *editor_class = TW_EDITOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  editor_class->page = TW_PAGE_BOARDS;
  editor_class->maps = &tw_board_editing;
  editor_class->tools = tools;
  editor_class->selection = &tw_board_selection_class;
  editor_class->get_scene = get_scene;
  editor_class->get_place = get_place;
  editor_class->show_place = show_place;
  editor_class->pick = pick;
  editor_class->describe = describe;
}

static void
tw_board_editor_init (TwBoardEditor *self)
{
  self->options = (TwBoardOptions){ .style = TW_BOARD_BREADCRUMBS | TW_BOARD_DEAD_ENDS | TW_BOARD_FOURS,
                                    .filter = TW_DEFAULT_BOARD_FILTER,
                                    .seed = g_random_int_range (1, FIRST_SEEDS) };
  g_signal_connect (self, "changed", G_CALLBACK (follow_tool), NULL);
}

TwBoardEditor *
tw_board_editor_new (TwDocument *document)
{
  return tw_editor_new (TW_TYPE_BOARD_EDITOR, document);
}

TwBoardOptions
tw_board_editor_get_options (TwBoardEditor *self)
{
  return self->options;
}

void
tw_board_editor_set_options (TwBoardEditor *self, TwBoardOptions options)
{
  self->options = options;
  tw_editor_emit_changed (TW_EDITOR (self));
}

const TwCensus *
tw_board_editor_get_census (TwBoardEditor *self)
{
  if (!self->census)
    self->census = tw_census_new ();
  return self->census;
}
