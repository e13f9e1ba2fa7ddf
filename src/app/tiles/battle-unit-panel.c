/* The encounter to place, the numbers of one circle, and how the placing went. */

#include "app/tiles/battle-page.h"

#include "app/widgets/battle-choices.h"
#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/battle-ops.h"
#include "edit/tiles/battle-report.h"

#include <glib/gi18n.h>

typedef struct {
  TwOldPanel panel;
  TwRing first_ring; /* of those listed */
} UnitPanel;

static int
get_number (UnitPanel *self, const char *id)
{
  return gtk_spin_button_get_value_as_int (tw_old_panel_get (self, id));
}

static void
show_rings (UnitPanel *self, const TwBattleOptions *options)
{
  const char *names[TW_N_RINGS + 1] = { NULL };
  int count = 0;

  for (TwRing ring = 0; ring < TW_N_RINGS; ring++) {
    if (!tw_ring_is_used (ring, options->encounter.kind))
      continue;
    if (count == 0)
      self->first_ring = ring;
    names[count++] = tw_ring_describe (ring);
  }
  tw_choices_show_words (tw_old_panel_get (self, "ring"), names);
  gtk_drop_down_set_selected (tw_old_panel_get (self, "ring"), options->ring - self->first_ring);
}

static void
update (TwOldPanel *panel)
{
  UnitPanel *self = (UnitPanel *) panel;
  TwBattleEditor *editor = panel->any_editor;
  TwBattleOptions options = tw_battle_editor_get_options (editor);
  g_autofree char *summary = NULL;
  TwCircle circle;

  if (!tw_battle_editor_get_map (editor))
    return;
  circle = tw_ring_get (&tw_battle_editor_get_map (editor)->formation, options.ring);
  summary = tw_battle_describe_units (editor);
  gtk_drop_down_set_selected (tw_old_panel_get (self, "kind"), options.encounter.kind);
  tw_spin_button_update (tw_old_panel_get (self, "party"), options.encounter.counts[TW_TEAM_PARTY]);
  tw_spin_button_update (tw_old_panel_get (self, "enemies"), options.encounter.counts[TW_TEAM_ENEMIES]);
  show_rings (self, &options);
  tw_spin_button_update (tw_old_panel_get (self, "x"), circle.x);
  tw_spin_button_update (tw_old_panel_get (self, "y"), circle.y);
  tw_spin_button_update (tw_old_panel_get (self, "radius"), circle.radius);
  tw_label_update (tw_old_panel_get (self, "summary"), summary);
  gtk_widget_set_visible (tw_old_panel_get (self, "warning"), tw_battle_count_units (editor, TW_PLACED_STRAY) ||
                                                                tw_battle_count_units (editor, TW_PLACED_NOWHERE));
}

static void
on_encounter_changed (UnitPanel *self)
{
  TwBattleEditor *editor = self->panel.any_editor;
  TwBattleOptions options = tw_battle_editor_get_options (editor);

  if (self->panel.updating)
    return;
  options.encounter.kind = gtk_drop_down_get_selected (tw_old_panel_get (self, "kind"));
  options.encounter.counts[TW_TEAM_PARTY] = get_number (self, "party");
  options.encounter.counts[TW_TEAM_ENEMIES] = get_number (self, "enemies");
  options.ring = self->first_ring + gtk_drop_down_get_selected (tw_old_panel_get (self, "ring"));
  tw_battle_editor_set_options (editor, options);
}

static void
on_circle_changed (UnitPanel *self)
{
  TwBattleEditor *editor = self->panel.any_editor;

  if (!self->panel.updating && tw_battle_editor_get_map (editor))
    tw_battlemaps_set_circle (
      editor, (TwCircle){ get_number (self, "x"), get_number (self, "y"), get_number (self, "radius") });
}

GtkWidget *
tw_battle_unit_panel_new (TwBattleEditor *editor)
{
  UnitPanel *self = tw_old_panel_new ("tiles/battle-unit", sizeof (UnitPanel), editor, update);

  self->panel.pace = TW_OLD_PANEL_FOLLOWS_STROKES;
  tw_choices_set_up (tw_old_panel_get (self, "kind"), _ ("Kind of Encounter"));
  tw_choices_set_up (tw_old_panel_get (self, "ring"), _ ("Circle to Change"));
  tw_old_panel_connect (self, "kind", "notify::selected", G_CALLBACK (on_encounter_changed));
  tw_old_panel_connect (self, "ring", "notify::selected", G_CALLBACK (on_encounter_changed));
  tw_old_panel_set_up_spin (self, "party", TW_MAX_UNITS, G_CALLBACK (on_encounter_changed));
  tw_old_panel_set_up_spin (self, "enemies", TW_MAX_UNITS, G_CALLBACK (on_encounter_changed));
  tw_old_panel_set_up_spin (self, "x", G_MAXUINT8, G_CALLBACK (on_circle_changed));
  tw_old_panel_set_up_spin (self, "y", G_MAXUINT8, G_CALLBACK (on_circle_changed));
  tw_old_panel_set_up_spin (self, "radius", G_MAXUINT8, G_CALLBACK (on_circle_changed));
  return self->panel.widget;
}
