/* Chooses the set that is shown. */

#include "app/tiles/battle-page.h"

#include "app/widgets/battle-choices.h"
#include "app/widgets/button-keys.h"
#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

const TwKey tw_set_keys[] = {
  [TW_KEY_SET_MENU] = { N_ ("Set Menu"), "<Control><Shift>t" },
  { 0 },
};

static void
update (TwOldPanel *self)
{
  GtkDropDown *sets = tw_old_panel_get (self, "sets");

  tw_choices_show_sets (sets, tw_editor_get_adventure (self->any_editor));
  gtk_drop_down_set_selected (sets, tw_battle_editor_get_set_index (self->any_editor));
}

static void
on_chosen (TwOldPanel *self)
{
  if (!self->updating)
    tw_battle_editor_show (self->any_editor, (int) gtk_drop_down_get_selected (tw_old_panel_get (self, "sets")), 0);
}

GtkWidget *
tw_battle_set_panel_new (TwBattleEditor *editor)
{
  TwOldPanel *self = tw_old_panel_new ("tiles/battle-set", sizeof (TwOldPanel), editor, update);

  tw_choices_set_up (tw_old_panel_get (self, "sets"), _ ("Battlemap Set"));
  tw_button_set_key (tw_old_panel_get (self, "menu_button"), &tw_set_keys[TW_KEY_SET_MENU], NULL);
  tw_old_panel_connect (self, "sets", "notify::selected", G_CALLBACK (on_chosen));
  return self->widget;
}
