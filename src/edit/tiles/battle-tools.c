/* The tools that are about the fight and not the picture: the mini-map, the circles or starts, and trying spells. */

#include "edit/tiles/battle-state.h"

#include <glib/gi18n.h>
#include <math.h>

/* In tiles. */
#define HANDLE_REACH 0.75
#define RING_REACH 0.3

static TwShape
get_shape (TwBattleEditor *self)
{
  return tw_battle_editor_get_map (self)->shape;
}

static TwPoint
find_space (TwBattleEditor *self, const TwInput *input)
{
  return tw_shape_find_space (get_shape (self), input->spot.tile);
}

static TwMark
hover_space (TwEditor *editor, const TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwRect tiles = tw_shape_get_space_tiles (get_shape (self), find_space (self, &stroke->current));

  return (TwMark){ .kind = tw_rect_is_empty (tiles) ? TW_MARK_NONE : TW_MARK_TILES, .tiles = tiles };
}

/* The first space decides whether the stroke frees or occupies. */
static const char *
begin_minimap (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  gboolean occupied =
    tw_battlemap_is_occupied (tw_battle_editor_get_map (self), &tw_battle_editor_get_set (self)->tileset->terrain,
                              find_space (self, &stroke->start));

  if (stroke->start.shift)
    return tw_tile_begin_stroke (&self->tiles, _ ("Remove Overrides"));
  if (!tw_battle_editor_get_set (self)->storage.minimap) {
    tw_editor_refuse (editor, _ ("this set has no mini-map to hold overrides; turn it on in the set’s properties"));
    return NULL;
  }
  stroke->memory = occupied ? TW_OVERRIDE_FREE : TW_OVERRIDE_OCCUPIED;
  return tw_tile_begin_stroke (&self->tiles,
                               stroke->memory == TW_OVERRIDE_FREE ? _ ("Free Spaces") : _ ("Occupy Spaces"));
}

typedef struct {
  TwBattlemap *map;
  const TwTerrain *terrain;
  TwOverride wanted;
} Overriding;

static void
override_space (const Overriding *job, TwPoint space)
{
  if (!tw_rect_contains (tw_shape_get_spaces (job->map->shape), space))
    return;
  if (job->wanted == TW_OVERRIDE_NONE)
    tw_battlemap_put_override (job->map, space, TW_OVERRIDE_NONE);
  else
    tw_battlemap_occupy (job->map, job->terrain, space, job->wanted == TW_OVERRIDE_OCCUPIED);
}

static void
override_next (TwPoint from, TwSide side, gpointer job)
{
  override_space (job, tw_point_step (from, side));
}

static void
update_minimap (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  Overriding job = { .map = tw_battle_editor_edit_map (self), .wanted = stroke->memory };
  TwPoint from = find_space (self, &stroke->previous);

  job.terrain = &tw_battle_editor_get_set (self)->tileset->terrain;
  override_space (&job, from);
  tw_walk_line (from, find_space (self, &stroke->current), override_next, &job);
}

const TwTool tw_tool_minimap = {
  .id = "minimap",
  .label = N_ ("Override"),
  .icon = "tw-battle-override-symbolic",
  .key = "m",
  .hint = N_ ("Click to free or occupy a space · Shift removes overrides"),
  .hover = hover_space,
  .begin = begin_minimap,
  .update = update_minimap,
};

static double
get_distance (TwCircle circle, double per_tile, const TwSpot *spot)
{
  return hypot (spot->x * per_tile - circle.x, spot->y * per_tile - circle.y);
}

/* The nearest handle in reach or, failing that, a circle's line, which also sets its radius. */
static gboolean
find_handle (TwBattleEditor *self, const TwSpot *spot, TwRing *found, int *of_radius)
{
  double best = G_MAXDOUBLE, per_tile = tw_shape_get_steps_per_tile (get_shape (self));

  for (TwRing ring = 0; ring < TW_N_RINGS; ring++) {
    TwCircle circle = tw_ring_get (&tw_battle_editor_get_map (self)->formation, ring);
    double to_line = fabs (get_distance (circle, per_tile, spot) - circle.radius) / per_tile;

    for (int part = 0;
         part < 2 && tw_ring_is_shown (ring, self->options.encounter.kind, tw_battle_editor_get_map (self)); part++) {
      TwSpot handle = tw_ring_get_handle (get_shape (self), circle, part);
      double distance = hypot (handle.x - spot->x, handle.y - spot->y);

      if (distance > HANDLE_REACH)
        distance = part && to_line < RING_REACH ? HANDLE_REACH + to_line : G_MAXDOUBLE;
      if (distance < best) {
        best = distance;
        *found = ring;
        *of_radius = part;
      }
    }
  }
  return best < G_MAXDOUBLE;
}

static gboolean
hold_start_at (TwBattleEditor *self, TwPoint space)
{
  const TwStarts *starts = tw_battle_editor_get_map (self)->starts;

  for (TwTeam team = 0; team < TW_N_TEAMS; team++) {
    for (int i = 0; i < starts[team].count; i++) {
      if (tw_point_equal (tw_starts_get (&starts[team], i), space)) {
        self->held_team = team;
        self->held_start = i;
        return TRUE;
      }
    }
  }
  return FALSE;
}

static const char *
begin_new_start (TwBattleEditor *self, const TwStroke *stroke)
{
  TwTeam team = stroke->start.shift ? TW_TEAM_ENEMIES : TW_TEAM_PARTY;
  int count = tw_battle_editor_get_map (self)->starts[team].count;

  if (stroke->start.control || !tw_rect_contains (tw_shape_get_bounds (get_shape (self)), stroke->start.spot.tile))
    return NULL;
  if (count == TW_MAX_STARTS) {
    tw_editor_refuse (TW_EDITOR (self), _ ("a side has at most 16 starts"));
    return NULL;
  }
  self->held_team = team;
  self->held_start = count;
  return tw_tile_begin_stroke (&self->tiles, _ ("Add Start"));
}

/* One that is dropped on another changes places with it. */
static void
update_start (TwBattleEditor *self, const TwStroke *stroke)
{
  TwStarts *all = tw_battle_editor_edit_map (self)->starts, *own = &all[self->held_team];
  TwPoint from = find_space (self, &stroke->start);
  TwPoint to = tw_rect_clamp (tw_shape_get_spaces (get_shape (self)), find_space (self, &stroke->current));

  if (stroke->start.control) {
    tw_starts_remove (own, self->held_start);
    return;
  }
  for (TwStarts *starts = all; starts < all + TW_N_TEAMS; starts++)
    for (int i = 0; i < starts->count; i++)
      if (tw_point_equal (tw_starts_get (starts, i), to))
        tw_starts_put (starts, i, from);
  tw_starts_put (own, self->held_start, to);
}

static const char *
begin_circles (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  self->held_start = -1;
  if (tw_battle_editor_shows_starts (self) && hold_start_at (self, find_space (self, &stroke->start)))
    return tw_tile_begin_stroke (&self->tiles, stroke->start.control ? _ ("Remove Start") : _ ("Move Start"));
  if (!find_handle (self, &stroke->start.spot, &self->options.ring, &stroke->memory))
    return tw_battle_editor_shows_starts (self) ? begin_new_start (self, stroke) : NULL;
  return tw_tile_begin_stroke (&self->tiles, stroke->memory ? _ ("Resize Circle") : _ ("Move Circle"));
}

static guint8
snap (double steps, double unit, int most)
{
  return (guint8) fmax (0, fmin (round (steps / unit) * unit, most));
}

/* The circle changes by as much as the pointer has moved, so that taking hold of it moves nothing. */
static void
update_circles (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwSpot *from = &stroke->start.spot, *to = &stroke->current.spot;
  TwRect arena = tw_shape_get_arena (get_shape (self));
  double per_tile = tw_shape_get_steps_per_tile (get_shape (self)), unit = stroke->current.shift ? per_tile : 1;
  TwCircle circle = tw_ring_get (&tw_battle_editor_get_map (self)->formation, self->options.ring);

  if (self->held_start >= 0) {
    update_start (self, stroke);
    return;
  }
  if (from->x == to->x && from->y == to->y)
    return;
  if (stroke->memory) {
    double held = get_distance (circle, per_tile, from);

    circle.radius =
      snap (fmin (circle.radius, held + HANDLE_REACH * per_tile) + get_distance (circle, per_tile, to) - held, unit,
            G_MAXUINT8);
  } else {
    circle.x = snap (MIN (circle.x, arena.width) + (to->x - from->x) * per_tile, unit, arena.width - 1);
    circle.y = snap (MIN (circle.y, arena.height) + (to->y - from->y) * per_tile, unit, arena.height - 1);
  }
  tw_ring_set (&tw_battle_editor_edit_map (self)->formation, self->options.ring, circle);
}

const TwTool tw_tool_circles = {
  .id = "circles",
  .label = N_ ("Circles"),
  .icon = "tw-battle-circles-symbolic",
  .key = "c",
  .hint = N_ ("Drag a dot to move a circle, a diamond to resize · Shift snaps"),
  .is_shape = TRUE,
  .begin = begin_circles,
  .update = update_circles,
};

static gboolean
is_blast (TwBattleEditor *self, const TwStroke *stroke)
{
  return !self->options.blast != !stroke->current.shift;
}

void
tw_battle_add_spell_reach (TwBattleEditor *self, TwRegion *region)
{
  TwRect bounds = tw_region_get_grid (region);
  TwStroke stroke;

  if (self->tiles.tool != &tw_tool_trial || !tw_editor_get_stroke (TW_EDITOR (self), &stroke) ||
      !is_blast (self, &stroke))
    return;
  TW_FOR_EACH_POINT (at, bounds)
    if (tw_blast_reaches (find_space (self, &stroke.current), self->options.blast_radius,
                          tw_shape_find_space (get_shape (self), at)))
      tw_region_set (region, at, TRUE);
}

static const char *
begin_trial (G_GNUC_UNUSED TwEditor *editor, G_GNUC_UNUSED TwStroke *stroke)
{
  return _ ("Try Out");
}

static void
cast_spell (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwTerrain *terrain = &tw_battle_editor_get_set (self)->tileset->terrain;
  TwPoint space = find_space (self, &stroke->current);

  if (cancelled)
    return;
  if (is_blast (self, stroke))
    tw_battlemap_blast (tw_battle_edit_preview (self), terrain, space, self->options.blast_radius);
  else
    tw_battlemap_raise_barrier (tw_battle_edit_preview (self), terrain, space);
}

const TwTool tw_tool_trial = {
  .id = "trial",
  .label = N_ ("Spells"),
  .icon = "tw-battle-blast-symbolic",
  .key = "p",
  .hint = N_ ("Click to cast · Shift for the other spell · The map is not changed"),
  .hover = hover_space,
  .begin = begin_trial,
  .end = cast_spell,
};

/* It only looks on, so that a click cannot change the map of a fight that is being tried. */
const TwTool tw_tool_fight = {
  .id = "fight",
  .label = N_ ("Fight"),
  .key = "k",
  .hint = N_ ("The fight as it begins · The Circles tool moves the two sides"),
};
