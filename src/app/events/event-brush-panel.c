/* The Events layer's panel: the templates to place, what the chosen one asks for, and the events to paint. */

#include "app/widgets/old-panel.h"

#include "app/events/event-pickers.h"
#include "app/events/event-widgets.h"
#include "app/widgets/swatch.h"
#include "app/widgets/widgets.h"
#include "edit/maze/event-tools.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

#define BADGE_SIZE 24

typedef struct {
  TwOldPanel panel;
  GtkFlowBox *templates, *events; /* after the templates comes the entrance */
  GtkEditable *key;
  const TwTheme *theme; /* that the pictures were made for */
} EventPanel;

static const char *const advice[TW_N_TEMPLATES + 1] = {
  [TW_TEMPLATE_STAIRS] = N_ ("Click a tile, or rock. Shift swaps down and up."),
  [TW_TEMPLATE_TELEPORTER] =
    N_ ("Drag from the teleporter to where it leads. For another floor, pick the destination first and click."),
  [TW_TEMPLATE_CHUTE] = N_ ("Click a tile. The party falls without being asked."),
  [TW_TEMPLATE_SPINNER] = N_ ("Click a tile. It turns the party a random way."),
  [TW_TEMPLATE_PIT] = N_ ("Click a tile. Shift+E on it sets the damage."),
  [TW_TEMPLATE_MESSAGE] = N_ ("Write the text, then click a tile."),
  [TW_TEMPLATE_LOCKED_DOOR] = N_ ("Click near a side. It becomes a door, locked from both sides."),
  [TW_TEMPLATE_SECRET_DOOR] = N_ ("Click near a side. It becomes a wall that a search opens from both sides."),
  [TW_TEMPLATE_KEY_CHEST] = N_ ("Click a tile. The party finds the key there."),
  [TW_TEMPLATE_FIGHT] = N_ ("Click a tile. Shift+E on it sets the enemies."),
  [TW_TEMPLATE_EXIT] = N_ ("Click a tile where the party may leave the maze."),
  [TW_N_TEMPLATES] =
    N_ ("Click where the party starts, and drag the way that it faces. Shift+click removes an entrance."),
};

static const TwAdventure *
get_adventure (EventPanel *self)
{
  return tw_maze_editor_get_adventure (self->panel.editor);
}

static TwEventKit *
get_kit (EventPanel *self)
{
  return tw_event_kit_get (self->panel.editor);
}

static int
get_id (gpointer child)
{
  return GPOINTER_TO_INT (g_object_get_data (child, "tw-id"));
}

static void
empty (GtkFlowBox *box)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (box, 0)))
    gtk_flow_box_remove (box, GTK_WIDGET (child));
}

static void
add_templates (EventPanel *self)
{
  empty (self->templates);
  for (TwTemplate kind = 0; kind <= TW_N_TEMPLATES; kind++) {
    const char *label = _ (kind < TW_N_TEMPLATES ? tw_templates[kind].label : tw_tool_entrance.label);
    guint badge = kind < TW_N_TEMPLATES ? tw_template_get_badge (kind, get_adventure (self)) : TW_BADGE_ENTRANCE;

    tw_swatch_box_add (self->templates, tw_badge_image_new (badge, BADGE_SIZE), label, TRUE);
  }
}

static GtkWidget *
make_event (EventPanel *self, const TwEvent *event, int floor)
{
  g_autofree char *name = tw_adventure_describe_event (get_adventure (self), floor, event->id);
  g_autofree char *words = tw_event_describe (event, get_adventure (self));
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", words, NULL);

  gtk_box_append (box, tw_badge_image_new (tw_event_get_symbol (event, floor), BADGE_SIZE));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, "max-width-chars", 1, NULL));
  tw_widget_set_name (child, name);
  g_object_set_data (G_OBJECT (child), "tw-id", GINT_TO_POINTER (event->id));
  g_object_set_data (G_OBJECT (child), "tw-stamp", GUINT_TO_POINTER (event->part.stamp));
  return child;
}

/* Placing one event must not make 255 widgets again, so only those that differ are replaced. */
static void
show_events (EventPanel *self, int floor)
{
  const GPtrArray *table = tw_adventure_get_events (get_adventure (self), floor);

  for (int i = 0; i <= (int) table->len; i++) {
    const TwEvent *event = i < (int) table->len ? table->pdata[i] : NULL;
    GtkFlowBoxChild *child;

    while ((child = gtk_flow_box_get_child_at_index (self->events, i)) &&
           (!event || (get_id (child) <= event->id &&
                       g_object_get_data (G_OBJECT (child), "tw-stamp") != GUINT_TO_POINTER (event->part.stamp))))
      gtk_flow_box_remove (self->events, GTK_WIDGET (child));
    if (event && (!child || get_id (child) != event->id))
      gtk_flow_box_insert (self->events, make_event (self, event, floor), i);
  }
  gtk_widget_set_visible (tw_old_panel_get (self, "no_events"), !table->len);
}

static void
show_options (EventPanel *self, TwTemplateAsks asks)
{
  const TwEventKit *kit = get_kit (self);
  TwLocation to = tw_event_kit_get_destination (self->panel.editor);
  gboolean teleports = kit->kind == TW_TEMPLATE_TELEPORTER;
  g_autofree char *place =
    to.floor < 0 ? g_strdup (_ ("Pick on the Map…")) : tw_adventure_describe_location (get_adventure (self), to);

  g_object_set (tw_old_panel_get (self, "aim"), "visible", asks & TW_ASKS_DESTINATION && !teleports, "selected",
                kit->aim, NULL);
  g_object_set (tw_old_panel_get (self, "way_back"), "visible", !!(asks & TW_ASKS_WAY_BACK), "active", kit->way_back,
                NULL);
  gtk_widget_set_visible (tw_old_panel_get (self, "pick"),
                          asks & TW_ASKS_DESTINATION && (teleports || kit->aim == TW_AIM_TILE));
  gtk_widget_set_visible (tw_old_panel_get (self, "key_row"), !!(asks & TW_ASKS_KEY));
  gtk_widget_set_visible (tw_old_panel_get (self, "text"), !!(asks & TW_ASKS_TEXT));
  gtk_widget_set_visible (tw_old_panel_get (self, "battlemap"), !!(asks & TW_ASKS_BATTLEMAP));
  tw_label_update (tw_old_panel_get (self, "place"), place);
  tw_editable_update (self->key, kit->key);
  tw_show_battlemap (tw_old_panel_get (self, "thumbnail"), tw_old_panel_get (self, "map_name"), get_adventure (self),
                     kit->set, kit->map);
}

static void
update (TwOldPanel *panel)
{
  EventPanel *self = (EventPanel *) panel;
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (panel->editor));
  int kind = tool == &tw_tool_event ? (int) get_kit (self)->kind : tool == &tw_tool_entrance ? TW_N_TEMPLATES : -1;
  int floor = tw_maze_editor_get_index (panel->editor);
  TwTile values = tw_maze_editor_get_options (panel->editor).values;
  GtkFlowBoxChild *child;
  gboolean full;

  gtk_widget_set_sensitive (panel->widget, floor >= 0);
  if (floor < 0)
    return;
  if (self->theme != tw_get_theme ()) {
    self->theme = tw_get_theme ();
    add_templates (self);
    empty (self->events);
  }
  show_events (self, floor);

  gtk_flow_box_unselect_all (self->templates);
  gtk_flow_box_unselect_all (self->events);
  if (kind >= 0)
    gtk_flow_box_select_child (self->templates, gtk_flow_box_get_child_at_index (self->templates, kind));
  for (int i = 0; kind < 0 && (child = gtk_flow_box_get_child_at_index (self->events, i)); i++)
    if (get_id (child) == (int) tw_tile_get (&values, TW_FIELD_EVENT))
      gtk_flow_box_select_child (self->events, child);
  tw_label_update (tw_old_panel_get (self, "advice"),
                   kind >= 0 ? _ (advice[kind]) : _ ("Tiles painted with one event share it. Hold Ctrl to erase."));
  show_options (self, tool == &tw_tool_event ? tw_templates[kind].asks : 0);
  full = !tw_adventure_find_free_id (get_adventure (self), floor, NULL);
  gtk_widget_set_visible (tw_old_panel_get (self, "full"), full);
  gtk_widget_set_visible (tw_old_panel_get (self, "split"), get_adventure (self)->event_scope != TW_SCOPE_FLOOR);
}

static void
on_template_activated (EventPanel *self, GtkFlowBoxChild *child)
{
  TwTemplate kind = gtk_flow_box_child_get_index (child);

  if (kind < TW_N_TEMPLATES)
    get_kit (self)->kind = kind;
  tw_workspace_focus_canvas (self->panel.widget);
  tw_editor_set_tool (TW_EDITOR (self->panel.editor), (kind < TW_N_TEMPLATES ? tw_tool_event : tw_tool_entrance).id);
}

static void
on_event_activated (EventPanel *self, GtkFlowBoxChild *child)
{
  tw_workspace_focus_canvas (self->panel.widget);
  tw_event_brush_take (self->panel.editor, get_id (child));
}

static void
read_options (EventPanel *self)
{
  TwEventKit *kit = get_kit (self);

  if (self->panel.updating)
    return;
  kit->aim = gtk_drop_down_get_selected (tw_old_panel_get (self, "aim"));
  kit->way_back = gtk_check_button_get_active (tw_old_panel_get (self, "way_back"));
  tw_set_string (&kit->key, gtk_editable_get_text (self->key));
  tw_set_string (&kit->text, gtk_editable_get_text (tw_old_panel_get (self, "text")));
  tw_editor_emit_changed (TW_EDITOR (self->panel.editor));
}

static void
on_destination_picked (gpointer editor, TwLocation to)
{
  tw_event_kit_set_destination (editor, to);
}

static void
pick_destination (EventPanel *self)
{
  TwLocation to = tw_event_kit_get_destination (self->panel.editor);

  tw_pick_destination (self->panel.widget, to.floor < 0 ? tw_events_get_here (self->panel.editor) : to,
                       on_destination_picked, self->panel.editor);
}

static void
on_battlemap_picked (gpointer editor, int set, int map)
{
  tw_event_kit_get (editor)->set = set;
  tw_event_kit_get (editor)->map = map;
  tw_editor_emit_changed (editor);
}

static void
pick_battlemap (EventPanel *self)
{
  tw_pick_battlemap (self->panel.widget, get_kit (self)->set, get_kit (self)->map, on_battlemap_picked,
                     self->panel.editor);
}

GtkWidget *
tw_event_brush_panel_new (TwMazeEditor *editor)
{
  EventPanel *self = tw_old_panel_new ("events/event-brush", sizeof (EventPanel), editor, update);
  GtkWidget *key = tw_key_field_new (tw_editor_get_document (TW_EDITOR (editor)), _ ("Key"), _ ("brass key"));

  self->key = tw_key_field_get_entry (key);
  self->templates = tw_swatch_box_new (_ ("Templates"), 2);
  self->events = tw_swatch_box_new (_ ("Events to paint"), 1);
  gtk_box_append (tw_old_panel_get (self, "key_row"), key);
  adw_bin_set_child (tw_old_panel_get (self, "templates"), GTK_WIDGET (self->templates));
  adw_bin_set_child (tw_old_panel_get (self, "events"), GTK_WIDGET (self->events));
  tw_widget_set_name (tw_old_panel_get (self, "aim"), _ ("Kind of destination"));
  tw_widget_set_label (tw_old_panel_get (self, "pick"), _ ("Pick on the Map"), NULL);
  tw_widget_set_label (tw_old_panel_get (self, "battlemap"), _ ("Pick a Battlemap"), NULL);

  g_signal_connect_swapped (self->templates, "child-activated", G_CALLBACK (on_template_activated), self);
  g_signal_connect_swapped (self->events, "child-activated", G_CALLBACK (on_event_activated), self);
  g_signal_connect_swapped (self->key, "changed", G_CALLBACK (read_options), self);
  g_signal_connect (self->key, "activate", G_CALLBACK (tw_workspace_focus_canvas), NULL);
  g_signal_connect (tw_old_panel_get (self, "text"), "activate", G_CALLBACK (tw_workspace_focus_canvas), NULL);
  tw_old_panel_connect (self, "text", "changed", G_CALLBACK (read_options));
  tw_old_panel_connect (self, "aim", "notify::selected", G_CALLBACK (read_options));
  tw_old_panel_connect (self, "way_back", "toggled", G_CALLBACK (read_options));
  tw_old_panel_connect (self, "pick", "clicked", G_CALLBACK (pick_destination));
  tw_old_panel_connect (self, "battlemap", "clicked", G_CALLBACK (pick_battlemap));
  return self->panel.widget;
}
