#include "edit/tiles/battle-block.h"

#include "edit/core/clip.h"
#include "edit/tiles/battle-ops.h"
#include "render/tiles/battle-sheet.h"

static TwRect
get_area (const TwBattleBlock *self)
{
  return (TwRect){ 0, 0, self->width, self->height };
}

TwBattleBlock *
tw_battle_block_new (int width, int height, guint8 tile)
{
  TwBattleBlock *self = g_malloc (sizeof (TwBattleBlock) + (gsize) width * height);

  self->width = width;
  self->height = height;
  memset (self->tiles, tile, (gsize) width * height);
  return self;
}

TwBattleBlock *
tw_battle_block_from_map (const TwBattlemap *map, const TwRegion *region)
{
  TwRect bounds = tw_region_get_bounds (region);
  TwBattleBlock *self = tw_battle_block_new (bounds.width, bounds.height, TW_HOLE);
  guint8 *next = self->tiles;

  TW_FOR_EACH_POINT (at, bounds)
    *next++ = tw_region_contains (region, at) ? tw_battlemap_get_tile (map, at) : TW_HOLE;
  return self;
}

TwBattleBlock *
tw_battle_block_from_sheet (const TwBattlemapSet *set, TwRect area)
{
  TwBattleBlock *self = tw_battle_block_new (area.width, area.height, TW_HOLE);
  guint8 *next = self->tiles;

  TW_FOR_EACH_POINT (at, area) {
    int tile = tw_sheet_view_get_tile (set, at);

    *next++ = tile < 0 ? TW_HOLE : tile;
  }
  return self;
}

guint8
tw_battle_block_get (const TwBattleBlock *self, TwPoint at)
{
  int x = at.x - tw_floor_div (at.x, self->width) * self->width;
  int y = at.y - tw_floor_div (at.y, self->height) * self->height;

  return self->tiles[y * self->width + x];
}

void
tw_battle_block_put (const TwBattleBlock *self, TwPoint corner, TwBattlemap *map, TwRegion *covered)
{
  TwRect area = get_area (self);

  TW_FOR_EACH_POINT (at, area) {
    TwPoint to = { corner.x + at.x, corner.y + at.y };
    guint8 tile = tw_battle_block_get (self, at);

    if (tile == TW_HOLE || !tw_rect_contains (tw_shape_get_bounds (map->shape), to))
      continue;
    tw_battlemap_put_tile (map, to, tile);
    if (covered)
      tw_region_set (covered, to, TRUE);
  }
}

void
tw_battle_block_transform (TwBattleBlock *self, TwTransform transform)
{
  g_autoptr (TwBattleBlock) old = g_memdup2 (self, sizeof *self + (gsize) self->width * self->height);
  TwRect area = get_area (self);

  if (tw_transform_swaps_axes (transform)) {
    self->width = old->height;
    self->height = old->width;
  }
  TW_FOR_EACH_POINT (at, area) {
    TwPoint to = tw_transform_point (transform, at, old->width, old->height);

    self->tiles[to.y * self->width + to.x] = tw_battle_block_get (old, at);
  }
}

char *
tw_battle_block_to_text (const TwBattleBlock *self, const TwBattlemapSet *set)
{
  g_autoptr (TwClip) clip = tw_clip_new (self->width, self->height);
  TwBattlemapSet *copy = tw_part_duplicate (set);
  TwBattlemap *map = tw_battlemap_new ("", set->shape);

  copy->part.id = set->part.id;
  g_ptr_array_set_size (copy->maps, 0);
  g_ptr_array_add (copy->maps, map);
  g_ptr_array_add (clip->content->battlemap_sets, copy);
  tw_battle_block_put (self, (TwPoint){ 0, 0 }, map, clip->shape);
  return tw_clip_to_text (clip, &tw_battlemap_editing);
}
