/* Reads a Gridmonger map as an adventure; docs/importing.md says what becomes what. */

#include "formats/gridmonger.h"

#include "formats/losses.h"

#include <glib/gi18n.h>

static const char *const loss_names[TW_GMM_N_LOSSES] = {
  [TW_GMM_LOST_LOCKS] = N_ ("Locked doors, which share one key that the party starts with"),
  [TW_GMM_LOST_FLOOR_DOORS] = N_ ("Doors in the middle of a cell, moved to its edge"),
  [TW_GMM_LOST_BOXED_DOORS] = N_ ("Doors in a cell with no free edge, left out"),
  [TW_GMM_LOST_BLOCKS] = N_ ("Secret blocks, now tiles behind secret doors"),
  [TW_GMM_LOST_SECRETS] = N_ ("Secret doors and illusory walls with no floor behind them, now walls"),
  [TW_GMM_LOST_ARCHWAYS] = N_ ("Archways, now plain openings"),
  [TW_GMM_LOST_INVISIBLE] = N_ ("Invisible walls, now plain walls"),
  [TW_GMM_LOST_FITTINGS] = N_ ("Levers, keyholes, niches, wall statues and writing, now masked textures"),
  [TW_GMM_LOST_CROWDED] = N_ ("Such textures left out, since a tile holds only one kind"),
  [TW_GMM_LOST_UNLINKED] = N_ ("Stairs, pits, teleports and exits without a link, now custom events"),
  [TW_GMM_LOST_CUSTOM] = N_ ("Pressure plates, barriers, bridges and arrows, now custom events"),
  [TW_GMM_LOST_LINKS] = N_ ("Links left out, which had no place to start or end"),
  [TW_GMM_LOST_EVENTS] = N_ ("Tiles without their event, since a floor holds only 255 different ones"),
  [TW_GMM_LOST_UNKNOWN] = N_ ("Walls, floors and colours of an unknown kind, now plain"),
  [TW_GMM_LOST_ICONS] = N_ ("Icons, now labels of one sign"),
  [TW_GMM_LOST_NOTES] = N_ ("Annotations left out, which were blank or had no tile of their own"),
  [TW_GMM_LOST_TRAIL] = N_ ("Cells of the trail, left out"),
  [TW_GMM_LOST_COORDINATES] = N_ ("Levels whose rows and columns are now numbered differently"),
  [TW_GMM_LOST_REGIONS] = N_ ("Regions, whose names are kept in the file but not shown"),
  [TW_GMM_LOST_REMARKS] = N_ ("Credits and notes on the map or a level, kept in the file but not shown"),
};

/* What Thinwall has no place for goes under a key of its own, which saving keeps. */
static JsonObject *
get_kept (JsonObject **unknown)
{
  if (!*unknown) {
    *unknown = json_object_new ();
    json_object_set_object_member (*unknown, "gridmonger", json_object_new ());
  }
  return json_object_get_object_member (*unknown, "gridmonger");
}

static void
keep_text (TwGmmImport *self, JsonObject **unknown, const char *key, const char *text)
{
  if (*text) {
    json_object_set_string_member (get_kept (unknown), key, text);
    self->losses[TW_GMM_LOST_REMARKS]++;
  }
}

static void
keep_regions (TwGmmImport *self, const TwGmmLevel *level, TwFloor *floor)
{
  JsonArray *regions = json_array_new ();

  for (guint i = 0; i < level->regions->len; i += 2) {
    JsonObject *region = json_object_new ();

    json_object_set_string_member (region, "name", level->regions->pdata[i]);
    json_object_set_string_member (region, "notes", level->regions->pdata[i + 1]);
    json_array_add_object_element (regions, region);
    self->losses[TW_GMM_LOST_REGIONS]++;
  }
  json_object_set_array_member (get_kept (&floor->unknown), "regions", regions);
}

/* As Gridmonger lists it, with the elevation only where that tells levels apart. */
static char *
name_floor (const TwGmm *gmm, int index)
{
  const TwGmmLevel *level = tw_gmm_get_level (gmm, index);
  g_autofree char *name =
    g_strconcat (level->location, *level->location && *level->name ? " – " : "", level->name, NULL);

  if (!*name)
    return tw_default_floor_name (index);
  for (int i = 0; i < (int) gmm->levels->len; i++)
    if (i != index && g_str_equal (tw_gmm_get_level (gmm, i)->location, level->location) &&
        g_str_equal (tw_gmm_get_level (gmm, i)->name, level->name))
      return g_strdup_printf ("%s (%d)", name, level->elevation);
  return g_steal_pointer (&name);
}

static void
add_floor (TwGmmImport *self, int index)
{
  TwGmmLevel *level = tw_gmm_get_level (self->gmm, index);
  g_autofree char *name = name_floor (self->gmm, index);
  TwFloor *floor = tw_floor_new_blank (name, level->width, level->height);

  g_ptr_array_add (self->adventure->floors, floor);
  tw_gmm_build_tiles (self, level, floor);
  tw_gmm_build_notes (self, level, floor);
  keep_text (self, &floor->unknown, "notes", level->remarks);
  if (level->regions->len)
    keep_regions (self, level, floor);
  if (index == 0 && level->coordinates.from_south)
    self->adventure->origin = TW_ORIGIN_SOUTH_WEST;
  self->losses[TW_GMM_LOST_COORDINATES] +=
    !level->coordinates.is_plain || level->coordinates.from_south != (self->adventure->origin == TW_ORIGIN_SOUTH_WEST);
}

static TwAdventure *
read_gridmonger (GBytes *bytes, const TwFormatOptions *options, GError **error)
{
  g_autoptr (TwGmm) gmm = tw_gmm_parse (bytes, error);
  g_autoptr (TwAdventure) adventure = tw_adventure_new ();
  TwGmmImport self = { .gmm = gmm, .adventure = adventure };

  if (!gmm)
    return NULL;
  tw_set_string (&adventure->title, gmm->title);
  keep_text (&self, &adventure->unknown, "game", gmm->game);
  keep_text (&self, &adventure->unknown, "author", gmm->author);
  keep_text (&self, &adventure->unknown, "notes", gmm->remarks);
  if (*gmm->created)
    json_object_set_string_member (get_kept (&adventure->unknown), "created", gmm->created);
  for (int i = 0; i < (int) gmm->levels->len; i++) {
    add_floor (&self, i);
    if (!tw_format_advance (options, 0.5 * (i + 1) / gmm->levels->len, error))
      return NULL;
  }
  if (!tw_gmm_build_events (&self, options, error))
    return NULL;
  tw_losses_report (options, loss_names, self.losses, TW_GMM_N_LOSSES);
  return g_steal_pointer (&adventure);
}

const TwFormat tw_format_gridmonger = {
  .id = "gridmonger",
  .label = N_ ("Gridmonger Map"),
  .extension = ".gmm",
  .flags = TW_FORMAT_MAZE,
  .read = read_gridmonger,
};
