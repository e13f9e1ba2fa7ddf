#include "formats/core/losses.h"
#include "formats/core/zone-choice.h"
#include "formats/kinds/map-kind.h"
#include "model/adventure/tilesets.h"
#include "render/print/plate.h"
#include "render/tiles/tile-scene.h"

#include <glib/gi18n.h>

static GPtrArray *
make_plates (const TwAdventure *adventure, const TwFormatOptions *options, const TwMapStyle *style, gboolean only_one,
             GError **error)
{
  GPtrArray *plates;
  int first, count;

  if (!tw_zones_choose (adventure, options, &first, &count, error))
    return NULL;
  if (only_one && count > 1) {
    tw_format_note (options, _ ("A picture shows one zone: this is zone 1 of %d."), count);
    count = 1;
  }
  if (style->look == TW_MAP_INK)
    tw_format_note (options, _ ("The tiles’ art was left out; this is a plan of what blocks."));
  plates = g_ptr_array_new ();
  for (int i = first; i < first + count; i++)
    g_ptr_array_add (plates, tw_zone_plate_new (adventure, i, style));
  return plates;
}

static void
choose (TwFormatOptions *options, TwMapIndex at)
{
  options->zone = at.index < 0 ? -1 : at.index + 1;
}

static gboolean
is_chosen (const TwFormatOptions *options)
{
  return options->zone != 0;
}

static char *
name_choice (const TwAdventure *adventure, const TwFormatOptions *options)
{
  return g_strdup (options->zone > 0 ? tw_adventure_get_zone (adventure, options->zone - 1)->name : _ ("Zones"));
}

static const TwMapPrinting printing = {
  .choose = choose,
  .is_chosen = is_chosen,
  .make_plates = make_plates,
  .name_choice = name_choice,
  .all_label = N_ ("All zones"),
  .one_label = N_ ("This zone"),
  .coordinates_label = N_ ("Grid lines"),
  .events_label = N_ ("Exits"),
  .look_key = "print-battlemap-look",
};

static int
count_tiles (const TwPart *map)
{
  return tw_zone_count_bytes ((const TwZone *) map);
}

static int
find_holder (const TwAdventure *adventure, TwMapIndex at)
{
  return at.index < 0 ? -1 : tw_holder_of_zone (adventure, at.index);
}

static char *
describe (const TwAdventure *adventure, TwMapIndex at)
{
  const TwZone *zone = tw_adventure_get_zone (adventure, at.index);

  /* Translators: a zone's number, width and height, on two short lines. */
  return g_strdup_printf (zone->dark ? _ ("No. %d · dark\n%d × %d") : _ ("No. %d\n%d × %d"), at.index + 1,
                          zone->shape.width, zone->shape.height);
}

static TwScene *
make_scene (const TwAdventure *adventure, TwMapIndex at, guint *stamp)
{
  const TwZone *zone = tw_adventure_get_zone (adventure, at.index);
  TwTileScene scene = tw_tile_scene (tw_zone_get_grid (zone));

  scene.dims_unlit = zone->dark;
  *stamp = zone->part.stamp;
  return g_memdup2 (&scene, sizeof scene);
}

const TwMapKind tw_zone_kind = {
  .title = N_ ("Zones"),
  .counted = { NP_ ("%d zone", "%d zones") },
  .format_flag = TW_FORMAT_ZONES,
  .list = G_STRUCT_OFFSET (TwAdventure, zones),
  .name = G_STRUCT_OFFSET (TwZone, name),
  .printing = &printing,
  .check_room = tw_adventure_check_zones,
  .count_tiles = count_tiles,
  .find_holder = find_holder,
  .describe = describe,
  .make_scene = make_scene,
};
