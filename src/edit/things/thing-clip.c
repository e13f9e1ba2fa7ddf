#include "edit/things/thing-clip.h"

#include "base/error.h"
#include "edit/maze/block.h"
#include "edit/maze/border-locks.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/gate-follow.h"
#include "edit/things/thing-ops.h"
#include "edit/things/thing-place.h"
#include "model/events/event-words.h"
#include "model/maze/note.h"
#include "model/maze/placed-row.h"

#include <glib/gi18n.h>

/* The title of a clip of stairs that had a way back. */
#define BOTH_WAYS "both ways"

static TwMapEditing
get_envelope (void)
{
  TwMapEditing envelope = tw_floor_editing;

  envelope.clip_name = "thing";
  return envelope;
}

static guint
get_layers (void)
{
  return TW_LAYER_BIT (TW_LAYER_WALLS) | TW_LAYER_BIT (TW_LAYER_EVENTS) | TW_LAYER_BIT (TW_LAYER_NOTES) |
         TW_LAYER_BIT (TW_LAYER_FLOOR_OBJECTS);
}

/* Leaves a tile open, and walled all round. */
static void
empty_tile (TwFloor *floor, TwPoint at)
{
  *tw_floor_edit (floor, at) = (TwTile){ { 0 } };
  tw_floor_put_note (floor, at, NULL);
  tw_floor_clear_placed (floor, at);
  tw_gates_clear (floor, at);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    tw_floor_set_edge (floor, at, side, TW_EDGE_WALL);
}

char *
tw_thing_to_text (const TwAdventure *adventure, TwThing thing, GError **error)
{
  g_autoptr (TwAdventure) alone = tw_part_ref (adventure);
  TwFloor *floor = tw_adventure_edit_floor (tw_part_edit (&alone), thing.site.at.floor);
  g_autoptr (TwRegion) region = tw_region_new (floor->width, floor->height);
  TwPoint at = tw_location_get_point (thing.site.at);
  TwRect tiles = tw_rect_intersect (
    tw_rect_from_corners (at, tw_thing_is_door (thing.kind) ? tw_point_step (at, thing.site.side) : at),
    tw_floor_get_bounds (floor));
  TwMapEditing envelope = get_envelope ();
  g_autoptr (TwBlock) block = NULL;
  char *text;

  tw_region_set_rect (region, tiles, TRUE);
  TW_FOR_EACH_POINT (tile, tiles)
    empty_tile (floor, tile);
  if (!tw_border_locks_remove (alone, thing.site.at.floor, region, error) ||
      !tw_thing_copy (alone, thing.site, adventure, thing, NULL, error))
    return NULL;
  if (!(block = tw_block_copy_to_paste (alone, thing.site.at.floor, region, error)))
    return NULL;
  g_clear_pointer (&block->own_keys, g_strfreev);
  if (tw_thing_get_far_end (adventure, thing).kind)
    tw_set_string (&block->content->title, BOTH_WAYS);
  if (thing.kind == TW_THING_ENTRANCE)
    tw_adventure_add_entrance (
      block->content, (TwLocation){ 0, 0, 0 },
      tw_adventure_get_entrance (adventure, tw_adventure_find_entrance (adventure, thing.site.at))->facing);
  if (!(text = tw_clip_to_text (block, &envelope)))
    g_set_error_literal (error, TW_ERROR, TW_ERROR_LIMIT, _ ("It is too large for the clipboard"));
  return text;
}

static TwThing
get_thing (const TwClip *clip)
{
  g_autoptr (GArray) things = tw_adventure_list_things (clip->content, 0);

  return things->len ? g_array_index (things, TwThing, 0) : TW_NO_THING;
}

TwClip *
tw_thing_clip_from_text (const char *text)
{
  TwMapEditing envelope = get_envelope ();
  g_autoptr (TwClip) clip = tw_clip_from_text (text, &envelope, NULL);

  return clip && get_thing (clip).kind ? g_steal_pointer (&clip) : NULL;
}

TwThingKind
tw_thing_clip_get_kind (const TwClip *clip)
{
  return get_thing (clip).kind;
}

/* Whether stairs, a chute or an elevator would lead somewhere from where they have been pasted. */
static gboolean
can_land (const TwAdventure *source, TwThing thing, gboolean both_ways)
{
  const TwAction *action = tw_rule_get_main_action (tw_thing_get_rule (source, thing));
  gboolean stops_here = thing.kind != TW_THING_ELEVATOR;

  for (int i = 0; i < tw_action_count_destinations (action); i++) {
    TwThing end = { thing.kind, tw_site_of_tile (tw_action_get_destination (action, i, thing.site.at)) };

    if (!tw_adventure_find_tile (source, end.site.at) || (both_ways && tw_thing_exists (source, end)))
      return FALSE;
    stops_here |= tw_thing_equal (end, thing);
  }
  return stops_here;
}

/* One that could not land is made afresh, with the floor that it needs. */
static gboolean
copy_link (TwAdventure *adventure, TwSite to, const TwAdventure *source, TwThing thing, gboolean both_ways,
           TwThing *pasted, GError **error)
{
  TwPlacing afresh = { thing.kind, to, TW_NO_THING.site, .one_way = !both_ways };

  if (can_land (source, thing, both_ways))
    return tw_thing_copy (adventure, to, source, thing, pasted, error) &&
           (!both_ways || tw_stairs_add_way_back (adventure, *pasted, error));
  afresh.up = thing.kind == TW_THING_STAIRS &&
              tw_action_leads_up (tw_rule_get_main_action (tw_thing_get_rule (source, thing)), to.at.floor);
  return tw_thing_place (adventure, &afresh, pasted, error);
}

/* The tiles are pasted to bring their keys and battlemaps, and are taken away again once there is a snapshot to copy
 * the thing from. */
gboolean
tw_thing_clip_paste (const TwClip *clip, TwAdventure *adventure, TwSite to, TwThing *pasted, GError **error)
{
  g_autoptr (TwAdventure) before = tw_part_duplicate (adventure);
  g_autoptr (TwAdventure) source = NULL;
  const TwFloor *floor = tw_adventure_get_floor (before, to.at.floor);
  TwPoint corner = { MAX (0, MIN (to.at.x, floor->width - clip->shape->width)),
                     MAX (0, MIN (to.at.y, floor->height - clip->shape->height)) };
  TwRect shape = tw_region_get_bounds (clip->shape);
  TwThing thing = get_thing (clip);
  GPtrArray *floors, *events;

  if (thing.kind == TW_THING_ENTRANCE)
    return tw_thing_copy (adventure, to, clip->content, thing, pasted, error);
  if (!tw_block_paste (clip, adventure, to.at.floor, (TwPoint){ corner.x + shape.x, corner.y + shape.y }, get_layers (),
                       error))
    return FALSE;
  source = tw_part_duplicate (adventure);
  source->part.id = adventure->part.id;
  floors = adventure->floors;
  events = adventure->events;
  adventure->floors = before->floors;
  adventure->events = before->events;
  before->floors = floors;
  before->events = events;

  thing.site.at = (TwLocation){ corner.x + thing.site.at.x, corner.y + thing.site.at.y, to.at.floor };
  if (!tw_thing_exists (source, thing))
    return tw_fail (error, TW_ERROR_INVALID, _ ("It does not fit there"));
  if (thing.kind == TW_THING_STAIRS || thing.kind == TW_THING_CHUTE || thing.kind == TW_THING_ELEVATOR)
    return copy_link (adventure, to, source, thing,
                      thing.kind == TW_THING_STAIRS && g_strcmp0 (clip->content->title, BOTH_WAYS) == 0, pasted, error);
  return tw_thing_copy (adventure, to, source, thing, pasted, error);
}
