/* Find and replace, on any field. */

#include "app/maze/maze-panels.h"

#include "app/widgets/field-picker.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/tile-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwPanel panel;
  AdwBin *field;
  GtkDropDown *scope;
  TwFieldPicker *value, *new_value;
  GtkLabel *count;
  GtkWidget *next, *select, *replace;

  TwMazeEditor *editor;
  GtkDropDown *fields;
  TwQuery query;
  guint replacement;
} TwFindPanel;

TW_DEFINE_PANEL (TwFindPanel, tw_find_panel, "maze/find-panel.ui", TW_CHILD (field), TW_CHILD (scope), TW_CHILD (value),
                 TW_CHILD (new_value), TW_CHILD (count), TW_CHILD (next), TW_CHILD (select), TW_CHILD (replace))

static void
update (TwFindPanel *self)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  TwField field = gtk_drop_down_get_selected (self->fields);
  g_autofree char *found = NULL;
  int count;

  if (field != self->query.field)
    self->query.value = self->replacement = 0;
  self->query.field = field;
  self->query.scope = gtk_drop_down_get_selected (self->scope);
  tw_field_picker_show (self->value, adventure, field, tw_maze_editor_get_palette (self->editor),
                        (int) self->query.value);
  tw_field_picker_show (self->new_value, adventure, field, tw_maze_editor_get_palette (self->editor),
                        (int) self->replacement);

  count = tw_query_count (&self->query, self->editor);
  found = g_strdup_printf (ngettext ("%d tile matches", "%d tiles match", count), count);
  tw_label_update (self->count,
                   self->query.scope == TW_QUERY_SELECTION && !tw_maze_editor_get_selection (self->editor)->region
                     ? _ ("Nothing is selected")
                     : found);
  gtk_widget_set_sensitive (self->next, count > 0);
  gtk_widget_set_sensitive (self->select, count > 0);
  gtk_widget_set_sensitive (self->replace, count > 0 && self->replacement != self->query.value);
}

static void
on_picked (TwFindPanel *self, guint value, TwFieldPicker *picker)
{
  *(picker == self->value ? &self->query.value : &self->replacement) = value;
  tw_panel_refresh (&self->panel);
}

static void
go_to_next (TwFindPanel *self)
{
  TwEditor *editor = TW_EDITOR (self->editor);

  if (tw_query_go_to_next (&self->query, self->editor))
    tw_editor_face (editor, tw_editor_get_cursor (editor).side);
}

static void
select_matches (TwFindPanel *self)
{
  if (tw_query_count_on (&self->query, tw_maze_editor_get_floor (self->editor)) == 0)
    go_to_next (self);
  tw_query_select (&self->query, self->editor);
}

static void
replace (TwFindPanel *self)
{
  int count = tw_query_replace (&self->query, self->editor, self->replacement);
  g_autofree char *outcome = g_strdup_printf (ngettext ("Replaced on %d tile", "Replaced on %d tiles", count), count);

  tw_label_update (self->count, outcome);
}

GtkWidget *
tw_find_panel_new (const TwShared *shared)
{
  TwFindPanel *self;

  g_type_ensure (TW_TYPE_FIELD_PICKER);
  self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);
  self->editor = shared->maze;
  self->fields = GTK_DROP_DOWN (tw_drop_down_new ());
  for (TwField field = 0; field < TW_N_FIELDS; field++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->fields)), _ (tw_fields[field].label));
  gtk_drop_down_set_selected (self->fields, TW_FIELD_FLOOR_OBJECT);
  adw_bin_set_child (self->field, GTK_WIDGET (self->fields));
  tw_widget_set_name (GTK_WIDGET (self->fields), _ ("Field to find"));
  tw_widget_set_name (GTK_WIDGET (self->scope), _ ("Where to look"));
  tw_field_picker_set_name (self->value, _ ("Value to find"));
  tw_field_picker_set_name (self->new_value, _ ("Replace with"));

  tw_connect (self->fields, "notify::selected", tw_panel_refresh, self);
  tw_connect (self->scope, "notify::selected", tw_panel_refresh, self);
  tw_connect (self->value, "picked", on_picked, self);
  tw_connect (self->new_value, "picked", on_picked, self);
  tw_connect (self->next, "clicked", go_to_next, self);
  tw_connect (self->select, "clicked", select_matches, self);
  tw_connect (self->replace, "clicked", replace, self);
  return GTK_WIDGET (self);
}
