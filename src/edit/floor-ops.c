#include "edit/floor-ops.h"

#include "model/error.h"
#include "model/relink.h"
#include "model/size-limits.h"

static TwDocument *
get_document (TwMazeEditor *editor)
{
  return tw_editor_get_document (TW_EDITOR (editor));
}

static const TwAdventure *
get_adventure (TwMazeEditor *editor)
{
  return tw_document_get (get_document (editor));
}

/* Undoing an addition takes the floor away, and so goes back to the index that was shown. */
static void
commit_at (TwMazeEditor *editor, int index)
{
  TwPlace place = { .page = TW_PAGE_MAZE,
                    .id = tw_adventure_get_floor (get_adventure (editor), index)->part.id,
                    .index = tw_maze_editor_get_index (editor),
                    .tile = TW_NO_TILE };

  tw_document_commit (get_document (editor), place);
  tw_editor_go_to (TW_EDITOR (editor), &place);
}

static gboolean
commit_if (gboolean succeeded, TwMazeEditor *editor, int index)
{
  if (succeeded)
    commit_at (editor, index);
  else
    tw_document_cancel (get_document (editor));
  return succeeded;
}

static TwFloor *
begin_on_floor (TwMazeEditor *editor, const char *name)
{
  tw_document_begin (get_document (editor), name);
  return tw_maze_editor_edit_floor (editor);
}

static void
commit (TwMazeEditor *editor)
{
  commit_at (editor, tw_maze_editor_get_index (editor));
}

static gboolean
has_name (gconstpointer floor, gconstpointer name)
{
  return g_str_equal (((const TwFloor *) floor)->name, name);
}

static char *
choose_name (const TwAdventure *adventure, int index)
{
  for (;; index++) {
    g_autofree char *name = tw_default_floor_name (index);

    if (!g_ptr_array_find_with_equal_func (adventure->floors, name, has_name, NULL))
      return g_steal_pointer (&name);
  }
}

static gboolean
check_room (TwMazeEditor *editor, const TwFloor *floor, GError **error)
{
  return tw_adventure_check_growth (get_adventure (editor), 1, floor->width * floor->height, error);
}

gboolean
tw_floors_add (TwMazeEditor *editor, GError **error)
{
  const TwFloor *shown = tw_maze_editor_get_floor (editor);
  int index = tw_maze_editor_get_index (editor) + 1;
  g_autofree char *name = choose_name (get_adventure (editor), index);
  g_autoptr (TwFloor) floor = shown ? tw_floor_new (name, shown->width, shown->height, tw_floor_guess_ground (shown))
                                    : tw_floor_new (name, TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, TW_GROUND_OPEN);

  return check_room (editor, floor, error) &&
         commit_if (
           tw_relink_insert_floor (tw_document_begin (get_document (editor), _ ("Add Floor")), index, floor, error),
           editor, index);
}

gboolean
tw_floors_duplicate (TwMazeEditor *editor, GError **error)
{
  int index = tw_maze_editor_get_index (editor);
  /* Translators: the name of a duplicate. */
  g_autofree char *name = g_strdup_printf (_ ("%s copy"), tw_maze_editor_get_floor (editor)->name);
  TwAdventure *adventure;
  gboolean succeeded;

  if (!check_room (editor, tw_maze_editor_get_floor (editor), error))
    return FALSE;
  adventure = tw_document_begin (get_document (editor), _ ("Duplicate Floor"));
  if ((succeeded = tw_relink_duplicate_floor (adventure, index, error)))
    tw_set_string (&tw_adventure_edit_floor (adventure, index + 1)->name, name);
  return commit_if (succeeded, editor, index + 1);
}

gboolean
tw_floors_delete (TwMazeEditor *editor)
{
  TwAdventure *adventure = tw_document_begin (get_document (editor), _ ("Delete Floor"));
  g_autoptr (GError) error = NULL;

  if (tw_relink_delete_floor (adventure, tw_maze_editor_get_index (editor), &error)) {
    tw_document_commit (get_document (editor), tw_editor_get_place (TW_EDITOR (editor)));
    return TRUE;
  }
  tw_document_cancel (get_document (editor));
  tw_maze_editor_refuse (editor, error->message);
  return FALSE;
}

void
tw_floors_move (TwMazeEditor *editor, int to)
{
  g_autoptr (GError) error = NULL;
  TwAdventure *adventure;

  g_return_if_fail (to >= 0 && to < tw_adventure_count_floors (get_adventure (editor)));

  adventure = tw_document_begin (get_document (editor), _ ("Move Floor"));
  if (!commit_if (tw_relink_move_floor (adventure, tw_maze_editor_get_index (editor), to, &error), editor, to))
    tw_maze_editor_refuse (editor, error->message);
}

void
tw_floors_rename (TwMazeEditor *editor, const char *name)
{
  tw_set_string (&begin_on_floor (editor, _ ("Rename Floor"))->name, name);
  commit (editor);
}

void
tw_floors_set_wrap (TwMazeEditor *editor, gboolean wrap)
{
  begin_on_floor (editor, wrap ? _ ("Turn Wrapping On") : _ ("Turn Wrapping Off"))->wrap = wrap != FALSE;
  commit (editor);
}

gboolean
tw_floors_check_resize (TwMazeEditor *editor, const TwResize *resize, GError **error)
{
  const TwFloor *floor = tw_maze_editor_get_floor (editor);

  return tw_limits_check_floor (resize->width, resize->height, error) &&
         tw_adventure_check_growth (get_adventure (editor), 0,
                                    resize->width * resize->height - floor->width * floor->height, error);
}

gboolean
tw_floors_resize (TwMazeEditor *editor, const TwResize *resize, GError **error)
{
  int index = tw_maze_editor_get_index (editor);
  TwPoint shift = tw_resize_get_shift (resize, tw_maze_editor_get_floor (editor));

  if (!tw_floors_check_resize (editor, resize, error))
    return FALSE;
  tw_resize_apply (resize, begin_on_floor (editor, _ ("Resize Floor")));
  return commit_if (tw_relink_shift (tw_document_edit (get_document (editor)), index, shift, error), editor, index);
}

void
tw_adventure_set_properties (TwDocument *document, const char *title, TwOrigin origin)
{
  TwAdventure *adventure = tw_document_begin (document, _ ("Change Properties"));

  tw_set_string (&adventure->title, title);
  adventure->origin = origin;
  tw_document_commit (document, TW_NOWHERE);
}
