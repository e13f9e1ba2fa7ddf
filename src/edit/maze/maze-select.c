/* Selecting in a maze, and what can be done with a selection. Locked layers stay as they are; hidden ones come along,
 * so that nothing is left behind unseen. */

#include "edit/maze/maze-tools.h"

#include "edit/core/paint-tools.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/maze-proposal.h"
#include "model/events/relink.h"
#include "model/things/thing.h"

#include <glib/gi18n.h>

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

static const TwRegion *
get_region (TwEditor *editor)
{
  return get_selection (editor)->region;
}

static void
set_region (TwEditor *editor, TwRegion *region)
{
  tw_maze_editor_select (TW_MAZE_EDITOR (editor), region);
}

static TwBlock *
lift (TwEditor *editor, const TwRegion *region)
{
  return tw_block_copy (tw_editor_get_adventure (editor), tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), region);
}

/* The tiles that a block now covers become the selection. If what it brings found no room, the change is rolled back.
 */
static void
finish_placing (TwEditor *editor, const TwBlock *block, TwPoint corner, const GError *error)
{
  if (!error) {
    set_region (editor, tw_block_get_footprint (block, get_floor (editor), corner));
    get_selection (editor)->placed = TRUE;
    get_selection (editor)->placed_stamp = tw_editor_get_adventure (editor)->part.stamp;
    return;
  }
  get_selection (editor)->placed = FALSE;
  tw_document_rewind (tw_editor_get_document (editor));
  tw_editor_refuse (editor, error->message);
}

static int
count_things (const TwAdventure *adventure, int floor)
{
  g_autoptr (GArray) things = tw_adventure_list_things (adventure, floor);

  return (int) things->len;
}

/* `block` was lifted from `region`, and then turned by `how` unless that is NULL. Links follow it. */
static void
move (TwEditor *editor, const TwRegion *region, const TwBlock *block, const TwTransform *how, TwPoint corner)
{
  g_autoptr (TwAdventure) source = tw_part_ref (tw_editor_get_adventure (editor));
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (editor));
  int index = tw_maze_editor_get_index (TW_MAZE_EDITOR (editor));
  TwTileMove tiles = { index, index, region, how, how != NULL, corner, !can_move_events (editor) };
  g_autoptr (GError) error = NULL;

  if (tw_block_clear (adventure, index, region, get_layers (editor), &error) &&
      tw_block_move (block, adventure, source, index, &tiles, get_layers (editor), &error) && !how &&
      get_layers (editor) & TW_LAYER_BIT (TW_LAYER_WALLS))
    tw_maze_rejoin_room (adventure, index, source, region, corner, get_layers (editor));
  finish_placing (editor, block, corner, error);
  get_selection (editor)->n_covered =
    count_things (source, index) - count_things (tw_editor_get_adventure (editor), index);
}

TwPoint
tw_maze_locate_paste (TwMazeEditor *editor, TwPoint pointer)
{
  TwRect shape = tw_region_get_bounds (tw_maze_editor_get_selection (editor)->pasting->shape);

  return tw_selection_keep_inside (
    TW_EDITOR (editor),
    (TwRect){ pointer.x - shape.width / 2, pointer.y - shape.height / 2, shape.width, shape.height });
}

static void
put_down (TwEditor *editor, TwPoint pointer)
{
  const TwMazeSelection *selection = get_selection (editor);
  TwPoint corner = tw_maze_locate_paste (TW_MAZE_EDITOR (editor), pointer);
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (editor));
  int index = tw_maze_editor_get_index (TW_MAZE_EDITOR (editor));
  g_autoptr (GError) error = NULL;

  if (selection->drops_cut)
    tw_cut_place (selection->cut, adventure, index, corner, get_layers (editor), &error);
  else
    tw_block_paste (selection->pasting, adventure, index, corner, get_layers (editor), &error);
  finish_placing (editor, selection->pasting, corner, error);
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

static TwRegion *
find (TwEditor *editor, TwPoint at)
{
  TwSelectMode mode = tw_maze_editor_get_options (TW_MAZE_EDITOR (editor)).select_mode;
  const TwFloor *floor = get_floor (editor);

  if (mode == TW_SELECT_ROOM)
    return tw_maze_find_room (floor, at);
  return mode == TW_SELECT_SAME ? find_same (floor, at, tw_maze_editor_get_layer (TW_MAZE_EDITOR (editor))) : NULL;
}

static void
drag (TwEditor *editor, const TwRegion *from, TwPoint corner)
{
  g_autoptr (TwBlock) block = lift (editor, from);
  TwRect bounds = tw_region_get_bounds (from);

  /* A proposal moves over the tiles, and leaves them where they are. */
  if ((corner.x == bounds.x && corner.y == bounds.y) || tw_maze_has_proposal (TW_MAZE_EDITOR (editor)))
    set_region (editor, tw_block_get_footprint (block, get_floor (editor), corner));
  else
    move (editor, from, block, NULL, corner);
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  gboolean is_rectangle = tw_maze_editor_get_options (TW_MAZE_EDITOR (editor)).select_mode == TW_SELECT_RECTANGLE;

  return (stroke->memory == TW_DRAG_SELECT && is_rectangle ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static void
begin (TwEditor *editor)
{
  TwMazeSelection *selection = get_selection (editor);

  selection->drops_cut = selection->pasting && can_move_events (editor) &&
                         tw_cut_is_moving (selection->cut, tw_editor_get_adventure (editor));
  if (selection->drops_cut)
    tw_cut_note_dropping (selection->cut, tw_editor_get_adventure (editor));
}

/* A thing that a moved room lands on is easily missed. */
static void
tell_of_covered_things (TwEditor *editor)
{
  TwMazeSelection *selection = get_selection (editor);
  int count = selection->placed && selection->placed_stamp == tw_editor_get_adventure (editor)->part.stamp
                ? selection->n_covered
                : 0;
  g_autofree char *text =
    g_strdup_printf (ngettext ("The tiles took the place of %d thing · Undo brings it back",
                               "The tiles took the place of %d things · Undo brings them back", count),
                     count);

  selection->n_covered = 0;
  if (count > 0)
    tw_editor_refuse (editor, text);
}

static void
end (TwEditor *editor)
{
  TwMazeSelection *selection = get_selection (editor);
  g_autofree char *keys =
    selection->pasting && selection->placed && !selection->drops_cut
      ? tw_block_compare_keys (selection->pasting, tw_editor_get_adventure (editor), get_layers (editor))
      : NULL;

  tell_of_covered_things (editor);
  if (selection->pasting && !selection->pasting->is_stamp)
    g_clear_pointer (&selection->pasting, tw_clip_free);
  if (keys)
    tw_editor_refuse (editor, keys);
  if (selection->placed && selection->drops_cut)
    tw_cut_note_dropped (selection->cut, tw_editor_get_adventure (editor));
  else if (selection->placed)
    tw_cut_note_cover (selection->cut, get_floor (editor), selection->region);
}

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
  if (tw_maze_has_proposal (TW_MAZE_EDITOR (editor)))
    tw_maze_drop_proposal (TW_MAZE_EDITOR (editor));
  else if (!is_pasting (editor))
    set_region (editor, NULL);
  g_clear_pointer (&get_selection (editor)->pasting, tw_clip_free);
  tw_editor_emit_changed (editor);
}

static char *
copy (TwEditor *editor)
{
  TwMazeSelection *selection = get_selection (editor);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwBlock) block = tw_block_copy_to_paste (
    tw_editor_get_adventure (editor), tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), selection->region, &error);
  char *text = block ? tw_clip_to_text (block, &tw_floor_editing) : NULL;

  if (!text) {
    tw_editor_refuse (editor, error ? error->message : _ ("It is too large for the clipboard"));
    return g_strdup ("");
  }
  g_clear_pointer (&selection->cut, tw_cut_free);
  selection->cut = tw_cut_new (tw_editor_get_adventure (editor), tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)),
                               selection->region, text);
  return text;
}

static void
clear (TwEditor *editor)
{
  g_autoptr (TwAdventure) before = tw_part_ref (tw_editor_get_adventure (editor));
  TwAdventure *adventure = tw_document_begin (tw_editor_get_document (editor), _ ("Clear Selection"));
  g_autoptr (GError) error = NULL;

  if (!tw_block_clear (adventure, tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), get_selection (editor)->region,
                       get_layers (editor), &error)) {
    tw_document_cancel (tw_editor_get_document (editor));
    tw_editor_refuse (editor, error->message);
    return;
  }
  tw_selection_commit (editor, tw_region_get_bounds (get_selection (editor)->region));
  if (can_move_events (editor))
    tw_cut_note_clear (get_selection (editor)->cut, before, tw_editor_get_adventure (editor),
                       tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)), get_selection (editor)->region);
}

static gboolean
paste (TwEditor *editor, const char *text, GError **error)
{
  TwBlock *block = tw_clip_from_text (text, &tw_floor_editing, error);

  if (!block)
    return FALSE;
  tw_editor_set_tool (editor, tw_tool_select.id);
  g_clear_pointer (&get_selection (editor)->pasting, tw_clip_free);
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
      g_clear_pointer (&selection->pasting, tw_clip_free);
      tw_editor_refuse (editor, error->message);
    }
    tw_editor_emit_changed (editor);
    return;
  }

  bounds = tw_region_get_bounds (selection->region);
  block = lift (editor, selection->region);
  tw_block_transform (block, how);
  if (block->shape->width > get_floor (editor)->width || block->shape->height > get_floor (editor)->height) {
    tw_editor_refuse (editor, _ ("Turned, the selection would not fit on this floor"));
    return;
  }

  move (editor, selection->region, block, &how, tw_selection_begin_transform (editor, bounds, how));
  tw_selection_commit (editor, bounds);
  tell_of_covered_things (editor);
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
  .get_region = get_region,
  .take_region = set_region,
  .find = find,
  .hover = hover,
  .begin = begin,
  .end = end,
  .move = drag,
  .put_down = put_down,
};
