/* The spell to try, and what the spells have done so far. */

#include "app/tiles/battle-page.h"

#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/battle-report.h"

static void
update (TwOldPanel *self)
{
  TwBattleEditor *editor = self->any_editor;
  const TwBattlemapSet *set = tw_battle_editor_get_set (editor);
  g_autofree char *summary = NULL;

  if (!tw_battle_editor_get_map (editor))
    return;
  summary = tw_battle_describe_trial (editor);
  tw_spin_button_update (tw_old_panel_get (self, "radius"), tw_battle_editor_get_options (editor).blast_radius);
  tw_label_update (tw_old_panel_get (self, "summary"), summary);
  gtk_widget_set_visible (tw_old_panel_get (self, "warning"), !set->terrain.blocks[set->terrain.barrier]);
}

static void
on_radius_changed (TwOldPanel *self)
{
  TwBattleOptions options = tw_battle_editor_get_options (self->any_editor);

  options.blast = TRUE;
  options.blast_radius = gtk_spin_button_get_value_as_int (tw_old_panel_get (self, "radius"));
  if (!self->updating)
    tw_battle_editor_set_options (self->any_editor, options);
}

GtkWidget *
tw_battle_trial_panel_new (TwBattleEditor *editor)
{
  TwOldPanel *self = tw_old_panel_new ("tiles/battle-trial", sizeof (TwOldPanel), editor, update);

  self->pace = TW_OLD_PANEL_FOLLOWS_STROKES;
  tw_old_panel_set_up_spin (self, "radius", TW_MAX_BLAST_RADIUS, G_CALLBACK (on_radius_changed));
  return self->widget;
}
