#include "edit/battle-block.h"

#include "model/error.h"
#include "model/hex.h"
#include "render/battle-sheet.h"

#define HEADING "thinwall battlemap tiles"

static TwRect
get_area (const TwBattleBlock *self)
{
  return (TwRect){ 0, 0, self->width, self->height };
}

TwBattleBlock
tw_battle_block_from_map (const guint8 *tiles, const TwRegion *region)
{
  TwRect bounds = tw_region_get_bounds (region);
  TwBattleBlock self = { .width = bounds.width, .height = bounds.height };
  guint8 *next = self.tiles;

  TW_FOR_EACH_POINT (at, bounds)
    *next++ = tw_region_contains (region, at) ? tiles[tw_battle_index (at)] : TW_HOLE;
  return self;
}

TwBattleBlock
tw_battle_block_from_sheet (const TwBattlemapSet *set, TwRect area)
{
  TwBattleBlock self = { .width = area.width, .height = area.height };
  guint8 *next = self.tiles;

  g_assert (area.width <= TW_BATTLE_SIDE && area.height <= TW_BATTLE_SIDE);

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
tw_battle_block_put (const TwBattleBlock *self, TwPoint corner, guint8 *tiles, TwRegion *covered)
{
  TwRect area = get_area (self);

  TW_FOR_EACH_POINT (at, area) {
    TwPoint to = { corner.x + at.x, corner.y + at.y };
    guint8 tile = tw_battle_block_get (self, at);

    if (tile == TW_HOLE || !tw_rect_contains (TW_BATTLE_BOUNDS, to))
      continue;
    if (tiles)
      tiles[tw_battle_index (to)] = tile;
    if (covered)
      tw_region_set (covered, to, TRUE);
  }
}

void
tw_battle_block_transform (TwBattleBlock *self, TwTransform transform)
{
  TwBattleBlock old = *self;
  TwRect area = get_area (self);

  if (tw_transform_swaps_axes (transform)) {
    self->width = old.height;
    self->height = old.width;
  }
  TW_FOR_EACH_POINT (at, area) {
    TwPoint to = tw_transform_point (transform, at, old.width, old.height);

    self->tiles[to.y * self->width + to.x] = tw_battle_block_get (&old, at);
  }
}

char *
tw_battle_block_to_text (const TwBattleBlock *self)
{
  GString *text = g_string_new (HEADING "\n");

  for (int i = 0; i < self->width * self->height; i++) {
    if (self->tiles[i] == TW_HOLE)
      g_string_append (text, "..");
    else
      g_string_append_printf (text, "%02x", self->tiles[i]);
    g_string_append_c (text, (i + 1) % self->width ? ' ' : '\n');
  }
  return g_string_free (text, FALSE);
}

static gboolean
parse_row (TwBattleBlock *self, const char *row)
{
  g_auto (GStrv) words = g_strsplit (row, " ", TW_BATTLE_SIDE + 1);
  int width = (int) g_strv_length (words);

  if (width == 0 || width > TW_BATTLE_SIDE || self->height == TW_BATTLE_SIDE || (self->height && width != self->width))
    return FALSE;
  self->width = width;
  for (int x = 0; x < width; x++) {
    guint8 *tile = &self->tiles[self->height * width + x];

    if (g_str_equal (words[x], ".."))
      *tile = TW_HOLE;
    else if (strlen (words[x]) != 2 || !tw_hex_decode (words[x], tile, 1) || *tile >= TW_N_BATTLE_TILES)
      return FALSE;
  }
  self->height++;
  return TRUE;
}

gboolean
tw_battle_block_parse (TwBattleBlock *self, const char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", TW_BATTLE_SIDE + 2);

  if (!lines[0] || !lines[1] || !g_str_equal (g_strstrip (lines[0]), HEADING))
    return tw_fail (error, TW_ERROR_INVALID, _ ("the clipboard holds no battlemap tiles"));
  *self = (TwBattleBlock){ 0 };
  for (int i = 1; lines[i]; i++)
    if (!parse_row (self, g_strstrip (lines[i])))
      return tw_fail (error, TW_ERROR_INVALID, _ ("row %d of the tiles on the clipboard is damaged"), i);
  return TRUE;
}
