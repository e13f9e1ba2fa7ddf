/* The shown map's record in hexadecimal. A byte and the tiles that it spells light up together. */

#include "app/battle-panel.h"
#include "app/widgets.h"
#include "edit/battle-report.h"
#include "render/battle-bytes.h"

G_DECLARE_FINAL_TYPE (TwBattleHexPane, tw_battle_hex_pane, TW, BATTLE_HEX_PANE, TwBattlePanel)

struct _TwBattleHexPane {
  TwBattlePanel parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *hex;
  GtkLabel *meaning;

  TwRecord record;
  int records, lit;
  gboolean pointing; /* scrolling would move another byte under the pointer */
};

G_DEFINE_FINAL_TYPE (TwBattleHexPane, tw_battle_hex_pane, TW_TYPE_BATTLE_PANEL)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, G_GNUC_UNUSED int height, gpointer user_data)
{
  const TwBattleHexPane *self = user_data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  const TwRun *run = tw_record_find_byte (&self->record, self->lit);

  tw_hex_draw (cr, layout, width, &self->record, self->records, run ? run->offset : self->lit, run ? run->cost : 1,
               tw_get_theme ());
}

static void
update (TwBattlePanel *panel, TwBattleEditor *editor)
{
  TwBattleHexPane *self = TW_BATTLE_HEX_PANE (panel);
  g_autofree char *meaning = tw_battle_describe_lit_byte (editor);
  TwRect box;

  tw_battle_editor_get_record (editor, &self->record);
  self->records = tw_battle_editor_get_set (editor)->records;
  self->lit = tw_battle_editor_get_lit_byte (editor);
  box = tw_hex_get_box (0, tw_hex_count_bytes (&self->record) - 1);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->hex), box.y + box.height);
  gtk_widget_queue_draw (self->hex);
  tw_label_update (self->meaning, meaning);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->hex), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, meaning, -1);

  box = tw_hex_get_box (0, self->lit);
  if (self->lit >= 0 && !self->pointing)
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.y, box.y + 2 * box.height);
}

static void
point_at (TwBattleHexPane *self, int offset, gboolean pointing)
{
  self->pointing = pointing;
  tw_battle_editor_point_at_byte (tw_battle_panel_get_editor (self), offset);
}

static void
on_motion (TwBattleHexPane *self, double x, double y)
{
  point_at (self, tw_hex_locate (&self->record, gtk_widget_get_width (self->hex), (TwPoint){ (int) x, (int) y }), TRUE);
}

static void
on_leave (TwBattleHexPane *self)
{
  point_at (self, -1, FALSE);
}

/* Left and Right go a run at a time. */
static gboolean
on_key (TwBattleHexPane *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  static const int steps[TW_N_SIDES] = { -TW_HEX_COLUMNS, 1, TW_HEX_COLUMNS, -1 };
  const TwRun *run = tw_record_find_byte (&self->record, self->lit);
  int offset = run ? run->offset : self->lit;
  TwSide side;

  if (state & GDK_ALT_MASK || !tw_battle_read_arrow (key, &side))
    return GDK_EVENT_PROPAGATE;
  offset += run && side == TW_SIDE_EAST ? run->cost : steps[side];
  point_at (self, CLAMP (offset, 0, tw_hex_count_bytes (&self->record) - 1), FALSE);
  return GDK_EVENT_STOP;
}

static void
tw_battle_hex_pane_class_init (TwBattleHexPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.update = update;
  klass->parent_class.needs_map = klass->parent_class.follows_pointer = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/battle-hex-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwBattleHexPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, TwBattleHexPane, hex);
  gtk_widget_class_bind_template_child (widget_class, TwBattleHexPane, meaning);
}

static void
tw_battle_hex_pane_init (TwBattleHexPane *self)
{
  gpointer motion;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->hex), draw, self, NULL);
  motion = tw_battle_add_controller (self->hex, gtk_event_controller_motion_new ());
  tw_battle_panel_connect (self, motion, "motion", G_CALLBACK (on_motion));
  tw_battle_panel_connect (self, motion, "leave", G_CALLBACK (on_leave));
  tw_battle_panel_connect (self, tw_battle_add_controller (self->hex, gtk_event_controller_focus_new ()), "leave",
                           G_CALLBACK (on_leave));
  tw_battle_panel_connect (self, tw_battle_add_controller (self->hex, gtk_event_controller_key_new ()), "key-pressed",
                           G_CALLBACK (on_key));
}
