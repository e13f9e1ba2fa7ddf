/* A lock or a secret door that is written as rules goes with its edge, as a gate does. */

#include "edit/events/door-ops.h"
#include "edit/things/thing-state.h"
#include "model/events/event-table.h"

/* For each id, a bit for each side that its event has a door's rule for. FALSE if none has any. */
static gboolean
list_locked_sides (const GPtrArray *table, guint8 sides[TW_MAX_EVENT + 1])
{
  gboolean any = FALSE;

  for (guint i = 0; i < table->len; i++) {
    const TwEvent *event = table->pdata[i];

    for (guint rule = 0; rule < event->rules->len; rule++)
      if (tw_rule_get_kind (event->rules->pdata[rule]) == TW_THING_DOOR)
        sides[event->id] |= 1U << tw_rule_get_side (event->rules->pdata[rule]);
    any |= sides[event->id] != 0;
  }
  return any;
}

static gboolean
is_redrawn_at (const TwAdventure *before, const TwAdventure *after, TwSite site)
{
  return tw_door_get_side (before, site) != tw_door_get_side (after, site) ||
         (tw_adventure_get_landing (before, site.at) == TW_LANDING_OPEN &&
          tw_adventure_get_landing (after, site.at) == TW_LANDING_ROCK);
}

/* Drawing on one side alone makes a one-way door of it, and a gate that has been put there is not the old lock. */
static gboolean
is_redrawn (const TwAdventure *before, const TwAdventure *after, TwSite edge)
{
  TwSite far = tw_site_get_opposite (after, edge);

  return (is_redrawn_at (before, after, edge) || is_redrawn_at (before, after, far)) &&
         (tw_door_get_side (after, edge) == tw_door_get_side (after, far) || !tw_adventure_find_tile (after, far.at)) &&
         tw_adventure_get_door (before, edge).kind > TW_THING_DOOR &&
         !tw_thing_get_gate (after, (TwThing){ TW_THING_DOOR, edge });
}

static gboolean
has_same_rules (const TwAdventure *before, const TwAdventure *after, TwSite site)
{
  g_autoptr (TwEvent) was = tw_door_dup_rules (before, site), now = tw_door_dup_rules (after, site);

  return tw_member_equal (TW_MEMBER_LIST, was->rules, now->rules);
}

void
tw_edge_locks_follow_drawing (TwEditor *editor)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  TwDocument *document = tw_editor_get_document (editor);
  const TwAdventure *before = tw_document_get_base (document);
  const TwFloor *floor = tw_adventure_get_floor (before, maze->index);
  TwRect bounds = tw_floor_get_bounds (floor);
  guint8 sides[TW_MAX_EVENT + 1] = { 0 };
  g_autoptr (TwAdventure) drawn = NULL;

  /* Tiles that were put down have brought their own locks, and taken the old ones away. */
  if (maze->selection.placed_stamp == tw_document_get (document)->part.stamp)
    return;
  if (floor == tw_maze_editor_get_floor (maze) || maze->options.locked & TW_LAYER_BIT (TW_LAYER_EVENTS) ||
      !list_locked_sides (tw_adventure_get_events (before, maze->index), sides))
    return;
  drawn = tw_part_ref (tw_document_get (document));
  TW_FOR_EACH_POINT (at, bounds) {
    guint id = tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT);

    for (TwSite edge = { tw_location (at, maze->index), 0 }; sides[id] >> edge.side; edge.side++) {
      g_autoptr (TwAdventure) unlocked = NULL;

      /* Other rules have come with tiles that were put there. */
      if (!(sides[id] >> edge.side & 1) || !is_redrawn (before, drawn, edge) || !has_same_rules (before, drawn, edge))
        continue;
      /* With no id free for what is left of a shared event, the lock stays, for the checks to report. */
      unlocked = tw_part_ref (tw_document_get (document));
      if (tw_door_unlock (tw_part_edit (&unlocked), edge, NULL))
        tw_door_unlock (tw_document_edit (document), edge, NULL);
    }
  }
}
