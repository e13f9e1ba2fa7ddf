/* The encounter to place, the numbers of one circle, and how the placing went. */

#include "app/battle-choices.h"
#include "app/battle-panel.h"
#include "app/widgets.h"
#include "edit/battle-ops.h"
#include "edit/battle-report.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (TwBattleUnitPane, tw_battle_unit_pane, TW, BATTLE_UNIT_PANE, TwBattlePanel)

struct _TwBattleUnitPane {
  TwBattlePanel parent_instance;

  GtkDropDown *kind, *ring;
  GtkSpinButton *party, *enemies, *x, *y, *radius;
  GtkLabel *summary;
  GtkWidget *warning;

  TwRing first_ring; /* of those listed */
};

G_DEFINE_FINAL_TYPE (TwBattleUnitPane, tw_battle_unit_pane, TW_TYPE_BATTLE_PANEL)

static void
show_rings (TwBattleUnitPane *self, const TwBattleOptions *options)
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
update (TwBattlePanel *panel, TwBattleEditor *editor)
{
  TwBattleUnitPane *self = TW_BATTLE_UNIT_PANE (panel);
  TwBattleOptions options = tw_battle_editor_get_options (editor);
  TwCircle circle = tw_ring_get (&tw_battle_editor_get_map (editor)->formation, options.ring);
  g_autofree char *summary = tw_battle_describe_units (editor);

  gtk_drop_down_set_selected (self->kind, options.encounter.kind);
  gtk_spin_button_set_value (self->party, options.encounter.counts[TW_TEAM_PARTY]);
  gtk_spin_button_set_value (self->enemies, options.encounter.counts[TW_TEAM_ENEMIES]);
  show_rings (self, &options);
  gtk_spin_button_set_value (self->x, circle.x);
  gtk_spin_button_set_value (self->y, circle.y);
  gtk_spin_button_set_value (self->radius, circle.radius);
  tw_label_update (self->summary, summary);
  gtk_widget_set_visible (self->warning, tw_battle_count_units (editor, TW_PLACED_STRAY) ||
                                           tw_battle_count_units (editor, TW_PLACED_NOWHERE));
}

static void
on_encounter_changed (TwBattleUnitPane *self)
{
  TwBattleEditor *editor = tw_battle_panel_get_editor (self);
  TwBattleOptions options = tw_battle_editor_get_options (editor);

  if (tw_battle_panel_is_updating (self))
    return;
  options.encounter.kind = gtk_drop_down_get_selected (self->kind);
  options.encounter.counts[TW_TEAM_PARTY] = gtk_spin_button_get_value_as_int (self->party);
  options.encounter.counts[TW_TEAM_ENEMIES] = gtk_spin_button_get_value_as_int (self->enemies);
  options.ring = self->first_ring + gtk_drop_down_get_selected (self->ring);
  tw_battle_editor_set_options (editor, options);
}

static void
on_circle_changed (TwBattleUnitPane *self)
{
  TwBattleEditor *editor = tw_battle_panel_get_editor (self);

  if (!tw_battle_panel_is_updating (self) && tw_battle_editor_get_map (editor))
    tw_battlemaps_set_circle (editor, (TwCircle){ gtk_spin_button_get_value_as_int (self->x),
                                                  gtk_spin_button_get_value_as_int (self->y),
                                                  gtk_spin_button_get_value_as_int (self->radius) });
}

static void
tw_battle_unit_pane_class_init (TwBattleUnitPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.update = update;
  klass->parent_class.needs_map = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/battle-unit-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, kind);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, ring);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, party);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, enemies);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, x);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, y);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, radius);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, summary);
  gtk_widget_class_bind_template_child (widget_class, TwBattleUnitPane, warning);
}

static void
tw_battle_unit_pane_init (TwBattleUnitPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_choices_set_up (self->kind, _ ("Kind of Encounter"));
  tw_choices_set_up (self->ring, _ ("Circle to Change"));
  tw_battle_panel_connect (self, self->kind, "notify::selected", G_CALLBACK (on_encounter_changed));
  tw_battle_panel_connect (self, self->ring, "notify::selected", G_CALLBACK (on_encounter_changed));
  tw_battle_panel_set_up_spin (self, self->party, TW_MAX_UNITS, G_CALLBACK (on_encounter_changed));
  tw_battle_panel_set_up_spin (self, self->enemies, TW_MAX_UNITS, G_CALLBACK (on_encounter_changed));
  tw_battle_panel_set_up_spin (self, self->x, G_MAXUINT8, G_CALLBACK (on_circle_changed));
  tw_battle_panel_set_up_spin (self, self->y, G_MAXUINT8, G_CALLBACK (on_circle_changed));
  tw_battle_panel_set_up_spin (self, self->radius, G_MAXUINT8, G_CALLBACK (on_circle_changed));
}
