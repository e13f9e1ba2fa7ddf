/* The tools that zones have and battlemaps lack: light, exits, the start, and a party to walk with. */

#include "edit/world/zone-state.h"

#include "analysis/world/travel.h"
#include "base/error.h"
#include "edit/tiles/tile-brush.h"
#include "edit/world/zone-ops.h"

static TwAdventure *
edit_adventure (TwEditor *editor)
{
  return tw_document_edit (tw_editor_get_document (editor));
}

static TwWorldPlace
get_place (TwEditor *editor, const TwInput *input)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);

  return tw_place_in_zone (
    tw_zone_editor_get_index (self),
    tw_rect_clamp (tw_shape_get_bounds (tw_zone_editor_get_zone (self)->shape), input->spot.tile));
}

static TwMark
hover_light (TwEditor *editor, const TwStroke *stroke)
{
  return (stroke->start.shift ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static const char *
begin_light (G_GNUC_UNUSED TwEditor *editor, TwStroke *stroke)
{
  return stroke->start.control ? _ ("Put Out Light") : _ ("Light Tiles");
}

typedef struct {
  TwTileGrid grid;
  gboolean lit;
} Lighting;

static void
light_tile (const Lighting *job, TwPoint at)
{
  if (tw_tile_grid_contains (&job->grid, at))
    *tw_tile_grid_get_byte (&job->grid, at) = tw_tile_grid_get_tile (&job->grid, at) | (job->lit ? TW_ZONE_LIT : 0);
}

static void
light_next (TwPoint from, TwSide side, gpointer job)
{
  light_tile (job, tw_point_step (from, side));
}

static void
update_light (TwEditor *editor, TwStroke *stroke)
{
  TwRect tiles = hover_light (editor, stroke).tiles;
  Lighting job;

  if (stroke->start.shift)
    tw_document_rewind (tw_editor_get_document (editor));
  job = (Lighting){ tw_tile_editor_edit_grid (TW_TILE_EDITOR (editor)), !stroke->start.control };
  TW_FOR_EACH_POINT (at, tiles)
    light_tile (&job, at);
  if (!stroke->start.shift)
    tw_walk_line (stroke->previous.spot.tile, stroke->current.spot.tile, light_next, &job);
}

const TwTool tw_tool_light = {
  .id = "light",
  .label = N_ ("Light"),
  .icon = "tw-light-symbolic",
  .key = "h",
  .hint = N_ ("Drag to light tiles · Shift+drag for a rectangle · Ctrl puts the light out"),
  .hover = hover_light,
  .begin = begin_light,
  .update = update_light,
};

TwWorldPlace
tw_zone_editor_get_end (TwZoneEditor *self)
{
  return tw_zone_pin_locate (self, self->end);
}

const TwZoneExit *
tw_zone_editor_get_end_exit (TwZoneEditor *self)
{
  TwWorldPlace end = tw_zone_editor_get_end (self);
  const TwZone *zone = tw_world_find_zone (tw_editor_get_adventure (TW_EDITOR (self)), end);
  int index = zone ? tw_zone_find_exit (zone, end.at) : -1;

  return index < 0 ? NULL : tw_zone_get_exit (zone, index);
}

void
tw_zone_editor_drop_end (TwZoneEditor *self)
{
  self->end = (TwZonePin){ 0 };
  tw_editor_emit_changed (TW_EDITOR (self));
}

/* The stroke's memory says whether it has taken hold of an exit. */
static const char *
begin_exit (TwEditor *editor, TwStroke *stroke)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);

  if (stroke->start.control)
    return _ ("Remove Exit");
  stroke->memory = tw_zone_editor_get_end (self).zone < 0 &&
                   tw_zone_find_exit (tw_zone_editor_get_zone (self), stroke->start.spot.tile) >= 0;
  return stroke->memory ? _ ("Move Exit") : _ ("Add Exit");
}

static TwPoint
trade_places (TwPoint was, gconstpointer pair)
{
  const TwPoint *places = pair;

  return tw_point_equal (was, places[0]) ? places[1] : tw_point_equal (was, places[1]) ? places[0] : was;
}

/* A click counts where it is let go, so that one which slips joins no neighbours. */
static void
update_exit (TwEditor *editor, TwStroke *stroke)
{
  TwWorldPlace end = tw_zone_editor_get_end (TW_ZONE_EDITOR (editor)), here = get_place (editor, &stroke->current);

  if (stroke->start.control)
    tw_world_part (edit_adventure (editor), here);
  else if (stroke->memory)
    tw_world_follow_tiles (edit_adventure (editor), here.zone, trade_places,
                           (const TwPoint[]){ stroke->start.spot.tile, here.at });
  else if (end.zone >= 0 && !tw_world_place_equal (end, here))
    tw_world_join (edit_adventure (editor), end, here, !stroke->start.shift);
}

static void
end_exit (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);
  gboolean is_first = tw_zone_editor_get_end (self).zone < 0 && !stroke->start.control;
  gboolean has_moved = stroke->memory && !tw_point_equal (stroke->start.spot.tile, stroke->current.spot.tile);

  if (!cancelled)
    self->end = is_first && !has_moved ? tw_zone_pin (self, get_place (editor, &stroke->current).at) : (TwZonePin){ 0 };
}

const TwTool tw_tool_exit = {
  .id = "exit",
  .label = N_ ("Exit"),
  .icon = "tw-exit-symbolic",
  .key = "x",
  .hint = N_ ("Click one end, then the other · Drag an exit to move it · Ctrl+click removes it"),
  .is_shape = TRUE,
  .hover = tw_hover_tile,
  .begin = begin_exit,
  .update = update_exit,
  .end = end_exit,
};

static const char *
begin_start (TwEditor *editor, TwStroke *stroke)
{
  if (tw_travel_can_arrive (tw_editor_get_adventure (editor), get_place (editor, &stroke->start)))
    return _ ("Move the Start");
  tw_editor_refuse (editor, _ ("The party cannot stand there"));
  return NULL;
}

static void
update_start (TwEditor *editor, TwStroke *stroke)
{
  TwWorldPlace here = get_place (editor, &stroke->current);

  if (tw_travel_can_arrive (tw_editor_get_adventure (editor), here))
    tw_world_set_start (edit_adventure (editor), here);
}

const TwTool tw_tool_start = {
  .id = "start",
  .label = N_ ("Start"),
  .icon = "tw-entrance-symbolic",
  .key = "k",
  .hint = N_ ("Click the tile where the game begins"),
  .hover = tw_hover_tile,
  .begin = begin_start,
  .update = update_start,
};

void
tw_zone_editor_ask_for_start (TwZoneEditor *self)
{
  tw_editor_set_tool (TW_EDITOR (self), tw_tool_start.id);
}

TwWorldPlace
tw_zone_editor_get_party (TwZoneEditor *self)
{
  return tw_zone_pin_locate (self, self->party);
}

/* At the start, or else on an exit, or else on the first tile that it can stand on. */
static TwPoint
find_footing (TwZoneEditor *self)
{
  TwWorldPlace start = tw_travel_find_start (tw_editor_get_adventure (TW_EDITOR (self)));
  const TwZone *zone = tw_zone_editor_get_zone (self);
  TwRect bounds = tw_shape_get_bounds (zone->shape);

  if (start.zone == tw_zone_editor_get_index (self))
    return start.at;
  if (zone->exits->len)
    return tw_zone_get_exit (zone, 0)->at;
  TW_FOR_EACH_POINT (at, bounds)
    if (tw_zone_is_passable (zone, at))
      return at;
  return (TwPoint){ 0 };
}

void
tw_zone_bring_party (TwZoneEditor *self)
{
  if (self->tiles.tool != &tw_tool_travel || tw_zone_editor_get_party (self).zone == tw_zone_editor_get_index (self))
    return;
  self->party = tw_zone_pin (self, find_footing (self));
  self->news = NULL;
}

static void
end_travel (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);
  TwPoint at = get_place (editor, &stroke->current).at;

  if (cancelled)
    return;
  self->news = tw_zone_is_passable (tw_zone_editor_get_zone (self), at) ? NULL : _ ("The party cannot stand there");
  if (!self->news)
    self->party = tw_zone_pin (self, at);
}

void
tw_zone_editor_play (TwZoneEditor *self)
{
  TwWorldPlace start = tw_travel_find_start (tw_editor_get_adventure (TW_EDITOR (self)));

  tw_editor_set_tool (TW_EDITOR (self), tw_tool_travel.id);
  if (start.zone < 0)
    return;
  self->party = (TwZonePin){ 0 };
  self->view.overview = FALSE;
  tw_zone_editor_show (self, start);
}

const TwTool tw_tool_travel = {
  .id = "travel",
  .label = N_ ("Walk"),
  .icon = "tw-travel-symbolic",
  .key = "w",
  .hint = N_ ("Arrows walk · Click to put the party down"),
  .hover = tw_hover_tile,
  .end = end_travel,
};

/* Where the party is once it has stepped on to a tile. */
static TwWorldPlace
arrive (TwZoneEditor *self, TwWorldPlace place)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  const TwZone *zone = tw_zone_editor_get_zone (self);
  int index = tw_zone_find_exit (zone, place.at);
  TwWorldPlace to = index < 0 ? place : tw_zone_get_exit (zone, index)->to;

  if (tw_travel_can_arrive (adventure, to))
    return to;
  if (tw_world_has_entrance (adventure, to.entrance))
    self->news = _ ("The way into the maze");
  else
    self->news =
      tw_world_find_zone (adventure, to) ? _ ("This exit leads into blocking terrain") : _ ("This exit leads nowhere");
  return place;
}

void
tw_zone_editor_walk (TwZoneEditor *self, TwSide side)
{
  const TwZone *zone = tw_zone_editor_get_zone (self);
  TwWorldPlace place = tw_zone_editor_get_party (self);
  TwPoint to;

  if (place.zone < 0)
    return;
  tw_editor_release (TW_EDITOR (self));
  self->news = NULL;
  if (!tw_zone_step (zone, place.at, side, &to))
    self->news = _ ("The party would walk off the zone");
  else if (!tw_zone_is_passable (zone, to))
    self->news = _ ("The way is blocked");
  else
    place = arrive (self, tw_place_in_zone (place.zone, to));
  self->party =
    (TwZonePin){ tw_adventure_get_zone (tw_editor_get_adventure (TW_EDITOR (self)), place.zone)->part.id, place.at };
  tw_zone_editor_show (self, place);
}

TwWorldPlace
tw_zone_editor_get_here (TwZoneEditor *self)
{
  TwWorldPlace party = tw_zone_editor_get_party (self);

  return party.zone >= 0
           ? party
           : tw_place_in_zone (tw_zone_editor_get_index (self), tw_editor_get_cursor (TW_EDITOR (self)).tile);
}

gboolean
tw_zone_editor_choose_fight (TwZoneEditor *self, TwFightMap *fight, GError **error)
{
  TwTileGrid grid = tw_tile_editor_get_grid (&self->tiles);
  int tile = tw_tile_grid_get_tile (&grid, tw_zone_editor_get_here (self).at);
  const TwTileDetails *details = tw_tileset_get_details (grid.tileset, tile);
  g_autoptr (GArray) fights = tw_world_list_fights (tw_editor_get_adventure (TW_EDITOR (self)), details);
  g_autofree char *name = tw_tileset_describe_tile (grid.tileset, tile);

  if (fights->len == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("“%s” has no battlemaps to fight on"), name);
  *fight = g_array_index (fights, TwFightMap, self->n_fights++ % fights->len);
  return TRUE;
}

void
tw_zone_editor_choose_ground (TwZoneEditor *self)
{
  TwTileGrid grid = tw_tile_editor_get_grid (&self->tiles);
  int tile = tw_tile_grid_get_tile (&grid, tw_zone_editor_get_here (self).at);
  guint brush;
  gboolean is_terrain = g_ptr_array_find ((GPtrArray *) tw_tileset_get_brushes (grid.tileset),
                                          tw_tileset_find_terrain (grid.tileset, tile), &brush);

  tw_tile_hold (&self->tiles, tw_tile_block_new (1, 1, tile), is_terrain ? (int) brush : -1);
  tw_editor_emit_changed (TW_EDITOR (self));
}

char *
tw_zone_editor_describe_fight (TwZoneEditor *self, TwFightMap fight)
{
  const TwBattlemapSet *set = tw_adventure_get_set (tw_editor_get_adventure (TW_EDITOR (self)), fight.set);
  TwTileGrid grid = tw_tile_editor_get_grid (&self->tiles);
  g_autofree char *tile =
    tw_tileset_describe_tile (grid.tileset, tw_tile_grid_get_tile (&grid, tw_zone_editor_get_here (self).at));

  return g_strdup_printf (_ ("A fight on “%s” would begin like this, on “%s”"), tile,
                          tw_battlemap_set_get_map (set, fight.map)->name);
}

static char *
describe_party (TwZoneEditor *self, TwPoint at)
{
  TwTileGrid grid = tw_tile_editor_get_grid (&self->tiles);
  GString *text = g_string_new (NULL);
  g_autofree char *name = tw_tileset_describe_tile (grid.tileset, tw_tile_grid_get_tile (&grid, at));

  g_string_printf (text, _ ("%d, %d"), at.x, at.y);
  g_string_append_printf (text, " · %s", self->news ? self->news : name);
  for (TwTileFlag flag = TW_FLAG_BOAT; !self->news && flag <= TW_FLAG_HARMFUL; flag++)
    if (tw_tile_grid_has_flag (&grid, at, flag))
      g_string_append_printf (text, " · %s", tw_flag_describe (flag));
  return g_string_free (text, FALSE);
}

char *
tw_zone_editor_describe_job (TwZoneEditor *self)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  TwWorldPlace party = tw_zone_editor_get_party (self), end = tw_zone_editor_get_end (self);
  const TwZoneExit *way = tw_zone_editor_get_end_exit (self);
  g_autofree char *place = tw_world_describe_place (adventure, way ? way->to : end);

  if (self->tiles.tool == &tw_tool_start)
    return g_strdup (_ ("Click where the party starts"));
  if (party.zone >= 0)
    return describe_party (self, party.at);
  if (self->tiles.tool != &tw_tool_exit)
    return NULL;
  if (end.zone < 0)
    return g_strdup (_ ("Click one end of an exit"));
  return g_strdup_printf (way ? _ ("Exit to %s") : _ ("From %s to…"), place);
}
