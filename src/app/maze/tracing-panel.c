/* The shown floor's tracing as numbers, and the keys that nudge it on the canvas. */

#include "app/maze/maze-bars.h"

#include "app/widgets/button-keys.h"
#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-tracing.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  TwOldPanel panel;
  TwCanvas *canvas;
} TracingPanel;

const TwKey tw_tracing_keys[] = {
  [TW_KEY_KEEP_PROPORTIONS] = { N_ ("Keep the Proportions"), "<Control><Shift>p" },
  { 0 },
};

/* Rounded as it is shown, or leaving the field would count as a change. */
static void
show_number (TwOldPanel *panel, const char *id, double value)
{
  tw_spin_button_update (tw_old_panel_get (panel, id), round (value * 100) / 100);
}

static void
update (TwOldPanel *panel)
{
  const TwTracing *tracing = tw_maze_get_tracing (panel->editor);

  gtk_widget_set_visible (tw_old_panel_get (panel, "invitation"), !tracing);
  gtk_widget_set_visible (tw_old_panel_get (panel, "settings"), tracing != NULL);
  if (!tracing)
    return;
  show_number (panel, "across", tw_tracing_get_pitch (tracing, FALSE));
  show_number (panel, "down", tw_tracing_get_pitch (tracing, TRUE));
  show_number (panel, "east", (double) tracing->box.x / TW_TRACING_UNIT);
  show_number (panel, "south", (double) tracing->box.y / TW_TRACING_UNIT);
  gtk_range_set_value (tw_old_panel_get (panel, "opacity"), tracing->opacity);
}

/* NULL unless a widget's signal is the user's doing. */
static const TwTracing *
get_edited (TwOldPanel *panel)
{
  return panel->updating ? NULL : tw_maze_get_tracing (panel->editor);
}

static void
on_pitch_changed (TwOldPanel *panel, GtkSpinButton *spin)
{
  const TwTracing *tracing = get_edited (panel);
  gboolean down = spin == tw_old_panel_get (panel, "down");
  gboolean both = gtk_toggle_button_get_active (tw_old_panel_get (panel, "proportional"));
  double factor;

  if (!tracing)
    return;
  factor = tw_tracing_get_pitch (tracing, down) / gtk_spin_button_get_value (spin);
  tw_maze_scale_tracing (panel->editor, both || !down ? factor : 1, both || down ? factor : 1);
}

static void
on_offset_changed (TwOldPanel *panel, GtkSpinButton *spin)
{
  const TwTracing *tracing = get_edited (panel);
  double wanted = gtk_spin_button_get_value (spin);

  if (tracing && spin == tw_old_panel_get (panel, "east"))
    tw_maze_move_tracing (panel->editor, wanted - (double) tracing->box.x / TW_TRACING_UNIT, 0);
  else if (tracing)
    tw_maze_move_tracing (panel->editor, 0, wanted - (double) tracing->box.y / TW_TRACING_UNIT);
}

static void
on_opacity_changed (TwOldPanel *panel, GtkRange *range)
{
  if (get_edited (panel))
    tw_maze_set_tracing_opacity (panel->editor, (int) lround (gtk_range_get_value (range)));
}

/* The cursor's side means nothing to this tool, so its keys go by a pixel of the view instead. */
static gboolean
on_key_pressed (GtkWidget *widget, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  TracingPanel *self = g_object_get_data (G_OBJECT (widget), "tw-panel");
  double pixel = 1.0 / tw_canvas_get_viewport (self->canvas)->cell;
  int east = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int south = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (!get_edited (&self->panel) || !(state & GDK_CONTROL_MASK) || (!east && !south))
    return GDK_EVENT_PROPAGATE;
  (state & GDK_SHIFT_MASK ? tw_maze_stretch_tracing : tw_maze_move_tracing) (self->panel.editor, east * pixel,
                                                                             south * pixel);
  return GDK_EVENT_STOP;
}

static void
on_map (TracingPanel *self)
{
  GtkWidget *widget = self->panel.widget;
  GtkEventController *keys;

  if (!tw_maze_get_tracing (self->panel.editor))
    gtk_widget_grab_focus (tw_old_panel_get (self, "choose"));
  else
    tw_workspace_focus_canvas (widget);
  if (self->canvas)
    return;
  self->canvas = TW_WORKSPACE (gtk_widget_get_ancestor (widget, TW_TYPE_WORKSPACE))->canvas;
  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), widget, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), keys);
}

static gboolean
on_drop (TwOldPanel *panel, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files)
    tw_tracing_import (TW_WINDOW (gtk_widget_get_root (panel->widget)), files->data);
  return files != NULL;
}

GtkWidget *
tw_tracing_panel_new (TwMazeEditor *editor)
{
  TracingPanel *self = tw_old_panel_new ("maze/tracing", sizeof (TracingPanel), editor, update);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  tw_old_panel_connect (self, "across", "value-changed", G_CALLBACK (on_pitch_changed));
  tw_old_panel_connect (self, "down", "value-changed", G_CALLBACK (on_pitch_changed));
  tw_old_panel_connect (self, "east", "value-changed", G_CALLBACK (on_offset_changed));
  tw_old_panel_connect (self, "south", "value-changed", G_CALLBACK (on_offset_changed));
  tw_old_panel_connect (self, "opacity", "value-changed", G_CALLBACK (on_opacity_changed));
  tw_button_set_key (tw_old_panel_get (self, "proportional"), &tw_tracing_keys[TW_KEY_KEEP_PROPORTIONS], NULL);
  g_signal_connect_data (self->panel.widget, "map", G_CALLBACK (on_map), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (self->panel.widget, GTK_EVENT_CONTROLLER (drop));
  return self->panel.widget;
}
