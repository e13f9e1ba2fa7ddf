#include "edit/boards/board-ops.h"

#include "base/error.h"
#include "generate/board-pick.h"
#include "model/events/relink.h"

static TwBoard *
begin_on_board (TwBoardEditor *editor, const char *name)
{
  tw_maps_begin (TW_EDITOR (editor), name);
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

static TwPart *
make (TwEditor *editor)
{
  const GPtrArray *boards = tw_maps_get_list (editor);
  g_autofree char *name = tw_parts_choose_name (boards, tw_board_kind.name, tw_default_board_name, (int) boards->len);
  TwBoard *board = tw_board_new (name, 0);

  board->player = choose_player (tw_editor_get_adventure (editor));
  return &board->part;
}

static gboolean
insert_new (TwBoardEditor *editor, const char *step, TwEdges walls, TwEdges doors, GError **error)
{
  g_autoptr (TwBoard) board = (TwBoard *) make (TW_EDITOR (editor));

  board->walls = walls;
  board->doors = doors;
  return tw_maps_insert (TW_EDITOR (editor), step, &board->part, error);
}

void
tw_boards_set_player (TwBoardEditor *editor, TwPlayer player)
{
  begin_on_board (editor, _ ("Change Colour"))->player = player;
  tw_maps_commit (TW_EDITOR (editor));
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

  return tw_adventure_check_boards (tw_editor_get_adventure (TW_EDITOR (editor)), 1, error) &&
         draw_lot (editor, &walls, error) && insert_new (editor, _ ("Pick Board"), walls, 0, error);
}

static void
replace_edges (TwBoardEditor *editor, const char *step, TwEdges walls, TwEdges doors)
{
  TwBoard *board = begin_on_board (editor, step);

  board->walls = walls;
  board->doors = doors;
  tw_maps_commit (TW_EDITOR (editor));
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
  tw_document_begin_run (tw_editor_get_document (TW_EDITOR (editor)), _ ("Enter Code"), run);
  board = tw_board_editor_edit_board (editor);
  board->walls = walls;
  board->doors = doors;
  tw_maps_commit (TW_EDITOR (editor));
  return TRUE;
}

static gboolean
has_board (TwEditor *editor)
{
  return tw_maps_get_shown (editor).index >= 0;
}

static char *
copy (TwEditor *editor)
{
  const TwBoard *board = tw_board_editor_get_board (TW_BOARD_EDITOR (editor));

  return tw_code_format_board (board->walls, board->doors);
}

static gboolean
paste (TwEditor *editor, const char *text, GError **error)
{
  return tw_boards_set_code (TW_BOARD_EDITOR (editor), text, FALSE, error);
}

static void
clear (TwEditor *editor)
{
  replace_edges (TW_BOARD_EDITOR (editor), _ ("Clear Board"), 0, 0);
}

/* The treasures stay where they are. */
static void
transform (TwEditor *editor, TwTransform how)
{
  const TwBoard *board = tw_board_editor_get_board (TW_BOARD_EDITOR (editor));

  replace_edges (TW_BOARD_EDITOR (editor), tw_transform_swaps_axes (how) ? _ ("Turn Board") : _ ("Mirror Board"),
                 tw_edges_transform (board->walls, how), tw_edges_transform (board->doors, how));
}

const TwSelectionClass tw_board_selection_class = {
  .is_whole = TRUE,
  .has_selection = has_board,
  .copy = copy,
  .clear = clear,
  .paste = paste,
  .transform = transform,
};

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
    boards[i] = tw_adventure_get_board (tw_editor_get_adventure (TW_EDITOR (editor)), indices[i]);
    g_string_append_printf (name, i ? " + %s" : "%s", boards[i]->name);
  }
  return tw_floor_new_from_boards (name->str, arrangement, boards, wrap);
}

gboolean
tw_boards_add_floor (TwBoardEditor *editor, const TwFloor *floor, TwPlace *place, GError **error)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (editor));

  *place = (TwPlace){
    .page = TW_PAGE_MAZE, .id = floor->part.id, .index = tw_adventure_count_floors (adventure), .tile = TW_NO_TILE
  };
  if (!tw_adventure_check_growth (adventure, 1, floor->width * floor->height, error))
    return FALSE;
  if (!tw_relink_insert_floor (tw_maps_begin (TW_EDITOR (editor), _ ("Put Boards in the Maze")), place->index, floor,
                               error)) {
    tw_document_cancel (tw_editor_get_document (TW_EDITOR (editor)));
    return FALSE;
  }
  tw_document_commit (tw_editor_get_document (TW_EDITOR (editor)), *place);
  return TRUE;
}

static gboolean
bring (TwImport *import, G_GNUC_UNUSED GError **error)
{
  for (int i = 0; i < tw_adventure_count_boards (import->guest); i++)
    g_ptr_array_add (import->host->boards, tw_part_duplicate (tw_adventure_get_board (import->guest, i)));
  return TRUE;
}

const TwMapEditing tw_board_editing = {
  .kind = &tw_board_kind,
  .add_step = N_ ("Add Board"),
  .duplicate_step = N_ ("Duplicate Board"),
  .delete_step = N_ ("Delete Board"),
  .move_step = N_ ("Move Board"),
  .rename_step = N_ ("Rename Board"),
  .make = make,
  .bring = bring,
};
