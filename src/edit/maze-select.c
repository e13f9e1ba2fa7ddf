/* Selecting in a maze, and what can be done with a selection. Locked layers stay as they are; hidden ones come along,
 * so that nothing is left behind unseen. */

#include "edit/maze-tools.h"

#include "edit/maze-draft.h"
#include "edit/paint-tools.h"
#include "edit/selection.h"
#include "model/relink.h"

#include <glib/gi18n.h>

typedef enum {
  STROKE_SELECT,
  STROKE_MOVE,
  STROKE_PASTE,
  STROKE_PASTE_CUT
} StrokeKind;

static TwMazeSelection *
get_selection (TwEditor *editor)
{
  return tw_maze_editor_get_selection (TW_MAZE_EDITOR (editor));
}

static const TwFloor *
get_floor (TwEditor *editor)
{
  return tw_maze_editor_get_floor (TW_MAZE_EDITOR (editor));
}

static guint
get_layers (TwEditor *editor)
{
  return TW_ALL_LAYERS & ~tw_maze_editor_get_options (TW_MAZE_EDITOR (editor)).locked;
}

static gboolean
can_move_events (TwEditor *editor)
{
  return (get_layers (editor) & TW_LAYER_BIT (TW_LAYER_EVENTS)) != 0;
}

static const TwAdventure *
get_adventure (TwEditor *editor)
{
  return tw_document_get (tw_editor_get_document (editor));
}

static void
set_region (TwEditor *editor, TwRegion *region)
{
  tw_maze_editor_select (TW_MAZE_EDITOR (editor), region);
}

static TwBlock *
lift (TwEditor *editor, const TwRegion *region)
{
  return tw_block_copy (get_adventure (editor), tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), region);
}

/* The tiles that a block now covers become the selection. If its events found no room, the change is rolled back. */
static void
finish_placing (TwEditor *editor, const TwBlock *block, TwPoint corner, const GError *error)
{
  if (!error) {
    set_region (editor, tw_block_get_footprint (block, get_floor (editor), corner));
    get_selection (editor)->placed = TRUE;
    return;
  }
  get_selection (editor)->placed = FALSE;
  tw_document_rewind (tw_editor_get_document (editor));
  tw_maze_editor_refuse (TW_MAZE_EDITOR (editor), error->message);
}

static void
put_down (TwEditor *editor, const TwBlock *block, TwPoint corner, const TwCut *cut)
{
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (editor));
  int index = tw_maze_editor_get_index (TW_MAZE_EDITOR (editor));
  g_autoptr (GError) error = NULL;

  if (cut)
    tw_cut_place (cut, adventure, index, corner, get_layers (editor), &error);
  else
    tw_block_paste (block, adventure, index, corner, get_layers (editor), &error);
  finish_placing (editor, block, corner, error);
}

/* `block` was lifted from `region`, and then turned by `how` unless that is NULL. Links follow it. */
static void
move (TwEditor *editor, const TwRegion *region, const TwBlock *block, const TwTransform *how, TwPoint corner)
{
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (editor));
  int index = tw_maze_editor_get_index (TW_MAZE_EDITOR (editor));
  guint layers = get_layers (editor);
  gboolean events_stay = !can_move_events (editor);
  g_autoptr (GError) error = NULL;

  tw_block_clear (tw_adventure_edit_floor (adventure, index), region, layers);
  tw_block_place (block, adventure, index, corner, layers);
  /* With both walls and events locked only the furniture moves, and links have nothing to follow. */
  if (!events_stay || layers & TW_LAYER_BIT (TW_LAYER_WALLS))
    tw_relink_move (adventure, &(TwTileMove){ index, index, region, how, how != NULL, corner, events_stay }, &error);
  finish_placing (editor, block, corner, error);
}

TwPoint
tw_maze_locate_paste (TwMazeEditor *editor, TwPoint pointer)
{
  const TwBlock *block = tw_maze_editor_get_selection (editor)->pasting;

  return tw_block_keep_inside (block, tw_maze_editor_get_floor (editor),
                               (TwPoint){ pointer.x - block->shape->width / 2, pointer.y - block->shape->height / 2 });
}

static gboolean
spread_in_room (TwPoint from, TwSide side, TwPoint *to, gpointer floor)
{
  return tw_maze_spread (floor, from, side, to);
}

/* The tiles that agree with one in every field of the layer. */
static TwRegion *
find_same (const TwFloor *floor, TwPoint start, TwLayer layer)
{
  TwRegion *same = tw_region_new (floor->width, floor->height);
  TwTile mask = tw_layers_get_mask (TW_LAYER_BIT (layer));
  TwRect bounds = tw_floor_get_bounds (floor);

  tw_tile_set (&mask, TW_FIELD_SOLID, 1);
  TW_FOR_EACH_POINT (at, bounds)
    tw_region_set (same, at,
                   tw_tile_equal (*tw_floor_get (floor, at),
                                  tw_tile_merge (*tw_floor_get (floor, at), *tw_floor_get (floor, start), mask)));
  return same;
}

static void
update_select (TwEditor *editor, const TwStroke *stroke)
{
  TwSelectMode mode = tw_maze_editor_get_options (TW_MAZE_EDITOR (editor)).select_mode;
  const TwRegion *before = get_selection (editor)->before;
  const TwFloor *floor = get_floor (editor);
  gboolean combines = before && (stroke->start.shift || stroke->start.control);
  TwRegion *region = combines ? tw_region_copy (before) : tw_region_new (floor->width, floor->height);
  TwPoint start = stroke->start.spot.tile;

  if (mode == TW_SELECT_RECTANGLE) {
    tw_region_set_rect (region, tw_hover_rectangle (editor, stroke).tiles, !stroke->start.control);
  } else {
    g_autoptr (TwRegion) found =
      mode == TW_SELECT_ROOM ? tw_region_flood (floor->width, floor->height, start, spread_in_room, (gpointer) floor)
                             : find_same (floor, start, tw_maze_editor_get_layer (TW_MAZE_EDITOR (editor)));

    tw_region_set_region (region, found, !stroke->start.control);
  }
  set_region (editor, region);
}

static void
update_move (TwEditor *editor, const TwStroke *stroke)
{
  const TwRegion *before = get_selection (editor)->before;
  g_autoptr (TwBlock) block = lift (editor, before);
  TwRect bounds = tw_region_get_bounds (before);
  TwPoint wanted = { bounds.x + stroke->current.spot.tile.x - stroke->start.spot.tile.x,
                     bounds.y + stroke->current.spot.tile.y - stroke->start.spot.tile.y };
  TwPoint corner = tw_block_keep_inside (block, get_floor (editor), wanted);

  /* A draft moves over the tiles, and leaves them where they are. */
  if ((corner.x == bounds.x && corner.y == bounds.y) || tw_maze_has_draft (TW_MAZE_EDITOR (editor))) {
    set_region (editor, tw_block_get_footprint (block, get_floor (editor), corner));
    return;
  }
  move (editor, before, block, NULL, corner);
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  gboolean is_rectangle = tw_maze_editor_get_options (TW_MAZE_EDITOR (editor)).select_mode == TW_SELECT_RECTANGLE;

  return (stroke->memory == STROKE_SELECT && is_rectangle ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static const char *
begin (TwEditor *editor, TwStroke *stroke)
{
  TwMazeSelection *selection = get_selection (editor);
  gboolean on_selection = selection->region && tw_region_contains (selection->region, stroke->start.spot.tile);

  selection->before = selection->region ? tw_region_copy (selection->region) : NULL;
  if (selection->pasting && can_move_events (editor) && tw_cut_is_moving (selection->cut, get_adventure (editor))) {
    stroke->memory = STROKE_PASTE_CUT;
    tw_cut_note_dropping (selection->cut, get_adventure (editor));
  } else if (selection->pasting) {
    stroke->memory = STROKE_PASTE;
  } else if (on_selection && !stroke->start.shift && !stroke->start.control) {
    stroke->memory = STROKE_MOVE;
  }
  return selection->pasting ? _ ("Paste") : _ ("Move Selection");
}

static void
update (TwEditor *editor, TwStroke *stroke)
{
  if (stroke->memory == STROKE_PASTE || stroke->memory == STROKE_PASTE_CUT)
    put_down (editor, get_selection (editor)->pasting,
              tw_maze_locate_paste (TW_MAZE_EDITOR (editor), stroke->current.spot.tile),
              stroke->memory == STROKE_PASTE_CUT ? get_selection (editor)->cut : NULL);
  else if (stroke->memory == STROKE_MOVE)
    update_move (editor, stroke);
  else
    update_select (editor, stroke);
}

static void
end (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwMazeSelection *selection = get_selection (editor);

  g_clear_pointer (&selection->pasting, tw_block_free);
  if (cancelled)
    set_region (editor, g_steal_pointer (&selection->before));
  /* A click on the selection that never became a move selects afresh. */
  else if (stroke->memory == STROKE_MOVE && stroke->start.spot.x == stroke->current.spot.x &&
           stroke->start.spot.y == stroke->current.spot.y)
    update_select (editor, stroke);
  else if (selection->placed && stroke->memory == STROKE_PASTE_CUT)
    tw_cut_note_dropped (selection->cut, get_adventure (editor));
  else if (selection->placed)
    tw_cut_note_cover (selection->cut, get_floor (editor), selection->region);
  g_clear_pointer (&selection->before, g_free);
}

const TwTool tw_tool_maze_select = {
  .id = "select",
  .label = N_ ("Select"),
  .icon = "tw-select-symbolic",
  .key = "s",
  .hint = N_ ("Shift adds · Ctrl subtracts · Drag the selection to move it"),
  .is_shape = TRUE,
  .hover = hover,
  .begin = begin,
  .update = update,
  .end = end,
};

static gboolean
has_selection (TwEditor *editor)
{
  return get_selection (editor)->region != NULL;
}

static gboolean
is_pasting (TwEditor *editor)
{
  return get_selection (editor)->pasting != NULL;
}

static void
select_all (TwEditor *editor)
{
  TwRegion *region = tw_region_new (get_floor (editor)->width, get_floor (editor)->height);

  tw_region_set_rect (region, tw_region_get_grid (region), TRUE);
  set_region (editor, region);
}

static void
select_none (TwEditor *editor)
{
  if (tw_maze_has_draft (TW_MAZE_EDITOR (editor)))
    tw_maze_drop_draft (TW_MAZE_EDITOR (editor));
  else if (!is_pasting (editor))
    set_region (editor, NULL);
  g_clear_pointer (&get_selection (editor)->pasting, tw_block_free);
  tw_editor_emit_changed (editor);
}

static char *
copy (TwEditor *editor)
{
  TwMazeSelection *selection = get_selection (editor);
  g_autoptr (TwBlock) block = lift (editor, selection->region);
  char *text = tw_block_to_text (block);

  if (!text)
    return g_strdup ("");
  g_clear_pointer (&selection->cut, tw_cut_free);
  selection->cut =
    tw_cut_new (get_adventure (editor), tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), selection->region, text);
  return text;
}

static void
commit (TwEditor *editor, TwRect bounds)
{
  TwPlace place = tw_editor_get_place (editor);

  place.tile = (TwPoint){ bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };
  tw_document_commit (tw_editor_get_document (editor), place);
}

static void
clear (TwEditor *editor)
{
  g_autoptr (TwAdventure) before = tw_part_ref (get_adventure (editor));

  tw_document_begin (tw_editor_get_document (editor), _ ("Clear Selection"));
  tw_block_clear (tw_maze_editor_edit_floor (TW_MAZE_EDITOR (editor)), get_selection (editor)->region,
                  get_layers (editor));
  commit (editor, tw_region_get_bounds (get_selection (editor)->region));
  if (can_move_events (editor))
    tw_cut_note_clear (get_selection (editor)->cut, before, get_adventure (editor),
                       tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), get_selection (editor)->region);
}

static gboolean
paste (TwEditor *editor, const char *text, GError **error)
{
  TwBlock *block = tw_block_from_text (text, error);

  if (!block)
    return FALSE;
  tw_editor_set_tool (editor, tw_tool_maze_select.id);
  g_clear_pointer (&get_selection (editor)->pasting, tw_block_free);
  get_selection (editor)->pasting = block;
  tw_cut_note_pasting (get_selection (editor)->cut, text);
  tw_editor_emit_changed (editor);
  return TRUE;
}

static void
transform (TwEditor *editor, TwTransform how)
{
  TwMazeSelection *selection = get_selection (editor);
  g_autoptr (TwBlock) block = NULL;
  TwRect bounds;

  if (selection->pasting) {
    g_autoptr (GError) error = NULL;

    tw_block_transform (selection->pasting, how);
    tw_cut_note_turn (selection->cut, how);
    if (!tw_block_turn_rules (selection->pasting, how, &error)) {
      g_clear_pointer (&selection->pasting, tw_block_free);
      tw_maze_editor_refuse (TW_MAZE_EDITOR (editor), error->message);
    }
    tw_editor_emit_changed (editor);
    return;
  }

  bounds = tw_region_get_bounds (selection->region);
  block = lift (editor, selection->region);
  tw_block_transform (block, how);
  if (block->shape->width > get_floor (editor)->width || block->shape->height > get_floor (editor)->height) {
    tw_maze_editor_refuse (TW_MAZE_EDITOR (editor), _ ("Turned, the selection would not fit on this floor"));
    return;
  }

  /* Halves round toward zero, so that a second turn comes back to the same tiles. */
  tw_document_begin (tw_editor_get_document (editor),
                     tw_transform_swaps_axes (how) ? _ ("Turn Selection") : _ ("Mirror Selection"));
  move (editor, selection->region, block, &how,
        tw_block_keep_inside (block, get_floor (editor),
                              (TwPoint){ bounds.x + (bounds.width - block->shape->width) / 2,
                                         bounds.y + (bounds.height - block->shape->height) / 2 }));
  commit (editor, bounds);
  tw_cut_note_cover (selection->cut, get_floor (editor), selection->region);
}

const TwSelectionClass tw_maze_selection_class = {
  .has_selection = has_selection,
  .is_pasting = is_pasting,
  .select_all = select_all,
  .select_none = select_none,
  .copy = copy,
  .clear = clear,
  .paste = paste,
  .transform = transform,
};
