#include "edit/events/gate-ops.h"

#include "base/error.h"
#include "edit/events/key-ops.h"

char *
tw_gates_describe_edge (const TwAdventure *adventure, TwLocation at, TwSide side)
{
  g_autofree char *tile = tw_adventure_describe_location (adventure, at);

  /* Translators: a tile and one of its sides, such as "3, 1 on B1, east side". */
  return g_strdup_printf (C_ ("edge", "%s, %s"), tile, tw_side_describe (side));
}

gboolean
tw_gates_check_edge (TwEventEditor *editor, TwLocation at, TwSide side, gboolean moves, GError **error)
{
  const TwFloor *floor = tw_adventure_get_floor (tw_event_editor_get_adventure (editor), at.floor);
  const TwGate *there = tw_floor_get_gate (floor, tw_location_get_point (at), side);

  /* A floor and its copy may share a gate. */
  return !there ||
         (moves && there == tw_event_editor_get_gate (editor) &&
          at.floor == tw_event_editor_locate_gate (editor).floor) ||
         tw_fail (error, TW_ERROR_INVALID, _ ("that edge has a gate already, and one gate serves both of its sides"));
}

static TwFloor *
edit_floor (TwEventEditor *editor, int floor)
{
  return tw_adventure_edit_floor (tw_document_edit (tw_event_editor_get_document (editor)), floor);
}

TwGate *
tw_gates_edit (TwEventEditor *editor)
{
  TwLocation at = tw_event_editor_locate_gate (editor);
  TwSide side = tw_event_editor_get_gate (editor)->side;

  return tw_floor_edit_gate (edit_floor (editor, at.floor), tw_location_get_point (at), side);
}

static void
take_away (TwEventEditor *editor)
{
  TwLocation at = tw_event_editor_locate_gate (editor);
  TwSide side = tw_event_editor_get_gate (editor)->side;

  tw_floor_put_gate (edit_floor (editor, at.floor), tw_location_get_point (at), side, NULL);
}

/* Ends the step. */
static void
put (TwEventEditor *editor, TwLocation at, TwSide side, const TwGate *gate, int former_item)
{
  TwFloor *floor = edit_floor (editor, at.floor);
  TwPoint point = tw_location_get_point (at);
  TwPlace place = { .page = TW_PAGE_EVENTS, .tile = TW_NO_TILE, .list = TW_LIST_GATES, .former_item = former_item };

  tw_floor_put_gate (floor, point, side, gate);
  if (tw_gate_get_look (tw_floor_get_gate (floor, point, side), floor) == TW_EDGE_NOTHING)
    tw_floor_set_edge (floor, point, side, gate->hidden ? TW_EDGE_WALL : TW_EDGE_DOOR);
  place.item = tw_gate_get_item (tw_floor_get_gate (floor, point, side), at.floor);
  tw_document_commit (tw_event_editor_get_document (editor), place);
  tw_event_editor_choose_gate (editor, at, side);
}

gboolean
tw_gates_add (TwEventEditor *editor, TwLocation at, TwSide side, GError **error)
{
  g_autoptr (TwGate) gate = tw_gate_new ();

  if (!tw_gates_check_edge (editor, at, side, FALSE, error))
    return FALSE;
  tw_event_editor_begin (editor, _ ("Add Gate"), NULL);
  put (editor, at, side, gate, 0);
  return TRUE;
}

gboolean
tw_gates_move (TwEventEditor *editor, TwLocation at, TwSide side, GError **error)
{
  g_autoptr (TwGate) gate = tw_part_ref (tw_event_editor_get_gate (editor));
  TwLocation from = tw_event_editor_locate_gate (editor);

  if (!tw_gates_check_edge (editor, at, side, TRUE, error))
    return FALSE;
  if (tw_location_equal (at, from) && side == gate->side)
    return TRUE;
  tw_event_editor_begin (editor, _ ("Move Gate"), NULL);
  take_away (editor);
  put (editor, at, side, gate, tw_gate_get_item (gate, from.floor));
  return TRUE;
}

void
tw_gates_delete (TwEventEditor *editor)
{
  TwPlace place = tw_event_editor_get_place (editor);

  tw_event_editor_begin (editor, _ ("Delete Gate"), NULL);
  take_away (editor);
  tw_document_commit (tw_event_editor_get_document (editor), place);
}

static int
count_spenders (const TwAdventure *adventure, const char *key)
{
  g_autoptr (GArray) uses = tw_adventure_list_key_uses (adventure, key);
  int count = 0;

  for (guint i = 0; i < uses->len; i++)
    count += g_array_index (uses, TwKeyUse, i).gate && !g_array_index (uses, TwKeyUse, i).lock;
  return MIN (count, TW_MAX_COUNT);
}

void
tw_gates_set_spends (TwEventEditor *editor, const char *key)
{
  const TwAdventure *adventure = tw_event_editor_begin (editor, _ ("Change Gate"), "spends");
  TwGate *gate = tw_gates_edit (editor);

  tw_keys_set_name (&gate->spends, key);
  if (gate->spends)
    tw_event_editor_make_room (editor, gate->spends, count_spenders (adventure, gate->spends));
  tw_event_editor_commit (editor);
}

void
tw_gates_set_hidden (TwEventEditor *editor, gboolean hidden)
{
  tw_event_editor_begin (editor, _ ("Change Gate"), NULL);
  tw_gates_edit (editor)->hidden = hidden;
  tw_event_editor_commit (editor);
}

TwEdge
tw_gates_get_look (TwEventEditor *editor)
{
  int floor = tw_event_editor_locate_gate (editor).floor;

  return tw_gate_get_look (tw_event_editor_get_gate (editor),
                           tw_adventure_get_floor (tw_event_editor_get_adventure (editor), floor));
}

void
tw_gates_set_look (TwEventEditor *editor, TwEdge edge)
{
  TwLocation at = tw_event_editor_locate_gate (editor);
  TwSide side = tw_event_editor_get_gate (editor)->side;

  tw_event_editor_begin (editor, _ ("Change Gate"), NULL);
  tw_floor_set_edge (edit_floor (editor, at.floor), tw_location_get_point (at), side, edge);
  tw_event_editor_commit (editor);
}
