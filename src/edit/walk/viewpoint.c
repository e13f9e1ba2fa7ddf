#include "edit/walk/viewpoint.h"

#include "edit/things/thing-selection.h"
#include "model/events/quest.h"
#include "render/maze/maze-scene.h"

/* How far from a cursor in rock an open tile is looked for. */
#define SEARCH_REACH 16

struct TwViewpoint {
  TwMazeEditor *editor;
  TwSpot cursor; /* as last seen */
  guint floor_id, adventure_id;
  TwPoint tile;
  TwSide facing;
  TwFace marked;
  TwThing thing;      /* the selected one, as last seen */
  gboolean moved;     /* the cursor has been put somewhere on this floor */
  gboolean selecting; /* the cursor is moving on this module's account */
};

static gboolean
is_selected (TwViewpoint *self, TwPoint tile)
{
  const TwRegion *region = tw_maze_editor_get_selection (self->editor)->region;

  return region && tw_region_contains (region, tile);
}

static gboolean
is_open (const TwFloor *floor, TwPoint at)
{
  return tw_floor_contains (floor, at) && !tw_tile_is_solid (tw_floor_get (floor, at));
}

/* A thing that has just been placed or selected is looked at, with the room behind it, and an entrance looked from. */
static void
face_thing (TwViewpoint *self)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  const TwFloor *floor = tw_maze_editor_get_floor (self->editor);
  TwSite site = self->thing.site;

  if (self->thing.kind == TW_THING_ENTRANCE)
    site.side = tw_adventure_get_entrance (adventure, tw_adventure_find_entrance (adventure, site.at))->facing;
  if (!self->thing.kind || site.at.floor != tw_maze_editor_get_index (self->editor))
    return;
  self->tile = tw_location_get_point (site.at);
  if (site.side != TW_NO_SIDE)
    self->facing = site.side;
  else if (tw_tile_get_side (tw_floor_get (floor, self->tile), self->facing) == TW_EDGE_WALL)
    self->facing = tw_adventure_find_view (adventure, site.at, TW_SIDE_NORTH);
  self->moved = TRUE;
}

static void
follow (TwViewpoint *self)
{
  TwEditor *editor = TW_EDITOR (self->editor);
  const TwFloor *floor = tw_maze_editor_get_floor (self->editor);
  guint adventure_id = tw_maze_editor_get_adventure (self->editor)->part.id;
  TwSpot cursor = tw_editor_get_cursor (editor), before = self->cursor;
  gboolean stroking = tw_editor_is_stroking (editor);
  gboolean stepped = stroking || !tw_point_equal (cursor.tile, before.tile), turned = cursor.side != before.side;
  TwThing thing = self->thing;

  self->cursor = cursor;
  if (!stroking)
    self->thing = tw_maze_get_thing (self->editor);
  if (!floor || self->selecting)
    return;
  if (floor->part.id != self->floor_id || stepped || turned) {
    self->moved = adventure_id == self->adventure_id && (stepped || turned);
    self->tile = cursor.tile;
    self->facing = turned ? cursor.side : self->facing;
    self->marked = TW_NO_FACE;
  }
  self->floor_id = floor->part.id;
  self->adventure_id = adventure_id;
  if (stroking) {
    TwMark mark = tw_editor_get_tool_mark (editor);

    if ((mark.kind == TW_MARK_SIDE || mark.kind == TW_MARK_EDGE) && !tw_rect_is_empty (mark.tiles)) {
      self->tile = tw_rect_clamp (mark.tiles, cursor.tile);
      self->facing = mark.side;
    }
  }
  if (!tw_thing_equal (thing, self->thing))
    face_thing (self);
  self->tile = tw_rect_clamp (tw_floor_get_bounds (floor), self->tile);
  if (!is_selected (self, self->marked.tile))
    self->marked = TW_NO_FACE;
}

TwViewpoint *
tw_viewpoint_new (TwMazeEditor *editor)
{
  TwViewpoint *self = g_new0 (TwViewpoint, 1);

  self->editor = g_object_ref (editor);
  self->marked = TW_NO_FACE;
  self->thing = TW_NO_THING;
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (follow), self);
  g_signal_connect_swapped (editor, "moved", G_CALLBACK (follow), self);
  follow (self);
  return self;
}

void
tw_viewpoint_free (TwViewpoint *self)
{
  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_object_unref (self->editor);
  g_free (self);
}

/* Goes to the nearest open tile, and faces the rock if that is next to it. TRUE if it went further than that. */
static gboolean
leave_rock (const TwFloor *floor, TwPoint *at, TwSide *facing)
{
  TwRect near =
    tw_rect_intersect (tw_rect_grow ((TwRect){ at->x, at->y, 1, 1 }, SEARCH_REACH), tw_floor_get_bounds (floor));
  TwPoint rock = *at;
  int least = G_MAXINT;

  for (TwSide turns = 0; turns < TW_N_SIDES; turns++) {
    TwSide side = (*facing + turns) % TW_N_SIDES;

    if (is_open (floor, tw_point_step (rock, tw_side_opposite (side)))) {
      *at = tw_point_step (rock, tw_side_opposite (side));
      *facing = side;
      return FALSE;
    }
  }
  TW_FOR_EACH_POINT (tile, near) {
    int distance = ABS (tile.x - rock.x) + ABS (tile.y - rock.y);

    if (distance < least && is_open (floor, tile)) {
      least = distance;
      *at = tile;
    }
  }
  return least < G_MAXINT;
}

static gboolean
locate_in (TwViewpoint *self, const TwAdventure *adventure, TwLocation *at, TwSide *facing)
{
  int index = tw_maze_editor_get_index (self->editor);
  const TwFloor *floor = index < 0 ? NULL : tw_adventure_get_floor (adventure, index);
  TwPoint tile;

  if (!floor)
    return FALSE;
  for (int i = 0; !self->moved && i < (int) adventure->entrances->len; i++) {
    const TwEntrance *entrance = tw_adventure_get_entrance (adventure, i);

    if (entrance->at.floor == index && is_open (floor, tw_location_get_point (entrance->at))) {
      *at = entrance->at;
      *facing = entrance->facing;
      return TRUE;
    }
  }
  tile = tw_rect_clamp (tw_floor_get_bounds (floor), self->tile);
  *facing = self->facing;
  if (!is_open (floor, tile) && leave_rock (floor, &tile, facing))
    *facing = tw_adventure_find_view (adventure, tw_location (tile, index), TW_SIDE_NORTH);
  *at = tw_location (tile, index);
  return TRUE;
}

static const TwAdventure *
get_shown (TwViewpoint *self)
{
  const TwMazeScene *map = (const TwMazeScene *) tw_editor_get_scene (TW_EDITOR (self->editor));

  return map ? map->adventure : NULL;
}

gboolean
tw_viewpoint_locate (TwViewpoint *self, TwLocation *at, TwSide *facing)
{
  return locate_in (self, tw_maze_editor_get_adventure (self->editor), at, facing);
}

gboolean
tw_viewpoint_locate_shown (TwViewpoint *self, TwLocation *at, TwSide *facing)
{
  return get_shown (self) && locate_in (self, get_shown (self), at, facing);
}

gboolean
tw_viewpoint_get_scene (TwViewpoint *self, TwSightScene *scene)
{
  const TwMazeScene *map = (const TwMazeScene *) tw_editor_get_scene (TW_EDITOR (self->editor));
  TwLocation at;
  TwSide facing;

  if (!map || !tw_viewpoint_locate_shown (self, &at, &facing))
    return FALSE;
  *scene = tw_sight_scene (map->adventure, at, facing);
  scene->camera.back = TW_CAMERA_WIDE;
  scene->hidden = map->style.hidden;
  scene->props = !(map->style.hidden & TW_LAYER_BIT (TW_LAYER_EVENTS));
  scene->marked = self->marked;
  return TRUE;
}

/* Listeners read the viewpoint as the cursor moves, so it must be settled first. */
static void
move_cursor (TwViewpoint *self, TwLocation at, TwSide side)
{
  self->selecting = self->moved = TRUE;
  self->floor_id = tw_adventure_get_floor (tw_maze_editor_get_adventure (self->editor), at.floor)->part.id;
  tw_maze_editor_show_tile (self->editor, at.floor, tw_location_get_point (at));
  tw_editor_face (TW_EDITOR (self->editor), side);
  self->selecting = FALSE;
}

void
tw_viewpoint_place (TwViewpoint *self, TwLocation at, TwSide facing)
{
  tw_editor_release (TW_EDITOR (self->editor));
  self->tile = tw_location_get_point (at);
  self->facing = facing;
  self->marked = TW_NO_FACE;
  move_cursor (self, at, facing);
}

void
tw_viewpoint_turn (TwViewpoint *self, int turns)
{
  TwLocation at;
  TwSide facing;

  if (tw_viewpoint_locate_shown (self, &at, &facing))
    tw_viewpoint_place (self, at, (facing + turns) & 3);
}

void
tw_viewpoint_step (TwViewpoint *self, int turns)
{
  const TwAdventure *adventure = get_shown (self);
  TwLocation at, to;
  TwSide facing;

  if (!tw_viewpoint_locate_shown (self, &at, &facing))
    return;
  to = tw_adventure_step (adventure, at, (facing + turns) & 3);
  tw_viewpoint_place (self, tw_adventure_get_landing (adventure, to) == TW_LANDING_OPEN ? to : at, facing);
}

gboolean
tw_viewpoint_select (TwViewpoint *self, TwFace face, TwThing thing)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  const TwFloor *floor = tw_maze_editor_get_floor (self->editor);
  TwRegion *region;
  TwLocation at;

  if (!tw_viewpoint_locate_shown (self, &at, &self->facing) || !tw_floor_contains (floor, face.tile))
    return FALSE;
  self->tile = tw_location_get_point (at);
  if (!thing.kind)
    thing = tw_adventure_get_door (adventure, (TwSite){ tw_location (face.tile, at.floor), face.side });
  if (tw_thing_exists (adventure, thing)) {
    self->selecting = self->moved = TRUE;
    self->marked = TW_NO_FACE;
    tw_maze_select_thing (self->editor, thing);
    self->selecting = FALSE;
    return TRUE;
  }
  region = tw_region_new (floor->width, floor->height);
  tw_region_set (region, face.tile, TRUE);
  move_cursor (self, tw_location (face.tile, at.floor), face.side == TW_N_SIDES ? self->facing : face.side);
  self->marked = face;
  tw_maze_editor_select (self->editor, region);
  return FALSE;
}
