/* The encounter to place, the numbers of one circle, and how the placing went. */

#include "app/tiles/battle-page.h"

#include "app/widgets/battle-choices.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/battle-ops.h"
#include "edit/tiles/battle-report.h"

#include <glib/gi18n.h>

typedef struct {
  TwPanel panel;
  TwBattleEditor *editor;

  GtkDropDown *kind, *ring;
  GtkSpinButton *party, *enemies, *x, *y, *radius;
  GtkLabel *summary;
  GtkWidget *warning, *starts, *starts_hint, *circle, *outcome, *place;

  TwRing first_ring; /* of those listed */
} TwBattleUnitPanel;

TW_DEFINE_PANEL (TwBattleUnitPanel, tw_battle_unit_panel, "tiles/battle-unit-panel.ui", TW_CHILD (kind),
                 TW_CHILD (ring), TW_CHILD (party), TW_CHILD (enemies), TW_CHILD (x), TW_CHILD (y), TW_CHILD (radius),
                 TW_CHILD (summary), TW_CHILD (warning), TW_CHILD (starts), TW_CHILD (starts_hint), TW_CHILD (circle),
                 TW_CHILD (outcome), TW_CHILD (place))

static void
show_rings (TwBattleUnitPanel *self, const TwBattleOptions *options)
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
  tw_choices_show_words (self->ring, names);
  gtk_drop_down_set_selected (self->ring, options->ring - self->first_ring);
}

static void
update (TwBattleUnitPanel *self)
{
  TwBattleOptions options = tw_battle_editor_get_options (self->editor);
  g_autofree char *summary = NULL;
  gboolean is_placing = tw_editor_get_tool (TW_EDITOR (self->editor)) != &tw_tool_fight;
  TwCircle circle;

  if (!tw_battle_editor_get_map (self->editor))
    return;
  circle = tw_ring_get (&tw_battle_editor_get_map (self->editor)->formation, options.ring);
  summary = tw_battle_describe_units (self->editor);
  gtk_drop_down_set_selected (self->kind, options.encounter.kind);
  tw_spin_button_update (self->party, options.encounter.counts[TW_TEAM_PARTY]);
  tw_spin_button_update (self->enemies, options.encounter.counts[TW_TEAM_ENEMIES]);
  gtk_widget_set_visible (self->starts, is_placing && options.encounter.kind == TW_ENCOUNTER_NORMAL);
  gtk_widget_set_visible (self->starts_hint, is_placing && tw_battle_editor_shows_starts (self->editor));
  gtk_widget_set_visible (self->circle, is_placing && !tw_battle_editor_shows_starts (self->editor));
  gtk_widget_set_visible (self->outcome, is_placing);
  gtk_widget_set_visible (self->place, !is_placing);
  show_rings (self, &options);
  tw_spin_button_update (self->x, circle.x);
  tw_spin_button_update (self->y, circle.y);
  tw_spin_button_update (self->radius, circle.radius);
  tw_label_update (self->summary, summary);
  gtk_widget_set_visible (self->warning, tw_battle_count_units (self->editor, TW_PLACED_STRAY) ||
                                           tw_battle_count_units (self->editor, TW_PLACED_NOWHERE));
}

static void
on_encounter_changed (TwBattleUnitPanel *self)
{
  TwBattleOptions options = tw_battle_editor_get_options (self->editor);

  if (self->panel.updating)
    return;
  options.encounter.kind = gtk_drop_down_get_selected (self->kind);
  options.encounter.counts[TW_TEAM_PARTY] = gtk_spin_button_get_value_as_int (self->party);
  options.encounter.counts[TW_TEAM_ENEMIES] = gtk_spin_button_get_value_as_int (self->enemies);
  options.ring = self->first_ring + gtk_drop_down_get_selected (self->ring);
  tw_battle_editor_set_options (self->editor, options);
}

static void
on_circle_changed (TwBattleUnitPanel *self)
{
  if (!self->panel.updating && tw_battle_editor_get_map (self->editor))
    tw_battlemaps_set_circle (self->editor, (TwCircle){ gtk_spin_button_get_value_as_int (self->x),
                                                        gtk_spin_button_get_value_as_int (self->y),
                                                        gtk_spin_button_get_value_as_int (self->radius) });
}

GtkWidget *
tw_battle_unit_panel_new (TwBattleEditor *editor)
{
  TwBattleUnitPanel *self = make_panel (TW_EDITOR (editor), TW_PANEL_FOLLOWS_STROKES);

  self->editor = editor;
  tw_choices_set_up (self->kind, _ ("Kind of Encounter"));
  tw_choices_set_up (self->ring, _ ("Circle to Change"));
  tw_connect (self->kind, "notify::selected", on_encounter_changed, self);
  tw_connect (self->ring, "notify::selected", on_encounter_changed, self);
  tw_panel_set_up_spin (&self->panel, self->party, TW_MAX_UNITS, G_CALLBACK (on_encounter_changed));
  tw_panel_set_up_spin (&self->panel, self->enemies, TW_MAX_UNITS, G_CALLBACK (on_encounter_changed));
  tw_panel_set_up_spin (&self->panel, self->x, G_MAXUINT8, G_CALLBACK (on_circle_changed));
  tw_panel_set_up_spin (&self->panel, self->y, G_MAXUINT8, G_CALLBACK (on_circle_changed));
  tw_panel_set_up_spin (&self->panel, self->radius, G_MAXUINT8, G_CALLBACK (on_circle_changed));
  return GTK_WIDGET (self);
}
