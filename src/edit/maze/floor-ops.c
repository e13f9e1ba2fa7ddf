#include "edit/maze/floor-ops.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "edit/core/list-ops.h"
#include "model/events/relink.h"

static TwDocument *
get_document (TwMazeEditor *editor)
{
  return tw_editor_get_document (TW_EDITOR (editor));
}

static gboolean
commit_if (gboolean succeeded, TwMazeEditor *editor, int index)
{
  if (succeeded)
    tw_parts_commit_at (TW_EDITOR (editor), tw_maze_editor_get_adventure (editor)->floors, index);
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

static gboolean
check_room (TwMazeEditor *editor, const TwFloor *floor, GError **error)
{
  return tw_adventure_check_growth (tw_maze_editor_get_adventure (editor), 1, floor->width * floor->height, error);
}

gboolean
tw_floors_add (TwMazeEditor *editor, GError **error)
{
  const TwFloor *shown = tw_maze_editor_get_floor (editor);
  int index = tw_maze_editor_get_index (editor) + 1;
  g_autofree char *name = tw_parts_choose_name (tw_maze_editor_get_adventure (editor)->floors,
                                                G_STRUCT_OFFSET (TwFloor, name), tw_default_floor_name, index);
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
  TwAdventure *adventure;
  gboolean succeeded;

  if (!check_room (editor, tw_maze_editor_get_floor (editor), error))
    return FALSE;
  adventure = tw_document_begin (get_document (editor), _ ("Duplicate Floor"));
  if ((succeeded = tw_relink_duplicate_floor (adventure, index, error)))
    tw_parts_name_as_copy (&tw_adventure_edit_floor (adventure, index + 1)->name);
  return commit_if (succeeded, editor, index + 1);
}

gboolean
tw_floors_delete (TwMazeEditor *editor)
{
  TwAdventure *adventure = tw_document_begin (get_document (editor), _ ("Delete Floor"));
  g_autoptr (GError) error = NULL;

  if (tw_relink_delete_floor (adventure, tw_maze_editor_get_index (editor), &error)) {
    tw_parts_commit (TW_EDITOR (editor));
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

  g_return_if_fail (to >= 0 && to < tw_adventure_count_floors (tw_maze_editor_get_adventure (editor)));

  adventure = tw_document_begin (get_document (editor), _ ("Move Floor"));
  if (!commit_if (tw_relink_move_floor (adventure, tw_maze_editor_get_index (editor), to, &error), editor, to))
    tw_maze_editor_refuse (editor, error->message);
}

void
tw_floors_rename (TwMazeEditor *editor, const char *name)
{
  tw_set_string (&begin_on_floor (editor, _ ("Rename Floor"))->name, name);
  tw_parts_commit (TW_EDITOR (editor));
}

void
tw_floors_set_wrap (TwMazeEditor *editor, gboolean wrap)
{
  begin_on_floor (editor, wrap ? _ ("Turn Wrapping On") : _ ("Turn Wrapping Off"))->wrap = wrap != FALSE;
  tw_parts_commit (TW_EDITOR (editor));
}

gboolean
tw_floors_check_resize (TwMazeEditor *editor, const TwResize *resize, GError **error)
{
  const TwFloor *floor = tw_maze_editor_get_floor (editor);

  return tw_limits_check_floor (resize->width, resize->height, error) &&
         tw_adventure_check_growth (tw_maze_editor_get_adventure (editor), 0,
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
