/* The events on a floor's tiles, its secret and locked doors, and its entrances. */

#include "render/maze/maze-layers.h"

#include "model/events/quest.h"
#include "render/maze/event-symbols.h"

/* In hundredths of a tile. */
#define FULL_SIZE 76
#define CORNER_SIZE 54
#define DOOR_SIZE 54

/* All that the map shows of an event. */
typedef struct {
  guint16 badge;
  guint8 secret, locked;
} Look;

static Look
get_look (const TwMazeScene *scene, int id)
{
  const TwEvent *event = tw_adventure_find_event (scene->adventure, scene->index, id);

  if (!event)
    return (Look){ TW_BADGE_UNDEFINED + id, 0, 0 };
  return (Look){ tw_event_get_symbol (event, scene->index), tw_event_get_secret_sides (event),
                 tw_event_get_locked_sides (event) };
}

static int
get_id (const TwMazeScene *scene, TwPoint at)
{
  return (int) tw_tile_get (tw_floor_get (scene->floor, at), TW_FIELD_EVENT);
}

/* The next entrance on those tiles, from *index on, or NULL. */
static const TwEntrance *
next_entrance (const TwMazeScene *scene, TwRect tiles, guint *index)
{
  while (*index < scene->adventure->entrances->len) {
    const TwEntrance *entrance = scene->adventure->entrances->pdata[(*index)++];

    if (entrance->at.floor == scene->index && tw_rect_contains (tiles, tw_location_get_point (entrance->at)))
      return entrance;
  }
  return NULL;
}

static gboolean
has_object (const TwMazeScene *scene, TwPoint at)
{
  static const TwField places[] = { TW_FIELD_FLOOR_POSITION, TW_FIELD_CEILING_POSITION, TW_FIELD_FLAT_MASK_PLACE };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (tw_tile_get (tw_floor_get (scene->floor, at), places[i]) && tw_maze_shows (scene, tw_fields[places[i]].layer))
      return TRUE;
  return FALSE;
}

/* In the middle of a tile, a symbol leaves room for the marks of its gates. */
static int
get_full_size (const TwMazeScene *scene, TwPoint at)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (tw_floor_get_gate (scene->floor, at, side))
      return CORNER_SIZE;
  return FULL_SIZE;
}

void
tw_paint_badge (TwPainter *painter, TwPoint at, guint badge, TwPoint centre, int size)
{
  int cell = tw_painter_get_cell (painter);
  int pixels = cell - 2 * (cell * (100 - size) / 200);
  TwPoint corner = { at.x * cell + (cell * centre.x + 50) / 100 - pixels / 2,
                     at.y * cell + (cell * centre.y + 50) / 100 - pixels / 2 };

  if (cell >= TW_CELL_FOR_SYMBOLS)
    tw_badge_paint (painter, corner, pixels, badge);
  else
    tw_painter_fill (painter, (TwRect){ corner.x, corner.y, pixels, pixels },
                     tw_badge_get_colour (badge, tw_painter_get_theme (painter)));
}

/* A door that is both has its two marks side by side. */
static void
paint_doors (TwPainter *painter, TwPoint at, Look look)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwPoint out = tw_point_step ((TwPoint){ 0, 0 }, side);
    int apart = (look.secret & look.locked) >> side & 1 ? DOOR_SIZE / 2 : 0;
    TwPoint middle = { 50 + 50 * out.x, 50 + 50 * out.y }, along = { apart * !out.x, apart * !out.y };

    if (look.secret >> side & 1)
      tw_paint_badge (painter, at, TW_SYMBOL_SECRET_DOOR, (TwPoint){ middle.x - along.x, middle.y - along.y },
                      DOOR_SIZE);
    if (look.locked >> side & 1)
      tw_paint_badge (painter, at, TW_SYMBOL_LOCKED_DOOR, (TwPoint){ middle.x + along.x, middle.y + along.y },
                      DOOR_SIZE);
  }
}

/* A symbol that shares its tile steps aside into a corner; notes and palette numbers have the northern ones. */
void
tw_paint_events (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwEntrance *entrance;

  if (tw_painter_get_cell (painter) < TW_CELL_FOR_GRID / 2)
    return;
  for (guint i = 0; (entrance = next_entrance (scene, tiles, &i));) {
    TwPoint at = tw_location_get_point (entrance->at);
    gboolean aside = has_object (scene, at);

    tw_paint_badge (painter, at, TW_BADGE_ENTRANCE + entrance->facing,
                    aside ? (TwPoint){ 28, 70 } : (TwPoint){ 50, 50 }, aside ? CORNER_SIZE : get_full_size (scene, at));
  }
  TW_FOR_EACH_POINT (at, tiles) {
    Look look;

    if (!get_id (scene, at))
      continue;
    look = get_look (scene, get_id (scene, at));
    if (tw_painter_get_cell (painter) >= TW_CELL_FOR_SYMBOLS)
      paint_doors (painter, at, look);
    if (look.badge == TW_SYMBOL_SECRET_DOOR || look.badge == TW_SYMBOL_LOCKED_DOOR)
      continue;
    if (look.secret || look.locked || has_object (scene, at) ||
        tw_adventure_find_entrance (scene->adventure, tw_location (at, scene->index)) >= 0)
      tw_paint_badge (painter, at, look.badge, (TwPoint){ 72, 72 }, CORNER_SIZE);
    else
      tw_paint_badge (painter, at, look.badge, (TwPoint){ 50, 50 }, get_full_size (scene, at));
  }
}

static void
sign_entrances (const TwMazeScene *scene, TwRect tiles, GByteArray *signature)
{
  const TwEntrance *entrance;

  for (guint i = 0; (entrance = next_entrance (scene, tiles, &i));)
    g_byte_array_append (signature, (const guint8 *) (const int[]){ entrance->at.x, entrance->at.y, entrance->facing },
                         3 * sizeof (int));
}

static void
sign_look (const TwMazeScene *scene, int id, GByteArray *signature)
{
  Look look = get_look (scene, id);

  g_byte_array_append (signature, (const guint8 *) &look, sizeof look);
}

void
tw_sign_events (const TwMazeScene *scene, TwRect tiles, GByteArray *signature)
{
  TW_FOR_EACH_POINT (at, tiles)
    if (get_id (scene, at))
      sign_look (scene, get_id (scene, at), signature);
  sign_entrances (scene, tiles, signature);
}

guint
tw_stamp_events (const TwMazeScene *scene)
{
  g_autoptr (GByteArray) signature = g_byte_array_new ();
  guint stamp = 0;

  for (int id = 1; id <= TW_MAX_EVENT; id++)
    sign_look (scene, id, signature);
  sign_entrances (scene, tw_floor_get_bounds (scene->floor), signature);
  for (guint i = 0; i < signature->len; i++)
    stamp = stamp * 1000003 + signature->data[i];
  return stamp;
}
