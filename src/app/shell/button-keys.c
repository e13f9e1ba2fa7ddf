#include "app/shell/button-keys.h"

#include "app/shell/list-actions.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define IN_PALETTES N_ ("In the Palette Editor")
#define IN_RULES N_ ("In a Rule’s Fields")
#define IN_PREVIEW N_ ("In the Print and Export Preview")

/* In a text field, the lists' Ctrl+Delete would delete a word. */
#define REMOVE_KEY "<Alt>BackSpace"

const TwButtonKeyInfo tw_button_keys[TW_N_BUTTON_KEYS] = {
  [TW_KEY_KEEP_PROPORTIONS] = { N_ ("Keep the Proportions"), "<Control><Shift>p", .page = TW_PAGE_MAZE },
  [TW_KEY_SET_MENU] = { N_ ("Set Menu"), "<Control><Shift>t", .page = TW_PAGE_BATTLEMAPS },
  [TW_KEY_ADD_PALETTE] = { N_ ("Add a Palette"), TW_LIST_ADD_KEY, .heading = IN_PALETTES },
  [TW_KEY_DUPLICATE_PALETTE] = { N_ ("Duplicate the Palette"), TW_LIST_DUPLICATE_KEY, .heading = IN_PALETTES },
  [TW_KEY_RENAME_PALETTE] = { N_ ("Rename the Palette"), TW_LIST_RENAME_KEY, .heading = IN_PALETTES },
  [TW_KEY_DELETE_PALETTE] = { N_ ("Delete the Palette"), TW_LIST_DELETE_KEY, .heading = IN_PALETTES },
  [TW_KEY_RAISE_RULE] = { N_ ("Move the Rule Up"), TW_LIST_RAISE_KEY, .heading = IN_RULES },
  [TW_KEY_LOWER_RULE] = { N_ ("Move the Rule Down"), TW_LIST_LOWER_KEY, .heading = IN_RULES },
  [TW_KEY_REMOVE_RULE] = { N_ ("Remove the Rule"), REMOVE_KEY, .heading = IN_RULES },
  [TW_KEY_RAISE_ACTION] = { N_ ("Move the Action Up"), TW_LIST_RAISE_KEY, .heading = IN_RULES },
  [TW_KEY_LOWER_ACTION] = { N_ ("Move the Action Down"), TW_LIST_LOWER_KEY, .heading = IN_RULES },
  [TW_KEY_REMOVE_ACTION] = { N_ ("Remove the Action"), REMOVE_KEY, .heading = IN_RULES },
  [TW_KEY_KNOWN_KEYS] = { N_ ("Known Keys"), "F4", .heading = IN_RULES },
  [TW_KEY_PICK_DESTINATION] = { N_ ("Pick on the Map"), "F4", .heading = IN_RULES },
  [TW_KEY_PREVIOUS_PAGE] = { N_ ("Previous Page"), "<Alt>Left", .heading = IN_PREVIEW },
  [TW_KEY_NEXT_PAGE] = { N_ ("Next Page"), "<Alt>Right", .heading = IN_PREVIEW },
};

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
tw_button_set_key (GtkWidget *button, TwButtonKey key, GtkWidget *scope)
{
  const TwButtonKeyInfo *info = &tw_button_keys[key];
  GtkShortcutController *controller =
    tw_widget_add_key (scope ? scope : button, info->shortcut, gtk_callback_action_new (press, button, NULL));

  if (!scope)
    gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  if (GTK_IS_MENU_BUTTON (button))
    tw_menu_button_set_label (GTK_MENU_BUTTON (button), _ (info->label), info->shortcut);
  else if (GTK_IS_BUTTON (button))
    tw_widget_set_label (button, _ (info->label), info->shortcut);
}
