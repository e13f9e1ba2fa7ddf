/* Find and replace, on any field. */

#include "app/widgets/old-panel.h"

#include "app/widgets/field-picker.h"
#include "app/widgets/widgets.h"
#include "edit/maze/tile-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwOldPanel panel;
  GtkDropDown *fields;
  TwQuery query;
  guint replacement;
} FindPanel;

static void
update (TwOldPanel *panel)
{
  FindPanel *self = (FindPanel *) panel;
  const TwAdventure *adventure = tw_maze_editor_get_adventure (panel->editor);
  TwField field = gtk_drop_down_get_selected (self->fields);
  g_autofree char *found = NULL;
  int count;

  if (field != self->query.field)
    self->query.value = self->replacement = 0;
  self->query.field = field;
  self->query.scope = gtk_drop_down_get_selected (tw_old_panel_get (self, "scope"));
  tw_field_picker_show (tw_old_panel_get (self, "value"), adventure, field, tw_old_panel_get_palette (self),
                        (int) self->query.value);
  tw_field_picker_show (tw_old_panel_get (self, "replacement"), adventure, field, tw_old_panel_get_palette (self),
                        (int) self->replacement);

  count = tw_query_count (&self->query, panel->editor);
  found = g_strdup_printf (ngettext ("%d tile matches", "%d tiles match", count), count);
  tw_label_update (tw_old_panel_get (self, "count"),
                   self->query.scope == TW_QUERY_SELECTION && !tw_maze_editor_get_selection (panel->editor)->region
                     ? _ ("Nothing is selected")
                     : found);
  gtk_widget_set_sensitive (tw_old_panel_get (self, "next"), count > 0);
  gtk_widget_set_sensitive (tw_old_panel_get (self, "select"), count > 0);
  gtk_widget_set_sensitive (tw_old_panel_get (self, "replace"), count > 0 && self->replacement != self->query.value);
}

static void
on_picked (FindPanel *self, guint value, gpointer picker)
{
  *(picker == tw_old_panel_get (self, "value") ? &self->query.value : &self->replacement) = value;
  tw_old_panel_refresh (self);
}

static void
go_to_next (FindPanel *self)
{
  TwEditor *editor = TW_EDITOR (self->panel.editor);

  if (tw_query_go_to_next (&self->query, self->panel.editor))
    tw_editor_face (editor, tw_editor_get_cursor (editor).side);
}

static void
select_matches (FindPanel *self)
{
  if (tw_query_count_on (&self->query, tw_maze_editor_get_floor (self->panel.editor)) == 0)
    go_to_next (self);
  tw_query_select (&self->query, self->panel.editor);
}

static void
replace (FindPanel *self)
{
  int count = tw_query_replace (&self->query, self->panel.editor, self->replacement);
  g_autofree char *outcome = g_strdup_printf (ngettext ("Replaced on %d tile", "Replaced on %d tiles", count), count);

  tw_label_update (tw_old_panel_get (self, "count"), outcome);
}

GtkWidget *
tw_find_panel_new (TwMazeEditor *editor)
{
  FindPanel *self = tw_old_panel_new ("maze/find", sizeof (FindPanel), editor, update);

  self->fields = GTK_DROP_DOWN (tw_drop_down_new ());
  for (TwField field = 0; field < TW_N_FIELDS; field++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->fields)), _ (tw_fields[field].label));
  gtk_drop_down_set_selected (self->fields, TW_FIELD_FLOOR_OBJECT);
  adw_bin_set_child (tw_old_panel_get (self, "field"), GTK_WIDGET (self->fields));
  tw_widget_set_name (GTK_WIDGET (self->fields), _ ("Field to find"));
  tw_widget_set_name (tw_old_panel_get (self, "scope"), _ ("Where to look"));
  tw_field_picker_set_name (tw_old_panel_get (self, "value"), _ ("Value to find"));
  tw_field_picker_set_name (tw_old_panel_get (self, "replacement"), _ ("Replace with"));

  g_signal_connect_swapped (self->fields, "notify::selected", G_CALLBACK (tw_old_panel_refresh), self);
  tw_old_panel_connect (self, "scope", "notify::selected", G_CALLBACK (tw_old_panel_refresh));
  tw_old_panel_connect (self, "value", "picked", G_CALLBACK (on_picked));
  tw_old_panel_connect (self, "replacement", "picked", G_CALLBACK (on_picked));
  tw_old_panel_connect (self, "next", "clicked", G_CALLBACK (go_to_next));
  tw_old_panel_connect (self, "select", "clicked", G_CALLBACK (select_matches));
  tw_old_panel_connect (self, "replace", "clicked", G_CALLBACK (replace));
  return self->panel.widget;
}
