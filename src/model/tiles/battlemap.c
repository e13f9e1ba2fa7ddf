#include "model/tiles/battlemap.h"

G_STATIC_ASSERT (sizeof (TwFormation) == 16);
G_STATIC_ASSERT (sizeof (TwBattlemap) ==
                 offsetof (TwBattlemap, tiles) + TW_BATTLE_AREA + TW_SPACES_AREA + sizeof (TwFormation));

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwBattlemap, name) },
  { TW_MEMBER_JSON, offsetof (TwBattlemap, unknown) },
  { TW_MEMBER_JSON, offsetof (TwBattlemap, unknown_inside) },
};
static const TwPartClass battlemap_class = { sizeof (TwBattlemap), members, G_N_ELEMENTS (members) };

static const TwFormation default_formation = {
  .circles = { { { 40, 96, 12 }, { 88, 96, 12 } }, { { 40, 32, 12 }, { 88, 32, 12 } } },
  .ambush = { 72, 72, 16, 36 },
};

const char *const tw_team_keys[TW_N_TEAMS] = { "party", "enemies" };

TwBattlemap *
tw_battlemap_new (const char *name)
{
  TwBattlemap *self = tw_part_new (&battlemap_class);

  self->name = g_strdup (name);
  self->formation = default_formation;
  return self;
}

char *
tw_default_battlemap_name (int index)
{
  return g_strdup_printf ("Map %d", index + 1);
}

gboolean
tw_battlemap_is_blocked (const TwBattlemap *self, const TwTerrain *terrain, TwPoint space)
{
  TwRect tiles = tw_space_get_tiles (space);

  TW_FOR_EACH_POINT (at, tiles)
    if (terrain->blocks[self->tiles[tw_battle_index (at)]])
      return TRUE;
  return FALSE;
}

TwMinimap
tw_battlemap_get_minimap (const TwBattlemap *self, const TwTerrain *terrain)
{
  TwMinimap minimap = { 0 };

  TW_FOR_EACH_POINT (space, TW_SPACES_BOUNDS) {
    TwOverride override = self->overrides[tw_space_index (space)];

    if (override == TW_OVERRIDE_NONE ? tw_battlemap_is_blocked (self, terrain, space)
                                     : override == TW_OVERRIDE_OCCUPIED)
      tw_minimap_occupy (&minimap, space);
  }
  return minimap;
}

void
tw_battlemap_set_minimap (TwBattlemap *self, const TwTerrain *terrain, TwMinimap minimap)
{
  TW_FOR_EACH_POINT (space, TW_SPACES_BOUNDS) {
    gboolean occupied = tw_minimap_is_occupied (&minimap, space);
    TwOverride override = occupied ? TW_OVERRIDE_OCCUPIED : TW_OVERRIDE_FREE;

    self->overrides[tw_space_index (space)] =
      occupied == tw_battlemap_is_blocked (self, terrain, space) ? TW_OVERRIDE_NONE : override;
  }
}

static int
change_by_spell (TwBattlemap *self, TwPoint at, int tile)
{
  if (tile == TW_INDESTRUCTIBLE || tile == self->tiles[tw_battle_index (at)])
    return 0;
  self->tiles[tw_battle_index (at)] = tile;
  self->overrides[tw_space_index (tw_space_of_tile (at))] = TW_OVERRIDE_NONE;
  return 1;
}

int
tw_battlemap_raise_barrier (TwBattlemap *self, const TwTerrain *terrain, TwPoint space)
{
  TwMinimap minimap = tw_battlemap_get_minimap (self, terrain);
  TwRect tiles = tw_space_get_tiles (space);
  int n_changed = 0;

  if (tw_minimap_is_occupied (&minimap, space))
    return 0;
  TW_FOR_EACH_POINT (at, tiles)
    n_changed += change_by_spell (self, at, terrain->barrier);
  return n_changed;
}

gboolean
tw_blast_reaches (TwPoint centre, int radius, TwPoint space)
{
  int dx = space.x - centre.x, dy = space.y - centre.y;

  /* Half a space more than the radius, so that the rim has no spikes. */
  return dx * dx + dy * dy <= radius * (radius + 1);
}

int
tw_battlemap_blast (TwBattlemap *self, const TwTerrain *terrain, TwPoint centre, int radius)
{
  int n_changed = 0;

  TW_FOR_EACH_POINT (at, TW_BATTLE_BOUNDS)
    if (tw_blast_reaches (centre, radius, tw_space_of_tile (at)))
      n_changed += change_by_spell (self, at, terrain->destroyed[self->tiles[tw_battle_index (at)]]);
  return n_changed;
}
