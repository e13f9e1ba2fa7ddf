/* The actions that add, order and remove battlemaps and their sets. */

#include "app/shell/actions.h"

#include "app/shell/list-actions.h"
#include "app/shell/old-form.h"
#include "app/tiles/battle-page.h"
#include "app/tiles/battle-sheet-form.h"
#include "app/widgets/battle-choices.h"
#include "edit/tiles/battle-ops.h"

#include <glib/gi18n.h>

static const TwBattlemapSet *
get_set (TwWindow *window)
{
  return tw_battle_editor_get_set (tw_battle_page_get_editor (window));
}

static int
get_set_index (TwWindow *window)
{
  return tw_battle_editor_get_set_index (tw_battle_page_get_editor (window));
}

static int
count_sets (TwWindow *window)
{
  return tw_adventure_count_sets (tw_document_get (tw_window_get_document (window)));
}

static TwArt
get_art (const TwBattlemapSet *set)
{
  return set->sheet ? TW_KEEP_SHEET : set->art;
}

static void
show_set_form (TwWindow *window, const TwOldFormClass *klass, const TwBattlemapSet *set)
{
  TwOldForm *form = tw_old_form_new (klass, window, NULL, NULL);

  tw_choices_show_arts (tw_old_form_get_widget (form, "art"), set->sheet ? _ ("Imported sheet") : NULL);
  tw_old_form_set_text (form, "name", set->name);
  tw_old_form_set_int (form, "art", get_art (set));
  tw_old_form_set_int (form, "records", set->records - 1);
  tw_old_form_show (form, NULL);
}

static void
say_room (TwOldForm *form)
{
  tw_old_form_say (form, FALSE, "%s",
                   tw_old_form_get_int (form, "records")
                     ? _ ("A map past 128 bytes gets a warning, and one past 256 cannot be exported.")
                     : _ ("A map past 128 bytes cannot be exported."));
}

static gboolean
check_new_set (TwOldForm *form, GError **error)
{
  say_room (form);
  return tw_adventure_check_battlemaps (tw_document_get (tw_window_get_document (tw_old_form_get_window (form))), 1,
                                        error);
}

static void
accept_new_set (TwOldForm *form)
{
  tw_sets_add (tw_battle_page_get_editor (tw_old_form_get_window (form)), tw_old_form_get_text (form, "name"),
               tw_old_form_get_int (form, "art"), tw_old_form_get_int (form, "records") + 1, NULL);
}

static void
add_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwOldFormClass set_form = { "tiles/battle-set", N_ ("New Set"), N_ ("_Add"), check_new_set,
                                           accept_new_set };
  g_autofree char *name = tw_default_set_name (count_sets (window));
  g_autoptr (TwBattlemapSet) set = tw_battlemap_set_new (name, TW_ART_DUNGEON);

  show_set_form (window, &set_form, set);
}

static gboolean
check_set (TwOldForm *form, G_GNUC_UNUSED GError **error)
{
  const TwBattlemapSet *set = get_set (tw_old_form_get_window (form));
  int room = (tw_old_form_get_int (form, "records") + 1) * TW_RECORD_BYTES, n_over = 0;

  for (int i = 0; i < tw_battlemap_set_count_maps (set); i++)
    n_over += tw_battlemap_count_bytes (tw_battlemap_set_get_map (set, i)) > room;
  if (tw_old_form_get_int (form, "art") != (int) get_art (set))
    tw_old_form_say (form, TRUE, "%s",
                     _ ("The maps keep their tile numbers, and the terrain becomes the new tileset’s."));
  else if (n_over)
    tw_old_form_say (form, TRUE, ngettext ("%d map is over %d bytes.", "%d maps are over %d bytes.", n_over), n_over,
                     room);
  else
    say_room (form);
  return TRUE;
}

static void
accept_set (TwOldForm *form)
{
  tw_sets_change (tw_battle_page_get_editor (tw_old_form_get_window (form)), tw_old_form_get_text (form, "name"),
                  tw_old_form_get_int (form, "art"), tw_old_form_get_int (form, "records") + 1);
}

static void
edit_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwOldFormClass set_form = { "tiles/battle-set", N_ ("Set Properties"), N_ ("_Apply"), check_set,
                                           accept_set };

  show_set_form (window, &set_form, get_set (window));
}

static void
duplicate_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_list_attempt (window, tw_sets_duplicate);
}

static void
delete_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_list_report_deletion (window, get_set (window)->name);
  tw_sets_delete (tw_battle_page_get_editor (window));
}

static gboolean
has_set_above (TwWindow *window)
{
  return get_set_index (window) > 0;
}

static gboolean
has_set_below (TwWindow *window)
{
  return get_set_index (window) + 1 < count_sets (window);
}

static void
raise_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_sets_move (tw_battle_page_get_editor (window), get_set_index (window) - 1);
}

static void
lower_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_sets_move (tw_battle_page_get_editor (window), get_set_index (window) + 1);
}

static void
go_to_set (TwWindow *window, const char *way)
{
  int n_sets = count_sets (window);

  tw_battle_editor_show (tw_battle_page_get_editor (window),
                         (get_set_index (window) + (g_str_equal (way, "next") ? 1 : n_sets - 1)) % n_sets, 0);
}

static void
import_sheet (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_sheet_form_choose_file (window);
}

static gboolean
has_sheet (TwWindow *window)
{
  return get_set (window) && get_set (window)->sheet;
}

static void
recut_sheet (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_sheet_form_recut (window);
}

static const TwWindowAction actions[] = {
  TW_LIST_ACTIONS ("battle", tw_battle_page_has_set, N_ ("Add a Battlemap"), N_ ("Duplicate the Battlemap"),
                   N_ ("Rename the Battlemap"), N_ ("Move the Battlemap Up"), N_ ("Move the Battlemap Down"),
                   N_ ("Delete the Battlemap")),
  { "set-add", N_ ("Add a Set"), "<Control>t", .activate = add_set },
  { "set-edit", N_ ("Set Properties"), "<Shift>F2", .activate = edit_set, .is_enabled = tw_battle_page_has_set },
  { "set-duplicate", N_ ("Duplicate the Set"), .activate = duplicate_set, .is_enabled = tw_battle_page_has_set },
  { "set-raise", N_ ("Move the Set Up"), .activate = raise_set, .is_enabled = has_set_above },
  { "set-lower", N_ ("Move the Set Down"), .activate = lower_set, .is_enabled = has_set_below },
  { "set-delete", N_ ("Delete the Set"), .activate = delete_set, .is_enabled = tw_battle_page_has_set },
  { "set-go", N_ ("Show the Next Set"), "<Control>Page_Down", .activate = go_to_set,
    .is_enabled = tw_battle_page_has_set, .target = "next" },
  { "set-go", N_ ("Show the Previous Set"), "<Control>Page_Up", .target = "previous" },
  { "sheet-import", N_ ("Import a Tile Sheet"), "<Control><Shift>i", .activate = import_sheet },
  { "sheet-recut", N_ ("Cut the Sheet Again"), .activate = recut_sheet, .is_enabled = has_sheet },
  { 0 },
};

const TwActionTable tw_battle_list_actions = { TW_PAGE_BATTLEMAPS, actions };
