#include "app/maze/resize-form.h"

#include "app/maze/position-diagram.h"
#include "app/shell/old-form.h"
#include "app/widgets/widgets.h"
#include "edit/maze/floor-ops.h"

#include <glib/gi18n.h>

#define N_ANCHORS 9

static TwMazeEditor *
get_editor (TwOldForm *form)
{
  return tw_window_get_shared (tw_old_form_get_window (form))->maze;
}

static TwResize
read_form (TwOldForm *form)
{
  TwResize resize = { tw_old_form_get_int (form, "width"),
                      tw_old_form_get_int (form, "height"),
                      { 0, 0 },
                      tw_old_form_get_int (form, "space") };

  for (int i = 0; i < N_ANCHORS; i++)
    if (tw_old_form_get_int (form, tw_describe_compass_point (i)))
      resize.anchor = (TwPoint){ i % 3, i / 3 };
  return resize;
}

static gboolean
check (TwOldForm *form, GError **error)
{
  TwResize resize = read_form (form);
  int n_tiles, n_drawn;

  if (!tw_floors_check_resize (get_editor (form), &resize, error))
    return FALSE;
  tw_resize_count_cut (&resize, tw_maze_editor_get_floor (get_editor (form)), &n_tiles, &n_drawn);
  if (n_drawn)
    tw_old_form_say (form, TRUE,
                     ngettext ("This cuts off %d tile that has been drawn on.",
                               "This cuts off %d tiles that have been drawn on.", n_drawn),
                     n_drawn);
  else if (n_tiles)
    tw_old_form_say (form, FALSE, ngettext ("This cuts off %d empty tile.", "This cuts off %d empty tiles.", n_tiles),
                     n_tiles);
  else
    tw_old_form_say (form, FALSE, "%s", _ ("Nothing is cut off."));
  return TRUE;
}

static void
accept (TwOldForm *form)
{
  TwResize resize = read_form (form);
  g_autoptr (GError) error = NULL;

  if (!tw_floors_resize (get_editor (form), &resize, &error))
    tw_window_show_error (tw_old_form_get_window (form), _ ("Could Not Resize"), error);
}

static void
add_anchors (TwOldForm *form)
{
  GtkToggleButton *first = NULL;

  for (int i = 0; i < N_ANCHORS; i++) {
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", first, "active", i == 0, NULL);

    first = first ? first : GTK_TOGGLE_BUTTON (button);
    tw_widget_set_label (button, tw_describe_compass_point (i), NULL);
    gtk_grid_attach (tw_old_form_get_widget (form, "anchors"), button, i % 3, i / 3, 1, 1);
    tw_old_form_add_field (form, tw_describe_compass_point (i), button);
  }
}

void
tw_resize_form_show (TwWindow *window)
{
  static const TwOldFormClass resize_form = { "maze/resize", N_ ("Resize Floor"), N_ ("_Resize"), check, accept };
  TwOldForm *form = tw_old_form_new (&resize_form, window, NULL, NULL);
  const TwFloor *floor = tw_maze_editor_get_floor (get_editor (form));

  add_anchors (form);
  tw_old_form_set_int (form, "width", floor->width);
  tw_old_form_set_int (form, "height", floor->height);
  tw_old_form_set_int (form, "space",
                       tw_floor_guess_ground (floor) == TW_GROUND_ROCK ? TW_NEW_SPACE_ROCK : TW_NEW_SPACE_JOINED);
  tw_old_form_show (form, NULL);
}
