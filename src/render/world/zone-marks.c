#include "render/world/zone-marks.h"

#include "render/tiles/battle-ink.h"

#include <glib/gi18n.h>

/* Marks stay this large when the view zooms out. */
#define SMALLEST_MARK 12

/* Lines on a grid of 16, as x and y; -1 lifts the pen, and -2 ends them. */
static const struct {
  TwColour colour;
  gboolean is_round;
  gint8 lines[28];
} marks[] = {
  [TW_ZONE_MARK_EXIT_NORTH] = { TW_INK_BLUE, FALSE, { 8, 12, 8, 4, -1, 5, 7, 8, 4, 11, 7, -2 } },
  [TW_ZONE_MARK_EXIT_EAST] = { TW_INK_BLUE, FALSE, { 4, 8, 12, 8, -1, 9, 5, 12, 8, 9, 11, -2 } },
  [TW_ZONE_MARK_EXIT_SOUTH] = { TW_INK_BLUE, FALSE, { 8, 4, 8, 12, -1, 5, 9, 8, 12, 11, 9, -2 } },
  [TW_ZONE_MARK_EXIT_WEST] = { TW_INK_BLUE, FALSE, { 12, 8, 4, 8, -1, 7, 5, 4, 8, 7, 11, -2 } },
  [TW_ZONE_MARK_MAZE] = { 0xff813d9c, FALSE, { 4, 5, 7, 5, 7, 8, 10, 8, 10, 11, 12, 11, -2 } },
  [TW_ZONE_MARK_NOWHERE] = { TW_INK_RED, FALSE, { 5, 5, 11, 11, -1, 11, 5, 5, 11, -2 } },
  [TW_ZONE_MARK_ARRIVAL] = { 0xff4a5568, TRUE, { 8, 4, 8, 11, -1, 5, 8, 8, 11, 11, 8, -2 } },
  [TW_ZONE_MARK_START] = { TW_INK_GREEN, TRUE, { 6, 12, 6, 4, 11, 6, 6, 8, -2 } },
  [TW_ZONE_MARK_PARTY] = { 0xffc64600, TRUE, { 8, 4, 8, 9, 6, 12, -1, 8, 9, 10, 12, -1, 5, 7, 11, 7, -2 } },
  [TW_ZONE_MARK_BOAT] = { 0xffc64600, TRUE, { 4, 9, 6, 12, 10, 12, 12, 9, 4, 9, -1, 8, 9, 8, 4, 11, 7, -2 } },
};

void
tw_zone_mark_draw (cairo_t *cr, TwZoneMark mark)
{
  cairo_save (cr);
  cairo_scale (cr, 1.0 / 16, 1.0 / 16);
  cairo_new_path (cr);
  if (marks[mark].is_round)
    cairo_arc (cr, 8, 8, 6.8, 0, 2 * G_PI);
  else
    tw_ink_trace_rounded (cr, (TwRect){ 1, 1, 14, 14 }, 3);
  tw_set_source_colour (cr, marks[mark].colour);
  cairo_fill_preserve (cr);
  tw_stroke (cr, TW_INK_LIGHT, 1);
  for (const gint8 *at = marks[mark].lines; *at != -2; at += *at < 0 ? 1 : 2) {
    if (*at < 0)
      cairo_new_sub_path (cr);
    else
      cairo_line_to (cr, at[0], at[1]);
  }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  tw_stroke (cr, TW_INK_LIGHT, 1.6);
  cairo_restore (cr);
}

static TwRect
get_box (const TwViewport *viewport, TwPoint at)
{
  TwRect tile = tw_viewport_get_pixels (viewport, (TwRect){ at.x, at.y, 1, 1 });
  int side = tw_viewport_get_short_side (viewport);

  return tw_rect_grow ((TwRect){ tile.x + (tile.width - side) / 2, tile.y + (tile.height - side) / 2, side, side },
                       MAX (0, (SMALLEST_MARK - side + 1) / 2));
}

void
tw_zone_mark_draw_at (cairo_t *cr, const TwViewport *viewport, TwZoneMark mark, TwPoint at)
{
  TwRect box = get_box (viewport, at);

  if (tw_rect_is_empty (tw_rect_intersect (box, viewport->view)))
    return;
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width, box.height);
  tw_zone_mark_draw (cr, mark);
  cairo_restore (cr);
}

TwZoneMark
tw_zone_mark_for_exit (const TwAdventure *adventure, const TwZone *zone, const TwZoneExit *way)
{
  int west = way->at.x, east = zone->shape.width - 1 - west, north = way->at.y, south = zone->shape.height - 1 - north;

  if (!tw_world_find_zone (adventure, way->to))
    return tw_world_has_entrance (adventure, way->to.entrance) ? TW_ZONE_MARK_MAZE : TW_ZONE_MARK_NOWHERE;
  if (MIN (west, east) <= MIN (north, south))
    return west < east ? TW_ZONE_MARK_EXIT_WEST : TW_ZONE_MARK_EXIT_EAST;
  return north < south ? TW_ZONE_MARK_EXIT_NORTH : TW_ZONE_MARK_EXIT_SOUTH;
}

static const char *
name_far_end (const TwAdventure *adventure, const TwZoneExit *way)
{
  const TwZone *far = tw_world_find_zone (adventure, way->to);

  if (!far && tw_world_has_entrance (adventure, way->to.entrance) &&
      tw_adventure_find_tile (adventure, tw_adventure_get_entrance (adventure, way->to.entrance)->at))
    return tw_adventure_get_floor (adventure, tw_adventure_get_entrance (adventure, way->to.entrance)->at.floor)->name;
  return far ? far->name : "";
}

void
tw_zone_mark_draw_name (cairo_t *cr, const TwViewport *viewport, const TwAdventure *adventure, const TwZone *zone,
                        TwPoint at)
{
  TwRect box = get_box (viewport, at);
  int way = tw_zone_find_exit (zone, at);
  const char *name = zone->has_start && tw_point_equal (zone->start, at) ? C_ ("place", "Start") : "";

  if (way >= 0)
    name = name_far_end (adventure, tw_zone_get_exit (zone, way));
  if (*name)
    tw_ink_label (cr, name, (TwPoint){ box.x + box.width / 2, box.y - 12 }, viewport->view, TW_INK_DARK);
}

void
tw_zone_marks_draw (cairo_t *cr, const TwViewport *viewport, const TwAdventure *adventure, int index,
                    const TwRegion *seen)
{
  const TwZone *zone = tw_adventure_get_zone (adventure, index);

  for (TwExitIter iter = { .adventure = adventure }; !seen && tw_exit_iter_next (&iter);)
    if (iter.to.zone == index && tw_world_find_zone (adventure, iter.to))
      tw_zone_mark_draw_at (cr, viewport, TW_ZONE_MARK_ARRIVAL, iter.to.at);
  if (zone->has_start && (!seen || tw_region_contains (seen, zone->start)))
    tw_zone_mark_draw_at (cr, viewport, TW_ZONE_MARK_START, zone->start);
  for (guint i = 0; i < zone->exits->len; i++) {
    const TwZoneExit *way = tw_zone_get_exit (zone, i);

    if (!seen || tw_region_contains (seen, way->at))
      tw_zone_mark_draw_at (cr, viewport, tw_zone_mark_for_exit (adventure, zone, way), way->at);
  }
}
