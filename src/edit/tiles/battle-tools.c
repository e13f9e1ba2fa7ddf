/* The tools that are about the fight and not the picture: the mini-map, the circles, and trying spells. */

#include "edit/tiles/battle-state.h"

#include <glib/gi18n.h>
#include <math.h>

/* In tiles. */
#define HANDLE_REACH 0.75
#define RING_REACH 0.3

static TwMark
hover_space (G_GNUC_UNUSED TwEditor *editor, const TwStroke *stroke)
{
  TwRect tiles =
    tw_rect_intersect (tw_space_get_tiles (tw_space_of_tile (stroke->current.spot.tile)), TW_BATTLE_BOUNDS);

  return (TwMark){ .kind = tw_rect_is_empty (tiles) ? TW_MARK_NONE : TW_MARK_TILES, .tiles = tiles };
}

/* The first space decides whether the stroke frees or occupies. */
static const char *
begin_minimap (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwMinimap minimap =
    tw_battlemap_get_minimap (tw_battle_editor_get_map (self), &tw_battle_editor_get_set (self)->terrain);

  if (stroke->start.shift)
    return tw_battle_begin_stroke (self, _ ("Remove Overrides"));
  stroke->memory = tw_minimap_is_occupied (&minimap, tw_space_of_tile (stroke->start.spot.tile)) ? TW_OVERRIDE_FREE
                                                                                                 : TW_OVERRIDE_OCCUPIED;
  return tw_battle_begin_stroke (self, stroke->memory == TW_OVERRIDE_FREE ? _ ("Free Spaces") : _ ("Occupy Spaces"));
}

typedef struct {
  TwBattlemap *map;
  const TwTerrain *terrain;
  TwOverride wanted;
} Overriding;

/* A space that the terrain already makes so needs no override. */
static void
override_space (const Overriding *job, TwPoint space)
{
  if (tw_rect_contains (TW_SPACES_BOUNDS, space))
    job->map->overrides[tw_space_index (space)] =
      tw_battlemap_is_blocked (job->map, job->terrain, space) == (job->wanted == TW_OVERRIDE_OCCUPIED)
        ? TW_OVERRIDE_NONE
        : job->wanted;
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
  TwPoint from = tw_space_of_tile (stroke->previous.spot.tile);

  job.terrain = &tw_battle_editor_get_set (self)->terrain;
  override_space (&job, from);
  tw_walk_line (from, tw_space_of_tile (stroke->current.spot.tile), override_next, &job);
}

const TwTool tw_tool_minimap = {
  .id = "minimap",
  .label = N_ ("Override Spaces"),
  .icon = "tw-battle-override-symbolic",
  .key = "m",
  .hint = N_ ("Click to free or occupy a space · Shift removes overrides"),
  .hover = hover_space,
  .begin = begin_minimap,
  .update = update_minimap,
};

static double
get_distance (TwCircle circle, const TwSpot *spot)
{
  return hypot (spot->x * TW_STEPS_PER_TILE - circle.x, spot->y * TW_STEPS_PER_TILE - circle.y);
}

/* The nearest handle in reach or, failing that, a circle's line, which also sets its radius. */
static gboolean
find_handle (TwBattleEditor *self, const TwSpot *spot, TwRing *found, int *of_radius)
{
  double best = G_MAXDOUBLE;

  for (TwRing ring = 0; ring < TW_N_RINGS; ring++) {
    TwCircle circle = tw_ring_get (&tw_battle_editor_get_map (self)->formation, ring);
    double to_line = fabs (get_distance (circle, spot) - circle.radius) / TW_STEPS_PER_TILE;

    for (int part = 0; part < 2 && tw_ring_is_used (ring, self->options.encounter.kind); part++) {
      TwSpot handle = tw_ring_get_handle (circle, part);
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

static TwMark
hover_nothing (G_GNUC_UNUSED TwEditor *editor, G_GNUC_UNUSED const TwStroke *stroke)
{
  return (TwMark){ .kind = TW_MARK_NONE };
}

static const char *
begin_circles (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (!find_handle (self, &stroke->start.spot, &self->options.ring, &stroke->memory))
    return NULL;
  return tw_battle_begin_stroke (self, stroke->memory ? _ ("Resize Circle") : _ ("Move Circle"));
}

static guint8
snap (double steps, gboolean coarse, int most)
{
  double unit = coarse ? TW_STEPS_PER_TILE : 1;

  return (guint8) fmax (0, fmin (round (steps / unit) * unit, most));
}

/* The circle changes by as much as the pointer has moved, so that taking hold of it moves nothing. */
static void
update_circles (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwSpot *from = &stroke->start.spot, *to = &stroke->current.spot;
  const int arena = TW_SPACES_SIDE * TW_STEPS_PER_SPACE;
  TwCircle circle = tw_ring_get (&tw_battle_editor_get_map (self)->formation, self->options.ring);

  if (from->x == to->x && from->y == to->y)
    return;
  if (stroke->memory) {
    double held = get_distance (circle, from);

    circle.radius =
      snap (fmin (circle.radius, held + HANDLE_REACH * TW_STEPS_PER_TILE) + get_distance (circle, to) - held,
            stroke->current.shift, G_MAXUINT8);
  } else {
    circle.x = snap (MIN (circle.x, arena) + (to->x - from->x) * TW_STEPS_PER_TILE, stroke->current.shift, arena - 1);
    circle.y = snap (MIN (circle.y, arena) + (to->y - from->y) * TW_STEPS_PER_TILE, stroke->current.shift, arena - 1);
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
  .hover = hover_nothing,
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
  TwStroke stroke;

  if (self->tool != &tw_tool_trial || !tw_editor_get_stroke (TW_EDITOR (self), &stroke) || !is_blast (self, &stroke))
    return;
  TW_FOR_EACH_POINT (at, TW_BATTLE_BOUNDS)
    if (tw_blast_reaches (tw_space_of_tile (stroke.current.spot.tile), self->options.blast_radius,
                          tw_space_of_tile (at)))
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
  const TwTerrain *terrain = &tw_battle_editor_get_set (self)->terrain;
  TwPoint space = tw_space_of_tile (stroke->current.spot.tile);

  if (cancelled)
    return;
  if (is_blast (self, stroke))
    tw_battlemap_blast (tw_battle_edit_preview (self), terrain, space, self->options.blast_radius);
  else
    tw_battlemap_raise_barrier (tw_battle_edit_preview (self), terrain, space);
}

const TwTool tw_tool_trial = {
  .id = "trial",
  .label = N_ ("Try Out Spells"),
  .icon = "tw-battle-blast-symbolic",
  .key = "p",
  .hint = N_ ("Click to cast · Shift for the other spell · The map is not changed"),
  .hover = hover_space,
  .begin = begin_trial,
  .end = cast_spell,
};
