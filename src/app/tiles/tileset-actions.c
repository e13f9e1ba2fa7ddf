/* The actions on a tileset, which the Battlemaps and World pages share. */

#include "app/tiles/battle-page.h"

#include "app/widgets/compat.h"
#include "base/picture-import.h"
#include "edit/tiles/tile-brush.h"
#include "edit/tiles/tileset-ops.h"

#include <glib/gi18n.h>

#define CHOICE_KEY "tileset-choice"

TwTileEditor *
tw_tiles_get_editor (TwWindow *window)
{
  TwEditor *editor = tw_window_get_editor (window);

  return TW_IS_TILE_EDITOR (editor) ? TW_TILE_EDITOR (editor) : NULL;
}

gboolean
tw_tiles_has_tileset (TwWindow *window)
{
  return tw_tiles_get_editor (window) && tw_tile_editor_get_holder (tw_tiles_get_editor (window)) >= 0;
}

/* A sheet can start a set, but not a zone. */
gboolean
tw_tiles_can_import (TwWindow *window)
{
  return tw_window_get_page (window) == TW_PAGE_BATTLEMAPS || tw_tiles_has_tileset (window);
}

static gboolean
has_sheet (TwWindow *window)
{
  return tw_tiles_has_tileset (window) && tw_tile_editor_get_grid (tw_tiles_get_editor (window)).tileset->sheet;
}

gboolean
tw_tiles_take_sheet (TwWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (!name || !tw_picture_has_suffix (name) || !tw_tiles_can_import (window))
    return FALSE;
  if (!tw_has_dialog (GTK_WINDOW (window)))
    tw_sheet_form_read_file (window, file);
  return TRUE;
}

void
tw_tiles_step (TwWindow *window, const char *way)
{
  tw_tile_editor_step_tile (tw_tiles_get_editor (window), g_str_equal (way, "next") ? 1 : -1);
}

static gboolean
has_room_for_brush (TwWindow *window)
{
  return tw_tiles_has_tileset (window) &&
         tw_tileset_get_brushes (tw_tile_editor_get_grid (tw_tiles_get_editor (window)).tileset)->len < TW_MAX_BRUSHES;
}

static gboolean
has_brush (TwWindow *window)
{
  return tw_tiles_has_tileset (window) && tw_tile_editor_get_brush (tw_tiles_get_editor (window));
}

static void
delete_brush (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_tiles_delete_brush (tw_tiles_get_editor (window));
}

static void
on_tileset_answer (const char *response, gpointer window)
{
  g_autoptr (GArray) choices =
    tw_tiles_has_tileset (window) ? tw_tiles_list_choices (tw_tiles_get_editor (window)) : NULL;
  guint index = GPOINTER_TO_UINT (g_object_get_data (window, CHOICE_KEY));

  if (g_str_equal (response, "add"))
    tw_set_form_add (window, NULL);
  else if (g_str_equal (response, "change") && choices && index < choices->len)
    tw_tiles_choose (tw_tiles_get_editor (window), &g_array_index (choices, TwTilesetChoice, index));
}

/* The target is a place in the list of choices, whose first is the tileset in use. */
static void
use_tileset (TwWindow *window, const char *target)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "change", _ ("Change _All"), ADW_RESPONSE_DESTRUCTIVE },
                                   { "add", _ ("Add a _Set…"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  TwTileEditor *editor = tw_tiles_get_editor (window);
  g_autoptr (GArray) choices = tw_tiles_list_choices (editor);
  const TwTilesetChoice *choice;
  guint64 index;

  if (!g_ascii_string_to_unsigned (target, 10, 0, choices->len - 1, &index, NULL) || index == 0)
    return;
  choice = &g_array_index (choices, TwTilesetChoice, index);
  g_object_set_data (G_OBJECT (window), CHOICE_KEY, GUINT_TO_POINTER (index));
  if (TW_IS_BATTLE_EDITOR (editor) && tw_battle_editor_get_set (TW_BATTLE_EDITOR (editor))->maps->len > 1 &&
      (choice->tileset || choice->art != TW_N_ARTS))
    tw_alert_show (GTK_WINDOW (window), _ ("Change the Tiles of Every Map in This Set?"),
                   _ ("The maps of a set share one tileset, so those that you have painted would look different. A new "
                      "set can have tiles of its own."),
                   NULL, responses, on_tileset_answer, window);
  else
    on_tileset_answer ("change", window);
}

static GVariant *
get_used (G_GNUC_UNUSED TwWindow *window)
{
  return g_variant_new_string ("0");
}

static const TwWindowAction actions[] = {
  { "brush-add", N_ ("New Terrain Brush"), .activate = tw_brush_form_add, .is_enabled = has_room_for_brush,
    .target = "terrain" },
  { "brush-add", N_ ("New Scatter Brush"), .target = "scatter" },
  { "brush-edit", N_ ("Change the Brush"), .activate = tw_brush_form_edit, .is_enabled = has_brush },
  { "brush-delete", N_ ("Delete the Brush"), .activate = delete_brush, .is_enabled = has_brush },
  { "tile-edit", N_ ("Name and Fights"), .activate = tw_tile_form_show, .is_enabled = tw_tiles_has_tileset },
  { "tileset-edit", N_ ("Tileset Properties"), .activate = tw_tileset_form_show, .is_enabled = tw_tiles_has_tileset },
  { "tileset-use", N_ ("Use Another Tileset"), .activate = use_tileset, .is_enabled = tw_tiles_has_tileset,
    .get_state = get_used, .target = "1" },
  { "sheet-import", N_ ("Import a Tile Sheet"), .activate = tw_sheet_form_choose_file,
    .is_enabled = tw_tiles_can_import },
  { "sheet-recut", N_ ("Cut the Sheet Again"), .activate = tw_sheet_form_recut, .is_enabled = has_sheet },
  { 0 },
};

const TwActionTable tw_tileset_actions = { TW_PAGE_ANY, actions };
