/* The shown floor's tracing as numbers, and the keys that nudge it on the canvas. */

#include "app/maze/maze-bars.h"

#include "app/widgets/button-keys.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-tracing.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  TwPanel panel;
  GtkWidget *invitation, *choose, *settings;
  GtkSpinButton *across, *down, *east, *south;
  GtkToggleButton *proportional;
  GtkRange *opacity;

  TwMazeEditor *editor;
  TwCanvas *canvas;
} TwTracingPanel;

TW_DEFINE_PANEL (TwTracingPanel, tw_tracing_panel, "maze/tracing-panel.ui", TW_CHILD (invitation), TW_CHILD (choose),
                 TW_CHILD (settings), TW_CHILD (across), TW_CHILD (down), TW_CHILD (east), TW_CHILD (south),
                 TW_CHILD (proportional), TW_CHILD (opacity))

const TwKey tw_tracing_keys[] = {
  [TW_KEY_KEEP_PROPORTIONS] = { N_ ("Keep the Proportions"), "<Control><Shift>p" },
  { 0 },
};

/* Rounded as it is shown, or leaving the field would count as a change. */
static void
show_number (GtkSpinButton *spin, double value)
{
  tw_spin_button_update (spin, round (value * 100) / 100);
}

static void
update (TwTracingPanel *self)
{
  const TwTracing *tracing = tw_maze_get_tracing (self->editor);

  gtk_widget_set_visible (self->invitation, !tracing);
  gtk_widget_set_visible (self->settings, tracing != NULL);
  if (!tracing)
    return;
  show_number (self->across, tw_tracing_get_pitch (tracing, FALSE));
  show_number (self->down, tw_tracing_get_pitch (tracing, TRUE));
  show_number (self->east, (double) tracing->box.x / TW_TRACING_UNIT);
  show_number (self->south, (double) tracing->box.y / TW_TRACING_UNIT);
  gtk_range_set_value (self->opacity, tracing->opacity);
}

/* NULL unless a widget's signal is the user's doing. */
static const TwTracing *
get_edited (TwTracingPanel *self)
{
  return self->panel.updating ? NULL : tw_maze_get_tracing (self->editor);
}

static void
on_pitch_changed (TwTracingPanel *self, GtkSpinButton *spin)
{
  const TwTracing *tracing = get_edited (self);
  gboolean down = spin == self->down;
  gboolean both = gtk_toggle_button_get_active (self->proportional);
  double factor;

  if (!tracing)
    return;
  factor = tw_tracing_get_pitch (tracing, down) / gtk_spin_button_get_value (spin);
  tw_maze_scale_tracing (self->editor, both || !down ? factor : 1, both || down ? factor : 1);
}

static void
on_offset_changed (TwTracingPanel *self, GtkSpinButton *spin)
{
  const TwTracing *tracing = get_edited (self);
  double wanted = gtk_spin_button_get_value (spin);

  if (tracing && spin == self->east)
    tw_maze_move_tracing (self->editor, wanted - (double) tracing->box.x / TW_TRACING_UNIT, 0);
  else if (tracing)
    tw_maze_move_tracing (self->editor, 0, wanted - (double) tracing->box.y / TW_TRACING_UNIT);
}

static void
on_opacity_changed (TwTracingPanel *self, GtkRange *range)
{
  if (get_edited (self))
    tw_maze_set_tracing_opacity (self->editor, (int) lround (gtk_range_get_value (range)));
}

/* The cursor's side means nothing to this tool, so its keys go by a pixel of the view instead. */
static gboolean
on_key_pressed (TwTracingPanel *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  double pixel = 1.0 / tw_canvas_get_viewport (self->canvas)->cell;
  int east = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int south = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (!get_edited (self) || !(state & GDK_CONTROL_MASK) || (!east && !south))
    return GDK_EVENT_PROPAGATE;
  (state & GDK_SHIFT_MASK ? tw_maze_stretch_tracing : tw_maze_move_tracing) (self->editor, east * pixel, south * pixel);
  return GDK_EVENT_STOP;
}

static void
on_map (TwTracingPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys;

  if (!tw_maze_get_tracing (self->editor))
    gtk_widget_grab_focus (self->choose);
  else
    tw_workspace_focus_canvas (widget);
  if (self->canvas)
    return;
  self->canvas = TW_WORKSPACE (gtk_widget_get_ancestor (widget, TW_TYPE_WORKSPACE))->canvas;
  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  tw_connect (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), keys);
}

static gboolean
on_drop (TwTracingPanel *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files)
    tw_tracing_import (tw_window_of (self), files->data);
  return files != NULL;
}

GtkWidget *
tw_tracing_panel_new (const TwShared *shared)
{
  TwTracingPanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->editor = shared->maze;
  tw_connect (self->across, "value-changed", on_pitch_changed, self);
  tw_connect (self->down, "value-changed", on_pitch_changed, self);
  tw_connect (self->east, "value-changed", on_offset_changed, self);
  tw_connect (self->south, "value-changed", on_offset_changed, self);
  tw_connect (self->opacity, "value-changed", on_opacity_changed, self);
  tw_button_set_key (GTK_WIDGET (self->proportional), &tw_tracing_keys[TW_KEY_KEEP_PROPORTIONS], NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  return GTK_WIDGET (self);
}
