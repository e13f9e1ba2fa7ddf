/* Asks for the name, the tileset, the shape and the storage of a new set, or of the shown one. */

#include "app/shell/form.h"
#include "app/tiles/battle-page.h"
#include "app/widgets/battle-choices.h"
#include "app/widgets/layout-fields.h"
#include "edit/tiles/battle-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  GtkEditable *name;
  AdwComboRow *art;
  GtkBox *column;
  TwLayoutFields *layout;

  const TwBattlemapSet *set; /* as it was, and held */
} TwBattleSetForm;

TW_DEFINE_FORM (TwBattleSetForm, tw_battle_set_form, "tiles/battle-set-form.ui", TW_CHILD (name), TW_CHILD (art),
                TW_CHILD (column))

static TwArt
get_art (const TwBattlemapSet *set)
{
  return set->tileset->sheet ? TW_KEEP_SHEET : set->tileset->art;
}

static void
show (TwWindow *window, const TwFormInfo *info, const TwBattlemapSet *set)
{
  TwBattleSetForm *self = tw_form_new (tw_battle_set_form_get_type (), info, window);

  self->set = tw_part_ref (set);
  tw_choices_show_arts (self->art, set->tileset->sheet ? _ ("Imported sheet") : NULL);
  gtk_editable_set_text (self->name, set->name);
  adw_combo_row_set_selected (self->art, get_art (set));
  self->layout = tw_layout_fields_add (self->column, (TwSetLayout){ set->shape, set->storage }, _ ("Limit"));
  tw_form_show (&self->form, NULL);
}

static void
say_room (TwBattleSetForm *self, const TwBattlemapSet *after)
{
  TwStorage storage = after->storage;
  int room = tw_storage_get_stride (storage), n_over = 0;
  g_autoptr (TwBattlemap) empty = tw_battlemap_new ("", after->shape);
  int least = tw_battlemap_count_bytes (after, empty);

  for (int i = 0; i < tw_battlemap_set_count_maps (after); i++)
    n_over += tw_battlemap_count_bytes (after, tw_battlemap_set_get_map (after, i)) > room;
  if (least > room)
    tw_form_say (&self->form, TRUE, _ ("Even an empty map takes %d bytes, and only %d can be exported."), least, room);
  else if (n_over)
    tw_form_say (&self->form, TRUE, ngettext ("%d map is over %d bytes.", "%d maps are over %d bytes.", n_over), n_over,
                 room);
  else if (storage.packing == TW_PACKING_RAW)
    tw_form_say (&self->form, FALSE, _ ("Every map takes %d of its %d bytes, and may use 256 tiles."), least, room);
  else if (storage.records > 1)
    tw_form_say (&self->form, FALSE, _ ("A map past %d bytes gets a warning, and one past %d cannot be exported."),
                 storage.record_size, room);
  else
    tw_form_say (&self->form, FALSE, _ ("A map past %d bytes cannot be exported."), room);
}

static gboolean
check_layout (TwForm *form, GError **error)
{
  TwBattleSetForm *self = (TwBattleSetForm *) form;
  TwSetLayout layout = tw_layout_fields_get (self->layout);
  g_autoptr (TwBattlemapSet) after = tw_part_duplicate (self->set);
  gboolean has_maps = tw_battlemap_set_count_maps (after) > 0;

  if (!tw_battlemap_set_check_layout (after, layout.shape, layout.storage, error))
    return FALSE;
  tw_battlemap_set_change_layout (after, layout.shape, layout.storage);
  if (has_maps && (layout.shape.width < self->set->shape.width || layout.shape.height < self->set->shape.height))
    tw_form_say (form, TRUE, _ ("The maps keep the %d × %d tiles at their top left, and lose the rest."),
                 MIN (layout.shape.width, self->set->shape.width), MIN (layout.shape.height, self->set->shape.height));
  else if (has_maps && adw_combo_row_get_selected (self->art) != get_art (self->set))
    tw_form_say (form, TRUE, "%s", _ ("The maps keep their tile numbers, and the terrain becomes the new tileset’s."));
  else
    say_room (self, after);
  return TRUE;
}

static gboolean
check_new (TwForm *form, GError **error)
{
  return check_layout (form, error) && tw_adventure_check_battlemaps (tw_window_get_adventure (form->window), 1, error);
}

static void
accept_new (TwForm *form)
{
  TwBattleSetForm *self = (TwBattleSetForm *) form;

  tw_sets_add (tw_battle_page_get_editor (form->window), gtk_editable_get_text (self->name),
               adw_combo_row_get_selected (self->art), tw_layout_fields_get (self->layout), NULL);
}

static void
clear (TwForm *form)
{
  tw_part_unref ((gpointer) ((TwBattleSetForm *) form)->set);
}

void
tw_set_form_add (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("New Set"), N_ ("_Add"), check_new, accept_new, clear };
  const TwAdventure *adventure = tw_window_get_adventure (window);
  g_autofree char *name = tw_default_set_name (tw_adventure_count_sets (adventure));
  g_autoptr (TwBattlemapSet) set = tw_battlemap_set_new (
    name, adventure->zones->len ? tw_adventure_get_zone (adventure, 0)->tileset->art : TW_ART_DUNGEON);

  if (tw_adventure_count_sets (adventure)) {
    const TwBattlemapSet *last = tw_adventure_get_set (adventure, tw_adventure_count_sets (adventure) - 1);

    tw_battlemap_set_change_layout (set, last->shape, last->storage);
  }
  show (window, &info, set);
}

static void
accept_change (TwForm *form)
{
  TwBattleSetForm *self = (TwBattleSetForm *) form;

  tw_sets_change (tw_battle_page_get_editor (form->window), gtk_editable_get_text (self->name),
                  adw_combo_row_get_selected (self->art), tw_layout_fields_get (self->layout));
}

void
tw_set_form_edit (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("Set Properties"), N_ ("_Apply"), check_layout, accept_change, clear };

  show (window, &info, tw_battle_editor_get_set (tw_battle_page_get_editor (window)));
}
