/* The size of the shown zone, against the adventure's budget. */

#include "app/world/world-page.h"

#include "app/tiles/battle-row.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "base/size-limits.h"
#include "edit/world/zone-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwPanel panel;
  TwZoneEditor *editor;

  GtkImage *icon;
  GtkLabel *size, *state;
  GtkProgressBar *bar;
  GtkSpinButton *budget;
} TwZoneMeter;

TW_DEFINE_PANEL (TwZoneMeter, tw_zone_meter, "world/zone-meter.ui", TW_CHILD (icon), TW_CHILD (size), TW_CHILD (state),
                 TW_CHILD (bar), TW_CHILD (budget))

static void
update (TwZoneMeter *self)
{
  const TwZone *zone = tw_zone_editor_get_zone (self->editor);
  int budget = tw_editor_get_adventure (TW_EDITOR (self->editor))->zone_budget,
      n_bytes = zone ? tw_zone_count_bytes (zone) : 0;
  g_autofree char *size = g_strdup_printf (ngettext ("%d byte", "%d bytes", n_bytes), n_bytes);

  tw_label_update (self->size, size);
  gtk_widget_set_visible (GTK_WIDGET (self->state), n_bytes > budget);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), n_bytes <= budget);
  tw_image_show_size_state (self->icon, n_bytes > budget ? TW_SIZE_WARNING : TW_SIZE_OK);
  gtk_progress_bar_set_fraction (self->bar, MIN (1.0, (double) n_bytes / budget));
  tw_spin_button_update (self->budget, budget);
}

static void
on_budget_changed (TwZoneMeter *self)
{
  if (!self->panel.updating)
    tw_zones_set_budget (self->editor, gtk_spin_button_get_value_as_int (self->budget));
}

GtkWidget *
tw_zone_meter_new (TwZoneEditor *editor)
{
  TwZoneMeter *self = make_panel (TW_EDITOR (editor), TW_PANEL_WAITS);

  self->editor = editor;
  gtk_widget_add_css_class (GTK_WIDGET (self->state), "warning");
  gtk_spin_button_set_range (self->budget, 1, TW_MAX_ZONE_SIDE * TW_MAX_ZONE_SIDE);
  gtk_spin_button_set_increments (self->budget, TW_RECORD_BYTES, 8 * TW_RECORD_BYTES);
  tw_connect (self->budget, "value-changed", on_budget_changed, self);
  return GTK_WIDGET (self);
}
