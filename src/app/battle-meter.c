/* The size of the shown map, what a click would add to it, and the offer to fit it. */

#include "app/battle-panel.h"
#include "app/widgets.h"
#include "edit/battle-report.h"
#include "render/battle-bytes.h"

G_DECLARE_FINAL_TYPE (TwBattleMeter, tw_battle_meter, TW, BATTLE_METER, TwBattlePanel)

struct _TwBattleMeter {
  TwBattlePanel parent_instance;

  GtkImage *icon;
  GtkLabel *size, *state, *cost, *offer_text;
  GtkStack *rows;
  GtkWidget *bar, *fit, *offer, *summary, *apply;

  int n_bytes, n_added, records;
};

G_DEFINE_FINAL_TYPE (TwBattleMeter, tw_battle_meter, TW_TYPE_BATTLE_PANEL)

static void
draw (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, G_GNUC_UNUSED int height, gpointer user_data)
{
  const TwBattleMeter *self = user_data;

  tw_meter_draw (cr, width, self->n_bytes, self->n_bytes + self->n_added, self->records, tw_get_theme ());
}

static void
show_size (TwBattleMeter *self)
{
  g_autofree char *size = tw_battle_describe_size (self->n_bytes);
  TwSizeState state = tw_size_get_state (self->n_bytes, self->records);

  tw_label_update (self->size, size);
  tw_label_update (self->state, tw_size_describe (self->n_bytes, self->records));
  tw_battle_show_state (self->icon, state);
  tw_widget_set_class (GTK_WIDGET (self->state), "warning", state == TW_SIZE_WARNING);
  tw_widget_set_class (GTK_WIDGET (self->state), "error", state == TW_SIZE_OVER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) self->n_bytes,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) TW_MAX_MAP_BYTES,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, size, -1);
  gtk_widget_queue_draw (self->bar);
}

static void
update (TwBattlePanel *panel, TwBattleEditor *editor)
{
  TwBattleMeter *self = TW_BATTLE_METER (panel);
  g_autofree char *offer = tw_battle_editor_get_fit (editor) ? tw_battle_describe_fit (editor) : NULL;
  int added = 0;
  g_autofree char *cost = tw_battle_editor_get_cost (editor, &added) ? tw_battle_describe_cost (added) : NULL;
  TwRecord record;

  tw_battle_editor_get_record (editor, &record);
  self->n_bytes = record.size;
  self->n_added = tw_editor_is_stroking (TW_EDITOR (editor)) ? 0 : added;
  self->records = tw_battle_editor_get_set (editor)->records;
  show_size (self);
  tw_label_update (self->cost, cost ? cost : "");
  tw_label_update (self->offer_text, offer ? offer : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->offer_text), offer);
  gtk_stack_set_visible_child (self->rows, offer ? self->offer : self->summary);
  gtk_widget_set_visible (self->fit, !offer && record.size > TW_RECORD_BYTES);
}

static void
on_apply_enabled (GtkWidget *apply)
{
  if (gtk_widget_get_sensitive (apply) && gtk_widget_get_mapped (apply))
    gtk_widget_grab_focus (apply);
}

static void
tw_battle_meter_class_init (TwBattleMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.update = update;
  klass->parent_class.needs_map = klass->parent_class.follows_pointer = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/battle-meter.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, icon);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, size);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, state);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, cost);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, offer_text);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, bar);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, fit);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, offer);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, summary);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, rows);
  gtk_widget_class_bind_template_child (widget_class, TwBattleMeter, apply);
}

static void
tw_battle_meter_init (TwBattleMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw, self, NULL);
  /* Never shown: it keeps room for an offer of two lines, so that making one does not shift the map. */
  gtk_stack_add_child (self->rows, gtk_label_new ("\n"));
  /* So that Enter accepts a fit. */
  g_signal_connect (self->apply, "notify::sensitive", G_CALLBACK (on_apply_enabled), NULL);
}
