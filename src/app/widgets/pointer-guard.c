#include "app/widgets/pointer-guard.h"

#include "app/widgets/widgets.h"

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
on_event (G_GNUC_UNUSED GtkEventController *controller, GdkEvent *event, gboolean *pressed)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return *pressed;
  if (type == GDK_MOTION_NOTIFY)
    *pressed = (gdk_event_get_modifier_state (event) & ANY_BUTTON) != 0;
  else if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *pressed = type == GDK_BUTTON_PRESS;
  return GDK_EVENT_PROPAGATE;
}

void
tw_pointer_guard_attach (GtkWidget *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  gboolean *pressed = g_new0 (gboolean, 1);

  tw_free_with (controller, pressed, g_free);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), pressed);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, controller);
}
