#include "edit/maze/event-tools.h"

#include "base/error.h"
#include "edit/core/paint-tools.h"
#include "edit/maze/carve.h"
#include "edit/maze/gate-follow.h"
#include "edit/maze/maze-state.h"
#include "model/events/quest.h"

#include <math.h>

/* In tiles: a shorter drag is a click. */
#define TURNING 0.4

TwEventKit *
tw_event_kit_get (TwMazeEditor *editor)
{
  return &editor->kit;
}

void
tw_event_kit_choose_gate (TwEventKit *self, TwGateTemplate gate)
{
  self->places_gate = TRUE;
  self->gate = gate;
  for (TwGateTemplate door = 0; gate <= TW_GATE_SMALL_KEY_DOOR && door <= TW_GATE_SMALL_KEY_DOOR; door++)
    if (g_str_equal (self->key, _ (tw_gate_templates[door].key)))
      tw_set_string (&self->key, _ (tw_gate_templates[gate].key));
}

TwTemplateAsks
tw_event_kit_get_asks (const TwEventKit *self)
{
  return self->places_gate ? tw_gate_templates[self->gate].asks : tw_templates[self->kind].asks;
}

char **
tw_event_kit_get_key (TwEventKit *self)
{
  return tw_event_kit_get_asks (self) & TW_ASKS_LEVER ? &self->lever : &self->key;
}

TwLocation
tw_event_kit_get_destination (TwMazeEditor *editor)
{
  const TwPlace *to = &editor->kit.to;
  int floor = tw_part_list_find (tw_maze_editor_get_adventure (editor)->floors, to->id);

  return floor < 0 ? TW_NO_LOCATION : tw_location (to->tile, floor);
}

void
tw_event_kit_set_destination (TwMazeEditor *editor, TwLocation to)
{
  TwEventKit *kit = &editor->kit;

  kit->to.id = tw_adventure_get_floor (tw_maze_editor_get_adventure (editor), to.floor)->part.id;
  kit->to.tile = tw_location_get_point (to);
  if (kit->kind != TW_TEMPLATE_TELEPORTER)
    kit->aim = TW_AIM_TILE;
  tw_editor_emit_changed (TW_EDITOR (editor));
}

void
tw_event_brush_take (TwMazeEditor *editor, int id)
{
  TwMazeOptions options = tw_maze_editor_get_options (editor);

  tw_tile_set (&options.values, TW_FIELD_EVENT, id);
  tw_maze_editor_set_options (editor, options);
  tw_maze_editor_choose_brush (editor, tw_layer_get_first_brush (TW_LAYER_EVENTS));
}

static TwLocation
locate (TwMazeEditor *editor, const TwInput *input)
{
  return tw_location (input->spot.tile, tw_maze_editor_get_index (editor));
}

static TwLocation
choose_destination (TwMazeEditor *editor, const TwStroke *stroke)
{
  const TwEventKit *kit = &editor->kit;
  TwLocation at = locate (editor, &stroke->start);
  TwPoint end = tw_rect_clamp (tw_floor_get_bounds (tw_maze_editor_get_floor (editor)), stroke->current.spot.tile);

  if (kit->kind == TW_TEMPLATE_TELEPORTER && !tw_point_equal (end, stroke->start.spot.tile))
    return tw_location (end, at.floor);
  if (kit->kind == TW_TEMPLATE_TELEPORTER || kit->aim == TW_AIM_TILE)
    return tw_event_kit_get_destination (editor);
  at.floor += (kit->aim == TW_AIM_UP) != !!stroke->start.shift ? -1 : 1;
  return at;
}

static gboolean
check_destination (TwMazeEditor *editor, const TwStroke *stroke, TwLocation to, GError **error)
{
  const TwEventKit *kit = &editor->kit;

  if (tw_location_equal (to, locate (editor, &stroke->start)))
    return tw_fail (error, TW_ERROR_INVALID, _ ("That would lead to its own tile"));
  if (tw_adventure_get_landing (tw_maze_editor_get_adventure (editor), to) != TW_LANDING_NO_FLOOR)
    return TRUE;
  if (kit->kind == TW_TEMPLATE_TELEPORTER)
    return tw_fail (error, TW_ERROR_INVALID, _ ("Drag to where the teleporter leads, or pick its destination first"));
  if (kit->aim == TW_AIM_TILE)
    return tw_fail (error, TW_ERROR_INVALID, _ ("Pick a destination first"));
  return tw_fail (error, TW_ERROR_INVALID,
                  to.floor < 0 ? _ ("There is no floor above this one") : _ ("There is no floor below this one"));
}

/* Stairs are often the first thing on a floor of rock. */
static void
dig_for_stairs (TwMazeEditor *editor, TwAdventure *adventure, TwLocation at)
{
  if (tw_adventure_get_landing (adventure, at) == TW_LANDING_ROCK &&
      !(tw_maze_editor_get_options (editor).locked & TW_LAYER_BIT (TW_LAYER_WALLS)))
    tw_carve_open (tw_adventure_edit_floor (adventure, at.floor), tw_location_get_point (at));
}

static gboolean
place (TwMazeEditor *editor, const TwStroke *stroke, TwAdventure *adventure, GError **error)
{
  TwEventKit *kit = &editor->kit;
  TwTemplateAsks asks = tw_event_kit_get_asks (kit);
  TwLocation to = choose_destination (editor, stroke);
  g_autofree char *key = g_strstrip (g_strdup (*tw_event_kit_get_key (kit)));
  TwTemplateOptions options = { &to, kit->way_back, stroke->start.spot.side, key, kit->text, kit->set, kit->map };

  if (kit->places_gate)
    return tw_gate_template_place (kit->gate, adventure, locate (editor, &stroke->start), &options, error);
  if (asks & TW_ASKS_DESTINATION && !check_destination (editor, stroke, to, error))
    return FALSE;
  if (kit->kind == TW_TEMPLATE_STAIRS)
    dig_for_stairs (editor, adventure, locate (editor, &stroke->start));
  if (asks & TW_ASKS_WAY_BACK && kit->way_back)
    dig_for_stairs (editor, adventure, to);
  return tw_template_place (kit->kind, adventure, locate (editor, &stroke->start), &options, error);
}

static gboolean
places_door (TwEditor *editor, const TwStroke *stroke)
{
  return !stroke->start.control && tw_event_kit_get_asks (tw_event_kit_get (TW_MAZE_EDITOR (editor))) & TW_ASKS_SIDE;
}

static gboolean
erases_gate (TwEditor *editor, const TwStroke *stroke)
{
  return stroke->start.control &&
         tw_gates_find_at (tw_maze_editor_get_floor (TW_MAZE_EDITOR (editor)), &stroke->start.spot);
}

static TwMark
mark_start (TwMarkKind kind, const TwStroke *stroke, gboolean removes)
{
  return (
    TwMark){ kind, { stroke->start.spot.tile.x, stroke->start.spot.tile.y, 1, 1 }, stroke->start.spot.side, removes };
}

static TwMark
hover_event (TwEditor *editor, const TwStroke *stroke)
{
  if (places_door (editor, stroke) || erases_gate (editor, stroke))
    return mark_start (TW_MARK_EDGE, stroke, stroke->start.control);
  if (!stroke->start.control && tw_event_kit_get (TW_MAZE_EDITOR (editor))->kind == TW_TEMPLATE_TELEPORTER)
    return tw_hover_tile (editor, stroke);
  return mark_start (TW_MARK_TILES, stroke, stroke->start.control);
}

static const char *
begin_event (TwEditor *editor, TwStroke *stroke)
{
  static const char *const steps[TW_N_TEMPLATES] = {
    [TW_TEMPLATE_STAIRS] = N_ ("Place Stairs"),
    [TW_TEMPLATE_TELEPORTER] = N_ ("Place Teleporter"),
    [TW_TEMPLATE_CHUTE] = N_ ("Place Chute"),
    [TW_TEMPLATE_SPINNER] = N_ ("Place Spinner"),
    [TW_TEMPLATE_PIT] = N_ ("Place Pit"),
    [TW_TEMPLATE_MESSAGE] = N_ ("Place Message"),
    [TW_TEMPLATE_LOCKED_DOOR] = N_ ("Place Locked Door"),
    [TW_TEMPLATE_SECRET_DOOR] = N_ ("Place Secret Door"),
    [TW_TEMPLATE_KEY_CHEST] = N_ ("Place Key Chest"),
    [TW_TEMPLATE_FIGHT] = N_ ("Place Fight"),
    [TW_TEMPLATE_LEVER] = N_ ("Place Lever"),
    [TW_TEMPLATE_EXIT] = N_ ("Place Way Out"),
    [TW_TEMPLATE_ENDING] = N_ ("Place Ending"),
  };
  static const char *const gate_steps[TW_N_GATE_TEMPLATES] = {
    [TW_GATE_LOCKED_DOOR] = N_ ("Place Locked Door"),
    [TW_GATE_SMALL_KEY_DOOR] = N_ ("Place Small-Key Door"),
    [TW_GATE_PORTCULLIS] = N_ ("Place Portcullis"),
    [TW_GATE_SECRET_DOOR] = N_ ("Place Secret Door"),
  };
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  const TwEventKit *kit = tw_event_kit_get (maze);

  if (!tw_maze_editor_check_layer (maze, TW_LAYER_EVENTS) ||
      (places_door (editor, stroke) && !tw_maze_editor_check_layer (maze, TW_LAYER_WALLS)))
    return NULL;
  return stroke->start.control ? C_ ("step", "Erase") : _ (kit->places_gate ? gate_steps[kit->gate] : steps[kit->kind]);
}

/* The stroke remembers whether it failed. */
static void
update_event (TwEditor *editor, TwStroke *stroke)
{
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (editor));

  if (erases_gate (editor, stroke))
    tw_floor_put_gate (tw_maze_editor_edit_floor (TW_MAZE_EDITOR (editor)), stroke->start.spot.tile,
                       stroke->start.spot.side, NULL);
  else if (stroke->start.control)
    tw_tile_set (tw_adventure_edit_tile (adventure, locate (TW_MAZE_EDITOR (editor), &stroke->start)), TW_FIELD_EVENT,
                 0);
  else
    stroke->memory = !place (TW_MAZE_EDITOR (editor), stroke, adventure, NULL);
  if (stroke->memory)
    tw_document_rewind (tw_editor_get_document (editor));
}

/* A drag may yet come right, so the reason waits for the release, and is found again on a copy. */
static void
end_event (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  g_autoptr (TwAdventure) copy = tw_part_ref (tw_maze_editor_get_adventure (maze));
  g_autoptr (GError) error = NULL;

  if (stroke->memory && !cancelled && !place (maze, stroke, tw_part_edit (&copy), &error)) {
    g_autoptr (GString) reason = g_string_new (g_utf8_next_char (error->message));

    tw_editor_refuse (editor,
                      g_string_prepend_unichar (reason, g_unichar_totitle (g_utf8_get_char (error->message)))->str);
  }
}

const TwTool tw_tool_event = {
  .id = "event",
  .label = N_ ("Place Events"),
  .icon = "tw-event-symbolic",
  .key = "v",
  .hint = N_ ("Click to place · Ctrl+click erases · G follows a link · Shift+E edits"),
  .is_shape = TRUE,
  .hover = hover_event,
  .begin = begin_event,
  .update = update_event,
  .end = end_event,
};

void
tw_entrances_remove (TwMazeEditor *editor, TwPoint at)
{
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (TW_EDITOR (editor)));
  int index;

  while ((index = tw_adventure_find_entrance (adventure, tw_location (at, tw_maze_editor_get_index (editor)))) >= 0)
    g_ptr_array_remove_index (adventure->entrances, index);
}

/* The keyboard's Ctrl+Enter picks, so Shift removes too. */
static gboolean
removes (const TwStroke *stroke)
{
  return stroke->start.control || stroke->start.shift;
}

static gboolean
is_dragged (const TwStroke *stroke)
{
  return hypot (stroke->current.spot.x - stroke->start.spot.x, stroke->current.spot.y - stroke->start.spot.y) >=
         TURNING;
}

static TwSide
get_facing (const TwStroke *stroke)
{
  double across = stroke->current.spot.x - stroke->start.spot.x;
  double down = stroke->current.spot.y - stroke->start.spot.y;

  if (!is_dragged (stroke))
    return stroke->start.spot.side;
  if (fabs (across) > fabs (down))
    return across > 0 ? TW_SIDE_EAST : TW_SIDE_WEST;
  return down > 0 ? TW_SIDE_SOUTH : TW_SIDE_NORTH;
}

static TwMark
hover_entrance (G_GNUC_UNUSED TwEditor *editor, const TwStroke *stroke)
{
  TwMark mark = mark_start (removes (stroke) ? TW_MARK_TILES : TW_MARK_CURSOR, stroke, removes (stroke));

  mark.side = get_facing (stroke);
  return mark;
}

static const char *
begin_entrance (TwEditor *editor, TwStroke *stroke)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  const TwAdventure *adventure = tw_maze_editor_get_adventure (maze);
  TwLocation at = locate (maze, &stroke->start);

  if (!tw_maze_editor_check_layer (maze, TW_LAYER_EVENTS))
    return NULL;
  if (removes (stroke))
    return _ ("Remove Entrance");
  if (tw_adventure_find_entrance (adventure, at) >= 0)
    return _ ("Turn Entrance");
  stroke->memory = TRUE;
  if (tw_adventure_get_landing (adventure, at) == TW_LANDING_OPEN)
    return _ ("Place Entrance");
  tw_editor_refuse (editor, _ ("An entrance needs an open tile"));
  return NULL;
}

static void
update_entrance (TwEditor *editor, TwStroke *stroke)
{
  TwAdventure *adventure = tw_document_edit (tw_editor_get_document (editor));
  TwLocation at = locate (TW_MAZE_EDITOR (editor), &stroke->start);
  int index = tw_adventure_find_entrance (adventure, at);
  const TwTile *tile = tw_adventure_find_tile (adventure, at);
  TwSide facing = get_facing (stroke);

  /* A new one that is only clicked into place does not face a wall, if it can help it. */
  for (int turns = 0; stroke->memory && !is_dragged (stroke) && turns < TW_N_SIDES &&
                      !tw_edge_is_passable (tw_tile_get_side (tile, facing));
       turns++)
    facing = (facing + 1) % TW_N_SIDES;
  if (removes (stroke))
    tw_entrances_remove (TW_MAZE_EDITOR (editor), stroke->start.spot.tile);
  else if (index >= 0)
    tw_adventure_edit_entrance (adventure, index)->facing = facing;
  else
    tw_adventure_add_entrance (adventure, at, facing);
}

const TwTool tw_tool_entrance = {
  .id = "entrance",
  .label = N_ ("Entrance"),
  .icon = "tw-entrance-symbolic",
  .key = "a",
  .hint = N_ ("Click where the party starts · Drag to turn · Shift+click removes"),
  .is_shape = TRUE,
  .hover = hover_entrance,
  .begin = begin_entrance,
  .update = update_entrance,
};
