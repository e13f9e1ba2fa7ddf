#include "edit/maze-editor.h"

#include "edit/maze-tools.h"
#include "render/maze-scene.h"

#include <glib/gi18n.h>

/* Within this of a side, in tiles, a right-click means the side and not the tile. */
#define PICK_REACH 0.25

struct _TwMazeEditor {
  TwEditor parent_instance;

  TwMazeOptions options;
  int index;
  guint floor_id;
  TwMazeScene scene;
};

G_DEFINE_FINAL_TYPE (TwMazeEditor, tw_maze_editor, TW_TYPE_EDITOR)

static const TwTool *const tools[] = {
  &tw_tool_wall, &tw_tool_room, &tw_tool_dig, &tw_tool_rock, &tw_tool_eraser, NULL
};

static const TwAdventure *
get_adventure (TwMazeEditor *self)
{
  return tw_document_get (tw_editor_get_document (TW_EDITOR (self)));
}

static void
set_index (TwMazeEditor *self, int index)
{
  int last = tw_adventure_count_floors (get_adventure (self)) - 1;

  self->index = last < 0 ? -1 : CLAMP (index, 0, last);
  self->floor_id = last < 0 ? 0 : tw_maze_editor_get_floor (self)->part.id;
}

static const TwScene *
get_scene (TwEditor *editor)
{
  TwMazeEditor *self = TW_MAZE_EDITOR (editor);
  const TwAdventure *adventure = get_adventure (self);
  int ghost = self->index + self->options.ghost;

  if (self->index < 0)
    return NULL;
  self->scene = tw_maze_scene (adventure, self->index);
  if (ghost != self->index && ghost >= 0 && ghost < tw_adventure_count_floors (adventure))
    self->scene.ghost = tw_adventure_get_floor (adventure, ghost);
  return &self->scene.scene;
}

static TwPlace
get_place (TwEditor *editor)
{
  TwMazeEditor *self = TW_MAZE_EDITOR (editor);

  return (TwPlace){ .page = TW_PAGE_MAZE, .id = self->floor_id, .index = self->index, .tile = TW_NO_TILE };
}

static void
show_place (TwEditor *editor, const TwPlace *place)
{
  TwMazeEditor *self = TW_MAZE_EDITOR (editor);
  int index = tw_part_list_find (get_adventure (self)->floors, place->id);

  set_index (self, index >= 0 ? index : place->index);
}

static void
turn_page (TwEditor *editor, int offset)
{
  set_index (TW_MAZE_EDITOR (editor), TW_MAZE_EDITOR (editor)->index + offset);
}

/* Takes up the tool that would draw what is there. */
static void
pick (TwEditor *editor, const TwSpot *spot)
{
  TwMazeEditor *self = TW_MAZE_EDITOR (editor);
  const TwFloor *floor = tw_maze_editor_get_floor (self);
  const TwTile *tile = tw_floor_get (floor, spot->tile);
  const TwTile *beyond = tw_floor_get_neighbour (floor, spot->tile, spot->side);
  TwEdge edge = tw_tile_get_side (tile, spot->side);
  gboolean near_side = tw_spot_distance_to_side (spot) < PICK_REACH;

  if (edge == TW_EDGE_NOTHING && beyond)
    edge = tw_tile_get_side (beyond, tw_side_opposite (spot->side));

  if (tw_tile_is_solid (tile) && (!near_side || edge == TW_EDGE_NOTHING)) {
    tw_editor_set_tool (editor, tw_tool_rock.id);
  } else if (tw_editor_get_tool (editor) == &tw_tool_wall || (near_side && edge != TW_EDGE_NOTHING)) {
    self->options.edge = edge;
    tw_editor_set_tool (editor, tw_tool_wall.id);
  } else {
    tw_editor_set_tool (editor, tw_tool_dig.id);
  }
}

static void
describe (TwEditor *editor, const TwSpot *spot, GString *text)
{
  const TwFloor *floor = tw_maze_editor_get_floor (TW_MAZE_EDITOR (editor));
  const TwTile *tile = tw_floor_get (floor, spot->tile);

  g_string_append_printf (text, " · %s", floor->name);
  if (tw_editor_get_tool (editor) == &tw_tool_wall && !tw_editor_is_stroking (editor)) {
    g_string_append (text, " · ");
    /* Translators: a side and what is on it, as in "east side: Door". */
    g_string_append_printf (text, _ ("%s: %s"), tw_side_describe (spot->side),
                            tw_field_get_value_name ((TwField) spot->side, tw_tile_get_side (tile, spot->side)));
  } else if (tw_tile_is_solid (tile)) {
    g_string_append_printf (text, " · %s", _ (tw_fields[TW_FIELD_SOLID].label));
  }
}

static void
tw_maze_editor_class_init (TwMazeEditorClass *klass)
{
  TwEditorClass *editor_class = TW_EDITOR_CLASS (klass);

  editor_class->page = TW_PAGE_MAZE;
  editor_class->tools = tools;
  editor_class->get_scene = get_scene;
  editor_class->get_place = get_place;
  editor_class->show_place = show_place;
  editor_class->turn_page = turn_page;
  editor_class->pick = pick;
  editor_class->describe = describe;
}

static void
tw_maze_editor_init (TwMazeEditor *self)
{
  self->options = (TwMazeOptions){ .edge = TW_EDGE_WALL, .both_sides = TRUE };
}

TwMazeEditor *
tw_maze_editor_new (TwDocument *document)
{
  return tw_editor_new (TW_TYPE_MAZE_EDITOR, document);
}

TwMazeOptions
tw_maze_editor_get_options (TwMazeEditor *self)
{
  return self->options;
}

void
tw_maze_editor_set_options (TwMazeEditor *self, TwMazeOptions options)
{
  tw_editor_release (TW_EDITOR (self));
  self->options = options;
  tw_editor_emit_changed (TW_EDITOR (self));
}

int
tw_maze_editor_get_index (TwMazeEditor *self)
{
  return self->index;
}

const TwFloor *
tw_maze_editor_get_floor (TwMazeEditor *self)
{
  return self->index < 0 ? NULL : tw_adventure_get_floor (get_adventure (self), self->index);
}

void
tw_maze_editor_show_floor (TwMazeEditor *self, int index)
{
  tw_editor_turn_page (TW_EDITOR (self), index - self->index);
}

TwFloor *
tw_maze_editor_edit_floor (TwMazeEditor *self)
{
  return tw_adventure_edit_floor (tw_document_edit (tw_editor_get_document (TW_EDITOR (self))), self->index);
}
