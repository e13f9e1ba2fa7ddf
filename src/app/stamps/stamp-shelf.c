#include "app/stamps/stamps.h"

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/stamps/stamp-library.h"
#include "edit/stamps/stamp-ops.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

typedef struct {
  TwPanel panel;
  GtkListBox *list;
  GtkWidget *empty;

  TwMazeEditor *editor;
  guint shown; /* a hash of what the rows were built for */
} TwStampShelf;

TW_DEFINE_PANEL (TwStampShelf, tw_stamp_shelf, "stamps/stamp-shelf.ui", TW_CHILD (list), TW_CHILD (empty))

typedef struct {
  GtkListBoxRow parent_instance;

  GtkImage *thumbnail;
  GtkLabel *name, *detail;
  GtkMenuButton *more;
} TwStampRow;

TW_DEFINE_WIDGET (TwStampRow, tw_stamp_row, GtkListBoxRow, GTK_TYPE_LIST_BOX_ROW, "stamps/stamp-row.ui",
                  TW_CHILD (thumbnail), TW_CHILD (name), TW_CHILD (detail), TW_CHILD (more))

static void
add_item (GMenu *menu, const char *label, const char *action, const TwStamp *stamp)
{
  g_autofree char *detailed = g_strdup_printf ("win.%s::%u", action, stamp->part.id);

  g_menu_append (menu, label, detailed);
}

static void
add_row (TwStampShelf *self, const TwStamp *stamp, gboolean in_library)
{
  TwStampRow *row = g_object_new (tw_stamp_row_get_type (), NULL);
  TwRect bounds = tw_stamp_get_bounds (stamp);
  g_autoptr (TwAdventure) dressed = tw_stamp_dress (stamp, tw_maze_editor_get_adventure (self->editor));
  g_autofree char *detail =
    g_strdup_printf (in_library ? _ ("%d × %d · Library") : _ ("%d × %d"), bounds.width, bounds.height);
  g_autofree char *action = g_strdup_printf ("win.stamp-take::%u", stamp->part.id);
  g_autofree char *more = g_strdup_printf (_ ("More for “%s”"), stamp->name);
  g_autoptr (GMenu) menu = g_menu_new ();
  guint look;
  g_autofree TwScene *scene = tw_floor_kind.make_scene (dressed, (TwMapIndex){ 0 }, &look);

  tw_image_show_scene (row->thumbnail, scene, look);
  gtk_label_set_text (row->name, stamp->name);
  gtk_label_set_text (row->detail, detail);
  tw_widget_set_label (GTK_WIDGET (row), stamp->name, NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row), action);

  add_item (menu, _ ("_Rename…"), "stamp-rename", stamp);
  if (!in_library)
    add_item (menu, _ ("Copy to My _Library"), "stamp-copy", stamp);
  add_item (menu, _ ("_Delete"), "stamp-delete", stamp);
  gtk_menu_button_set_menu_model (row->more, G_MENU_MODEL (menu));
  tw_menu_button_set_label (row->more, more, NULL);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

static void
update (TwStampShelf *self)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  const GPtrArray *lists[] = { adventure->stamps, tw_stamp_library_list (tw_stamp_library_get ()) };
  guint hash = tw_adventure_stamp_legend (adventure) ^ g_direct_hash (tw_get_theme ());

  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      hash = hash * 31 + ((const TwPart *) lists[list]->pdata[i])->stamp;
  if (hash == self->shown)
    return;
  self->shown = hash;
  tw_list_box_truncate (self->list, 0);
  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      add_row (self, lists[list]->pdata[i], list == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->list), lists[0]->len + lists[1]->len > 0);
  gtk_widget_set_visible (self->empty, lists[0]->len + lists[1]->len == 0);
}

GtkWidget *
tw_stamp_shelf_new (const TwShared *shared)
{
  TwStampShelf *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  tw_connect (tw_stamp_library_get (), "changed", tw_panel_refresh, self);
  return GTK_WIDGET (self);
}
