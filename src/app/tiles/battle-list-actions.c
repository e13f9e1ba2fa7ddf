/* The actions that add, order and remove battlemaps and their sets. */

#include "app/shell/actions.h"

#include "app/shell/list-actions.h"
#include "app/tiles/battle-page.h"
#include "edit/tiles/battle-gallery.h"
#include "edit/tiles/battle-ops.h"
#include "edit/tiles/battle-report.h"

#include <glib/gi18n.h>

static const TwBattlemapSet *
get_set (TwWindow *window)
{
  return tw_battle_editor_get_set (tw_battle_page_get_editor (window));
}

static int
get_set_index (TwWindow *window)
{
  return tw_maps_get_shown (TW_EDITOR (tw_battle_page_get_editor (window))).set;
}

static void
duplicate_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GError) error = NULL;

  if (!tw_sets_duplicate (tw_battle_page_get_editor (window), &error))
    tw_list_report_refusal (window, error);
}

/* Before some of the shown set's maps go; all of it, for NULL. */
static void
report_deletion (TwWindow *window, const GArray *chosen)
{
  g_autofree char *uses = tw_battle_describe_uses (tw_window_get_adventure (window), get_set_index (window), chosen);
  g_autofree char *text =
    chosen && chosen->len > 1
      /* Translators: the last %s is empty, or such as " · Used by 2 fights". */
      ? g_strdup_printf (
          ngettext ("Deleted %u map%s · Undo brings it back", "Deleted %u maps%s · Undo brings them back", chosen->len),
          chosen->len, uses)
      /* Translators: the last %s is empty, or such as " · Used by 2 fights". */
      : g_strdup_printf (
          _ ("Deleted “%s”%s · Undo brings it back"),
          chosen ? tw_battle_editor_get_map (tw_battle_page_get_editor (window))->name : get_set (window)->name, uses);

  tw_window_toast (window, text);
}

static void
delete_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  report_deletion (window, NULL);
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
  return get_set_index (window) + 1 < tw_adventure_count_sets (tw_window_get_adventure (window));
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
  int n_sets = tw_adventure_count_sets (tw_window_get_adventure (window));

  tw_battle_editor_show (tw_battle_page_get_editor (window),
                         (get_set_index (window) + (g_str_equal (way, "next") ? 1 : n_sets - 1)) % n_sets, 0);
}

static void
duplicate_maps (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GArray) chosen = tw_gallery_list_chosen (tw_battle_page_get_editor (window));
  g_autoptr (GError) error = NULL;

  if (!tw_gallery_send (tw_battle_page_get_editor (window), get_set_index (window),
                        g_array_index (chosen, int, chosen->len - 1) + 1, TRUE, &error))
    tw_list_report_refusal (window, error);
}

static void
delete_maps (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwBattleEditor *editor = tw_battle_page_get_editor (window);
  g_autoptr (GArray) chosen = tw_gallery_list_chosen (editor);

  report_deletion (window, chosen);
  tw_gallery_delete (editor);
}

static gboolean
can_raise (TwWindow *window)
{
  return tw_gallery_can_shift (tw_battle_page_get_editor (window), -1);
}

static gboolean
can_lower (TwWindow *window)
{
  return tw_gallery_can_shift (tw_battle_page_get_editor (window), 1);
}

static void
raise_maps (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_gallery_shift (tw_battle_page_get_editor (window), -1);
}

static void
lower_maps (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_gallery_shift (tw_battle_page_get_editor (window), 1);
}

static void
choose_all (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GArray) listed = tw_gallery_list (tw_battle_page_get_editor (window));

  tw_gallery_choose (tw_battle_page_get_editor (window), listed);
}

static void
toggle_gallery (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwBattleOptions options = tw_battle_editor_get_options (tw_battle_page_get_editor (window));

  options.gallery_fills_page = !options.gallery_fills_page;
  tw_battle_editor_set_options (tw_battle_page_get_editor (window), options);
}

static GVariant *
get_gallery (TwWindow *window)
{
  return g_variant_new_boolean (tw_battle_editor_get_options (tw_battle_page_get_editor (window)).gallery_fills_page);
}

static gboolean
has_runs (TwWindow *window)
{
  return tw_list_has_part (window) && get_set (window)->storage.packing == TW_PACKING_RLE;
}

static void
fit_set (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *report = tw_gallery_fit_set (tw_battle_page_get_editor (window));

  tw_window_toast (window, report);
}

static const TwWindowAction actions[] = {
  { "battle-add", N_ ("Add a Battlemap"), TW_LIST_ADD_KEY, .activate = tw_list_add,
    .is_enabled = tw_battle_page_has_set },
  { "battle-duplicate", N_ ("Duplicate the Battlemap"), TW_LIST_DUPLICATE_KEY, .activate = duplicate_maps,
    .is_enabled = tw_list_has_part },
  { "battle-rename", N_ ("Rename the Battlemap"), TW_LIST_RENAME_KEY, .activate = tw_list_rename,
    .is_enabled = tw_list_has_part },
  { "battle-raise", N_ ("Move the Battlemap Up"), TW_LIST_RAISE_KEY, .activate = raise_maps, .is_enabled = can_raise },
  { "battle-lower", N_ ("Move the Battlemap Down"), TW_LIST_LOWER_KEY, .activate = lower_maps,
    .is_enabled = can_lower },
  { "battle-delete", N_ ("Delete the Battlemap"), TW_LIST_DELETE_KEY, .activate = delete_maps,
    .is_enabled = tw_list_has_part },
  { "battle-tags", N_ ("Tag the Chosen Maps"), "<Control>g", .activate = tw_tags_form_show,
    .is_enabled = tw_list_has_part },
  { "battle-send", N_ ("Move or Copy the Chosen Maps"), "<Control>m", .activate = tw_send_form_show,
    .is_enabled = tw_list_has_part },
  { "battle-choose-all", N_ ("Choose All the Listed Maps"), .activate = choose_all, .is_enabled = tw_list_has_part },
  { "battle-gallery", N_ ("Fill the Page with the Gallery"), "F4", .activate = toggle_gallery,
    .is_enabled = tw_battle_page_has_set, .get_state = get_gallery },
  { "set-fit", N_ ("Fit the Whole Set"), .activate = fit_set, .is_enabled = has_runs },
  { "set-add", N_ ("Add a Set"), "<Control>t", .activate = tw_set_form_add },
  { "set-edit", N_ ("Set Properties"), "<Shift>F2", .activate = tw_set_form_edit,
    .is_enabled = tw_battle_page_has_set },
  { "set-duplicate", N_ ("Duplicate the Set"), .activate = duplicate_set, .is_enabled = tw_battle_page_has_set },
  { "set-raise", N_ ("Move the Set Up"), .activate = raise_set, .is_enabled = has_set_above },
  { "set-lower", N_ ("Move the Set Down"), .activate = lower_set, .is_enabled = has_set_below },
  { "set-delete", N_ ("Delete the Set"), .activate = delete_set, .is_enabled = tw_battle_page_has_set },
  { "set-go", N_ ("Show the Next Set"), "<Control>Page_Down", .activate = go_to_set,
    .is_enabled = tw_battle_page_has_set, .target = "next" },
  { "set-go", N_ ("Show the Previous Set"), "<Control>Page_Up", .target = "previous" },
  { "set-sheet", N_ ("Import a Tile Sheet"), "<Control><Shift>i", .activate = tw_sheet_form_choose_file },
  { 0 },
};

const TwActionTable tw_battle_list_actions = { TW_PAGE_BATTLEMAPS, actions };
