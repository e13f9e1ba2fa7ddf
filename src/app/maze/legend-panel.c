/* What each pattern and symbol on the map means. The pictures are drawn by the map's own renderer. */

#include "app/maze/maze-panels.h"

#include "app/events/event-widgets.h"
#include "app/widgets/panel.h"
#include "app/widgets/swatch.h"
#include "app/widgets/widgets.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 32

typedef struct {
  TwPanel panel;
  GtkBox *sections;

  TwMazeEditor *editor;

  /* What the widgets were built for. */
  int palette;
  guint stamp;
  const TwTheme *theme;
} TwLegendPanel;

TW_DEFINE_PANEL (TwLegendPanel, tw_legend_panel, "maze/legend-panel.ui", TW_CHILD (sections))

static GtkFlowBox *
add_section (TwLegendPanel *self, const char *heading)
{
  GtkFlowBox *box = tw_swatch_box_new (heading, 2);

  gtk_flow_box_set_selection_mode (box, GTK_SELECTION_NONE);
  gtk_box_append (self->sections, tw_heading_new (heading));
  gtk_box_append (self->sections, GTK_WIDGET (box));
  return box;
}

static void
add_value (TwLegendPanel *self, GtkFlowBox *box, TwField field, guint value, const char *name)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  g_autofree char *described = tw_adventure_describe_value (adventure, field, value, self->palette);

  if (tw_adventure_defines (adventure, field, value))
    tw_swatch_box_add (box, tw_swatch_new_for_value (adventure, field, value, self->palette, SWATCH_SIZE),
                       name ? name : described, TRUE);
}

static GtkFlowBox *
add_field (TwLegendPanel *self, const char *heading, TwField field, guint first)
{
  GtkFlowBox *box = add_section (self, heading);

  for (guint value = first; value < 1U << tw_fields[field].width; value++)
    add_value (self, box, field, value, NULL);
  return box;
}

static void
add_events (TwLegendPanel *self)
{
  GtkFlowBox *box = add_section (self, _ (tw_layers[TW_LAYER_EVENTS].label));

  tw_swatch_box_add (box, tw_badge_image_new (TW_BADGE_ENTRANCE, SWATCH_SIZE), _ ("Entrance"), TRUE);
  for (TwEventSymbol symbol = 0; symbol < TW_N_EVENT_SYMBOLS; symbol++)
    tw_swatch_box_add (box, tw_badge_image_new (symbol, SWATCH_SIZE), tw_event_symbol_describe (symbol), TRUE);
  tw_swatch_box_add (box, tw_badge_image_new (TW_BADGE_BARRIER, SWATCH_SIZE), _ ("Barrier"), TRUE);
  tw_swatch_box_add (box, tw_badge_image_new (TW_BADGE_LINK, SWATCH_SIZE), _ ("Link"), TRUE);
  tw_swatch_box_add (box, tw_badge_image_new (TW_BADGE_LANDING, SWATCH_SIZE), _ ("Where a link lands"), TRUE);
  tw_swatch_box_add (box, tw_badge_image_new (TW_BADGE_UNDEFINED + 1, SWATCH_SIZE), _ ("Undefined event"), TRUE);
}

static void
update (TwLegendPanel *self)
{
  int palette = tw_maze_editor_get_palette (self->editor);
  guint stamp = tw_adventure_stamp_legend (tw_maze_editor_get_adventure (self->editor));
  GtkFlowBox *box;

  if (palette == self->palette && stamp == self->stamp && tw_get_theme () == self->theme)
    return;
  self->palette = palette;
  self->stamp = stamp;
  self->theme = tw_get_theme ();
  tw_box_clear (self->sections);

  add_events (self);
  box = add_field (self, _ (tw_layers[TW_LAYER_FILLINGS].label), TW_FIELD_FILLING, 1);
  add_value (self, box, TW_FIELD_LIGHT, 1, _ (tw_fields[TW_FIELD_LIGHT].label));
  add_value (self, box, TW_FIELD_BOUNCE, 1, _ (tw_fields[TW_FIELD_BOUNCE].label));
  box = add_field (self, _ (tw_layers[TW_LAYER_WALLS].label), TW_FIELD_NORTH, 1);
  add_value (self, box, TW_FIELD_SOLID, 1, _ (tw_fields[TW_FIELD_SOLID].label));
  add_field (self, _ (tw_layers[TW_LAYER_PALETTE].label), TW_FIELD_PALETTE, 0);
  for (int group = TW_N_SLOT_GROUPS - 1; group > 0; group--)
    add_field (self, _ (tw_slot_groups[group].label), tw_slot_groups[group].field, 0);
}

GtkWidget *
tw_legend_panel_new (const TwShared *shared)
{
  TwLegendPanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  return GTK_WIDGET (self);
}
