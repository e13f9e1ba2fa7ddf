#include "edit/boards/board-ops.h"

#include "base/error.h"
#include "edit/core/list-ops.h"
#include "generate/board-pick.h"
#include "model/events/relink.h"

static TwDocument *
get_document (TwBoardEditor *editor)
{
  return tw_editor_get_document (TW_EDITOR (editor));
}

static TwBoard *
begin_on_board (TwBoardEditor *editor, const char *name)
{
  tw_document_begin (get_document (editor), name);
  return tw_board_editor_edit_board (editor);
}

/* The player with the fewest boards. */
static TwPlayer
choose_player (const TwAdventure *adventure)
{
  int counts[TW_N_PLAYERS] = { 0 };
  TwPlayer best = 0;

  for (int i = 0; i < tw_adventure_count_boards (adventure); i++)
    counts[tw_adventure_get_board (adventure, i)->player]++;
  for (TwPlayer player = 0; player < TW_N_PLAYERS; player++)
    if (counts[player] < counts[best])
      best = player;
  return best;
}

static gboolean
insert (TwBoardEditor *editor, const char *step, const TwBoard *board, GError **error)
{
  int index = tw_board_editor_get_index (editor) + 1;

  if (!tw_adventure_check_boards (tw_board_editor_get_adventure (editor), 1, error))
    return FALSE;
  g_ptr_array_insert (tw_document_begin (get_document (editor), step)->boards, index, tw_part_ref (board));
  tw_parts_commit_at (TW_EDITOR (editor), tw_board_editor_get_adventure (editor)->boards, index);
  return TRUE;
}

static gboolean
insert_new (TwBoardEditor *editor, const char *step, TwEdges walls, TwEdges doors, GError **error)
{
  const GPtrArray *boards = tw_board_editor_get_adventure (editor)->boards;
  g_autofree char *name =
    tw_parts_choose_name (boards, G_STRUCT_OFFSET (TwBoard, name), tw_default_board_name, (int) boards->len);
  g_autoptr (TwBoard) board = tw_board_new (name, walls);

  board->doors = doors;
  board->player = choose_player (tw_board_editor_get_adventure (editor));
  return insert (editor, step, board, error);
}

gboolean
tw_boards_add (TwBoardEditor *editor, GError **error)
{
  return insert_new (editor, _ ("Add Board"), 0, 0, error);
}

gboolean
tw_boards_duplicate (TwBoardEditor *editor, GError **error)
{
  g_autoptr (TwBoard) board = tw_part_duplicate (tw_board_editor_get_board (editor));

  tw_parts_name_as_copy (&board->name);
  return insert (editor, _ ("Duplicate Board"), board, error);
}

void
tw_boards_delete (TwBoardEditor *editor)
{
  g_ptr_array_remove_index (tw_document_begin (get_document (editor), _ ("Delete Board"))->boards,
                            tw_board_editor_get_index (editor));
  tw_parts_commit (TW_EDITOR (editor));
}

void
tw_boards_move (TwBoardEditor *editor, int to)
{
  g_return_if_fail (to >= 0 && to < tw_adventure_count_boards (tw_board_editor_get_adventure (editor)));

  tw_part_list_move (tw_document_begin (get_document (editor), _ ("Move Board"))->boards,
                     tw_board_editor_get_index (editor), to);
  tw_parts_commit_at (TW_EDITOR (editor), tw_board_editor_get_adventure (editor)->boards, to);
}

void
tw_boards_rename (TwBoardEditor *editor, const char *name)
{
  tw_set_string (&begin_on_board (editor, _ ("Rename Board"))->name, name);
  tw_parts_commit (TW_EDITOR (editor));
}

void
tw_boards_set_player (TwBoardEditor *editor, TwPlayer player)
{
  begin_on_board (editor, _ ("Change Colour"))->player = player;
  tw_parts_commit (TW_EDITOR (editor));
}

static gboolean
draw_lot (TwBoardEditor *editor, TwEdges *walls, GError **error)
{
  TwBoardOptions options = tw_board_editor_get_options (editor);
  TwBoardPicker picker;

  options.seed += options.seed_is_spent;
  options.seed_is_spent = TRUE;
  if (!tw_board_picker_init (&picker, tw_board_editor_get_census (editor), options.filter, options.seed, error))
    return FALSE;
  *walls = tw_board_picker_next (&picker);
  tw_board_editor_set_options (editor, options);
  return TRUE;
}

gboolean
tw_boards_pick (TwBoardEditor *editor, GError **error)
{
  TwEdges walls;

  return tw_adventure_check_boards (tw_board_editor_get_adventure (editor), 1, error) &&
         draw_lot (editor, &walls, error) && insert_new (editor, _ ("Pick Board"), walls, 0, error);
}

static void
replace_edges (TwBoardEditor *editor, const char *step, TwEdges walls, TwEdges doors)
{
  TwBoard *board = begin_on_board (editor, step);

  board->walls = walls;
  board->doors = doors;
  tw_parts_commit (TW_EDITOR (editor));
}

gboolean
tw_boards_pick_again (TwBoardEditor *editor, GError **error)
{
  TwEdges walls;

  if (!draw_lot (editor, &walls, error))
    return FALSE;
  replace_edges (editor, _ ("Pick Again"), walls, 0);
  return TRUE;
}

gboolean
tw_boards_set_code (TwBoardEditor *editor, const char *text, gboolean is_typing, GError **error)
{
  const TwBoard *shown = tw_board_editor_get_board (editor);
  g_autofree char *run = NULL;
  TwBoard *board;
  TwEdges walls, doors = is_typing && shown ? shown->doors : 0;

  if (!tw_code_parse_board (text, &walls, &doors, error))
    return FALSE;
  doors &= walls;
  if (!shown)
    return insert_new (editor, _ ("Add Board"), walls, doors, error);
  if (walls == shown->walls && doors == shown->doors)
    return TRUE;
  run = is_typing ? g_strdup_printf ("board code %u", shown->part.id) : NULL;
  tw_document_begin_run (get_document (editor), _ ("Enter Code"), run);
  board = tw_board_editor_edit_board (editor);
  board->walls = walls;
  board->doors = doors;
  tw_parts_commit (TW_EDITOR (editor));
  return TRUE;
}

void
tw_boards_clear (TwBoardEditor *editor)
{
  replace_edges (editor, _ ("Clear Board"), 0, 0);
}

void
tw_boards_transform (TwBoardEditor *editor, TwTransform transform)
{
  const TwBoard *board = tw_board_editor_get_board (editor);

  replace_edges (editor, tw_transform_swaps_axes (transform) ? _ ("Turn Board") : _ ("Mirror Board"),
                 tw_edges_transform (board->walls, transform), tw_edges_transform (board->doors, transform));
}

void
tw_boards_place_door (TwBoardEditor *editor, int rank)
{
  const TwBoard *board = tw_board_editor_get_board (editor);
  TwDoorIdea ideas[TW_INNER_EDGES];

  if (rank >= 0 && rank < tw_board_suggest_doors (board->walls & ~board->doors, ideas))
    replace_edges (editor, _ ("Place Door"), board->walls,
                   board->doors | tw_edges_at (ideas[rank].at, ideas[rank].side));
}

TwFloor *
tw_boards_make_floor (TwBoardEditor *editor, const TwArrangement *arrangement, const int *indices, gboolean wrap)
{
  const TwBoard *boards[TW_MOST_ARRANGED] = { NULL };
  g_autoptr (GString) name = g_string_new (NULL);

  for (int i = 0; i < arrangement->n_boards; i++) {
    boards[i] = tw_adventure_get_board (tw_board_editor_get_adventure (editor), indices[i]);
    g_string_append_printf (name, i ? " + %s" : "%s", boards[i]->name);
  }
  return tw_floor_new_from_boards (name->str, arrangement, boards, wrap);
}

gboolean
tw_boards_add_floor (TwBoardEditor *editor, const TwFloor *floor, TwPlace *place, GError **error)
{
  const TwAdventure *adventure = tw_board_editor_get_adventure (editor);

  *place = (TwPlace){
    .page = TW_PAGE_MAZE, .id = floor->part.id, .index = tw_adventure_count_floors (adventure), .tile = TW_NO_TILE
  };
  if (!tw_adventure_check_growth (adventure, 1, floor->width * floor->height, error))
    return FALSE;
  if (!tw_relink_insert_floor (tw_document_begin (get_document (editor), _ ("Put Boards in the Maze")), place->index,
                               floor, error)) {
    tw_document_cancel (get_document (editor));
    return FALSE;
  }
  tw_document_commit (get_document (editor), *place);
  return TRUE;
}
