#include "model/tiles/battlemap-set.h"

#include "base/error.h"

G_STATIC_ASSERT (sizeof (TwTerrain) == 3 * (gsize) TW_N_BATTLE_TILES + sizeof (int));
G_STATIC_ASSERT (sizeof (TwBattlemapSet) == offsetof (TwBattlemapSet, cut) + sizeof (TwSheetCut) + sizeof (TwTerrain) +
                                              2 * sizeof (int) + sizeof (TwShape));

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwBattlemapSet, name) },         { TW_MEMBER_LIST, offsetof (TwBattlemapSet, maps) },
  { TW_MEMBER_PICTURE, offsetof (TwBattlemapSet, sheet) },       { TW_MEMBER_JSON, offsetof (TwBattlemapSet, unknown) },
  { TW_MEMBER_JSON, offsetof (TwBattlemapSet, unknown_inside) },
};
static const TwPartClass set_class = { sizeof (TwBattlemapSet), members, G_N_ELEMENTS (members) };

TwBattlemapSet *
tw_battlemap_set_new (const char *name, TwArt art)
{
  TwBattlemapSet *self = tw_part_new (&set_class);

  self->name = g_strdup (name);
  self->records = TW_MAX_RECORDS;
  self->shape = TW_DEFAULT_SHAPE;
  tw_battlemap_set_use_art (self, art);
  return self;
}

char *
tw_default_set_name (int index)
{
  return g_strdup_printf ("Set %d", index + 1);
}

int
tw_battlemap_set_count_maps (const TwBattlemapSet *self)
{
  return (int) self->maps->len;
}

const TwBattlemap *
tw_battlemap_set_get_map (const TwBattlemapSet *self, int index)
{
  g_assert (index >= 0 && index < tw_battlemap_set_count_maps (self));

  return self->maps->pdata[index];
}

TwBattlemap *
tw_battlemap_set_edit_map (TwBattlemapSet *self, int index)
{
  g_assert (index >= 0 && index < tw_battlemap_set_count_maps (self));

  return tw_part_edit (&self->maps->pdata[index]);
}

void
tw_battlemap_set_use_art (TwBattlemapSet *self, TwArt art)
{
  self->art = art;
  self->terrain = tw_art_get_terrain (art);
  self->cut = TW_DEFAULT_CUT;
  tw_set_picture (&self->sheet, NULL);
}

gboolean
tw_battlemap_set_use_sheet (TwBattlemapSet *self, const TwPicture *sheet, TwSheetCut cut, GError **error)
{
  if (!tw_sheet_check (sheet, cut, error))
    return FALSE;
  tw_set_picture (&self->sheet, sheet);
  self->cut = cut;
  return TRUE;
}

int
tw_battlemap_set_count_tiles (const TwBattlemapSet *self)
{
  int n_tiles = self->sheet ? tw_sheet_count_tiles (self->sheet, self->cut) : tw_art_count_tiles (self->art);

  return MIN (n_tiles, TW_N_BATTLE_TILES);
}

char *
tw_battlemap_set_describe_tile (const TwBattlemapSet *self, int tile)
{
  const char *name = self->sheet ? NULL : tw_art_describe_tile (self->art, tile);

  return name ? g_strdup (name) : g_strdup_printf (_ ("Tile %d"), tile);
}
