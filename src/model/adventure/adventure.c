#include "model/adventure/adventure.h"

#include "base/size-limits.h"

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwAdventure, title) },        { TW_MEMBER_LIST, offsetof (TwAdventure, floors) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, palettes) },       { TW_MEMBER_LIST, offsetof (TwAdventure, fillings) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, events) },         { TW_MEMBER_LIST, offsetof (TwAdventure, entrances) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, start_keys) },     { TW_MEMBER_LIST, offsetof (TwAdventure, intents) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, battlemap_sets) }, { TW_MEMBER_LIST, offsetof (TwAdventure, boards) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, languages) },      { TW_MEMBER_LIST, offsetof (TwAdventure, translations) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, spare_pictures) }, { TW_MEMBER_JSON, offsetof (TwAdventure, unknown) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, keys) },           { TW_MEMBER_LIST, offsetof (TwAdventure, tables) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, stamps) },         { TW_MEMBER_LIST, offsetof (TwAdventure, zones) },
  { TW_MEMBER_LIST, offsetof (TwAdventure, spare_tilesets) },
};
static const TwPartClass adventure_class = { sizeof (TwAdventure), members, G_N_ELEMENTS (members) };

static const TwMember spare_members[] = {
  { TW_MEMBER_STRING, offsetof (TwSparePicture, id) },
  { TW_MEMBER_PICTURE, offsetof (TwSparePicture, picture) },
};
static const TwPartClass spare_class = { sizeof (TwSparePicture), spare_members, G_N_ELEMENTS (spare_members) };

TwAdventure *
tw_adventure_new (void)
{
  TwAdventure *self = tw_part_new (&adventure_class);

  self->title = g_strdup ("");
  self->zone_budget = TW_DEFAULT_ZONE_BUDGET;
  for (TwLook look = 0; look < TW_LOOK_NONE; look++)
    g_ptr_array_add (self->palettes, tw_palette_new (look, look));
  return self;
}

TwAdventure *
tw_adventure_new_maze (TwMazeSize size, TwGround ground, GError **error)
{
  TwAdventure *self;

  if (!tw_limits_check_maze (size.width, size.height, size.floors, error))
    return NULL;

  self = tw_adventure_new ();
  for (int i = 0; i < size.floors; i++) {
    g_autofree char *name = tw_default_floor_name (i);

    g_ptr_array_add (self->floors, tw_floor_new (name, size.width, size.height, ground));
  }
  return self;
}

int
tw_adventure_count_floors (const TwAdventure *self)
{
  return (int) self->floors->len;
}

gint64
tw_adventure_count_floor_tiles (const TwAdventure *self)
{
  gint64 n_tiles = 0;

  for (int i = 0; i < tw_adventure_count_floors (self); i++) {
    const TwFloor *floor = tw_adventure_get_floor (self, i);

    n_tiles += floor->width * floor->height;
  }
  return n_tiles;
}

gint64
tw_adventure_count_tiles (const TwAdventure *self)
{
  gint64 n_tiles = tw_adventure_count_floor_tiles (self);

  for (int i = 0; i < tw_adventure_count_zones (self); i++)
    n_tiles += tw_zone_count_bytes (tw_adventure_get_zone (self, i));
  return n_tiles;
}

const TwFloor *
tw_adventure_get_floor (const TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_floors (self));

  return self->floors->pdata[index];
}

TwFloor *
tw_adventure_edit_floor (TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_floors (self));

  return tw_part_edit (&self->floors->pdata[index]);
}

gboolean
tw_adventure_check_growth (const TwAdventure *self, int n_floors, gint64 n_tiles, GError **error)
{
  return tw_limits_check_totals (tw_adventure_count_floors (self) + n_floors, tw_adventure_count_tiles (self) + n_tiles,
                                 error);
}

int
tw_adventure_count_sets (const TwAdventure *self)
{
  return (int) self->battlemap_sets->len;
}

const TwBattlemapSet *
tw_adventure_get_set (const TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_sets (self));

  return self->battlemap_sets->pdata[index];
}

TwBattlemapSet *
tw_adventure_edit_set (TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_sets (self));

  return tw_part_edit (&self->battlemap_sets->pdata[index]);
}

int
tw_adventure_count_battlemaps (const TwAdventure *self)
{
  int n_maps = 0;

  for (int i = 0; i < tw_adventure_count_sets (self); i++)
    n_maps += tw_battlemap_set_count_maps (tw_adventure_get_set (self, i));
  return n_maps;
}

gboolean
tw_adventure_check_battlemaps (const TwAdventure *self, int n_maps, GError **error)
{
  return tw_limits_check_battlemaps ((gint64) tw_adventure_count_battlemaps (self) + n_maps, error);
}

int
tw_adventure_count_zones (const TwAdventure *self)
{
  return (int) self->zones->len;
}

const TwZone *
tw_adventure_get_zone (const TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_zones (self));

  return self->zones->pdata[index];
}

TwZone *
tw_adventure_edit_zone (TwAdventure *self, int index)
{
  g_assert (index >= 0 && index < tw_adventure_count_zones (self));

  return tw_part_edit (&self->zones->pdata[index]);
}

gboolean
tw_adventure_check_zones (const TwAdventure *self, int n_zones, gint64 n_tiles, GError **error)
{
  return tw_limits_check_zones ((gint64) tw_adventure_count_zones (self) + n_zones, error) &&
         tw_adventure_check_growth (self, 0, n_tiles, error);
}

gboolean
tw_adventure_check_picture (const TwAdventure *self, const TwPicture *picture, GError **error)
{
  g_autoptr (GPtrArray) held = tw_part_list_pictures (self);
  guint64 n_pixels = (guint64) picture->width * picture->height;
  guint64 n_bytes = g_bytes_get_size (picture->png);
  /* Room for the most floors and battlemaps there can be, so that drawing never makes the file too large to save. */
  guint64 rest = (guint64) TW_MAX_TILES * (2 * TW_TILE_BYTES + 2) + (guint64) TW_MAX_BATTLEMAPS * 2048;

  for (guint i = 0; i < held->len; i++) {
    const TwPicture *other = held->pdata[i];

    if (g_str_equal (other->id, picture->id))
      return TRUE;
    n_pixels += (guint64) other->width * other->height;
    n_bytes += g_bytes_get_size (other->png);
  }
  return tw_limits_check_pixels (n_pixels, error) && tw_limits_check_file (n_bytes * 4 / 3 + rest, error);
}

void
tw_adventure_keep_picture (TwAdventure *self, const char *id, const TwPicture *picture)
{
  TwSparePicture *spare = tw_part_new (&spare_class);

  spare->id = g_strdup (id);
  spare->picture = tw_picture_ref (picture);
  g_ptr_array_add (self->spare_pictures, spare);
}

char *
tw_default_floor_name (int index)
{
  return g_strdup_printf ("B%d", index + 1);
}

gboolean
tw_adventure_has_maze (const TwAdventure *self)
{
  for (guint i = 0; i < self->floors->len && !self->entrances->len; i++) {
    const TwFloor *floor = self->floors->pdata[i];
    g_autoptr (TwFloor) fresh = tw_floor_new ("", floor->width, floor->height, tw_floor_guess_ground (floor));

    if (memcmp (floor->tiles, fresh->tiles, sizeof (TwTile) * floor->width * floor->height) != 0)
      return TRUE;
  }
  return self->entrances->len > 0;
}

gboolean
tw_adventure_is_world_alone (const TwAdventure *self)
{
  return self->zones->len && !tw_adventure_has_maze (self);
}
