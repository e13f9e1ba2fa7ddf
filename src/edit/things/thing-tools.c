/* A stroke of these tools takes hold of a deed, which the editor previews, and does it on the release. So the adventure
 * stays as it is during a drag, which may then go on to another floor, or wait for a second click. */

#include "edit/things/thing-tools.h"

#include "edit/maze/maze-proposal.h"
#include "edit/maze/maze-tools.h"
#include "edit/things/thing-place.h"
#include "edit/things/thing-selection.h"
#include "edit/things/thing-snap.h"
#include "edit/things/thing-state.h"

#include <glib/gi18n.h>
#include <math.h>

/* A drag that is shorter than both of these is a click. */
#define WOBBLE_TILES 0.5
#define WOBBLE_PIXELS 5
#define EDGE_WOBBLE_TILES 0.33

/* In tiles: a door goes in the middle of a drag along or across its wall. */
#define DOOR_STROKE 1.6

static double
measure (const TwSpot *a, const TwSpot *b)
{
  return hypot (a->x - b->x, a->y - b->y);
}

static gboolean
is_dragged (TwThingEditor *self, const TwSpot *from, const TwSpot *to)
{
  return measure (from, to) >= CLAMP ((double) WOBBLE_PIXELS / self->cell, WOBBLE_TILES, 0.95);
}

/* A wire's handle is small, and may lie close to where it is to go. So may the edge for a second click. */
static gboolean
has_left_grip (TwThingEditor *self, const TwSpot *spot)
{
  const TwHold *hold = &self->hold;

  if (self->maze.index != hold->grip_floor)
    return TRUE;
  if (hold->deed.kind == TW_DEED_REWIRE && !hold->by_stub)
    return measure (&hold->grip, spot) * self->cell >= WOBBLE_PIXELS;
  if (hold->waits && hold->deed.kind == TW_DEED_JOIN && tw_things[hold->deed.thing.kind].reach == TW_REACH_GATE)
    return measure (&hold->grip, spot) >= EDGE_WOBBLE_TILES;
  return is_dragged (self, &hold->grip, spot);
}

static TwSide
get_direction (const TwSpot *from, const TwSpot *to)
{
  if (fabs (to->x - from->x) > fabs (to->y - from->y))
    return to->x > from->x ? TW_SIDE_EAST : TW_SIDE_WEST;
  return to->y > from->y ? TW_SIDE_SOUTH : TW_SIDE_NORTH;
}

/* Without a far end, it leads one floor on. */
static gboolean
leads_on (TwThingKind kind)
{
  return kind == TW_THING_STAIRS || kind == TW_THING_CHUTE;
}

static void
drag_new_thing (TwThingEditor *self, TwDeed *deed, const TwSpot *spot)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  const TwSpot *grip = &self->hold.grip;
  TwThingKind kind = deed->thing.kind;
  TwSpot middle = tw_spot_at ((grip->x + spot->x) / 2, (grip->y + spot->y) / 2);
  gboolean same_floor = self->maze.index == self->hold.grip_floor;

  if (tw_things[kind].reach == TW_REACH_FACING)
    deed->thing.site.side = get_direction (grip, spot);
  else if (tw_things[kind].reach == TW_REACH_NOTHING || (leads_on (kind) && same_floor))
    deed->thing.site = tw_snap_site (adventure, kind, self->maze.index,
                                     tw_thing_is_door (kind) && measure (grip, spot) < DOOR_STROKE ? &middle : spot);
  else
    tw_deed_aim (deed, adventure, self->maze.index, spot);
}

/* Whether such a drag from a thing is for its other half, as when it was placed. Any other moves it. */
static gboolean
means_wire (TwThingEditor *self, TwThing thing, const TwSpot *spot)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  g_autoptr (GArray) wires = tw_thing_list_wires (adventure, thing);

  if (tw_things[thing.kind].reach != TW_REACH_GATE)
    return tw_things[thing.kind].reach != TW_REACH_NOTHING && !leads_on (thing.kind);
  return tw_thing_is_loose (adventure, thing, wires) || tw_thing_is_door (tw_thing_editor_find (self, spot, NULL).kind);
}

static TwDeed
aim_hold (TwThingEditor *self, const TwSpot *spot)
{
  const TwSpot *grip = &self->hold.grip;
  TwDeed deed = self->hold.deed;
  const TwSite *site = &deed.thing.site;

  if (!deed.kind || deed.kind == TW_DEED_DELETE)
    return deed;
  if (!has_left_grip (self, spot))
    return deed.kind == TW_DEED_PLACE ? deed : tw_deed (TW_DEED_NONE, deed.thing);
  if (self->hold.is_own && means_wire (self, deed.thing, spot))
    deed.kind = TW_DEED_JOIN;
  if (deed.kind == TW_DEED_PLACE)
    drag_new_thing (self, &deed, spot);
  else if (self->hold.steps)
    deed.to = (TwSite){ { site->at.x + spot->tile.x - grip->tile.x, site->at.y + spot->tile.y - grip->tile.y,
                          self->maze.index },
                        site->side };
  else
    tw_deed_aim (&deed, tw_editor_get_adventure (TW_EDITOR (self)), self->maze.index, spot);
  return deed;
}

TwDeed
tw_thing_editor_get_deed (TwThingEditor *self)
{
  TwStroke stroke;

  if (self->hold.deed.kind && tw_editor_get_stroke (TW_EDITOR (self), &stroke))
    return aim_hold (self, &stroke.current.spot);
  return tw_deed (TW_DEED_NONE, self->hold.deed.thing);
}

TwDeed
tw_thing_editor_get_click (TwThingEditor *self, const TwInput *input)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  const TwThingOffer *offer = tw_maze_get_offer (&self->maze);
  TwThing thing = { offer->kind, tw_snap_site (adventure, offer->kind, self->maze.index, &input->spot) };
  TwDeed deed;

  if (input->control || (input->shift && offer->kind == TW_THING_ENTRANCE)) {
    thing = input->control ? tw_thing_editor_find (self, &input->spot, NULL) : thing;
    return tw_deed (tw_thing_exists (adventure, thing) ? TW_DEED_DELETE : TW_DEED_NONE, thing);
  }
  if (offer->kind == TW_THING_ENTRANCE && tw_thing_exists (adventure, thing))
    thing.site.side = input->spot.side;
  deed = tw_deed (TW_DEED_PLACE, thing);
  deed.table_id = self->table_id;
  deed.row_id = self->row_id;
  deed.up = offer->kind == TW_THING_STAIRS && offer->up != !!input->shift;
  return deed;
}

/* FALSE if the press is not on one of the selected thing's wires. */
static gboolean
hold_wire (TwThingEditor *self, const TwInput *input)
{
  const TwStrand *strand = tw_thing_editor_find_strand (self, input);
  TwDeed deed;

  if (!strand)
    return FALSE;
  deed = tw_deed (strand->wire == TW_LOOSE_WIRE ? TW_DEED_JOIN : TW_DEED_REWIRE, tw_maze_get_thing (&self->maze));
  deed.wire = strand->wire;
  tw_thing_editor_hold (self, deed, &input->spot);
  self->hold.by_stub = strand->is_stub && strand->wire != TW_LOOSE_WIRE;
  return TRUE;
}

/* FALSE unless the keyboard's cursor is on a tile of the selected thing. */
static gboolean
hold_by_keys (TwThingEditor *self, const TwInput *input)
{
  TwThing thing = tw_maze_get_thing (&self->maze);
  TwPoint at = tw_location_get_point (thing.site.at);

  if (!input->by_keyboard || input->shift || !thing.kind ||
      !(tw_point_equal (input->spot.tile, at) ||
        (tw_thing_is_door (thing.kind) && tw_point_equal (input->spot.tile, tw_point_step (at, thing.site.side)))))
    return FALSE;
  tw_thing_editor_hold (self, tw_deed (TW_DEED_MOVE, thing), &input->spot);
  self->hold.steps = TRUE;
  return TRUE;
}

/* Of several things there, the selected one is dragged. */
static TwThing
find_to_drag (TwThingEditor *self, const TwSpot *spot)
{
  TwThing selected = tw_maze_get_thing (&self->maze), first = tw_thing_editor_find (self, spot, NULL), thing = first;

  do {
    if (tw_thing_equal (thing, selected))
      return thing;
    thing = tw_thing_editor_find (self, spot, &thing);
  } while (!tw_thing_equal (thing, first));
  return first;
}

static gboolean
means_tiles (TwThingEditor *self, const TwInput *input)
{
  const TwMazeSelection *selection = &self->maze.selection;
  TwThingKind kind = tw_thing_editor_find (self, &input->spot, NULL).kind;

  if (!kind || input->shift || input->control || selection->pasting || tw_maze_has_proposal (&self->maze))
    return TRUE;
  /* A click that has just missed a door selects its tile, and the next must still find the door. */
  return selection->region && tw_region_contains (selection->region, input->spot.tile) &&
         (tw_region_count (selection->region) > 1 || !tw_thing_is_door (kind));
}

static const char *
begin_pointer (TwEditor *editor, TwStroke *stroke)
{
  TwThingEditor *self = TW_THING_EDITOR (editor);
  const TwSpot *spot = &stroke->start.spot;

  self->selects_tiles = FALSE;
  self->selected_before = TW_NO_THING;
  if (self->hold.waits || hold_wire (self, &stroke->start) || hold_by_keys (self, &stroke->start))
    return "";
  self->selects_tiles = means_tiles (self, &stroke->start);
  if (self->selects_tiles)
    return tw_tool_select.begin (editor, stroke);
  tw_thing_editor_hold (self, tw_deed (TW_DEED_MOVE, find_to_drag (self, spot)), spot);
  return "";
}

/* A wobble across a line neither moves the selected tiles nor selects two. */
static TwStroke
steady (TwThingEditor *self, const TwStroke *stroke)
{
  TwStroke steadied = *stroke;

  if (!is_dragged (self, &stroke->start.spot, &stroke->current.spot))
    steadied.current.spot = stroke->start.spot;
  return steadied;
}

static void
update_pointer (TwEditor *editor, TwStroke *stroke)
{
  TwStroke steadied = steady (TW_THING_EDITOR (editor), stroke);

  if (TW_THING_EDITOR (editor)->selects_tiles)
    tw_tool_select.update (editor, &steadied);
}

static TwMark
hover_pointer (TwEditor *editor, const TwStroke *stroke)
{
  TwThingEditor *self = TW_THING_EDITOR (editor);
  TwStroke steadied = steady (self, stroke);

  if (self->hold.deed.kind || tw_thing_editor_find_strand (self, &stroke->start) ||
      (!tw_editor_is_stroking (editor) && !means_tiles (self, &stroke->start)))
    return (TwMark){ .kind = TW_MARK_NONE };
  return tw_tool_select.hover (editor, &steadied);
}

/* Clicking again goes on to the next thing that is there. */
static void
click_thing (TwThingEditor *self, const TwSpot *spot)
{
  TwThing selected = tw_maze_get_thing (&self->maze);

  if (tw_thing_equal (find_to_drag (self, spot), selected))
    self->selected_before = selected;
  tw_thing_editor_select (self, tw_thing_editor_find (self, spot, &selected));
}

/* Someone who has only clicked is asked for the other half, and then a thing with words is typed on. */
static void
finish_placing (TwThingEditor *self, const TwDeed *deed, const TwSpot *grip)
{
  const TwWiring *wiring = tw_thing_editor_get_wiring (self);
  TwThingKind kind = deed->thing.kind;

  if (wiring && deed->to.at.floor == TW_NO_FLOOR && tw_thing_awaits_half (wiring)) {
    tw_thing_editor_hold (self, tw_deed (TW_DEED_JOIN, wiring->thing), grip);
    self->hold.waits = self->hold.joins = TRUE;
  }
  if (tw_things[kind].has_text && tw_maze_get_thing (&self->maze).kind)
    g_signal_emit_by_name (self, "text-wanted");
}

static void
click_hold (TwThingEditor *self)
{
  TwHold hold = self->hold;

  if (hold.deed.kind != TW_DEED_MOVE && !hold.by_stub) {
    self->hold.waits = TRUE;
    return;
  }
  tw_thing_editor_let_go (self);
  if (hold.by_stub) {
    tw_thing_editor_follow (self, hold.deed.wire);
  } else if (hold.is_own) {
    self->joinable = 0;
    tw_thing_editor_select (self, hold.deed.thing);
    finish_placing (self, &hold.deed, &hold.grip);
  } else {
    click_thing (self, &hold.grip);
  }
}

/* A second click that is refused goes on waiting. */
static void
end_hold (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwThingEditor *self = TW_THING_EDITOR (editor);
  TwDeed deed = aim_hold (self, &stroke->current.spot);
  TwHold hold = self->hold;
  gboolean done;

  if (cancelled || !hold.deed.kind) {
    tw_thing_editor_let_go (self);
  } else if (!deed.kind) {
    click_hold (self);
  } else {
    done = tw_thing_editor_do (self, &deed, hold.joins);
    if (done || !hold.waits)
      tw_thing_editor_let_go (self);
    if (done)
      self->let_go_at = stroke->current.spot.tile;
    if (done && deed.kind == TW_DEED_PLACE)
      finish_placing (self, &deed, &hold.grip);
  }
}

static void
end_pointer (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwThingEditor *self = TW_THING_EDITOR (editor);
  TwStroke steadied = steady (self, stroke);
  const TwSpot *spot = &stroke->start.spot;

  if (!self->selects_tiles) {
    end_hold (editor, stroke, cancelled);
    return;
  }
  tw_tool_select.end (editor, &steadied, cancelled);
  if (!cancelled && stroke->memory == TW_DRAG_MOVE && !is_dragged (self, spot, &stroke->current.spot) &&
      !tw_maze_has_proposal (&self->maze))
    click_thing (self, spot);
}

const TwTool tw_tool_pointer = {
  .id = "select",
  .label = N_ ("Pointer"),
  .icon = "tw-pointer-symbolic",
  .key = "s",
  .hint = N_ ("Click a thing to edit it, or drag it · Drag on bare floor to select tiles"),
  .is_shape = TRUE,
  .hover = hover_pointer,
  .begin = begin_pointer,
  .update = update_pointer,
  .end = end_pointer,
};

/* What a placing would replace with a blank one of the same kind, or TW_NO_THING. */
static TwThing
find_own_kind (const TwAdventure *adventure, const TwDeed *deed)
{
  TwThingKind kind = deed->thing.kind;
  TwThing thing = { kind, tw_site_settle (adventure, kind, deed->thing.site) };

  if (deed->kind != TW_DEED_PLACE || kind == TW_THING_DOOR || !tw_thing_exists (adventure, thing) ||
      (kind == TW_THING_STAIRS &&
       deed->up != (tw_thing_get_destination (adventure, thing).floor < thing.site.at.floor)))
    return TW_NO_THING;
  return tw_thing_is_door (kind)   ? tw_adventure_get_door (adventure, thing.site)
         : tw_thing_is_rule (kind) ? thing
                                   : TW_NO_THING;
}

static const char *
begin_placing (TwEditor *editor, TwStroke *stroke)
{
  TwThingEditor *self = TW_THING_EDITOR (editor);
  TwDeed deed = tw_thing_editor_get_click (self, &stroke->start);
  TwThing own = find_own_kind (tw_editor_get_adventure (editor), &deed);

  if (self->hold.waits || hold_wire (self, &stroke->start))
    return "";
  tw_thing_editor_hold (self, own.kind ? tw_deed (TW_DEED_MOVE, own) : deed, &stroke->start.spot);
  self->hold.is_own = own.kind != TW_THING_NONE;
  return "";
}

const TwTool tw_tool_door = {
  .id = "door",
  .label = N_ ("Door"),
  .icon = "tw-edge-door-symbolic",
  .key = "o",
  .is_shape = TRUE,
  .begin = begin_placing,
  .end = end_hold,
};

const TwTool tw_tool_stairs = {
  .id = "stairs",
  .label = N_ ("Stairs"),
  .icon = "tw-stairs-symbolic",
  .key = "j",
  .is_shape = TRUE,
  .begin = begin_placing,
  .end = end_hold,
};

const TwTool tw_tool_things = {
  .id = "things",
  .label = N_ ("Things"),
  .icon = "tw-things-symbolic",
  .key = "v",
  .is_shape = TRUE,
  .begin = begin_placing,
  .end = end_hold,
};

const char *
tw_maze_get_request (TwMazeEditor *editor)
{
  static const char *const requests[] = {
    [TW_REACH_NOTHING] = N_ ("Click where it goes"),
    [TW_REACH_KEY] = N_ ("Now click a tile for the chest with its key"),
    [TW_REACH_SWITCH] = N_ ("Now click the wall for its lever"),
    [TW_REACH_GATE] = N_ ("Now click where its gate goes, or a door"),
    [TW_REACH_DESTINATION] = N_ ("Now click where it leads"),
  };
  const TwHold *hold = &TW_THING_EDITOR (editor)->hold;

  return hold->waits ? _ (requests[tw_deed_get_reach (&hold->deed, tw_maze_editor_get_adventure (editor))]) : NULL;
}

const char *
tw_thing_editor_get_hint (TwThingEditor *self, gboolean by_keyboard)
{
  const TwThingOffer *offer = tw_maze_get_offer (&self->maze);
  TwDeedKind held = self->hold.deed.kind;

  if (self->maze.selection.pasting && self->maze.selection.pasting->is_stamp)
    return N_ ("Click to stamp · T turns · X and Y mirror · Escape puts it away");
  if (held == TW_DEED_REWIRE)
    return N_ ("Take the wire back to its start to cut it · Escape leaves it as it was");
  if (self->hold.waits && held == TW_DEED_JOIN)
    return N_ ("The next click may be on any floor · Escape leaves it for later");
  if (self->hold.waits)
    return N_ ("Click where it goes, on any floor · Escape cancels");
  if (held == TW_DEED_MOVE)
    return N_ ("Page Up and Page Down take it to another floor · Escape cancels");
  if (offer && !by_keyboard && !tw_point_equal (self->let_go_at, TW_NO_TILE))
    return N_ ("Placed · Place another, or take the Pointer to move it");
  if (offer)
    return by_keyboard ? N_ ("Enter places · Ctrl+arrows turn to a side · Shift+V for the next picture") : offer->hint;
  if (tw_maze_get_thing (&self->maze).kind)
    return by_keyboard ? N_ ("Shift+arrows move it · F2 edits · Ctrl+Enter for its menu")
                       : N_ ("Drag to move it · Double-click edits · Delete removes · Right-click for more");
  if (self->maze.selection.region && !by_keyboard)
    return tw_tool_select.hint;
  return by_keyboard ? N_ ("Enter selects a thing · Shift+arrows select tiles · Ctrl+arrows turn to a side") : NULL;
}
