/* The brushes that come with the built-in tilesets. builtin-terrain.inc says what each tile is. */

#include "model/tiles/brush.h"

#include <glib/gi18n.h>

#define MOST_LISTED 8

/* A row for each of those in brush.h. */
/* clang-format off */
static const gint16 coast[TW_N_BRUSH_PIECES] = {
   8,  9, 10, 48, 49,
  16, 17, 18, 56, 50,
  24, 25, 26, 64, 57,
  65, 66, 67, 51, 58,
};
static const gint16 path[TW_N_BRUSH_PIECES] = {
  11, 12, 13, 52, 53,
  19, 20, 21, 60, 54,
  27, 28, 29, 68, 61,
  69, 70, 71, 55, 62,
};
/* In every tileset, tile 1 is a wall from above, and tile 2 the face that it shows to the south. */
static const gint16 wall[TW_N_BRUSH_PIECES] = {
   1,  1,  1,  1, -1,
   1,  1,  1,  1, -1,
   2,  2,  2,  2, -1,
   2,  2,  2,  2, -1,
};
static const gint16 lava[TW_N_BRUSH_PIECES] = {
  24, 25, 26, -1, -1,
  32, 33, 34, -1, -1,
  40, 41, 42, -1, -1,
  -1, -1, -1, -1, -1,
};
/* clang-format on */

/* A terrain lists the tiles that it joins, and a scatter its tiles with their weights. At most a twelfth of a
 * scatter blocks, so that a battlemap that is filled with it has room for a fight, and can be fitted to one record. */
static const struct {
  TwArt art;
  const char *name;
  const gint16 *pieces;
  struct {
    guint8 tile, weight;
  } tiles[MOST_LISTED];
} brushes[] = {
  { TW_ART_WILDERNESS, N_ ("Coast"), coast, { { 36, 1 }, { 37, 1 }, { 44, 1 }, { 45, 1 } } },
  { TW_ART_WILDERNESS, N_ ("Path"), path, { { 36, 1 }, { 37, 1 }, { 44, 1 }, { 45, 1 } } },
  { TW_ART_WILDERNESS, N_ ("Thicket"), wall, { { 0 } } },
  { TW_ART_WILDERNESS, N_ ("Meadow"), NULL, { { 0, 12 }, { 3, 5 }, { 4, 3 }, { 59, 1 } } },
  { TW_ART_WILDERNESS,
    N_ ("Woodland"),
    NULL,
    { { 5, 3 }, { 63, 9 }, { 0, 8 }, { 3, 7 }, { 77, 6 }, { 38, 1 }, { 46, 2 } } },
  { TW_ART_WILDERNESS, N_ ("Stony ground"), NULL, { { 39, 6 }, { 0, 5 }, { 6, 1 } } },
  { TW_ART_WILDERNESS, N_ ("Forest"), NULL, { { 72, 4 }, { 73, 3 }, { 74, 4 }, { 75, 1 }, { 76, 1 } } },
  { TW_ART_TOWN, N_ ("Wall"), wall, { { 0 } } },
  { TW_ART_TOWN, N_ ("Old street"), NULL, { { 0, 16 }, { 3, 4 }, { 30, 1 } } },
  { TW_ART_TOWN, N_ ("Storeyard"), NULL, { { 4, 1 }, { 5, 1 }, { 47, 1 }, { 0, 27 }, { 6, 4 }, { 3, 2 } } },
  { TW_ART_DUNGEON, N_ ("Wall"), wall, { { 8, 1 }, { 9, 1 }, { 10, 1 }, { 11, 1 }, { 12, 1 }, { 13, 1 } } },
  { TW_ART_DUNGEON, N_ ("Lava pit"), lava, { { 45, 1 } } },
  { TW_ART_DUNGEON, N_ ("Worn floor"), NULL, { { 0, 12 }, { 3, 3 }, { 4, 2 } } },
  { TW_ART_DUNGEON, N_ ("Debris"), NULL, { { 6, 4 }, { 0, 4 }, { 5, 2 }, { 47, 2 }, { 15, 1 } } },
};

const GPtrArray *
tw_art_get_brushes (TwArt art)
{
  static GPtrArray *lists[TW_N_ARTS];

  if (g_once_init_enter (&lists[art])) {
    GPtrArray *list = tw_part_list_new ();

    for (guint i = 0; i < G_N_ELEMENTS (brushes); i++) {
      TwTileBrush *brush;

      if (brushes[i].art != art)
        continue;
      brush = tw_tile_brush_new (_ (brushes[i].name), brushes[i].pieces ? TW_BRUSH_TERRAIN : TW_BRUSH_SCATTER);
      if (brushes[i].pieces)
        memcpy (brush->pieces, brushes[i].pieces, sizeof brush->pieces);
      for (int n = 0; n < MOST_LISTED && brushes[i].tiles[n].weight; n++)
        (brushes[i].pieces ? brush->joins : brush->weights)[brushes[i].tiles[n].tile] = brushes[i].tiles[n].weight;
      g_ptr_array_add (list, brush);
    }
    g_once_init_leave (&lists[art], list);
  }
  return lists[art];
}
