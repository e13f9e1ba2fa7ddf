/* The first window's cards, which lie over its map until one is chosen or the designer goes on without them. */

#include "app/maze/maze-panels.h"

#include "app/files/start-cards.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"
#include "base/size-limits.h"
#include "edit/maze/maze-tools.h"

#define PICTURE_SIZE 112

typedef struct {
  AdwBin parent_instance;
  AdwBin *cards;
  GtkWidget *world;
} TwWelcome;

TW_DEFINE_WIDGET (TwWelcome, tw_welcome, AdwBin, ADW_TYPE_BIN, "maze/welcome.ui", TW_CHILD (cards), TW_CHILD (world))

static void
dismiss (GtkWidget *self)
{
  if (gtk_widget_get_mapped (self))
    tw_workspace_focus_canvas (self);
  gtk_widget_set_visible (self, FALSE);
}

static gboolean
on_escape (GtkWidget *self, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer user_data)
{
  dismiss (self);
  return TRUE;
}

static void
on_editor_changed (GtkWidget *self, TwEditor *editor)
{
  if (!tw_document_is_untouched (tw_editor_get_document (editor)) || tw_editor_get_tool (editor) != &tw_tool_room)
    dismiss (self);
}

static void
on_chosen (GtkWidget *self, GtkFlowBoxChild *card)
{
  dismiss (self);
  tw_start_adventure (tw_window_of (self), gtk_flow_box_child_get_index (card),
                      (TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 }, NULL);
}

static void
start_world (TwWindow *window)
{
  tw_window_show_page (window, TW_PAGE_WORLD);
  g_action_group_activate_action (G_ACTION_GROUP (window), "zone-add", NULL);
}

void
tw_welcome_show (TwWindow *window)
{
  TwWelcome *self = g_object_new (tw_welcome_get_type (), NULL);
  GtkFlowBox *cards = tw_start_cards_new (PICTURE_SIZE, TRUE);

  tw_start_take_up (TW_START_ROCK, tw_window_get_maze (window));
  adw_bin_set_child (self->cards, GTK_WIDGET (cards));
  gtk_overlay_add_overlay (tw_window_get_workspace (window)->overlay, GTK_WIDGET (self));
  gtk_widget_child_focus (GTK_WIDGET (cards), GTK_DIR_TAB_FORWARD);
  tw_widget_add_key (self, "Escape", gtk_callback_action_new (on_escape, NULL, NULL));
  tw_connect (self->world, "clicked", start_world, window);
  tw_connect (cards, "child-activated", on_chosen, self);
  tw_connect (tw_window_get_maze (window), "changed", on_editor_changed, self);
  /* Room is in hand already, so choosing it changes nothing. */
  tw_connect (g_action_map_lookup_action (G_ACTION_MAP (window), "tool"), "activate", dismiss, self);
  tw_connect (g_action_map_lookup_action (G_ACTION_MAP (window), "tool-group"), "activate", dismiss, self);
}
