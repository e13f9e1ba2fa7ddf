#include "edit/maze/floor-ops.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "edit/maze/border-locks.h"
#include "edit/maze/gate-follow.h"
#include "model/events/relink.h"

static TwDocument *
get_document (TwMazeEditor *editor)
{
  return tw_editor_get_document (TW_EDITOR (editor));
}

static TwFloor *
begin_on_floor (TwMazeEditor *editor, const char *name)
{
  tw_document_begin (get_document (editor), name);
  return tw_maze_editor_edit_floor (editor);
}

void
tw_floors_set_wrap (TwMazeEditor *editor, gboolean wrap)
{
  TwFloor *floor = begin_on_floor (editor, wrap ? _ ("Turn Wrapping On") : _ ("Turn Wrapping Off"));
  g_autofree char *loss = NULL;
  int n_lost;

  floor->wrap = wrap != FALSE;
  n_lost = tw_gates_join_rims (floor);
  tw_maps_commit (TW_EDITOR (editor));
  if (n_lost == 0)
    return;
  loss = g_strdup_printf (ngettext ("%d gate was removed, since the far rim has one on the same edge",
                                    "%d gates were removed, since the far rim has gates on the same edges", n_lost),
                          n_lost);
  tw_editor_refuse (TW_EDITOR (editor), loss);
}

gboolean
tw_floors_check_resize (TwMazeEditor *editor, const TwResize *resize, GError **error)
{
  const TwFloor *floor = tw_maze_editor_get_floor (editor);

  return tw_limits_check_floor (resize->width, resize->height, error) &&
         tw_adventure_check_growth (tw_maze_editor_get_adventure (editor), 0,
                                    resize->width * resize->height - floor->width * floor->height, error);
}

/* A door that the new rim walls up takes its lock along. */
static gboolean
resize_floor (TwAdventure *adventure, int index, const TwResize *resize, GError **error)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, index);
  TwPoint shift = tw_resize_get_shift (resize, floor);
  TwRect old = { shift.x, shift.y, floor->width, floor->height };
  g_autoptr (TwRegion) cut = tw_region_new (floor->width, floor->height);

  tw_region_set_rect (cut, tw_floor_get_bounds (floor), !floor->wrap);
  tw_region_set_rect (cut, (TwRect){ -shift.x, -shift.y, resize->width, resize->height }, FALSE);
  if (!tw_border_locks_remove (adventure, index, cut, error))
    return FALSE;
  tw_resize_apply (resize, tw_adventure_edit_floor (adventure, index));
  return tw_relink_shift (adventure, index, shift, error) && tw_border_locks_grow (adventure, index, old, error);
}

gboolean
tw_floors_resize (TwMazeEditor *editor, const TwResize *resize, GError **error)
{
  if (!tw_floors_check_resize (editor, resize, error))
    return FALSE;
  if (!resize_floor (tw_document_begin (get_document (editor), _ ("Resize Floor")), tw_maze_editor_get_index (editor),
                     resize, error)) {
    tw_document_cancel (get_document (editor));
    return FALSE;
  }
  tw_maps_commit (TW_EDITOR (editor));
  return TRUE;
}

/* With the size and ground of the shown floor. */
static TwPart *
make (TwEditor *editor)
{
  const TwFloor *shown = tw_maze_editor_get_floor (TW_MAZE_EDITOR (editor));
  g_autofree char *name = tw_parts_choose_name (tw_maps_get_list (editor), tw_floor_kind.name, tw_default_floor_name,
                                                tw_maps_get_shown (editor).index + 1);

  return (TwPart *) (shown ? tw_floor_new (name, shown->width, shown->height, tw_floor_guess_ground (shown))
                           : tw_floor_new (name, TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, TW_GROUND_OPEN));
}

static gboolean
insert (TwAdventure *adventure, int index, const TwPart *map, GError **error)
{
  return tw_relink_insert_floor (adventure, index, (const TwFloor *) map, error);
}

static gboolean
floor_has_name (gconstpointer floor, gconstpointer name)
{
  return g_str_equal (((const TwFloor *) floor)->name, name);
}

/* "B1" after B1 and B2 becomes "B3". */
static void
rename_floors (TwAdventure *host, int first)
{
  for (int i = first; first > 0 && i < tw_adventure_count_floors (host); i++) {
    g_autofree char *unnamed = tw_default_floor_name (i - first);
    g_autofree char *name = NULL;

    if (!floor_has_name (tw_adventure_get_floor (host, i), unnamed))
      continue;
    for (guint index = 0, number = i; !name; number++) {
      name = tw_default_floor_name ((int) number);
      if (g_ptr_array_find_with_equal_func (host->floors, name, floor_has_name, &index) && (int) index < i)
        g_clear_pointer (&name, g_free);
    }
    tw_set_string (&tw_adventure_edit_floor (host, i)->name, name);
  }
}

static gboolean
fits_one_table (const TwAdventure *host, const TwAdventure *guest)
{
  g_autoptr (TwAdventure) trial = tw_part_duplicate (host);

  return tw_relink_import_floors (trial, guest, NULL);
}

static gboolean
bring (TwImport *import, GError **error)
{
  TwAdventure *host = import->host, *guest = import->guest;
  int first = tw_adventure_count_floors (host);

  if (tw_adventure_count_floors (guest) == 0)
    return TRUE;
  if (host->event_scope == TW_SCOPE_ADVENTURE && !fits_one_table (host, guest)) {
    if (!tw_adventure_set_event_scope (host, TW_SCOPE_FLOOR, error))
      return FALSE;
    tw_format_note (import->options,
                    _ ("Each floor now has an event table of its own, since one table holds only 255 events."));
  }
  if (!tw_relink_import_floors (host, guest, error))
    return FALSE;
  rename_floors (host, first);
  return TRUE;
}

const TwMapEditing tw_floor_editing = {
  .kind = &tw_floor_kind,
  .add_step = N_ ("Add Floor"),
  .duplicate_step = N_ ("Duplicate Floor"),
  .delete_step = N_ ("Delete Floor"),
  .move_step = N_ ("Move Floor"),
  .rename_step = N_ ("Rename Floor"),
  .import_step = N_ ("Import Floors"),
  .make = make,
  .insert = insert,
  .duplicate = tw_relink_duplicate_floor,
  .remove = tw_relink_delete_floor,
  .move = tw_relink_move_floor,
  .bring = bring,
  .clip_name = "thinwall maze tiles",
  .no_clip = N_ ("the clipboard holds no maze tiles"),
  .clip_is_cropped = TRUE,
};
