#include "render/tiles/battle-units.h"

#include "render/tiles/battle-ink.h"

#include <glib/gi18n.h>
#include <math.h>

/* In tiles, so that the two handles of a tiny circle stay apart. */
#define LEAST_HANDLE_GAP 0.7
#define HANDLE_PIXELS 7

static const TwColour team_colours[TW_N_TEAMS] = { TW_INK_BLUE, TW_INK_RED };
static const TwColour ring_colours[TW_N_TEAMS] = { 0xff9fd0ff, 0xffffa8a0 };

typedef struct {
  double x, y;
} Pixel;

TwCircle
tw_ring_get (const TwFormation *formation, TwRing ring)
{
  TwAmbush ambush = formation->ambush;

  if (ring < TW_RING_INNER)
    return formation->circles[ring / 2][ring % 2];
  return (TwCircle){ ambush.x, ambush.y, ring == TW_RING_INNER ? ambush.inner : ambush.outer };
}

void
tw_ring_set (TwFormation *formation, TwRing ring, TwCircle circle)
{
  if (ring < TW_RING_INNER)
    formation->circles[ring / 2][ring % 2] = circle;
  else if (ring == TW_RING_INNER)
    formation->ambush = (TwAmbush){ circle.x, circle.y, circle.radius, formation->ambush.outer };
  else
    formation->ambush = (TwAmbush){ circle.x, circle.y, formation->ambush.inner, circle.radius };
}

gboolean
tw_ring_is_used (TwRing ring, TwEncounterKind kind)
{
  return (ring < TW_RING_INNER) == (kind == TW_ENCOUNTER_NORMAL);
}

gboolean
tw_ring_is_shown (TwRing ring, TwEncounterKind kind, const TwBattlemap *map)
{
  return tw_ring_is_used (ring, kind) && (ring >= TW_RING_INNER || !map->starts[ring / 2].count);
}

const char *
tw_ring_describe (TwRing ring)
{
  static const char *const names[TW_N_RINGS] = { N_ ("Party, first"),    N_ ("Party, second"), N_ ("Enemies, first"),
                                                 N_ ("Enemies, second"), N_ ("Ambush, inner"), N_ ("Ambush, outer") };

  return _ (names[ring]);
}

/* The radius handle lies on a diagonal, clear of the units at the compass points, and towards the middle of the map. */
TwSpot
tw_ring_get_handle (TwShape shape, TwCircle circle, gboolean of_radius)
{
  double steps = tw_shape_get_steps_per_tile (shape);
  double x = fmin (circle.x / steps, shape.width), y = fmin (circle.y / steps, shape.height);
  double reach = of_radius ? fmax (circle.radius / steps, LEAST_HANDLE_GAP) / G_SQRT2 : 0;

  x += 2 * x > shape.width ? -reach : reach;
  y += 2 * y > shape.height ? -reach : reach;
  return tw_spot_at (CLAMP (x, 0, shape.width), CLAMP (y, 0, shape.height));
}

static TwTeam
get_team (TwRing ring, TwEncounterKind kind)
{
  if (ring < TW_RING_INNER)
    return ring / 2;
  return (ring == TW_RING_INNER) == (kind == TW_ENCOUNTER_PARTY_AMBUSHED) ? TW_TEAM_PARTY : TW_TEAM_ENEMIES;
}

static Pixel
at_tiles (const TwViewport *viewport, double x, double y)
{
  TwPoint size = tw_viewport_get_tile_size (viewport);

  return (Pixel){ viewport->corner.x + x * size.x, viewport->corner.y + y * size.y };
}

static Pixel
get_origin (const TwViewport *viewport, TwShape shape, const TwUnit *unit)
{
  double steps = tw_shape_get_steps_per_tile (shape);

  return at_tiles (viewport, CLAMP (unit->exact.x / steps, 0, shape.width),
                   CLAMP (unit->exact.y / steps, 0, shape.height));
}

static Pixel
get_stand (const TwViewport *viewport, TwShape shape, const TwUnit *unit)
{
  int row = (unit->number - 1) / shape.width;

  /* Unplaced units wait on their side's rim, where they hide no others. */
  if (unit->how == TW_PLACED_NOWHERE)
    return at_tiles (viewport, (unit->number - 1) % shape.width + 0.5,
                     unit->team == TW_TEAM_PARTY ? shape.height - row : row);
  return at_tiles (viewport, (unit->space.x + 0.5) * shape.space, (unit->space.y + 0.5) * shape.space);
}

/* The party is round and the enemies square, so that colour is not all that tells them apart. */
static void
trace_token (cairo_t *cr, Pixel at, double radius, TwTeam team)
{
  int half = (int) lround (team == TW_TEAM_PARTY ? radius : radius * 0.9);

  tw_ink_trace_rounded (cr, (TwRect){ (int) at.x - half, (int) at.y - half, 2 * half, 2 * half },
                        team == TW_TEAM_PARTY ? half : half * 0.25);
}

static void
fill_and_rim (cairo_t *cr, TwColour fill, TwColour rim, double width)
{
  tw_set_source_colour (cr, fill);
  cairo_fill_preserve (cr);
  tw_ink_stroke (cr, rim, width);
}

/* A line from where the circle put the unit, with an arrowhead at its token. */
static void
draw_trail (cairo_t *cr, const TwViewport *viewport, TwShape shape, const TwUnit *unit)
{
  Pixel from = get_origin (viewport, shape, unit), to = get_stand (viewport, shape, unit);
  TwColour colour = unit->how == TW_PLACED_STRAY ? TW_INK_AMBER : TW_INK_LIGHT;
  double cell = tw_viewport_get_short_side (viewport),
         length = fmax (0, hypot (to.x - from.x, to.y - from.y) - cell * 0.34 * shape.space);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_move_to (cr, length - cell * 0.22, -cell * 0.18);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, length - cell * 0.22, cell * 0.18);
  tw_ink_stroke (cr, colour, 2);
  cairo_set_dash (cr, (const double[]){ 5, 4 }, unit->how == TW_PLACED_STRAY ? 2 : 0, 0);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, length, 0);
  tw_ink_stroke (cr, colour, 2);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_arc (cr, 0, 0, cell * 0.12, 0, 2 * G_PI);
  fill_and_rim (cr, team_colours[unit->team], colour, 1.5);
  cairo_restore (cr);
}

static double
get_token_radius (const TwViewport *viewport, TwShape shape, const TwUnit *unit)
{
  return tw_viewport_get_short_side (viewport) * (unit->how == TW_PLACED_NOWHERE ? 0.42 : 0.29 * shape.space);
}

static void
draw_unit (cairo_t *cr, const TwViewport *viewport, TwShape shape, const TwUnit *unit)
{
  Pixel at = get_stand (viewport, shape, unit);
  gboolean unplaced = unit->how == TW_PLACED_NOWHERE, odd = unplaced || unit->how == TW_PLACED_STRAY;
  double radius = get_token_radius (viewport, shape, unit);
  g_autofree char *number = g_strdup_printf ("%d", unit->number);

  trace_token (cr, at, radius, unit->team);
  fill_and_rim (cr, unplaced ? TW_INK_DARK : team_colours[unit->team], odd ? TW_INK_AMBER : TW_INK_LIGHT,
                odd ? 3 : 1.5);
  tw_ink_text (cr, number, at.x, at.y, radius * 1.05, unplaced ? ring_colours[unit->team] : TW_INK_LIGHT);
  if (odd) {
    at = (Pixel){ at.x + radius * 0.9, at.y - radius * 0.9 };
    cairo_arc (cr, at.x, at.y, tw_viewport_get_short_side (viewport) * 0.27, 0, 2 * G_PI);
    fill_and_rim (cr, TW_INK_AMBER, TW_INK_AMBER, 0.5);
    tw_ink_text (cr, unplaced ? "×" : "?", at.x, at.y, tw_viewport_get_short_side (viewport) * 0.48, TW_INK_DARK);
  }
}

/* Handles lie under the tokens, so as to hide no number. One that a token covers grows until it shows again. */
static double
get_handle_size (const TwViewport *viewport, TwShape shape, Pixel at, const GArray *units)
{
  double covered = 0;

  for (guint i = 0; i < units->len; i++) {
    const TwUnit *unit = &g_array_index (units, TwUnit, i);
    Pixel stand = get_stand (viewport, shape, unit);

    covered =
      fmax (covered, get_token_radius (viewport, shape, unit) - fmax (fabs (stand.x - at.x), fabs (stand.y - at.y)));
  }
  return HANDLE_PIXELS + covered;
}

static void
draw_handles (cairo_t *cr, const TwViewport *viewport, TwShape shape, TwCircle circle, TwColour fill,
              const GArray *units)
{
  for (int of_radius = 0; of_radius < 2; of_radius++) {
    TwSpot spot = tw_ring_get_handle (shape, circle, of_radius);
    Pixel at = at_tiles (viewport, spot.x, spot.y);
    double size = get_handle_size (viewport, shape, at, units);

    for (int corner = 0; of_radius && corner < 4; corner++)
      cairo_line_to (cr, at.x + size * cos (corner * G_PI / 2), at.y + size * sin (corner * G_PI / 2));
    if (!of_radius)
      cairo_arc (cr, at.x, at.y, size - 1, 0, 2 * G_PI);
    cairo_close_path (cr);
    fill_and_rim (cr, fill, TW_INK_LIGHT, 1.5);
  }
}

/* Each is the outline of the token that would stand there. */
static void
draw_starts (cairo_t *cr, const TwViewport *viewport, const TwBattlemap *map, TwTeam team)
{
  for (int i = 0; i < map->starts[team].count; i++) {
    TwUnit unit = { .team = team, .space = tw_starts_get (&map->starts[team], i) };
    Pixel at = get_stand (viewport, map->shape, &unit);
    double radius = get_token_radius (viewport, map->shape, &unit);
    g_autofree char *number = g_strdup_printf ("%d", i + 1);

    trace_token (cr, at, radius, team);
    fill_and_rim (cr, tw_colour_with_alpha (TW_INK_DARK, 150), ring_colours[team], 1.5);
    tw_ink_text (cr, number, at.x, at.y, radius * 1.05, ring_colours[team]);
  }
}

void
tw_units_draw (cairo_t *cr, const TwViewport *viewport, const TwBattlemap *map, const TwTerrain *terrain,
               const TwEncounter *encounter, TwRing chosen)
{
  g_autoptr (GArray) placed = tw_place_units (map, terrain, encounter);
  const TwUnit *units = (const TwUnit *) placed->data;
  double steps = tw_shape_get_steps_per_tile (map->shape);
  TwPoint size = tw_viewport_get_tile_size (viewport);

  for (TwRing ring = 0; ring < TW_N_RINGS; ring++) {
    TwCircle circle = tw_ring_get (&map->formation, ring);
    Pixel centre = at_tiles (viewport, circle.x / steps, circle.y / steps);

    if (!tw_ring_is_shown (ring, encounter->kind, map))
      continue;
    cairo_save (cr);
    cairo_translate (cr, centre.x, centre.y);
    cairo_scale (cr, size.x, size.y);
    cairo_arc (cr, 0, 0, circle.radius / steps, 0, 2 * G_PI);
    cairo_restore (cr);
    tw_ink_stroke (cr, ring_colours[get_team (ring, encounter->kind)], ring == chosen ? 3.5 : 1.5);
  }
  for (TwTeam team = 0; encounter->kind == TW_ENCOUNTER_NORMAL && team < TW_N_TEAMS; team++)
    draw_starts (cr, viewport, map, team);
  for (guint i = 0; i < placed->len; i++)
    if (units[i].how == TW_PLACED_NEIGHBOUR || units[i].how == TW_PLACED_STRAY)
      draw_trail (cr, viewport, map->shape, &units[i]);
  for (TwRing ring = 0; chosen != TW_N_RINGS && ring < TW_N_RINGS; ring++)
    if (tw_ring_is_shown (ring, encounter->kind, map))
      draw_handles (cr, viewport, map->shape, tw_ring_get (&map->formation, ring),
                    team_colours[get_team (ring, encounter->kind)], placed);
  for (guint i = 0; i < placed->len; i++)
    draw_unit (cr, viewport, map->shape, &units[i]);
}

void
tw_units_draw_alone (cairo_t *cr, const TwViewport *viewport, const TwBattlemap *map, const TwTerrain *terrain,
                     const TwEncounter *encounter)
{
  g_autoptr (GArray) placed = tw_place_units (map, terrain, encounter);

  for (guint i = 0; i < placed->len; i++)
    draw_unit (cr, viewport, map->shape, &g_array_index (placed, TwUnit, i));
}
