#include "formats/core/battle-choice.h"
#include "formats/core/losses.h"
#include "formats/kinds/map-kind.h"
#include "model/tiles/record.h"
#include "render/print/plate.h"
#include "render/tiles/tile-scene.h"

#include <glib/gi18n.h>

static GPtrArray *
make_plates (const TwAdventure *adventure, const TwFormatOptions *options, const TwMapStyle *style, gboolean only_one,
             GError **error)
{
  TwBattleChoice choice;
  GPtrArray *plates;

  if (!tw_battle_choose (adventure, options, &choice, error))
    return NULL;
  if (only_one && choice.count > 1) {
    tw_format_note (options, _ ("A picture shows one battlemap: this is map 1 of %d."), choice.count);
    choice.count = 1;
  }
  if (style->look == TW_MAP_INK)
    tw_format_note (options, _ ("The tiles’ art was left out; this is a plan of what blocks."));
  plates = g_ptr_array_new ();
  for (int i = choice.first; i < choice.first + choice.count; i++)
    g_ptr_array_add (plates, tw_battle_plate_new (adventure, choice.set_index, i, style));
  return plates;
}

static void
choose (TwFormatOptions *options, TwMapIndex at)
{
  options->set_number = at.set + 1;
  options->map = at.index + 1;
}

static gboolean
is_chosen (const TwFormatOptions *options)
{
  return options->set || options->set_number || options->map;
}

static char *
name_choice (const TwAdventure *adventure, const TwFormatOptions *options)
{
  const TwBattlemapSet *set = tw_adventure_get_set (adventure, options->set_number - 1);

  return g_strdup (options->map ? tw_battlemap_set_get_map (set, options->map - 1)->name : set->name);
}

static const TwMapPrinting printing = {
  .choose = choose,
  .is_chosen = is_chosen,
  .make_plates = make_plates,
  .name_choice = name_choice,
  .all_label = N_ ("The whole set"),
  .one_label = N_ ("This battlemap"),
  .coordinates_label = N_ ("Grid lines"),
  .events_label = N_ ("Starting circles"),
  .look_key = "print-battlemap-look",
};

static int
find_holder (G_GNUC_UNUSED const TwAdventure *adventure, TwMapIndex at)
{
  return at.set;
}

static gboolean
check_room (const TwAdventure *adventure, int n_maps, G_GNUC_UNUSED gint64 n_tiles, GError **error)
{
  return tw_adventure_check_battlemaps (adventure, n_maps, error);
}

static char *
describe (const TwAdventure *adventure, TwMapIndex at)
{
  const TwBattlemapSet *set = tw_adventure_get_set (adventure, at.set);
  int size = tw_battlemap_count_bytes (set, tw_battlemap_set_get_map (set, at.index));

  /* Translators: a map's number and size. */
  return g_strdup_printf (ngettext ("No. %d · %d byte", "No. %d · %d bytes", size), at.index + 1, size);
}

static TwScene *
make_scene (const TwAdventure *adventure, TwMapIndex at, guint *stamp)
{
  const TwBattlemapSet *set = tw_adventure_get_set (adventure, at.set);
  const TwBattlemap *map = tw_battlemap_set_get_map (set, at.index);
  TwTileScene battle = tw_tile_scene (tw_battlemap_set_get_grid (set, map));

  *stamp = map->part.stamp + tw_tile_scene_hash_look (&battle);
  return g_memdup2 (&battle, sizeof battle);
}

const TwMapKind tw_battlemap_kind = {
  .title = N_ ("Battlemaps"),
  .counted = { NP_ ("%d battlemap", "%d battlemaps") },
  .format_flag = TW_FORMAT_BATTLEMAPS,
  .list = G_STRUCT_OFFSET (TwAdventure, battlemap_sets),
  .in_sets = TRUE,
  .name = G_STRUCT_OFFSET (TwBattlemap, name),
  .printing = &printing,
  .check_room = check_room,
  .find_holder = find_holder,
  .describe = describe,
  .make_scene = make_scene,
};
