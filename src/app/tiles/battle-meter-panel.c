/* The size of the shown map, what a click would add to it, and the offer to fit it. */

#include "app/tiles/battle-page.h"

#include "app/tiles/battle-row.h"
#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/battle-report.h"
#include "render/tiles/battle-bytes.h"

typedef struct {
  TwOldPanel panel;
  int n_bytes, n_added, records;
} MeterPanel;

static void
draw (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, G_GNUC_UNUSED int height, gpointer user_data)
{
  const MeterPanel *self = user_data;

  tw_meter_draw (cr, width, self->n_bytes, self->n_bytes + self->n_added, self->records, tw_get_theme ());
}

static void
show_size (MeterPanel *self)
{
  g_autofree char *size = tw_battle_describe_size (self->n_bytes);
  TwSizeState state = tw_size_get_state (self->n_bytes, self->records);

  tw_label_update (tw_old_panel_get (self, "size"), size);
  tw_label_update (tw_old_panel_get (self, "state"), tw_size_describe (self->n_bytes, self->records));
  tw_image_show_size_state (tw_old_panel_get (self, "icon"), state);
  tw_widget_set_class (tw_old_panel_get (self, "state"), "warning", state == TW_SIZE_WARNING);
  tw_widget_set_class (tw_old_panel_get (self, "state"), "error", state == TW_SIZE_OVER);
  gtk_accessible_update_property (tw_old_panel_get (self, "bar"), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) self->n_bytes, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) TW_MAX_MAP_BYTES,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, size, -1);
  gtk_widget_queue_draw (tw_old_panel_get (self, "bar"));
}

static void
show_map (MeterPanel *self, TwBattleEditor *editor)
{
  g_autofree char *offer = tw_battle_editor_get_fit (editor) ? tw_battle_describe_fit (editor) : NULL;
  int added = 0;
  g_autofree char *cost = tw_battle_editor_get_cost (editor, &added) ? tw_battle_describe_cost (added) : NULL;
  TwRecord record;

  tw_battle_editor_get_record (editor, &record);
  self->n_bytes = record.size;
  self->n_added = tw_editor_is_stroking (TW_EDITOR (editor)) ? 0 : added;
  self->records = tw_battle_editor_get_set (editor)->records;
  show_size (self);
  tw_label_update (tw_old_panel_get (self, "cost"), cost ? cost : "");
  tw_label_update (tw_old_panel_get (self, "offer_text"), offer ? offer : "");
  gtk_widget_set_tooltip_text (tw_old_panel_get (self, "offer_text"), offer);
  gtk_stack_set_visible_child (tw_old_panel_get (self, "rows"), tw_old_panel_get (self, offer ? "offer" : "summary"));
  gtk_widget_set_visible (tw_old_panel_get (self, "fit"), !offer && record.size > TW_RECORD_BYTES);
}

static void
update (TwOldPanel *panel)
{
  if (tw_battle_editor_get_map (panel->any_editor))
    show_map ((MeterPanel *) panel, panel->any_editor);
}

static void
on_apply_enabled (GtkWidget *apply)
{
  if (gtk_widget_get_sensitive (apply) && gtk_widget_get_mapped (apply))
    gtk_widget_grab_focus (apply);
}

GtkWidget *
tw_battle_meter_panel_new (TwBattleEditor *editor)
{
  MeterPanel *self = tw_old_panel_new ("tiles/battle-meter", sizeof (MeterPanel), editor, update);

  self->panel.pace = TW_OLD_PANEL_FOLLOWS_POINTER;
  gtk_drawing_area_set_draw_func (tw_old_panel_get (self, "bar"), draw, self, NULL);
  /* Never shown: it keeps room for an offer of two lines, so that making one does not shift the map. */
  gtk_stack_add_child (tw_old_panel_get (self, "rows"), gtk_label_new ("\n"));
  /* So that Enter accepts a fit. */
  g_signal_connect (tw_old_panel_get (self, "apply"), "notify::sensitive", G_CALLBACK (on_apply_enabled), NULL);
  return self->panel.widget;
}
