/* A battlemap or a zone to print: its art, or in the ink-saving style a plan of what blocks. */

#include "render/core/symbol-path.h"
#include "render/print/plate.h"
#include "render/tiles/battle-ink.h"
#include "render/tiles/tile-scene.h"
#include "render/world/zone-marks.h"

#include <glib/gi18n.h>

#define PLAN_CELL 40
/* Pixel art is enlarged to at least this, so that a viewer's smoothing does not blur it. */
#define LEAST_ART_CELL 64
/* But a large zone is not enlarged past this. */
#define LONGEST_ART_SIDE 4096

typedef struct {
  TwScene scene;
  TwTileGrid grid;
} Plan;

typedef struct {
  TwPlate plate;
  const TwBattlemap *map; /* or NULL */
  const TwZone *zone;     /* or NULL */
  TwTileScene battle;
  Plan plan;
} BattlePlate;

static const struct {
  const char *name;
  TwColour colour;
  int n_dashes;
} teams[TW_N_TEAMS] = { { N_ ("Party’s start"), 0xff1c64c4, 0 }, { N_ ("Enemies’ start"), 0xffc4242c, 2 } };

static void
draw_hatch (cairo_t *cr, const TwTheme *theme, guint breaks)
{
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  tw_symbol_draw (cr, breaks ? "O4 4 1 O12 4 1 O4 12 1 O12 12 1 O8 8 1" : NULL,
                  breaks ? NULL : "M-1 1 L1 -1 M-1 9 L9 -1 M-1 17 L17 -1 M7 17 L17 7 M15 17 L17 15", theme->hatch, 0);
}

static gboolean
blocks (const Plan *plan, TwPoint at)
{
  return !tw_rect_contains (tw_scene_get_bounds (&plan->scene), at) ||
         tw_tile_grid_has_flag (&plan->grid, at, TW_FLAG_BLOCKS);
}

static void
paint_plan (const TwScene *scene, TwPainter *painter, TwRect tiles)
{
  const Plan *plan = (const Plan *) scene;
  const TwTheme *theme = tw_painter_get_theme (painter);
  int cell = tw_painter_get_cell (painter);
  int line = MAX (1, cell / 20);

  tw_painter_fill (painter, (TwRect){ tiles.x * cell, tiles.y * cell, tiles.width * cell, tiles.height * cell },
                   theme->floor);
  TW_FOR_EACH_POINT (at, tiles)
    if (blocks (plan, at))
      tw_painter_symbol (painter, (TwPoint){ at.x * cell, at.y * cell }, cell, draw_hatch,
                         plan->grid.tileset->terrain.destroyed[tw_tile_grid_get_tile (&plan->grid, at)] !=
                           TW_INDESTRUCTIBLE);
  TW_FOR_EACH_POINT (at, tiles) {
    for (TwSide side = 0; blocks (plan, at) && side < TW_N_SIDES; side++) {
      TwRect edge = { (at.x + (side == TW_SIDE_EAST)) * cell, (at.y + (side == TW_SIDE_SOUTH)) * cell,
                      tw_side_is_horizontal (side) * cell, !tw_side_is_horizontal (side) * cell };

      if (!blocks (plan, tw_point_step (at, side)))
        tw_painter_fill (painter, tw_rect_grow (edge, line), theme->wall);
    }
  }
}

static void
draw_ground (const BattlePlate *self, const TwScene *scene, cairo_t *cr, TwRect tiles)
{
  int size = MAX (self->battle.scene.proportions.x, self->battle.scene.proportions.y);

  if (self->plate.theme->ink)
    tw_plate_draw_scene (&self->plate, scene, cr, tiles, PLAN_CELL);
  else
    tw_plate_draw_pixels (
      &self->plate, scene, cr, tiles,
      MIN (MIN (256, LONGEST_ART_SIDE / MAX (scene->columns, scene->rows)), (LEAST_ART_CELL + size - 1) / size * size));
}

/* A line on a light halo shows on any art. */
static void
stroke_on_art (cairo_t *cr, double width, TwColour halo, TwColour colour, int n_dashes)
{
  tw_set_source_colour (cr, halo);
  cairo_set_line_width (cr, 2.2 * width);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 2 * width, 2.4 * width }, n_dashes, 0);
  tw_stroke (cr, colour, width);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_circle (cairo_t *cr, const TwPlate *plate, TwTeam team, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  stroke_on_art (cr, 0.08, 0xe0ffffff, plate->theme->ink ? plate->theme->wall : teams[team].colour,
                 teams[team].n_dashes);
}

static void
draw_side (cairo_t *cr, const BattlePlate *self, TwTeam team)
{
  const TwStarts *starts = &self->map->starts[team];
  double step = 1 / tw_shape_get_steps_per_tile (self->map->shape), side = self->map->shape.space;

  for (int i = 0; !starts->count && i < 2; i++) {
    TwCircle circle = self->map->formation.circles[team][i];

    draw_circle (cr, &self->plate, team, circle.x * step, circle.y * step, MAX (0.25, circle.radius * step));
  }
  for (int i = 0; i < starts->count; i++) {
    g_autofree char *number = g_strdup_printf ("%d", i + 1);

    cairo_save (cr);
    cairo_translate (cr, (tw_starts_get (starts, i).x + 0.5) * side, (tw_starts_get (starts, i).y + 0.5) * side);
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0, 0, 0.38, 0, 2 * G_PI);
    tw_set_source_colour (cr, TW_INK_LIGHT);
    cairo_fill (cr);
    draw_circle (cr, &self->plate, team, 0, 0, 0.38);
    cairo_scale (cr, 1.0 / PLAN_CELL, 1.0 / PLAN_CELL);
    tw_ink_text (cr, number, 0, 0, 0.42 * PLAN_CELL, TW_INK_DARK);
    cairo_restore (cr);
  }
}

static gboolean
shows_marks (const TwPlate *plate)
{
  return plate->style.parts & TW_MAP_EVENTS && !plate->style.players;
}

static void
draw_mark (cairo_t *cr, TwPoint at, TwZoneMark mark)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  tw_zone_mark_draw (cr, mark);
  cairo_restore (cr);
}

static void
draw_exits (cairo_t *cr, const TwPlate *plate, const TwZone *zone)
{
  if (zone->has_start)
    draw_mark (cr, zone->start, TW_ZONE_MARK_START);
  for (guint i = 0; i < zone->exits->len; i++)
    draw_mark (cr, tw_zone_get_exit (zone, i)->at,
               tw_zone_mark_for_exit (plate->adventure, zone, tw_zone_get_exit (zone, i)));
}

static void
draw (const TwPlate *plate, cairo_t *cr, TwRect tiles, G_GNUC_UNUSED gboolean sketch)
{
  const BattlePlate *self = (const BattlePlate *) plate;
  TwShape shape = self->plan.grid.shape;

  draw_ground (self, plate->scene, cr, tiles);
  cairo_save (cr);
  cairo_rectangle (cr, tiles.x, tiles.y, tiles.width, tiles.height);
  cairo_clip (cr);
  for (int i = shape.space; plate->style.parts & TW_MAP_COORDINATES && i < MAX (shape.width, shape.height);
       i += shape.space) {
    if (i < shape.width) {
      cairo_move_to (cr, i, 0);
      cairo_line_to (cr, i, shape.height);
    }
    if (i < shape.height) {
      cairo_move_to (cr, 0, i);
      cairo_line_to (cr, shape.width, i);
    }
  }
  stroke_on_art (cr, 0.025, 0x30ffffff, plate->theme->ink ? plate->theme->major_grid : 0x90000000, 0);
  for (TwTeam team = 0; self->map && shows_marks (plate) && team < TW_N_TEAMS; team++)
    draw_side (cr, self, team);
  if (self->zone && shows_marks (plate))
    draw_exits (cr, plate, self->zone);
  cairo_restore (cr);
}

static void
draw_tile_sample (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  BattlePlate sample = *(const BattlePlate *) plate;
  g_autofree guint8 *bytes = g_malloc (tw_shape_count_tiles (sample.plan.grid.shape));

  memset (bytes, (int) entry->value, tw_shape_count_tiles (sample.plan.grid.shape));
  sample.battle.grid.bytes = sample.plan.grid.bytes = bytes;
  sample.battle.dims_unlit = FALSE;
  cairo_scale (cr, tw_scene_get_tile_width (plate->scene), tw_scene_get_tile_height (plate->scene));
  draw_ground (&sample, plate->theme->ink ? &sample.plan.scene : &sample.battle.scene, cr, (TwRect){ 0, 0, 1, 1 });
  cairo_rectangle (cr, 0, 0, 1, 1);
  tw_stroke (cr, plate->theme->wall, 0.03);
}

static void
draw_team_sample (cairo_t *cr, const TwPlate *plate, const TwKeyEntry *entry)
{
  draw_circle (cr, plate, entry->value, 0.5, 0.5, 0.42);
}

/* The pieces of one thing, such as "Boulder, top left", get the same words. NULL if the tile needs no entry. */
static char *
describe_tile (const TwPlate *plate, const TwTileset *tileset, int tile)
{
  g_autofree char *name = g_strdelimit (tw_tileset_describe_tile (tileset, tile), ",", '\0');

  if (!tw_terrain_blocks (&tileset->terrain, tile))
    return plate->theme->ink ? NULL : g_strdup (name);
  if (plate->theme->ink)
    return g_strdup (tileset->terrain.destroyed[tile] == TW_INDESTRUCTIBLE ? _ ("Blocks")
                                                                           : _ ("Blocks until destroyed"));
  if (tw_terrain_has (&tileset->terrain, tile, TW_FLAG_BOAT) && ((const BattlePlate *) plate)->zone)
    return g_strdup_printf (_ ("%s (by boat)"), name);
  /* Translators: a battlemap tile that units cannot stand on, such as "Boulder (blocks)". */
  return g_strdup_printf (_ ("%s (blocks)"), name);
}

static void
add_legend (BattlePlate *self)
{
  const TwTileGrid *grid = &self->plan.grid;
  gboolean is_used[TW_N_TILES] = { FALSE };
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  for (TwTeam team = 0; self->map && shows_marks (&self->plate) && team < TW_N_TEAMS; team++)
    tw_plate_add_entry (
      &self->plate, TW_KEY_LEGEND,
      (TwKeyEntry){ .text = g_strdup (_ (teams[team].name)), .draw = draw_team_sample, .value = team });
  for (int i = 0; i < tw_shape_count_tiles (grid->shape); i++)
    is_used[tw_tile_grid_read (grid, grid->bytes[i])] = TRUE;
  for (int tile = 0; tile < TW_N_TILES; tile++) {
    g_autofree char *text = is_used[tile] ? describe_tile (&self->plate, grid->tileset, tile) : NULL;

    if (!text || g_hash_table_contains (listed, text))
      continue;
    g_hash_table_add (listed, text);
    tw_plate_add_entry (&self->plate, TW_KEY_LEGEND,
                        (TwKeyEntry){ .text = g_steal_pointer (&text), .draw = draw_tile_sample, .value = tile });
  }
}

/* Gives a plate that has its map or its zone all the rest. `group` may be NULL. */
static TwPlate *
finish (BattlePlate *self, TwTileGrid grid, const char *name, const char *group)
{
  const char *title = self->plate.adventure->title ? self->plate.adventure->title : "";

  self->battle = tw_tile_scene (grid);
  self->battle.dims_unlit = self->zone && self->zone->dark;
  self->plan = (Plan){ { grid.shape.width, grid.shape.height, .paint = paint_plan }, grid };
  self->plate.scene = self->plate.theme->ink ? &self->plan.scene : &self->battle.scene;
  self->plate.draw = draw;
  self->plate.title = g_strdup (name);
  self->plate.subtitle = g_strconcat (title, *title && group ? " · " : "", group, NULL);
  if (self->plate.style.parts & TW_MAP_LEGEND)
    add_legend (self);
  return &self->plate;
}

TwPlate *
tw_battle_plate_new (const TwAdventure *adventure, int set_index, int map, const TwMapStyle *style)
{
  BattlePlate *self = tw_plate_new (sizeof (BattlePlate), adventure, style);
  const TwBattlemapSet *set = tw_adventure_get_set (adventure, set_index);

  self->map = tw_battlemap_set_get_map (set, map);
  return finish (self, tw_battlemap_set_get_grid (set, self->map), self->map->name, set->name);
}

static void
draw_exit_sample (cairo_t *cr, G_GNUC_UNUSED const TwPlate *plate, const TwKeyEntry *entry)
{
  tw_zone_mark_draw (cr, entry->value);
}

TwPlate *
tw_zone_plate_new (const TwAdventure *adventure, int zone, const TwMapStyle *style)
{
  BattlePlate *self = tw_plate_new (sizeof (BattlePlate), adventure, style);

  self->zone = tw_adventure_get_zone (adventure, zone);
  for (guint i = 0; shows_marks (&self->plate) && i < self->zone->exits->len; i++) {
    const TwZoneExit *way = tw_zone_get_exit (self->zone, i);
    g_autofree char *to = tw_world_describe_place (adventure, way->to);

    tw_plate_add_entry (&self->plate, TW_KEY_EVENTS,
                        (TwKeyEntry){ .lead = g_strdup_printf (_ ("%d, %d"), way->at.x, way->at.y),
                                      .text = g_strdup_printf (_ ("Exit to %s"), to),
                                      .draw = draw_exit_sample,
                                      .value = tw_zone_mark_for_exit (adventure, self->zone, way) });
  }
  return finish (self, tw_zone_get_grid (self->zone), self->zone->name, NULL);
}
