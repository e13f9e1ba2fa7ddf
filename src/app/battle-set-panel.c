/* Chooses the set that is shown. */

#include "app/battle-choices.h"
#include "app/battle-panel.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (TwBattleSetPanel, tw_battle_set_panel, TW, BATTLE_SET_PANEL, TwBattlePanel)

struct _TwBattleSetPanel {
  TwBattlePanel parent_instance;

  GtkDropDown *sets;
};

G_DEFINE_FINAL_TYPE (TwBattleSetPanel, tw_battle_set_panel, TW_TYPE_BATTLE_PANEL)

static void
update (TwBattlePanel *panel, TwBattleEditor *editor)
{
  GtkDropDown *sets = TW_BATTLE_SET_PANEL (panel)->sets;

  tw_choices_show_sets (sets, tw_document_get (tw_editor_get_document (TW_EDITOR (editor))));
  gtk_drop_down_set_selected (sets, tw_battle_editor_get_set_index (editor));
}

static void
on_chosen (TwBattleSetPanel *self)
{
  if (!tw_battle_panel_is_updating (self))
    tw_battle_editor_show (tw_battle_panel_get_editor (self), (int) gtk_drop_down_get_selected (self->sets), 0);
}

static void
tw_battle_set_panel_class_init (TwBattleSetPanelClass *klass)
{
  klass->parent_class.update = update;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), TW_RESOURCE ("ui/battle-set-panel.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), TwBattleSetPanel, sets);
}

static void
tw_battle_set_panel_init (TwBattleSetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tw_choices_set_up (self->sets, _ ("Battlemap Set"));
  tw_battle_panel_connect (self, self->sets, "notify::selected", G_CALLBACK (on_chosen));
}
