#include "render/maze/maze-tracing.h"

#include "render/core/tileset.h"
#include "render/maze/maze-layers.h"

#include <math.h>

/* From this enlargement on, a picture's pixels stay square. */
#define CRISP_SCALE 3
#define ROCK_VEIL 70
#define GRID_ALPHA 70

void
tw_tracing_view_clear (TwTracingView *self)
{
  g_clear_pointer (&self->levels, g_ptr_array_unref);
  tw_set_picture (&self->picture, NULL);
}

/* Bilinear sampling at exactly half size averages each four pixels. */
static cairo_surface_t *
halve (cairo_surface_t *source)
{
  int width = cairo_image_surface_get_width (source), height = cairo_image_surface_get_height (source);
  cairo_surface_t *half = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (width + 1) / 2, (height + 1) / 2);
  cairo_t *cr = cairo_create (half);

  cairo_scale (cr, 0.5, 0.5);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  return half;
}

static void
set_picture (TwTracingView *self, const TwPicture *picture)
{
  if (self->picture == picture)
    return;
  tw_tracing_view_clear (self);
  tw_set_picture (&self->picture, picture);
  self->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  g_ptr_array_add (self->levels, tw_picture_create_surface (picture));
}

static cairo_surface_t *
get_level (TwTracingView *self, guint level)
{
  while (self->levels->len <= level)
    g_ptr_array_add (self->levels, halve (self->levels->pdata[self->levels->len - 1]));
  return self->levels->pdata[level];
}

static int
to_pixels (int units, int cell)
{
  return (int) lround ((double) units * cell / TW_TRACING_UNIT);
}

static TwRect
get_pixels (TwRect box, int cell)
{
  TwPoint corner = { to_pixels (box.x, cell), to_pixels (box.y, cell) };

  return (TwRect){ corner.x, corner.y, to_pixels (box.x + box.width, cell) - corner.x,
                   to_pixels (box.y + box.height, cell) - corner.y };
}

typedef struct {
  const TwMazeScene *scene;
  int cell;
  TwRect area;
} Patch;

/* It samples the halving nearest above the size wanted, so the cost follows the pixels painted and not the picture. */
static void
draw_patch (cairo_t *cr, gconstpointer data)
{
  const Patch *patch = data;
  const TwTracing *tracing = &patch->scene->floor->tracing;
  double unit = (double) patch->cell / TW_TRACING_UNIT;
  double across = tracing->box.width * unit / tracing->picture->width;
  double down = tracing->box.height * unit / tracing->picture->height;
  int level = MAX (0, (int) floor (-log2 (MAX (across, down))));

  cairo_rectangle (cr, patch->area.x, patch->area.y, patch->area.width, patch->area.height);
  cairo_clip (cr);
  cairo_translate (cr, tracing->box.x * unit, tracing->box.y * unit);
  cairo_scale (cr, ldexp (across, level), ldexp (down, level));
  cairo_set_source_surface (cr, get_level (patch->scene->tracing, level), 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            MIN (across, down) >= CRISP_SCALE ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, tracing->opacity / 100.0);
}

/* What the picture would drown comes back over it: rock, the grid, and a margin of bare floor along each wall. */
static void
restore_tile (const TwMazeScene *scene, TwPainter *painter, TwPoint at, TwRect area)
{
  const TwTheme *theme = tw_painter_get_theme (painter);
  const TwTile *tile = tw_floor_get (scene->floor, at);
  int cell = tw_painter_get_cell (painter);
  gboolean walls = tw_maze_shows (scene, TW_LAYER_WALLS);
  TwRect box = tw_tile_box (at, cell);

  if (walls && tw_tile_is_solid (tile))
    tw_painter_fill (painter, tw_rect_intersect (box, area), tw_colour_with_alpha (theme->rock, ROCK_VEIL));
  if (cell < TW_CELL_FOR_GRID)
    return;
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    if (walls && tw_tile_get_side (tile, side) != TW_EDGE_NOTHING)
      tw_painter_fill (
        painter,
        tw_rect_intersect (tw_side_band (box, side, tw_wall_thickness (cell) / 2 + 1 + tw_hairline (cell)), area),
        tw_tile_is_solid (tile) ? theme->rock : theme->floor);
    else if (side == TW_SIDE_NORTH || side == TW_SIDE_WEST)
      tw_painter_fill (painter, tw_rect_intersect (tw_side_band (box, side, tw_hairline (cell)), area),
                       tw_colour_with_alpha (tw_theme_get (FALSE)->accent, GRID_ALPHA));
  }
}

static gboolean
is_shown (const TwMazeScene *scene)
{
  return scene->tracing && !scene->tracing->hidden && scene->floor->tracing.picture;
}

void
tw_paint_tracing (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  int cell = tw_painter_get_cell (painter);
  TwRect area;

  if (!is_shown (scene))
    return;
  area = tw_rect_intersect (tw_painter_get_area (painter),
                            (TwRect){ 0, 0, scene->floor->width * cell, scene->floor->height * cell });
  area = tw_rect_intersect (area, get_pixels (scene->floor->tracing.box, cell));
  if (tw_rect_is_empty (area))
    return;
  set_picture (scene->tracing, scene->floor->tracing.picture);
  tw_painter_draw (painter, draw_patch, &(Patch){ scene, cell, area });
  TW_FOR_EACH_POINT (at, tiles)
    restore_tile (scene, painter, at, area);
}

static void
draw_pin (cairo_t *cr, const TwTheme *theme, G_GNUC_UNUSED guint variant)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_arc (cr, 0, 0, 0.28, 0, 2 * G_PI);
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    cairo_move_to (cr, 0.14, 0);
    cairo_line_to (cr, 0.41, 0);
    cairo_rotate (cr, G_PI / 2);
  }
  tw_set_source_colour (cr, theme->floor);
  cairo_set_line_width (cr, 0.17);
  cairo_stroke_preserve (cr);
  tw_set_source_colour (cr, theme->danger);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
}

void
tw_paint_tracing_pin (const TwMazeScene *scene, TwPainter *painter, G_GNUC_UNUSED TwRect tiles)
{
  int cell = tw_painter_get_cell (painter);
  int reach = MIN (cell, MAX (14, cell / 3));

  if (is_shown (scene) && scene->tracing->shows_pin)
    tw_painter_symbol (painter, (TwPoint){ scene->tracing->pin.x * cell - reach, scene->tracing->pin.y * cell - reach },
                       2 * reach, draw_pin, 0);
}

void
tw_sign_tracing (const TwMazeScene *scene, GByteArray *signature)
{
  const TwTracing *tracing = &scene->floor->tracing;

  if (!is_shown (scene))
    return;
  g_byte_array_append (signature, (const guint8 *) tracing->picture->id, TW_PICTURE_ID_LENGTH);
  g_byte_array_append (signature, (const guint8 *) &tracing->box, sizeof tracing->box);
  g_byte_array_append (signature, (const guint8 *) &tracing->opacity, sizeof tracing->opacity);
  if (scene->tracing->shows_pin)
    g_byte_array_append (signature, (const guint8 *) &scene->tracing->pin, sizeof scene->tracing->pin);
}
