#include "app/widgets/button-keys.h"

#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* Whether a popover or a dialog over the button has the keyboard. */
static gboolean
is_covered (GtkWidget *button)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  return focus && gtk_widget_get_ancestor (focus, GTK_TYPE_SHORTCUT_MANAGER) !=
                    gtk_widget_get_ancestor (button, GTK_TYPE_SHORTCUT_MANAGER);
}

/* gtk_widget_activate would wait for an animation, and drop the presses that come during it. */
static gboolean
press (G_GNUC_UNUSED GtkWidget *scope, G_GNUC_UNUSED GVariant *arguments, gpointer button)
{
  if (is_covered (button))
    return FALSE;
  if (!gtk_widget_get_visible (button) || !gtk_widget_is_sensitive (button))
    return TRUE;
  if (GTK_IS_MENU_BUTTON (button))
    gtk_menu_button_popup (button);
  else if (GTK_IS_BUTTON (button))
    g_signal_emit_by_name (button, "clicked");
  else
    tw_widget_focus_first_entry (button);
  return TRUE;
}

void
tw_button_set_key (GtkWidget *button, const TwKey *key, GtkWidget *scope)
{
  GtkShortcutController *controller =
    tw_widget_add_key (scope ? scope : button, key->shortcut, gtk_callback_action_new (press, button, NULL));

  if (!scope)
    gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  if (GTK_IS_MENU_BUTTON (button))
    tw_menu_button_set_label (GTK_MENU_BUTTON (button), _ (key->label), key->shortcut);
  else if (GTK_IS_BUTTON (button))
    tw_widget_set_label (button, _ (key->label), key->shortcut);
}
