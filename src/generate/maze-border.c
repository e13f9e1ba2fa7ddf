/* Joining a plot to the floor round it, so that whatever the party could reach before, it still can. */

#include "generate/maze-plot.h"

#include "model/events/event-table.h"
#include "model/events/gate.h"

typedef struct {
  TwPlot *plot;
  const TwAdventure *adventure;
  const TwFloor *floor;
  int index;

  int *pieces;
  int *stretches; /* sets of the open tiles that run along the border, with nothing between them */
  int *areas;     /* sets of pieces and outside tiles that are connected */
} Border;

static const TwEvent *
get_event (const Border *self, int tile)
{
  return tw_adventure_find_event (self->adventure, self->index,
                                  (int) tw_tile_get (&self->floor->tiles[tile], TW_FIELD_EVENT));
}

static gboolean
is_open_outside (const Border *self, int tile)
{
  return tile != TW_NO_CELL && !self->plot->cells[tile].inside && !tw_tile_is_solid (&self->floor->tiles[tile]);
}

static int
step (const Border *self, int tile, TwSide side)
{
  TwPoint to;

  return tw_floor_step (self->floor, tw_plot_get_point (self->plot, tile), side, &to)
           ? tw_plot_get_index (self->plot, to)
           : TW_NO_CELL;
}

/* Whether the party may be unable to walk across a tile. */
static gboolean
sweeps_away (const Border *self, int tile)
{
  const TwEvent *event = get_event (self, tile);

  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
    if (iter.rule->when == TW_TRIGGER_ENTER && tw_actions[iter.action->kind].motion == TW_MOTION_FORCED)
      return TRUE;
  return FALSE;
}

static gboolean
has_secret_door (const Border *self, int tile, TwSide side)
{
  const TwEvent *event = get_event (self, tile);

  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
    if (iter.action->kind == TW_ACTION_PASS && tw_rule_get_side (iter.rule) == side)
      return TRUE;
  return FALSE;
}

static gboolean
has_gate (const Border *self, int tile, TwSide side)
{
  return tw_floor_find_gate (self->floor, tw_plot_get_point (self->plot, tile), side) >= 0;
}

static gboolean
is_pillar (const Border *self, int tile)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (tw_tile_get_side (&self->floor->tiles[tile], side) != TW_EDGE_WALL || has_gate (self, tile, side))
      return FALSE;
  return !get_event (self, tile);
}

static gboolean
touches_plot (const Border *self, int tile)
{
  TwPoint middle = tw_plot_get_point (self->plot, tile);
  TwRect around = tw_rect_intersect ((TwRect){ middle.x - 1, middle.y - 1, 3, 3 }, tw_floor_get_bounds (self->floor));

  TW_FOR_EACH_POINT (at, around)
    if (self->plot->cells[tw_plot_get_index (self->plot, at)].inside)
      return TRUE;
  return FALSE;
}

static void
survey_outside (Border *self)
{
  for (int tile = 0; tile < self->floor->width * self->floor->height; tile++) {
    if (!is_open_outside (self, tile) || sweeps_away (self, tile))
      continue;
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      int next = step (self, tile, side);
      TwEdge edge = tw_tile_get_side (&self->floor->tiles[tile], side);

      if (next != TW_NO_CELL && self->plot->cells[next].inside && has_secret_door (self, tile, side)) {
        self->plot->cells[next].anchored = TRUE;
        tw_sets_join (self->areas, tile, next);
      }
      if (!is_open_outside (self, next) || sweeps_away (self, next))
        continue;
      if (tw_edge_is_passable (edge) || has_secret_door (self, tile, side) || has_gate (self, tile, side))
        tw_sets_join (self->areas, tile, next);
      if (edge == TW_EDGE_NOTHING && !has_gate (self, tile, side) &&
          tw_tile_get_side (&self->floor->tiles[next], tw_side_opposite (side)) == TW_EDGE_NOTHING &&
          touches_plot (self, tile) && touches_plot (self, next) && !get_event (self, tile) && !get_event (self, next))
        tw_sets_join (self->stretches, tile, next);
    }
  }
}

/* The sides that face open tiles outside the piece, each as cell × TW_N_SIDES + side, in a random order. */
static GArray *
list_sides (const Border *self)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < self->plot->n_members; i++) {
    int cell = self->plot->members[i];

    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      int code = cell * TW_N_SIDES + (int) side;
      int beyond = self->plot->cells[cell].next[side] == TW_NO_CELL ? step (self, cell, side) : TW_NO_CELL;

      if (beyond != TW_NO_CELL && (is_open_outside (self, beyond) || self->plot->cells[beyond].inside))
        g_array_append_val (sides, code);
    }
  }
  tw_random_shuffle (&self->plot->random, (int *) sides->data, (int) sides->len);
  return sides;
}

static void
make_way (Border *self, int cell, TwSide side, TwEdge edge)
{
  int beyond = step (self, cell, side);

  self->plot->cells[cell].edges[side] = edge;
  self->plot->cells[cell].anchored = TRUE;
  if (self->plot->cells[beyond].inside) {
    self->plot->cells[beyond].edges[tw_side_opposite (side)] = edge;
    self->plot->cells[beyond].anchored = TRUE;
  }
  if (self->plot->cells[beyond].inside || !sweeps_away (self, beyond))
    tw_sets_join (self->areas, cell, beyond);
}

/* `opened` holds the pairs of a piece and a stretch that have their opening. */
static void
keep_way (Border *self, int cell, TwSide side, GHashTable *opened)
{
  int beyond = step (self, cell, side);
  const TwTile *tile = &self->floor->tiles[cell];
  TwEdge far = tw_tile_get_side (&self->floor->tiles[beyond], tw_side_opposite (side));
  TwEdge near = tw_tile_is_solid (tile) ? far : tw_tile_get_side (tile, side);
  gint64 pair = (gint64) tw_sets_find (self->pieces, cell) << 32 | tw_sets_find (self->stretches, beyond);

  if (self->plot->cells[beyond].inside)
    return;
  if (has_gate (self, cell, side)) {
    self->plot->cells[cell].kept |= (guint) (near != far) << side;
    make_way (self, cell, side, near);
  } else if (near != far || far == TW_EDGE_GRID) {
    self->plot->cells[cell].kept |= (guint) (near != far) << side;
    self->plot->cells[cell].edges[side] = near;
    self->plot->cells[cell].anchored = TRUE;
  } else if (far == TW_EDGE_DOOR ||
             (far == TW_EDGE_NOTHING && g_hash_table_add (opened, g_memdup2 (&pair, sizeof pair)))) {
    make_way (self, cell, side, far);
  }
}

static void
add_door (Border *self, int cell, TwSide side)
{
  int beyond = step (self, cell, side);
  const TwCell *near = &self->plot->cells[cell];

  if (near->edges[side] == TW_EDGE_WALL && !(near->kept & 1U << side) &&
      tw_sets_find (self->areas, cell) != tw_sets_find (self->areas, beyond) &&
      (self->plot->cells[beyond].inside || (!is_pillar (self, beyond) && !sweeps_away (self, beyond))))
    make_way (self, cell, side, TW_EDGE_DOOR);
}

static gboolean
is_cut_off (Border *self)
{
  int area = self->floor->width * self->floor->height;
  g_autofree guint8 *leads_out = g_malloc0 (area);
  gboolean has_outside = FALSE;

  for (int tile = 0; tile < area; tile++)
    if (is_open_outside (self, tile) && !is_pillar (self, tile) && !sweeps_away (self, tile))
      has_outside = leads_out[tw_sets_find (self->areas, tile)] = TRUE;
  for (int i = 0; i < self->plot->n_members; i++) {
    int set = tw_sets_find (self->areas, self->plot->members[i]);

    if (has_outside ? !leads_out[set] : set != tw_sets_find (self->areas, self->plot->members[0]))
      return TRUE;
  }
  return FALSE;
}

void
tw_plot_join_surroundings (TwPlot *self, const TwAdventure *adventure, int floor_index)
{
  g_autofree int *pieces = tw_plot_find_pieces (self);
  g_autofree int *stretches = tw_sets_new (self->width * self->height);
  g_autofree int *areas = g_memdup2 (pieces, sizeof (int) * self->width * self->height);
  g_autoptr (GHashTable) opened = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Border border = { self,      adventure, tw_adventure_get_floor (adventure, floor_index), floor_index, pieces,
                    stretches, areas };
  g_autoptr (GArray) sides = list_sides (&border);
  const int *codes = (const int *) sides->data;

  survey_outside (&border);
  for (guint i = 0; i < sides->len; i++)
    keep_way (&border, codes[i] / TW_N_SIDES, codes[i] % TW_N_SIDES, opened);
  for (guint i = 0; i < sides->len; i++)
    add_door (&border, codes[i] / TW_N_SIDES, codes[i] % TW_N_SIDES);
  self->tally.cut_off = is_cut_off (&border);
}
