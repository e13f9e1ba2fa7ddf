/* The checks of the world: the size of zones, their exits and borders, and the battlemaps that their tiles name. */

#include "analysis/checks/checker.h"

#include "analysis/world/travel.h"
#include "model/adventure/tilesets.h"

#define NO_TILE ((TwPoint){ -1, -1 })

/* Ground that is cut off is only a pocket, up to so many tiles. */
#define LARGEST_POCKET 8

/* With `is_exit` it is about that tile; otherwise the tile only shows a problem of the whole zone. */
static TwProblem *
add_problem (TwChecker *checker, TwWorldPlace place, gboolean is_exit)
{
  g_autofree char *subject = tw_world_name_subject (tw_adventure_get_zone (checker->adventure, place.zone));
  TwProblem *problem = tw_checker_add (checker);

  problem->in_world = place;
  problem->about =
    is_exit ? g_strdup_printf ("%s at %d, %d", subject, place.at.x, place.at.y) : g_steal_pointer (&subject);
  return problem;
}

void
tw_check_over_zone (TwChecker *checker)
{
  int budget = checker->adventure->zone_budget;

  for (int i = 0; i < tw_adventure_count_zones (checker->adventure); i++) {
    const TwZone *zone = tw_adventure_get_zone (checker->adventure, i);
    int size = tw_zone_count_bytes (zone);

    if (size > budget)
      tw_problem_say (add_problem (checker, tw_place_in_zone (i, NO_TILE), FALSE),
                      ngettext ("The zone “%s” takes %d byte, and the budget is %d",
                                "The zone “%s” takes %d bytes, and the budget is %d", size),
                      zone->name, size, budget);
  }
}

void
tw_check_bad_exit (TwChecker *checker)
{
  const TwAdventure *adventure = checker->adventure;

  for (TwExitIter iter = { .adventure = adventure }; tw_exit_iter_next (&iter);) {
    g_autofree char *from = NULL, *to = NULL;
    TwProblem *problem;

    if (tw_travel_can_arrive (adventure, iter.to) || tw_world_has_entrance (adventure, iter.to.entrance))
      continue;
    from = tw_world_describe_place (adventure, iter.from);
    to = tw_world_describe_place (adventure, iter.to);
    problem = add_problem (checker, iter.from, TRUE);
    if (tw_world_find_zone (adventure, iter.to)) {
      problem->cause = iter.to;
      tw_problem_say (problem, _ ("The exit at %s leads into blocking terrain at %s"), from, to);
    } else {
      tw_problem_say (problem, _ ("The exit at %s leads nowhere"), from);
    }
  }
}

void
tw_fix_bad_exit (const TwProblem *problem, TwAdventure *adventure)
{
  tw_world_part (adventure, problem->in_world);
}

/* The first check to ask makes the journey. */
static const TwRegion *
get_reached (TwChecker *checker, int zone)
{
  if (!checker->travelled)
    checker->travelled = tw_travel_list_reached (checker->adventure);
  return checker->travelled->pdata[zone];
}

static TwProblem *
add_tiles (TwChecker *checker, int zone, const TwRegion *tiles)
{
  TwRect bounds = tw_region_get_bounds (tiles);
  TwPoint first = { bounds.x, bounds.y };
  TwProblem *problem;

  while (!tw_region_contains (tiles, first))
    first.x++;
  problem = add_problem (checker, tw_place_in_zone (zone, first), FALSE);
  problem->zone_tiles = tw_region_copy (tiles);
  return problem;
}

static void
check_cut_off_ground (TwChecker *checker, int index)
{
  const TwZone *zone = tw_adventure_get_zone (checker->adventure, index);
  const TwRegion *reached = get_reached (checker, index);
  g_autoptr (TwRegion) cut_off = tw_region_new (reached->width, reached->height);
  TwRect bounds = tw_region_get_grid (reached);
  int n_ground = 0, count;

  TW_FOR_EACH_POINT (at, bounds) {
    if (tw_zone_is_passable (zone, at) && !tw_zone_needs_boat (zone, at)) {
      n_ground++;
      tw_region_set (cut_off, at, !tw_region_contains (reached, at));
    }
  }
  count = tw_region_count (cut_off);
  if (count > LARGEST_POCKET && 2 * count > n_ground)
    tw_problem_say (add_tiles (checker, index, cut_off),
                    _ ("Most of the ground in “%s” cannot be reached by steps north, south, east and west"),
                    zone->name);
}

void
tw_check_unreachable_zone (TwChecker *checker)
{
  for (int i = 0; i < tw_adventure_count_zones (checker->adventure); i++) {
    const TwZone *zone = tw_adventure_get_zone (checker->adventure, i);

    if (tw_region_count (get_reached (checker, i)) == 0) {
      tw_problem_say (add_problem (checker, tw_place_in_zone (i, NO_TILE), FALSE),
                      _ ("The zone “%s” cannot be reached on foot or by boat"), zone->name);
      continue;
    }
    check_cut_off_ground (checker, i);
    for (guint way = 0; way < zone->exits->len; way++) {
      TwWorldPlace place = tw_place_in_zone (i, tw_zone_get_exit (zone, way)->at);
      g_autofree char *where = tw_region_contains (get_reached (checker, i), place.at)
                                 ? NULL
                                 : tw_world_describe_place (checker->adventure, place);

      if (where)
        tw_problem_say (add_problem (checker, place, TRUE), _ ("The exit at %s cannot be reached on foot or by boat"),
                        where);
    }
  }
}

static TwRegion *
find_open_border (const TwZone *zone, const TwRegion *reached)
{
  TwRegion *open = tw_region_copy (reached);
  TwRect bounds = tw_region_get_grid (open), inside = zone->wrap ? bounds : tw_rect_grow (bounds, -1);

  TW_FOR_EACH_POINT (at, bounds)
    if (tw_rect_contains (inside, at) || tw_zone_needs_boat (zone, at))
      tw_region_set (open, at, FALSE);
  for (guint way = 0; way < zone->exits->len; way++)
    tw_region_set (open, tw_zone_get_exit (zone, way)->at, FALSE);
  return open;
}

/* A corner is reached only along the border, so a tile beside it is spared too. */
static void
spare (TwRegion *tiles, TwPoint at)
{
  tw_region_set (tiles, at, FALSE);
  if ((at.x == 0 || at.x == tiles->width - 1) && (at.y == 0 || at.y == tiles->height - 1))
    tw_region_set (tiles, (TwPoint){ at.x ? at.x - 1 : 1, at.y }, FALSE);
}

/* Takes out of an open border the tiles where the party starts, leaves or arrives. Returns the tile that can close the
 * rest: the first that stops the party. It is -1 if there is none, or nothing is left. */
static int
plan_closing (const TwAdventure *adventure, int index, TwRegion *open)
{
  const TwZone *zone = tw_adventure_get_zone (adventure, index);
  const TwTerrain *terrain = &zone->tileset->terrain;
  TwTileGrid grid = tw_zone_get_grid (zone);

  if (zone->has_start)
    spare (open, zone->start);
  for (TwExitIter iter = { .adventure = adventure }; tw_exit_iter_next (&iter);) {
    if (iter.from.zone == index)
      spare (open, iter.from.at);
    if (iter.to.zone == index)
      spare (open, iter.to.at);
  }
  for (int tile = 0; tile < tw_tile_grid_count_choices (&grid); tile++)
    if (tw_terrain_blocks (terrain, tile) && !tw_terrain_has (terrain, tile, TW_FLAG_BOAT))
      return tw_region_count (open) ? tile : -1;
  return -1;
}

void
tw_check_open_border (TwChecker *checker)
{
  for (int i = 0; i < tw_adventure_count_zones (checker->adventure); i++) {
    const TwZone *zone = tw_adventure_get_zone (checker->adventure, i);
    g_autoptr (TwRegion) open = find_open_border (zone, get_reached (checker, i));
    int count = tw_region_count (open);
    TwProblem *problem;

    if (count == 0)
      continue;
    problem = add_tiles (checker, i, open);
    problem->lacks_fix = plan_closing (checker->adventure, i, open) < 0;
    tw_problem_say (problem,
                    ngettext ("The party can walk off the border of “%s” at %d tile",
                              "The party can walk off the border of “%s” at %d tiles", count),
                    zone->name, count);
  }
}

/* The problem may be of an earlier state, so the tiles are found again. */
void
tw_fix_open_border (const TwProblem *problem, TwAdventure *adventure)
{
  g_autoptr (GPtrArray) reached = tw_travel_list_reached (adventure);
  g_autoptr (TwRegion) open = NULL;
  int index = problem->in_world.zone, tile;
  TwTileGrid grid;
  TwRect bounds;

  if (index >= tw_adventure_count_zones (adventure))
    return;
  open = find_open_border (tw_adventure_get_zone (adventure, index), reached->pdata[index]);
  if ((tile = plan_closing (adventure, index, open)) < 0)
    return;
  grid = tw_zone_get_grid (tw_adventure_edit_zone (adventure, index));
  bounds = tw_region_get_grid (open);
  TW_FOR_EACH_POINT (at, bounds)
    if (tw_region_contains (open, at))
      tw_tile_grid_put_tile (&grid, at, tile);
}

static void
report_tile (TwChecker *checker, const TwTileset *tileset, const TwTileDetails *tile)
{
  g_autofree char *name = tw_tileset_describe_tile (tileset, tile->tile);
  TwProblem *problem = tw_checker_add (checker);

  problem->about = g_strdup_printf ("set “%s”, tag “%s”", tile->set ? tile->set : "", tile->tag ? tile->tag : "");
  for (int i = tw_adventure_count_zones (checker->adventure); i-- > 0;)
    if (tw_part_equal (tw_adventure_get_zone (checker->adventure, i)->tileset, tileset))
      problem->in_world = tw_place_in_zone (i, NO_TILE);
  if (!tile->tag)
    tw_problem_say (problem, _ ("Fights on “%s” use the set “%s”, and no battlemap is in it"), name, tile->set);
  else if (tile->set)
    tw_problem_say (problem, _ ("Fights on “%s” use the tag “%s”, and no battlemap in “%s” has it"), name, tile->tag,
                    tile->set);
  else
    tw_problem_say (problem, _ ("Fights on “%s” have no battlemap, since none has the tag “%s”"), name, tile->tag);
}

/* A set and a tag are reported once, at the first tile that names them. */
void
tw_check_unmatched_tag (TwChecker *checker)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int holder = 0; holder < tw_adventure_count_holders (checker->adventure); holder++) {
    const TwTileset *tileset = tw_adventure_get_tileset (checker->adventure, holder);

    for (guint i = 0; i < tileset->details->len; i++) {
      const TwTileDetails *tile = tileset->details->pdata[i];
      g_autoptr (GArray) fights = NULL;

      if (!(tile->set || tile->tag) ||
          !g_hash_table_add (seen, g_strjoin ("\n", tile->set ? tile->set : "", tile->tag, NULL)))
        continue;
      if ((fights = tw_world_list_fights (checker->adventure, tile))->len == 0)
        report_tile (checker, tileset, tile);
    }
  }
}

void
tw_check_zone_art (TwChecker *checker)
{
  for (int i = 0; i < tw_adventure_count_zones (checker->adventure); i++) {
    const TwZone *zone = tw_adventure_get_zone (checker->adventure, i);
    TwTileGrid grid = tw_zone_get_grid (zone);
    int n_pictures = tw_tile_grid_count_choices (&grid), at = 0;

    while (at < tw_zone_count_bytes (zone) && tw_tile_grid_read (&grid, zone->bytes[at]) < n_pictures)
      at++;
    if (at < tw_zone_count_bytes (zone))
      tw_problem_say (add_problem (checker, tw_place_in_zone (i, tw_shape_get_point (zone->shape, at)), FALSE),
                      _ ("The zone “%s” uses tile %d, for which its tileset has no picture"), zone->name,
                      tw_tile_grid_read (&grid, zone->bytes[at]));
  }
}
