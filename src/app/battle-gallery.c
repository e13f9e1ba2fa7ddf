/* The shown set's maps. The list's items are blanks, and a row shows whichever map is at its position, so sorting and
 * editing rebuild nothing and lose neither the focus nor the scrolling. */

#include "app/battle-panel.h"
#include "app/battle-row.h"
#include "app/widgets.h"
#include "app/workspace.h"
#include "edit/battle-ops.h"
#include "edit/battle-report.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (TwBattleGallery, tw_battle_gallery, TW, BATTLE_GALLERY, TwBattlePanel)

struct _TwBattleGallery {
  TwBattlePanel parent_instance;

  GtkLabel *heading;
  GtkWidget *search, *no_match;
  GtkListView *list;
  GMenuModel *row_menu;

  GListStore *blanks;
  GtkSingleSelection *selection;
  GHashTable *items; /* the GtkListItems in use */

  /* The listing, and what it was made from. */
  GArray *indices;
  TwBattlemapSet *set;
  TwBattleOrder order;
  gboolean search_changed;

  guint scroll_tick, scroll_target;
};

G_DEFINE_FINAL_TYPE (TwBattleGallery, tw_battle_gallery, TW_TYPE_BATTLE_PANEL)

static void
show_item (TwBattleGallery *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  g_hash_table_add (self->items, item);
  if (position < self->indices->len)
    tw_battle_row_show (TW_BATTLE_ROW (gtk_list_item_get_child (item)), self->set,
                        g_array_index (self->indices, int, position));
}

static void
forget_item (TwBattleGallery *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

static void
list_maps (TwBattleGallery *self, const TwBattlemapSet *set)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint before = self->indices->len, total = tw_battlemap_set_count_maps (set), kept;
  g_autofree char *heading = NULL;

  g_clear_pointer (&self->set, tw_part_unref);
  self->set = tw_part_ref (set);
  self->search_changed = FALSE;
  g_array_unref (self->indices);
  self->indices = tw_battle_list_maps (set, gtk_editable_get_text (GTK_EDITABLE (self->search)), self->order);

  kept = MIN (before, self->indices->len);
  while (kept + added->len < self->indices->len)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  if (before != self->indices->len)
    g_list_store_splice (self->blanks, kept, before - kept, added->pdata, added->len);

  heading = self->indices->len == total ? g_strdup_printf (ngettext ("%u Map", "%u Maps", total), total)
                                        : g_strdup_printf (_ ("%u of %u"), self->indices->len, total);
  tw_label_update (self->heading, heading);
  gtk_widget_set_visible (self->no_match, total && !self->indices->len);
}

/* Waits until the list has a size to scroll within. */
static gboolean
scroll_now (GtkWidget *list, G_GNUC_UNUSED GdkFrameClock *clock, gpointer user_data)
{
  TwBattleGallery *self = user_data;

  if (gtk_widget_get_mapped (list) && gtk_widget_get_height (list) == 0)
    return G_SOURCE_CONTINUE;
  if (self->indices->len)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u",
                                self->scroll_target < self->indices->len ? self->scroll_target : 0);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_to (TwBattleGallery *self, guint position)
{
  self->scroll_target = position;
  if (!self->scroll_tick)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_now, self, NULL);
}

static void
select_map (TwBattleGallery *self, int index)
{
  guint position = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < self->indices->len; i++)
    if (g_array_index (self->indices, int, i) == index)
      position = i;
  if (position == gtk_single_selection_get_selected (self->selection))
    return;
  gtk_single_selection_set_selected (self->selection, position);
  scroll_to (self, position);
}

static void
update (TwBattlePanel *panel, TwBattleEditor *editor)
{
  TwBattleGallery *self = TW_BATTLE_GALLERY (panel);
  const TwBattlemapSet *set = tw_battle_editor_get_set (editor);
  TwBattleOrder order = tw_battle_editor_get_options (editor).order;
  gboolean new_query = order != self->order || self->search_changed;
  g_autoptr (GList) items = NULL;

  /* Rows wait for the end of a stroke. */
  if (!set || tw_document_is_busy (tw_editor_get_document (TW_EDITOR (editor))))
    return;
  if (set != self->set || new_query) {
    self->order = order;
    list_maps (self, set);
    items = g_hash_table_get_keys (self->items);
  }
  for (const GList *item = items; item; item = item->next)
    show_item (self, item->data);
  select_map (self, tw_battle_editor_get_index (editor));
  /* Whoever sorts or searches wants to see what comes first. */
  if (new_query && (order != TW_ORDER_SET || self->indices->len < set->maps->len))
    scroll_to (self, 0);
}

static void
show_map (TwBattleGallery *self, int index)
{
  TwBattleEditor *editor = tw_battle_panel_get_editor (self);

  tw_battle_editor_show (editor, tw_battle_editor_get_set_index (editor), index);
}

static void
on_selected (TwBattleGallery *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!tw_battle_panel_is_updating (self) && position < self->indices->len)
    show_map (self, g_array_index (self->indices, int, position));
}

static void
on_search_changed (TwBattleGallery *self)
{
  self->search_changed = TRUE;
  tw_editor_emit_changed (TW_EDITOR (tw_battle_panel_get_editor (self)));
}

static void
on_search_accepted (TwBattleGallery *self)
{
  if (self->indices->len)
    show_map (self, g_array_index (self->indices, int, 0));
  tw_workspace_focus_canvas (GTK_WIDGET (self));
}

static void
on_search_stopped (TwBattleGallery *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  tw_workspace_focus_canvas (GTK_WIDGET (self));
}

static int
get_row_index (gpointer controller)
{
  return tw_battle_row_get_index (TW_BATTLE_ROW (gtk_event_controller_get_widget (controller)));
}

/* Only in the set's own order does a drop say where a map should go. */
static GdkContentProvider *
on_drag_prepare (TwBattleGallery *self, double x, double y, GtkDragSource *source)
{
  GtkWidget *row = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source));
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (row);

  if (self->order != TW_ORDER_SET)
    return NULL;
  show_map (self, get_row_index (source));
  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (tw_battle_gallery_get_type (), self);
}

static gboolean
on_drop (TwBattleGallery *self, const GValue *value, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
         GtkDropTarget *target)
{
  if (g_value_get_object (value) != self)
    return FALSE;
  tw_battlemaps_move (tw_battle_panel_get_editor (self), get_row_index (target));
  return TRUE;
}

static void
on_row_pressed (TwBattleGallery *self, int n_presses, double x, double y, GtkEventController *click)
{
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) == GDK_BUTTON_SECONDARY) {
    show_map (self, get_row_index (click));
    tw_show_context_menu (GTK_WIDGET (self), self->row_menu, gtk_event_controller_get_widget (click), x, y);
  } else if (n_presses == 2) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.battle-rename", NULL);
  }
}

static void
set_up_item (TwBattleGallery *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (TW_TYPE_BATTLE_ROW, NULL);
  gpointer source =
    tw_battle_add_controller (row, g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL));
  gpointer target =
    tw_battle_add_controller (row, gtk_drop_target_new (tw_battle_gallery_get_type (), GDK_ACTION_MOVE));
  gpointer click = tw_battle_add_controller (row, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL));

  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_row_pressed), self);
  gtk_list_item_set_child (item, row);
}

static gboolean
focus_search (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED gpointer user_data)
{
  return gtk_widget_grab_focus (TW_BATTLE_GALLERY (widget)->search);
}

static void
finalize (GObject *object)
{
  TwBattleGallery *self = TW_BATTLE_GALLERY (object);

  g_object_unref (self->selection);
  g_hash_table_unref (self->items);
  g_array_unref (self->indices);
  g_clear_pointer (&self->set, tw_part_unref);

  G_OBJECT_CLASS (tw_battle_gallery_parent_class)->finalize (object);
}

static void
tw_battle_gallery_class_init (TwBattleGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  klass->parent_class.update = update;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/battle-gallery.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwBattleGallery, heading);
  gtk_widget_class_bind_template_child (widget_class, TwBattleGallery, search);
  gtk_widget_class_bind_template_child (widget_class, TwBattleGallery, no_match);
  gtk_widget_class_bind_template_child (widget_class, TwBattleGallery, list);
  gtk_widget_class_bind_template_child (widget_class, TwBattleGallery, row_menu);
}

static void
tw_battle_gallery_init (TwBattleGallery *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkShortcutController *keys = tw_battle_add_controller (self, gtk_shortcut_controller_new ());

  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_hash_table_new (NULL, NULL);
  self->indices = g_array_new (FALSE, FALSE, sizeof (int));
  self->blanks = g_list_store_new (G_TYPE_OBJECT);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->blanks));
  gtk_single_selection_set_autoselect (self->selection, FALSE);

  tw_battle_panel_connect (self, factory, "setup", G_CALLBACK (set_up_item));
  tw_battle_panel_connect (self, factory, "bind", G_CALLBACK (show_item));
  tw_battle_panel_connect (self, factory, "unbind", G_CALLBACK (forget_item));
  tw_battle_panel_connect (self, self->selection, "notify::selected", G_CALLBACK (on_selected));
  tw_battle_panel_connect (self, self->search, "changed", G_CALLBACK (on_search_changed));
  tw_battle_panel_connect (self, self->search, "activate", G_CALLBACK (on_search_accepted));
  tw_battle_panel_connect (self, self->search, "stop-search", G_CALLBACK (on_search_stopped));
  g_signal_connect (self->list, "activate", G_CALLBACK (tw_workspace_focus_canvas), NULL);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_f, GDK_CONTROL_MASK),
                                                                gtk_callback_action_new (focus_search, NULL, NULL)));
}
