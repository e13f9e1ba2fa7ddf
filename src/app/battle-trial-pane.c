/* The spell to try, and what the spells have done so far. */

#include "app/battle-panel.h"
#include "app/widgets.h"
#include "edit/battle-report.h"

G_DECLARE_FINAL_TYPE (TwBattleTrialPane, tw_battle_trial_pane, TW, BATTLE_TRIAL_PANE, TwBattlePanel)

struct _TwBattleTrialPane {
  TwBattlePanel parent_instance;

  GtkSpinButton *radius;
  GtkLabel *summary;
  GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE (TwBattleTrialPane, tw_battle_trial_pane, TW_TYPE_BATTLE_PANEL)

static void
update (TwBattlePanel *panel, TwBattleEditor *editor)
{
  TwBattleTrialPane *self = TW_BATTLE_TRIAL_PANE (panel);
  const TwTerrain *terrain = &tw_battle_editor_get_set (editor)->terrain;
  g_autofree char *summary = tw_battle_describe_trial (editor);

  gtk_spin_button_set_value (self->radius, tw_battle_editor_get_options (editor).blast_radius);
  tw_label_update (self->summary, summary);
  gtk_widget_set_visible (self->warning, !terrain->blocks[terrain->barrier]);
}

static void
on_radius_changed (TwBattleTrialPane *self)
{
  TwBattleOptions options = tw_battle_editor_get_options (tw_battle_panel_get_editor (self));

  options.blast = TRUE;
  options.blast_radius = gtk_spin_button_get_value_as_int (self->radius);
  if (!tw_battle_panel_is_updating (self))
    tw_battle_editor_set_options (tw_battle_panel_get_editor (self), options);
}

static void
tw_battle_trial_pane_class_init (TwBattleTrialPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.update = update;
  klass->parent_class.needs_map = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/battle-trial-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwBattleTrialPane, radius);
  gtk_widget_class_bind_template_child (widget_class, TwBattleTrialPane, summary);
  gtk_widget_class_bind_template_child (widget_class, TwBattleTrialPane, warning);
}

static void
tw_battle_trial_pane_init (TwBattleTrialPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_battle_panel_set_up_spin (self, self->radius, TW_MAX_BLAST_RADIUS, G_CALLBACK (on_radius_changed));
}
