#include "edit/stamps/stamp-ops.h"

#include "edit/core/bring-rows.h"
#include "edit/core/selection.h"
#include "edit/maze/maze-proposal.h"
#include "formats/core/format.h"
#include "model/adventure/picture-budget.h"
#include "model/data/picture-swap.h"

#include <glib/gi18n.h>
#include <string.h>

TwStamp *
tw_stamp_from_selection (TwMazeEditor *editor, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwBlock) block =
    tw_block_copy_to_paste (tw_maze_editor_get_adventure (editor), tw_maze_editor_get_index (editor),
                            tw_maze_editor_get_selection (editor)->region, &error);
  TwStamp *stamp;

  if (!block) {
    tw_editor_refuse (TW_EDITOR (editor), error->message);
    return NULL;
  }
  tw_part_forget_sources (block->content, NULL);
  stamp = tw_stamp_new (name, block->content, (const char *const *) block->own_keys);
  memcpy (stamp->shape, block->shape->tiles, tw_buffer_get_size (stamp->shape));
  return stamp;
}

GBytes *
tw_stamp_write (const TwStamp *stamp, GError **error)
{
  g_autoptr (TwAdventure) alone = tw_adventure_new (), read = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_ptr_array_add (alone->stamps, tw_part_ref (stamp));
  /* A stamp lies deeper in a file than a floor does, so an engine's own values may pass the limit of nesting. */
  if (!(bytes = tw_format_thinwall.write (alone, &(TwFormatOptions){ 0 }, error)) ||
      !(read = tw_format_thinwall.read (bytes, &(TwFormatOptions){ 0 }, error)))
    return NULL;
  return g_steal_pointer (&bytes);
}

TwStamp *
tw_stamp_make_whole (const TwStamp *stamp, const TwAdventure *adventure)
{
  TwStamp *whole = tw_part_duplicate (stamp);
  TwAdventure *content = tw_stamp_edit_content (whole);
  const TwFloor *floor = tw_stamp_get_floor (stamp);

  for (int i = 0; i < floor->width * floor->height; i++)
    if (stamp->shape[i])
      tw_block_copy_legend (content, adventure, &floor->tiles[i]);
  if (!content->tables->len)
    tw_gather_rows (content, adventure);
  tw_part_forget_sources (content, NULL);
  return whole;
}

TwAdventure *
tw_stamp_dress (const TwStamp *stamp, const TwAdventure *adventure)
{
  g_autoptr (TwStamp) whole = tw_stamp_make_whole (stamp, adventure);
  TwAdventure *dressed = tw_part_duplicate (tw_stamp_get_content (whole));
  TwFloor *floor = tw_adventure_edit_floor (dressed, 0);

  for (int i = 0; i < floor->width * floor->height; i++)
    if (!stamp->shape[i])
      floor->tiles[i] = TW_TILE_ROCK;
  return dressed;
}

TwRect
tw_stamp_get_bounds (const TwStamp *stamp)
{
  g_autoptr (TwRegion) shape = tw_region_new (tw_stamp_get_floor (stamp)->width, tw_stamp_get_floor (stamp)->height);

  memcpy (shape->tiles, stamp->shape, tw_buffer_get_size (stamp->shape));
  return tw_region_get_bounds (shape);
}

void
tw_stamp_take_in_hand (const TwStamp *stamp, TwMazeEditor *editor)
{
  TwMazeSelection *selection = tw_maze_editor_get_selection (editor);
  TwBlock *block = tw_clip_new (tw_stamp_get_floor (stamp)->width, tw_stamp_get_floor (stamp)->height);

  tw_part_unref (block->content);
  block->content = tw_part_duplicate (tw_stamp_get_content (stamp));
  memcpy (block->shape->tiles, stamp->shape, tw_buffer_get_size (stamp->shape));
  block->own_keys = tw_stamp_dup_own_keys (stamp);
  block->is_stamp = TRUE;

  tw_document_settle (tw_editor_get_document (TW_EDITOR (editor)));
  if (tw_maze_has_proposal (editor))
    tw_maze_drop_proposal (editor);
  tw_editor_set_tool (TW_EDITOR (editor), tw_tool_select.id);
  g_clear_pointer (&selection->pasting, tw_clip_free);
  selection->pasting = block;
  tw_cut_note_pasting (selection->cut, "");
  tw_editor_emit_changed (TW_EDITOR (editor));
}

gboolean
tw_stamps_add (TwDocument *document, const TwStamp *stamp, GError **error)
{
  g_autoptr (TwStamp) kept = tw_part_duplicate (stamp);
  g_autoptr (GBytes) bytes = NULL;

  g_ptr_array_set_size (tw_stamp_edit_content (kept)->palettes, 0);
  g_ptr_array_set_size (tw_stamp_edit_content (kept)->fillings, 0);
  g_ptr_array_set_size (tw_stamp_edit_content (kept)->tables, 0);
  if (!tw_adventure_check_stamp (tw_document_get (document), tw_buffer_get_size (kept->shape), error) ||
      !(bytes = tw_stamp_write (kept, error)))
    return FALSE;
  g_ptr_array_add (tw_document_begin (document, _ ("Keep as Stamp"))->stamps, g_steal_pointer (&kept));
  if (!tw_adventure_check_all_pictures (tw_document_get (document), error)) {
    tw_document_cancel (document);
    return FALSE;
  }
  tw_document_commit (document, TW_NOWHERE);
  return TRUE;
}

void
tw_stamps_rename (TwDocument *document, guint id, const char *typed_name)
{
  GPtrArray *stamps = tw_document_begin (document, _ ("Rename Stamp"))->stamps;
  int index = tw_part_list_find (stamps, id);

  if (index >= 0)
    tw_stamp_set_name (tw_part_edit (&stamps->pdata[index]), typed_name);
  tw_document_commit (document, TW_NOWHERE);
}

void
tw_stamps_delete (TwDocument *document, guint id)
{
  GPtrArray *stamps = tw_document_begin (document, _ ("Delete Stamp"))->stamps;
  int index = tw_part_list_find (stamps, id);

  if (index >= 0)
    g_ptr_array_remove_index (stamps, index);
  tw_document_commit (document, TW_NOWHERE);
}
